import type { LostVideo } from './contract';
import { codeOf, severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import { messageOf } from '../../contracts/findings/describe';
import type { Language } from '../../contracts/messages';
import type { Ability } from '../../platform/admin/ability';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import type { PluginCore } from '../../sitemap/core';
import { readScope, videoSearchOf } from '../all-videos';
import { currentOf, pageKeyOf, successorOf, titleKeyOf } from './matching';
import type { CurrentVideo, EarlierVideo, Traits } from './matching';
import { textOf } from './texts';

export interface Caller {
  signal: AbortSignal;
  language: Language;
  /** Reasons and new pages come only from the videos and fields that this user may read. */
  ability?: Ability;
}

/** With the findings that leave it out. */
type Suspect = CurrentVideo & { findings: Finding[] };

/** Thousands of videos may share a title or a player. */
const SUSPECTS_PER_KEY = 20;
const VIDEOS_PER_YIELD = 2_000;

const keysOf = (video: Traits): string[] =>
  [pageKeyOf(video), titleKeyOf(video), ...video.media].filter(Boolean);

/** `null` where nothing is known. */
function fateOf(
  video: EarlierVideo,
  suspects: Suspect[],
  language: Language,
): Omit<LostVideo, 'page' | 'title'> | null {
  const successor = successorOf(video, suspects);
  if (successor?.isListed && successor.page)
    return { reason: textOf('moved', language, { page: successor.page }), movedTo: successor.page };
  const heir = successor ?? suspects.find((one) => pageKeyOf(one) === pageKeyOf(video));
  if (!heir) return null;
  const sentences = [
    ...(successor ? [] : [textOf('replaced', language, { title: heir.title })]),
    ...heir.findings.map((finding) => messageOf(finding, language)),
  ];
  const codes = [...new Set(heir.findings.map(({ kind }) => codeOf(kind)))];
  return sentences.length > 0 ? { reason: sentences.join(' '), ...(codes.length > 0 && { codes }) } : null;
}

/** Finds out what became of each lost video, in one pass over the videos that the caller may read. */
export async function explain(
  core: PluginCore,
  lost: EarlierVideo[],
  kept: Set<number>,
  { signal, language, ability }: Caller,
): Promise<LostVideo[]> {
  if (lost.length === 0) return [];
  const suspects = new Map<string, Suspect[]>();
  for (const [position, video] of lost.entries()) {
    for (const key of keysOf(video)) suspects.set(key, []);
    if (position % VIDEOS_PER_YIELD === 0) await yieldToEventLoop(signal);
  }

  const { mayRead, counters, hasOwnership } = await readScope(core, ability);
  for await (const batch of videoSearchOf(core).stream({}, ability)) {
    signal.throwIfAborted();
    for (const { entry, result, findings } of batch.filter((found) => !kept.has(found.entry.id))) {
      const suspect = {
        ...currentOf(entry),
        page: result.page,
        ...(!mayRead(entry, 'video') && { media: [] }),
        findings: entry.placement ? [] : findings.filter((finding) => severityOf(finding) !== 'warning'),
      };
      for (const key of keysOf(suspect)) {
        const known = suspects.get(key);
        if (known && known.length < SUSPECTS_PER_KEY) known.push(suspect);
      }
    }
  }

  const readsAll = !hasOwnership && counters.every((one) => mayRead(one, 'page') && mayRead(one, 'video'));
  const unknown = { reason: textOf(readsAll ? 'unknown' : 'unseen', language) };
  const explained: LostVideo[] = [];
  for (const video of lost) {
    const alike = keysOf(video).flatMap((key) => suspects.get(key) ?? []);
    explained.push({ page: video.page, title: video.title, ...(fateOf(video, alike, language) ?? unknown) });
    if (explained.length % VIDEOS_PER_YIELD === 0) await yieldToEventLoop(signal);
  }
  return explained;
}
