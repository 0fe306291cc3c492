import { difference, pick } from 'es-toolkit';

import { isEmptyValue } from '../../../contracts/clean-text';
import { isSame } from '../../../contracts/own-fields';
import type { MediaFile, UncheckedVideo } from '../../../contracts/video';
import { cleanText, cutText } from '../../../platform/text';
import { readAddress } from '../../../video/addresses';
import { judgeVideo } from '../../../video/judge-video';
import type { Sites } from '../../../video/sites';
import type { Row, Versions } from '../../writer';
import type { Remark } from '../contract';
import { identityOf } from './identity';
import type { Revision } from './revision';
import { STRING_LENGTH } from './row';
import type { PlainVideo, Values } from './row';
import type { FileField } from './typed-values';

/** What is known of how a stored video came by its values. */
export interface History {
  /** Of the row, if it is from this site's own export of this video. */
  revision?: Revision;
  /** Those of these values that an import has written: any import, or one of the same export. */
  imported(values: UncheckedVideo, by: 'any' | 'export'): Promise<string[]>;
  /** The earlier row that has changed this field in another locale, if locales share it. */
  sharedBy(field: string): number | undefined;
}

export interface Plan {
  changes: Values;
  /** What the file says, and the published version does not. */
  newToPublished: Values;
  /** The draft's pending changes that come from the file. */
  reviewed: string[];
  /** Whether the video has changed since the export, in a cell that was not edited. */
  isOutdated: boolean;
  warnings: Remark[];
}

/** A file names a video's media by address, so that it means the same on another site. */
export function withLibraryAddresses(video: UncheckedVideo, mediaUrl: string): UncheckedVideo {
  const addressOf = (typed: unknown, media: unknown): unknown =>
    cleanText(typed) ? typed : readAddress((media as { url?: string } | null)?.url, mediaUrl)?.href;
  return {
    ...video,
    contentUrl: addressOf(video.contentUrl, video.file),
    thumbnailUrl: addressOf(video.thumbnailUrl, video.thumbnail),
    captions: (video.captions as MediaFile[] | null | undefined)?.map((file) => addressOf(null, file)),
  };
}

/** What a cell gives back of a stored value. SQLite stores a title of any length. */
export const asImported = (field: string, value: unknown): unknown =>
  (field === 'title' || field === 'uploader') && typeof value === 'string'
    ? cutText(value, STRING_LENGTH)
    : value;

/** A file that repeats what an export or the sitemap says of a version does not differ from it. */
function fieldsThatDiffer(
  values: Values,
  { documentId, locale }: Versions,
  version: Row,
  sites: Sites,
): FileField[] {
  const [given, stored] = [
    withLibraryAddresses(values, sites.mediaUrl),
    withLibraryAddresses(version, sites.mediaUrl),
  ];
  const differing = (Object.keys(values) as FileField[]).filter(
    (field) => !isSame(field, given[field], asImported(field, stored[field])),
  );
  if (differing.length === 0) return [];
  const createdAt = Date.parse(String(version.createdAt));
  const source = { uid: '', rowId: 0, documentId, locale, item: null, createdAt, updatedAt: 0, entry: {} };
  const { video } = judgeVideo({ ...source, video: version }, { sites, privateProvider: null }, 0);
  const served: UncheckedVideo = {
    ...video,
    countries: video.countries?.values,
    platforms: video.platforms?.values,
  };
  const pageOf = (one: UncheckedVideo): string | null =>
    identityOf(one, locale ?? '', sites, documentId).page;
  return differing.filter((field) =>
    field === 'pageUrl'
      ? pageOf(values) !== pageOf(version)
      : isEmptyValue(served[field]) || !isSame(field, given[field], served[field]),
  );
}

/** Merges a file's values into a video that exists. It overwrites no change that the file's author cannot have seen. */
export async function planUpdate(
  video: PlainVideo,
  stored: Versions,
  sites: Sites,
  history: History,
): Promise<Plan> {
  const { values, emptyFields = [] } = video;
  const { draft, published, pending } = stored;
  const { revision, imported, sharedBy } = history;
  const [given, now] = [
    withLibraryAddresses(values, sites.mediaUrl),
    withLibraryAddresses(draft, sites.mediaUrl),
  ];
  const fields = Object.keys(values) as FileField[];
  const edited = fields.filter((field) => !revision?.wasExported(field, given[field]));
  const differing = fieldsThatDiffer(values, stored, draft, sites);
  const unlessImported = async (some: FileField[], by: 'any' | 'export'): Promise<FileField[]> =>
    difference(some, (await imported(pick(now, some), by)) as FileField[]);

  let wanted = differing.filter((field) => edited.includes(field));
  const shared = wanted.filter(sharedBy);
  wanted = difference(wanted, shared);
  const kept = await unlessImported(
    published ? wanted.filter((field) => pending.includes(field)) : [],
    'any',
  );
  wanted = difference(wanted, kept);
  const changedSince = wanted.filter(
    (field) => revision?.wasExported(field, asImported(field, now[field])) === false,
  );
  const conflicts = await unlessImported(changedSince, 'export');
  wanted = difference(wanted, conflicts);

  const outdated = difference(differing, edited);
  const fromFile = difference(published ? edited : fields, [...kept, ...conflicts, ...outdated]);
  const sharedPending = pending.filter(sharedBy) as FileField[];
  const meant = {
    ...pick(values, difference(edited, [...shared, ...conflicts])),
    ...pick(draft, sharedPending),
  } as Values;
  const newToPublished = pick(meant, published ? fieldsThatDiffer(meant, stored, published, sites) : []);
  const emptied = emptyFields.filter(
    (field) =>
      !revision?.wasExported(field, null) &&
      [draft, published ?? draft].every((one) => !isEmptyValue(one[field])),
  );
  const about = (kind: Remark['kind'], some: FileField[]): Remark[] =>
    some.map((field) => ({ kind, values: { field, first: sharedBy(field) ?? '' } }));
  return {
    changes: pick(values, wanted),
    newToPublished,
    // A first draft's slug is made from its title, by nobody.
    reviewed: [...fromFile, ...sharedPending, ...(published || 'slug' in values ? [] : ['slug'])],
    isOutdated: outdated.some((field) => !sharedBy(field)),
    warnings: [
      ...about(
        'edit-kept',
        kept.filter((field) => field in newToPublished),
      ),
      ...about('edit-conflict', conflicts),
      ...about('shared-kept', shared),
      ...about('empty-kept', emptied),
    ],
  };
}
