import { SOURCE_LIMITS } from '../../../contracts/sources';
import type { SourceSetting } from '../../../contracts/sources';
import type { VideoField } from '../../../contracts/video';
import type { Leaf } from './leaves';
import { isRichText } from './markup';
import { isMuxId, isText, plainName, speaksOfVideo } from './suggest-playback';
import type { Hints } from './suggest-playback';

export type Test = (leaf: Leaf) => boolean;

export const typed =
  (...types: string[]): Test =>
  ({ attribute }) =>
    types.includes(attribute.type);
export const named =
  (pattern: RegExp, isOfType: Test): Test =>
  (leaf) =>
    pattern.test(plainName(leaf.name)) && isOfType(leaf);

const PICTURE = /thumb|poster|cover|image|picture|photo/;

export const isRich: Test = ({ attribute }) => isRichText(attribute);
export const isTagList: Test = (leaf) => /^(?:tags|labels|keywords|topics)$/.test(plainName(leaf.name));
const isProse: Test = (leaf) => isText(leaf) || isRich(leaf);
const isDate = typed('date', 'datetime');
/** `previewVideo` is a video, whatever its field allows, and `videoPoster` is none. */
const isImage: Test = ({ name, attribute }) =>
  attribute.type === 'media' &&
  (attribute.allowedTypes?.includes('images') ?? true) &&
  (!speaksOfVideo(name) || new RegExp(`(?:${PICTURE.source}|nail|preview)s?$`).test(plainName(name)));
const isPictureComponent = (leaf: Leaf | null): boolean =>
  leaf !== null && named(PICTURE, typed('component'))(leaf);

const isFlag = typed('boolean');
const isPaywall = named(
  /^(?:is|requires?|needs?)?(?:premium|paid|paywall(?:ed)?|gated|subscription|membership|login|(?:member|subscriber|premium|pro|patron)s?only|(?:only)?for(?:member|subscriber)s)(?:only|required|content|video)?$/,
  isFlag,
);
const isNoIndex = named(
  /^(?:is|meta|seo)?(?:robots)?(?:no(?:t)?index(?:ed)?|(?:prevent|disable|block|disallow)index(?:ing|ation)?|(?:hide|hidden|excluded?)from(?:search|searchengines|sitemap|google|index))$/,
  isFlag,
);
/** The text that a members-only entry is paid for. */
const isBody = named(/^(?:body|content|text)$/, isProse);

/** For each field, the attributes that may give it, the likeliest first. */
const CANDIDATES: Partial<Record<VideoField, Test[]>> = {
  title: [
    named(/^(?:video|page)?(?:title|name|headline|heading)$/, isText),
    named(/^(?:meta|seo)title$/, isText),
  ],
  description: [
    named(
      /^(?:video|short|long)?(?:description|desc|summary|excerpt|synopsis|abstract|intro|caption)$/,
      isProse,
    ),
    named(/^(?:meta|seo)description$/, isProse),
    named(/^(?:subtitle|subheading|lead|teaser|overview|about)$/, isProse),
    isBody,
  ],
  thumbnail: [
    named(/thumb|poster/, isImage),
    named(/cover|image|picture|photo|preview|hero|banner/, isImage),
    (leaf) => isPictureComponent(leaf.parent) && isImage(leaf),
  ],
  thumbnailUrl: [named(/^(?:video)?(?:(?:thumb|thumbnail|poster)(?:url)?|(?:cover|image)url)$/, isText)],
  duration: [
    named(
      /^(?:video)?(?:duration|length|runtime)(?:in)?(?:seconds)?$/,
      typed('integer', 'float', 'decimal', 'string', 'time'),
    ),
  ],
  publicationDate: [named(/^(?:publication|publish|release|upload)date$|^firstpublishedat$/, isDate)],
  expirationDate: [named(/^expir(?:ation|y|es)(?:date|at)?$/, isDate)],
  captions: [named(/^(?:closed)?captions$|^subtitles$/, typed('media'))],
  transcript: [named(/^(?:video)?transcript(?:ion)?$/, isProse)],
  tags: [
    (leaf) => leaf.parent !== null && isTagList(leaf.parent) && named(/^(?:name|title|label)$/, isText)(leaf),
    (leaf) => isTagList(leaf) && typed('json', 'string', 'text')(leaf),
  ],
};

/** Every attribute that fits is mapped, since any one of them may hold a video back. */
const WITHHOLDING: Partial<Record<VideoField, Test>> = {
  requiresSubscription: isPaywall,
  excludeFromSitemap: isNoIndex,
};

/** These describe one video, so an item or an embed does not take them from its entry. */
const OF_ONE_VIDEO: VideoField[] = ['duration', 'captions', 'transcript'];

/** A holder's own attributes, those of its SEO, access and image components, and the names of its tags. */
export function detailsOf(leaves: Leaf[], holder: Leaf | null): Leaf[] {
  const describes: Test = (link) =>
    isTagList(link) || named(/seo|meta|access|paywall|settings/, typed('component'))(link);
  return leaves.filter(
    ({ parent, attribute }) =>
      parent === holder ||
      (parent?.parent === holder &&
        (describes(parent) || (isPictureComponent(parent) && attribute.type === 'media'))),
  );
}

/** Each field's forms in their order, without repeats. Those that start at the entry come last. */
export function mergeFields(all: (Hints | SourceSetting['fields'])[]): SourceSetting['fields'] {
  const forms = new Map<string, Set<string>>();
  for (const [field, given] of all.flatMap((fields) => Object.entries(fields)))
    forms.set(field, new Set([...(forms.get(field) ?? []), ...[given].flat().map(String)]));
  return Object.fromEntries(
    Array.from(forms, ([field, set]) => {
      const list = [...set].sort((a, b) => Number(a.startsWith('$.')) - Number(b.startsWith('$.')));
      return [field, list.length > 1 ? list.slice(0, SOURCE_LIMITS.listLength) : list[0]];
    }),
  );
}

/** `groups` go from the attributes nearest to the video to those of its entry. */
export function fieldsOf(hints: Hints[], groups: Leaf[][], isAlone: boolean): SourceSetting['fields'] {
  const files = hints.map(({ file }) => file);
  const hasPaywall = groups.flat().some(isPaywall);
  const found: Hints[] = [];
  for (const [field, tests] of Object.entries(CANDIDATES)) {
    const isOwn = OF_ONE_VIDEO.includes(field as VideoField) && !isAlone;
    for (const group of isOwn ? groups.slice(0, -1) : groups) {
      // A Mux asset's title is its uploader's note, often a file name.
      if (field === 'title' && group.some(isMuxId) && group !== groups.at(-1)) continue;
      const free = group.filter((leaf) => !files.includes(leaf.path) && !(hasPaywall && isBody(leaf)));
      for (const leaf of tests.map((test) => free.find(test))) if (leaf) found.push({ [field]: leaf.path });
    }
  }
  for (const [field, test] of Object.entries(WITHHOLDING))
    for (const { path } of groups.flat().filter(test)) found.push({ [field]: path });
  // An attribute that may hold a file or a player must not hide one that holds a player.
  const surestFirst = hints.toSorted((a, b) => Number('contentUrl' in a) - Number('contentUrl' in b));
  const fields = mergeFields([...found, ...surestFirst]);
  return fields.description || !fields.title ? fields : { ...fields, description: fields.title };
}
