import { once } from 'node:events';

import { TASK_LIMITS } from '../features/tasks/contract';
import type {
  ExportOptions,
  ImportProgress,
  ImportReport,
  ImportSettings,
} from '../features/import/contract';
import type { FindingResult, RebuildOptions, SitemapStatus, SyncOptions } from '../contracts/sitemap';
import type { HostApp } from './host-app';
import type { Terminal } from './terminal';

export interface Outcome {
  /** What `--json` prints. */
  data: object;
  lines: string[];
  isFailure?: boolean;
  /** A part of the work could not be done at all. */
  isUnable?: boolean;
}

export type Context = HostApp & { terminal: Terminal };

const STATUS_POLL_MS = 500;
const ERRORS_SHOWN = 100;
const PHASES: Record<ImportProgress['phase'], string> = {
  checking: 'Checking the file',
  waiting: 'Waiting for another import',
  matching: 'Reading the existing videos',
  importing: 'Importing',
};

export const count = (number: number): string => number.toLocaleString('en');

function untilInterrupted<Result>(work: Promise<Result>, interruption: AbortSignal): Promise<Result> {
  return Promise.race([work, once(interruption, 'abort').then(() => Promise.reject(interruption.reason))]);
}

export async function followBuild(
  build: Promise<void>,
  { sitemap, terminal, interruption }: Context,
): Promise<void> {
  let isBuilding = true;
  const show = ({ progress }: SitemapStatus): unknown =>
    isBuilding && terminal.progress('Building', progress);
  terminal.progress('Building');
  const timer = setInterval(() => sitemap.status().then(show, () => undefined), STATUS_POLL_MS);
  try {
    await untilInterrupted(build, interruption);
  } finally {
    isBuilding = false;
    clearInterval(timer);
  }
}

function statusLines({
  state,
  error,
  listed,
  warned,
  leftOut,
  indexes,
  files,
  warnings,
}: SitemapStatus): string[] {
  if (state === 'unconfigured')
    return ['State     unconfigured: set siteUrl, in the settings or in config/plugins'];
  return [
    `State     ${state}${error ? `: ${error}` : ''}`,
    `Listed    ${count(listed)}, of which ${count(warned)} with warnings`,
    `Left out  ${count(leftOut)}`,
    `Files     ${count(files.length)}`,
    ...indexes.map(({ url }) => `Index     ${url}`),
    ...warnings.map(({ message }) => `Warning   ${message}`),
  ];
}

const errorLine = ({ title, documentId, locale, code, message }: FindingResult): string =>
  `Error     ${title || 'Untitled'} (${[documentId, locale].filter(Boolean).join(', ')}) ${code}: ${message}`;

export async function status(
  context: Context,
  options: SyncOptions & { strict?: boolean },
): Promise<Outcome> {
  const { sitemap } = context;
  const { strict, timeout } = options;
  // Findings are those of the last build, and a check must not pass on old ones.
  if (strict && (await sitemap.status()).state !== 'unconfigured')
    await followBuild(sitemap.sync({ timeout }), context);
  const current = await sitemap.status();
  const { results, pagination } = await sitemap.findings({ severity: 'error', pageSize: ERRORS_SHOWN });
  const unlisted = pagination.total - results.length;
  return {
    data: { ...current, errorCount: pagination.total, errors: results },
    lines: [
      ...statusLines(current),
      ...results.map(errorLine),
      ...(unlisted > 0 ? [`          and ${count(unlisted)} more errors, listed in the admin panel`] : []),
    ],
    isFailure:
      strict && (pagination.total > 0 || current.state === 'unconfigured' || current.state === 'failed'),
  };
}

export async function rebuild(context: Context, options: RebuildOptions): Promise<Outcome> {
  await followBuild(context.sitemap.rebuild(options), context);
  return status(context, {});
}

function reportLines({ created, updated, unchanged, failed, warnings }: ImportReport): string[] {
  const notes = [
    ...failed.map((note) => ({ ...note, label: 'failed' })),
    ...warnings.map((note) => ({ ...note, label: 'warning' })),
  ].sort((a, b) => a.line - b.line);
  const failures =
    failed.length > TASK_LIMITS.notes ? `over ${count(failed.length - 1)}` : count(failed.length);
  return [
    ...notes.map(({ line, label, message }) => `Line ${line}, ${label}: ${message}`),
    `${count(created)} created, ${count(updated)} updated, ${count(unchanged)} unchanged, ${failures} failed.`,
  ];
}

export async function importFile(context: Context, path: string, settings: ImportSettings): Promise<Outcome> {
  const report = await context.importer.importFile(path, {
    ...settings,
    signal: context.interruption,
    onProgress: ({ phase, share }) =>
      context.terminal.progress(PHASES[phase], phase === 'waiting' ? null : share),
  });
  const lines = [
    ...reportLines(report),
    ...(settings.dryRun ? ['This was a dry run: nothing is stored.'] : []),
  ];
  return { data: report, lines, isFailure: report.failed.length > 0 };
}

export async function exportFile(
  context: Context,
  path: string,
  { locale }: ExportOptions,
): Promise<Outcome> {
  const result = await context.importer.exportFile(path, {
    locale,
    signal: context.interruption,
    onProgress: (share) => context.terminal.progress('Exporting', share),
  });
  return { data: result, lines: [`${count(result.exported)} exported to ${path}.`] };
}
