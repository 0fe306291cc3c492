import { FIELDS } from '../../../contracts/fields';
import { excerpt } from '../../../platform/text';
import type { Cells, FileItem } from '../rows/row';
import { FILE_FIELDS } from '../rows/typed-values';
import { restrictionCells, withRestrictionWarning } from './restrictions';
import { childrenOf, textIn } from './xml-entries';
import type { XmlNode } from './xml-entries';

/** Each tag, with the field that it gives. */
const SITEMAP_TAGS = FILE_FIELDS.flatMap((field) => {
  const tag = FIELDS[field].sitemapTag;
  return tag ? [{ tag, field }] : [];
});
const RETIRED_TAGS = ['category', 'gallery_loc', 'price', 'tvshow', 'id', 'content_segment_loc'];
const KNOWN_TAGS = new Set(
  [...SITEMAP_TAGS.map(({ tag }) => tag), ...RETIRED_TAGS].map((tag) => `video:${tag}`),
);
const UNKNOWN_TAGS_REPORTED = 100;

function cellsOf(video: XmlNode, pageUrl: string | undefined): Cells {
  const all = (tag: string): XmlNode[] => childrenOf(video, `video:${tag}`);
  const cells: Cells = { pageUrl, uploaderUrl: all('uploader')[0]?.attributes.info };
  for (const { tag, field } of SITEMAP_TAGS) {
    if (field === 'countries' || field === 'platforms')
      Object.assign(cells, restrictionCells(field, all(tag)));
    else if (field === 'tags') cells.tags = JSON.stringify(all(tag).map(textIn));
    else cells[field] = all(tag).map(textIn).find(Boolean);
  }
  if (all('price').some((price) => Number(textIn(price)) > 0)) cells.requiresSubscription ??= 'yes';
  return cells;
}

/** Every version of a page lists itself among the others. */
function hreflangOf({ children }: XmlNode, pageUrl = ''): string | undefined {
  const plain = (address = ''): string => (URL.parse(address)?.href ?? address).replace(/\/$/, '');
  const page = plain(pageUrl);
  return children.find(
    ({ attributes: { hreflang, href } }) =>
      hreflang && !/^x-default$/i.test(hreflang) && plain(href) === page,
  )?.attributes.hreflang;
}

/** Reads the `url` entries of one video sitemap, of version 1.1 or 1.0. */
export function createSitemapReader(): (entry: XmlNode) => Iterable<FileItem> {
  const reported = new Set<string>();
  return function* (entry) {
    const pageUrl = textIn(childrenOf(entry, 'loc')[0]);
    const hreflang = hreflangOf(entry, pageUrl);
    for (const video of childrenOf(entry, 'video:video')) {
      for (const { name, line } of video.children) {
        if (KNOWN_TAGS.has(name) || reported.has(name) || reported.size >= UNKNOWN_TAGS_REPORTED) continue;
        reported.add(name);
        yield {
          line,
          warning: { kind: 'tag-unknown', values: { name: excerpt(name.replace('other:', '')) } },
        };
      }
      yield* withRestrictionWarning(video.line, { cells: cellsOf(video, pageUrl), hreflang });
    }
  };
}
