import { groupBy, maxBy } from 'es-toolkit';

import type { StoredEntry } from '../../sitemap/entries/entry';
import { readVideo } from '../../sitemap/write/video-xml';
import { readAddress } from '../../video/addresses';
import { videoKeyOf } from '../../video/providers/recognize';

/** What tells a video, in the earlier sitemap and now. */
export interface Traits {
  page: string | null;
  title: string;
  /** Of its file, then of its player. Every address of one video at a provider has the same. */
  media: string[];
}

export type EarlierVideo = Traits & { page: string };
export type CurrentVideo = Traits & { id: number; isListed: boolean };

/** Below the length at which any sitemap cuts a title. */
const TITLE_LENGTH = 90;

export const titleKeyOf = ({ title }: Traits): string => title.slice(0, TITLE_LENGTH).toLowerCase();

const ESCAPE = /%[0-9a-f]{2}/gi;

/** WordPress writes `%c3%a9` where we write `%C3%A9`, and it is the same page. */
export const pageKeyOf = ({ page }: Pick<Traits, 'page'>): string =>
  page?.replace(ESCAPE, (escape) => escape.toUpperCase()) ?? '';

export const spellingsOf = (page: string): string[] => [
  page,
  pageKeyOf({ page }),
  page.replace(ESCAPE, (escape) => escape.toLowerCase()),
];

export function mediaOf(...addresses: (string | null | undefined)[]): string[] {
  return addresses.flatMap((address) =>
    address
      ? (videoKeyOf(address) ?? (readAddress(address, null)?.href ?? address).replace(/^https?:/, ''))
      : [],
  );
}

export function currentOf({ id, page, title, xml, placement }: StoredEntry): CurrentVideo {
  const { contentUrl, playerUrl } = readVideo(xml);
  return { id, page, title, media: mediaOf(contentUrl, playerUrl), isListed: placement !== null };
}

const sharesMedia = (a: Traits, b: Traits): boolean => a.media.some((key) => b.media.includes(key));
const sharesTitle = (a: Traits, b: Traits): boolean => a.title !== '' && titleKeyOf(a) === titleKeyOf(b);
const sharesFirstMedia = (a: Traits, b: Traits): boolean => a.media.length > 0 && a.media[0] === b.media[0];

/**
 * Pairs earlier videos with the listed ones of their pages, and returns those that are left. `kept` gains the ids of
 * the paired. The surest trait goes first, since the videos of a page may share a player or a title.
 */
export function matchOnPages(
  earlier: EarlierVideo[],
  listed: CurrentVideo[],
  kept: Set<number>,
): EarlierVideo[] {
  const byPage = new Map(Object.entries(groupBy(listed, pageKeyOf)));
  let rest = earlier;
  for (const isAlike of [sharesFirstMedia, sharesTitle, sharesMedia]) {
    rest = rest.filter((video) => {
      // A sitemap may list a video twice, so the surest trait need not find a free one.
      const isFree = ({ id }: CurrentVideo): boolean => isAlike === sharesFirstMedia || !kept.has(id);
      const match = byPage.get(pageKeyOf(video))?.find((one) => isFree(one) && isAlike(video, one));
      if (match) kept.add(match.id);
      return !match;
    });
  }
  return rest;
}

const slugOf = (video: Traits): string | undefined => pageKeyOf(video).split('/').findLast(Boolean);

/** Two videos with different files may share a player, as they do where a site has one for all. */
const playsTheSame = (a: Traits, b: Traits): boolean =>
  a.media.includes(b.media[0] ?? '') || b.media.includes(a.media[0] ?? '');

/** 0 where nothing says that they are one video: a title alone does not, nor does a page. */
function likenessOf(video: EarlierVideo, current: CurrentVideo): number {
  const isSamePage = pageKeyOf(video) === pageKeyOf(current);
  if (isSamePage && current.isListed) return 0;
  const signs = [sharesMedia(video, current), sharesTitle(video, current), slugOf(video) === slugOf(current)];
  const [count, isSure] = [signs.filter(Boolean).length, playsTheSame(video, current)];
  return isSure || count > 1 ? 4 * Number(isSure) + count + Number(isSamePage) : 0;
}

/** The video that a lost one has become: left out, or listed on another page. */
export function successorOf<Current extends CurrentVideo>(
  video: EarlierVideo,
  candidates: Current[],
): Current | undefined {
  const best = maxBy(candidates, (current) => likenessOf(video, current));
  return best && likenessOf(video, best) > 0 ? best : undefined;
}
