import { errors } from '@strapi/utils';

import { VIDEO_UID } from '../../contracts/ids';
import { readQuery } from '../../platform/content/paging';
import type { PluginCore } from '../../sitemap/core';
import type { Setup } from '../../sitemap/setup';
import { absenceOfPage, absenceOfVersion } from './absence';
import type { DocumentPage, PageAbsence, PageInclude, WatchPage } from './contract';
import type { ReadDocumentVideos } from './document-videos';
import type { ReadAlternates } from './page-alternates';
import { answerOf } from './page-answer';
import { pagesMeantBy } from './page-videos';
import type { PageVideos, ReadPageVideos } from './page-videos';
import { DOCUMENT_QUERY, URL_QUERY } from './queries';
import { NOTHING_MORE } from './visibility';
import type { Includes } from './visibility';

/** Those of these content types that the caller may `find`. Code on the server may find all. */
export type Findable = (uids: string[]) => Promise<string[]>;

export interface Lookup<Page> {
  page: Page | null;
  /** Whether another caller may get another answer. */
  isPrivate: boolean;
  /** Why there is no page. */
  absence(): Promise<PageAbsence>;
}

export interface Pages {
  byUrl(query: object, findable?: Findable): Promise<Lookup<WatchPage>>;
  byDocument(query: object, findable?: Findable): Promise<Lookup<DocumentPage>>;
}

interface Readers {
  readPageVideos: ReadPageVideos;
  readDocumentVideos: ReadDocumentVideos;
  readAlternates: ReadAlternates;
}

const unknown = async (): Promise<PageAbsence> => ({ reason: 'unknown' });

/** Refuses before any page is looked at, so that a refusal tells nothing of one. */
async function includesOf(asked: PageInclude[], setup: Setup | null, findable?: Findable): Promise<Includes> {
  if (asked.length === 0) return NOTHING_MORE;
  const all = setup?.sources.map(({ uid }) => uid) ?? [VIDEO_UID];
  const uids = findable ? await findable(all) : all;
  if (uids.length === 0) throw new errors.ForbiddenError();
  return (what, uid) => asked.includes(what) && uids.includes(uid);
}

export function createPages({ database, setupReader, locales }: PluginCore, readers: Readers): Pages {
  const { readPageVideos, readDocumentVideos, readAlternates } = readers;

  async function answer<Url extends string | null>(
    found: PageVideos<Url>,
    setup: Setup,
    includes: Includes,
  ): Promise<WatchPage<Url>> {
    const alternates = found.page === null ? [] : await readAlternates(found.page, found.listed, setup);
    return answerOf(found, alternates, setup, includes);
  }

  return {
    async byUrl(query, findable) {
      const { url, include } = readQuery(URL_QUERY, query);
      const setup = await setupReader.read();
      const includes = await includesOf(include, setup, findable);
      const isPrivate = include.length > 0;
      if (!setup) return { page: null, isPrivate, absence: unknown };
      const pages = pagesMeantBy(url, setup);
      const found = await readPageVideos(pages, setup, includes);
      return {
        page: found && (await answer(found, setup, includes)),
        isPrivate,
        absence: () => database.snapshot((sql) => absenceOfPage(sql, pages, setup)),
      };
    },

    async byDocument(query, findable) {
      const { uid, documentId, locale, status, include } = readQuery(DOCUMENT_QUERY, query);
      const isDraft = status === 'draft';
      // An editor who presses Preview wants to see the video, whenever and however it will be published.
      const asked: PageInclude[] = isDraft ? [...include, 'excluded', 'scheduled'] : include;
      const setup = await setupReader.read();
      const includes = await includesOf(asked, setup, findable);
      const nothing = { page: null, isPrivate: asked.length > 0, absence: unknown };
      if (!setup?.sources.some((source) => source.uid === uid)) return nothing;
      if (isDraft && !includes('scheduled', uid)) return nothing;

      const version = { uid, documentId, locale: await locales.resolve(uid, locale) };
      const found = await readDocumentVideos(version, status, setup, includes);
      const page = found && (await answer(found, setup, includes));
      if (isDraft) page?.head.meta.push({ name: 'robots', content: 'noindex' });
      return {
        ...nothing,
        page,
        absence: isDraft ? unknown : () => database.snapshot((sql) => absenceOfVersion(sql, version, setup)),
      };
    },
  };
}

const WHY_ABSENT = {
  moved: 'This page has moved.',
  gone: 'This page no longer shows a video.',
  unknown: 'No video is shown on this page.',
};

/** For the routes, which take either kind of query. */
export const lookUp = (
  pages: Pages,
  query: { documentId?: unknown },
  findable: Findable,
): Promise<Lookup<DocumentPage>> =>
  query.documentId ? pages.byDocument(query, findable) : pages.byUrl(query, findable);

export async function pageOrThrow({ page, absence }: Lookup<DocumentPage>): Promise<DocumentPage> {
  if (page) return page;
  const details = await absence();
  throw new errors.NotFoundError(WHY_ABSENT[details.reason], details);
}
