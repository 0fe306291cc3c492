// The entry point of the worker thread that `sitemap/read/rules-thread.ts` starts. It has a bundle of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { chunk } from 'es-toolkit';

import { VIDEOS_PER_YIELD, judgeAll } from './sitemap/read/make-entries';
import type { SourceVideo } from './video/source-video';

parentPort?.on('message', (videos: SourceVideo[]) =>
  parentPort?.postMessage(
    chunk(videos, VIDEOS_PER_YIELD).flatMap((batch) => judgeAll(batch, workerData, Date.now())),
  ),
);
// Ending is the only way to tell the caller that a message will get no answer.
parentPort?.on('messageerror', (error) => {
  throw error;
});
parentPort?.postMessage('ready');
