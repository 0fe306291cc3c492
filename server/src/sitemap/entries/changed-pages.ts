import { isListed } from './entry';
import type { Entry } from './entry';

function lastmodsOf(entries: Entry[]): Map<string, number> {
  return new Map(entries.filter(isListed).map(({ page, placement }) => [page, placement.lastmod]));
}

/** The pages that came, went or got a new `lastmod`. Both lists hold all listed videos of the pages that they touch. */
export function changedPages(before: Entry[], after: Entry[]): string[] {
  const [was, is] = [lastmodsOf(before), lastmodsOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])].filter((page) => was.get(page) !== is.get(page));
}
