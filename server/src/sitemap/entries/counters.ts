import { sumBy } from 'es-toolkit';
import type { Knex } from 'knex';

import { codeOf } from '../../contracts/findings';
import type { FindingCode } from '../../contracts/findings';
import { whereIdIn } from '../../platform/content/tables';
import type { Sql } from '../../platform/database/database';
import { isFileName } from '../../video/file-name-title';
import { SITEMAP_TABLES } from '../tables';
import { findingsOf, hostOf } from './entry';
import type { Entry } from './entry';

/** How many entries are alike in all of this. Each entry names its counter, so no reader has to count rows. */
export interface Counter {
  id: number;
  /** Shared by the counters that differ only in `provider`, `hasFileNameTitle` and `codes`. An index orders each list by date. */
  listId: number;
  uid: string;
  locale: string | null;
  host: string | null;
  isListed: boolean;
  /** Whether its videos are the first that their pages show. */
  isFirst: boolean;
  provider: string | null;
  hasFileNameTitle: boolean;
  /** One for each finding of a video, muted or not. */
  codes: FindingCode[];
  count: number;
}

type Traits = Omit<Counter, 'id' | 'listId' | 'count'>;
type Row = Omit<Counter, 'isListed' | 'isFirst' | 'hasFileNameTitle' | 'codes'> & {
  isListed: 0 | 1;
  isFirst: 0 | 1;
  hasFileNameTitle: 0 | 1;
  codes: string;
};

const COLUMNS = ['id', ...Object.keys(SITEMAP_TABLES.counters.columns)];

export const totalOf = (counters: Counter[]): number => sumBy(counters, ({ count }) => count);

/** Holds for the entries that these counters count. */
export const countedBy =
  (counters: Counter[]): Knex.QueryCallback =>
  (query) =>
    void whereIdIn(
      query,
      'counter_id',
      counters.map(({ id }) => id),
    );

async function readAllCounters(sql: Sql): Promise<Counter[]> {
  const rows: Row[] = await sql
    .table('counters')
    .select('id', 'uid', 'locale', 'host', 'provider', 'codes', 'count', {
      listId: 'list_id',
      isListed: 'is_listed',
      isFirst: 'is_first',
      hasFileNameTitle: 'has_file_name_title',
    })
    .orderBy('id');
  return rows.map((row) => ({
    ...row,
    isListed: row.isListed === 1,
    isFirst: row.isFirst === 1,
    hasFileNameTitle: row.hasFileNameTitle === 1,
    codes: row.codes ? (row.codes.split(' ') as FindingCode[]) : [],
  }));
}

export async function readCounters(sql: Sql): Promise<Counter[]> {
  return (await readAllCounters(sql)).filter(({ count }) => count > 0);
}

const listKeyOf = ({ uid, locale, host, isListed, isFirst }: Traits): string =>
  `${uid} ${locale} ${host} ${isListed} ${isFirst}`;
const keyOf = (traits: Traits): string =>
  `${listKeyOf(traits)} ${traits.provider} ${traits.hasFileNameTitle} ${traits.codes}`;

/** The counters while a build changes them. Only the holder of the build lease has these, so it gives the ids. */
export class Counters {
  private readonly byId = new Map<number, Counter>();
  private readonly byKey = new Map<string, Counter>();
  private readonly listIds = new Map<string, number>();
  private readonly touched = new Set<Counter>();
  private lastId = 0;

  static async read(sql: Sql): Promise<Counters> {
    const counters = new Counters();
    for (const counter of await readAllCounters(sql)) counters.register(counter);
    return counters;
  }

  counterOf(entry: Entry): Counter {
    const traits: Traits = {
      uid: entry.uid,
      locale: entry.locale,
      host: entry.page && hostOf(entry.page),
      isListed: entry.placement !== null,
      isFirst: entry.position === 0,
      provider: entry.provider,
      hasFileNameTitle: isFileName(entry.title),
      codes: findingsOf(entry)
        .map(({ kind }) => codeOf(kind))
        .sort(),
    };
    const id = this.lastId + 1;
    return (
      this.byKey.get(keyOf(traits)) ??
      this.register({ ...traits, id, listId: this.listIds.get(listKeyOf(traits)) ?? id, count: 0 })
    );
  }

  add(id: number, difference: 1 | -1): void {
    const counter = this.byId.get(id);
    if (!counter) return;
    counter.count += difference;
    this.touched.add(counter);
  }

  async save(sql: Sql): Promise<void> {
    const rows = Array.from(this.touched, (one) => [
      ...[one.id, one.listId, one.uid, one.locale, one.host, Number(one.isListed), Number(one.isFirst)],
      ...[one.provider, Number(one.hasFileNameTitle), one.count, one.codes.join(' ')],
    ]);
    this.touched.clear();
    await sql.replaceRows('counters', COLUMNS, rows);
  }

  private register(counter: Counter): Counter {
    this.lastId = counter.id;
    this.byId.set(counter.id, counter);
    this.byKey.set(keyOf(counter), counter);
    this.listIds.set(listKeyOf(counter), counter.listId);
    return counter;
  }
}
