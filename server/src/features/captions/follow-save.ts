import { VIDEO_UID } from '../../contracts/ids';
import { LIMITS } from '../../contracts/limits';
import type { PluginCore } from '../../sitemap/core';
import { findFiles } from './library-files';
import type { LibraryFile } from './library-files';
import { createTranscripts } from './transcripts';

type Data = Record<string, unknown>;

interface Draft {
  transcript: string | null;
  captions: LibraryFile[] | null;
}

const idsIn = (value: unknown): number[] =>
  [value ?? []]
    .flat()
    .map((member) => Number(Object(member).id ?? member))
    .filter((id) => Number.isInteger(id) && id > 0 && id < 2 ** 31);

/** The files that a video has after a write, which may give them in any of the ways that Strapi takes. */
function idsAfter(given: unknown, before: number[]): number[] {
  if (given === undefined) return before;
  const { set, connect, disconnect }: Data = Object(given);
  if (set === undefined && !connect && !disconnect) return idsIn(given);
  const kept = set === undefined ? before.filter((id) => !idsIn(disconnect).includes(id)) : idsIn(set);
  return [...new Set([...kept, ...idsIn(connect)])];
}

/** The transcript that a write should give a video, or `undefined` to leave it. */
async function transcriptAfter(
  core: PluginCore,
  data: Data,
  { documentId, locale }: { documentId: string | undefined; locale: string },
): Promise<string | null | undefined> {
  const draft: Draft | null = documentId
    ? await core.strapi.db.query(VIDEO_UID).findOne({
        select: ['transcript'],
        where: { documentId, locale, publishedAt: null },
        populate: ['captions'],
      })
    : null;
  const before = draft?.captions ?? [];
  const ids = idsAfter(data.captions, idsIn(before)).slice(0, LIMITS.captionFiles);
  // A new translation may bring the transcript of captions that its editor has removed already.
  const isNewTranslation = documentId !== undefined && !draft;
  if (ids.length === 0 && before.length === 0 && !isNewTranslation) return undefined;

  const transcripts = createTranscripts(core);
  const captions = await findFiles(core, ids);
  await transcripts.readUnknown([...before, ...captions]);
  for (const file of captions)
    await transcripts.assignLocale(file, idsIn(before).includes(file.id) ? undefined : locale);
  const transcript = data.transcript === undefined ? draft?.transcript : data.transcript;
  return transcripts.following({ transcript, captions, locale });
}

/** Makes the transcript follow the captions that a save gives a video. */
export function watchSaves(core: PluginCore): void {
  core.strapi.documents.use(async (context, next) => {
    if (context.uid !== VIDEO_UID || !['create', 'update', 'clone'].includes(context.action)) return next();
    const params = context.params as { data?: Data; documentId?: string; locale?: string };
    const { data, documentId } = params;
    // Most writes, such as an import's, name neither, and must not cost a query.
    if (!data || (data.captions === undefined && data.transcript === undefined)) return next();
    const locale = (await core.locales.resolve(VIDEO_UID, params.locale)) ?? '';
    const transcript = await transcriptAfter(core, data, { documentId, locale });
    if (transcript !== undefined) params.data = { ...data, transcript };
    return next();
  });
}
