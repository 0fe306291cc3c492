import { FIELDS } from '../../contracts/fields';
import { ALTERNATIVES } from '../../contracts/own-fields';
import type { SourceSetting } from '../../contracts/sources';
import type { FieldType, VideoField } from '../../contracts/video';
import type { SourceVideo } from '../../video/source-video';
import type { Attribute } from '../writer';
import { Skipped } from './skipped';

type AttributesOf = (uid: string) => Record<string, Attribute>;

/** Where an entry stores one of a video's fields. */
export interface Place {
  /** Through single components at most, such as `seo.summary`. */
  path: string;
  type: string;
}

const TEXTS = ['string', 'text', 'richtext', 'uid'];
const NUMBERS = ['integer', 'biginteger', 'float', 'decimal', ...TEXTS];
const LISTS = ['json', ...TEXTS];

/** The types of attribute that can hold a field of each type. Any other field is a text. */
const HOLDERS: Partial<Record<FieldType, string[]>> = {
  media: ['media'],
  boolean: ['boolean'],
  datetime: ['datetime', 'date'],
  relationship: ['enumeration', ...TEXTS],
  duration: NUMBERS,
  rating: NUMBERS,
  count: NUMBERS,
  tags: LISTS,
  countries: LISTS,
  platforms: LISTS,
  chapters: ['json'],
};

/** The `item` of a named source's video starts with that name. */
function settingOf({ uid, item }: SourceVideo, sources: SourceSetting[]): SourceSetting | undefined {
  const ofType = sources.filter((source) => source.uid === uid);
  return ofType.find(({ name }) => name && name === item?.split(':')[0]) ?? ofType.find(({ name }) => !name);
}

/** Of a list of forms, the first counts: it wins once it has a value. */
function mappedPathOf(video: SourceVideo, field: VideoField, sources: SourceSetting[]): string {
  const { fields, discover = [] } = settingOf(video, sources) ?? {};
  // A source may map its media attribute as a URL.
  const twin = FIELDS[field].type === 'media' ? ALTERNATIVES[field] : undefined;
  const [form] = [fields?.[field] ?? (twin && fields?.[twin]) ?? []].flat();
  const [origin = ''] = video.mapped?.origins[field] ?? [];
  const isOrigin = (path: string): boolean => `.${origin}`.endsWith(`.${path.trim().replace(/^\$\./, '')}`);
  if (typeof form === 'string' && isOrigin(form)) return origin;
  if (discover.some(isOrigin)) throw new Skipped('embedded', { field, path: origin });
  throw new Skipped(form === undefined ? 'unmapped' : 'computed', { field });
}

/** Throws the reason why a field of a source's video cannot be written. */
export function placeOf(
  video: SourceVideo,
  field: VideoField,
  sources: SourceSetting[],
  attributesOf: AttributesOf,
): Place {
  const path = video.mapped ? mappedPathOf(video, field, sources) : field;
  const names = path.split('.');
  let holder = video.uid;
  for (const [depth, name] of names.entries()) {
    const { type = '', component, repeatable, multiple } = attributesOf(holder)[name] ?? {};
    if (type === 'relation') throw new Skipped('related', { field, path });
    if (type === 'dynamiczone' || repeatable || multiple) throw new Skipped('repeated', { field, path });
    if (depth === names.length - 1 && (HOLDERS[FIELDS[field].type] ?? TEXTS).includes(type))
      return { path, type };
    if (!component) break;
    holder = component;
  }
  throw new Skipped('other-type', { field, path });
}

/** A field's value as an attribute of this type stores it. */
export function storedAs({ type }: Place, value: unknown): unknown {
  if (value === null) return null;
  if (TEXTS.includes(type)) return [value].flat().join(', ');
  if (type === 'date') return String(value).slice(0, 10);
  return ['integer', 'float', 'decimal'].includes(type) ? Number(value) : value;
}
