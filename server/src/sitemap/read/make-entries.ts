import { setImmediate } from 'node:timers/promises';
import { chunk } from 'es-toolkit';

import { VIDEO_FIELDS } from '../../contracts/video';
import { readInParts } from '../../platform/content/text-budget';
import { yieldToEventLoop } from '../../platform/jobs/event-loop';
import { cleanText, cutText } from '../../platform/text';
import { judgeVideo } from '../../video/judge-video';
import type { Judgement } from '../../video/judge-video';
import type { RepairedVideo } from '../../video/repaired-video';
import type { RuleContext } from '../../video/rules/subject';
import { pathStartOf, siteOf } from '../../video/sites';
import { applyTransform, canPlay } from '../../video/source-video';
import type { SourceVideo } from '../../video/source-video';
import type { Entry } from '../entries/entry';
import { keyOf } from '../entries/entry-rows';
import { searchKeysOf } from '../entries/search-keys';
import { sourceOf } from '../setup';
import type { Setup } from '../setup';
import { writeVideos } from '../write/video-xml';
import { BATCH } from './scan';
import type { RowRef } from './source';

/** As long as any of Strapi's `string` fields. */
const TITLE_LENGTH = 255;

/** Also keeps what the rules allocate short-lived, which the garbage collector rewards. */
const VIDEOS_PER_YIELD = 125;

/**
 * What the rules are given: the videos of enabled locales, after the site's `transform` and the features' facts.
 * An entry of another content type is a video only if it has something to play.
 */
export async function prepareVideos(videos: SourceVideo[], setup: Setup): Promise<SourceVideo[]> {
  const { sites, transform, hooks } = setup;
  let prepared = videos
    .filter(({ locale }) => siteOf(sites, locale))
    .map((video) => applyTransform(video, transform))
    .filter(({ mapped, video }) => !mapped || canPlay(video));
  for (const { completeVideos } of hooks) prepared = (await completeVideos?.(prepared, setup)) ?? prepared;
  return prepared;
}

/** What the rules are given of these rows as they are now, a part at a time. It stores nothing. */
export async function* videosOfRows(rows: RowRef[], setup: Setup): AsyncGenerator<SourceVideo[]> {
  for (const uid of new Set(rows.map((row) => row.uid))) {
    const rowIds = [...new Set(rows.filter((row) => row.uid === uid).map(({ rowId }) => rowId))];
    for (const batch of chunk(rowIds, BATCH)) {
      for await (const { lastRowId, result } of readInParts(batch, sourceOf(setup, uid).read)) {
        yield prepareVideos(result, setup);
        if (lastRowId !== rowIds.at(-1)) await setImmediate();
      }
    }
  }
}

const CONTENT_FIELDS = VIDEO_FIELDS.filter((field) => field !== 'viewCount' && field !== 'rating');

/** Value by value, because JSON takes long over long texts. */
function checksumOfValues(values: unknown[]): number {
  let text = '';
  for (const value of values)
    text +=
      value === null || value === undefined
        ? '\0'
        : `\0${typeof value === 'object' ? JSON.stringify(value) : value}`;
  return keyOf(text);
}

export function checksumsOf(source: SourceVideo): Pick<Entry, 'checksum' | 'countsChecksum'> {
  const { documentId, locale, createdAt, video, refusal, warning, mapped } = source;
  const fields = CONTENT_FIELDS.map((field) => video[field]);
  return {
    checksum: checksumOfValues([
      documentId,
      locale,
      createdAt,
      refusal ?? warning,
      mapped?.placeholders ?? source.placeholders,
      ...fields,
    ]),
    countsChecksum: checksumOfValues([video.viewCount, video.rating]),
  };
}

function entryOf(source: SourceVideo, judgement: Judgement, xml: string, { sites }: RuleContext): Entry {
  const { page, video, findings, dueAt, hosting } = judgement;
  const { checksum, countsChecksum } = checksumsOf(source);
  const keys = searchKeysOf(video, hosting);
  return {
    uid: source.uid,
    rowId: source.rowId,
    documentId: source.documentId,
    locale: source.locale,
    item: source.item,
    title: cutText(cleanText(source.video.title), TITLE_LENGTH),
    page,
    pathStart: page === null ? 0 : pathStartOf(sites, page),
    xml,
    checksum,
    countsChecksum,
    urlsKey: keyOf(`${page} ${video.thumbnailUrl} ${video.contentUrl} ${video.playerUrl}`),
    createdAt: source.createdAt,
    updatedAt: source.updatedAt,
    publicationDate: video.publicationDate,
    expirationDate: video.expirationDate,
    dueAt,
    provider: keys.provider,
    titleKey: keys.titleKey,
    descriptionKey: keys.descriptionKey,
    titleHash: keys.titleHash,
    descriptionHash: keys.descriptionHash,
    thumbnailHash: keys.thumbnailHash,
    videoHash: keys.videoHash,
    findings,
    rejection: null,
    position: null,
    placement: null,
  };
}

/** An entry with what it was made of, which is too much to store. */
export type WholeEntry = Entry & { source: SourceVideo; video: RepairedVideo };

function judgeEach<Result>(
  prepared: SourceVideo[],
  context: RuleContext,
  now: number,
  keep: (entry: Entry, source: SourceVideo, video: RepairedVideo) => Result,
): Result[] {
  const judged = prepared.map((source) => ({ source, judgement: judgeVideo(source, context, now) }));
  const xml = writeVideos(judged.map(({ judgement }) => judgement.video));
  return judged.map(({ source, judgement }, position) =>
    keep(entryOf(source, judgement, xml[position] ?? '', context), source, judgement.video),
  );
}

/** The entries of these videos, not yet judged with their pages. */
export const judgeAll = (prepared: SourceVideo[], context: RuleContext, now: number): Entry[] =>
  judgeEach(prepared, context, now, (entry) => entry);

export const judgeWhole = (prepared: SourceVideo[], context: RuleContext, now: number): WholeEntry[] =>
  judgeEach(prepared, context, now, (entry, source, video) => ({ ...entry, source, video }));

/** As `judgeAll`, but requests are answered meanwhile. */
export async function judgeInSteps(
  prepared: SourceVideo[],
  context: RuleContext,
  signal: AbortSignal,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const batch of chunk(prepared, VIDEOS_PER_YIELD)) {
    entries.push(...judgeAll(batch, context, Date.now()));
    await yieldToEventLoop(signal);
  }
  return entries;
}
