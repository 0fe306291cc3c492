import type { EntryCheckReport } from './contract';
import type { Sql } from '../../platform/database/database';
import type { Lease } from '../../platform/database/leases';
import type { Job } from '../../platform/jobs/job';
import { addChanges } from '../../sitemap/changes/queue';
import type { PluginCore } from '../../sitemap/core';
import { createCursor } from '../../sitemap/queues/cursor';
import { createQueueJob, whileOn } from '../../sitemap/queues/queue-job';
import { prepareVideos, judgeAll } from '../../sitemap/read/make-entries';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import { dueChecks, nextCheckAt, replaceCheck, saveCheck } from './checks-table';
import type { StoredCheck } from './checks-table';
import { counts, withChecks } from './live-results';
import type { Checkable } from './live-results';
import { conclude, faultsOf, isUndecided } from './rules/check';
import { standingFindings, targetsOf } from './rules/targets';
import type { SetupCheck } from './setup-check';
import { startVisit } from './visit';
import type { Visit } from './visit';

const ROUND = 20;
const BUSY_HOST_MS = 2_000;
/** An editor is waiting, so no further video of an entry is begun after this. The next click goes on from there. */
const REQUEST_BUDGET_MS = 15_000;

export interface EntryRef {
  uid: string;
  documentId: string;
  /** `null` where the content type has no locales. */
  locale: string | null;
}

export interface LiveChecks {
  report(setup: Setup, entry: EntryRef): Promise<EntryCheckReport>;
  /** Checks the entry's published videos now, whatever the setting. */
  check(setup: Setup, entry: EntryRef): Promise<EntryCheckReport>;
  job: Job;
}

export function createLiveChecks(core: PluginCore, setupCheck: SetupCheck): LiveChecks {
  const { database, politeWeb: web, staleness, shutdown, config } = core;
  const { pool } = database;
  const cursor = createCursor(pool, 'liveChecks');

  /** Read from the source, so that a check is always of what is published now. */
  async function videosOf(setup: Setup, uid: string, documentId: string): Promise<Checkable[]> {
    const source = sourceOf(setup, uid);
    const videos = await source.read(await source.rowIdsOf([documentId]));
    return withChecks(pool, judgeAll(await prepareVideos(videos, setup), setup, Date.now()));
  }

  async function videosOfEntry(setup: Setup, { uid, documentId, locale }: EntryRef): Promise<Checkable[]> {
    const videos = await videosOf(setup, uid, documentId);
    return videos.filter(({ entry }) => locale === null || entry.locale === locale);
  }

  /** The build takes the findings from the stored check, and is told to read the video again if they may differ. */
  async function checkVideo(
    { entry, owner, last }: Checkable,
    { setup, visit, lease }: { setup: Setup; visit: Visit; lease?: Lease },
  ): Promise<StoredCheck> {
    const { uid, rowId, documentId } = entry;
    const seen = await visit.video(targetsOf(entry));
    const result = conclude(last, seen, Date.now());
    const isComplete =
      !isUndecided(result) && !faultsOf(result).some(({ kind }) => kind === 'live-address-private');
    const check = { ...owner, ...result, isRequested: !lease, isComplete };
    const isNews = faultsOf(check).length + faultsOf(last).length > 0;
    await (lease ? lease.write : database.transaction)(async (sql: Sql) => {
      await (lease && last ? replaceCheck(sql, last, check) : saveCheck(sql, check));
      if (isNews) await addChanges(sql, [{ uid, rowId }]);
    });
    // A publish during the check has replaced the row, and may have been built already.
    const rowIds = isNews ? await sourceOf(setup, uid).rowIdsOf([documentId]) : [];
    if (!rowIds.includes(rowId)) await staleness.mark(rowIds.map((successor) => ({ uid, rowId: successor })));
    return check;
  }

  /** The videos whose checks are to be repeated. The check of a video that is gone is deleted. */
  async function dueVideos(setup: Setup, lease: Lease): Promise<Checkable[]> {
    const due: Checkable[] = [];
    const documents = new Map<string, Checkable[]>();
    for (const last of await dueChecks(pool, ROUND)) {
      const key = `${last.uid} ${last.documentId}`;
      const videos = documents.get(key) ?? (await videosOf(setup, String(last.uid), String(last.documentId)));
      documents.set(key, videos);
      const video = videos.find(({ owner }) => owner.name === last.name);
      if (video) due.push(video);
      else await lease.write((sql) => replaceCheck(sql, last, null));
    }
    return due;
  }

  /** Videos whose URLs have not been checked come before every repeated check. */
  async function round(setup: Setup, lease: Lease): Promise<number | undefined> {
    const visit = startVisit(web, lease.signal, config.oembedEndpoints);
    await setupCheck.checkIfDue(setup, visit, lease);
    const unchecked = await cursor.next(lease, async (entries) =>
      (await withChecks(pool, entries)).filter(({ owner, last }) => owner.checksum !== last?.checksum),
    );
    let isHostBusy = false;
    for (const video of unchecked.length > 0 ? unchecked.slice(0, ROUND) : await dueVideos(setup, lease)) {
      const { observations } = await checkVideo(video, { setup, visit, lease });
      isHostBusy ||= observations.some(({ doubt }) => doubt === 'busy');
    }
    return isHostBusy ? BUSY_HOST_MS : undefined;
  }

  async function report(setup: Setup, entry: EntryRef): Promise<EntryCheckReport> {
    const videos = await videosOfEntry(setup, entry);
    const known = videos.flatMap(({ last, ...video }) =>
      last && counts(last, setup) ? { ...video, last } : [],
    );
    const current = known.filter(
      ({ owner, last }) => owner.checksum === last.checksum && last.checkedAt !== null,
    );
    const latest = current.reduce((time, { last }) => Math.max(time, last.checkedAt ?? 0), 0);
    return {
      videos: videos.length,
      checked: current.length,
      checkedAt: latest > 0 ? new Date(latest).toISOString() : null,
      undecided: current.some(({ last }) => isUndecided(last)),
      findings: known.flatMap(({ last, entry: own }) => standingFindings(last, targetsOf(own))),
    };
  }

  return {
    report,
    job: createQueueJob(core, {
      name: 'the live checks',
      lease: 'liveChecks',
      context: whileOn(core, 'liveChecks'),
      dueAt: async () => ((await cursor.hasMore()) ? 0 : nextCheckAt(pool)),
      round,
    }),
    async check(setup, entry) {
      const visit = startVisit(web, shutdown, config.oembedEndpoints);
      const deadline = Date.now() + REQUEST_BUDGET_MS;
      const timeOf = ({ last }: Checkable): number => last?.checkedAt ?? 0;
      for (const video of (await videosOfEntry(setup, entry)).sort((a, b) => timeOf(a) - timeOf(b))) {
        if (Date.now() < deadline) await checkVideo(video, { setup, visit });
      }
      return report(setup, entry);
    },
  };
}
