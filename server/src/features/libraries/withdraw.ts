import { mapValues, uniq } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { UncheckedVideo } from '../../contracts/video';
import { cleanText } from '../../platform/text';
import { videoKeyOf } from '../../video/providers/recognize';
import { addChange, addNote } from '../tasks';
import type { NamedVideo } from '../tasks/contract';
import type { OpenDocument } from '../writer';
import type { Unavailability } from './contract';
import { linksOf, readLinks, saveLink } from './links-table';
import type { Link } from './links-table';
import { approvalOf, planVideo } from './plan';
import { namedVideo } from './run';
import type { Run } from './run';
import { DAY_MS } from './schedule';
import { needsConsent, reasonToWithdraw } from './withdrawal-rules';
import type { Listed } from './withdrawal-rules';

/** The fingerprints of links whose withdrawal is complete, and of those that no longer hold YouTube's data. */
const [WITHDRAWN, FORGOTTEN] = ['withdrawn', 'forgotten'];
/** YouTube's data must be refreshed or deleted within 30 days. */
const YOUTUBE_KEEPS_MS = 29 * DAY_MS;

/** A Video that is linked to a provider's `item`. */
interface Candidate {
  uid: string;
  documentId: string;
  item: string;
  reason: Unavailability | null;
}

const playbackOf = ({ playerUrl, contentUrl }: UncheckedVideo): string[] =>
  [playerUrl, contentUrl].map(cleanText).flatMap((url) => (url ? (videoKeyOf(url) ?? url) : []));

/**
 * Unpublishes each locale that plays the provider's video, with the translations that an editor has made.
 * One that an editor has published again since the withdrawal stays.
 */
async function withdraw(
  { documentId, item, reason }: Candidate,
  document: OpenDocument,
): Promise<{ named: NamedVideo; isUnpublished: boolean; isNews: boolean }> {
  const all = await readLinks(document.sql, [documentId]);
  const links = all.filter((link) => link.item === item).sort((a, b) => a.translation - b.translation);
  const [main] = links;
  const playback = links.flatMap(({ values }) => playbackOf(values ?? {}));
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
    const base = known ?? {
      ...main,
      locale,
      translation: 1,
      values: {},
      previous: undefined,
      withdrawn: null,
    };
    const link: Link = {
      ...base,
      withdrawn: reason,
      syncedAt: base.withdrawn ? base.syncedAt : Date.now(),
      ...(live && { toPublish: 'returning', approved: approvalOf(live) }),
      fingerprint: !live && base.fingerprint === FORGOTTEN ? FORGOTTEN : WITHDRAWN,
    };
    await document.write((sql) => saveLink(sql, link, known));
    isUnpublished ||= Boolean(live);
  }
  return {
    named: namedVideo(item, title, main),
    isUnpublished,
    isNews: Boolean(title) && main?.translation === 0 && !main.withdrawn,
  };
}

/** Empties the fields that still follow YouTube. The editor's own stay, and the others return with the video. */
async function forget({ documentId, item }: Candidate, document: OpenDocument): Promise<void> {
  for (const link of await readLinks(document.sql, [documentId])) {
    const stored = document.entries.find(({ locale }) => locale === link.locale);
    if (link.item !== item) continue;
    const { playerUrl, ...said } = link.values ?? {};
    const values = playerUrl ? { ...mapValues(said, () => null), playerUrl, title: item } : {};
    if (stored && !stored.published) {
      const situation = { stored, followed: link, given: values, isTranslation: Boolean(link.translation) };
      const { changes } = planVideo({ ...situation, publish: false, now: Date.now() });
      await document.save({ locale: link.locale, values: changes, undo: false });
    }
    const kept = stored?.published ? link : { ...link, values, previous: undefined };
    await document.write((sql) => saveLink(sql, { ...kept, fingerprint: FORGOTTEN }, link));
  }
}

/** Call it only after a listing that is whole, and not empty. */
export async function withdrawVideos(
  { core, task, library }: Run,
  listed: Listed,
  allowed?: number,
): Promise<void> {
  const { report } = task;
  const [unavailable, outdated] = [new Map<string, Candidate>(), new Map<string, Candidate>()];
  // As it was before this run.
  let size = task.step === 'run' ? -report.counts.created : 0;
  for await (const link of linksOf(core.database.pool, library.name)) {
    const { provider, item, documentId, withdrawn, fingerprint, syncedAt } = link;
    const candidate = { uid: VIDEO_UID, documentId, item, reason: reasonToWithdraw(item, listed) };
    if (!withdrawn && !link.translation) size += 1;
    if (candidate.reason && (withdrawn !== candidate.reason || !fingerprint))
      unavailable.set(`${item} ${documentId}`, candidate);
    else if (provider === 'youtube' && fingerprint === WITHDRAWN && Date.now() - syncedAt > YOUTUBE_KEEPS_MS)
      outdated.set(`${item} ${documentId}`, candidate);
  }

  const candidates = [...unavailable.values()];
  const unpublished = new Set<string>();
  task.advance({ phase: 'withdrawing', done: 0, total: candidates.length });
  if (needsConsent(candidates.length, size, allowed)) {
    for await (const outcomes of task.write(candidates, withdraw, true))
      for (const one of outcomes)
        if ('result' in one && one.result.isUnpublished) unpublished.add(one.item.item);
    if (needsConsent(unpublished.size, size, allowed))
      return void report.notices.push({
        kind: 'withdrawals-held',
        values: { count: unpublished.size, total: size },
      });
    unpublished.clear();
  }
  for await (const outcomes of task.write(candidates, withdraw)) {
    for (const {
      item: { item },
      ...outcome
    } of outcomes) {
      if ('refusal' in outcome) {
        addNote(report, 'failed', namedVideo(item, null), outcome.refusal);
        continue;
      }
      const { named, isUnpublished, isNews } = outcome.result;
      if (isUnpublished) addChange(report, { ...named, outcome: 'withdrawn', fields: [] });
      if (isUnpublished) report.counts.withdrawn = unpublished.add(item).size;
      if (isNews && !listed.ids.has(item)) addNote(report, 'warnings', named, { kind: 'unavailable.gone' });
    }
    task.advance({ done: report.done + outcomes.length });
  }
  for await (const outcomes of task.write([...outdated.values()], forget))
    for (const one of outcomes)
      if ('refusal' in one) addNote(report, 'failed', namedVideo(one.item.item, null), one.refusal);
}
