import { hash } from 'node:crypto';

import type { UncheckedVideo } from '../../../contracts/video';
import { cleanText, isBlank } from '../../../platform/text';
import { readAddress, withoutFragment } from '../../../video/addresses';
import { videoKeyOf } from '../../../video/providers/recognize';
import { pageRule } from '../../../video/rules/page';
import { playbackRule } from '../../../video/rules/playback';
import type { Subject } from '../../../video/rules/subject';
import { siteOf } from '../../../video/sites';
import type { Sites } from '../../../video/sites';

/** Failing an id, a video is known by its slug, or by its page and its file or player as the sitemap would spell them. */
export interface Identity {
  locale: string;
  page: string | null;
  file: string | null;
  player: string | null;
  /** The same for every address of one video at a known provider. */
  hosted: string | null;
  /** Tells apart the videos of a page that have neither file nor player. */
  title: string;
  slug: string;
  /** Whether the rules accept the page, and a file or a player. */
  hasPage: boolean;
  plays: boolean;
}

/** The keys of the videos that a row may be, each list with the best first. */
export type SoughtKeys = Record<'same' | 'slug' | 'mended' | 'repeats', string[]>;

/** Without a `documentId`, a page pattern that needs one gives no page. */
export function identityOf(video: UncheckedVideo, locale: string, sites: Sites, documentId = ''): Identity {
  const site = siteOf(sites, locale) ?? sites.main;
  const subject: Subject = { video, site, sites, privateProvider: null, report: () => undefined };
  const { contentUrl, playerUrl } = playbackRule(subject, null);
  // An address that the rules refuse still tells which video this is.
  const typedPage = readAddress(video.pageUrl, site.siteUrl);
  const typed = (value: unknown): string | null =>
    contentUrl || playerUrl ? null : cleanText(value) || null;
  const page = pageRule(subject, { documentId, locale });
  return {
    locale,
    page: isBlank(video.pageUrl)
      ? page
      : ((typedPage && withoutFragment(typedPage)) ?? cleanText(video.pageUrl)),
    file: contentUrl ?? typed(video.contentUrl),
    player: playerUrl ?? typed(video.playerUrl),
    hosted: videoKeyOf(playerUrl ?? '') ?? videoKeyOf(contentUrl ?? ''),
    title: cleanText(video.title),
    slug: cleanText(video.slug),
    hasPage: page !== null,
    plays: contentUrl !== null || playerUrl !== null,
  };
}

export function keyOf(...parts: (string | null)[]): string {
  return hash('sha1', JSON.stringify(parts));
}

type Mark = [kind: 'file' | 'player-alone' | 'player-beside-file' | 'title', value: string];

function marksOf({ file, player, title }: Identity): Mark[] {
  if (file === null) return [player === null ? ['title', title] : ['player-alone', player]];
  const marks: Mark[] = [['file', file]];
  return player === null ? marks : [...marks, ['player-beside-file', player]];
}

/** The keys under which a row is filed. `anyPage` adds those for the rows that name no page. */
export function keysOf(identity: Identity, anyPage: boolean): string[] {
  const { locale, page } = identity;
  const pages = page !== null && anyPage ? [page, null] : [page];
  return pages.flatMap((place) => marksOf(identity).map((mark) => keyOf(locale, place, ...mark)));
}

export const slugKeyOf = ({ locale, slug }: Identity): string[] =>
  slug ? [keyOf('slug', locale, slug)] : [];

/** Under this key, a line of the file has taken a stored video. */
export const claimKeyOf = (name: string): string => keyOf('claim', name);

/** A row that names no page is also the video that has another address of its provider's, such as a player with options. */
const hostedKeysOf = (hosted: string, locale: string, inAnyLocale: boolean): string[] =>
  [locale, ...(inAnyLocale ? [null] : [])].map((place) => keyOf('hosted', place, hosted));

/** A stored video whose page, or whose file and player, the rules refuse is also filed under the rest. */
export function storedKeysOf(identity: Identity, anyPage: boolean, isTranslation: boolean): string[] {
  const { locale, page, hosted, title, hasPage, plays } = identity;
  const marks = marksOf(identity);
  return [
    ...keysOf(identity, anyPage),
    ...slugKeyOf(identity),
    ...(isTranslation && page !== null ? marks.map((mark) => keyOf('any-locale', page, ...mark)) : []),
    ...(hosted && anyPage ? hostedKeysOf(hosted, locale, isTranslation) : []),
    ...(hasPage ? [] : marks.map((mark) => keyOf('no-page', locale, ...mark))),
    ...(plays ? [] : [page, null].map((place) => keyOf('no-playback', locale, place, title))),
  ];
}

/**
 * Two files decide; where one side has none, the players do. A row fixes the video of its title that cannot be
 * played, or that of its file or player whose page is refused.
 */
export function soughtKeysOf(
  identity: Identity,
  { inAnyLocale, isPartial }: { inAnyLocale: boolean; isPartial?: boolean },
): SoughtKeys {
  const { locale, page, file, player, hosted, title, hasPage, plays } = identity;
  const slug = slugKeyOf(identity);
  if (isPartial) return { same: [], slug, mended: [], repeats: [] };
  const marks: Mark[] = [];
  if (file !== null) marks.push(['file', file]);
  if (player !== null) marks.push(['player-alone', player]);
  if (player !== null && file === null) marks.push(['player-beside-file', player]);
  const under = (...place: (string | null)[]): string[] => marks.map((mark) => keyOf(...place, ...mark));
  const own = under(locale, page);
  const byTitle = page !== null || marks.length === 0 ? [keyOf(locale, page, 'title', title)] : [];
  return {
    same: [
      ...own,
      ...(inAnyLocale && page !== null ? under('any-locale', page) : []),
      ...(hosted && page === null ? hostedKeysOf(hosted, locale, inAnyLocale) : []),
    ],
    slug,
    mended: [
      ...byTitle,
      ...(plays && title ? [keyOf('no-playback', locale, page, title)] : []),
      ...(hasPage ? under('no-page', locale) : []),
    ],
    repeats: [...own, ...byTitle],
  };
}
