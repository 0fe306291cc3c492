import type { Finding } from './findings';
import type { OutsideSwitch, Settings, SettingsView } from './settings';
import type { FileStatus, Paged, SitemapStatus } from './sitemap';

export const ADMIN_LIMITS = { pageSize: 100, page: 1_000_000, textLength: 200, documentIds: 100 } as const;

export interface Overview extends Omit<SitemapStatus, 'files'> {
  fileCount: number;
  /** The hosts with no listed video, whose index and feed are not served. */
  emptyHosts: string[];
  videosPerFile: number;
  /** Where Strapi answers: the target of a site's rewrite. */
  publicUrl: string;
}

export interface PageQuery {
  page?: number;
  pageSize?: number;
}

export interface ContentLocale {
  code: string;
  name: string;
  isDefault: boolean;
}

export interface SettingsPage extends SettingsView {
  contentLocales: ContentLocale[];
}

export interface SettingsUpdate extends Partial<Settings> {
  /** The values that the user last saw. A key that has had another since is refused. */
  previous?: Partial<Settings>;
  /** Without it, a change that leaves an index without any of its videos is refused. */
  mayTakeOffline?: boolean;
}

/** In the `details` of a refusal for want of `mayTakeOffline`: the URLs of those indexes. */
export interface SettingsQuestion {
  offline: string[];
}

/** In the `details` of a refusal because of `previous`. */
export interface SettingsConflict {
  current: Partial<Settings>;
}

/** `pending`: published or changed, and not built yet. `ignored`: its locale is turned off. */
export type ListingState =
  | 'listed'
  | 'partly-listed'
  | 'left-out'
  | 'no-video'
  | 'pending'
  | 'unpublished'
  | 'ignored'
  | 'unconfigured';

/** What became of an entry's published version. */
export interface Listing {
  documentId: string;
  state: ListingState;
  fileUrl: string | null;
  findings: Finding[];
}

export interface ListingsRequest {
  documentIds: string[];
  locale?: string;
}

export interface EntryCheckRequest {
  documentId: string;
  locale?: string;
}

export interface InspectionRequest {
  /** Absent until the entry is first saved. */
  documentId?: string;
  locale?: string;
  values: Record<string, unknown>;
}

export interface ResultPreview {
  title: string | null;
  description: string | null;
  pageUrl: string | null;
  thumbnailUrl: string | null;
  /** Where the admin can load it: a path on Strapi, a URL, or `null` if it must ask `GET /thumbnail`. */
  thumbnailSrc: string | null;
  duration: number | null;
}

export interface InspectedVideo {
  item: string | null;
  findings: Finding[];
  preview: ResultPreview;
  /** The published page, if publishing the form would redirect it to this video's. */
  movesFrom: string | null;
  /** `null` for a video that would be left out, or has fields that the user may not read. */
  xml: string | null;
  /** As JSON-LD, and `null` whenever `xml` is. */
  structuredData: string | null;
}

export type Inspection =
  | { state: 'unconfigured' | 'ignored' }
  | { state: 'judged'; videos: InspectedVideo[]; blockInvalid: boolean };

/**
 * Every admin route, below `/video-sitemap`. A GET takes its input as the query, the others as the body.
 * A feature's `contract.ts` adds its own.
 */
export interface AdminApi {
  'GET /overview': { input: undefined; output: Overview };
  'GET /files': { input: PageQuery; output: Paged<FileStatus> };
  'POST /rebuild': { input: undefined; output: null };
  'GET /settings': { input: undefined; output: SettingsPage };
  'PUT /settings': { input: SettingsUpdate; output: SettingsPage };
  'POST /resume': { input: { setting: OutsideSwitch }; output: null };
  'POST /entries/:uid/listings': { input: ListingsRequest; output: Listing[] };
  'POST /entries/:uid/inspection': { input: InspectionRequest; output: Inspection };
}

export type AdminRoute = keyof AdminApi;
export type InputOf<Route extends AdminRoute> = AdminApi[Route]['input'];
export type OutputOf<Route extends AdminRoute> = AdminApi[Route]['output'];

export function methodAndPathOf(route: AdminRoute): { method: 'GET' | 'POST' | 'PUT'; path: string } {
  const [method, path] = route.split(' ') as ['GET' | 'POST' | 'PUT', string];
  return { method, path };
}
