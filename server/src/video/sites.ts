import type { Settings } from '../contracts/settings';
import type { EmbedHosts } from '../contracts/video';
import { domainOf } from './hosts';
import type { SourceVideo } from './source-video';

export interface Site {
  siteUrl: string;
  pagePattern: string;
}

export interface Host {
  /** As in a URL, so with its port. */
  name: string;
  /** The folder in which crawlers find this host's index and files. */
  sitemapUrl: string;
  indexName: string;
}

/** Where pages, media and sitemaps are, with every default filled in. Plain data, so it can be hashed. */
export interface Sites {
  main: Site;
  /** By lower-case code. `null` is a disabled locale. */
  locales: Record<string, Site | null>;
  /** Of the main site, then of the enabled locales, then of the further sites. */
  siteUrls: string[];
  origins: string[];
  /** The main site's host comes first. */
  hosts: Host[];
  mediaUrl: string;
  /** The registered domains of the sites and of their media. */
  domains: string[];
  embedHosts: EmbedHosts;
  dailymotionPlayer: string | null;
  listSubscriptionFiles: boolean;
}

export const MAIN_INDEX_NAME = 'video-sitemap.xml';

export function fileNameOf(fileNumber: number): string {
  return `video-sitemap-${fileNumber}.xml`;
}

/** `null` until the site's address is set. */
export function resolveSites(settings: Settings, publicUrl: string): Sites | null {
  if (settings.siteUrl === null) return null;
  const main = { siteUrl: settings.siteUrl, pagePattern: settings.pagePattern };
  const locales: Sites['locales'] = {};
  const listed = [{ siteUrl: main.siteUrl, sitemapUrl: settings.sitemapUrl }];

  // Sorted, because a database may hand the keys back in any order.
  for (const [code, locale] of Object.entries(settings.locales).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { siteUrl = main.siteUrl, pagePattern = main.pagePattern, sitemapUrl = null, enabled } = locale;
    locales[code.toLowerCase()] = enabled === false ? null : { siteUrl, pagePattern };
    if (enabled !== false) listed.push({ siteUrl, sitemapUrl });
  }
  const served = [...listed, ...settings.sites].map((site) => ({ ...site, url: new URL(site.siteUrl) }));

  const hosts = [...new Set(served.map(({ url }) => url.host))].map((name, position) => ({
    name,
    sitemapUrl:
      served.find(({ url, sitemapUrl }) => url.host === name && sitemapUrl)?.sitemapUrl ??
      settings.sitemapUrl ??
      publicUrl,
    indexName: position === 0 ? MAIN_INDEX_NAME : `video-sitemap.${name}.xml`,
  }));
  const origins = [...new Set(served.map(({ url }) => url.origin))];
  const mediaUrl = settings.mediaUrl ?? publicUrl;
  return {
    main,
    locales,
    siteUrls: [...new Set(served.map(({ siteUrl }) => siteUrl))],
    origins,
    hosts,
    mediaUrl,
    domains: [
      ...new Set(
        [...origins, mediaUrl].flatMap((address) => URL.parse(address)?.hostname ?? []).map(domainOf),
      ),
    ],
    embedHosts: Object.fromEntries(Object.entries(settings.embedHosts).sort(([a], [b]) => (a < b ? -1 : 1))),
    dailymotionPlayer: settings.dailymotionPlayer,
    listSubscriptionFiles: settings.listSubscriptionFiles,
  };
}

export function isOwnHost({ domains }: Sites, hostname: string): boolean {
  return domains.some((domain) => hostname === domain || hostname.endsWith(`.${domain}`));
}

/** `null` for a disabled locale. */
export function siteOf(sites: Sites, locale: string | null): Site | null {
  const own = locale === null ? undefined : sites.locales[locale.toLowerCase()];
  return own === undefined ? sites.main : own;
}

/** A source may name a site of its own, for all its locales. */
export function siteOfVideo(sites: Sites, { locale, mapped }: Pick<SourceVideo, 'locale' | 'mapped'>): Site {
  const site = siteOf(sites, locale) ?? sites.main;
  return mapped?.siteUrl ? { ...site, siteUrl: mapped.siteUrl } : site;
}

/** Where the URL of a page's site ends in it, or without a site of its own its origin. */
export function pathStartOf({ siteUrls }: Sites, page: string): number {
  let start = page.indexOf('/', page.indexOf('//') + 2);
  for (const url of siteUrls)
    if (url.length > start && page[url.length] === '/' && page.startsWith(url)) start = url.length;
  return start;
}

/** The first of the sites that live on this host. */
export function siteUrlOf({ main, siteUrls }: Sites, host: string): string {
  return siteUrls.find((url) => new URL(url).host === host) ?? main.siteUrl;
}
