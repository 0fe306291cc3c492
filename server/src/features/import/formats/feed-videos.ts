import { IMPORT_LIMITS } from '../contract';
import { LIMITS } from '../../../contracts/limits';
import { plainTextOf } from '../../../video/embeds/plain-text';
import { ImportRefusal } from '../rows/refusal';
import type { Cells, FileItem } from '../rows/row';
import { playbackAt } from '../rows/addresses';
import { addressOf, enclosuresOf, kindOf, videosOf } from './feed-media';
import { feedStatusOf } from './feed-status';
import { restrictionCells, withRestrictionWarning } from './restrictions';
import { childrenOf, textIn } from './xml-entries';
import type { XmlNode } from './xml-entries';

/** The elements that describe one video, innermost first: each overrides those around it. */
type Scopes = XmlNode[];

/** What a channel says of all its items. Its title or thumbnail is not theirs, but a podcast's picture is. */
const INHERITED = [
  ...['media:rating', 'media:adult', 'media:restriction'],
  ...['itunes:explicit', 'itunes:author', 'itunes:image', 'itunes:block', 'podcast:block', 'author'],
];
const MOST_INHERITED = 100;
const FLASH = /\.swf(?:$|\?)|shockwave/i;
const EXPLICIT = /^(?:true|yes|explicit)$/i;
const ADULT_RATINGS = /^(?:adult|r|nc-17|x|tv-ma)$/i;

function nearest(scopes: Scopes, name: string, fits: (node: XmlNode) => boolean = () => true): XmlNode[] {
  return scopes.map((scope) => childrenOf(scope, name).filter(fits)).find((nodes) => nodes.length > 0) ?? [];
}

function textOf([node]: XmlNode[], defaultType: string): string | undefined {
  const isHtml = (node?.attributes.type ?? defaultType) === 'html';
  return isHtml && node ? plainTextOf(node.text) || undefined : textIn(node);
}

function familyFriendlyOf(scopes: Scopes): string | undefined {
  const ratings = nearest(scopes, 'media:rating').map((node) => textIn(node) ?? '');
  const flags = ['media:adult', 'itunes:explicit'].flatMap((name) => textIn(nearest(scopes, name)[0]) ?? []);
  if (flags.some((flag) => EXPLICIT.test(flag)) || ratings.some((rating) => ADULT_RATINGS.test(rating)))
    return 'no';
  return ratings.length + flags.length > 0 ? 'yes' : undefined;
}

function ratingOf([stars]: XmlNode[]): string | undefined {
  const { average, max, count } = stars?.attributes ?? {};
  if (count === '0') return undefined;
  const scaled = (5 * Number(average)) / Number(max);
  return average && Number.isFinite(scaled) ? scaled.toFixed(2) : average;
}

function chaptersOf([scenes]: XmlNode[]): string {
  const chapters = childrenOf(scenes, 'media:scene').map(({ children }) => {
    const part = (name: string): string | undefined => textIn(children.find((it) => it.name.endsWith(name)));
    return { name: part('sceneTitle'), start: part('sceneStartTime') };
  });
  return JSON.stringify(chapters);
}

/** Where the item leads, and what plays it. */
function addressesOf(item: XmlNode, renditions: XmlNode[], scopes: Scopes): Cells {
  const own = (name: string): XmlNode[] => childrenOf(item, name);
  const [link] = own('link').filter(({ attributes }) => (attributes.rel ?? 'alternate') === 'alternate');
  const [permalink] = own('guid').filter(
    (guid) => guid.attributes.isPermaLink !== 'false' && /^\s*https?:/.test(guid.text),
  );
  const youtubeId = textIn(own('yt:videoId')[0]);
  const pageUrl =
    link?.attributes.href ??
    textIn(link) ??
    textIn(permalink) ??
    (youtubeId && `https://www.youtube.com/watch?v=${youtubeId}`);

  const first = (nodes: XmlNode[]): string | undefined => nodes.map(addressOf).find(Boolean);
  const isFlash = (node: XmlNode): boolean => FLASH.test(node.attributes.type ?? addressOf(node) ?? '');
  // PeerTube's `media:player` is its watch page. YouTube and Vimeo still name a Flash player beside their link.
  const players = [
    ...nearest(scopes, 'media:embed'),
    ...nearest(scopes, 'media:player'),
    ...renditions.filter((node) => kindOf(node) === 'player'),
  ];
  return {
    pageUrl,
    contentUrl: first(renditions.filter((node) => kindOf(node) === 'file')),
    playerUrl:
      first(players.filter((node) => !isFlash(node))) ?? (playbackAt(pageUrl) ? undefined : first(players)),
  };
}

/** A podcast's own picture comes last, and not where a provider has one of the video. */
function thumbnailOf(item: XmlNode, scopes: Scopes, hasFile: boolean): string | undefined {
  const isImage = (node: XmlNode): boolean => kindOf(node) === 'image';
  const widthOf = ({ attributes }: XmlNode): number => Number(attributes.width) || 0;
  return [
    nearest(scopes, 'media:thumbnail'),
    nearest(scopes, 'media:content', isImage),
    childrenOf(item, 'itunes:image'),
    enclosuresOf(item).filter(isImage),
    hasFile ? nearest(scopes, 'itunes:image') : [],
  ]
    .flatMap((images) => images.toSorted((a, b) => widthOf(b) - widthOf(a)))
    .map((image) => addressOf(image) ?? textIn(image))
    .find(Boolean);
}

function cellsOf(item: XmlNode, renditions: XmlNode[], around: Scopes): Cells {
  const scopes = [...renditions, ...around];
  const media = (name: string): XmlNode[] => nearest(scopes, `media:${name}`);
  const own = (name: string): XmlNode[] => childrenOf(item, name);
  const ownText = (...names: string[]): string | undefined =>
    names.map((name) => textIn(own(name)[0])).find(Boolean);
  const community = (name: string): XmlNode[] => childrenOf(media('community')[0], `media:${name}`);
  const valid = (name: string): string | undefined =>
    new RegExp(`\\b${name} ?= ?([^;]+)`).exec(textIn(nearest(scopes, 'dcterms:valid')[0]) ?? '')?.[1];
  const addresses = addressesOf(item, renditions, scopes);
  const countries = nearest(scopes, 'media:restriction', ({ attributes }) =>
    /^(?:country)?$/.test(attributes.type ?? ''),
  );
  const isPaid = media('price').some(({ attributes: { type, price } }) =>
    price ? Number(price) !== 0 : type,
  );

  return {
    title: textOf(media('title'), 'plain') ?? textOf(own('title'), 'plain') ?? ownText('itunes:title'),
    description:
      textOf(media('description'), 'plain') ??
      textOf(own('description'), 'html') ??
      textOf(own('summary'), 'plain') ??
      textOf(own('itunes:summary'), 'html') ??
      textOf(own('content:encoded'), 'html') ??
      textOf(own('content'), 'plain') ??
      ownText('itunes:subtitle'),
    ...addresses,
    thumbnailUrl: thumbnailOf(item, scopes, Boolean(addresses.contentUrl)),
    duration:
      renditions.map(({ attributes }) => attributes.duration).find(Boolean) ?? ownText('itunes:duration'),
    publicationDate: ownText('pubDate', 'published', 'dc:date') ?? valid('start'),
    expirationDate: valid('end'),
    tags: textIn(media('keywords')[0]) ?? ownText('itunes:keywords'),
    familyFriendly: familyFriendlyOf(scopes),
    // YouTube has no stars any more, and gives every video five.
    rating: ownText('yt:videoId') ? undefined : ratingOf(community('starRating')),
    viewCount: community('statistics')[0]?.attributes.views,
    requiresSubscription: isPaid ? 'yes' : undefined,
    uploader:
      textIn(media('credit').find(({ attributes }) => /^(?:uploader|author)$/.test(attributes.role ?? ''))) ??
      ownText('itunes:author', 'dc:creator') ??
      textIn(childrenOf(nearest(scopes, 'author')[0], 'name')[0] ?? nearest(scopes, 'itunes:author')[0]),
    chapters: chaptersOf(media('scenes')),
    status: feedStatusOf(scopes),
    ...restrictionCells('countries', countries),
  };
}

const hasTorrent = (item: XmlNode): boolean =>
  [item, ...childrenOf(item, 'media:group')]
    .flatMap((scope) => childrenOf(scope, 'media:content'))
    .concat(enclosuresOf(item))
    .some((node) => kindOf(node) === 'torrent');

/** Reads the children of an RSS channel or an Atom feed, with the elements of Media RSS and of podcasts. */
export function createFeedReader(): (entry: XmlNode) => Iterable<FileItem> {
  const channel: XmlNode = { name: 'channel', line: 1, attributes: {}, text: '', children: [] };
  return function* (entry) {
    if (INHERITED.includes(entry.name) && channel.children.length < MOST_INHERITED)
      channel.children.push(entry);
    if (entry.name !== 'item' && entry.name !== 'entry') return;

    const videos = videosOf(entry);
    // Each video of an item looks through all of the item.
    if (
      videos.length > LIMITS.videosPerPage ||
      videos.length * entry.children.length > IMPORT_LIMITS.itemLookups
    )
      throw new ImportRefusal('file-entry-large', { line: entry.line });
    // YouTube's feed has its texts as their author typed them.
    const isPlainText = childrenOf(entry, 'yt:videoId').length > 0;
    const guid = textIn(childrenOf(entry, 'guid')[0] ?? childrenOf(entry, 'id')[0]);
    for (const { renditions, around } of videos) {
      const cells = cellsOf(entry, renditions, [...around, channel]);
      const { line } = (videos.length > 1 && renditions[0]) || entry;
      const { title, contentUrl, playerUrl, pageUrl } = cells;
      if (contentUrl || playerUrl || playbackAt(pageUrl))
        yield* withRestrictionWarning(line, { cells, isPlainText, guid });
      else yield { line, title, warning: { kind: hasTorrent(entry) ? 'item-torrent' : 'item-no-video' } };
    }
  };
}
