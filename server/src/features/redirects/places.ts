import { pathStartOf, siteOf } from '../../video/sites';
import type { Sites } from '../../video/sites';

/** A page without its site's URL, so that it holds for a copy of the site at another one. */
export interface Place {
  /** `null` for the main site, a locale's code for its own site, and the URL of any other. */
  site: string | null;
  path: string;
}

export function placeOf(sites: Sites, page: string): Place {
  const start = pathStartOf(sites, page);
  const [siteUrl, path] = [page.slice(0, start), page.slice(start)];
  if (siteUrl === sites.main.siteUrl) return { site: null, path };
  const code = Object.keys(sites.locales).find((one) => sites.locales[one]?.siteUrl === siteUrl);
  return { site: code ?? siteUrl, path };
}

export function pageAt(sites: Sites, { site, path }: Place): string {
  return (site?.includes('//') ? site : (siteOf(sites, site) ?? sites.main).siteUrl) + path;
}
