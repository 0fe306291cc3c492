import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { crawl, etagsOf } from '../support/crawler.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { seedVideos, tablesOf, VIDEO_TABLE } from '../support/seed.mjs';
import { sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';
import { pageOf, publishVideo } from '../support/videos.mjs';

const app = await sharedStrapi({
  config: { transform: (video) => (globalThis.onVideoRead?.(video), video) },
});
const table = tablesOf(app);
const fresh = () => soon(async () => expect((await app.sitemap.status()).state).toBe('fresh'));

describe('an editor’s publish', () => {
  const SEEDED = 1_200;

  /** Three full files, and the editor's video in a fourth. */
  async function seed() {
    await seedVideos(table, SEEDED);
    await app.settings.update({ videosPerFile: 400 });
    await app.sitemap.rebuild();
    const { documentId } = await publishVideo(app, 'edited');
    await app.sitemap.sync();
    return (title) => app.videos.update({ documentId, data: { title }, status: 'published' });
  }

  /** Publishes once long work has read its first video. Returns the numbers of the files that each swap changed. */
  async function swapsOf(work, publish) {
    const swaps: number[][] = [];
    function onQuery({ sql, bindings }) {
      if (!/^insert into \S*video_sitemap_files/.test(sql)) return;
      swaps.push(bindings.flatMap((cell) => /^video-sitemap-(\d+)\.xml$/.exec(cell)?.[1] ?? []).map(Number));
    }
    const isRead = new Promise<void>((resolve) => {
      globalThis.onVideoRead = ({ title }) => {
        if (title !== 'Bulk') return;
        globalThis.onVideoRead = undefined;
        // Long enough for the work to count as long.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
        resolve();
      };
    });
    app.strapi.db.connection.on('query', onQuery);
    onTestFinished(() => app.strapi.db.connection.off('query', onQuery));
    await Promise.all([work(), isRead.then(publish)]);
    await fresh();
    return swaps;
  }

  const seeded = { slug: { $startsWith: 'seed' } };
  const retitleUnseen = () => table(VIDEO_TABLE).where('slug', 'like', 'seed%').update({ title: 'Bulk' });

  it.each([
    ['a rebuild', () => retitleUnseen().then(() => app.sitemap.rebuild())],
    [
      'a bulk write',
      () => app.strapi.db.query(VIDEO_UID).updateMany({ where: seeded, data: { title: 'Bulk' } }),
    ],
  ])('overtakes %s', async (_, work) => {
    const publish = await seed();
    expect(await swapsOf(work, () => publish('Edited'))).toEqual([[4], [1, 2, 3]]);
    const { videos } = await crawl(app.origin);
    expect(videos.map(({ title }) => title)).toEqual([...Array(SEEDED).fill('Bulk'), 'Edited']);
  });

  it('waits for a repack, which moves every page', async () => {
    const publish = await seed();
    const repack = () => retitleUnseen().then(() => app.sitemap.rebuild({ repack: true }));
    const [first] = await swapsOf(repack, () => publish('Edited'));
    expect(first).toEqual([1, 2, 3, 4]);
  });

  it('in a steady stream lets a rebuild end, and no video goes missing meanwhile', async () => {
    const publish = await seed();
    let isDone = false;
    let count = 0;
    async function keep(step) {
      while (!isDone) await step().then(() => setTimeout(150));
    }
    await retitleUnseen();
    await Promise.all([
      app.sitemap.rebuild().finally(() => (isDone = true)),
      keep(() => publish(`Edit ${(count += 1)}`)),
      keep(async () => {
        const { files } = await app.sitemap.status();
        expect(files.map(({ videos }) => videos)).toEqual([400, 400, 400, 1]);
      }),
    ]);
    const { videos } = await syncAndCrawl(app);
    expect(videos.map(({ title }) => title)).toEqual([...Array(SEEDED).fill('Bulk'), `Edit ${count}`]);
  });
});

it('rewrites a file for view counts only when it is due, or on sync', async () => {
  const { documentId } = await publishVideo(app, 'a', { viewCount: 1 });
  const before = await syncAndCrawl(app);
  const view = (viewCount) =>
    app.videos.update({ documentId, data: { viewCount }, status: 'published' }).then(fresh);
  const servedViews = async () => Number((await crawl(app.origin)).videos[0].view_count);

  await view(2);
  expect(etagsOf(await crawl(app.origin))).toEqual(etagsOf(before));
  const structuredData = app.strapi.plugin('video-sitemap').service('structured-data');
  expect(await structuredData.forPage(pageOf('a'))).toContain('"userInteractionCount":2');
  const { due_at: dueAt } = await table('video_sitemap_state').first();
  expect(Math.round((dueAt - Date.now()) / 60_000)).toBe(10);

  for (const name of ['file_usages', 'state'])
    await table(`video_sitemap_${name}`).whereNotNull('due_at').update({ due_at: 1 });
  await soon(async () => expect(await servedViews()).toBe(2));

  await view(3);
  await app.sitemap.sync();
  expect(await servedViews()).toBe(3);
  expect((await crawl(app.origin)).pages[0].lastmod).toBe(before.pages[0].lastmod);
});
