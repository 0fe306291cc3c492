import type { ContentLocale } from '../../contracts/admin-api';
import { excerpt } from '../../platform/text';
import { siteOf } from '../../video/sites';
import type { Sites } from '../../video/sites';
import type { Candidate } from './matcher';
import { placedValuesOf } from './rows/addresses';
import { identityOf } from './rows/identity';
import { findLocale } from './rows/options';
import { createLanguageReader, createPageLocales, localeOfHreflang } from './rows/page-locale';
import type { ImportItem, ItemNote, PlainVideo } from './rows/row';

export type IdentifiedItem = Candidate | ({ line: number } & ItemNote);

/** A slug is one video's. Another that gives it too is a further video on the page that it stands for. */
export function withoutSlug({ video, identity }: Candidate, sites: Sites): PlainVideo {
  const { slug, ...values } = video.values;
  const { siteUrl } = siteOf(sites, identity.locale) ?? sites.main;
  const pageUrl = values.pageUrl ?? identity.page?.replace(siteUrl, '');
  return {
    ...video,
    values: { ...values, ...(pageUrl && { pageUrl }) },
    warnings: [...video.warnings, { kind: 'slug-shared', values: { value: excerpt(slug) } }],
  };
}

/** Gives each video its addresses, its locale and its identity. `chosen` is the locale that the user chose. */
export function createIdentifier(
  sites: Sites,
  locales: ContentLocale[],
  chosen: string | undefined,
): (item: ImportItem) => IdentifiedItem {
  const codes = locales.map(({ code }) => code);
  const main = locales.find(({ isDefault }) => isDefault)?.code ?? '';
  const fallback = chosen ?? main;
  const localeOfLanguage = createLanguageReader(codes);
  const localesOfPage = createPageLocales(sites, codes);

  /** The locale that the video or its page tells. */
  function toldLocale({ locale, hreflang, values, documentId, isForeign }: PlainVideo): string | undefined {
    // In our own export, `en-GB` is another translation than `en`, and must not overwrite it.
    if (locale) return documentId && !isForeign ? findLocale(locale, codes) : localeOfLanguage(locale);
    const byAddress = values.pageUrl && codes.length > 1 ? localesOfPage(values.pageUrl) : [];
    const byHreflang = hreflang ? localeOfHreflang(hreflang, codes) : undefined;
    return byHreflang ?? (byAddress.includes(fallback) ? fallback : byAddress[0]);
  }

  return (item) => {
    if (!('video' in item)) return item;
    const { line } = item;
    const video = { ...item.video, values: placedValuesOf(item.video, sites) };
    const told = toldLocale(video);
    if (video.locale && !told) {
      const values = { value: excerpt(video.locale), choices: codes.join(', ') };
      return { line, title: video.values.title ?? undefined, failure: { kind: 'locale-unknown', values } };
    }

    const locale = told ?? fallback;
    const warnings = [...video.warnings];
    if (video.hreflang && !told)
      warnings.push({ kind: 'hreflang-unknown', values: { value: excerpt(video.hreflang), locale } });
    return {
      line,
      video: { ...video, warnings },
      identity: identityOf(video.values, locale, sites),
      inAnyLocale: !told && locale === main && codes.length > 1,
    };
  };
}
