import type { Finding } from '../../../contracts/findings';
import { VIDEO_FIELDS } from '../../../contracts/video';
import type { EmbedHosts, UncheckedVideo } from '../../../contracts/video';
import { isVideoFile } from '../../../video/embeds/embed';
import type { Embed } from '../../../video/embeds/embed';
import { findEmbeds } from '../../../video/embeds/find-embeds';
import { plainTextOf } from '../../../video/embeds/plain-text';
import type { Origins, SourceVideo } from '../../../video/source-video';
import { asksForNoIndex, readField, readText } from './field-values';
import type { Scope } from './field-values';
import { lookUp, unwrapJson } from './lookup';
import type { Found, Holder } from './lookup';
import { PLAYBACK_FIELDS, THUMBNAIL_FIELDS, spellPath } from './mapping';
import type { Mapping } from './mapping';
import { toHtml } from './markup';
import { isValues } from './models';
import type { Models, Values } from './models';

/** Parsed, because copies of such an object share one fast shape. */
const NO_VALUES: UncheckedVideo = JSON.parse(
  JSON.stringify(Object.fromEntries(VIDEO_FIELDS.map((field) => [field, null]))),
);

/** Each address field, and the media field that takes a Media Library file in its place. */
export const MEDIA_FIELDS = { playerUrl: 'file', contentUrl: 'file', thumbnailUrl: 'thumbnail' } as const;

function readVideo({ fields }: Mapping, scope: Scope): UncheckedVideo {
  const video = { ...NO_VALUES };
  for (const [field, forms] of fields) video[field] = readField(field, forms, scope);
  // An attribute that is mapped to both may hold either.
  if (typeof video.contentUrl === 'string' && video.contentUrl === video.playerUrl) {
    video[isVideoFile(video.contentUrl) ? 'playerUrl' : 'contentUrl'] = null;
  }
  for (const address of ['playerUrl', 'contentUrl', 'thumbnailUrl'] as const) {
    const media = MEDIA_FIELDS[address];
    if (typeof video[media] === 'string') video[media] = { url: video[media] };
    if (!isValues(video[address])) continue;
    video[media] = video[address];
    video[address] = null;
  }
  return video;
}

/** An embed's path into the uploads is a Media Library file's. */
function withEmbed(video: UncheckedVideo, embed: Embed): UncheckedVideo {
  const result: UncheckedVideo = { ...video, file: null, contentUrl: null, playerUrl: null, ...embed };
  for (const address of ['contentUrl', 'thumbnailUrl'] as const) {
    if (!embed[address]?.startsWith('/uploads/')) continue;
    result[MEDIA_FIELDS[address]] = { url: embed[address] };
    result[address] = null;
  }
  return result;
}

function originsWith(origins: Origins, embed: Embed, path: string): Origins {
  const given = [
    ...PLAYBACK_FIELDS,
    ...(embed.thumbnailUrl ? THUMBNAIL_FIELDS : []),
    ...(embed.title ? ['title'] : []),
  ];
  return { ...origins, ...Object.fromEntries(given.map((field) => [field, [path]])) };
}

/** Parses each rich text of an entry once, however many items read it. */
function remembering<Result>(read: (found: Found) => Result): (found: Found) => Result {
  const known = new Map<unknown, Result>();
  return (found) => {
    const result = known.get(found.value) ?? read(found);
    known.set(found.value, result);
    return result;
  };
}

/** The videos of one loaded entry. */
export function mapEntry(
  mapping: Mapping,
  models: Models,
  entry: Values,
  embedHosts: EmbedHosts,
): SourceVideo[] {
  const { setting, each, discover, robots, origins } = mapping;
  const root: Holder = { uid: setting.uid, values: entry };
  const htmlOf = remembering(({ value, attribute }) =>
    toHtml(attribute?.type === 'richtext' ? value : unwrapJson(value), attribute),
  );
  const plainText = remembering((found) => plainTextOf(htmlOf(found)));
  const embedsOf = remembering((found) => findEmbeds(htmlOf(found), embedHosts));
  const createdAt = Date.parse(String(entry.createdAt)) || 0;
  const updatedAt = Date.parse(String(entry.updatedAt)) || createdAt;
  /** Such a source leaves it to the site's `transform` to give the file or the player. */
  const needsTransform = discover.length === 0 && !PLAYBACK_FIELDS.some((field) => mapping.fields.has(field));

  function videosOf(item: Holder, place: string | null): SourceVideo[] {
    const scope: Scope = {
      find: ({ fromEntry, names }) => lookUp(models, fromEntry ? root : item, names),
      plainTextOf: plainText,
    };
    const plays = PLAYBACK_FIELDS.some(
      (field) => readField(field, mapping.fields.get(field) ?? [], scope) !== null,
    );
    const embedded = new Map<string | undefined, { embed: Embed; path: string; key: string }>();
    for (const path of discover) {
      scope
        .find(path)
        .flatMap(embedsOf)
        .forEach((embed, position) => {
          const address = embed.contentUrl ?? embed.playerUrl;
          if (!embedded.has(address))
            embedded.set(address, { embed, path: spellPath(path, each), key: `${path.text}.${position}` });
        });
    }
    if (!plays && !needsTransform && embedded.size === 0) return [];

    const video = readVideo(mapping, scope);
    const placeholders: Record<string, string> = {};
    for (const [text, path] of mapping.placeholders) placeholders[text] = readText(path, scope);
    const refusal: Finding | undefined =
      robots && asksForNoIndex(robots, scope)
        ? { kind: 'excluded.robots', field: null, from: [spellPath(robots, each)] }
        : undefined;
    const sourceVideo = (values: UncheckedVideo, from: Origins, key: string | null): SourceVideo => ({
      uid: setting.uid,
      rowId: Number(entry.id),
      documentId: String(entry.documentId),
      locale: typeof entry.locale === 'string' ? entry.locale : null,
      item: [setting.name, place, key].filter(Boolean).join(':') || null,
      createdAt,
      updatedAt,
      video: values,
      entry,
      refusal,
      mapped: {
        siteUrl: setting.siteUrl,
        pagePattern: setting.pagePattern ?? null,
        placeholders,
        origins: from,
        isDiscovered: key !== null,
      },
    });
    return [
      ...(plays || needsTransform ? [sourceVideo(video, origins, null)] : []),
      ...Array.from(embedded.values(), ({ embed, path, key }) =>
        sourceVideo(withEmbed(video, embed), originsWith(origins, embed, path), key),
      ),
    ];
  }

  if (!each) return videosOf(root, null);
  return lookUp(models, root, each.names).flatMap(({ uid, value }, position) =>
    uid && isValues(value) && (setting.components?.includes(uid) ?? true)
      ? videosOf({ uid, values: value }, `${each.text}.${position}`)
      : [],
  );
}
