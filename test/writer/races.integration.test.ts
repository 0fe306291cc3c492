import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { SECRETS, startStandIn, videosAt } from '../libraries/stand-in.mjs';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { csvOf, useFiles } from '../support/import-files.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { sharedStrapi, soon } from '../support/shared-strapi';
import { ARTICLE, articleSource, publishArticle, SOURCES_OVERLAY } from '../support/sources.mjs';
import { publishVideo, videoNamed } from '../support/videos.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
const app = await sharedStrapi({
  overlays: [SOURCES_OVERLAY],
  config: { ...standIn.config, credentials: { libraries: SECRETS } },
});
await createAdmin(app);
const headers = await adminHeaders(app);
const fileOf = useFiles();
const { db } = app.strapi;
const service = (name: string) => app.strapi.plugin('video-sitemap').service(name);
const retitle = () => service('mend').run({ where: {}, action: { set: { title: 'Job' } }, publish: true });

/** Each publishes an entry, and gives it with the job that will publish it under the title "Job". */
const JOBS = {
  async 'an import'() {
    const { documentId } = await publishVideo(app, 'a');
    const file = fileOf(csvOf([{ documentId, ...videoNamed('a', { title: 'Job' }) }]));
    return { documentId, run: () => service('importer').importFile(file, { publish: true }) };
  },
  async 'a library'() {
    const [video] = (standIn.videos.youtube = videosAt('youtube', 1));
    await app.settings.update({ libraries: [standIn.library('youtube', { publish: true })] });
    await service('libraries').sync('youtube');
    video.title = 'Job';
    const { documentId } = await app.videos.findFirst();
    return { documentId, run: () => service('libraries').sync('youtube') };
  },
  async 'a bulk edit'() {
    return { documentId: (await publishVideo(app, 'a')).documentId, run: retitle };
  },
  async 'a bulk edit of a source'() {
    await app.settings.update({ sources: [articleSource()] });
    return { uid: ARTICLE, documentId: (await publishArticle(app, 'a')).documentId, run: retitle };
  },
  async 'an undo'() {
    const { documentId } = await publishVideo(app, 'a', { title: 'Job' });
    const { id } = await service('mend').run({ where: {}, action: { set: { title: 'Old' } }, publish: true });
    return { documentId, run: () => service('mend').undo(id) };
  },
};

const MINE = { title: 'Mine' };
const NOT_MINE = expect.not.stringContaining('Mine');
/** The Content Manager's request, and the titles of the drafts and of the published rows that it must leave. */
const ACTIONS = {
  publishes: { method: 'POST', path: '/actions/publish', json: MINE, left: [['Mine'], ['Mine']] },
  'saves a draft': { method: 'PUT', path: '', json: MINE, left: [['Mine'], [NOT_MINE]] },
  unpublishes: { method: 'POST', path: '/actions/unpublish', json: {}, left: [[NOT_MINE], []] },
  deletes: { method: 'DELETE', path: '', left: [[], []] },
};

const MOMENTS = ['has read the entry', 'has saved the draft', 'has published'] as const;
let hold: { moment: string; documentId: string; act(): Promise<unknown> } | undefined;

async function reach(moment: (typeof MOMENTS)[number], documentId: string) {
  if (hold?.moment !== moment || hold.documentId !== documentId) return;
  const { act } = hold;
  hold = undefined;
  await act();
}

db.lifecycles.subscribe({
  models: [VIDEO_UID, ARTICLE],
  async afterFindMany({ params, result }) {
    if (params.populate?.createdBy) await reach('has read the entry', result[0]?.documentId);
  },
});
app.strapi.documents.use(async ({ action, params }, next) => {
  if (action !== 'publish') return next();
  await reach('has saved the draft', params.documentId);
  const result = await next();
  await reach('has published', params.documentId);
  return result;
});

const WAITS = {
  postgres: `select 1 from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`,
  mysql: `select 1 from information_schema.processlist
    where db = database() and id <> connection_id() and info rlike '^(update|delete)|for update$'`,
};

async function isSomebodyWaiting() {
  const { client } = db.dialect;
  if (client === 'sqlite') return db.inTransaction() && db.connection.client.pool.numPendingAcquires() > 0;
  const answer = await db.connection.raw(WAITS[client]);
  return (answer.rows ?? answer[0]).length > 0;
}

beforeEach(async () => {
  await db.query(ARTICLE).deleteMany({});
  await db.getConnection('video_sitemap_videos_library_links').delete();
});

describe.each(Object.entries(JOBS))('when %s', (_, prepare) => {
  describe.each(MOMENTS)('%s', (moment) => {
    test.each(Object.entries(ACTIONS))('an editor who %s wins', async (_, { path, left, ...sent }) => {
      const { uid = VIDEO_UID, documentId, run }: any = await prepare();
      await app.sitemap.sync();
      let answer;
      let status;
      hold = {
        moment,
        documentId,
        act() {
          const route = `/content-manager/collection-types/${uid}/${documentId}${path}?locale=en`;
          answer = request(app.origin, route, { ...sent, headers }).then((it) => (status = it.status));
          return soon(async () => expect(status ?? (await isSomebodyWaiting())).toBeTruthy());
        },
      };
      await run();

      expect(await answer).toBe(200);
      const rows = await db.query(uid).findMany({ where: { documentId } });
      const titles = (isPublished: boolean) =>
        rows.filter((row) => Boolean(row.publishedAt) === isPublished).map(({ title }) => title);
      expect([titles(false), titles(true)]).toEqual(left);
      await app.sitemap.sync();
      expect((await app.sitemap.status()).listed).toBe(left[1].length);
    });
  });
});

// MySQL ends the transaction that has written less, which here is the job's.
test.runIf(db.dialect.client === 'mysql')(
  'a job that loses a deadlock saves its video afterwards',
  async () => {
    const { documentId, run } = await JOBS['a bulk edit']();
    const { id } = await app.videos.create({ data: videoNamed('other') });
    // In a table of three rows, MySQL's lock on one document would scan them all, and wait for the other's.
    await seedVideos(tablesOf(app), 200, { overrides: () => ({ publishedAt: null }) });
    const other = await db.connection.transaction();
    onTestFinished(async () => void (other.isCompleted() || (await other.rollback())));
    const touch = (knex, where: object) =>
      knex('video_sitemap_videos').where(where).update({ uploader: 'Held' });
    await other('video_sitemap_leases').insert(
      Array.from({ length: 200 }, (_, name) => ({ name: `weight ${name}`, expires_at: 0 })),
    );
    await touch(other, { id });
    let hasWon;
    hold = {
      moment: 'has saved the draft',
      documentId,
      async act() {
        const { id: draftId } = await app.videos.findOne({ documentId });
        hasWon = touch(other, { id: draftId }).finally(() => other.rollback());
        await soon(async () => expect(await isSomebodyWaiting()).toBe(true));
        await db.transaction(({ trx }) => touch(trx, { id }));
      },
    };
    expect(await run()).toMatchObject({ changed: 1, skipped: [] });
    expect([await hasWon, (await app.videos.findOne({ documentId, status: 'published' })).title]).toEqual([
      1,
      'Job',
    ]);
  },
);
