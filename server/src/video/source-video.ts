import type { Finding } from '../contracts/findings';
import type { Transform, UncheckedVideo, Video, VideoField } from '../contracts/video';
import { excerpt, isBlank } from '../platform/text';

/** Which video this is. Publishing replaces the row, so only the other members outlast a publish. */
export interface VideoIdentity {
  uid: string;
  rowId: number;
  documentId: string;
  locale: string | null;
  item: string | null;
}

/** The entry's attributes behind each field of a video, and behind each `{placeholder}` of its page. */
export type Origins = Partial<Record<VideoField | `{${string}}`, string[]>>;

/** What a video of another content type has in place of the site's pattern and the Video type's form. */
export interface Mapped {
  siteUrl?: string;
  pagePattern: string | null;
  placeholders: Record<string, string>;
  origins: Origins;
  /** Whether it was found in rich text. */
  isDiscovered?: boolean;
}

/** One video of a published entry, as a source reads it. Times are in milliseconds. */
export interface SourceVideo extends VideoIdentity {
  createdAt: number;
  updatedAt: number;
  video: UncheckedVideo;
  entry: Record<string, unknown>;
  /** Set where the video is kept out before any rule runs. */
  refusal?: Finding;
  /** Set where the video's provider is asked for what it lacks. */
  isLookedUp?: boolean;
  /** What a feature has against it, such as its provider's answer. */
  warning?: Finding;
  mapped?: Mapped;
  /** Of a Video: the attributes that a page pattern names, and that are not among the fields. */
  placeholders?: Record<string, unknown>;
}

export function canPlay({ file, contentUrl, playerUrl }: UncheckedVideo): boolean {
  return ![file, contentUrl, playerUrl].every(isBlank);
}

export function stableKeyOf({ uid, documentId, locale, item }: VideoIdentity): string {
  return `${uid} ${documentId} ${locale} ${item}`;
}

export function rowKeyOf({ uid, rowId, item }: Pick<VideoIdentity, 'uid' | 'rowId' | 'item'>): string {
  return `${uid} ${rowId} ${item}`;
}

function transformed(source: SourceVideo, transform: Transform): UncheckedVideo | null {
  const { entry, uid, locale } = source;
  const result: unknown = transform(structuredClone(source.video) as Video, { entry, uid, locale });
  if (result instanceof Promise) {
    // Left alone, its rejection would end the process.
    result.catch(() => undefined);
    throw new Error('it returned a promise, and must be synchronous');
  }
  if (typeof result !== 'object' || Array.isArray(result))
    throw new Error('it returned neither a video nor null');
  // Through JSON, so that no getter, cycle or BigInt of the site's making reaches the rules.
  return JSON.parse(
    JSON.stringify(result, (_, value) => (typeof value === 'bigint' ? String(value) : value)),
  );
}

/** Runs the site's `transform`. Whatever that does, the outcome concerns this video alone. */
export function applyTransform(source: SourceVideo, transform: Transform | undefined): SourceVideo {
  if (!transform) return source;
  try {
    const video = transformed(source, transform);
    return video ? { ...source, video } : { ...source, refusal: { kind: 'excluded.transform', field: null } };
  } catch (error) {
    const cause = excerpt(error instanceof Error ? error.message : String(error));
    return { ...source, refusal: { kind: 'transform-failed', field: null, values: { cause } } };
  }
}
