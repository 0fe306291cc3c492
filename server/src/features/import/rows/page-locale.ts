import { readAddress } from '../../../video/addresses';
import { siteOf } from '../../../video/sites';
import type { Sites } from '../../../video/sites';
import { findLocale } from './options';
import { keywordOf } from './typed-values';

const languageOf = (code: string): string => code.toLowerCase().split(/[-_]/)[0] ?? '';

/** `fr-FR` is `fr` on a site that has no `fr-FR`, and `fr` is `fr-CA` on one that has no other French. */
export function localeOfHreflang(hreflang: string, codes: string[]): string | undefined {
  const language = languageOf(hreflang);
  const [only, other] = codes.filter((code) => languageOf(code) === language);
  return findLocale(hreflang, codes) ?? findLocale(language, codes) ?? (other ? undefined : only);
}

/** `English`, `anglais` and `Deutsch`, in lower case. */
function namesOf(code: string): string[] {
  const language = languageOf(code);
  // Strapi allows codes that are no language tags.
  if (!/^[a-z]{2,3}$/.test(language)) return [];
  return ['en', 'fr', language].map((shownIn) =>
    String(new Intl.DisplayNames(shownIn, { type: 'language' }).of(language)).toLowerCase(),
  );
}

/** Finds the nearest locale to a language as other programs name it: `en-US`, `eng`, `English` or `English (en)`. */
export function createLanguageReader(codes: string[]): (typed: string) => string | undefined {
  const named = new Map(codes.flatMap((code) => namesOf(code).map((name) => [name, languageOf(code)])));
  return (typed) => {
    const text = keywordOf(/\(([a-z]{2}(?:-\w+)*)\)$/.exec(typed)?.[1] ?? typed);
    const tag = /^[a-z]{3}$/.test(text) ? Intl.getCanonicalLocales(text)[0] : undefined;
    return findLocale(text, codes) ?? localeOfHreflang(named.get(text) ?? tag ?? text, codes);
  };
}

/** What all the addresses of a locale's pages begin with. */
function beginningsOf(sites: Sites, code: string | null): string[] {
  const { siteUrl, pagePattern } = siteOf(sites, code) ?? sites.main;
  const path = pagePattern.replace(/^\/?/, '/').replaceAll('{locale}', code ?? '{locale}');
  const { protocol, host } = new URL(siteUrl);
  const usual = code ? [`${siteUrl}/${code}/`, `${protocol}//${code}.${host.replace(/^www\./, '')}/`] : [];
  return [`${siteUrl}/`, siteUrl + path.split('{')[0], ...usual].map((start) => start.toLowerCase());
}

/**
 * Tells a page's locale by its address: by the locale's own site or pattern, or by its code as the first folder
 * or as a subdomain. The longest beginning counts, and one that every locale may have tells nothing.
 */
export function createPageLocales(sites: Sites, codes: string[]): (page: unknown) => string[] {
  const common = beginningsOf(sites, null);
  const beginnings = codes.map((code) => ({
    code,
    starts: beginningsOf(sites, code).filter((start) => !common.includes(start)),
  }));
  return (page) => {
    const address = readAddress(page, sites.main.siteUrl)?.href.toLowerCase() ?? '';
    const fitOf = (starts: string[]): number =>
      Math.max(0, ...starts.map((start) => (address.startsWith(start) ? start.length : 0)));
    const best = Math.max(fitOf(common), 1, ...beginnings.map(({ starts }) => fitOf(starts)));
    return beginnings.filter(({ starts }) => fitOf(starts) === best).map(({ code }) => code);
  };
}
