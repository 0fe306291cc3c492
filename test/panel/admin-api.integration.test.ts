import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { VIDEO_LAYOUT } from '../../server/src/features/video-type/form-layout';
import { migrateForm } from '../../server/src/features/video-type/form-migration';
import { ADMIN, adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { createUserAs, createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const LISTINGS = `POST /entries/${VIDEO_UID}/listings`;
const INSPECTION = `POST /entries/${VIDEO_UID}/inspection`;
const TITLES = { sum: '=1+1', percent: '100% Été', underscore: 'a_b\\c', long: 'Long', french: 'Bonjour' };

let app: any;
let admin: Call;
const ids: Record<string, string> = {};

type Call = (route: string, json?: unknown) => ReturnType<typeof request>;

function callerWith(headers: object): Call {
  return (route, json) => {
    const [method, path] = route.split(' ');
    return request(app.origin, `/video-sitemap${path}`, { method, headers, json });
  };
}
const callerAs = async (login?: object) => callerWith(await adminHeaders(app, login));
const callerHolding = async (name: string, permissions: object[]) =>
  callerAs(await createUserWith(app, name, permissions));

beforeAll(async () => {
  app = await startStrapi();
  await createAdmin(app);
  admin = await callerAs();
  await addLocale(app, 'fr');
  await app.settings.update({ siteUrl: SITE_URL });
  const flaws = {
    sound: {},
    long: { title: TITLES.long, duration: 30_000 },
    sum: { title: TITLES.sum, thumbnailUrl: null },
    underscore: { title: TITLES.underscore, excludeFromSitemap: true },
    percent: { title: TITLES.percent, description: null },
    french: { title: TITLES.french, thumbnailUrl: 'secret words', locale: 'fr' },
  };
  for (const [name, flaw] of Object.entries(flaws))
    ids[name] = (await publishVideo(app, name, flaw)).documentId;
  ids.draft = (await app.videos.create({ data: videoNamed('draft') })).documentId;
  await app.sitemap.sync();
});
afterAll(() => app.stop());

describe('permissions', () => {
  const GUARDS = [
    ['GET /overview', 'read-status'],
    ['GET /files?page=x', 'read-status'],
    ['GET /videos?page=x', 'read-status'],
    ['GET /export/found?code=x', 'read-status'],
    ['POST /rebuild', 'rebuild'],
    ['POST /compare', 'check-setup'],
    ['GET /settings', 'read-settings'],
    ['PUT /settings', 'update-settings'],
    ['POST /resume', 'update-settings'],
    ['POST /alerts/test', 'update-settings'],
    [LISTINGS, null],
    [INSPECTION, null],
  ] as const;
  const ALL = [...new Set(GUARDS.flatMap(([, name]) => name ?? []))];

  test('every route refuses a stranger, and a role without permissions', async () => {
    const nobody = await callerHolding('nobody', []);
    const { routes } = app.strapi.plugin('video-sitemap').routes.admin;
    expect(routes.length).toBeGreaterThanOrEqual(GUARDS.length);
    for (const { method, path } of routes) {
      const route = `${method} ${path.replace(':uid', VIDEO_UID).replace(/:(?!:|video)\w+/g, '1')}`;
      expect([(await callerWith({})(route)).status, (await nobody(route)).status], route).toEqual([401, 403]);
    }
  });

  test.each(GUARDS)(
    '%s wants a login, then its own permission, before it reads its input',
    async (route, name) => {
      const body = route.startsWith('GET') ? undefined : { bad: true };
      const others = ALL.filter((other) => other !== name).map(pluginPermission);
      const outsider = await callerHolding(`outsider-${GUARDS.findIndex(([one]) => one === route)}`, others);

      expect((await callerWith({})(route, body)).status).toBe(401);
      expect((await outsider(route, body)).status).toBe(403);
      expect([200, 204, 400]).toContain((await admin(route, body)).status);
    },
  );

  test('no other content type can be inspected', async () => {
    expect(
      (await admin('POST /entries/plugin::users-permissions.user/listings', { documentIds: ['a'] })).status,
    ).toBe(404);
  });
});

describe('what a role learns', () => {
  const status = pluginPermission('read-status');

  test('no title by way of the slug that would be made from it', async () => {
    const call = await callerHolding('slugs', [
      videoPermission(app, 'read', { fields: ['slug', 'pageUrl'] }),
    ]);
    const answer = await call(INSPECTION, { documentId: ids.french, locale: 'fr', values: { slug: null } });
    expect(answer.json().state).toBe('judged');
    expect(answer.text()).not.toMatch(/bonjour/i);
  });

  test('only its locales', async () => {
    const call = await callerHolding('french', [status, videoPermission(app, 'read', { locales: ['fr'] })]);
    expect((await call(LISTINGS, { documentIds: [ids.sum], locale: 'en' })).json()).toEqual([]);
    expect((await call(INSPECTION, { locale: 'en', values: {} })).status).toBe(403);
  });

  test('only its own entries, whoever published them', async () => {
    const own = videoPermission(app, 'read', { conditions: ['admin::is-creator'], locales: ['en'] });
    const user = await createUserWith(app, 'owner', [status, own]);
    const data = videoNamed('mine', { title: 'Mine', thumbnailUrl: null, createdBy: user.id });
    const { documentId } = await app.videos.create({ data });
    const publish = `/content-manager/collection-types/${VIDEO_UID}/${documentId}/actions/publish`;
    await request(app.origin, publish, { method: 'POST', headers: await adminHeaders(app), json: {} });
    await app.sitemap.sync();

    const call = await callerAs(user);
    expect((await call(LISTINGS, { documentIds: [ids.sum, documentId] })).json()).toMatchObject([
      { documentId },
    ]);
    expect((await call(INSPECTION, { documentId, values: {} })).status).toBe(200);
    expect((await call(INSPECTION, { documentId: ids.sum, values: {} })).status).toBe(403);
    await app.videos.delete({ documentId });
    await app.sitemap.sync();
  });

  test('no value of a field that it may not read, though that field is judged', async () => {
    const call = await callerHolding('titles', [status, videoPermission(app, 'read', { fields: ['title'] })]);
    const answers = await Promise.all([
      call(LISTINGS, { documentIds: [ids.french], locale: 'fr' }),
      call(INSPECTION, { documentId: ids.french, locale: 'fr', values: { title: 'Salut' } }),
    ]);
    for (const answer of answers) {
      expect(answer.text()).toContain('thumbnail-invalid');
      expect(answer.text()).not.toMatch(/secret|All about/);
    }
  });
});

test.each([
  [LISTINGS, 'documentIds'],
  [INSPECTION, 'values'],
])('%s is refused, naming %s', async (route, key) => {
  const response = await admin(route, {});
  expect(response.status).toBe(400);
  expect(response.json().error.message).toContain(key);
});

describe('the side panel', () => {
  test.each(['editor', 'author'])('judges an %s’s unsaved form', async (role) => {
    const call = await callerAs(await createUserAs(app, role));
    const values = videoNamed('new', { slug: null, title: 'A <new> one', duration: 125, rating: 9 });
    const [inspection] = (await call(INSPECTION, { locale: 'en', values })).json().videos;

    expect(inspection).toMatchObject({
      findings: [{ kind: 'rating-range' }],
      preview: { title: 'A <new> one', pageUrl: pageOf('a-new-one'), duration: 125, thumbnailSrc: null },
    });
    expect(inspection.xml).toContain('\n    <video:title>A &lt;new&gt; one</video:title>\n');
  });

  test('a new app’s editors may save a video', async () => {
    const headers = await adminHeaders(app, { email: 'editor@example.com', password: ADMIN.password });
    const path = `/content-manager/collection-types/${VIDEO_UID}`;
    const response = await request(app.origin, path, { method: 'POST', headers, json: { title: 'Edited' } });
    expect(response.status).toBe(201);
  });

  test('finds a duplicate of another entry, but not of the entry itself', async () => {
    const values = videoNamed('sound');
    expect((await admin(INSPECTION, { values })).json().videos).toMatchObject([
      { findings: [{ kind: 'duplicate' }], xml: null },
    ]);
    expect((await admin(INSPECTION, { documentId: ids.sound, values })).json().videos[0].findings).toEqual(
      [],
    );
  });

  test('judges values of any shape', async () => {
    const values = { title: { a: 1 }, thumbnail: 7, file: [[]], tags: 'x', chapters: [null, 3], slug: [] };
    expect((await admin(INSPECTION, { values })).json()).toMatchObject({
      state: 'judged',
      videos: [{ xml: null }],
    });
  });

  test('says what became of each published version', async () => {
    const response = await admin(LISTINGS, { documentIds: [ids.long, ids.sum, ids.draft, 'unknown'] });
    expect(response.json()).toMatchObject([
      {
        state: 'listed',
        fileUrl: `${app.origin}/video-sitemap-1.xml`,
        findings: [{ kind: 'duration-range' }],
      },
      { state: 'left-out', fileUrl: null, findings: [{ kind: 'thumbnail-missing' }] },
      { state: 'unpublished' },
    ]);
  });
});

test('a refused publish names its fields in the editor’s language', async () => {
  const login = { email: 'french-admin@example.com', password: ADMIN.password };
  await createAdmin(app, { ...login, preferedLanguage: 'fr' } as typeof login);
  await app.settings.update({ blockInvalid: true });
  const response = await request(
    app.origin,
    `/content-manager/collection-types/${VIDEO_UID}/actions/publish`,
    {
      method: 'POST',
      headers: await adminHeaders(app, login),
      json: videoNamed('refused', { thumbnailUrl: null }),
    },
  );
  await app.settings.update({ blockInvalid: false });

  expect(response.json().error.details.errors).toMatchObject([
    { path: ['thumbnail'], message: expect.stringContaining('La vidéo n’a pas de miniature') },
  ]);
});

test('the form’s layout is set once, and a team’s own stays', async () => {
  const types = app.strapi.plugin('content-manager').service('content-types');
  const read = () => types.findConfiguration({ uid: VIDEO_UID });
  const { metadatas, layouts, settings } = await read();
  expect(settings.mainField).toBe('title');
  expect(metadatas.file.edit).toMatchObject({
    label: 'Video file',
    description: expect.stringContaining('public'),
  });
  expect(layouts.edit.flat()).toHaveLength(30);

  metadatas.file.edit.label = 'Master';
  const own = { metadatas, layouts: { ...layouts, edit: layouts.edit.toReversed() } };
  await types.updateConfiguration({ uid: VIDEO_UID }, own);
  await types.syncConfigurations();
  expect(await read()).toMatchObject(own);
});

test('an upgrade renews what a team has not changed of the form, once', async () => {
  const types = app.strapi.plugin('content-manager').service('content-types');
  const read = () => types.findConfiguration({ uid: VIDEO_UID });
  const former = `title slug, description, file thumbnail, duration tags, chapters, captions transcript,
    contentUrl playerUrl, pageUrl thumbnailUrl, publicationDate expirationDate, countries countriesRule,
    platforms platformsRule, uploader uploaderUrl, rating viewCount, familyFriendly requiresSubscription,
    live excludeFromSitemap, liveStart liveEnd, genre`
    .split(/,\s+/)
    .map((row) => row.split(' ').map((name, _, { length }) => ({ name, size: 12 / length })));
  async function start(edit: object[][], isUpgrade = true) {
    const { metadatas, layouts } = await read();
    metadatas.pageUrl.edit.label = 'Page address';
    metadatas.playerUrl.edit.label = 'Embed';
    await types.updateConfiguration({ uid: VIDEO_UID }, { metadatas, layouts: { ...layouts, edit } });
    if (isUpgrade)
      await app.strapi.store.delete({ type: 'plugin', name: 'video-sitemap', key: 'form_version' });
    await migrateForm(app.strapi);
    const after = await read();
    return [after.layouts.edit, after.metadatas.pageUrl.edit.label, after.metadatas.playerUrl.edit.label];
  }

  expect(await start(former)).toEqual([[...VIDEO_LAYOUT.layouts.edit, former.at(-1)], 'Page URL', 'Embed']);
  expect(await start(former, false)).toEqual([former, 'Page address', 'Embed']);
  for (const own of [former.toSpliced(4, 1), former.with(1, [{ name: 'description', size: 8 }])])
    expect(await start(own)).toEqual([own, 'Page URL', 'Embed']);
});

test('many files come in pages', async () => {
  await seedVideos(tablesOf(app), 120);
  expect((await admin('PUT /settings', { videosPerFile: 10 })).json().settings.videosPerFile).toBe(10);
  await app.sitemap.rebuild();

  const { files, listed } = await app.sitemap.status();
  expect((await admin('GET /overview')).json()).toMatchObject({ fileCount: files.length, listed });
  expect((await admin('GET /files?page=2&pageSize=5')).json().results).toEqual(files.slice(5, 10));
});
