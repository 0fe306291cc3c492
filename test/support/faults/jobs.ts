import { afterAll, expect } from 'vitest';
import { startWebhook } from '../../alerts/receivers';
import { SECRETS, startStandIn, videosAt } from '../../libraries/stand-in.mjs';
import { PROPERTY, startSearchConsole, VERDICTS } from '../search-console.mjs';
import { seedVideos, VIDEO_TABLE } from '../seed.mjs';
import { pageOf, SITE_URL } from '../videos.mjs';
import { configure, publish, sync, withinAMinute } from './cluster';
import { freezeAt } from './freeze';

export const OWN = 6;
const THEIRS = 6;

/**
 * Starts a mend, then a library's sync, and holds each just before its third publish until `goOn` is called. On a server,
 * the videos that are saved beside that one are done meanwhile.
 * An open transaction would keep SQLite's one connection, so there each is held when its second has committed.
 */
async function holdMendAndSync({ strapi }) {
  const released = new Promise((resolve) => (globalThis.goOn = resolve));
  const isSqlite = strapi.db.dialect.client === 'sqlite';
  // Each outermost transaction has its own place for a hold, so that no other job's transaction takes it.
  const outermost = new (process.getBuiltinModule('node:async_hooks').AsyncLocalStorage)<any>();
  const transaction = strapi.db.transaction.bind(strapi.db);
  strapi.db.transaction = async (work) => {
    if (strapi.db.inTransaction()) return transaction(work);
    const own: any = {};
    const result = await outermost.run(own, () => transaction(work));
    await own.afterCommit?.();
    return result;
  };
  const holdThird = (isOwn, start) =>
    new Promise((held, failed) => {
      const hold = () => (held(null), released);
      let publishes = 0;
      strapi.documents.use(async ({ action, params }, next) => {
        if (action !== 'publish' || params.documentId.startsWith('seed') !== isOwn) return next();
        publishes += 1;
        // A slow save has a transaction to itself.
        if (isSqlite && publishes <= 2) await new Promise((resolve) => setTimeout(resolve, 300));
        if (!isSqlite && publishes === 3) await hold();
        if (!isSqlite || publishes !== 2) return next();
        const result = await next();
        if (strapi.db.inTransaction()) outermost.getStore().afterCommit = hold;
        else await hold();
        return result;
      });
      globalThis.ends.push(start().then(() => failed(new Error('It ended too soon')), failed));
    });
  const service = (name) => strapi.plugin('video-sitemap').service(name);
  globalThis.ends = [];
  await holdThird(true, () =>
    service('mend').run({ where: {}, action: { fill: { uploader: 'Mended' } }, publish: true }),
  );
  await holdThird(false, () => service('libraries').sync('youtube'));

  // The saves beside the held ones must end first. Strapi does not handle a failed query in its check of a unique
  // field, so a database that goes away at that moment ends the process, with or without the plugin.
  let isSaving = true;
  const notice = ({ sql }) => (isSaving ||= sql.includes('video_sitemap_videos'));
  strapi.db.connection.on('query', notice);
  while (isSaving) {
    isSaving = false;
    await new Promise((resolve) => setTimeout(resolve, 1_000));
  }
  strapi.db.connection.off('query', notice);
}

export const goOn = (instance) => instance.run(() => (globalThis.goOn(), Promise.all(globalThis.ends)));
const refresh = (instance) =>
  instance.run(({ strapi }) => strapi.plugin('video-sitemap').service('search-console').refresh());
const describeLostVideo = (instance, description) =>
  instance.run(({ strapi }, params) => strapi.db.query('plugin::video-sitemap.video').updateMany(params), {
    where: { slug: 'seed-5' },
    data: { description },
  });

/** A mend, a library, Search Console and alerts at work in `cluster`, with stand-ins for what they call. */
export async function createJobs(cluster, instanceCount: 1 | 2, moreHosts: string[] = []) {
  const { sql } = cluster;
  const [provider, google, webhook] = [
    await startStandIn(),
    await startSearchConsole(),
    await startWebhook(),
  ];
  afterAll(() => Promise.all([provider.stop(), google.stop()]));

  const CONFIG = {
    allowHosts: [provider.host, google.host, webhook.host, ...moreHosts],
    apiEndpoints: { ...provider.config.apiEndpoints, ...google.config.apiEndpoints },
    credentials: { libraries: SECRETS, searchConsole: google.key },
  };

  /** The instances, and a few videos that have drafts. */
  async function smallCluster(overrides: (number) => object = () => ({})) {
    const instances = await cluster.have(...Array(instanceCount).fill(CONFIG));
    // A round that began in the last test would inspect this one's pages.
    const rounds = () =>
      sql('video_sitemap_leases').where({ name: 'searchConsole' }).where('expires_at', '>', Date.now());
    await withinAMinute(async () => expect(await rounds()).toEqual([]));
    for (const table of ['videos_library_links', 'library_runs', 'google_pages', 'google_properties'])
      await sql(`video_sitemap_${table}`).delete();
    await sql(VIDEO_TABLE).delete();
    for (const version of [{ publishedAt: null }, {}])
      await seedVideos(sql, OWN, { overrides: (number) => ({ ...overrides(number), ...version }) });
    await instances[0].run(({ sitemap }) => sitemap.rebuild());
    await withinAMinute(async () => expect(await sql('video_sitemap_outbox')).toEqual([]));
    return instances;
  }

  const lost = () =>
    webhook
      .got('left-out')
      .flatMap(({ videos }) => videos.map(({ documentId }) => Number(documentId.slice(4))));

  /**
   * Leaves `victim` in the middle of everything: an alert and an inspection wait for their answers, a mend and a library's
   * sync are held half-way, and it is frozen in a build. Any other instance stood still meanwhile.
   */
  async function catchAtWork() {
    const [victim, other] = await smallCluster();
    for (const standIn of [provider, google, webhook]) standIn.reset();
    provider.videos.youtube = videosAt('youtube', THEIRS);
    let answerGoogle;
    const answered = new Promise((resolve) => (answerGoogle = resolve));
    google.verdictOf = async (page) => {
      if (google.inspected.length === 3) await answered;
      return VERDICTS.indexed(page);
    };
    webhook.ignores = 'video-sitemap.left-out';

    other?.signal('SIGSTOP');
    await configure(victim, {
      sitemapUrl: SITE_URL,
      searchConsole: { property: PROPERTY },
      alerts: { webhookUrl: webhook.url },
    });
    refresh(victim).catch(() => 'The fault may end it');
    await withinAMinute(() => expect(google.inspected).toHaveLength(3));
    // It stays left out until the end, since an alert about a video that has been fixed is not sent again.
    await describeLostVideo(victim, null);
    await withinAMinute(() => expect(lost()).toEqual([5]));
    await configure(victim, { libraries: [provider.library('youtube', { publish: true })] });
    await victim.run(holdMendAndSync);

    const { frozen, wake } = await freezeAt(victim, { afterReading: 'late' });
    publish(victim, 'late').catch(() => 'The fault may end it');
    await frozen();
    webhook.ignores = null;
    answerGoogle();
    return { victim, other, wake };
  }

  const theirVideos = async () =>
    (await sql(VIDEO_TABLE).where('slug', 'like', 'knot%'))
      .map((row) => `${row.slug} ${row.published_at ? 'published' : 'draft'}`)
      .sort();
  const EACH_ONCE = Array.from({ length: THEIRS }, (_, n) => [
    `knot-${n} draft`,
    `knot-${n} published`,
  ]).flat();

  /** The library's run and the alert are taken up by themselves. Search Console's next turn is minutes away, so it is asked for. */
  async function expectJobsDone(instance) {
    await withinAMinute(async () => {
      expect(await theirVideos()).toEqual(EACH_ONCE);
      expect(
        await sql('video_sitemap_leases').where('name', 'like', 'library %').whereNotNull('token'),
      ).toEqual([]);
      expect(await sql('video_sitemap_outbox')).toEqual([]);
    });
    expect(lost()).toEqual([5, 5]);

    await refresh(instance);
    const slugs = await sql(VIDEO_TABLE).whereNotNull('published_at').pluck('slug');
    // Google was asked about the lost video only if its turn came before the loss.
    expect(new Set([...google.inspected, pageOf('seed-5')])).toEqual(new Set(slugs.map(pageOf)));
    expect(google.submitted).toHaveLength(1);
    const [{ used }] = await sql('video_sitemap_google_quotas').sum({ used: 'used' });
    expect(Number(used)).toBeGreaterThanOrEqual(google.inspected.length);
  }

  /** Every video was mended in both of its versions or in neither, and Undo knows which. Gives their number. */
  async function undoWholeMend(instance) {
    const mended = () => sql(VIDEO_TABLE).where({ uploader: 'Mended' }).orderBy('slug');
    const published = await mended().whereNotNull('published_at').pluck('slug');
    expect(await mended().whereNull('published_at').pluck('slug')).toEqual(published);

    // As after the 30 seconds for which it might still be alive.
    const mends = () => sql('video_sitemap_tasks').where({ kind: 'mend' });
    await mends().update({ saved_at: 0 });
    const [id] = await mends().orderBy('id', 'desc').pluck('id');
    expect(
      await instance.run(
        ({ strapi }, mendId) => strapi.plugin('video-sitemap').service('mend').undo(mendId),
        id,
      ),
    ).toMatchObject({ changed: published.length, skipped: [] });
    expect(await mended()).toEqual([]);
    await describeLostVideo(instance, 'Back again.');
    await sync(instance);
    return published.length;
  }

  return { start: () => cluster.start(CONFIG), smallCluster, catchAtWork, expectJobsDone, undoWholeMend };
}
