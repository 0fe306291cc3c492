import { hash } from 'node:crypto';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';
import { startSmallSite } from '../support/small-site.mjs';
import { tasksAs } from '../support/tasks';
import { addLocale, pageOf, publishVideo } from '../support/videos.mjs';
import { FOLDER_ID, PLAYLIST_ID } from './provider-replies.mjs';
import { SECRETS, startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
const silent = await startSmallSite();
afterAll(silent.stop);
const allowHosts = [standIn.host, silent.host];
const keys = {
  ...SECRETS,
  Old: SECRETS.youtube,
  Playlist: SECRETS.youtube,
  channel: SECRETS.youtube,
  Former: SECRETS.vimeo,
};
const app = await sharedStrapi({
  config: {
    ...standIn.config,
    allowHosts,
    oembedEndpoints: standIn.oembedEndpoints,
    credentials: { libraries: keys },
  },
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
  Object.assign(translated, { regions: { blocked: ['DE'] } });
  translated.translations = {
    'fr-FR': { title: 'Chaise', description: 'Une boucle.' },
    ja: { title: '結び' },
  };
  await sync();
  const { documentId, playerUrl } = await find('knot-0');
  expect(await find('chaise', { locale: 'fr' })).toMatchObject({
    documentId,
    playerUrl,
    countries: ['DE'],
  });
  const own = { title: 'Par nous', playerUrl: (await find('knot-1')).playerUrl };
  await edit('knot-1', own, { locale: 'fr', status: 'published' });
  expect(await sync()).toMatchObject({ unchanged: 3 });

  Object.assign(translated, { regions: undefined, translations: { fr: { title: 'Nœud de chaise' } } });
  expect(await sync()).toMatchObject({ updated: 1, warnings: [] });
  expect(await find('chaise', { locale: 'fr' })).toMatchObject({
    title: 'Nœud de chaise',
    countries: null,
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

const makeDue = () => table('links').update({ synced_at: Date.now() - 8 * DAY });
const setUp = (...libraries) => app.settings.update({ libraries });
const messagesOf = ({ warnings }) => warnings.map(({ message }) => message).join('\n');
const requestsTo = (part) => standIn.requests.filter(({ url }) => url.includes(part));
const card = async () => (await call('/libraries')).json().libraries[0];

/** The messages of the alerts that `work` sets off. */
async function alertsOf(work) {
  await table('outbox').delete();
  const messages = [];
  const stop = app.strapi.eventHub.on(
    'video-sitemap.failed',
    async ({ message }) => void messages.push(message),
  );
  await work();
  await soon(async () => expect(await table('outbox')).toEqual([]));
  stop();
  return messages;
}

describe('what is private', () => {
  it('is withdrawn after the library was renamed, but not by a library of other videos', async () => {
    const videos = await follow('youtube', 4, { name: 'Old' });
    await sync('Old');
    videos[0].state = 'unlisted';
    videos.splice(1, 1);
    videos[2].isOutside = true;
    const renamed = standIn.library('youtube', { address: 'youtube.com/@knots/videos', publish: true });
    await setUp(renamed);
    expect(await sync('youtube', { dryRun: true })).toMatchObject({ withdrawn: 2 });
    expect(await sync()).toMatchObject({ created: 0, withdrawn: 2 });
    expect([await publishedSlugs(), (await card()).videos]).toEqual([['knot-2', 'knot-3'], 2]);

    await setUp({ ...renamed, name: 'Playlist', address: PLAYLIST_ID });
    expect(await sync('Playlist')).toMatchObject({ withdrawn: 0 });
    expect(await publishedSlugs()).toEqual(['knot-2', 'knot-3']);
  });

  it('is withdrawn under a new name also where the links name no source', async () => {
    const videos = await follow('vimeo', 3, { name: 'Former' });
    await sync('Former');
    await table('links').update({ source: null });
    videos.shift();
    await setUp(standIn.library('vimeo', { publish: true }));
    expect(await sync('vimeo')).toMatchObject({ withdrawn: 1 });
  });

  it('is withdrawn though the site had it before the library, and is named by its title', async () => {
    const videos = await follow('youtube', 5);
    const states = ['private', 'unlisted', 'not-embeddable', 'unfinished', 'age-restricted'];
    videos.forEach((video, at) => (video.state = states[at]));
    const type = (at) =>
      publishVideo(app, states[at], { playerUrl: `https://youtu.be/${videos[at].id}`, contentUrl: null });
    for (const at of [0, 1, 2, 3]) await type(at);
    expect(await sync('youtube', { dryRun: true })).toMatchObject({ withdrawn: 3 });
    const report = await sync();
    expect([report.withdrawn, await publishedSlugs()]).toEqual([3, ['unfinished']]);
    for (const each of [report, await sync()])
      expect(messagesOf(each)).toContain('“Video private”: The video is deleted or private');
    expect((await originOf('unlisted')).withdrawn.reason).toBe('unlisted');

    await type(4);
    videos[0].state = 'public';
    expect(await sync()).toMatchObject({ created: 0, withdrawn: 1 });
    expect(await publishedSlugs()).toEqual(['private', 'unfinished']);
    expect(await find('private')).toMatchObject({ title: 'Video private', duration: 125 });
  });

  it('is not added from Wistia before its customizations are read, and is withdrawn when it gets a password', async () => {
    const videos = await follow('wistia', 4, { address: FOLDER_ID });
    videos[0].state = 'password';
    videos[3].isOutside = true;
    for (const answer of [[429, '', { 'retry-after': '60' }], [403], [404], [200, 'Maintenance']]) {
      standIn.interfere = ({ path }) => (path.endsWith('customizations') ? answer : undefined);
      expect(messagesOf(await sync('wistia'))).toContain('whether 3 videos have a password');
    }
    expect(await app.videos.count()).toBe(0);
    standIn.interfere = null;
    expect(await sync('wistia', { dryRun: true })).toMatchObject({ created: 2 });
    expect(messagesOf(await sync('wistia'))).toMatch(/^“Knot 0”: .*password/);
    expect(await publishedSlugs()).toEqual(['knot-1', 'knot-2']);

    // Wistia's list says nothing of either change.
    [videos[0].state, videos[1].state] = ['public', 'password'];
    expect(await sync('wistia')).toMatchObject({ created: 1, updated: 0, unchanged: 1, withdrawn: 1 });
    expect(await sync('wistia')).toMatchObject({ updated: 0, withdrawn: 0 });
    expect(await publishedSlugs()).toEqual(['knot-0', 'knot-2']);

    // A large account is read again a part at a time, from where the last run stopped, and then from its start.
    const last = JSON.parse((await table('runs').first()).last);
    await table('runs').update({ last: JSON.stringify({ ...last, memory: { rereadFrom: 1 } }) });
    videos[0].state = videos[2].state = 'password';
    await sync('wistia');
    expect(await publishedSlugs()).toEqual(['knot-0']);
    expect(await sync('wistia')).toMatchObject({ withdrawn: 1 });
  });

  it('is withdrawn from each Video that plays it, and returns in each', async () => {
    const [video] = await follow('vimeo', 1);
    await sync('vimeo');
    await publishVideo(app, 'copy', { playerUrl: `https://vimeo.com/${video.id}`, contentUrl: null });
    video.state = 'private';
    expect([(await sync('vimeo')).withdrawn, await publishedSlugs()]).toEqual([1, []]);
    video.state = 'public';
    await sync('vimeo');
    expect(await publishedSlugs()).toEqual(['copy', 'knot-0']);
    expect(await sync('vimeo')).toMatchObject({ unchanged: 1, updated: 0 });
  });

  it('is withdrawn past the guard, which holds only missing videos, and alerts once', async () => {
    const videos = await follow('vimeo', 14);
    await sync('vimeo');
    for (const video of videos.slice(0, 4)) video.state = 'private';
    videos.splice(10);
    const alerts = await alertsOf(async () => {
      expect(await sync('vimeo')).toMatchObject({ withdrawn: 4 });
      expect(await sync('vimeo')).toMatchObject({ withdrawn: 0 });
    });
    expect(alerts).toEqual([expect.stringMatching(/"vimeo".*4 of 14/)]);
    expect([(await publishedSlugs()).length, (await card()).summary.heldBack]).toEqual([10, 4]);
  });

  it('is found without a key, by asking oEmbed about a few of the videos that have left the feed', async () => {
    const videos = await follow('youtube', 30, { name: 'keyless' });
    const later = videos.splice(15);
    await sync('keyless');
    videos.push(...later);
    await sync('keyless');
    expect(requestsTo('/oembed')).toHaveLength(10);

    // The newest has just left the feed, and the others have their turns.
    videos[29].state = videos[0].state = videos[12].state = 'private';
    await sync('keyless');
    expect(await find('knot-29')).toBeNull();
    await sync('keyless');
    expect([await find('knot-0'), await find('knot-12'), (await publishedSlugs()).length]).toEqual([
      null,
      null,
      27,
    ]);

    videos[0].state = 'public';
    await sync('keyless');
    await sync('keyless');
    expect(await find('knot-0')).toMatchObject({ description: 'How to tie knot 0.' });
  });
});

describe('a library that makes drafts', () => {
  async function reviewed(provider, count, change?) {
    const videos = await follow(provider, count, { publish: false });
    change?.(videos);
    await sync(provider);
    for (const { documentId, locale } of await app.videos.findMany({ locale: '*' }))
      await app.videos.publish({ documentId, locale });
    return videos;
  }
  const isModified = async (slug, params?) =>
    (await draft(slug, params)).updatedAt > (await find(slug, params)).updatedAt;

  it('applies a new region limit at once, in every locale, and nothing else', async () => {
    const videos = await reviewed(
      'youtube',
      3,
      ([first]) => (first.translations = { fr: { title: 'Nœud' } }),
    );
    await syncAndCrawl(app);
    await edit('knot-1', { description: 'Not ready' });
    for (const video of videos) video.regions = { blocked: ['DE'] };
    videos[0].title = 'Unreviewed';
    expect(await sync()).toMatchObject({ updated: 3, failed: [] });
    const limit = { countries: ['DE'], countriesRule: 'deny' };
    expect(await app.videos.findMany({ status: 'published', locale: '*' })).toMatchObject(
      Array(4).fill(limit),
    );
    expect([(await find('knot-0')).title, (await find('knot-1')).description]).toEqual([
      'Knot 0',
      'How to tie knot 1.',
    ]);
    expect(await Promise.all(['knot-0', 'knot-1', 'knot-2'].map((slug) => isModified(slug)))).toEqual([
      true,
      true,
      false,
    ]);
    expect(JSON.stringify((await syncAndCrawl(app)).videos).match(/"DE"/g)).toHaveLength(4);

    for (const video of videos) video.regions = undefined;
    await sync();
    expect([await find('knot-2'), await draft('knot-2')]).toMatchObject([limit, { countries: null }]);
  });

  it('applies a new age limit at once', async () => {
    const [video] = await reviewed('vimeo', 1);
    Object.assign(video, { isAdult: true, title: 'Unreviewed' });
    await sync('vimeo');
    expect(await find('knot-0')).toMatchObject({ familyFriendly: false, title: 'Knot 0' });
  });

  it('returns a video as it was reviewed, with what is new in its draft', async () => {
    const videos = await reviewed('youtube', 3);
    videos[0].title = 'Changed before';
    await sync();
    for (const video of videos) video.state = 'unlisted';
    await sync();
    await table('links')
      .where({ item: videos[2].id })
      .update({ synced_at: Date.now() - 30 * DAY });
    await sync();
    Object.assign(videos[1], { title: 'Changed meanwhile', regions: { allowed: ['FR'] } });
    videos[2].title = 'Changed after the clean-up';
    for (const video of videos) video.state = 'public';

    expect(messagesOf(await sync())).toMatch(/^“Changed after the clean-up”: .*Review and publish/);
    await sync();
    expect([await find('knot-0'), await find('knot-1'), await find('knot-2')]).toMatchObject([
      { title: 'Knot 0' },
      { title: 'Knot 1', countries: ['FR'] },
      null,
    ]);
    expect([await draft('knot-0'), await draft('knot-1')]).toMatchObject([
      { title: 'Changed before' },
      { title: 'Changed meanwhile' },
    ]);
    expect((await originOf('knot-1')).ownFields).toEqual([]);
  });

  it('leaves no draft modified by a view count', async () => {
    const videos = await reviewed(
      'youtube',
      2,
      ([first]) => (first.translations = { fr: { title: 'Nœud' } }),
    );
    await edit('knot-1', { description: 'Not ready' });
    for (const video of videos) video.views = 101;
    await makeDue();
    await sync();
    expect([await find('knot-0'), await find('knot-1')]).toMatchObject([
      { viewCount: '101' },
      { description: 'How to tie knot 1.' },
    ]);
    const { slug } = await app.videos.findFirst({ locale: 'fr' });
    expect([
      await isModified('knot-0'),
      await isModified(slug, { locale: 'fr' }),
      await isModified('knot-1'),
    ]).toEqual([false, false, true]);
  });
});

describe('what is public', () => {
  it('stays, and is followed, past the end of a channel’s uploads', async () => {
    const videos = await follow('youtube', 4);
    await sync();
    standIn.uploadsEnd = 1;
    videos[0].title = 'Renamed';
    videos[1].state = 'private';
    videos[2].channel = 'UCanother00123456789abcde';
    expect(await sync()).toMatchObject({ updated: 1, withdrawn: 2 });
    expect([await publishedSlugs(), (await find('knot-0')).title]).toEqual([['knot-0', 'knot-3'], 'Renamed']);
    videos[1].state = 'public';
    await sync();
    expect(await publishedSlugs()).toEqual(['knot-0', 'knot-1', 'knot-3']);
  });

  it('stays when an account’s listing passes over it, and when it cannot be asked for', async () => {
    const videos = await follow('mux', 3);
    await sync('mux');
    videos[0].isSkipped = true;
    videos.pop();
    standIn.interfere = ({ path }) => (path.includes('assets/') ? [400] : undefined);
    const report = await sync('mux');
    expect([report.withdrawn, messagesOf(report)]).toEqual([
      0,
      expect.stringContaining('2 videos are missing'),
    ]);
    standIn.interfere = null;
    expect(await sync('mux')).toMatchObject({ unchanged: 2, withdrawn: 1 });
    expect(await publishedSlugs()).toEqual(['knot-0', 'knot-1']);
  });

  it('passes to a second library when it leaves the first, and goes when it has left both', async () => {
    const videos = await follow('youtube', 3);
    const playlist = standIn.library('youtube', { address: PLAYLIST_ID, publish: true });
    await setUp(playlist);
    await sync();
    await setUp(playlist, standIn.library('youtube', { name: 'channel', publish: true }));
    await sync('channel');
    videos[1].channel = 'UCanother00123456789abcde';
    await sync('channel');
    videos[0].isOutside = videos[1].isOutside = true;
    expect(await sync()).toMatchObject({ withdrawn: 1 });
    expect([await publishedSlugs(), (await originOf('knot-0')).library]).toEqual([
      ['knot-0', 'knot-2'],
      'channel',
    ]);
    videos[0].state = 'unlisted';
    expect(await sync('channel')).toMatchObject({ withdrawn: 1 });
  });

  it('passes to a feed that lists it too', async () => {
    const videos = await follow('youtube', 2, { address: PLAYLIST_ID });
    await sync();
    standIn.videos.feed = [{ ...videosAt('feed', 1)[0], file: `https://youtu.be/${videos[0].id}` }];
    const feed = standIn.library('feed', { address: `${standIn.url}/videos.json`, publish: true });
    await setUp(standIn.library('youtube', { address: PLAYLIST_ID }), feed);
    expect(await sync('feed')).toMatchObject({ created: 0 });
    videos[0].isOutside = true;
    expect(await sync()).toMatchObject({ withdrawn: 0 });
    expect(await sync('feed')).toMatchObject({ created: 0, warnings: [] });
    expect([await publishedSlugs(), (await originOf('knot-0')).library]).toEqual([
      ['knot-0', 'knot-1'],
      'feed',
    ]);
  });
});

describe('a feed’s video', () => {
  const moveFiles = (videos, run) =>
    videos.forEach((video) => (video.file = `https://cdn${run}.example.com/${video.id}.mp4?updated=${run}`));

  it('stays the same when its file moves, by its guid, its page, or its title and date', async () => {
    const videos = await follow('feed', 4);
    videos[0].guid = 'first';
    videos[1].page = pageOf('second');
    await sync('feed');
    await app.videos.delete({ documentId: (await draft('knot-3')).documentId });
    for (const run of [1, 2, 3]) {
      moveFiles(videos, run);
      for (const video of videos.slice(0, 2))
        Object.assign(video, { title: `Run ${run} of ${video.id}`, date: new Date(run * DAY).toISOString() });
      expect(await sync('feed')).toMatchObject({ created: 0, updated: 3, withdrawn: 0 });
    }
    const published = await app.videos.findMany({ status: 'published' });
    expect(published.map(({ contentUrl }) => contentUrl).sort()).toEqual(
      videos.slice(0, 3).map(({ file }) => file),
    );
  });

  it('is not taken for one that has dropped off the feed', async () => {
    const [first, second, third, fourth] = await follow('feed', 4);
    const daily = { title: 'Daily', page: pageOf('daily') };
    for (const videos of [
      [
        { ...first, ...daily, guid: '1' },
        { ...third, title: 'Plain' },
      ],
      [
        { ...second, ...daily, guid: '2' },
        { ...fourth, title: 'Plain' },
      ],
    ]) {
      standIn.videos.feed = videos;
      expect(await sync('feed')).toMatchObject({ created: 2, updated: 0 });
    }
  });

  it('keeps the link that an earlier release stored, whose doubles are withdrawn', async () => {
    const videos = await follow('feed', 3);
    /** A video and its link, as they were stored while a feed's videos were known by page and file. */
    async function storedBefore({ id, title, description, date }, slug, query = '') {
      const contentUrl = `https://cdn.example.com/${id}.mp4${query}`;
      const values = {
        title,
        description,
        contentUrl,
        thumbnailUrl: `https://cdn.example.com/${id}.jpg`,
        duration: 125,
        publicationDate: date,
      };
      const { documentId } = await app.videos.create({ data: { ...values, slug }, status: 'published' });
      await table('links').insert({
        ...{
          library: 'feed',
          provider: 'feed',
          translation: 0,
          fingerprint: 'earlier',
          synced_at: Date.now(),
        },
        item: hash('sha1', JSON.stringify([null, null, contentUrl])).slice(0, 20),
        ...{ video_document_id: documentId, video_locale: 'en', followed: JSON.stringify({ values }) },
      });
      return documentId;
    }
    await storedBefore(videos[0], 'unmoved');
    await storedBefore(videos[1], 'moved', '?updated=1');
    await storedBefore(videos[1], 'double', '?updated=2');
    await app.videos.delete({ documentId: await storedBefore(videos[2], 'deleted') });
    await table('links')
      .where({ item: (await table('links').orderBy('id')).at(-1).item })
      .update({ followed: '{"values":{}}' });
    for (const video of videos) video.guid = video.id;
    moveFiles([videos[1]], 3);

    const expected = { created: 0, updated: 1, unchanged: 2, withdrawn: 1 };
    expect(await sync('feed', { dryRun: true })).toMatchObject(expected);
    expect(await sync('feed')).toMatchObject(expected);
    moveFiles(videos, 4);
    expect(await sync('feed')).toMatchObject({ created: 0, updated: 2, withdrawn: 0 });
    expect([await publishedSlugs(), (await originOf('double')).withdrawn.reason]).toEqual([
      ['moved', 'unmoved'],
      'double',
    ]);
  });

  it('takes over no other video that has its slug', async () => {
    const videos = await follow('feed', 1, { address: `${standIn.url}/videos.json` });
    videos[0].slug = 'intro';
    await publishVideo(app, 'intro', { duration: null });
    const before = await find('intro');
    expect(await sync('feed')).toMatchObject({ created: 1, updated: 0 });
    expect(await sync('feed')).toMatchObject({ unchanged: 1 });
    expect([await find('intro'), await originOf('intro')]).toEqual([before, null]);
    expect(await find('knot-0')).toMatchObject({ pageUrl: null });
  });
});

it('takes up again the videos of a locale that was deleted, and does not count them meanwhile', async () => {
  const locales = app.strapi.plugin('i18n').service('locales');
  const deleteGerman = async () => locales.delete(await locales.findByCode('de'));
  await addLocale(app, 'de');
  const videos = await follow('youtube', 2, { locale: 'de' });
  videos[0].translations = { fr: { title: 'Corde' } };
  await sync();
  await deleteGerman();
  expect((await card()).videos).toBe(1);
  await addLocale(app, 'de');
  expect(await sync()).toMatchObject({ created: 1, failed: [] });
  expect([await publishedSlugs('de'), await publishedSlugs('fr')]).toEqual([['knot-1'], ['corde']]);

  // An earlier release has left such links behind.
  const links = await table('links').where({ video_locale: 'de' });
  await deleteGerman();
  await table('links').insert(links);
  await setUp(standIn.library('youtube', { publish: true }));
  expect((await card()).videos).toBe(1);
  videos[0].state = 'unlisted';
  expect(await sync()).toMatchObject({ created: 1, withdrawn: 1 });
  expect([await publishedSlugs(), await publishedSlugs('fr')]).toEqual([['knot-1'], []]);
});

describe('a provider’s own rules', () => {
  it('name Bunny’s setting that keeps crawlers from its thumbnails', async () => {
    await follow('bunny', 1);
    standIn.blocksDirectAccess = true;
    expect(messagesOf(await sync('bunny'))).toContain('Block Direct URL File Access');
  });

  it('make a 404 of YouTube’s feed an alert only once it lasts, and keep the channel’s id', async () => {
    await follow('youtube', 1, { name: 'keyless' });
    await sync('keyless');
    async function fail(times) {
      standIn.interfere = () => [404];
      for (let time = 0; time < times; time += 1)
        await expect(sync('keyless')).rejects.toThrow('often passes');
    }
    expect([await alertsOf(() => fail(1)), await warningCodes()]).toEqual([[], []]);
    expect([(await alertsOf(() => fail(2))).length, await warningCodes()]).toEqual([1, ['library-failed']]);
    expect(requestsTo('/@knots')).toHaveLength(1);
  });

  it('clean up after 29 days, whatever becomes of the listing', async () => {
    const videos = await follow('youtube', 3);
    await sync();
    videos[0].state = videos[1].state = 'private';
    await sync();
    const age = (at) =>
      table('links')
        .where({ item: videos[at].id })
        .update({ synced_at: Date.now() - 30 * DAY });
    await age(0);
    standIn.videos.youtube = [];
    await sync();
    expect([await warningCodes(), (await draft('knot-0')).description]).toEqual([['library-held'], null]);
    await age(1);
    standIn.interfere = () => [401];
    await expect(sync()).rejects.toThrow('refused');
    expect((await draft('knot-1')).description).toBeNull();
  });

  it('ask Vimeo only for chapters that exist, and leave them to a later run at its rate limit', async () => {
    const videos = await follow('vimeo', 4);
    for (const video of videos.slice(2)) video.chapters = [{ name: 'Rope', start: 0 }];
    standIn.rateLimit = { remaining: 2, resetAt: Date.now() + 600_000 };
    expect(await sync('vimeo')).toMatchObject({ created: 4 });
    await expect(sync('vimeo')).rejects.toThrow('pause');
    expect([standIn.requests.length, requestsTo('/chapters').length]).toEqual([2, 1]);

    standIn.rateLimit = null;
    await table('runs').delete();
    expect(await sync('vimeo')).toMatchObject({ updated: 1, unchanged: 3 });
    expect([(await find('knot-3')).chapters, requestsTo('/chapters').length]).toEqual([
      videos[3].chapters,
      2,
    ]);
  });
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

  it('keeps a key when a channel’s URL is respelled, and asks for it when the URL is another', async () => {
    standIn.videos.youtube = videosAt('youtube', 1);
    const channel = (address, more?) => save({ provider: 'youtube', address, isNew: false, ...more });
    expect(
      await channel('https://www.youtube.com/@Knots', { secret: SECRETS.youtube, isNew: true }),
    ).toBeUndefined();
    expect(await channel('@knots')).toBeUndefined();
    expect(await channel(PLAYLIST_ID)).toBe('secret-other-address');
    await soon(async () =>
      expect(await card()).toMatchObject({ address: '@knots', secret: 'saved', videos: 1, progress: null }),
    );
    expect((await find('knot-0')).duration).toBe(125);
    await setUp({ name: 'Mine', provider: 'youtube', address: PLAYLIST_ID });
    await expect(sync('Mine')).rejects.toThrow('Enter the key again');
    await call('/libraries/remove', { name: 'Mine' });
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
