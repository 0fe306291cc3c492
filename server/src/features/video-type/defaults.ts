import type { Core } from '@strapi/strapi';

import { VIDEO_UID } from '../../contracts/ids';
import { isSame } from '../../contracts/own-fields';
import { isBlank } from '../../platform/text';
import { withEndOfDay } from '../../video/expiry';
import { createSlugMaker } from './slugs';

type Data = Record<string, unknown>;

/** Fills in what a Video may be saved without. Each method changes the `data` that is about to be written. */
export interface VideoDefaults {
  onCreate(data: Data): Promise<void>;
  onUpdate(data: Data, where: Data): Promise<void>;
  onClone(data: Data, original: { documentId: string }): Promise<void>;
}

const LISTS = ['tags', 'countries', 'platforms', 'chapters'];

const timeOf = (date: unknown): number => new Date(date as string | Date).getTime();
const hasAddress = ({ slug, pageUrl }: Data): boolean => !isBlank(slug) || !isBlank(pageUrl);

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Strapi would store a date without a time as the start of that day. */
function keepLastDay(data: Data): void {
  if (data.expirationDate) data.expirationDate = withEndOfDay(data.expirationDate);
}

export function createVideoDefaults(strapi: Core.Strapi): VideoDefaults {
  const makeSlug = createSlugMaker(strapi);
  // Unlike `db.query`, this runs no lifecycle, and so leaves `updatedAt` alone.
  const videos = (): ReturnType<Core.Strapi['db']['queryBuilder']> => strapi.db.queryBuilder(VIDEO_UID);

  /** Strapi hands text to a JSON column as it is. Only SQLite takes that, and the others would lose the whole save. */
  function keepTextInLists(data: Data): void {
    if (strapi.db.dialect.client === 'sqlite') return;
    for (const field of LISTS) {
      const value = data[field];
      if (typeof value === 'string' && !isJson(value))
        data[field] = isBlank(value) ? null : JSON.stringify(value);
    }
  }

  async function fillSlug(data: Data, stored: Data = {}): Promise<void> {
    const video = {
      ...stored,
      ...Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)),
    };
    if (!hasAddress(video) && !isBlank(video.title)) data.slug = await makeSlug(video);
  }

  /** The draft gets it too, or the next publish would set it anew. */
  async function stampFirstPublish(data: Data): Promise<void> {
    const { documentId, locale = null, publishedAt } = data;
    data.publicationDate = new Date(Math.min(Date.now(), timeOf(publishedAt)));
    if (!documentId) return;
    const draft = await videos()
      .select('id')
      .where({ documentId, locale, publishedAt: null })
      .first()
      .execute<{ id: number } | undefined>();
    // By id alone: for any other condition MySQL locks the gaps around the row, into which other editors insert.
    if (draft)
      await videos().update({ publicationDate: data.publicationDate }).where({ id: draft.id }).execute();
  }

  /**
   * A form that was open during the first publish still holds no date, and sends that back.
   * With another link it is another video, whose date the form has emptied on purpose.
   */
  async function keepPublishedDate(data: Data, stored: Data): Promise<void> {
    const { documentId, locale } = stored;
    const published = await videos()
      .select(['publicationDate', 'playerUrl'])
      .where({ documentId, locale, publishedAt: { $notNull: true }, publicationDate: { $lte: new Date() } })
      .first()
      .execute<Data | undefined>();
    const playerUrl = data.playerUrl === undefined ? stored.playerUrl : data.playerUrl;
    if (published && isSame('playerUrl', playerUrl, published.playerUrl))
      data.publicationDate = published.publicationDate;
  }

  return {
    async onCreate(data) {
      keepTextInLists(data);
      keepLastDay(data);
      await fillSlug(data);
      if (data.publishedAt && !data.publicationDate) await stampFirstPublish(data);
    },
    async onUpdate(data, where) {
      keepTextInLists(data);
      keepLastDay(data);
      const mayNeedSlug =
        !hasAddress(data) && ['title', 'slug', 'pageUrl'].some((field) => data[field] !== undefined);
      const clearsDate = data.publicationDate === null;
      if (!mayNeedSlug && !clearsDate) return;
      const stored = await videos()
        .select(['documentId', 'locale', 'title', 'slug', 'pageUrl', 'playerUrl'])
        .where(where)
        .first()
        .execute<Data | undefined>();
      if (stored && mayNeedSlug) await fillSlug(data, stored);
      if (stored && clearsDate) await keepPublishedDate(data, stored);
    },
    async onClone(data, { documentId }) {
      data.slug ??= null;
      // The Content Manager's form sends the original's date back. Any other was typed for the copy.
      const originals = await videos().select('publicationDate').where({ documentId }).execute<Data[]>();
      const isTyped = originals.every(
        ({ publicationDate }) => timeOf(publicationDate) !== timeOf(data.publicationDate),
      );
      if (!data.publicationDate || !isTyped) data.publicationDate = null;
    },
  };
}
