import type { Remark } from './import';
import type { LibraryRemarkKind } from './library-texts/en';
import type { VideoField } from './video';

/** Each provider's name, what its library's `address` is, and whether it needs a secret. */
export const LIBRARY_PROVIDERS = {
  youtube: { label: 'YouTube', hasAddress: true, secret: 'optional' },
  vimeo: { label: 'Vimeo', hasAddress: false, secret: 'required' },
  mux: { label: 'Mux', hasAddress: false, secret: 'required' },
  bunny: { label: 'Bunny Stream', hasAddress: true, secret: 'required' },
  cloudflare: { label: 'Cloudflare Stream', hasAddress: true, secret: 'required' },
  wistia: { label: 'Wistia', hasAddress: false, secret: 'required' },
  feed: { label: 'Feed', hasAddress: true, secret: 'none' },
} as const;

export type LibraryProvider = keyof typeof LIBRARY_PROVIDERS;

export const LIBRARY_LIMITS = {
  libraries: 50,
  nameLength: 60,
  secretLength: 2_000,
  videos: 200_000,
  /** Of one page of an API. */
  replyBytes: 20 * 2 ** 20,
  /** A full sitemap fits. */
  feedBytes: 64 * 2 ** 20,
  /** Of the changes, of the failures and of the warnings, that the panel keeps of a run. */
  keptNotes: 500,
  previewedVideos: 100,
} as const;

export const LIBRARY_REASONS = {
  'library-list': 'must be a list of at most 50 libraries, each with a name of its own',
  'library-name': 'must be one line of at most 60 characters',
  'library-provider': 'must be youtube, vimeo, mux, bunny, cloudflare, wistia or feed',
  'library-address':
    'must be the link of a YouTube channel or playlist, the id of a Bunny library or Cloudflare account, or the address of a feed',
  'library-forbidden':
    'can be changed only with the permission for libraries, and the rights to read, create, update and publish every video',
} as const;

export interface Library {
  name: string;
  provider: LibraryProvider;
  address?: string;
  /** False by default: new videos are drafts. */
  publish?: boolean;
  /** By default, Strapi's default locale. */
  locale?: string;
}

export interface LibrarySyncOptions {
  dryRun?: boolean;
  /** Lets a run withdraw up to this many videos, though they are more than a fifth of the library. */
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

/** Why a provider's video is not to be shown. `gone`: the provider no longer lists it. */
export type Unavailability =
  'gone' | 'private' | 'unlisted' | 'not-embeddable' | 'signed' | 'archived' | 'failed' | 'unfinished';

/** What a run has to say, in no language yet. */
export type LibraryRemark = Remark | { kind: LibraryRemarkKind; values?: Remark['values'] };

/** One video of a run's report. */
export interface ReportedVideo {
  id: string;
  title: string | null;
  documentId?: string;
  locale?: string;
}

export type LibraryNote = ReportedVideo & { remark: LibraryRemark };

export type SyncOutcome = keyof SyncCounts;

/** The report with all that the panel shows. The lists hold the first of each kind. */
export interface SyncDetails extends SyncCounts {
  /** How many videos the provider listed, and how many it says that it has. */
  listed: number;
  total: number | null;
  /** `linked`: the site had the video already. */
  changes: (ReportedVideo & { outcome: SyncOutcome | 'linked' })[];
  failed: { total: number; notes: LibraryNote[] };
  warnings: { total: number; notes: LibraryNote[] };
  /** What concerns the whole library. */
  notices: LibraryRemark[];
  /** How many videos wait for someone to agree that they are withdrawn. */
  heldBack: number;
}

export interface SyncSummary extends SyncCounts, Pick<SyncDetails, 'notices' | 'heldBack'> {
  failed: number;
  warnings: number;
}

export interface SyncProgress {
  phase: 'listing' | 'waiting' | 'matching' | 'saving' | 'withdrawing';
  done: number;
  total: number | null;
}

/** `unreadable`: saved under an encryption key that is gone. */
export type SecretState = 'config' | 'saved' | 'unreadable' | 'none';

export interface LibraryStatus extends Library {
  secret: SecretState;
  videos: number;
  /** `null` unless a run is under way. */
  progress: SyncProgress | null;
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
  locales: { code: string; name: string; isDefault: boolean }[];
  /** Why the user may not set up or run a library. */
  missingRight: LibraryRemark | null;
  mayReadReports: boolean;
}

/** A library as the form holds it. Without a `secret`, the one that is saved stays. */
export interface LibraryForm extends Library {
  secret?: string;
}

type Trial<Result> = { failure: LibraryRemark } | Result;
export type ConnectionTest = Trial<Pick<SyncDetails, 'listed' | 'total' | 'notices'>>;
export type LibraryPreview = Trial<{ details: SyncDetails }>;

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

export interface LibrariesApi {
  'GET /libraries': { input: undefined; output: LibrariesPage };
  'GET /libraries/report': { input: { name: string }; output: { details: SyncDetails | null } };
  'POST /libraries/test': { input: LibraryForm; output: ConnectionTest };
  'POST /libraries/preview': { input: LibraryForm; output: LibraryPreview };
  'PUT /libraries': { input: LibraryForm & { isNew: boolean }; output: { failure: LibraryRemark | null } };
  'POST /libraries/remove': { input: { name: string }; output: null };
  'POST /libraries/run': { input: { name: string; allowWithdrawals?: number }; output: null };
  'GET /libraries/origin': {
    input: { documentId: string; locale?: string };
    output: { origin: VideoOrigin | null };
  };
}
