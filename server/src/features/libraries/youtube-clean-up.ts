import { mapValues } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { PluginCore } from '../../sitemap/core';
import { addNote } from '../tasks';
import type { RunningTask } from '../tasks';
import type { OpenDocument } from '../writer';
import type { Library } from './contract';
import { FORGOTTEN, linksOf, readLinks, saveLink, WITHDRAWN } from './links-table';
import type { LinkSummary } from './links-table';
import { planVideo } from './plan';
import { namedVideo } from './run';
import { DAY_MS } from './schedule';

/** YouTube's data must be refreshed or deleted within 30 days. */
const YOUTUBE_KEEPS_MS = 29 * DAY_MS;

/** Empties the fields that still follow YouTube. The editor's own stay, and the others return with the video. */
async function forget({ documentId, item }: LinkSummary, document: OpenDocument): Promise<void> {
  for (const link of await readLinks(document.sql, [documentId])) {
    const stored = document.entries.find(({ locale }) => locale === link.locale);
    if (link.item !== item) continue;
    const { playerUrl, ...said } = link.values ?? {};
    const values = playerUrl ? { ...mapValues(said, () => null), playerUrl, title: item } : {};
    if (stored && !stored.published) {
      const situation = { stored, followed: link, given: values, isTranslation: Boolean(link.translation) };
      const { changes } = planVideo({ ...situation, publish: false, now: Date.now() });
      await document.save({ locale: link.locale, values: changes, undo: false });
    }
    const kept = stored?.published ? link : { ...link, values, previous: undefined };
    await document.write((sql) => saveLink(sql, { ...kept, fingerprint: FORGOTTEN }, link));
  }
}

/** It asks YouTube nothing, so it comes first in a run, where no failure of the listing can keep it from happening. */
export async function cleanUpYouTubeData(
  { database }: PluginCore,
  task: RunningTask,
  library: Library,
): Promise<void> {
  if (library.provider !== 'youtube') return;
  const outdated = new Map<string, LinkSummary & { uid: string }>();
  const links = linksOf(database.pool, library.name, (query) =>
    query.where({ fingerprint: WITHDRAWN }).where('synced_at', '<', Date.now() - YOUTUBE_KEEPS_MS),
  );
  for await (const link of links)
    outdated.set(`${link.item} ${link.documentId}`, { ...link, uid: VIDEO_UID });
  for await (const outcomes of task.write([...outdated.values()], forget))
    for (const one of outcomes)
      if ('refusal' in one)
        addNote(task.report, 'failed', namedVideo(one.item.item, null, one.item), one.refusal);
}
