import { severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import type { VideoIdentity } from '../../video/source-video';
import type { SearchKeys } from './search-keys';

/** Where a listed video stands. The videos of a page share the file and `lastmod`, and have adjacent slots. */
export interface Placement {
  file: number;
  slot: number;
  lastmod: number;
  /** The XML of the page's language links, kept with its first video alone. */
  alternates?: string;
  /** With `hreflang`, and on a page's first video: the key of the document by which the page finds its translations. */
  translationKey?: number;
}

/** All that is stored of a published video, listed or not. Times are in milliseconds. */
export interface Entry extends VideoIdentity, SearchKeys {
  title: string;
  page: string | null;
  /** Where the site's URL ends in `page`. */
  pathStart: number;
  /** The video as a sitemap has it. That of a video with an error is incomplete, and is never served. */
  xml: string;
  /** Of what the rules were given, apart from the view count and the rating, which change all the time. */
  checksum: number;
  countsChecksum: number;
  /** Changes with the URL of the page, the thumbnail, the file or the player. */
  urlsKey: number;
  createdAt: number;
  updatedAt: number;
  publicationDate: number;
  expirationDate: number | null;
  /** When a date will list or withdraw the video. */
  dueAt: number | null;
  findings: Finding[];
  /** Why its page turned a candidate down. */
  rejection: Finding | null;
  /** Its place among the videos that the page shows to visitors, from 0. The listed ones come first. */
  position: number | null;
  placement: Placement | null;
}

export type StoredEntry = Entry & { id: number; counterId: number };

/** What a file needs of a listed entry. */
export interface ListedVideo {
  slot: number;
  page: string;
  lastmod: number;
  alternates: string | null;
  xml: string;
}

export type PageEntry = Entry & { page: string };
export type ListedEntry = PageEntry & { placement: Placement };

export const hasPage = <Given extends Entry>(entry: Given): entry is Given & PageEntry => entry.page !== null;

/** Whether nothing of the video's own keeps it out of the sitemap. The page's other videos still may. */
export const isCandidate = ({ page, findings }: Entry): boolean =>
  page !== null && findings.every((finding) => severityOf(finding) === 'warning');

export const isListed = <Given extends Entry>(entry: Given): entry is Given & ListedEntry =>
  entry.placement !== null;

/** Whether its page may show it to anyone. A `transform` that failed may have been meant to keep it out. */
export const isPublic = ({ findings, videoHash }: Entry): boolean =>
  videoHash !== null &&
  findings.every((finding) => severityOf(finding) !== 'info' && finding.kind !== 'transform-failed');

/** By its editor, or by its page's robots tag. A site may still show it, unlike one that its `transform` keeps out. */
export const isExcluded = ({ findings }: Entry): boolean =>
  findings.some(({ kind }) => kind === 'excluded' || kind === 'excluded.robots');

export function findingsOf({ findings, rejection }: Entry): Finding[] {
  return rejection ? [rejection, ...findings] : findings;
}

export function hostOf(page: string): string {
  const start = page.indexOf('//') + 2;
  return page.slice(start, page.indexOf('/', start));
}
