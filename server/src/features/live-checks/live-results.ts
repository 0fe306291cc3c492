import { hash } from 'node:crypto';
import { chunk } from 'es-toolkit';

import type { Database, Sql } from '../../platform/database/database';
import type { Entry } from '../../sitemap/entries/entry';
import type { Hooks } from '../../sitemap/hooks';
import { BATCH } from '../../sitemap/read/scan';
import type { Setup } from '../../sitemap/setup';
import { stableKeyOf } from '../../video/source-video';
import type { VideoIdentity } from '../../video/source-video';
import { checksNamed, queueChecks, requestedDocuments } from './checks-table';
import type { CheckOwner, StoredCheck } from './checks-table';
import { hashOfTargets } from './rules/check';
import { standingFindings, targetsOf } from './rules/targets';
import type { Targets } from './rules/targets';

/** A published video that the rules let through, and its last check. */
export interface Checkable {
  entry: Entry;
  owner: CheckOwner;
  targets: Targets;
  last: StoredCheck | undefined;
}

/** Turning `liveChecks` off takes away what the schedule found, since nothing would ever clear it. */
export function counts(check: StoredCheck<unknown>, { settings }: Setup): boolean {
  return settings.liveChecks || check.isRequested;
}

function ownerOf(entry: VideoIdentity, targets: Targets): CheckOwner {
  const { uid, documentId } = entry;
  return { name: hash('sha1', stableKeyOf(entry)), uid, documentId, checksum: hashOfTargets(targets) };
}

export async function withChecks(sql: Sql, entries: Entry[]): Promise<Checkable[]> {
  const videos = entries.flatMap((entry) => {
    const targets = targetsOf(entry);
    return targets ? { entry, targets, owner: ownerOf(entry, targets) } : [];
  });
  const stored = new Map<string, StoredCheck>();
  for (const batch of chunk(videos, BATCH)) {
    const names = batch.map(({ owner }) => owner.name);
    for (const check of await checksNamed(sql, names)) stored.set(check.name, check);
  }
  return videos.map((video) => ({ ...video, last: stored.get(video.owner.name) }));
}

/** Adds the warnings of live checks to the findings of videos, and marks as not checked those whose URLs are new. */
export function createLiveResults({ pool }: Database): Hooks['moreFindings'] {
  return async (entries, setup) => {
    const requested = setup.settings.liveChecks ? null : await requestedDocuments(pool);
    const followed = requested ? entries.filter(({ documentId }) => requested.has(documentId)) : entries;
    const videos = await withChecks(pool, followed);
    for (const { entry, targets, last } of videos) {
      if (!last || !counts(last, setup)) continue;
      // A look-up may have found the same.
      const told = new Set(entry.findings.map(({ kind }) => kind));
      entry.findings.push(...standingFindings(last, targets).filter(({ kind }) => !told.has(kind)));
    }
    const changed = videos.filter(({ owner, last }) => owner.checksum !== last?.checksum);
    // A republish between two reads can put a video into one batch twice, which PostgreSQL's upsert refuses.
    const queued = new Map(
      changed.map(({ owner, entry }) => [owner.name, { ...owner, updatedAt: entry.updatedAt }]),
    );
    await queueChecks(pool, [...queued.values()]);
  };
}
