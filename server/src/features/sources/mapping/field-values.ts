import { FIELDS } from '../../../contracts/fields';
import type { FieldType, MediaFile, VideoField } from '../../../contracts/video';
import { cleanText, isBlank } from '../../../platform/text';
import { classifyAddress } from '../../../video/classify';
import { readLink } from '../../../video/links';
import { playerOfId, providerNamedIn } from '../../../video/providers/providers';
import { captionFormatOf } from '../../../video/captions';
import { readChapterStart, readDuration } from '../../../video/durations';
import { isProviderLink } from '../../../video/embeds/plain-text';
import { readRobotsDirectives } from '../../../video/robots-directives';
import { readFlag } from '../../../video/rules/values';
import { unwrapJson } from './lookup';
import type { Found } from './lookup';
import type { Form } from './mapping';
import { isRichText } from './markup';
import { isValues } from './models';
import type { Path } from './paths';

/** How the forms of a field get at one item's data. */
export interface Scope {
  find(path: Path): Found[];
  plainTextOf(found: Found): string;
}

/** Makes a field's value of what one form gave. `undefined` lets the next form try. */
type Reader = (found: Found[], scope: Scope) => unknown;

/** A media field often takes any kind of file, and one of another kind is not meant. */
const NOT_A_VIDEO =
  /^(?:image|text|font)\/|^audio\/(?!.*(?:mpegurl|realaudio))|\/(?:pdf|zip)$|officedocument/i;
const NOT_AN_IMAGE = /^(?:video|audio|text)\/|\/pdf$/i;

/** The pattern spares most texts the slower `isBlank`. */
const isEmpty = (value: unknown): boolean =>
  !(typeof value === 'string' && /[!-~]/.test(value)) && isBlank(value);

/** A JSON list counts as its members, whereas blocks are one text. */
function membersOf(found: Found[]): Found[] {
  const members: Found[] = [];
  for (const one of found) {
    if (!Array.isArray(one.value) || isRichText(one.attribute)) members.push(one);
    else for (const value of one.value) members.push({ value, isMember: true });
  }
  return members;
}

const first =
  (read: (found: Found, scope: Scope) => unknown): Reader =>
  (found, scope) => {
    for (const one of membersOf(found)) {
      const value = read(one, scope);
      if (!isEmpty(value)) return value;
    }
    return undefined;
  };

/** Media files, and what the embed plugins store, are objects with a `url`. */
function addressIn(value: unknown): unknown {
  const unwrapped = unwrapJson(value);
  return isValues(unwrapped) ? unwrapped.url : value;
}

function textOf(found: Found, scope: Scope): string {
  if (isRichText(found.attribute)) return scope.plainTextOf(found);
  const value = isValues(found.value) ? found.value.url : found.value;
  return typeof value === 'string' ? value : cleanText(value);
}

/** What comes from the Media Library stays a file, since its path is below `mediaUrl` and it may be private. */
const address = (unwanted: RegExp): Reader =>
  first(({ value, file }) => {
    const url = addressIn(value);
    if (!file || typeof url !== 'string' || isBlank(url)) return url;
    const { mime, provider, width, height } =
      url === file.url ? file : { provider: file.provider, mime: null, width: null, height: null };
    return unwanted.test(String(mime)) ? null : ({ url, mime, provider, width, height } as MediaFile);
  });

/** The oEmbed plugin's field takes any link, and keeps the provider's answer beside it. */
function isOtherOembed({ value, holder }: Found): boolean {
  const stored = holder ?? unwrapJson(value);
  const answer = isValues(stored) && (stored.oembed ?? stored.rawData);
  const url = isValues(answer) && isValues(stored) && readLink(stored.url, null);
  if (!url) return false;
  const address = classifyAddress(url, {});
  const isUnsure = address.kind === 'unknown' || (address.kind === 'provider' && address.video.isAmbiguous);
  return (
    address.kind === 'no-video' || (isUnsure && typeof answer.type === 'string' && answer.type !== 'video')
  );
}

const videoAddress = address(NOT_A_VIDEO);
const playback: Reader = (found, scope) =>
  videoAddress(
    found.filter((one) => !isOtherOembed(one)),
    scope,
  );

const list =
  (separator: RegExp): Reader =>
  (found, scope) => {
    const members: unknown[] = [];
    for (const one of membersOf(found.map((given) => ({ ...given, value: unwrapJson(given.value) })))) {
      const value = isRichText(one.attribute) ? scope.plainTextOf(one) : one.value;
      const parts =
        typeof value === 'string' && !one.isMember
          ? value.split(separator).map((part) => part.trim())
          : [value];
      for (const part of parts) if (!isEmpty(part)) members.push(part);
    }
    return members.length > 0 ? members : undefined;
  };

const chapters: Reader = (found, scope) =>
  (list(/$^/)(found, scope) as unknown[] | undefined)?.map((chapter) =>
    isValues(chapter)
      ? { name: chapter.name, start: readChapterStart(chapter.start) ?? chapter.start }
      : chapter,
  );

/** A field may hold other files too, of which the captions are meant. An address stays a text. */
const captions: Reader = (found) => {
  const members = membersOf(found.map((one) => ({ ...one, value: unwrapJson(one.value) }))).flatMap(
    ({ value, file }): unknown[] => {
      if (!file) return isEmpty(addressIn(value)) ? [] : [addressIn(value)];
      const { id, name, url, provider } = file;
      return captionFormatOf(String(url)) ? [{ id, name, url, provider }] : [];
    },
  );
  return members.length > 0 ? members : undefined;
};

const asStored = first(({ value }) => value);
const text = first(textOf);

/** A field of any other type takes its value as it is stored. */
const READERS: Partial<Record<FieldType, Reader>> = {
  string: text,
  uid: text,
  text,
  duration: first(({ value }) => readDuration(value) ?? value),
  tags: list(/[,\n]/),
  countries: list(/[\s,;]+/),
  platforms: list(/[\s,;]+/),
  chapters,
  mediaList: captions,
};

const FIELD_READERS: Partial<Record<VideoField, Reader>> = {
  file: videoAddress,
  contentUrl: playback,
  playerUrl: playback,
  thumbnail: address(NOT_AN_IMAGE),
  thumbnailUrl: address(NOT_AN_IMAGE),
};

/** By the text of a robots tag, or by a yes in a field such as `preventIndexing`. */
export function asksForNoIndex(path: Path, scope: Scope): boolean {
  return membersOf(scope.find(path)).some(
    (found) => readFlag(found.value) ?? readRobotsDirectives(textOf(found, scope)).noindex,
  );
}

export function readText(path: Path, scope: Scope): string {
  return cleanText(text(scope.find(path), scope));
}

/** `youtube:ID`, where any name that speaks of a provider may stand before the colon. */
function playerOfPair(text: string): string {
  const [, name = '', id = ''] = /^([^:/]{1,200}):(?!\/\/)(.+)$/s.exec(text) ?? [];
  if (id.includes('/')) return id;
  const provider = providerNamedIn(name);
  return (provider && playerOfId(provider, id)) ?? text;
}

function fill(parts: (string | Path)[], scope: Scope): string | null {
  const texts = parts.map((part) => (typeof part === 'string' ? part : readText(part, scope) || null));
  if (texts.includes(null)) return null;
  // Editors paste a whole link into a field that is meant for a bare id.
  const [start, pasted] = texts as string[];
  return texts.length === 3 &&
    pasted?.includes('/') &&
    isProviderLink(pasted) &&
    isProviderLink(String(start))
    ? pasted
    : texts.join('');
}

function valueOf(field: VideoField, form: Exclude<Form, { path: Path }>, scope: Scope): unknown {
  if ('value' in form) return form.value;
  const filled = fill(form.parts, scope);
  return filled && field === 'playerUrl' ? playerOfPair(filled) : filled;
}

/** One yes among their paths is enough: a switch that was left off must not undo one that was turned on. */
const WITHHOLDING_FIELDS: VideoField[] = ['requiresSubscription', 'excludeFromSitemap'];

const saysYes = (form: Form, scope: Scope): boolean =>
  'path' in form && membersOf(scope.find(form.path)).some(({ value }) => readFlag(value));

/** The value of the first form that gives one, or `null`. */
export function readField(field: VideoField, forms: Form[], scope: Scope): unknown {
  if (WITHHOLDING_FIELDS.includes(field) && forms.some((form) => saysYes(form, scope))) return true;
  for (const form of forms) {
    const found =
      'path' in form ? scope.find(form.path) : [{ value: valueOf(field, form, scope), isMember: false }];
    const value = (FIELD_READERS[field] ?? READERS[FIELDS[field].type] ?? asStored)(found, scope);
    if (value !== undefined) return value;
  }
  return null;
}
