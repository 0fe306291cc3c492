import { pick } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { addChange, addNote, fieldChangesOf } from '../tasks';
import type { RunningTask } from '../tasks';
import type { NamedVideo } from '../tasks/contract';
import { changedEntries } from '../writer';
import type { DocumentRef, OpenDocument, Outcome } from '../writer';
import { batchesOf } from './batches';
import type { ImportRequest } from './contract';
import { openImportFile } from './formats/file-text';
import { numberingOf, readVideos } from './formats/read-videos';
import { createIdentifier, withoutSlug } from './identify';
import type { IdentifiedItem } from './identify';
import { addToListing } from './listing';
import type { ReportedRow } from './listing';
import { withMatcher } from './matcher';
import type { MatchVideos } from './matcher';
import { readRevision } from './rows/revision';
import { createRowSaver } from './save-row';
import type { MatchedRow, SavedRow } from './save-row';
import { readSiteId, readSites } from './site';

/** A line of the file. Without a `row`, there is nothing to save, and `settled` is what it comes to. */
interface Line extends DocumentRef {
  item: IdentifiedItem;
  row?: MatchedRow;
  settled?: Partial<SavedRow>;
}

/** What Strapi's own ids look like. */
const DOCUMENT_ID = /^[a-z0-9]{24}$/;
/** Of a new video, enough to see that each value is in its place. */
const SHOWN_FIELDS = ['pageUrl', 'slug', 'duration', 'publicationDate'] as const;

/** Reads a file to its end, so that one that is cut short stores nothing, and then again to import its videos. */
export async function importFile(
  core: PluginCore,
  task: RunningTask<ImportRequest>,
  path: string,
): Promise<void> {
  const {
    report,
    rights,
    signal,
    request: { settings },
  } = task;
  const file = await openImportFile(path);
  report.numbering = await numberingOf(file, settings);
  const [sites, siteId] = [await readSites(core), await readSiteId(core)];
  const identify = createIdentifier(sites, await core.locales.all(), settings.locale);
  const saveRow = createRowSaver(core, task, sites);
  // Only the panel shows what the sitemap will make of the videos.
  const setup = task.user ? await core.setupReader.read() : null;
  const summed = { 'draft.changes': { line: 0, count: 0 }, 'export-outdated': { line: 0, count: 0 } };

  async function linesOf(items: IdentifiedItem[], match: MatchVideos, isLast: boolean): Promise<Line[]> {
    const candidates = items.filter((item) => 'identity' in item);
    const revisions = candidates.map(({ video: { documentId = '', exportRevision }, identity }) =>
      readRevision(exportRevision, [siteId, documentId, identity.locale]),
    );
    const matches = await match(
      candidates.map((one, at) => ({ ...one, isNamedOnly: Boolean(revisions[at]) })),
      isLast,
    );
    const documentIds = matches.flatMap(({ address }) => address?.documentId ?? []);
    const done = task.isResumed ? await changedEntries(core.database.pool, task.id, documentIds) : [];

    return items.map((item) => {
      const line = { uid: VIDEO_UID, item };
      if (!('identity' in item)) return line;
      const [revision, { address, firstLine, idLine, isSlugTaken } = {}] = [
        revisions.shift(),
        matches.shift(),
      ];
      const earlier = done.find(
        ({ documentId, locale }) => documentId === address?.documentId && locale === address.locale,
      );
      if (earlier) return { ...line, settled: { outcome: earlier.outcome } };
      if (firstLine) {
        const repeat = {
          kind: report.numbering === 'row' ? 'repeated.row' : 'repeated',
          values: { first: firstLine },
        };
        return { ...line, settled: { warnings: [...item.video.warnings, repeat] } };
      }
      const video = isSlugTaken ? withoutSlug(item, sites) : item.video;
      if (idLine) video.warnings.push({ kind: 'id-repeated', values: { first: idLine } });
      const newId = !idLine && DOCUMENT_ID.test(video.documentId ?? '') ? video.documentId : undefined;
      const locale = address?.locale ?? item.identity.locale;
      const row = {
        line: item.line,
        video,
        locale,
        isMatched: Boolean(address),
        revision: idLine ? undefined : revision,
      };
      return { ...line, documentId: address?.documentId ?? newId, row };
    });
  }

  const plan = async ({ row, settled }: Line, document: OpenDocument): Promise<SavedRow> =>
    row
      ? saveRow(row, document)
      : { outcome: 'unchanged', isPublished: false, changes: {}, warnings: [], ...settled };

  /** Gives the row if it leaves a video on the site. */
  function addToReport({ item: { item, row }, ...outcome }: Outcome<Line, SavedRow>): ReportedRow[] {
    const { line } = item;
    const saved = 'result' in outcome ? outcome.result : undefined;
    const { stored, documentId } = saved ?? {};
    const storedTitle = stored && rights.may('read', stored, 'title') ? stored.draft.title : '';
    const title =
      excerpt(('video' in item ? item.video.values.title : item.title) ?? storedTitle ?? '') || null;
    const isLinked = documentId && (stored || task.step === 'run');
    const named: NamedVideo = {
      line,
      title,
      locale: row?.locale,
      ...(isLinked && { uid: VIDEO_UID, documentId }),
    };
    if ('warning' in item) addNote(report, 'warnings', named, item.warning);
    if ('failure' in item) addNote(report, 'failed', named, item.failure);
    if ('refusal' in outcome) addNote(report, 'failed', named, outcome.refusal);
    if (!saved || !('video' in item)) return [];

    const { outcome: kind, isPublished, changes, publishedChanges, isOutdated } = saved;
    for (const warning of saved.warnings) addNote(report, 'warnings', named, warning);
    report.counts[kind] += 1;
    if (isPublished) report.counts.published += 1;
    if (row && kind !== 'unchanged') {
      const before = (publishedChanges && stored?.published) || stored?.draft;
      const fields = before
        ? fieldChangesOf(publishedChanges ?? changes, before)
        : fieldChangesOf(pick(changes, SHOWN_FIELDS), {});
      addChange(report, { ...named, outcome: kind, isPublished, fields });
    }
    const staysInDraft = stored?.published && kind === 'updated' && !settings.publish && !settings.republish;
    for (const sum of [staysInDraft && summed['draft.changes'], isOutdated && summed['export-outdated']])
      if (sum) Object.assign(sum, { line: sum.line || line, count: sum.count + 1 });
    return row && (stored || kind === 'created') ? [{ named, saved }] : [];
  }

  let [total, anyPage] = [0, false];
  for await (const item of readVideos(file, settings, (done) =>
    task.advance({ phase: 'checking', done, total: 1 }),
  )) {
    signal.throwIfAborted();
    total += 1;
    const identified: IdentifiedItem | null = anyPage ? null : identify(item);
    if (identified && 'identity' in identified) anyPage = identified.identity.page === null;
  }

  await withMatcher(core, task, { sites, anyPage }, async (match) => {
    task.advance({ phase: 'saving', done: 0, total });
    const batches = batchesOf(readVideos(file, settings), (item) =>
      'video' in item ? [item.video.values] : [],
    );
    for await (const { batch, isLast } of batches) {
      for await (const outcomes of task.write(await linesOf(batch.map(identify), match, isLast), plan)) {
        const rows = outcomes.flatMap(addToReport);
        if (setup) await addToListing(core, task, rows, setup);
        task.advance({ done: report.done + outcomes.length });
      }
    }
  });
  for (const [kind, { line, count }] of Object.entries(summed))
    if (count > 0) addNote(report, 'warnings', { line, title: null }, { kind, values: { count } });
}
