import type { UID } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import { isEqual, unionWith } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { MEND_LIMITS } from '../../contracts/mend';
import type { MendReport, MendedVideo, Skip } from '../../contracts/mend';
import { faultIn, fieldChangesOf } from '../import';
import type { Context } from './context';
import type { Change } from './plan';
import { Skipped } from './skipped';

export function emptyReport(total = 0): MendReport {
  return {
    total,
    done: 0,
    cursor: 0,
    changed: 0,
    skippedCount: 0,
    listed: 0,
    leftOut: 0,
    skipped: [],
    samples: [],
  };
}

const named = ({ uid, documentId, locale, title }: MendedVideo): MendedVideo => ({
  uid,
  documentId,
  locale,
  title,
});

export function addSkip({ mend: { report }, onSkip }: Context, video: MendedVideo, skip: Skip): void {
  const skipped = { ...named(video), ...skip };
  report.skippedCount += 1;
  if (report.skipped.length < MEND_LIMITS.skippedInPanel) report.skipped.push(skipped);
  onSkip?.(skipped);
}

export function addSamples(
  { mend: { report }, onSample }: Context,
  video: MendedVideo,
  changes: Change[],
  fileUrl?: string,
): void {
  for (const { field, path, before, after } of changes) {
    if (report.samples.length >= MEND_LIMITS.samples) return;
    for (const shown of fieldChangesOf({ [field]: after }, { [field]: before }))
      report.samples.push({ ...named(video), ...shown, fileUrl });
    onSample?.({ ...named(video), field, path, before, after });
  }
}

export function addAttributes(
  { core, mend: { report } }: Context,
  { uid }: MendedVideo,
  changes: Change[],
): void {
  if (uid === VIDEO_UID) return;
  const contentType = core.strapi.contentType(uid as UID.ContentType).info.displayName;
  const written = changes.map(({ field, path }) => ({ field, contentType, path }));
  report.attributes = unionWith(report.attributes ?? [], written, isEqual);
}

/** Whatever a site's hooks throw concerns one video. Only a database that no longer answers ends the mend. */
export async function skipOf({ core }: Context, error: unknown): Promise<Skip> {
  if (error instanceof Skipped) return error.skip;
  if (!(error instanceof errors.ApplicationError)) await core.database.pool.knex.raw('select 1');
  const { cause, field } = faultIn(error);
  return {
    reason: 'refused',
    values: { cause: field && !cause.includes(field) ? `${field}: ${cause}` : cause },
  };
}
