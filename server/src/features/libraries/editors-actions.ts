import { VIDEO_UID } from '../../contracts/ids';
import type { Sql } from '../../platform/database/database';
import type { PluginCore } from '../../sitemap/core';
import type { UndoItem } from '../writer';
import { cancelPublishing, deleteLink, readLinks, saveLink, unlinkLocales } from './links-table';

/** A video that somebody unpublishes stays so. A run that withdraws one writes its link after this. */
export function watchUnpublishing({ strapi, database }: PluginCore): void {
  strapi.documents.use(async ({ uid, action }, next) => {
    const result = await next();
    if (uid !== VIDEO_UID || action !== 'unpublish') return result;
    const { documentId, entries } = result as unknown as {
      documentId: string;
      entries: { locale: string }[];
    };
    await cancelPublishing(
      await database.current(),
      documentId,
      entries.map(({ locale }) => locale),
    );
    return result;
  });
}

/** At once, because the locale may be added again before the next run. */
export function watchLocales({ strapi, database }: PluginCore): void {
  strapi.db.lifecycles.subscribe({
    models: ['plugin::i18n.locale'],
    afterDelete: async ({ result }) =>
      unlinkLocales(await database.current(), (locale) => locale === result?.code),
  });
}

/** What an undo removes or puts back is no editor's work, so a later run may bring the video or its values again. */
export async function unlinkUndone(sql: Sql, { documentId, locale, record }: UndoItem): Promise<void> {
  const link = (await readLinks(sql, [documentId])).find((one) => one.locale === locale);
  if (!link || link.withdrawn) return;
  if (record.event?.kind === 'created') return deleteLink(sql, link);
  const before = Object.fromEntries(record.written.map(({ path, draftBefore }) => [path, draftBefore]));
  await saveLink(sql, { ...link, previous: { ...link.previous, ...before }, fingerprint: null }, link);
}
