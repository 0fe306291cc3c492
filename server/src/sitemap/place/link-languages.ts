import type { Sql } from '../../platform/database/database';
import { entriesOnPages, pagesWithTranslationKeys } from '../entries/entries-table';
import { isListed } from '../entries/entry';
import type { StoredEntry } from '../entries/entry';
import { keyOf } from '../entries/entry-rows';
import type { Setup } from '../setup';
import { writeAlternates } from '../write/sitemap-xml';
import { alternatesOf, translationKeyOf } from './alternates';
import { judgePages } from './judge-pages';
import type { PageChange } from './judge-pages';

export interface Linking {
  /** The given pages with their alternates, then the other pages whose alternates change with them. */
  pages: PageChange[];
  /** The stored entries of those other pages. */
  translations: StoredEntry[];
}

/** All languages of a page change in one transaction, so no swap can show a link that is not returned. */
export async function linkLanguages(
  pool: Sql,
  touched: PageChange[],
  { settings, defaultLocale }: Setup,
): Promise<Linking> {
  const documentIds = new Set<string>();
  for (const change of touched) {
    const [was, is] = [translationKeyOf(change.before.filter(isListed)), translationKeyOf(change.listed)];
    if (was !== null) documentIds.add(was);
    if (is !== null) change.translationKey = keyOf(is);
    if (is !== null) documentIds.add(is);
  }
  const otherPages = new Set(await pagesWithTranslationKeys(pool, [...documentIds]));
  for (const { page } of touched) otherPages.delete(page);
  const neighbours = await entriesOnPages(pool, otherPages, 'shown');
  const others = judgePages({ outgoing: [], incoming: [], neighbours }, defaultLocale).filter(({ listed }) =>
    documentIds.has(translationKeyOf(listed) ?? ''),
  );

  const alternates = alternatesOf([...touched, ...others], settings.hreflangDefault);
  for (const change of [...touched, ...others])
    change.alternates = writeAlternates(alternates.get(change.page) ?? []);
  const relinked = others.filter((change) => change.alternates !== change.before[0]?.placement?.alternates);
  for (const change of relinked) change.translationKey = change.before[0]?.placement?.translationKey;
  const relinkedPages = new Set(relinked.map(({ page }) => page));
  return {
    pages: [...touched, ...relinked],
    translations: neighbours.filter(({ page }) => relinkedPages.has(page)),
  };
}
