import { expect, it } from 'vitest';
import { createCluster } from '../support/faults/cluster';
import { seedVideos, VIDEO_TABLE } from '../support/seed.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { spawnStrapi } from '../support/strapi-process.mjs';

const { site, sql } = await createCluster({ databaseUrl: null });
const start = () => spawnStrapi({ site, listen: false, config: { siteUrl: SITE_URL } });
const described = async () =>
  (await sql(VIDEO_TABLE).whereNotNull('description'))
    .map((row) => (row.published_at ? 'published' : 'draft'))
    .sort();

// On SQLite, so once is enough. test/sitemap/jobs.faults.test.ts kills a mend on the servers.
it.runIf(process.env.TEST_DATABASE_URL?.startsWith('postgres'))(
  'a mend that is killed leaves whole videos, and is undone after the restart',
  async () => {
    const first = await start();
    for (const version of [{ publishedAt: null }, {}])
      await seedVideos(sql, 5, { overrides: () => ({ description: null, ...version }) });

    const mending = first.run(async ({ strapi, sitemap }) => {
      await sitemap.rebuild();
      let publishes = 0;
      // The third video's draft is saved by then, and not committed. A slow save ends the transaction before it.
      strapi.documents.use(async ({ action }, next) => {
        if (action !== 'publish') return next();
        if (++publishes < 3) await new Promise((resolve) => setTimeout(resolve, 300));
        return publishes === 3 ? process.kill(process.pid, 'SIGKILL') : next();
      });
      await strapi
        .plugin('video-sitemap')
        .service('mend')
        .run({ where: {}, action: { fill: { description: '{title}' } }, publish: true });
    });
    await expect(mending).rejects.toThrow('SIGKILL');
    expect(await described()).toEqual(['draft', 'draft', 'published', 'published']);

    // As after the 30 seconds for which it might still be alive.
    await sql('video_sitemap_tasks').update({ saved_at: 0 });
    const [{ id }] = await sql('video_sitemap_tasks');
    const second = await start();
    try {
      const undone = await second.run(
        ({ strapi }, mendId) => strapi.plugin('video-sitemap').service('mend').undo(mendId),
        id,
      );
      expect(undone).toMatchObject({ changed: 2, skipped: [] });
    } finally {
      await second.stop();
    }
    expect(await described()).toEqual([]);
  },
);
