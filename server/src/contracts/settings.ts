import type { FindingCode } from './findings';
import { SOURCE_REASONS } from './sources';
import type { SourceSetting } from './sources';
import type { EmbedHosts, Transform } from './video';

export interface LocaleSettings {
  siteUrl?: string;
  pagePattern?: string;
  sitemapUrl?: string;
  enabled?: boolean;
}

/** A further site whose pages may be listed. */
export interface SiteSettings {
  siteUrl: string;
  sitemapUrl?: string;
}

/** The organisation behind a site. `logo` is the address of an image. */
export interface Publisher {
  name: string;
  url?: string;
  logo?: string;
}

export interface AlertsSetting {
  emails?: string[];
  /** Often a secret, so no log line or warning quotes it. */
  webhookUrl?: string;
  /** A site's own route, which gets `video-sitemap.built` alone. It is a secret too. */
  revalidateUrl?: string;
  weekly?: boolean;
}

/** A channel or feed. */
export interface Library {
  name: string;
  provider: 'youtube' | 'vimeo' | 'mux' | 'bunny' | 'cloudflare' | 'wistia' | 'feed';
  address?: string;
  /** False by default: new videos are drafts. */
  publish?: boolean;
  /** By default, Strapi's default locale. */
  locale?: string;
}

export interface SearchConsoleSetting {
  /** As Search Console names it: `sc-domain:example.com`, or `https://www.example.com/`. */
  property: string;
}

export const UPLOADER_TYPES = ['Person', 'Organization'] as const;

/** What the admin panel edits. `null` stands for an address that is not set. */
export interface Settings {
  siteUrl: string | null;
  pagePattern: string;
  sitemapUrl: string | null;
  mediaUrl: string | null;
  locales: Record<string, LocaleSettings>;
  sites: SiteSettings[];
  videosPerFile: number;
  blockInvalid: boolean;
  /** The site guards its members-only files itself, so their URLs may be published. */
  listSubscriptionFiles: boolean;
  /** Codes of warnings that are not counted or shown, unless they are asked for by code. */
  mutedFindings: FindingCode[];
  sources: SourceSetting[];
  embedHosts: EmbedHosts;
  dailymotionPlayer: string | null;
  hreflang: boolean;
  hreflangDefault: string | null;
  providerLookups: boolean;
  liveChecks: boolean;
  indexNow: boolean;
  libraries: Library[];
  searchConsole: SearchConsoleSetting | null;
  alerts: AlertsSetting | null;
  publisher: Publisher | null;
  uploaderType: (typeof UPLOADER_TYPES)[number];
  seekable: boolean;
}

export type SettingKey = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  siteUrl: null,
  pagePattern: '/videos/{slug}',
  sitemapUrl: null,
  mediaUrl: null,
  locales: {},
  sites: [],
  videosPerFile: 5000,
  blockInvalid: false,
  listSubscriptionFiles: false,
  mutedFindings: [],
  sources: [],
  embedHosts: {},
  dailymotionPlayer: null,
  hreflang: false,
  hreflangDefault: null,
  providerLookups: false,
  liveChecks: false,
  indexNow: false,
  libraries: [],
  searchConsole: null,
  alerts: null,
  publisher: null,
  uploaderType: 'Person',
  seekable: false,
};

/** The settings that make Strapi speak to other hosts by itself. Where they are stored, a copy of the database pauses them. */
export const OUTSIDE_SWITCHES = [
  'indexNow',
  'liveChecks',
  'providerLookups',
  'libraries',
  'searchConsole',
  'alerts',
] as const;
export type OutsideSwitch = (typeof OUTSIDE_SWITCHES)[number];

/** The key of a provider that has an oEmbed endpoint, such as `vimeo`. */
export type OembedProvider = string;

export const API_SERVICES = [
  'youtube',
  'vimeo',
  'mux',
  'bunny',
  'cloudflare',
  'wistia',
  'searchConsole',
] as const;

/** The plugin's `config` in `config/plugins`. A setting given here wins over the stored one. */
export interface PluginConfig extends Partial<Settings> {
  worker?: boolean;
  /** False promises that no other process writes, so that an idle site need not ask the database. */
  idlePolling?: boolean;
  videoType?: boolean;
  /** Private hosts that outbound requests may reach, as `host` or `host:port`. */
  allowHosts?: string[];
  /** In place of the providers' own. An address may have a query. */
  oembedEndpoints?: Partial<Record<OembedProvider, string>>;
  /** Where IndexNow submissions go, in place of the endpoint that the search engines share. */
  indexNowEndpoint?: string;
  /** In place of the key that the plugin makes. */
  indexNowKey?: string;
  /** They win over the secrets that were saved in the panel. */
  credentials?: {
    /** By the library's name. */
    libraries?: Record<string, string>;
    /** A service account's JSON key. */
    searchConsole?: string | Record<string, unknown>;
  };
  /** Another origin for a service's API. Paths stay the service's own. */
  apiEndpoints?: Partial<Record<(typeof API_SERVICES)[number], string>>;
  transform?: Transform;
}

export interface SettingsView {
  /** The values in force. */
  settings: Settings;
  /** The keys that `config/plugins` sets. */
  locked: SettingKey[];
  /** Strapi's public URL, which serves where `sitemapUrl` or `mediaUrl` is not set. */
  publicUrl: string;
}

export interface SettingsService {
  get(): Promise<SettingsView>;
  /** Changes the keys that it is given. One bad value refuses them all, with a `SettingProblem` for each. */
  update(changes: Partial<Settings>): Promise<SettingsView>;
}

/** Well-formed values that cannot be right. The panel refuses them; anywhere else they are set-up warnings. */
const MISTAKE_REASONS = {
  'pattern-spelling': 'must have its placeholders between braces: write {value}',
  'pattern-one-page': 'gives every video the same page: write {value}',
  'pattern-row-id': 'holds an id, which changes at each publish: write {value}',
  'pattern-time': 'puts a date with its time of day into each URL: write {value}',
  'address-placeholder':
    'holds a placeholder, which only a page pattern takes: give a fixed address, such as {value}',
  'shared-host':
    'cannot hold for one locale alone, since {value} has one index for all its locales: set the main sitemapUrl, or give the locale a host of its own',
  'site-shared-host':
    'cannot hold for this site alone, since {value} has one index for all its sites: give them the same sitemapUrl',
  'site-repeated': 'is already one of the sites: keep {value} only once',
  'site-unknown': 'is not one of the sites, so none of its pages can be listed: add {value} to sites',
} as const;

export type MistakeReason = keyof typeof MISTAKE_REASONS;

/** In ICU message format: `{value}` is what was refused, and braces between apostrophes are text. */
export const SETTING_REASONS = {
  unknown: 'is not a setting',
  locked: 'is set in config/plugins, and can be changed only there',
  address: 'must be a full address that starts with https:// or http://, such as https://www.example.com',
  'address-extras': 'must not hold a login, a query (?) or a fragment (#)',
  long: 'must not be longer than 500 characters',
  pattern: "must be a path below the site, such as /videos/'{slug}'",
  placeholder: 'holds {value}, which names no plain attribute of the Video type that is public',
  'placeholder-unreadable': 'holds {value}, which would publish an attribute that you may not read',
  'file-size': 'must be a whole number from 1 to 50,000',
  warnings: 'must list codes of warnings, such as ["title-long"]: an error cannot be muted',
  switch: 'must be true or false',
  object: 'must be an object of keys and values',
  'locale-code': 'is not a locale code, such as fr or fr-CA',
  hosts: 'must list hosts without scheme or path, such as ["cms.internal", "localhost:3000"]',
  'embed-hosts': 'must give true or false for each of at most 1,000 hosts, such as player.example.com',
  'player-id': 'must be a Player ID of letters and digits, such as x1abc',
  key: 'must be 8 to 128 letters, digits or hyphens',
  property: 'must name a Search Console property, such as sc-domain:example.com or https://www.example.com/',
  secret: 'must be text',
  function: 'must be a function',
  sites: 'must be a list of at most 100 sites',
  'publisher-name': 'must be the name of the organisation that publishes the videos',
  'uploader-type': 'must be Person or Organization',
  emails: 'must list at most 20 email addresses, such as ["seo@example.com"]',
  webhook:
    'must be an address of at most 500 characters that starts with https:// or http://, without a login',
  'weekly-figures':
    'can hold search figures, so sending it to someone new needs the permission to read those',
  changed: 'was changed by someone else in the meantime',
  'library-list': 'must be a list of at most 50 channels and feeds, each with a name of its own',
  'library-name': 'must be one line of at most 60 characters',
  'library-provider': 'must be youtube, vimeo, mux, bunny, cloudflare, wistia or feed',
  'library-address':
    'must be the link of a YouTube channel or playlist, the id of a Bunny library or Cloudflare account, or the URL of a feed',
  'library-forbidden':
    'can be changed only with the permission for channels and feeds, and the rights to read, create, update and publish every video',
  ...MISTAKE_REASONS,
  ...SOURCE_REASONS,
} as const;

export type SettingReason = keyof typeof SETTING_REASONS;

/** One refused value, in the shape of the `details.errors` of Strapi's validation errors. */
export interface SettingProblem {
  path: string[];
  reason: SettingReason;
  /** The path or name that the reason speaks of. */
  value?: string;
  message: string;
}
