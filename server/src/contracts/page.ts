// What `GET /api/video-sitemap/page` answers. It imports nothing, so that a front end needs nothing of Strapi for it.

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

/** A listed video, under the attribute names of the Video type. Dates are ISO 8601, and lengths of time are seconds. */
export interface PageVideo {
  documentId: string;
  locale: string | null;
  pageUrl: string;
  title: string;
  description: string;
  thumbnailUrl: string;
  contentUrl: string | null;
  playerUrl: string | null;
  /** The player's address with `{t}` for the second at which it starts. `null` if it cannot be told one. */
  playerUrlAt: string | null;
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

export interface PageHead {
  canonical: string;
  alternates: { hreflang: string; href: string }[];
  meta: MetaTag[];
  /** JSON that can go into a `script` element as it is. */
  jsonLd: string;
}

export interface WatchPage {
  /** Spelled as the sitemap spells it. */
  url: string;
  /** In the sitemap's order. The `meta` tags describe the first. */
  videos: [PageVideo, ...PageVideo[]];
  head: PageHead;
}

/** What the public is not given. `members` is the file, captions and transcript of a members-only video. */
export type PageInclude = 'members';

export interface PageOptions {
  /** A list, or its members with commas between them. */
  include?: PageInclude[] | string;
}

export interface PageService {
  /** `null` if the page at this address or path lists no video. */
  forPage(url: string, options?: PageOptions): Promise<WatchPage | null>;
}
