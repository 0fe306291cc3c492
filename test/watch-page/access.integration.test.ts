// Who is told what, over REST and GraphQL.
import { afterAll, describe, expect, it } from 'vitest';
import { apiTokenHeaders } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { overlay } from '../support/site.mjs';
import { ARTICLE, articleSource, publishArticle, SOURCES_OVERLAY } from '../support/sources.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const app = await startStrapi({
  overlays: [SOURCES_OVERLAY, ...['article-routes', 'bucket', 'other-features'].map(overlay)],
  config: {
    siteUrl: SITE_URL,
    sources: [
      articleSource({
        pagePattern: '/videos/{slug}',
        robots: 'seo.metaRobots',
        filters: { slug: { $ne: 'filtered' } },
      }),
    ],
    transform: (video) => (video.slug === 'transformed' ? null : video),
  },
});
afterAll(app.stop);
const { strapi } = app;
strapi.plugin('upload').provider.isPrivate = () => true;

const PLAYER = `${SITE_URL}/player/1`;
const upload = async (name) => (await uploadFile(app, name)).id;
const ENTRIES = {
  listed: await publishVideo(app, 'listed', {
    duration: 90,
    chapters: [{ name: 'One', start: 0 }],
    rating: 4.5,
  }),
  draft: await app.videos.create({ data: videoNamed('draft', { publicationDate: '2020-01-01' }) }),
  scheduled: await publishVideo(app, 'scheduled', { publicationDate: '2999-01-01' }),
  expired: await publishVideo(app, 'expired', { expirationDate: '2020-01-01' }),
  excluded: await publishVideo(app, 'excluded', { excludeFromSitemap: true }),
  'excluded-expired': await publishVideo(app, 'excluded-expired', {
    excludeFromSitemap: true,
    expirationDate: '2020-01-01',
  }),
  transformed: await publishVideo(app, 'transformed'),
  members: await publishVideo(app, 'members', {
    requiresSubscription: true,
    playerUrl: PLAYER,
    transcript: 'Secret.',
  }),
  'private-file': await publishVideo(app, 'private-file', {
    contentUrl: null,
    file: await upload('life.webm'),
  }),
  'private-thumbnail': await publishVideo(app, 'private-thumbnail', {
    thumbnailUrl: null,
    thumbnail: await upload('life.jpg'),
  }),
  filtered: { ...(await publishArticle(app, 'filtered')), uid: ARTICLE },
  noindex: { ...(await publishArticle(app, 'noindex', { seo: { metaRobots: 'noindex' } })), uid: ARTICLE },
};
await app.sitemap.sync();

const ROUTES = ['page', 'pages'].map((name) => `plugin::video-sitemap.${name}.find`);
const usersPermissions = (name) => strapi.db.query(`plugin::users-permissions.${name}`);
async function roleWith(type, actions) {
  const role = await usersPermissions('role').findOne({ where: { type } });
  for (const action of actions)
    await usersPermissions('permission').create({ data: { action, role: role.id } });
  return role;
}
await roleWith('public', ROUTES);
const role = await roleWith('authenticated', [...ROUTES, `${VIDEO_UID}.find`]);
const user = await usersPermissions('user').create({
  data: { username: 'member', email: 'member@example.com', confirmed: true, role: role.id },
});
const jwt = await strapi.plugin('users-permissions').service('jwt').issue({ id: user.id });

/** Each caller's headers, and the types that it may find. */
const CALLERS = {
  'the public': [{}, []],
  'a role that finds videos': [{ authorization: `Bearer ${jwt}` }, [VIDEO_UID]],
  'a read-only token': [await apiTokenHeaders(app, 'read-only'), [VIDEO_UID, ARTICLE]],
  'a custom token for the routes': [await apiTokenHeaders(app, 'custom', ROUTES), []],
  'a custom token that finds articles': [
    await apiTokenHeaders(app, 'custom', [...ROUTES, `${ARTICLE}.find`]),
    [ARTICLE],
  ],
} as Record<string, [object, string[]]>;

const PUBLIC = ['listed', 'members', 'private-thumbnail'];
/** What is answered besides, where the caller may find its type. */
const QUERIES: [object, string[]][] = [
  [{}, []],
  [{ include: 'scheduled' }, ['scheduled']],
  [{ include: 'excluded,members' }, ['excluded', 'noindex']],
  [{ status: 'draft' }, [...PUBLIC, 'draft', 'scheduled', 'excluded', 'noindex']],
];

const graphql = async (headers, query, variables?) =>
  (await request(app.origin, '/graphql', { method: 'POST', headers, json: { query, variables } })).json();

/** Asks for every field that the schema has, so one that it lacks shows as a difference from REST. */
async function fieldsOf(type) {
  const inner = (depth) => `name kind ${depth > 0 ? `ofType { ${inner(depth - 1)} }` : ''}`;
  const { data } = await graphql({}, `{ __type(name: "${type}") { fields { name type { ${inner(3)} } } } }`);
  const bare = (one) => (one.ofType ? bare(one.ofType) : one);
  const fields = data.__type.fields.map(async ({ name, type: own }) =>
    bare(own).kind === 'OBJECT' ? `${name} ${await fieldsOf(bare(own).name)}` : name,
  );
  return `{ ${(await Promise.all(fields)).join(' ')} }`;
}
const PAGE_QUERY = `query ($url: String, $documentId: ID, $uid: String, $status: PublicationStatus, $include: [String!]) {
  videoSitemapPage(url: $url, documentId: $documentId, uid: $uid, status: $status, include: $include) ${await fieldsOf('VideoSitemapPage')} }`;
const LIST_QUERY = `{ videoSitemapPages ${await fieldsOf('VideoSitemapPages')} }`;

async function ask(headers, query) {
  const rest = await request(app.origin, `/api/video-sitemap/page?${new URLSearchParams(query)}`, {
    headers,
  });
  const { data, errors } = await graphql(headers, PAGE_QUERY, {
    ...query,
    status: query.status?.toUpperCase(),
  });
  const page = data.videoSitemapPage;
  if (page)
    page.head.meta = page.head.meta.map(({ name, property, content }) => ({
      ...(name ? { name } : { property }),
      content,
    }));
  const { error, ...answer } = rest.json();
  if (error) expect(errors[0].extensions.error).toMatchObject({ name: error.name, details: error.details });
  expect(page).toEqual(error ? null : answer);
  return rest;
}

describe.each(Object.entries(CALLERS))('%s', (_, [headers, findable]) => {
  it.each(QUERIES)('is answered what it may have for %j', async (more: any, extra) => {
    for (const [name, { documentId, uid = VIDEO_UID }] of Object.entries<any>(ENTRIES)) {
      const isRefused = Object.keys(more).length > 0 && findable.length === 0;
      const isAnswered =
        (!more.status && PUBLIC.includes(name)) || (extra.includes(name) && findable.includes(uid));
      for (const query of [{ documentId, uid }, ...(more.status ? [] : [{ url: `/videos/${name}` }])]) {
        const response = await ask(headers, { ...query, ...more });
        expect(response.status, name).toBe(isRefused ? 403 : isAnswered ? 200 : 404);
        expect(response.text(), name).not.toMatch(/bucket|proof/);
        if (response.status === 404)
          expect(response.json().error.details, name).toEqual({ reason: 'unknown' });
        if (response.status !== 200) continue;

        const { videos, head } = response.json();
        const getsMembers = name === 'members' && /members/.test(more.include) && findable.includes(uid);
        expect(JSON.stringify(videos).match(/Secret|members\.mp4/g)?.length, name).toBe(
          getsMembers ? 2 : undefined,
        );
        expect(JSON.stringify([head.meta, head.jsonLd]), name).not.toMatch(
          /Secret|members\.mp4|scheduled|excluded|About noindex/,
        );
        expect(videos[0].listed, name).toBe(!more.status && ['listed', 'members'].includes(name));
      }
    }
  });

  it('gets the public pages in the list', async () => {
    const list = (await request(app.origin, '/api/video-sitemap/pages', { headers })).json();
    expect(list.data.map(({ url }) => url.split('/').pop()).sort()).toEqual(PUBLIC);
    expect(JSON.stringify(list)).not.toMatch(/bucket|proof/);
    expect((await graphql(headers, LIST_QUERY)).data.videoSitemapPages).toEqual(list);
  });
});

it('refuses a caller without a route’s own permission', async () => {
  const headers = await apiTokenHeaders(app, 'custom', [`${VIDEO_UID}.find`]);
  expect((await ask(headers, { url: '/videos/listed' })).status).toBe(403);
  for (const route of ['pages', 'redirects'])
    expect((await request(app.origin, `/api/video-sitemap/${route}`, { headers })).status).toBe(403);
  expect((await graphql(headers, LIST_QUERY)).errors[0].extensions.code).toBe('FORBIDDEN');
});

it.each([
  { url: '/a', status: 'draft' },
  { url: '/a', documentId: 'a' },
  { url: '/a', include: 'drafts' },
  { documentId: '\0' },
])('refuses %j', async (query) => {
  expect((await ask(CALLERS['a read-only token'][0], query)).status).toBe(400);
});
