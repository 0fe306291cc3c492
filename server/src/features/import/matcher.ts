import { setImmediate } from 'node:timers/promises';
import { pick } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { UncheckedVideo } from '../../contracts/video';
import type { PluginCore } from '../../sitemap/core';
import type { Sites } from '../../video/sites';
import type { RunningTask } from '../tasks';
import { addImportKeys, clearImportKeys, findImportKeys } from './keys-table';
import type { ImportKey } from './keys-table';
import { claimKeyOf, identityOf, keysOf, slugKeyOf, soughtKeysOf, storedKeysOf } from './rows/identity';
import type { Identity, SoughtKeys } from './rows/identity';
import type { PlainVideo } from './rows/row';

export interface Candidate {
  line: number;
  video: PlainVideo;
  identity: Identity;
  /** Nothing tells its locale, so a video of another one, on the same page, is the same. */
  inAnyLocale: boolean;
  /** Whether it can be no other video than the one that its `documentId` names. */
  isNamedOnly?: boolean;
  /** Set where a slug alone is no sign of the same video, because others than the site's editors have chosen it. */
  ignoresSlug?: boolean;
}

interface VideoAddress {
  documentId: string;
  locale: string;
}

export interface Match {
  /** Absent for a new video. */
  address?: VideoAddress;
  /** The earlier line that it repeats. */
  firstLine?: number;
  /** The earlier line that has the same `documentId`. */
  idLine?: number;
  /** Whether its slug is another video's. */
  isSlugTaken?: boolean;
}

/** Call it with the videos in their order. No stored video is matched twice. */
export type MatchVideos = (candidates: Candidate[], isLast: boolean) => Promise<Match[]>;

interface MatchOptions {
  sites: Sites;
  /** False promises that every video names its page, which halves the keys to file. */
  anyPage: boolean;
}

/** One task at a time adds videos, among all instances: two at once would each create what the other has not yet. */
const LEASE = 'import';
const IDENTITIES = {
  select: ['id', 'documentId', 'locale', 'title', 'slug', 'pageUrl', 'contentUrl', 'playerUrl'],
  populate: { file: { select: ['url'] } },
  orderBy: 'id',
  limit: 2_000,
};
const ROWS_PER_YIELD = 250;

const nameOf = ({ documentId, locale }: VideoAddress): string => `${documentId} ${locale}`;

function addressNamed(name: string): VideoAddress {
  const space = name.lastIndexOf(' ');
  return { documentId: name.slice(0, space), locale: name.slice(space + 1) };
}

const givenName = ({ video: { documentId }, identity: { locale } }: Candidate): string | undefined =>
  documentId && nameOf({ documentId, locale });

function createMatcher(
  { strapi, database: { pool: sql } }: PluginCore,
  task: RunningTask,
  { sites, anyPage }: MatchOptions,
  mainLocale: string,
): MatchVideos {
  const videos = strapi.db.query(VIDEO_UID);
  let isFiled = false;

  /** Files every video that exists, under the identities of its draft and of its published version. */
  async function fileStoredVideos(only: ReadonlySet<string> | null): Promise<void> {
    const before = pick(task.report, ['phase', 'done', 'total']);
    task.advance({ phase: 'matching', done: 0, total: await videos.count() });
    for (let after = 0; ;) {
      const rows: (UncheckedVideo & VideoAddress & { id: number })[] = await videos.findMany({
        ...IDENTITIES,
        where: { id: { $gt: after } },
      });
      if (rows.length === 0) break;
      after = Number(rows.at(-1)?.id);
      const keys = new Map<string, ImportKey>();
      for (const [position, row] of rows.entries()) {
        if (position % ROWS_PER_YIELD === 0) await setImmediate();
        const [identity, name] = [identityOf(row, row.locale, sites, row.documentId), nameOf(row)];
        for (const key of storedKeysOf(identity, anyPage, row.locale !== mainLocale))
          if (!only || only.has(key)) keys.set(key + name, { key, video: name, line: null });
      }
      await addImportKeys(sql, [...keys.values()]);
      task.advance({ done: task.report.done + rows.length });
      task.signal.throwIfAborted();
    }
    task.advance(before);
    isFiled = true;
  }

  return async (candidates, isLast) => {
    const where = { documentId: { $in: candidates.flatMap(({ video }) => video.documentId ?? []) } };
    const stored = new Set((await videos.findMany({ select: ['documentId', 'locale'], where })).map(nameOf));
    const known = new Map<string, ImportKey[]>();
    const remember = (found: ImportKey): unknown =>
      known.get(found.key)?.push(found) ?? known.set(found.key, [found]);
    const lineUnder = (keys: string[]): number | undefined =>
      keys.flatMap((key) => known.get(key) ?? []).find(({ line }) => line !== null)?.line ?? undefined;
    const videosUnder = (keys: string[]): string[] =>
      keys.flatMap((key) => known.get(key) ?? []).flatMap(({ video }) => video ?? []);
    const isFree = (name: string): boolean => !known.has(claimKeyOf(name));

    const given = candidates.flatMap((candidate) => givenName(candidate) ?? []);
    (await findImportKeys(sql, given.map(claimKeyOf))).forEach(remember);
    // Rows that all name their own videos, as an export's do, need no search.
    const areNamed =
      new Set(given.filter((name) => stored.has(name) && isFree(name))).size === candidates.length;

    const sought = candidates.map(({ identity, video, inAnyLocale }) =>
      soughtKeysOf(identity, { inAnyLocale, isPartial: video.isPartial }),
    );
    const allSought = areNamed ? [] : sought.flatMap((keys) => Object.values(keys).flat());
    // Storing keys is most of the cost, and after the last rows nobody asks for others.
    if (!areNamed && !isFiled) await fileStoredVideos(isLast ? new Set(allSought) : null);
    (await findImportKeys(sql, allSought)).forEach(remember);
    (await findImportKeys(sql, videosUnder([...new Set(allSought)]).map(claimKeyOf))).forEach(remember);

    const added: ImportKey[] = [];
    function take({ line, identity, video }: Candidate, ...names: (string | undefined)[]): void {
      const claims = names.flatMap((name) => (name ? claimKeyOf(name) : []));
      for (const key of [
        ...(video.isPartial ? [] : keysOf(identity, anyPage)),
        ...slugKeyOf(identity),
        ...claims,
      ]) {
        added.push({ key, video: null, line });
        remember({ key, video: null, line });
      }
    }

    function find(candidate: Candidate, { same, slug, repeats, mended }: SoughtKeys): Match {
      const named = givenName(candidate);
      if (named && (stored.has(named) || candidate.isNamedOnly) && isFree(named)) {
        take(candidate, named);
        return { address: addressNamed(named) };
      }
      const firstLine = lineUnder(repeats);
      if (firstLine) return { firstLine };

      const slugHolders = new Set(videosUnder(slug));
      const [byAddress, bySlug] = [videosUnder(same), candidate.ignoresSlug ? [] : [...slugHolders]];
      // The same video on the same page comes before a slug, which the videos of one page may share.
      const name = [
        ...byAddress.filter((one) => slugHolders.has(one)),
        ...(candidate.identity.page === null ? [...bySlug, ...byAddress] : [...byAddress, ...bySlug]),
        ...videosUnder(mended),
      ].find(isFree);
      const idLine = named ? lineUnder([claimKeyOf(named)]) : undefined;
      const isSlugTaken = !(name && slugHolders.has(name)) && slug.some((key) => known.has(key));
      take(candidate, name, named);
      return { address: name ? addressNamed(name) : undefined, idLine, isSlugTaken };
    }

    const found = candidates.map((candidate, position) => find(candidate, sought[position] as SoughtKeys));
    await addImportKeys(sql, added);
    return found;
  };
}

/** Waits for its turn, and then lets `work` find out which stored video each of its own is. */
export function withMatcher(
  core: PluginCore,
  task: RunningTask,
  options: MatchOptions,
  work: (match: MatchVideos) => Promise<void>,
): Promise<void> {
  return task.exclusively(LEASE, async (lease) => {
    await lease.write(clearImportKeys);
    const match = createMatcher(core, task, options, await core.locales.defaultCode());
    // Once the lease is lost, the keys are another task's.
    await work(match).finally(() => lease.write(clearImportKeys).catch(() => undefined));
  });
}
