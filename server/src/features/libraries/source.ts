// A library's name may change at any time, so its links also hold what it follows: its source.
import { ADAPTERS } from './adapters';
import type { Library } from './contract';
import { digestOf } from './digests';
import { LINKS_AT_ONCE, LINKS_TABLE, linksOf } from './links-table';
import type { Run } from './run';

/** The same for every spelling of one URL. It is a digest, because a feed's URL may hold a token. */
export function sourceOf({ provider, address = '' }: Library): string {
  const read = ADAPTERS[provider].readAddress?.(address) ?? '';
  return digestOf([provider, /^(?:@|user\/|c\/)/.test(read) ? read.toLowerCase() : read]);
}

/**
 * The names under which this library was set up before. Two accounts that have no URL share their source, and links of
 * an earlier release have none, so those count only if the listing holds one of their videos.
 */
export async function formerNamesOf(run: Run, listedIds: ReadonlySet<string>): Promise<string[]> {
  const { core, library, libraryNames, connection } = run;
  const { pool } = core.database;
  const groups: { library: string; source: string | null }[] = await pool
    .table(LINKS_TABLE)
    .distinct('library', 'source')
    .where({ provider: library.provider });

  async function isListed(name: string): Promise<boolean> {
    for await (const { item } of linksOf(pool, name)) if (listedIds.has(item)) return true;
    return false;
  }

  const names = new Set<string>();
  for (const { library: name, source } of groups) {
    if (libraryNames.includes(name) || (source !== null && source !== sourceOf(library))) continue;
    if ((source !== null && connection.address !== '') || (await isListed(name))) names.add(name);
  }
  return [...names];
}

/** Gives the links of these names the library's present name and source. */
export async function claimLinks({ core, library, task }: Run, names: string[]): Promise<void> {
  if (task.step !== 'run') return;
  const { pool } = core.database;
  const source = sourceOf(library);
  const ids: number[] = [];
  const claim = (): Promise<unknown> =>
    pool.table(LINKS_TABLE).whereIn('id', ids.splice(0)).update({ library: library.name, source });
  for (const name of names) {
    const links = linksOf(pool, name, (query) => {
      if (name === library.name) query.where((other) => other.whereNull('source').orWhereNot({ source }));
    });
    for await (const { id } of links) if (ids.push(id) === LINKS_AT_ONCE) await claim();
  }
  if (ids.length > 0) await claim();
}
