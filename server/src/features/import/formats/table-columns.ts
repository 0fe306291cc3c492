import { FIELDS } from '../../../contracts/fields';
import { ENTRY_COLUMNS } from '../rows/row';
import type { Column } from '../rows/row';
import { FILE_FIELDS } from '../rows/typed-values';
import { isGroup, keyOf, onceForEachName, pathOf } from './column-keys';
import { isStatusColumn } from './status-columns';
import { REPORT_COLUMNS } from './video-csv';

/** Besides our own: those of other programs' exports, from which one of ours is made. */
export type TableColumn =
  Column | 'youtubeId' | 'videoId' | 'milliseconds' | 'numberedTag' | 'content' | 'published' | 'report';

/** What other programs' exports call a column, besides the names in its field's description. */
const OTHER_NAMES: Partial<Record<TableColumn, string[]>> = {
  title: ['title (original)', 'titre de la vidéo', 'post title', 'nom'],
  description: ['description (original)', 'summary', 'content text', 'excerpt', 'post excerpt'],
  pageUrl: ['webpage url'],
  contentUrl: ['media', 'media url', 'attachments'],
  playerUrl: [
    ...['watch url', 'youtube', 'youtube url', 'youtube link', 'vimeo url', 'vimeo link'],
    ...['player embed url', 'embed html'],
  ],
  thumbnailUrl: ['thumbnail link', 'thumbnails', 'pictures', 'cover', 'cover image', 'featured image'],
  publicationDate: [
    ...['date published', 'published date', 'published on', 'release time', 'post date gmt', 'post date'],
    ...['publish time', 'publish timestamp', 'heure de publication de la vidéo'],
  ],
  viewCount: ['vues', 'plays', 'play count', 'stats number of plays'],
  uploader: ['channel title'],
  requiresSubscription: ['members only', 'subscribers only', 'premium', 'is premium', 'paid', 'is paid'],
  excludeFromSitemap: ['no index', 'prevent indexing'],
  locale: ['language', 'langue'],
  contentType: ['type de contenu'],
  documentId: ['id du document'],
  report: [...REPORT_COLUMNS],
  youtubeId: ['youtube id', 'youtube video id'],
  videoId: ['video id', 'video', 'id video id'],
  content: ['content', 'contenu', 'post content', 'content html', 'body'],
  published: ['published'],
  milliseconds: ['approx duration (ms)', 'duration (ms)'],
};

/** Only YouTube Studio and Takeout call a column so. */
const YOUTUBE_HEADER = /^(?:videopublishtime|videotitleoriginal|watchtimehours|heuredepublicationdelavideo)/;
/** These give way to any other name of their column. Studio's `Date` is the day of a figure. */
const VAGUE_NAME =
  /^(?:date|postdate|name|nom|url|link|media|attachments|(?:post)?excerpt)$|default|small|medium/;
const SIZED_THUMBNAIL = /^thumbnails?(?:default|small|medium|high|standard|large|maxres|\d+)(?:url)?$/;
/** A row may have several of these. */
const REPEATABLE: (TableColumn | undefined)[] = ['numberedTag', 'status', 'report'];

/** Only a unit of seconds is dropped: a duration in minutes must not pass for one in seconds. */
const SECONDS = /(?<=^(?:duration|duree|length))(?:in|en)?(?:s|secs?|seconds|secondes)$/;

const NAMES: [string, TableColumn][] = [
  ...Object.entries(OTHER_NAMES).flatMap(([column, names]) =>
    names.map((name): [string, TableColumn] => [name, column as TableColumn]),
  ),
  ...FILE_FIELDS.flatMap((field) => {
    const { label, sitemapTag = field, columns = [] } = FIELDS[field];
    return [label.en, label.fr, sitemapTag, ...columns].map((name): [string, Column] => [name, field]);
  }),
  ...[...FILE_FIELDS, ...ENTRY_COLUMNS].map((column): [string, Column] => [column, column]),
];
const COLUMNS = new Map(NAMES.map(([name, column]) => [keyOf(name), column]));

function columnOfKey(key: string): TableColumn | undefined {
  if (/^tag\d+$/.test(key)) return 'numberedTag';
  if (SIZED_THUMBNAIL.test(key)) return 'thumbnailUrl';
  return COLUMNS.get(key) ?? COLUMNS.get(key.replace(/^video/, '').replace(SECONDS, ''));
}

interface Meaning {
  column: TableColumn | undefined;
  /** Where two headers name one column, the lower wins. */
  rank: number;
  isYouTubes: boolean;
}

/** `thumbnail.url` is one name, and `snippet.title` a title. */
const meaningOf = onceForEachName((header): Meaning => {
  const path = pathOf(header);
  let groups = 0;
  while (!columnOfKey(path.slice(groups).join('')) && isGroup(path[groups] ?? '')) groups += 1;
  const key = path.slice(groups).join('');
  const column = columnOfKey(key) ?? (isStatusColumn(header) ? 'status' : undefined);
  const rank = key === column?.toLowerCase() ? 0 : VAGUE_NAME.test(key) ? 2 : 1;
  return { column, rank: rank + 3 * groups, isYouTubes: YOUTUBE_HEADER.test(key) };
});

/** The column that a header names, in any case, spacing or punctuation, with or without "video" before it. */
export const columnNamed = (header: string): TableColumn | undefined => meaningOf(header).column;

/** Whether a key is named as in Strapi's replies for our Video type. */
export const isOwnName = (key: string): boolean =>
  key === columnNamed(key) || /^(?:file|thumbnail|publishedAt)$/.test(key);

export const isYouTubesHeader = (header: string[]): boolean =>
  header.some((name) => meaningOf(name).isYouTubes);

/** Where two headers name one column, the attribute's own name wins, and otherwise the first that is not vague. */
export function columnsOfHeader(header: string[]): (TableColumn | undefined)[] {
  const meanings = header.map(meaningOf);
  const hasAddresses = meanings.some(({ column }) => column === 'contentUrl' || column === 'playerUrl');
  const isYouTubes = isYouTubesHeader(header);
  const named = meanings.map(({ column }) => {
    if (column === 'videoId' && hasAddresses) return undefined;
    return isYouTubes && (column === 'videoId' || column === 'content') ? 'youtubeId' : column;
  });

  const rankOf = (position: number): number => meanings[position]?.rank ?? 0;
  const chosen = new Map<TableColumn, number>();
  named.forEach((column, position) => {
    const best = column && chosen.get(column);
    if (column && (best === undefined || rankOf(position) < rankOf(best))) chosen.set(column, position);
  });
  return named.map((column, position) =>
    REPEATABLE.includes(column) || (column && chosen.get(column) === position) ? column : undefined,
  );
}
