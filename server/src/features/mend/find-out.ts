import type { MediaFile, UncheckedVideo } from '../../contracts/video';
import { cleanText, cutText } from '../../platform/text';
import type { SourceVideo } from '../../video/source-video';
import { STRING_LENGTH } from '../import';
import { lookupsOf } from '../lookups';
import type { Context } from './context';
import type { Subject } from './plan';
import { Skipped } from './skipped';
import { saveFound } from './targets-table';
import type { Found, Target } from './targets-table';
import { FRAME_TO_COME } from './videos';

/** A preview counts on the browser getting both. Any duration in range would do. */
export const TO_BE_CAPTURED: UncheckedVideo = { thumbnail: FRAME_TO_COME, duration: 60 };

export function fileUrlOf({ video: { video }, demandRead }: Subject): string {
  demandRead('file');
  const { url } = (video.file ?? {}) as Partial<MediaFile>;
  if (!url) throw new Skipped('no-file');
  return url;
}

async function askProvider({ core }: Context, { video, locale }: SourceVideo): Promise<Found> {
  const answer = await lookupsOf(core).ask({
    locale: locale ?? undefined,
    playerUrl: cleanText(video.playerUrl) || undefined,
    contentUrl: cleanText(video.contentUrl) || undefined,
  });
  if (answer.state === 'unsupported') return { skip: { reason: 'provider.unsupported' } };
  if (answer.state !== 'found')
    return { skip: { reason: `provider.${answer.state}`, values: { provider: answer.provider } } };
  const { title, ...details } = answer.details;
  return { values: { ...details, ...(title && { title: cutText(title, STRING_LENGTH) }) } };
}

/** A provider is asked once, so that a run writes what its preview showed. */
export async function lookUp(context: Context, target: Target, subject: Subject): Promise<UncheckedVideo> {
  // The provider's answer tells which video these URLs name.
  subject.demandRead('playerUrl');
  subject.demandRead('contentUrl');
  // The writer asks for the plan again inside its transaction, where no provider is waited for.
  if (!target.found && !context.core.database.inTransaction()) {
    target.found = await askProvider(context, subject.video);
    if (context.task.step === 'preview')
      await saveFound(context.core.database.pool, context.task.id, target.id, target.found);
  }
  const { skip, values = {} } = target.found ?? {};
  if (skip) throw new Skipped(skip.reason, skip.values);
  return values;
}
