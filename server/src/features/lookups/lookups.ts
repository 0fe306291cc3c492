import { isDeepStrictEqual } from 'node:util';

import type { LookupRequest, LookupResult } from './contract';
import type { Lease } from '../../platform/database/leases';
import { retryDelay } from '../../platform/jobs/back-off';
import type { Job } from '../../platform/jobs/job';
import type { PluginCore } from '../../sitemap/core';
import type { StoredEntry } from '../../sitemap/entries/entry';
import { createCursor } from '../../sitemap/queues/cursor';
import { createQueueJob, earliestDue, whileOn } from '../../sitemap/queues/queue-job';
import { videosOfRows } from '../../sitemap/read/make-entries';
import type { RowRef } from '../../sitemap/read/source';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import { siteOf } from '../../video/sites';
import { rowKeyOf } from '../../video/source-video';
import type { VideoIdentity } from '../../video/source-video';
import { createAskProvider } from './ask-provider';
import { detailsAfter, openQuestionOf } from './completion';
import { dueLookups, forgetLookups, lookupsNamed, nameOf, saveLookup } from './lookups-table';
import type { Lookup } from './lookups-table';
import { questionAbout } from './oembed';
import type { Question } from './oembed';

const DAY_MS = 86_400_000;
const FRESH_MS = 14 * DAY_MS;
const UNUSED_MS = 90 * DAY_MS;
const ROUND = 20;

export interface Lookups {
  /** Asks the provider now, for an editor's form. Nothing is stored. */
  ask(request: LookupRequest): Promise<LookupResult>;
  /** Asks about the published videos that lack something, and renews the answers. */
  job: Job;
}

interface Asking {
  video: VideoIdentity;
  name: string;
  question: Question;
}

/** The questions that these rows raise, answered or not. */
async function questionsOf(rows: RowRef[], setup: Setup): Promise<Asking[]> {
  const asking: Asking[] = [];
  const unanswered = { ...setup, settings: { ...setup.settings, providerLookups: false } };
  for await (const videos of videosOfRows(rows, unanswered)) {
    for (const source of videos) {
      const { uid, rowId, documentId, locale, item } = source;
      const question = openQuestionOf(source, setup.sites);
      if (question)
        asking.push({ video: { uid, rowId, documentId, locale, item }, question, name: nameOf(question) });
    }
  }
  return asking;
}

export function createLookups(core: PluginCore): Lookups {
  const { database, setupReader, staleness, shutdown } = core;
  const askProvider = createAskProvider(core.politeWeb, core.config.oembedEndpoints ?? {});
  const { pool } = database;
  const cursor = createCursor(pool, 'providerLookups');

  async function rowsOf(
    { uid, documentId }: Pick<Lookup, 'uid' | 'documentId'>,
    setup: Setup,
  ): Promise<RowRef[]> {
    return (await sourceOf(setup, uid).rowIdsOf([documentId])).map((rowId) => ({ uid, rowId }));
  }

  async function answer({ name, question, video }: Asking, setup: Setup, lease: Lease): Promise<void> {
    const { uid, documentId } = video;
    const last = (await lookupsNamed(pool, [name])).get(name) ?? { details: {}, failures: 0, dueAt: null };
    // Another video of the round has asked the same.
    if ((last.dueAt ?? 0) > Date.now()) return staleness.mark(await rowsOf(video, setup));
    const reply = await askProvider(question, lease.signal);
    const details = reply.state === 'busy' ? last.details : detailsAfter(reply, last.details);
    const failures = reply.state === 'found' ? 0 : last.failures + Number(reply.state !== 'busy');
    const pauseUntil = reply.state === 'busy' ? reply.until : undefined;
    const dueAt = pauseUntil ?? Date.now() + (reply.state === 'found' ? FRESH_MS : retryDelay(failures || 1));
    await lease.write((sql) => saveLookup(sql, { name, uid, documentId, details, dueAt, failures }));
    // The comparison finds any other document that shows the same video.
    if (!isDeepStrictEqual(details, last.details)) await staleness.mark(await rowsOf(video, setup));
  }

  async function unanswered(
    entries: StoredEntry[],
    setup: Setup,
  ): Promise<(Asking & { entry: StoredEntry })[]> {
    const atProviders = entries.filter(({ provider, placement }) => provider !== null || !placement);
    const byKey = new Map(atProviders.map((entry) => [rowKeyOf(entry), entry]));
    const asking = await questionsOf(atProviders, setup);
    const known = await lookupsNamed(
      pool,
      asking.map(({ name }) => name),
    );
    return asking.flatMap((one) => {
      const entry = byKey.get(rowKeyOf(one.video));
      return entry && !known.get(one.name)?.dueAt ? { ...one, entry } : [];
    });
  }

  /** First answers come before renewals. */
  async function round(setup: Setup, lease: Lease): Promise<undefined> {
    const first = await cursor.next(lease, (entries) => unanswered(entries, setup));
    first.sort((a, b) => b.entry.id - a.entry.id);
    for (const asking of first.slice(0, ROUND)) await answer(asking, setup, lease);
    if (first.length > 0) return;
    for (const lookup of await dueLookups(pool, ROUND)) {
      const asking = (await questionsOf(await rowsOf(lookup, setup), setup)).find(
        ({ name }) => name === lookup.name,
      );
      if (asking) await answer(asking, setup, lease);
      else await lease.write((sql) => saveLookup(sql, { ...lookup, dueAt: null }));
    }
    await lease.write((sql) => forgetLookups(sql, Date.now() - UNUSED_MS));
  }

  return {
    job: createQueueJob(core, {
      name: 'the provider look-ups',
      lease: 'providerLookups',
      context: whileOn(core, 'providerLookups'),
      dueAt: async () => ((await cursor.hasMore()) ? 0 : earliestDue(pool.table('lookups'))),
      round,
    }),
    async ask({ locale, ...addresses }) {
      const sites = (await setupReader.read())?.sites;
      const question = questionAbout(
        addresses,
        sites && (siteOf(sites, locale ?? null) ?? sites.main).siteUrl,
      );
      if (!question) return { state: 'unsupported' };
      const { provider } = question;
      const reply = await askProvider(question, shutdown);
      return reply.state === 'found' ? { ...reply, provider } : { state: reply.state, provider };
    },
  };
}
