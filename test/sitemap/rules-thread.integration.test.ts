import { once } from 'node:events';
import os from 'node:os';
import type { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { judgeAll } from '../../server/src/sitemap/read/make-entries';
import { createRulesThread } from '../../server/src/sitemap/read/rules-thread';
import { resolveSites } from '../../server/src/video/sites';
import { crawl } from '../support/crawler.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { sharedStrapi, soon } from '../support/shared-strapi';
import { anyVideo } from '../support/video-forms';
import { SITE_URL } from '../support/videos.mjs';

const COUNT = 2_600;

// The source takes it by name, and the built plugin from the module, on which the tests spy.
vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 2 }));

const app = await sharedStrapi({
  config: { transform: (video) => ({ ...video, title: `${video.title}!` }) },
});
const table = tablesOf(app);

beforeEach(() => {
  vi.spyOn(os, 'availableParallelism').mockReturnValue(2);
});
afterEach(() => {
  vi.restoreAllMocks();
  process.removeAllListeners('worker');
});

/** The build gets no connection until its thread is ready, so the thread has a share of it on any machine. */
function watchThreads(onAnswer: (worker: Worker) => unknown = () => {}) {
  const { client } = app.strapi.db.connection;
  const seen = { started: 0, answers: 0, ended: 0 };
  process.on('worker', async (worker) => {
    seen.started += 1;
    worker.on('exit', () => (seen.ended += 1));
    const held = Array.from({ length: client.pool.max }, () => client.acquireConnection());
    await once(worker, 'message');
    worker.on('message', () => (seen.answers += 1) && onAnswer(worker));
    for (const connection of held) connection.then((one) => client.releaseConnection(one));
  });
  return seen;
}

async function buildAndCheck() {
  const overrides = (number) => ({ description: number % 100 === 7 ? null : `Knot ${number} & <more>` });
  await seedVideos(table, COUNT, { overrides });
  await app.sitemap.rebuild();
  const { videos } = await crawl(app.origin);
  const listed = Array.from({ length: COUNT }, (_, number) => number).filter((number) => number % 100 !== 7);
  expect(videos.map(({ title, description }) => [title, description])).toEqual(
    listed.map((number) => [`Video seed-${number}!`, `Knot ${number} & <more>`]),
  );
  expect(await app.sitemap.status()).toMatchObject({ state: 'fresh', leftOut: COUNT - listed.length });
  const { results } = await app.sitemap.videos({ where: { search: 'SEED-2599' } });
  expect(results).toMatchObject([{ title: 'Video seed-2599!', state: 'listed' }]);
}

it('shares a rebuild with a worker thread, which ends with it', async () => {
  const seen = watchThreads();
  await buildAndCheck();
  expect(seen).toMatchObject({ started: 1, ended: 1 });
  expect(seen.answers).toBeGreaterThan(0);
});

it('ends a rebuild whose thread dies', async () => {
  const seen = watchThreads((worker) => worker.emit('error', new Error('out of memory')));
  const warn = vi.spyOn(app.strapi.log, 'warn');
  await buildAndCheck();
  expect(seen).toEqual({ started: 1, answers: 1, ended: 1 });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/without its worker thread.*out of memory/)]]);
});

it('starts no thread on a host with one core', async () => {
  vi.mocked(os.availableParallelism).mockReturnValue(1);
  const seen = watchThreads();
  await buildAndCheck();
  expect(seen.started).toBe(0);
});

it('gives the entries that this thread gives, and leaves it what it cannot copy', async () => {
  const sites = resolveSites({ ...DEFAULT_SETTINGS, siteUrl: SITE_URL }, SITE_URL)!;
  const context = { sites, privateProvider: null };
  const identity = { uid: 'video', locale: 'en', item: null, createdAt: 0, updatedAt: 0, entry: {} };
  const sourceOf = (video, rowId) => ({
    ...identity,
    rowId,
    documentId: `video-${rowId}`,
    video: { slug: `video-${rowId}`, ...video },
  });
  const videos = fc.sample(anyVideo, { seed: 17, numRuns: 300 }).map(sourceOf);
  const thread = createRulesThread(context, app.strapi.log);
  thread.start();
  await soon(() => expect(thread.isReady()).toBe(true));

  const tags = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`);
  expect(await thread.judge([sourceOf({ tags }, 0)])).toBeNull();
  expect(await thread.judge(videos)).toEqual(judgeAll(videos, context, Date.now()));

  const unanswered = thread.judge(videos);
  await thread.stop();
  expect(await unanswered).toBeNull();
});
