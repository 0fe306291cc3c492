import { pick, pickBy, uniq, uniqBy } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { addChange, addNote } from '../tasks';
import type { NamedVideo } from '../tasks/contract';
import type { OpenDocument, Plan } from '../writer';
import type { Unavailability } from './contract';
import { digestOf } from './digests';
import { FORGOTTEN, readLinks, saveLink, WITHDRAWN } from './links-table';
import type { Link, LinkSummary } from './links-table';
import type { Missing } from './missing';
import { handOver } from './other-listings';
import { approvalOf } from './plan';
import { isAnothers, namedVideo } from './run';
import type { Run } from './run';
import { DAY_MS } from './schedule';
import { playbackOf, publishedAfter, readSiteVideos } from './site-videos';
import type { Place } from './site-videos';
import { needsConsent, withdraws } from './withdrawal-rules';
import type { ListingState } from './withdrawal-rules';

/** A Video that shows a provider's `item`. */
interface Candidate extends Place {
  uid: string;
  item: string;
  reason: Unavailability;
  /** For a Video that has no link yet: what plays the provider's video. */
  playback?: Link['values'];
}

interface Withdrawal {
  named: NamedVideo;
  isUnpublished: boolean;
  /** Whether the site has the Video, and did not know that it is withdrawn. */
  isNews: boolean;
}

const onePerVideo = (candidates: Candidate[]): Candidate[] =>
  uniqBy(candidates, ({ item, documentId }) => `${item} ${documentId}`);

const candidatesOf = (links: LinkSummary[], reason: Unavailability): Candidate[] =>
  onePerVideo(
    links
      .filter(({ withdrawn, fingerprint }) => withdrawn !== reason || !fingerprint)
      .map(({ documentId, locale, item }) => ({ uid: VIDEO_UID, documentId, locale, item, reason })),
  );

function firstLinkOf({ library }: Run, { item, documentId, locale, playback }: Candidate): Link | undefined {
  const place = {
    library: library.name,
    provider: library.provider,
    item,
    documentId,
    locale,
    translation: 0,
  } as const;
  const state = {
    fingerprint: null,
    withdrawn: null,
    viewCount: null,
    toPublish: null,
    syncedAt: Date.now(),
  };
  return playback ? { ...place, ...state, values: playback } : undefined;
}

/**
 * Unpublishes each locale that plays the provider's video, with the translations that an editor has made.
 * One that an editor has published again since the withdrawal stays.
 */
async function withdraw(run: Run, candidate: Candidate, document: OpenDocument): Promise<Withdrawal> {
  const { documentId, item, reason } = candidate;
  const all = await readLinks(document.sql, [documentId]);
  const links = all.filter((link) => link.item === item).sort((a, b) => a.translation - b.translation);
  const first = all.length === 0 ? firstLinkOf(run, candidate) : undefined;
  const [main = first] = links;
  const playback = (first ? [first] : links).flatMap(({ values }) => playbackOf(values ?? {}));
  let [isUnpublished, title]: [boolean, unknown] = [false, null];
  for (const locale of uniq([...links, ...document.entries].map((one) => String(one.locale)))) {
    const known = all.find((link) => link.locale === locale);
    const { draft, published } = document.entries.find((entry) => entry.locale === locale) ?? {};
    if (!main || (known && known.item !== item)) continue;
    title ||= draft?.title;
    const playsIt = published && playbackOf(published).some((one) => playback.includes(one));
    const live = playsIt && !(known?.withdrawn && known.fingerprint) && published;
    if (!known && !live) continue;
    if (live) await document.save({ locale, then: 'unpublish', undo: { videos: isUnpublished ? 0 : 1 } });
    const translation = {
      ...main,
      locale,
      translation: 1,
      values: {},
      previous: undefined,
      withdrawn: null,
    } as const;
    const base = known ?? (locale === first?.locale ? first : translation);
    const link: Link = {
      ...base,
      library: run.library.name,
      withdrawn: reason,
      syncedAt: base.withdrawn ? base.syncedAt : Date.now(),
      ...(live && { toPublish: 'returning', approved: approvalOf(live) }),
      fingerprint: !live && base.fingerprint === FORGOTTEN ? FORGOTTEN : WITHDRAWN,
    };
    await document.write((sql) => saveLink(sql, link, known));
    isUnpublished ||= Boolean(live);
  }
  const isNews = Boolean(title) && main?.translation === 0 && !main.withdrawn;
  return { named: namedVideo(item, title, main), isUnpublished, isNews };
}

const planOf =
  (run: Run): Plan<Candidate, Withdrawal> =>
  (candidate, document) =>
    withdraw(run, candidate, document);

/** False if some Video could not be unpublished. */
async function withdrawAll(run: Run, candidates: Candidate[]): Promise<boolean> {
  const { task } = run;
  const { report } = task;
  const [unpublished, before] = [new Set<string>(), { ...report.counts }];
  task.advance({ phase: 'withdrawing', done: 0, total: candidates.length });
  for await (const outcomes of task.write(candidates, planOf(run))) {
    const refused = outcomes.flatMap((outcome) => ('refusal' in outcome ? outcome : []));
    const videoAt = await readSiteVideos(
      run.core.database.pool,
      refused.map(({ item }) => item),
    );
    for (const { item: candidate, refusal } of refused)
      addNote(report, 'failed', namedVideo(candidate.item, videoAt(candidate)?.title, candidate), refusal);
    for (const {
      item: { item, reason },
      ...outcome
    } of outcomes) {
      if ('refusal' in outcome) continue;
      const { named, isUnpublished, isNews } = outcome.result;
      if (isUnpublished) addChange(report, { ...named, outcome: 'withdrawn', fields: [] });
      if (isUnpublished) report.counts.withdrawn = before.withdrawn + unpublished.add(item).size;
      if (isNews && reason === 'gone' && !run.withheld.has(item))
        addNote(report, 'warnings', named, { kind: 'unavailable.gone' });
    }
    task.advance({ done: report.done + outcomes.length });
  }
  return report.counts.failed === before.failed;
}

/** Says why each withheld video is not shown, by the site's title where the provider gives none. */
export async function reportWithheld(
  { core, task, withheld }: Run,
  unlinked: Candidate[] = [],
): Promise<void> {
  const found = new Map(unlinked.map((candidate) => [candidate.item, candidate]));
  const placed = [...withheld.values()].map(({ video, links }) => ({
    video,
    place: links.find(({ translation }) => !translation) ?? found.get(video.id),
  }));
  const videoAt = await readSiteVideos(
    core.database.pool,
    placed.flatMap(({ place }) => place ?? []),
  );
  for (const { video, place } of placed) {
    const own = videoAt(place);
    const named = namedVideo(video.id, video.title || own?.title, own && place);
    addNote(task.report, 'warnings', named, { kind: `unavailable.${video.unavailable}` });
  }
}

/**
 * Withdraws what the provider plainly withholds, however many those are. That includes the Videos that the site has
 * without a link. They are looked for among all once a day, or when another video is withheld, and else among the new ones.
 */
export async function withdrawWithheld(run: Run): Promise<void> {
  const { core, library, connection, task } = run;
  const withheld = [...run.withheld.values()].filter(({ video }) => withdraws(video.unavailable));
  const ours = withheld.filter(({ links }) => !links.some((link) => isAnothers(run, link)));
  const linked = ours.flatMap(({ video, links }) => candidatesOf(links, video.unavailable));

  // A feed's draft says nothing of other pages that show the same file.
  const sought = new Map(
    library.provider === 'feed'
      ? []
      : ours.flatMap(({ video }) => playbackOf(video).map((key) => [key, video] as const)),
  );
  const digest = digestOf([Math.floor(Date.now() / DAY_MS), [...sought.keys()].sort()]);
  const { searched } = connection.memory;
  let rowId = searched?.digest === digest ? searched.rowId : 0;
  const unlinked: Candidate[] = [];
  for await (const rows of sought.size > 0 ? publishedAfter(core.database.pool, rowId) : []) {
    task.signal.throwIfAborted();
    for (const { id, documentId, locale, ...urls } of rows) {
      const video = playbackOf(urls)
        .map((key) => sought.get(key))
        .find(Boolean);
      rowId = id;
      if (!video) continue;
      const playback = pickBy(pick(video, ['playerUrl', 'contentUrl']), Boolean);
      unlinked.push({
        uid: VIDEO_UID,
        documentId,
        locale,
        item: video.id,
        reason: video.unavailable,
        playback,
      });
    }
  }

  await reportWithheld(run, unlinked);
  if (await withdrawAll(run, onePerVideo([...linked, ...unlinked])))
    connection.memory.searched = { digest, rowId };
}

/** Withdraws the videos that are no longer there, unless the listing is in doubt, or somebody should look first. */
export async function withdrawMissing(run: Run, missing: Missing, listing: ListingState): Promise<void> {
  const { task } = run;
  const { notices } = task.report;
  const { librarySize, failure } = missing;
  const unasked = candidatesOf(
    missing.unasked.filter(({ withdrawn }) => !withdrawn),
    'gone',
  );
  if (failure && unasked.length > 0)
    notices.push({ kind: 'missing-unasked', values: { count: unasked.length } });
  if (failure) notices.push(failure.remark);
  if (!listing.isWhole) return void notices.push({ kind: 'listing-incomplete' });

  const left = await handOver(
    run,
    missing.elsewhere.filter(({ withdrawn }) => !withdrawn),
  );
  const links = [...missing.denied, ...left, ...missing.elsewhere.filter(({ withdrawn }) => withdrawn)];
  const gone = candidatesOf(links, 'gone');
  // Those that are still to be asked about count too, or a fault would pass the guard a part at a time.
  if (needsConsent(gone.length + unasked.length, librarySize, listing)) {
    const published = new Set<string>();
    for await (const outcomes of task.write([...gone, ...unasked], planOf(run), true))
      for (const one of outcomes)
        if ('result' in one && one.result.isUnpublished) published.add(one.item.item);
    if (needsConsent(published.size, librarySize, listing)) {
      if (!failure)
        notices.push({ kind: 'withdrawals-held', values: { count: published.size, total: librarySize } });
      return;
    }
  }
  if (listing.isEmpty && gone.length === 0) notices.push({ kind: 'listing-empty' });
  await withdrawAll(run, gone);
}
