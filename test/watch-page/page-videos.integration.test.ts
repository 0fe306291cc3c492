import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { crawl } from '../support/crawler.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { SEED } from '../support/random.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { pageOf, publishVideo, videoNamed } from '../support/videos.mjs';
import { beforeAnyBuild, sharedStrapi } from '../support/shared-strapi';

const app = await sharedStrapi({
  config: { transform: (video) => (globalThis.onVideoRead?.(video), video) },
});
const table = tablesOf(app);

const namesOn = async (url) =>
  JSON.parse(await app.strapi.plugin('video-sitemap').service('structured-data').forPage(url)).map(
    ({ name }) => name,
  );
const republish = ({ documentId }, data) => app.videos.update({ documentId, data, status: 'published' });

async function addChanges(rowIds) {
  const rows = rowIds.map((id) => ({ uid: VIDEO_UID, row_id: id }));
  while (rows.length > 0) await table('video_sitemap_changes').insert(rows.splice(0, 500));
}

async function countVideosRead(work) {
  let count = 0;
  globalThis.onVideoRead = () => (count += 1);
  await work();
  globalThis.onVideoRead = undefined;
  return count;
}

it('has the video when the publish event arrives', async () => {
  const answer = new Promise((resolve) =>
    app.strapi.eventHub.once('entry.publish', async () => resolve(namesOn('/videos/a'))),
  );
  await publishVideo(app, 'a');
  expect(await answer).toEqual(['Video a']);
});

it('answers before a build what the sitemap lists after it', async () => {
  const pages = ['one', 'two'].map(pageOf);
  const step = fc.record({
    action: fc.constantFrom('publish', 'publish', 'publish', 'draft', 'unpublish', 'delete'),
    slot: fc.nat(3),
    pageUrl: fc.constantFrom(...pages),
    contentUrl: fc.constantFrom('https://cdn.example.com/1.mp4', 'https://cdn.example.com/2.mp4'),
    excludeFromSitemap: fc.constantFrom(false, false, false, true),
  });
  const documentIds = new Map();
  let edits = 0;
  let listed = 0;

  async function play({ action, slot, ...fields }) {
    const documentId = documentIds.get(slot);
    const data = videoNamed(`edit-${(edits += 1)}`, fields);
    const status = action === 'publish' ? 'published' : 'draft';
    if (!documentId) documentIds.set(slot, (await app.videos.create({ data, status })).documentId);
    else if (action === 'unpublish' || action === 'delete') await app.videos[action]({ documentId });
    else await app.videos.update({ documentId, data, status });
    if (documentId && action === 'delete') documentIds.delete(slot);
  }

  for (const steps of fc.sample(fc.array(step, { minLength: 1, maxLength: 3 }), {
    seed: SEED,
    numRuns: 30,
  })) {
    const early = await beforeAnyBuild(app, async () => {
      for (const next of steps) await play(next).then(() => namesOn(pages[0]));
      return Promise.all(pages.map(namesOn));
    });
    await app.sitemap.sync();
    const { videos } = await crawl(app.origin);
    expect(early).toEqual(
      pages.map((page) => videos.filter(({ loc }) => loc === page).map(({ title }) => title)),
    );
    listed += videos.length;
  }
  expect(listed).toBeGreaterThan(15);
});

it('keeps a waiting publish in every answer during a rebuild', async () => {
  await seedVideos(table, 1_500);
  await beforeAnyBuild(app, () => publishVideo(app, 'last'));
  let isRebuilding = true;
  const rebuild = app.sitemap.rebuild().finally(() => (isRebuilding = false));
  const answers = new Set();
  while (isRebuilding) answers.add(String(await setImmediate().then(() => namesOn('/videos/last'))));
  await rebuild;
  expect([...answers]).toEqual(['Video last']);
});

it('never misses a video while it is published again and again', async () => {
  const video = await publishVideo(app, 'a');
  let isEditing = true;
  const editing = (async () => {
    for (let edit = 0; edit < 15; edit++) await republish(video, { viewCount: edit });
  })().finally(() => (isEditing = false));
  const answers = new Set();
  while (isEditing) answers.add(String(await setImmediate().then(() => namesOn('/videos/a'))));
  await editing;
  expect([...answers]).toEqual(['Video a']);
});

it('reads a backlog once, and keeps the videos of a page right behind one of any length', async () => {
  const [edited, withdrawn] = [await publishVideo(app, 'edited'), await publishVideo(app, 'withdrawn')];
  await app.sitemap.sync();
  await beforeAnyBuild(app, async () => {
    await republish(edited, { title: 'New title' });
    await app.videos.unpublish({ documentId: withdrawn.documentId });
    await seedVideos(table, 1_200);
    await addChanges(await table('video_sitemap_videos').where('slug', 'like', 'seed-%').pluck('id'));
    expect(await namesOn('/videos/seed-0')).toEqual(['Video seed-0']);
    expect(await countVideosRead(() => namesOn('/videos/seed-1'))).toBe(1);

    await addChanges(Array.from({ length: 10_000 }, () => 0));
    await publishVideo(app, 'new');
    expect(await namesOn('/videos/edited')).toEqual(['New title']);
    expect(await namesOn('/videos/withdrawn')).toEqual([]);
    expect(await namesOn('/videos/new')).toEqual(['Video new']);
  });
});

it('answers inside a transaction, and forgets what that takes back', async () => {
  const attempt = app.strapi.db.transaction(async () => {
    await publishVideo(app, 'a');
    expect(await namesOn('/videos/a')).toEqual(['Video a']);
    throw new Error('Taken back');
  });
  await expect(attempt).rejects.toThrow('Taken back');
  await beforeAnyBuild(app, async () => {
    await publishVideo(app, 'b');
    expect([await namesOn('/videos/a'), await namesOn('/videos/b')]).toEqual([[], ['Video b']]);
  });
});

it('finds a page with or without its trailing slash, unless both are listed', async () => {
  const pageUrls = { a: '/a', b: '/b/', c: '/c/?v=1', bare: '/both', slashed: '/both/' };
  for (const [name, pageUrl] of Object.entries(pageUrls)) await publishVideo(app, name, { pageUrl });
  await app.sitemap.sync();
  const expected = {
    '/a/': 'a',
    '/a/?t=5': 'a',
    '/b': 'b',
    '/c?v=1': 'c',
    '/both': 'bare',
    '/both/': 'slashed',
  };
  for (const [url, name] of Object.entries(expected))
    expect(await namesOn(url), url).toEqual([`Video ${name}`]);
});

const pageService = app.strapi.plugin('video-sitemap').service('page');

it('lists exactly the pages that it answers, newest first, before a build and after it', async () => {
  const urls = Array.from({ length: 8 }, (_, number) => pageOf(`p${number}`));
  const step = fc.record({
    action: fc.constantFrom('publish', 'publish', 'publish', 'unpublish'),
    slot: fc.nat(9),
    pageUrl: fc.constantFrom(...urls),
    description: fc.constantFrom('Text.', 'Text.', null),
    excludeFromSitemap: fc.constantFrom(false, false, false, false, true),
    day: fc.nat(300),
  });
  const documentIds = new Map();
  let edits = 0;
  let longest = 0;

  async function play({ action, slot, day, ...fields }) {
    const documentId = documentIds.get(slot);
    const data = videoNamed(`edit-${(edits += 1)}`, {
      ...fields,
      publicationDate: new Date(Date.UTC(2020, 0, day, 0, edits)),
    });
    if (!documentId)
      documentIds.set(slot, (await app.videos.create({ data, status: 'published' })).documentId);
    else if (action === 'unpublish') await app.videos.unpublish({ documentId });
    else await app.videos.update({ documentId, data, status: 'published' });
  }

  async function compare() {
    const answers = (await Promise.all(urls.map((url) => pageService.forPage(url)))).filter(Boolean);
    const expected = answers
      .map(
        ({
          url,
          videos: [{ uid, documentId, locale, title, thumbnailUrl, duration, publicationDate, listed }],
        }) => ({ url, uid, documentId, locale, title, thumbnailUrl, duration, publicationDate, listed }),
      )
      .sort((a, b) => b.publicationDate.localeCompare(a.publicationDate));
    const parts = await Promise.all([1, 2, 3, 4, 5].map((page) => pageService.list({ page, pageSize: 2 })));
    expect(parts.flatMap(({ data }) => data)).toEqual(expected);
    expect(parts[0].meta.pagination.total).toBe(expected.length);
    longest = Math.max(longest, expected.length);
  }

  for (const steps of fc.sample(fc.array(step, { minLength: 1, maxLength: 4 }), {
    seed: SEED,
    numRuns: 20,
  })) {
    await beforeAnyBuild(app, async () => {
      for (const next of steps) await play(next);
      await compare();
    });
    await app.sitemap.sync();
    await compare();
  }
  expect(longest).toBeGreaterThan(4);
});

it('reads no video for a list, lists no dead page behind a backlog, and refuses bad paging', async () => {
  await seedVideos(table, 300);
  const { documentId } = await publishVideo(app, 'withdrawn');
  await app.sitemap.rebuild();
  expect(await countVideosRead(() => pageService.list())).toBe(0);
  const totalOf = async (options) => (await pageService.list(options)).meta.pagination.total;
  expect(await totalOf({ locale: 'en', uid: VIDEO_UID, host: 'WWW.example.com' })).toBe(301);
  for (const options of [{ locale: 'fr' }, { uid: 'api::a.a' }, { host: 'example.fr' }])
    expect(await totalOf(options)).toBe(0);

  await beforeAnyBuild(app, async () => {
    await app.videos.unpublish({ documentId });
    await addChanges(Array.from({ length: 300 }, () => 0));
    const { data } = await pageService.list({ pagination: { pageSize: 3 } });
    expect(data.map(({ url }) => url)).toEqual([
      expect.stringContaining('seed-'),
      expect.stringContaining('seed-'),
    ]);
  });
  for (const options of [{ page: 0 }, { page: 'x' }, { pageSize: 1_001 }, { locale: ['en', 'fr'] }])
    await expect(pageService.list(options)).rejects.toThrow(`${Object.keys(options)[0]} must be`);
});
