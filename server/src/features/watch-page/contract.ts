// What the page routes answer. It imports nothing, so that a front end needs nothing of Strapi for it.

export interface CaptionTrack {
  /** The file as it was uploaded. */
  url: string;
  format: 'vtt' | 'srt';
  /** The same as valid WebVTT, for a `track` element. Of a file that Strapi cannot read: `url`, or `null` for SRT. */
  trackUrl: string | null;
  /** From the file's name, as in `talk.fr.vtt`, or its header, or else the locale of the video that had it first. */
  language: string | null;
  /** The language's own name for itself. */
  label: string | null;
}

export interface PlayerSize {
  width: number;
  height: number;
}

/** A video, under the attribute names of the Video type. Dates are ISO 8601, and lengths of time are seconds. */
export interface PageVideo<Url = string> {
  uid: string;
  documentId: string;
  locale: string | null;
  pageUrl: Url;
  /** Whether the sitemap has it. Only then is it in the structured data, and sure to have a description and a thumbnail. */
  listed: boolean;
  title: string;
  /** The editor's whole text, with its line breaks. */
  description: string | null;
  thumbnailUrl: string | null;
  contentUrl: string | null;
  playerUrl: string | null;
  /** The player's address with `{t}` for the second at which it starts. `null` if it cannot be told one. */
  playerUrlAt: string | null;
  /** The player's shape, where its link or embed code tells it. Only the ratio counts. */
  playerSize: PlayerSize | null;
  duration: number | null;
  publicationDate: string;
  expirationDate: string | null;
  tags: string[];
  familyFriendly: boolean | null;
  rating: number | null;
  viewCount: string | null;
  countries: string[];
  countriesRule: 'allow' | 'deny' | null;
  platforms: string[];
  platformsRule: 'allow' | 'deny' | null;
  requiresSubscription: boolean;
  live: boolean;
  liveStart: string | null;
  liveEnd: string | null;
  uploader: string | null;
  uploaderUrl: string | null;
  /** Those that are key moments. The structured data links each to the page with `?t=<start>`. */
  chapters: { name: string; start: number }[];
  captions: CaptionTrack[];
  transcript: string | null;
}

/** The attributes of a `meta` element, as plain text that is not escaped yet. */
export type MetaTag = { property: string; content: string } | { name: string; content: string };

export interface PageHead<Url = string> {
  canonical: Url;
  alternates: { hreflang: string; href: string }[];
  meta: MetaTag[];
  /** JSON that can go into a `script` element as it is. */
  jsonLd: string;
}

export interface WatchPage<Url = string> {
  /** Spelled as the sitemap spells it. */
  url: Url;
  /** The listed ones come first, in the sitemap's order. The `meta` tags describe the first. */
  videos: [PageVideo<Url>, ...PageVideo<Url>[]];
  head: PageHead<Url>;
}

/** An entry may have a video before it has a page. */
export type DocumentPage = WatchPage<string | null>;

/** The `error.details` of a 404. */
export type PageAbsence = { reason: 'moved'; movedTo: string } | { reason: 'gone' | 'unknown' };

/** What the public is not given. `members` is the file, captions and transcript of a members-only video. */
export type PageInclude = 'excluded' | 'scheduled' | 'members';

export interface PageOptions {
  /** A list, or its members with commas between them. */
  include?: PageInclude[] | string;
}

export interface DocumentQuery extends PageOptions {
  /** By default the Video type. */
  uid?: string;
  documentId: string;
  /** By default Strapi's default locale. */
  locale?: string;
  status?: 'draft' | 'published';
}

export interface PagingOptions {
  page?: number;
  pageSize?: number;
}

export interface PageListOptions extends PagingOptions {
  locale?: string;
  uid?: string;
  /** As in a URL, so with its port. */
  host?: string;
}

export interface PagedData<Item> {
  data: Item[];
  meta: { pagination: { page: number; pageSize: number; pageCount: number; total: number } };
}

/** A page, with the values of its first video. */
export interface PageSummary extends Pick<
  PageVideo,
  'uid' | 'documentId' | 'locale' | 'title' | 'thumbnailUrl' | 'duration' | 'publicationDate' | 'listed'
> {
  url: string;
}

export interface PageRedirect {
  from: string;
  to: string;
}

export interface PageService {
  /** `null` if the page at this URL or path shows no video. */
  forPage(url: string, options?: PageOptions): Promise<WatchPage | null>;
  forDocument(query: DocumentQuery): Promise<DocumentPage | null>;
  /** Newest first. */
  list(options?: PageListOptions): Promise<PagedData<PageSummary>>;
  redirects(options?: PagingOptions): Promise<PagedData<PageRedirect>>;
}
