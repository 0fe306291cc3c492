// A feed's video is known by its guid. Without one its id changes with its file, as does that of a link from an earlier
// release, so the links that the feed no longer names are compared with the videos that have none.
import { basename } from 'node:path/posix';
import { chunk, countBy } from 'es-toolkit';

import { spellingOf } from '../../contracts/own-fields';
import type { ProviderValues } from '../../video/provider-items/item';
import { placeAddresses, readSites } from '../import';
import type { Values } from '../import';
import type { AvailableVideo, ListedVideo, WithheldVideo } from './adapters/adapter';
import { areGuidsOfOneFeed } from './adapters/feed';
import { LINKS_AT_ONCE, linksOf, readLinks } from './links-table';
import type { LinkSummary } from './links-table';
import type { Run } from './run';
import { readSiteVideos } from './site-videos';

/** What is compared. The link of a Video that an editor has deleted keeps these. */
export const IDENTIFYING_FIELDS = ['title', 'pageUrl', 'publicationDate', 'playerUrl', 'contentUrl'] as const;

/** The surest first. A video that has the first of another is that video twice. The last is its page. */
function marksOf(values: ProviderValues | Values): (string | null)[] {
  const [title, page, date] = IDENTIFYING_FIELDS.map((field) => spellingOf(field, values[field]));
  const path =
    URL.parse(values.playerUrl ?? values.contentUrl ?? '', 'https://feed.invalid')?.pathname ?? '/';
  const marks = [
    title && path !== '/' && [page, title, date, basename(path)],
    title && (page || date) && [page, title, date],
    date && path !== '/' && [page, date, path],
    (page || values.slug) && [page || values.slug],
  ];
  return marks.map((mark, rank) => (mark ? JSON.stringify([rank, mark]) : null));
}

const languageOf = (locale: string): string => locale.slice(0, 2).toLowerCase();

interface Stray extends LinkSummary {
  isPublished: boolean;
}

/** By mark, the links that have it: those of published Videos first, and the oldest before the others. */
async function straysByMark(
  { core }: Run,
  strays: LinkSummary[],
  sought: ReadonlySet<unknown>,
): Promise<Map<unknown, Stray[]>> {
  const { pool } = core.database;
  const byMark = new Map<unknown, Stray[]>();
  for (const some of chunk(strays, LINKS_AT_ONCE)) {
    const videoAt = await readSiteVideos(pool, some);
    const links = await readLinks(
      pool,
      some.map(({ documentId }) => documentId),
    );
    const valuesOf = new Map(links.map(({ documentId, locale, values }) => [documentId + locale, values]));
    for (const link of some) {
      const { slug, isPublished = false } = videoAt(link) ?? {};
      for (const mark of [link.item, ...marksOf({ ...valuesOf.get(link.documentId + link.locale), slug })]) {
        if (!mark || !sought.has(mark)) continue;
        if (!byMark.has(mark)) byMark.set(mark, []);
        byMark.get(mark)?.push({ ...link, isPublished });
      }
    }
  }
  for (const found of byMark.values()) found.sort((a, b) => Number(b.isPublished) - Number(a.isPublished));
  return byMark;
}

/** Gives, by id, the former id of each video that is linked under another. It notes doubles as withheld. */
export async function findFormerIds(
  run: Run,
  listed: ListedVideo[],
  names: string[],
): Promise<Map<string, string>> {
  const { pool } = run.core.database;
  const ids = new Set(listed.map(({ id }) => id));
  const [linked, strays]: [Map<string, LinkSummary>, LinkSummary[]] = [new Map(), []];
  for (const name of names) {
    for await (const link of linksOf(pool, name)) {
      if (link.translation || link.withdrawn === 'double') continue;
      if (ids.has(link.item)) linked.set(link.item, link);
      else strays.push(link);
    }
  }
  const formerIds = new Map<string, string>();
  if (strays.length === 0) return formerIds;

  const sites = await readSites(run.core);
  const videos = listed
    .filter((video): video is AvailableVideo | WithheldVideo => !('failure' in video))
    .map((video) => {
      const [same, ...alike] = marksOf(
        placeAddresses(('values' in video ? video.values : video) as Values, sites),
      );
      return { video, same, marks: [same, video.plainId, ...alike] };
    });
  const byMark = await straysByMark(run, strays, new Set(videos.flatMap(({ marks }) => marks)));
  const uses = countBy(
    videos.flatMap(({ marks }) => marks.filter((mark) => byMark.has(mark))),
    String,
  );
  const taken = new Set<string>();

  /** A mark that several of the feed's videos have, such as a page that they share, names none of them. */
  const freeUnder = (mark: unknown, { id, locale }: AvailableVideo | WithheldVideo): Stray[] =>
    (uses[String(mark)] === 1 ? (byMark.get(mark) ?? []) : []).filter(
      (stray) =>
        !taken.has(stray.item) &&
        !areGuidsOfOneFeed(id, stray.item) &&
        (!locale || languageOf(locale) === languageOf(stray.locale)),
    );

  const ranks = videos[0]?.marks.length ?? 0;
  for (let rank = 0; rank < ranks; rank += 1) {
    for (const { video, marks } of videos) {
      const [stray, ...more] = linked.has(video.id) ? [] : freeUnder(marks[rank], video);
      // A page that has had several videos is a list of them.
      if (!stray || (rank === ranks - 1 && more.length > 0)) continue;
      taken.add(stray.item);
      linked.set(video.id, stray);
      formerIds.set(video.id, stray.item);
    }
  }

  const doubled = videos.flatMap(({ video, same }) =>
    freeUnder(same, video).flatMap((double) =>
      double.isPublished ? { double, kept: linked.get(video.id) } : [],
    ),
  );
  const videoAt = await readSiteVideos(
    pool,
    doubled.flatMap(({ kept }) => kept ?? []),
  );
  for (const { double, kept } of doubled) {
    const { item: id } = double;
    if (videoAt(kept)?.isPublished)
      run.withheld.set(id, { video: { id, unavailable: 'double' }, links: [double] });
  }
  return formerIds;
}
