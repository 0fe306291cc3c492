import { placeholdersIn } from '../contracts/page-pattern';
import type { MistakeReason, SettingProblem, Settings } from '../contracts/settings';
import type { SetupWarning } from '../contracts/sitemap';
import { resolveSites } from '../video/sites';
import { settingProblem } from './problems';

/** A value that is well formed, and yet cannot be what its author meant. */
export interface Mistake {
  path: string[];
  reason: MistakeReason;
  given: string;
  /** What to write instead, or the host that the reason speaks of. */
  value: string;
}

export type Flaw = Omit<Mistake, 'path'>;

/** As routers and templates spell a parameter: `:slug`, `[slug]`, `[...slug]`, `$slug`, `${slug}`, `<slug>`, `%slug%`, `*`. */
const FOREIGN_PLACEHOLDER =
  /(?<=^|[/=.-])(?::([a-z]\w*)|\[{1,2}(?:\.{3})?([a-z][\w.]*)\]{1,2}|\$([a-z]\w*)|\$\{([^{}]+)\}|<(?:\w+:)?([a-z]\w*)>|%([g-z]\w*)%|\*+(?=\/|$))/gi;

/** `nameOf` chooses the placeholder for a parameter's name. */
function respell(pattern: string, nameOf: (parameter: string) => string): string {
  return pattern.replace(FOREIGN_PLACEHOLDER, (...match) => {
    const parameter: string = match.slice(1, 7).find(Boolean) ?? 'slug';
    if (/^(?:locale|lang|language)$/i.test(parameter)) return '{locale}';
    return /^(?:document_?)?id$/i.test(parameter) ? '{documentId}' : `{${nameOf(parameter)}}`;
  });
}

/** Unless a placeholder tells the entries apart, all of them get one page. */
export function samePageFlaw(given: string, name: string): Flaw | null {
  if (placeholdersIn(given).some(({ path }) => path !== 'locale')) return null;
  const value = given.endsWith('=') ? `${given}{${name}}` : given.replace(/\/?(?=\?(?!\})|$)/, `/{${name}}`);
  return { reason: 'pattern-one-page', given, value };
}

export function spellingFlaw(given: string, nameOf: (parameter: string) => string): Flaw | null {
  const value = respell(given, nameOf);
  return value === given ? null : { reason: 'pattern-spelling', given, value };
}

/** A date with its time gives a page such as `/2026-03-04T14:40:31.000Z/`, which no site has. */
export function timeFlaw(given: string, isTime: (path: string) => boolean): Flaw | null {
  const value = placeholdersIn(given)
    .filter(({ path, format }) => format === null && isTime(path))
    .reduce((pattern, { text, path, isOptional }) => {
      const parts = ['year', 'month', 'day'].map((part) => `{${path}:${part}${isOptional ? '?' : ''}}`);
      return pattern.replace(text, () => parts.join('/'));
    }, given);
  return value === given ? null : { reason: 'pattern-time', given, value };
}

const patternFlaw = (given: string): Flaw | null =>
  spellingFlaw(given, () => 'slug') ?? samePageFlaw(given, 'slug');

/** A stored address has its brackets encoded. */
function addressFlaw(given: string): Flaw | null {
  const { origin, pathname } = new URL(given);
  const path = pathname.replace(/%(?:[57][BD]|3[CE])/gi, decodeURIComponent);
  const hasPlaceholder = path.includes('{') || path.search(FOREIGN_PLACEHOLDER) !== -1;
  return hasPlaceholder ? { reason: 'address-placeholder', given, value: origin } : null;
}

export const mistakesAt = (path: string[], flaw: Flaw | null): Mistake[] => (flaw ? [{ path, ...flaw }] : []);

/** A host has one index, so a locale's own `sitemapUrl` moves that of its neighbours, or is passed over. */
function sharedHostMistakes({ siteUrl, sitemapUrl, locales }: Settings, publicUrl: string): Mistake[] {
  if (siteUrl === null) return [];
  const enabled = Object.entries(locales).filter(([, locale]) => locale.enabled !== false);
  const hostOf = (site: { siteUrl?: string }): string => new URL(site.siteUrl ?? siteUrl).host;
  const sites: Settings['locales'][string][] = [{}, ...enabled.map(([, locale]) => locale)];
  return enabled.flatMap(([code, locale]): Mistake[] => {
    const [given, host] = [locale.sitemapUrl, hostOf(locale)];
    const differs = sites.some(
      (site) => hostOf(site) === host && (site.sitemapUrl ?? sitemapUrl ?? publicUrl) !== given,
    );
    return given && differs
      ? [{ path: ['locales', code, 'sitemapUrl'], reason: 'shared-host', given, value: host }]
      : [];
  });
}

/** Of the sites on one host, the first that names a `sitemapUrl` decides it. */
function siteMistakes(settings: Settings, publicUrl: string): Mistake[] {
  const hosts = resolveSites(settings, publicUrl)?.hosts ?? [];
  return settings.sites.flatMap(({ siteUrl, sitemapUrl: given }, position): Mistake[] => {
    const { host } = new URL(siteUrl);
    const isPassedOver = hosts.some(({ name, sitemapUrl }) => name === host && sitemapUrl !== given);
    return given && isPassedOver
      ? [{ path: ['sites', String(position), 'sitemapUrl'], reason: 'site-shared-host', given, value: host }]
      : [];
  });
}

function repeatedSites({ siteUrl: main, sites }: Settings): Mistake[] {
  return sites.flatMap(({ siteUrl: given }, position): Mistake[] =>
    given === main || sites.findIndex(({ siteUrl }) => siteUrl === given) < position
      ? [{ path: ['sites', String(position), 'siteUrl'], reason: 'site-repeated', given, value: given }]
      : [],
  );
}

export function mistakesIn(settings: Settings, publicUrl: string): Mistake[] {
  type Place = Partial<Pick<Settings, 'siteUrl' | 'sitemapUrl' | 'mediaUrl' | 'pagePattern'>>;
  const ofPlace = (parent: string[], place: Place): Mistake[] =>
    (['siteUrl', 'pagePattern', 'sitemapUrl', 'mediaUrl'] as const).flatMap((key) => {
      const given = place[key];
      return given
        ? mistakesAt([...parent, key], key === 'pagePattern' ? patternFlaw(given) : addressFlaw(given))
        : [];
    });
  return [
    ...ofPlace([], settings),
    ...Object.entries(settings.locales).flatMap(([code, locale]) =>
      locale.enabled === false ? [] : ofPlace(['locales', code], locale),
    ),
    ...settings.sites.flatMap((site, position) => ofPlace(['sites', String(position)], site)),
    ...sharedHostMistakes(settings, publicUrl),
    ...siteMistakes(settings, publicUrl),
    ...repeatedSites(settings),
  ];
}

export const problemOf = ({ path, reason, value }: Mistake): SettingProblem =>
  settingProblem(path, reason, value);

/** The config, stored settings and callers of the service may hold a mistake, and must keep working. */
export function warningOf(mistake: Mistake): SetupWarning {
  const { path, reason, given, value } = mistake;
  return {
    code: reason,
    message: problemOf(mistake).message,
    values: { setting: path.join('.'), given, value },
  };
}
