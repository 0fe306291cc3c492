import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { withinAMinute } from './cluster';

/**
 * Makes an instance stop itself with SIGSTOP at an exact point of its next build: once it has read the video
 * with the slug `afterReading`, or just before the first SQL statement that matches `beforeStatement`.
 * Resolves when that is set up; `frozen` resolves when it has happened.
 */
export async function freezeAt(instance, point) {
  const notice = `Frozen ${randomUUID()}`;
  await instance.run(
    ({ strapi }, { afterReading, beforeStatement, notice }) => {
      let isArmed = true;
      let isBuilding = false;
      const freezeIf = (isThere) => {
        if (!isThere || !isBuilding || !isArmed) return;
        isArmed = false;
        process.stdout.write(`${notice}\n`);
        process.kill(process.pid, 'SIGSTOP');
      };
      globalThis.onVideoRead = ({ slug }) => freezeIf(slug === afterReading);
      strapi.db.connection.on('query', ({ sql }) => {
        // The periodic comparison reads videos too, but never how full the files are.
        isBuilding ||= /^select .host., .videos.[^(]* from \S*video_sitemap_file_usages/.test(sql);
        freezeIf(beforeStatement && new RegExp(beforeStatement).test(sql));
      });
    },
    { ...point, notice },
  );
  return {
    frozen: () => withinAMinute(() => expect(instance.output()).toContain(notice)),
    wake: () => instance.signal('SIGCONT'),
  };
}

/** The old file has been deleted, and the new one is not yet in its place. */
export const INSIDE_A_SWAP = { beforeStatement: '^insert into \\S*video_sitemap_files' };

/** Resolves with how the rebuild ended, so that one which a fault breaks is no unhandled rejection. */
export const startRebuild = (instance) =>
  instance
    .run(({ sitemap }) => sitemap.rebuild())
    .then(
      () => 'done',
      (error) => error.message,
    );
