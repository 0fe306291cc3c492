import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, it } from 'vitest';
import { createCluster, PUBLIC_URL, withinAMinute } from '../support/faults/cluster';
import { emptyDerivedTables, VIDEO_TABLE } from '../support/seed.mjs';
import { ROOT, STRAPI_CLI } from '../support/site.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { SECRETS, startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
const { site, sql, start } = await createCluster();

const videos = (standIn.videos.youtube = videosAt('youtube', 12));
const config = {
  ...standIn.config,
  siteUrl: SITE_URL,
  libraries: [standIn.library('youtube', { publish: true })],
  credentials: { libraries: SECRETS },
};
const published = () => sql(VIDEO_TABLE).whereNotNull('published_at');
const listings = () => standIn.requests.filter(({ url }) => url.includes('playlistItems')).length;

async function command(script, ...args) {
  const { appDir } = await site.installApp({ url: PUBLIC_URL, config });
  return (await promisify(execFile)(process.execPath, [script, ...args], { cwd: appDir })).stdout;
}

// It starts six processes, so one kind of database has to do.
it.runIf(process.env.TEST_DATABASE_URL?.startsWith('postgres'))(
  'runs by itself on one instance, goes on after a crash, and travels with strapi export',
  async () => {
    // It dies between saving a draft and publishing it, while three others may be under way.
    const doomed = await start(config);
    await doomed.run(({ strapi }) => {
      let publishes = 0;
      strapi.documents.use(({ action }, next) => {
        if (action === 'publish' && ++publishes === 5) process.kill(process.pid, 'SIGKILL');
        return next();
      });
    });
    await doomed.exited;
    const saved = (await published()).length;
    expect([saved > 0 && saved < 5, (await sql(VIDEO_TABLE)).length, listings()]).toEqual([
      true,
      2 * saved,
      1,
    ]);

    const [first, second] = [await start(config), await start(config)];
    await withinAMinute(async () =>
      expect(await sql('video_sitemap_library_runs').whereNotNull('last')).toHaveLength(1),
    );
    expect([(await published()).length, (await sql(VIDEO_TABLE)).length, listings()]).toEqual([12, 24, 2]);

    await first.run(async ({ videos: documents }) => {
      const named = async (slug) => ({
        documentId: (await documents.findFirst({ filters: { slug } })).documentId,
      });
      await documents.update({ ...(await named('knot-0')), data: { title: 'Mine' }, status: 'published' });
      await documents.unpublish(await named('knot-1'));
      await documents.delete(await named('knot-2'));
    });
    videos[3].state = 'private';
    await second.run(({ strapi }) => strapi.plugin('video-sitemap').service('libraries').sync('youtube'));
    await Promise.all([first.stop(), second.stop()]);

    const archive = path.join(site.dir, 'export');
    await command(STRAPI_CLI, 'export', '--no-encrypt', '--file', archive);
    await sql(`${VIDEO_TABLE}_library_links`).delete();
    await command(STRAPI_CLI, 'import', '--force', '--file', `${archive}.tar.gz`);
    await emptyDerivedTables(sql);

    for (const video of videos)
      Object.assign(video, { state: 'public', title: 'Theirs', description: 'New.' });
    expect(await command(path.join(ROOT, 'bin/strapi-video-sitemap.js'), 'sync')).toBe(
      'youtube: 0 created, 11 updated, 1 unchanged, 0 withdrawn, 0 failed.\n',
    );
    expect(
      await published().whereIn('slug', ['knot-0', 'knot-1', 'knot-2', 'knot-3']).orderBy('slug'),
    ).toMatchObject([
      { slug: 'knot-0', title: 'Mine', description: 'New.' },
      { slug: 'knot-3', title: 'Theirs' },
    ]);
  },
);
