import type { Publisher } from '../../contracts/settings';
import { extensionOf } from '../../video/addresses';
import type { MetaTag, PageVideo as AnyPageVideo } from './contract';

type PageVideo = Omit<AnyPageVideo<string | null>, 'listed'>;
type Pair = [key: string, content: string | number | null | undefined];

/** The files that a social network plays by itself. */
const FILE_TYPES: Partial<Record<string, string>> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  webm: 'video/webm',
};

/** X shows no player without a size for its frame, so it gets the usual one where the video's own is not known. */
const USUAL_FRAME = { width: 1280, height: 720 };

const isSecure = (url: string | null): url is string => url?.startsWith('https:') === true;

/** A file that plays anywhere, else the player, else the file whatever it is. */
function playbackOf({ contentUrl, playerUrl, playerSize }: PageVideo): Pair[] {
  const fileType = contentUrl === null ? undefined : FILE_TYPES[extensionOf(new URL(contentUrl))];
  const isPlayer = playerUrl !== null && !fileType;
  const url = isPlayer ? playerUrl : contentUrl;
  return [
    ['og:video', url],
    ['og:video:secure_url', isSecure(url) ? url : null],
    ['og:video:type', isPlayer ? 'text/html' : fileType],
    ['og:video:width', isPlayer ? playerSize?.width : null],
    ['og:video:height', isPlayer ? playerSize?.height : null],
  ];
}

function openGraphOf(video: PageVideo, publisher: Publisher | null): Pair[] {
  return [
    ['og:type', 'video.other'],
    ['og:url', video.pageUrl],
    ['og:title', video.title],
    ['og:description', video.description],
    ['og:site_name', publisher?.name],
    // Open Graph takes a language only with its country.
    ['og:locale', /^[a-z]{2}-[A-Z]{2}$/.exec(video.locale ?? '')?.[0].replace('-', '_')],
    ['og:image', video.thumbnailUrl],
    ...playbackOf(video),
    ['video:duration', video.duration],
    ['video:release_date', video.publicationDate],
    ...video.tags.map((tag): Pair => ['video:tag', tag]),
  ];
}

/** X shows only a player that it can frame over HTTPS. */
function cardOf({ title, description, thumbnailUrl, playerUrl, playerSize }: PageVideo): Pair[] {
  const { width, height } = playerSize ?? USUAL_FRAME;
  const player: Pair[] = [
    ['twitter:player', playerUrl],
    ['twitter:player:width', width],
    ['twitter:player:height', height],
  ];
  return [
    ['twitter:card', isSecure(playerUrl) ? 'player' : 'summary_large_image'],
    ['twitter:title', title],
    ['twitter:description', description],
    ['twitter:image', thumbnailUrl],
    ...(isSecure(playerUrl) ? player : []),
  ];
}

const given = (pairs: Pair[]): [string, string][] =>
  pairs.flatMap(([key, content]) => (content ? [[key, String(content)]] : []));

export function metaTagsOf(video: PageVideo, publisher: Publisher | null): MetaTag[] {
  return [
    ...(video.description ? [{ name: 'description', content: video.description }] : []),
    ...given(openGraphOf(video, publisher)).map(([property, content]) => ({ property, content })),
    ...given(cardOf(video)).map(([name, content]) => ({ name, content })),
  ];
}
