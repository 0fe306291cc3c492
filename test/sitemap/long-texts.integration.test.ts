import { statSync } from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import connect from 'knex';
import { crawl } from '../support/crawler.mjs';
import { seedVideos, VIDEO_TABLE } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { spawnStrapi } from '../support/strapi-process.mjs';
import { SITE_URL } from '../support/videos.mjs';

const COUNT = Number(process.env.TEST_LONG_VIDEOS ?? 2_500);
const AT_ONCE = 50;
// One letter beyond Latin-1 makes Node keep two bytes for each.
const TRANSCRIPT = 'Œil de bœuf, and a rope. '.repeat(4_000);

it('builds and exports a site whose transcripts are larger than the heap', async () => {
  const site = await createSite();
  const knex = connect(site.database.knexConfig);
  const app = await spawnStrapi({ site, execArgv: ['--max-old-space-size=384'] });
  onTestFinished(async () => {
    await Promise.all([app.stop('SIGKILL'), knex.destroy()]);
    await site.remove();
  });
  const overrides = () => ({ transcript: TRANSCRIPT });
  for (let from = 0; from < COUNT; from += AT_ONCE) await seedVideos(knex, AT_ONCE, { from, overrides });

  await app.run(
    ({ settings, sitemap }, siteUrl) => settings.update({ siteUrl }).then(() => sitemap.sync()),
    SITE_URL,
  );

  expect((await crawl(app.origin)).videos).toHaveLength(COUNT);
  const stored = await knex('video_sitemap_entries').first();
  expect(JSON.stringify(stored)).not.toContain('bœuf');

  // An export walks the drafts, and the seeded videos have none.
  await knex(VIDEO_TABLE).update({ published_at: null });
  const file = path.join(site.dir, 'videos.csv');
  await app.run(({ strapi }, to) => strapi.plugin('video-sitemap').service('importer').exportFile(to), file);
  expect(statSync(file).size).toBeGreaterThan(COUNT * TRANSCRIPT.length);
});
