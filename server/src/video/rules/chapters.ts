import type { FindingKind } from '../../contracts/findings';
import { LIMITS } from '../../contracts/limits';
import type { Chapter } from '../../contracts/video';
import { cleanText, excerpt, isBlank } from '../../platform/text';
import { readChapterStart } from '../durations';
import { obstacleTo } from '../key-moments';
import { membersOf } from './lists';
import type { Subject } from './subject';
import { readFlag } from './values';

type TypedChapter = Partial<Record<keyof Chapter, unknown>>;

const isFilledIn = ({ name, start }: TypedChapter): boolean => !isBlank(name) && !isBlank(start);

/** One chapter's fault costs only its own key moment. Each cause is reported once, with the chapters that it concerns. */
export function chaptersRule({ video, report }: Subject, duration: number | null): Chapter[] {
  const members = membersOf(video.chapters) as TypedChapter[] | null;
  if (members?.length === 0) return [];
  if (!members?.some(isFilledIn) || members.length > LIMITS.chapters) {
    report('value-dropped.chapters', 'chapters');
    return [];
  }

  const dropped = new Map<FindingKind, string[]>();
  const drop = (kind: FindingKind, name: string): void => {
    dropped.set(kind, [...(dropped.get(kind) ?? []), name]);
  };
  const distinct = new Map<string, Chapter>();
  members.forEach((typed, position) => {
    const name = cleanText(typed.name);
    const seconds = readChapterStart(typed.start);
    if (name === '') drop('chapters-dropped.name', String(position + 1));
    else if (seconds === undefined || seconds < 0) drop('chapters-dropped', name);
    else distinct.set(`${Math.round(seconds)} ${name}`, { name, start: Math.round(seconds) });
  });
  const chapters = [...distinct.values()].sort((a, b) => a.start - b.start);
  chapters.forEach((chapter, rank) => {
    const obstacle = obstacleTo(chapter, chapters[rank - 1], duration);
    if (obstacle) drop(`chapters-dropped.${obstacle}`, chapter.name);
  });

  for (const [kind, names] of dropped) report(kind, 'chapters', { value: excerpt(names.join(', ')) });
  const last = chapters.at(-1);
  // A duration that cannot be used has its own finding, and a live stream has none yet.
  if (last && isBlank(video.duration) && !readFlag(video.live))
    report('duration-missing', 'duration', { value: excerpt(last.name) });
  return chapters;
}
