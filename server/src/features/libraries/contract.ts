import type { ContentLocale } from '../../contracts/admin-api';
import { describerOf } from '../../contracts/remarks';
import type { Remark } from '../../contracts/remarks';
import type { Library } from '../../contracts/settings';
import type { Unavailability, VideoField } from '../../contracts/video';
import { describeRemark } from '../import/contract';
import type { Remark as ImportRemark } from '../import/contract';
import type { Progress, Report } from '../tasks/contract';
import { en } from './texts/en';
import { fr } from './texts/fr';

export type { Library, Unavailability };

/** Each provider's name, what its library's `address` is, and whether it needs a secret. */
export const LIBRARY_PROVIDERS = {
  youtube: { label: 'YouTube', hasAddress: true, secret: 'optional' },
  vimeo: { label: 'Vimeo', hasAddress: false, secret: 'required' },
  mux: { label: 'Mux', hasAddress: false, secret: 'required' },
  bunny: { label: 'Bunny Stream', hasAddress: true, secret: 'required' },
  cloudflare: { label: 'Cloudflare Stream', hasAddress: true, secret: 'required' },
  wistia: { label: 'Wistia', hasAddress: true, secret: 'required' },
  feed: { label: 'Feed', hasAddress: true, secret: 'none' },
} as const satisfies Record<LibraryProvider, object>;

export type LibraryProvider = Library['provider'];

export const LIBRARY_LIMITS = {
  libraries: 50,
  nameLength: 60,
  secretLength: 2_000,
  videos: 200_000,
  /** Of one page of an API. */
  replyBytes: 20 * 2 ** 20,
  /** A full sitemap fits. */
  feedBytes: 64 * 2 ** 20,
  previewedVideos: 100,
} as const;

export interface LibrarySyncOptions {
  dryRun?: boolean;
  /** Lets a run withdraw up to this many missing videos, though they are more than a fifth of the library. */
  allowWithdrawals?: number;
  signal?: AbortSignal;
}

export interface SyncCounts {
  created: number;
  updated: number;
  unchanged: number;
  withdrawn: number;
}

/** An `id` is the provider's id of a video, or the library's name for what concerns it all. */
export interface LibrarySyncReport extends SyncCounts {
  failed: { id: string; message: string }[];
  warnings: { id: string; message: string }[];
}

export interface LibrariesService {
  /** Rejects, naming the cause, when the library cannot be listed to its end. */
  sync(name: string, options?: LibrarySyncOptions): Promise<LibrarySyncReport>;
}

export type LibraryRemark = Remark<keyof typeof en> | ImportRemark;

/** A run also passes on what import has to say of a video. */
export const describeLibraryRemark = describerOf({ en, fr }, describeRemark);

/** How many videos the provider has listed, and how many it says that it has. */
export interface ListingSize {
  listed: number;
  total: number | null;
}

export interface SyncSummary extends SyncCounts {
  failed: number;
  notices: Remark[];
  /** How many videos wait for someone to agree that they are withdrawn. */
  heldBack: number;
}

/** `unreadable`: saved under an encryption key that is gone. */
export type SecretState = 'config' | 'saved' | 'unreadable' | 'none';

export interface LibraryStatus extends Library {
  secret: SecretState;
  videos: number;
  /** `null` unless a run is under way. */
  progress: Progress | null;
  /** Of the run that is under way, or else of the last one. */
  taskId: number | null;
  /** Times are in ISO form. */
  lastRunAt: string | null;
  nextRunAt: string | null;
  isRequested: boolean;
  failure: LibraryRemark | null;
  /** Of the last run that came to its end. */
  summary: SyncSummary | null;
}

export interface LibrariesPage {
  libraries: LibraryStatus[];
  /** The config sets the libraries, so the panel cannot change them. */
  isFixed: boolean;
  canSaveSecrets: boolean;
  /** The names that have a secret in the config. */
  configuredSecrets: string[];
  locales: ContentLocale[];
  /** Why the user may not set up or run a library. */
  missingRight: LibraryRemark | null;
  mayReadReports: boolean;
}

/** A library as the form holds it. Without a `secret`, the one that is saved stays. */
export interface LibraryForm extends Library {
  secret?: string;
}

/** What a test of the connection, or a preview, has shown. */
export type Trial = { failure: LibraryRemark } | (ListingSize & { notices: Remark[]; report?: Report });

/** Where a video came from, for its side panel. */
export interface VideoOrigin {
  library: string;
  provider: LibraryProvider;
  /** False once the library is removed. */
  isFollowed: boolean;
  withdrawn: { reason: Unavailability; since: string } | null;
  /** The editor's own fields, each with the values that would make it follow the provider again. */
  ownFields: { field: VideoField; values: Partial<Record<VideoField, unknown>> }[];
}

declare module '../../contracts/admin-api' {
  interface AdminApi {
    'GET /libraries': { input: undefined; output: LibrariesPage };
    'POST /libraries/test': { input: LibraryForm; output: Trial };
    'POST /libraries/preview': { input: LibraryForm; output: Trial };
    'PUT /libraries': { input: LibraryForm & { isNew: boolean }; output: { failure: LibraryRemark | null } };
    'POST /libraries/remove': { input: { name: string }; output: null };
    'POST /libraries/run': { input: { name: string; allowWithdrawals?: number }; output: null };
    'GET /libraries/origin': {
      input: { documentId: string; locale?: string };
      output: { origin: VideoOrigin | null };
    };
  }
}
