import type { Lease } from '../../platform/database/leases';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import { createQueueJob, whileOn } from '../../sitemap/queues/queue-job';
import {
  dueAnnouncements,
  firstAnnouncements,
  keepAnnouncementsOf,
  postponeAnnouncements,
  readSubmissions,
  rememberSent,
  removeAnnouncements,
  saveSubmission,
} from './announcements-table';
import type { Announcement } from './announcements-table';
import { readIndexNowKey } from './key';
import { INDEX_NOW, heldUntil, judgeAnswer } from './protocol';

const TIMEOUT_MS = 30_000;

/** Sends the queue to IndexNow: one request a host in each round. Switched off or paused, it keeps its queue. */
export function createIndexNowSender(core: PluginCore): Job {
  const { pool } = core.database;
  const url = core.config.indexNowEndpoint ?? INDEX_NOW.endpoint;

  /** A page that was sent a moment ago waits until it may be sent again. */
  async function takeDue(lease: Lease, host: string): Promise<Announcement[]> {
    const now = Date.now();
    const due = await dueAnnouncements(pool, host, INDEX_NOW.pagesPerRequest);
    const mayGoAt = ({ sentAt }: Announcement): number => (sentAt ?? 0) + INDEX_NOW.repeatMs;
    const early = due.filter((announcement) => mayGoAt(announcement) > now);
    for (const time of new Set(early.map(mayGoAt))) {
      const together = early.filter((announcement) => mayGoAt(announcement) === time);
      await lease.write((sql) => postponeAnnouncements(sql, together, time));
    }
    return due.filter((announcement) => mayGoAt(announcement) <= now);
  }

  /** The pages leave the queue only with the answer, so a crash repeats a request and loses none. */
  async function submit(lease: Lease, host: string): Promise<void> {
    const submissions = await readSubmissions(pool);
    if (heldUntil(host, submissions) > Date.now()) return;
    const due = await takeDue(lease, host);
    if (due.length === 0) return;

    const urlList = [...new Set(due.map(({ page }) => page))];
    const json = { host, key: await readIndexNowKey(core), urlList };
    const answer = await core.web.request({
      url,
      json,
      maxBytes: INDEX_NOW.answerBytes,
      timeout: TIMEOUT_MS,
      signal: lease.signal,
    });
    const now = Date.now();
    const previous = submissions.find((last) => last.host === host);
    const submission = judgeAnswer({ host, pages: urlList.length }, answer, previous, now);
    await lease.write(async (sql) => {
      await saveSubmission(sql, submission);
      if (submission.retryAt !== null) return;
      await removeAnnouncements(sql, due);
      await rememberSent(sql, urlList, now, now - INDEX_NOW.repeatMs);
    });
  }

  return createQueueJob(core, {
    name: 'the submission to IndexNow',
    lease: 'indexNow',
    context: whileOn(core, 'indexNow'),
    async dueAt() {
      const first = await firstAnnouncements(pool);
      if (first.length === 0) return null;
      const submissions = await readSubmissions(pool);
      return Math.min(...first.map(({ host, dueAt }) => Math.max(dueAt, heldUntil(host, submissions))));
    },
    async round({ sites }, lease) {
      const hosts = sites.hosts.map(({ name }) => name);
      await lease.write((sql) => keepAnnouncementsOf(sql, hosts, Date.now()));
      for (const host of hosts) await submit(lease, host);
      return undefined;
    },
  });
}
