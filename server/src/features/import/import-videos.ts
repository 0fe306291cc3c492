import { setImmediate, setTimeout as sleep } from 'node:timers/promises';

import type { ImportDetails, ImportProgress, ImportSettings, Remark } from '../../contracts/import';
import type { ContentLocales } from '../../platform/content/locales';
import type { Database } from '../../platform/database/database';
import { LeaseLost, withLease } from '../../platform/database/leases';
import type { Lease } from '../../platform/database/leases';
import { excerpt } from '../../platform/text';
import type { Inspector } from '../../sitemap/findings/inspector';
import type { Setup } from '../../sitemap/setup';
import { siteOf } from '../../video/sites';
import type { Sites } from '../../video/sites';
import type { Editor } from '../../platform/admin/editor';
import { createIdentifier } from './identify';
import type { IdentifiedItem } from './identify';
import { clearImportKeys } from './keys-table';
import { withLibraryCaptions } from './library-captions';
import { addToListing } from './listing';
import { createMatcher } from './matcher';
import type { Candidate, Match } from './matcher';
import { addNote, addResult, namedVideoOf } from './report';
import type { Result } from './report';
import { withTypedTexts } from './rows/items';
import { ImportRefusal } from './rows/refusal';
import type { ImportItem, PlainVideo } from './rows/row';
import { createSaver } from './saver';
import type { Saved, SaveVideo } from './saver';
import type { VideoDocuments } from './video-documents';
import { withStatuses } from './withhold';

export interface ImportParts {
  database: Database;
  documents: VideoDocuments;
  locales: ContentLocales;
  inspector: Inspector;
  readSites(): Promise<Sites>;
  readSetup(): Promise<Setup | null>;
}

export interface ImportRun {
  settings: ImportSettings;
  editor: Editor;
  /** Filled in as the import goes, so that one that is stopped has its report too. */
  details: ImportDetails;
  signal: AbortSignal;
  onProgress?(progress: ImportProgress): void;
  /** Also judges each video by the sitemap's rules, for `details.listing`. */
  withListing?: boolean;
}

export interface VideoImport extends ImportRun {
  items: AsyncIterable<ImportItem>;
  /** How many items will come, for the progress. */
  total?: number;
  /** False promises that every video names its page, which halves the keys to file. */
  anyPage?: boolean;
  /** Steps in between matching and saving. */
  wrapSave?(save: SaveVideo): SaveVideo;
}

/** One import at a time among all instances: two at once would each create what the other has not yet. */
const IMPORT_LEASE = 'import';
const LEASE_POLL_MS = 250;
const BATCH = { items: 200, characters: 4_000_000 };

const charactersOf = (item: ImportItem): number =>
  'video' in item
    ? Object.values(item.video.values).reduce<number>((sum, value) => sum + String(value).length, 0)
    : 0;

async function* batchesOf(
  items: AsyncIterable<ImportItem>,
): AsyncGenerator<{ items: ImportItem[]; isLast: boolean }> {
  let [batch, characters]: [ImportItem[], number] = [[], 0];
  for await (const item of items) {
    if (batch.push(item) < BATCH.items && (characters += charactersOf(item)) < BATCH.characters) continue;
    yield { items: batch, isLast: false };
    [batch, characters] = [[], 0];
  }
  yield { items: batch, isLast: true };
}

/** A slug is one video's. Another that gives it too is a further video on the page that it stands for. */
function withoutSlug({ video, identity }: Candidate, sites: Sites): PlainVideo {
  const { slug, ...values } = video.values;
  const { siteUrl } = siteOf(sites, identity.locale) ?? sites.main;
  const pageUrl = values.pageUrl ?? identity.page?.replace(siteUrl, '');
  const warning: Remark = { kind: 'slug-shared', values: { value: excerpt(slug) } };
  return {
    ...video,
    values: { ...values, ...(pageUrl && { pageUrl }) },
    warnings: [...video.warnings, warning],
  };
}

async function importAll(parts: ImportParts, run: VideoImport, signal: AbortSignal): Promise<void> {
  const { documents, inspector } = parts;
  const { settings, editor, details, total, anyPage = true, wrapSave = (save) => save } = run;
  const sql = parts.database.pool;
  const [sites, locales] = [await parts.readSites(), await parts.locales.all()];
  const setup = run.withListing ? await parts.readSetup() : null;
  if (setup) details.listing = { listed: 0, listedOncePublished: 0, leftOut: { total: 0, videos: [] } };
  let done = 0;

  const identify = createIdentifier(sites, locales, settings.locale);
  const saver = withLibraryCaptions(createSaver({ sql, documents, sites, editor, settings }), documents);
  const save = wrapSave(withStatuses(saver, { documents, editor, settings }));
  const match = createMatcher({
    ...{ sql, documents, sites, anyPage },
    mainLocale: locales.find(({ isDefault }) => isDefault)?.code,
    onShare(share) {
      signal.throwIfAborted();
      if (done === 0) run.onProgress?.({ phase: 'matching', share });
    },
  });

  /** `null` for a video that is skipped, or that failed. */
  async function importVideo(candidate: Candidate, found: Match): Promise<Result | null> {
    const { line, identity } = candidate;
    if ('firstLine' in found) {
      const kind = details.numbering === 'row' ? 'repeated.row' : 'repeated';
      const warnings: Remark[] = [{ kind, values: { first: found.firstLine } }];
      const saved: Saved = { outcome: 'unchanged', isPublished: false, warnings };
      addResult(details, { ...candidate, locale: identity.locale, stored: null, saved }, editor);
      return null;
    }
    const { stored, idLine, isSlugTaken } = found;
    const video = withTypedTexts(isSlugTaken ? withoutSlug(candidate, sites) : candidate.video, stored);
    const given = { line, video, stored, locale: stored?.draft.locale ?? identity.locale };
    try {
      const result = { ...given, saved: await save(video, given.locale, stored, line) };
      if (idLine) result.saved.warnings.unshift({ kind: 'id-repeated', values: { first: idLine } });
      addResult(details, result, editor);
      return video.isStandIn && !stored ? null : result;
    } catch (error) {
      if (!(error instanceof ImportRefusal)) throw error;
      // By the file's own title, since the other would tell whether the stored video has the same.
      addNote(details.failed, line, error.remark, namedVideoOf({ ...given, ...candidate }, editor).title);
      return null;
    }
  }

  const unpublished = { line: 0, count: 0 };
  for await (const { items, isLast } of batchesOf(run.items)) {
    const batch: IdentifiedItem[] = items.map(identify);
    const matches = await match(
      batch.filter((item) => 'identity' in item),
      isLast,
    );
    const results: Result[] = [];
    for (const item of batch) {
      // SQLite answers without waiting, and would leave no turn to requests or to the lease's renewal.
      await setImmediate();
      signal.throwIfAborted();
      if ('warning' in item) addNote(details.warnings, item.line, item.warning, item.title);
      else if ('failure' in item) addNote(details.failed, item.line, item.failure, item.title);
      else results.push(...[await importVideo(item, matches.shift() as Match)].filter((it) => it !== null));
      done += 1;
      run.onProgress?.({ phase: 'importing', share: total ? Math.min(1, done / total) : 0 });
    }
    const changed = results.filter(({ stored, saved }) => stored?.published && saved.outcome === 'updated');
    unpublished.line ||= changed[0]?.line ?? 0;
    unpublished.count += changed.length;
    if (setup && details.listing) await addToListing(details.listing, results, { inspector, setup, editor });
  }
  const { line, count } = unpublished;
  if (count > 0 && !settings.publish && !settings.republish)
    addNote(details.warnings, line, { kind: 'draft.changes', values: { count } });
}

/** The saving half of an import: it matches plain videos with the site's, saves what differs, and reports. */
export async function importVideos(parts: ImportParts, run: VideoImport): Promise<void> {
  const { database, documents } = parts;
  let isFinished = false;
  const work = async ({ signal }: Lease): Promise<void> => {
    await clearImportKeys(database.pool);
    try {
      await importAll(parts, run, signal);
      isFinished = true;
    } finally {
      await documents.settled();
      // Once the lease is lost, the keys are another import's.
      if (!(signal.reason instanceof LeaseLost)) await clearImportKeys(database.pool).catch(() => undefined);
    }
  };
  while (!(await withLease(database, IMPORT_LEASE, run.signal, work))) {
    run.onProgress?.({ phase: 'waiting', share: 0 });
    await sleep(LEASE_POLL_MS);
    run.signal.throwIfAborted();
  }
  if (isFinished) return;
  run.signal.throwIfAborted();
  throw new ImportRefusal('import-failed', {
    cause: 'this process stood still, and another import took over',
  });
}
