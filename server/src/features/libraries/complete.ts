import { ADAPTERS } from './adapters';
import { LibraryFailure } from './failure';
import type { ChangedVideo } from './find-changes';
import type { Run } from './run';

/** `fingerprint` is `null` if something is still to be asked for, so that the next run takes the video up again. */
export type CompletedVideo = Omit<ChangedVideo, 'fingerprint'> & { fingerprint: string | null };

/** In one run. The videos past these get their chapters in the next runs. */
const MOST_CHAPTER_REQUESTS = 500;

/** Failures that concern one video alone. */
const OF_ONE_VIDEO = ['not-found', 'reply-unreadable'];

async function orFailure<Result>(request: Promise<Result>): Promise<Result | LibraryFailure> {
  return request.catch((error: unknown) => (error instanceof LibraryFailure ? error : Promise.reject(error)));
}

/** Chapters are worth no failed run, so a video whose chapters cannot be asked for now is saved without them. */
async function* withChapters(
  { library, connection, task }: Run,
  changed: AsyncIterable<ChangedVideo>,
): AsyncGenerator<CompletedVideo> {
  const { complete } = ADAPTERS[library.provider];
  let requestsLeft = task.step === 'preview' ? 0 : MOST_CHAPTER_REQUESTS;
  for await (const change of changed) {
    if (!complete || change.video.values.chapters !== undefined) yield change;
    else if (requestsLeft-- <= 0) yield { ...change, fingerprint: null };
    else {
      const video = await orFailure(complete(change.video, connection));
      if (!(video instanceof LibraryFailure)) yield 'values' in video ? { ...change, video } : change;
      // Not every plan has chapters.
      else if ([...OF_ONE_VIDEO, 'secret-refused'].includes(video.remark.kind)) yield change;
      else {
        requestsLeft = 0;
        yield { ...change, fingerprint: null };
      }
    }
  }
}

/** Gives only the videos that are known to have no password. */
async function* withoutPasswords(
  run: Run,
  changed: AsyncIterable<ChangedVideo>,
  nextReread: number,
): AsyncGenerator<CompletedVideo> {
  const { library, connection, task } = run;
  const { counts, notices } = task.report;
  const { complete } = ADAPTERS[library.provider];
  let failure: LibraryFailure | undefined;
  let unread = 0;
  for await (const change of changed) {
    const video = failure ?? (complete ? await orFailure(complete(change.video, connection)) : change.video);
    if (video instanceof LibraryFailure && !OF_ONE_VIDEO.includes(video.remark.kind)) failure = video;
    if ('unavailable' in video) run.withheld.set(video.id, { video, links: change.links });
    else if (change.isReread) counts.unchanged += 1;
    else if (video instanceof LibraryFailure) unread += 1;
    else yield { ...change, video };
  }
  if (unread > 0) notices.push({ kind: 'passwords-unread', values: { count: unread } });
  if (failure) notices.push(failure.remark);
  else connection.memory.rereadFrom = nextReread;
}

/** Asks for what takes a request for each video. It comes after the listing, which would otherwise run into the rate limit. */
export const completeVideos = (
  run: Run,
  changed: AsyncIterable<ChangedVideo>,
  nextReread: number,
): AsyncGenerator<CompletedVideo> =>
  ADAPTERS[run.library.provider].hidesPasswords
    ? withoutPasswords(run, changed, nextReread)
    : withChapters(run, changed);
