import { hash } from 'node:crypto';
import { chunk } from 'es-toolkit';

import { LIVE_FINDINGS } from './contract';
import type { Database, Sql } from '../../platform/database/database';
import { hasPage, isCandidate } from '../../sitemap/entries/entry';
import type { Entry, PageEntry } from '../../sitemap/entries/entry';
import { keyOf } from '../../sitemap/entries/entry-rows';
import type { StoredFindings } from '../../sitemap/hooks';
import { BATCH } from '../../sitemap/read/scan';
import type { Setup } from '../../sitemap/setup';
import { stableKeyOf } from '../../video/source-video';
import { checksNamed, failedChecks } from './checks-table';
import type { CheckOwner, StoredCheck } from './checks-table';
import { standingFindings, targetsOf } from './rules/targets';

/** A published video that the rules let through, and its last check. */
export interface Checkable<Given extends Entry = Entry> {
  entry: Given & PageEntry;
  owner: CheckOwner;
  last: StoredCheck | undefined;
}

/** Turning `liveChecks` off takes away what the schedule found, since nothing would ever clear it. */
export function counts(check: StoredCheck<unknown>, { settings }: Setup): boolean {
  return settings.liveChecks || check.isRequested;
}

function ownerOf(entry: PageEntry): CheckOwner {
  const { uid, documentId, page, urlsKey } = entry;
  return { name: hash('sha1', stableKeyOf(entry)), uid, documentId, pageKey: keyOf(page), checksum: urlsKey };
}

/** A video that the rules keep out is not checked: its editor has other things to fix first. */
export async function withChecks<Given extends Entry>(
  sql: Sql,
  entries: Given[],
): Promise<Checkable<Given>[]> {
  const videos = entries
    .filter(isCandidate)
    .filter(hasPage)
    .map((entry) => ({ entry, owner: ownerOf(entry) }));
  const stored = new Map<string, StoredCheck>();
  for (const batch of chunk(videos, BATCH)) {
    const names = batch.map(({ owner }) => owner.name);
    for (const check of await checksNamed(sql, names)) stored.set(check.name, check);
  }
  return videos.map((video) => ({ ...video, last: stored.get(video.owner.name) }));
}

export function liveFindings({ pool }: Database): StoredFindings {
  return {
    setting: 'liveChecks',
    codes: Object.keys(LIVE_FINDINGS),
    pageKeys: (sql) => failedChecks(sql).select('page_key'),
    async addTo(entries, setup) {
      if (!(await failedChecks(pool).first('id'))) return;
      for (const { entry, last } of await withChecks(pool, entries)) {
        if (!last?.failures || !counts(last, setup)) continue;
        // A look-up may have found the same.
        const told = new Set(entry.findings.map(({ kind }) => kind));
        entry.findings.push(
          ...standingFindings(last, targetsOf(entry)).filter(({ kind }) => !told.has(kind)),
        );
      }
    },
  };
}
