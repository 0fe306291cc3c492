import type { IndexNowAnswer, IndexNowHost, IndexNowStatus } from './contract';
import type { PluginCore } from '../../sitemap/core';
import { siteUrlOf } from '../../video/sites';
import { countAnnouncedPages, readSubmissions } from './announcements-table';
import { readIndexNowKey } from './key';
import type { Submission } from './protocol';

const toIsoString = (time: number): string => new Date(time).toISOString();

function answerOf({ outcome, status, pages, at, retryAt }: Submission): IndexNowAnswer {
  return {
    outcome,
    status,
    pages,
    at: toIsoString(at),
    retryAt: retryAt === null ? null : toIsoString(retryAt),
  };
}

/** `null` while IndexNow is off. */
export async function readIndexNowStatus(core: PluginCore): Promise<IndexNowStatus | null> {
  const { database, setupReader } = core;
  const setup = await setupReader.read();
  if (!setup?.settings.indexNow) return null;
  const sql = await database.current();
  const key = await readIndexNowKey(core);
  const submissions = await readSubmissions(sql);
  const hosts: IndexNowHost[] = [];
  for (const { name: host } of setup.sites.hosts) {
    const last = submissions.find((submission) => submission.host === host);
    hosts.push({
      host,
      keyUrl: new URL(`/${key}.txt`, siteUrlOf(setup.sites, host)).href,
      waiting: await countAnnouncedPages(sql, host),
      lastAnswer: last ? answerOf(last) : null,
    });
  }
  return { key, hosts };
}
