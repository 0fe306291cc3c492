import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';
import { startSmallSite } from '../support/small-site.mjs';
import { tasksAs } from '../support/tasks';
import { addLocale, publishVideo } from '../support/videos.mjs';
import { SECRETS, startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
const silent = await startSmallSite();
afterAll(silent.stop);
const allowHosts = [standIn.host, silent.host];
const app = await sharedStrapi({
  config: { ...standIn.config, allowHosts, credentials: { libraries: SECRETS } },
});
await addLocale(app, 'fr');
await createAdmin(app);

const DAY = 86_400_000;
const TABLES = {
  links: 'video_sitemap_videos_library_links',
  runs: 'video_sitemap_library_runs',
  outbox: 'video_sitemap_outbox',
};
const table = (name) => app.strapi.db.connection(TABLES[name]);
const sync = (name = 'youtube', options?) =>
  app.strapi.plugin('video-sitemap').service('libraries').sync(name, options);
const find = (slug, params?) => app.videos.findFirst({ filters: { slug }, status: 'published', ...params });
const draft = (slug, params?) => find(slug, { status: 'draft', ...params });
const edit = async (slug, data, params?) =>
  app.videos.update({ documentId: (await draft(slug)).documentId, data, ...params });
const publishedSlugs = async (locale?) =>
  (await app.videos.findMany({ status: 'published', locale, limit: 100 })).map(({ slug }) => slug).sort();
const warningCodes = async () =>
  (await app.sitemap.status()).warnings.map(({ code }) => code).filter((code) => code.startsWith('library'));

async function follow(provider, count, more?) {
  standIn.videos[provider] = videosAt(provider, count);
  await app.settings.update({ libraries: [standIn.library(provider, { publish: true, ...more })] });
  return standIn.videos[provider];
}

async function callerAs(login?) {
  const headers = await adminHeaders(app, login);
  return (path, json?, method = json ? 'POST' : 'GET') =>
    request(app.origin, `/video-sitemap${path}`, { method, headers, json });
}
const call = await callerAs();
const headers = await adminHeaders(app);
const originOf = async (slug, as = call) =>
  (await as(`/libraries/origin?documentId=${(await draft(slug)).documentId}`)).json().origin;

beforeEach(async () => {
  standIn.reset();
  for (const name of ['links', 'runs']) await table(name).delete();
});

it('lists the videos of every provider, and then writes nothing', async () => {
  const providers = [...Object.keys(SECRETS), 'feed'];
  for (const provider of providers) standIn.videos[provider] = videosAt(provider, 2);
  standIn.videos.vimeo[0].chapters = [{ name: 'Rope', start: 0 }];
  const libraries = providers.map((provider) => standIn.library(provider, { publish: true }));
  await follow('mux', 2);
  expect(await sync('mux', { dryRun: true })).toMatchObject({ created: 2 });
  expect([await app.videos.count(), await table('links')]).toEqual([0, []]);
  for (const [position, provider] of providers.entries()) {
    // One by one, or the background job might come first.
    await app.settings.update({ libraries: libraries.slice(0, position + 1) });
    expect(await sync(provider), provider).toMatchObject({ created: 2, failed: [] });
  }
  expect((await syncAndCrawl(app)).videos).toHaveLength(14);
  expect(await app.videos.count({ filters: { chapters: { $notNull: true } } })).toBe(1);
  const titlesFrom = async (library) =>
    (await app.sitemap.videos({ where: { library }, sort: 'title' })).results.map(({ title }) => title);
  expect([await titlesFrom('vimeo'), await titlesFrom('nowhere')]).toEqual([['Knot 0', 'Knot 1'], []]);

  for (const provider of providers) standIn.videos[provider][0].views += 1;
  const writes = [];
  const listen = ({ sql }) =>
    /^(insert|update|delete)/.test(sql) && /sitemap_(videos|changes|files)/.test(sql) && writes.push(sql);
  app.strapi.db.connection.on('query', listen);
  for (const provider of providers)
    expect(await sync(provider), provider).toEqual({
      created: 0,
      updated: 0,
      unchanged: 2,
      withdrawn: 0,
      failed: [],
      warnings: [],
    });
  app.strapi.db.connection.off('query', listen);
  expect(writes).toEqual([]);

  await table('links').update({ synced_at: Date.now() - 8 * DAY });
  expect(await sync()).toMatchObject({ updated: 1, unchanged: 1 });
  expect(await find('knot-0')).toMatchObject({ viewCount: '101' });
});

describe('an editor’s work', () => {
  it('wins over the provider, which the other fields follow', async () => {
    const videos = await follow('youtube', 4);
    await sync();
    await edit('knot-0', { title: 'Mine', tags: null }, { status: 'published' });
    await edit('knot-1', { rating: 3 });
    await app.videos.unpublish({ documentId: (await draft('knot-2')).documentId });
    await app.videos.delete({ documentId: (await draft('knot-3')).documentId });
    for (const video of videos) Object.assign(video, { title: 'Theirs', description: 'New.', tags: ['new'] });

    const report = await sync();
    expect(report).toMatchObject({ created: 0, updated: 3, unchanged: 1, warnings: [{ id: videos[1].id }] });
    expect(await find('knot-0')).toMatchObject({ title: 'Mine', description: 'New.', tags: null });
    expect(await find('knot-1')).toMatchObject({ title: 'Knot 1', rating: null });
    expect(await draft('knot-1')).toMatchObject({ title: 'Theirs', rating: 3 });
    expect([await publishedSlugs(), await app.videos.count()]).toEqual([['knot-0', 'knot-1'], 3]);
    expect((await originOf('knot-0')).ownFields).toEqual([
      { field: 'title', values: { title: 'Theirs' } },
      { field: 'tags', values: { tags: ['new'] } },
    ]);

    await app.videos.discardDraft({ documentId: (await draft('knot-1')).documentId });
    await edit('knot-0', { title: 'Theirs' }, { status: 'published' });
    videos[0].title = 'Newest';
    await app.settings.update({
      libraries: [standIn.library('youtube', { publish: true, name: 'youtube', address: '@knots' })],
    });
    expect(await sync()).toMatchObject({ created: 0, updated: 2, warnings: [] });
    expect([(await find('knot-0')).title, (await find('knot-1')).title]).toEqual(['Newest', 'Theirs']);
  });

  it('is linked, and not doubled, however its address is spelled', async () => {
    const [first, second, third] = await follow('youtube', 3);
    const typed = (playerUrl) => ({ playerUrl, contentUrl: null, thumbnailUrl: null });
    await publishVideo(app, 'typed', typed(`https://www.youtube-nocookie.com/embed/${first.id}?rel=0`));
    await app.videos.create({ data: { title: 'Unfinished', ...typed(`https://youtu.be/${second.id}`) } });
    await publishVideo(app, 'french', { locale: 'fr', ...typed(`https://youtu.be/${third.id}`) });
    expect(await sync()).toMatchObject({ created: 0, updated: 3 });
    expect(await find('typed')).toMatchObject({ title: 'Video typed', duration: 125 });
    expect([await publishedSlugs(), await app.videos.count()]).toEqual([['typed'], 2]);
    expect(await sync()).toMatchObject({ unchanged: 3 });
  });

  it('is kept when a library that made drafts begins to publish', async () => {
    await follow('youtube', 3, { publish: false });
    await sync();
    expect(await publishedSlugs()).toEqual([]);
    const { documentId } = await edit('knot-0', {}, { status: 'published' });
    await app.videos.unpublish({ documentId });
    await edit('knot-1', { title: 'Not ready' });
    await follow('youtube', 3);
    await sync();
    expect(await publishedSlugs()).toEqual(['knot-2']);
  });

  it('is kept by a second library, and by one that takes the place of the first', async () => {
    await follow('youtube', 2);
    await sync();
    await app.videos.delete({ documentId: (await draft('knot-0')).documentId });
    const keyless = standIn.library('youtube', { name: 'second', publish: true });
    await app.settings.update({ libraries: [standIn.library('youtube'), keyless] });
    expect((await sync('second')).warnings.map(({ message }) => message).join()).toMatch(
      /newest 15.*“youtube” follows/,
    );
    await app.settings.update({ libraries: [keyless] });
    expect(await sync('second')).toMatchObject({ created: 0 });
    expect([(await originOf('knot-1')).library, (await find('knot-1')).duration]).toEqual(['second', 125]);
  });
});

it('makes locales of translations, and withdraws and returns every locale', async () => {
  const [translated, other] = await follow('youtube', 3);
  Object.assign(translated, { isAdult: true, regions: { blocked: ['DE'] } });
  translated.translations = {
    'fr-FR': { title: 'Chaise', description: 'Une boucle.' },
    ja: { title: '結び' },
  };
  await sync();
  const { documentId, playerUrl } = await find('knot-0');
  expect(await find('chaise', { locale: 'fr' })).toMatchObject({
    documentId,
    playerUrl,
    familyFriendly: false,
    countries: ['DE'],
  });
  const own = { title: 'Par nous', playerUrl: (await find('knot-1')).playerUrl };
  await edit('knot-1', own, { locale: 'fr', status: 'published' });
  expect(await sync()).toMatchObject({ unchanged: 3 });

  Object.assign(translated, { isAdult: false, translations: { fr: { title: 'Nœud de chaise' } } });
  expect(await sync()).toMatchObject({ updated: 1, warnings: [] });
  expect(await find('chaise', { locale: 'fr' })).toMatchObject({
    title: 'Nœud de chaise',
    familyFriendly: true,
  });

  translated.state = other.state = 'private';
  expect(await sync()).toMatchObject({ withdrawn: 2 });
  expect([await publishedSlugs(), await publishedSlugs('fr')]).toEqual([['knot-2'], []]);
  translated.state = other.state = 'public';
  expect(await sync()).toMatchObject({ updated: 2, warnings: [] });
  expect(await publishedSlugs('fr')).toEqual(['chaise', 'par-nous']);
  expect(await sync()).toMatchObject({ unchanged: 3 });
});

describe('withdrawing', () => {
  it('unpublishes, says why, and ends when the video returns', async () => {
    const videos = await follow('youtube', 6);
    videos[5].state = 'unlisted';
    expect(await sync()).toMatchObject({
      created: 5,
      warnings: [{ id: videos[5].id, message: '“Knot 5”: The video is unlisted.' }],
    });
    await edit('knot-0', { title: 'Mine' }, { status: 'published' });
    await edit('knot-1', { title: 'Pending' });
    await edit('knot-2', { playerUrl: 'https://vimeo.com/1' }, { status: 'published' });
    await app.videos.unpublish({ documentId: (await draft('knot-3')).documentId });
    videos[0].state = 'not-embeddable';
    standIn.videos.youtube = [videos[0], videos[4]];

    expect(await sync('youtube', { dryRun: true })).toMatchObject({ withdrawn: 2 });
    expect(await sync()).toMatchObject({ withdrawn: 2 });
    expect(await sync()).toMatchObject({ withdrawn: 0 });
    expect([await publishedSlugs(), await app.videos.count()]).toEqual([['knot-2', 'knot-4'], 5]);
    expect((await originOf('knot-0')).withdrawn.reason).toBe('not-embeddable');

    await table('links').update({ synced_at: Date.now() - 30 * DAY });
    await sync();
    expect(await draft('knot-0')).toMatchObject({ title: 'Mine', description: null, viewCount: null });
    expect(JSON.stringify(await table('links').where({ item: videos[0].id }))).not.toContain('How to tie');

    videos[0].state = 'public';
    standIn.videos.youtube = videos;
    await sync();
    expect(await publishedSlugs()).toEqual(['knot-0', 'knot-2', 'knot-4']);
    expect(await find('knot-0')).toMatchObject({ title: 'Mine', description: 'How to tie knot 0.' });
    expect((await originOf('knot-0')).withdrawn).toBeNull();
  });

  it('waits for a whole listing, and for consent to more than a fifth', async () => {
    const videos = await follow('vimeo', 10);
    await sync('vimeo');
    standIn.videos.vimeo = [];
    expect(await sync('vimeo')).toMatchObject({ withdrawn: 0, warnings: [{ id: 'vimeo' }] });
    standIn.videos.vimeo = videos.slice(3);
    standIn.pageSize = 4;
    standIn.interfere = ({ query }) => (query.page === '2' && [200, 'Maintenance']) || undefined;
    await expect(sync('vimeo')).rejects.toThrow('other than the JSON');
    standIn.interfere = null;
    expect(await sync('vimeo')).toMatchObject({
      withdrawn: 0,
      warnings: [{ message: expect.stringContaining('3 of 10') }],
    });
    expect([await warningCodes(), (await publishedSlugs()).length]).toEqual([['library-held'], 10]);

    await call('/libraries/run', { name: 'vimeo', allowWithdrawals: 3 });
    await soon(async () => expect((await call('/libraries')).json().libraries[0].summary.withdrawn).toBe(3));
    expect([await warningCodes(), (await publishedSlugs()).length]).toEqual([[], 7]);
  });

  it('spares what drops off a feed', async () => {
    const videos = await follow('feed', 2);
    await sync('feed');
    videos.shift();
    expect(await sync('feed')).toMatchObject({ unchanged: 1, withdrawn: 0 });
  });
});

it('saves a video whose chapters cannot be asked for now, and asks again', async () => {
  const [video] = await follow('wistia', 2);
  video.chapters = [{ name: 'Rope', start: 0 }];
  standIn.interfere = ({ path }) =>
    path.endsWith('customizations') ? [429, '', { 'retry-after': '60' }] : undefined;
  expect(await sync('wistia')).toMatchObject({ created: 2 });
  standIn.interfere = null;
  expect(await sync('wistia')).toMatchObject({ updated: 1, unchanged: 1 });
  expect((await find('knot-0')).chapters).toEqual(video.chapters);
});

describe('a run', () => {
  const statusOf = async (name) =>
    (await call('/libraries')).json().libraries.find((one) => one.name === name);
  const tasks = tasksAs(app, headers);

  it.each([
    ['its library is removed', () => call('/libraries/remove', { name: 'youtube' })],
    [
      'its library is switched to drafts',
      () => app.settings.update({ libraries: [standIn.library('youtube')] }),
    ],
    ['somebody presses Stop', async () => tasks.send((await statusOf('youtube')).taskId, 'stop')],
  ])('publishes no more once %s', async (_, act) => {
    await follow('youtube', 400);
    const ended = sync().catch((error) => error);
    await soon(async () => expect(await publishedSlugs()).not.toEqual([]));
    await act();
    expect((await ended).message).toBe('It was stopped.');
    const { report, state } = await tasks.read((await ended).id);
    expect([state, report.counts.created]).toEqual([
      'stopped',
      await app.videos.count({ status: 'published' }),
    ]);
    expect(report.counts.created).toBeLessThan(400);
    await app.settings.update({ libraries: [] });
    await soon(async () =>
      expect((await tasks.history()).filter((one) => one.state === 'running')).toEqual([]),
    );
  });

  it('is not held up by a feed that does not answer', async () => {
    silent.routes.set('/feed', () => undefined);
    standIn.videos.vimeo = videosAt('vimeo', 1);
    await app.settings.update({
      libraries: [
        { name: 'silent', provider: 'feed', address: `${silent.url}/feed` },
        standIn.library('vimeo'),
      ],
    });
    for (const name of ['silent', 'vimeo']) await call('/libraries/run', { name });
    await soon(async () => expect((await statusOf('vimeo')).summary).toMatchObject({ created: 1 }));
    const { progress, taskId } = await statusOf('silent');
    expect(progress).not.toBeNull();
    expect((await tasks.step(taskId, 'stop')).state).toBe('stopped');
  });

  it('can be undone, and only those that changed something stay in the history', async () => {
    const videos = await follow('youtube', 2);
    const latest = async () => (await sync(), (await statusOf('youtube')).taskId);
    const first = await latest();
    const idle = await latest();
    videos[0].title = 'Renamed';
    const renaming = await latest();
    const ids = (await tasks.history()).map(({ id }) => id);
    expect([ids.slice(0, 2), ids.includes(idle)]).toEqual([[renaming, first], false]);

    await tasks.step(renaming, 'undo');
    expect(await find('knot-0')).toMatchObject({ title: 'Knot 0' });
    await edit('knot-1', { title: 'Mine' });
    expect((await tasks.step(first, 'undo')).report.failed).toMatchObject([{ kind: 'edited-since' }]);
    expect(await publishedSlugs()).toEqual(['knot-1']);
    expect(await sync()).toMatchObject({ created: 1 });
  });
});

it('pauses on a copy of the site', async () => {
  await follow('youtube', 1);
  await sync();
  const place = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
  const turnedOnAt = { libraries: 'https://cms.example.com' };
  await app.strapi.store.set({ ...place, value: { ...(await app.strapi.store.get(place)), turnedOnAt } });
  expect((await call('/libraries')).json().libraries).toMatchObject([{ nextRunAt: null }]);
  await call('/resume', { setting: 'libraries' });
  expect((await call('/libraries')).json().libraries).toMatchObject([{ nextRunAt: expect.any(String) }]);
});

it('warns of a spent quota and a refused key, and obeys Retry-After', async () => {
  await follow('youtube', 1);
  await table('outbox').delete();
  const events = [];
  const stopListening = app.strapi.eventHub.on(
    'video-sitemap.failed',
    async (event) => void events.push(event),
  );
  standIn.interfere = () => [403, { error: { errors: [{ reason: 'quotaExceeded' }] } }];
  await expect(sync()).rejects.toThrow('quota');
  expect((await app.sitemap.status()).warnings).toContainEqual(
    expect.objectContaining({ code: 'library-failed', message: expect.stringContaining('quota') }),
  );
  standIn.interfere = () => [401, `Bad key ${SECRETS.youtube}`];
  await expect(sync()).rejects.toThrow('refused the key');
  await soon(async () => expect(await table('outbox')).toEqual([]));
  stopListening();
  expect(events).toEqual([{ job: 'library', message: expect.stringContaining('quota') }]);
  expect(JSON.stringify([events, await app.sitemap.status(), await table('runs')])).not.toContain(
    SECRETS.youtube,
  );

  standIn.interfere = () => [429, '', { 'retry-after': '3600' }];
  await expect(sync()).rejects.toThrow('pause');
  standIn.requests.length = 0;
  await expect(sync()).rejects.toThrow('pause');
  expect(standIn.requests).toEqual([]);
  await expect(sync('other')).rejects.toThrow('The channels and feeds are: youtube');
  await expect(sync('youtube', { dryrun: true })).rejects.toThrow('dryrun');
});

describe('the panel', () => {
  const form = (more?) => ({
    ...standIn.library('bunny', { name: 'Mine', publish: true }),
    isNew: true,
    ...more,
  });
  const save = async (more?, as = call) => (await as('/libraries', form(more), 'PUT')).json().failure?.kind;

  it('keeps a secret encrypted, and sends it only where it was meant to go', async () => {
    standIn.videos.bunny = videosAt('bunny', 1);
    expect(await save()).toBe('secret-missing');
    expect(
      (await call('/libraries/preview', form({ secret: SECRETS.bunny }))).json().report.counts.created,
    ).toBe(1);
    expect(await app.videos.count()).toBe(0);
    expect(await save({ secret: SECRETS.bunny })).toBeUndefined();
    await soon(async () =>
      expect((await call('/libraries')).json().libraries).toMatchObject([
        { secret: 'saved', videos: 1, progress: null },
      ]),
    );
    const stored = await app.strapi.db.query('strapi::core-store').findMany();
    expect(
      JSON.stringify([stored, (await call('/libraries')).text(), (await call('/settings')).text()]),
    ).not.toContain('Zq8');

    standIn.requests.length = 0;
    expect([await save({ secret: 'other' }), await save({ isNew: false, address: '99' })]).toEqual([
      'name-taken',
      'secret-missing',
    ]);
    await app.settings.update({ libraries: [{ name: 'Mine', provider: 'vimeo' }] });
    await expect(sync('Mine')).rejects.toThrow('needs a key');
    expect(standIn.requests).toEqual([]);

    await follow('wistia', 0);
    await sync('wistia');
    await app.settings.update({ libraries: [{ name: 'wistia', provider: 'vimeo' }] });
    await expect(sync('wistia')).rejects.toThrow('another provider');
  });

  it('saves no secret without Strapi’s encryption key', async () => {
    await save({ secret: SECRETS.bunny, name: 'Earlier' });
    await soon(async () => expect((await call('/libraries')).json().libraries[0].lastRunAt).not.toBeNull());
    const secrets = app.strapi.config.get('admin.secrets');
    app.strapi.config.set('admin.secrets', {});
    try {
      expect(await save({ secret: SECRETS.bunny })).toBe('secret-unsavable');
      expect((await call('/libraries')).json()).toMatchObject({
        canSaveSecrets: false,
        libraries: [{ secret: 'unreadable' }],
      });
    } finally {
      app.strapi.config.set('admin.secrets', secrets);
    }
  });

  const userWith = async (name, own, videos) =>
    callerAs(
      await createUserWith(app, name, [
        ...own.map(pluginPermission),
        ...Object.entries(videos).flatMap(([action, scope]) =>
          scope ? videoPermission(app, action, scope) : [],
        ),
      ]),
    );
  const ALL = { read: {}, create: {}, update: {}, publish: {} };
  const OWN = { conditions: ['admin::is-creator'] };

  it.each([
    ['read', 'nothing', null],
    ['read', 'own', OWN],
    ['create', 'english', { locales: ['en'] }],
    ['create', 'titles', { fields: ['title'] }],
    ['update', 'nothing', null],
    ['update', 'own', OWN],
    ['update', 'titles', { fields: ['title'] }],
    ['publish', 'nothing', null],
    ['publish', 'english', { locales: ['en'] }],
  ])('lets no role set up or run a library that may %s %s', async (action, name, scope) => {
    const own = ['libraries', 'update-settings'];
    const narrow = await userWith(`${action}-${name}`, own, { ...ALL, [action]: scope });
    await follow('youtube', 0);
    const drafting = { secret: SECRETS.bunny, publish: false };
    const { failure } = (await narrow('/libraries/preview', form(drafting))).json();
    expect(failure).toMatchObject({ kind: expect.stringMatching(/^forbidden/), values: { action } });
    expect(await save(drafting, narrow)).toBe(failure.kind);
    expect((await narrow('/libraries')).json().missingRight).toEqual(failure);
    expect((await narrow('/settings', { libraries: [standIn.library('feed')] }, 'PUT')).text()).toContain(
      'library-forbidden',
    );
    expect((await narrow('/libraries/run', { name: 'youtube', allowWithdrawals: 9 })).status).toBe(403);
  });

  it('shows a report only to a role that may read its videos', async () => {
    const videos = await follow('youtube', 2, { publish: false });
    await sync();
    await edit('knot-0', { title: 'Secret' });
    videos[0].state = 'private';
    standIn.videos.youtube = [videos[1]];
    await sync();
    const [{ taskId }] = (await call('/libraries')).json().libraries;
    const reportFor = async (name, read) =>
      (await (await userWith(name, ['libraries'], { read }))(`/tasks/${taskId}`)).text();
    expect(await reportFor('reads-all', {})).toContain('Secret');
    for (const [name, read] of Object.entries({
      own: OWN,
      fr: { locales: ['fr'] },
      tags: { fields: ['tags'] },
    }))
      expect.soft(await reportFor(`reads-${name}`, read)).not.toContain('Secret');
  });

  it('holds a user to their own rights', async () => {
    const manager = await userWith('manager', ['libraries'], ALL);
    const author = await userWith('drafter', [], {
      read: { locales: ['en'], fields: ['tags', 'countries'] },
    });
    const owner = await userWith('owner', ['update-settings'], { create: {}, publish: {} });
    expect((await manager('/libraries/test', form({ secret: SECRETS.bunny }))).json()).toMatchObject({
      total: 0,
    });
    expect((await manager('/libraries')).json().missingRight ?? null).toBeNull();
    expect((await owner('/libraries')).status).toBe(403);
    expect((await owner('/settings', { libraries: [standIn.library('feed')] }, 'PUT')).text()).toContain(
      'library-forbidden',
    );

    await follow('youtube', 1);
    await sync();
    expect((await manager('/libraries/run', { name: 'youtube' })).status).toBe(204);
    await soon(async () =>
      expect((await call('/libraries')).json().libraries).toMatchObject([
        { isRequested: false, progress: null },
      ]),
    );
    await edit('knot-0', { title: 'Mine', tags: ['mine'], countries: ['FR'], countriesRule: 'deny' });
    expect.soft((await originOf('knot-0', author)).ownFields).toMatchObject([{ field: 'tags' }]);
    const { documentId } = await publishVideo(app, 'french', { locale: 'fr' });
    expect((await author(`/libraries/origin?documentId=${documentId}&locale=fr`)).status).toBe(403);
    expect((await owner('/libraries/origin?documentId=a')).status).toBe(403);
  });
});
