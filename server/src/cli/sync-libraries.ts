import type { LibrarySyncOptions, LibrarySyncReport } from '../features/libraries/contract';
import { causeOf } from '../platform/database/database';
import type { Context, Outcome } from './tasks';

type Result = LibrarySyncReport | { error: string };

function linesOf(name: string, result: Result): string[] {
  if ('error' in result) return [`${name}: ${result.error}`];
  const { created, updated, unchanged, withdrawn, failed, warnings } = result;
  const counts = Object.entries({ created, updated, unchanged, withdrawn, failed: failed.length });
  return [
    ...failed.map(({ id, message }) => `${id}, failed: ${message}`),
    ...warnings.map(({ id, message }) => `${id}, warning: ${message}`),
    `${name}: ${counts.map(([outcome, count]) => `${count.toLocaleString('en')} ${outcome}`).join(', ')}.`,
  ];
}

/** Of all libraries, one that cannot be listed does not keep the others from their turn. */
export async function syncLibraries(
  { libraries, settings, terminal, interruption }: Context,
  named: string | undefined,
  options: LibrarySyncOptions,
): Promise<Outcome> {
  const names =
    named === undefined ? (await settings.get()).settings.libraries.map(({ name }) => name) : [named];
  const results: [string, Result][] = [];
  for (const name of names) {
    terminal.progress(`Syncing ${name}`);
    try {
      results.push([name, await libraries.sync(name, { ...options, signal: interruption })]);
    } catch (error) {
      interruption.throwIfAborted();
      if (named !== undefined) throw error;
      results.push([name, { error: causeOf(error) }]);
    }
  }
  const byName = Object.fromEntries(results);
  return {
    data: named === undefined ? byName : (byName[named] ?? {}),
    lines: [
      ...(names.length === 0
        ? ['No channel or feed is set up.']
        : results.flatMap(([name, result]) => linesOf(name, result))),
      ...(options.dryRun ? ['This was a dry run: nothing is stored.'] : []),
    ],
    isFailure: results.some(([, result]) => 'failed' in result && result.failed.length > 0),
    isUnable: results.some(([, result]) => 'error' in result),
  };
}
