import { hreflangOf, hreflangsOf } from '../../video/hreflang';
import type { Entry } from '../entries/entry';

export interface Alternate {
  /** As `hreflang` spells it. */
  locale: string;
  page: string;
}

export interface ListedPage {
  page: string;
  listed: Entry[];
}

/** A page as the version, in some locales, of one document. */
interface Version {
  page: string;
  locales: string[];
}

const isLocalized = (entry: Entry): entry is Entry & { locale: string } => hreflangOf(entry.locale) !== null;

/**
 * The document by which a page finds its other languages. A page has only one, so that every link is returned.
 * Among several the choice goes by id, which unlike age is the same in every locale.
 */
export function translationKeyOf(listed: Entry[]): string | null {
  let translationKey: string | null = null;
  for (const { documentId } of listed.filter(isLocalized))
    if (translationKey === null || documentId < translationKey) translationKey = documentId;
  return translationKey;
}

function addTo<Member>(groups: Map<string, Member[]>, key: string, member: Member): void {
  const members = groups.get(key) ?? [];
  groups.set(key, members);
  members.push(member);
}

/** A locale in which the document has several pages is left out: no one of them is the translation. */
function link(versions: Version[], defaultLocale: string | null): Alternate[] {
  const pagesByLocale = new Map<string, string[]>();
  for (const { page, locales } of versions) for (const locale of locales) addTo(pagesByLocale, locale, page);
  return [...hreflangsOf([...pagesByLocale.keys()])]
    .flatMap(([locale, hreflang]) => {
      const [page, ...others] = pagesByLocale.get(locale) ?? [];
      if (!page || others.length > 0) return [];
      const isDefault = locale.toLowerCase() === defaultLocale?.toLowerCase();
      return [{ locale: hreflang, page }, ...(isDefault ? [{ locale: 'x-default', page }] : [])];
    })
    .sort((a, b) => (a.locale < b.locale ? -1 : 1));
}

/** The alternates of each page that has some, itself among them. `pages` holds every page of their translation keys. */
export function alternatesOf(
  pages: ListedPage[],
  defaultLocale: string | null = null,
): Map<string, Alternate[]> {
  const documents = new Map<string, Version[]>();
  for (const { page, listed } of pages) {
    const translationKey = translationKeyOf(listed);
    const own = listed.filter(isLocalized).filter(({ documentId }) => documentId === translationKey);
    const [uid] = own.map((entry) => entry.uid).sort();
    const locales = new Set(own.filter((entry) => entry.uid === uid).map(({ locale }) => locale));
    if (translationKey !== null)
      addTo(documents, `${uid} ${translationKey}`, { page, locales: [...locales] });
  }

  const alternatesByPage = new Map<string, Alternate[]>();
  for (const versions of documents.values()) {
    const alternates = versions.length > 1 ? link(versions, defaultLocale) : [];
    const linked = new Set(alternates.map(({ page }) => page));
    if (linked.size > 1) for (const page of linked) alternatesByPage.set(page, alternates);
  }
  return alternatesByPage;
}
