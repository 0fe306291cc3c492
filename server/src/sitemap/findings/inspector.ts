import { groupBy } from 'es-toolkit';

import type { Finding } from '../../contracts/findings';
import type { Database } from '../../platform/database/database';
import { isBlank } from '../../platform/text';
import type { Judgement } from '../../video/judge-video';
import type { SourceVideo } from '../../video/source-video';
import { entriesOnPages } from '../entries/entries-table';
import { findingsOf, hasPage, isCandidate, isListed } from '../entries/entry';
import type { Entry, PageEntry } from '../entries/entry';
import { judgePage } from '../place/judge-page';
import { judgeWhole, prepareVideos } from '../read/make-entries';
import type { WholeEntry } from '../read/make-entries';
import type { Source } from '../read/source';
import { sourceOf } from '../setup';
import type { Setup, SetupReader } from '../setup';
import { withoutMuted } from './muted';
import { errorsOf } from './publish-refusal';
import type { WriteRefusal } from './publish-refusal';

export interface InspectedEntry extends Pick<Judgement, 'page' | 'video'> {
  rowId: number;
  item: string | null;
  videoHash: number | null;
  /** Those of its page included, and the muted ones not. */
  findings: Finding[];
  /** `null` for a video that would be left out. */
  xml: string | null;
}

/** Tells what the sitemap would make of videos, by the sitemap's own rules, and stores nothing. */
export interface Inspector {
  /** Takes the videos of some entries, in place of their published ones. A disabled locale gives nothing. */
  inspect(videos: SourceVideo[], setup: Setup): Promise<InspectedEntry[]>;
  /** With `blockInvalid`, throws if one of the videos that are being published has an error. */
  guardPublish(uid: string, read: (source: Source) => Promise<SourceVideo[]>): Promise<void>;
  /** Frees the places that an entry took in the caller's transaction. */
  withdraw(uid: string, documentId: string, locale: string | null): Promise<void>;
}

type Version = Pick<Entry, 'uid' | 'documentId' | 'locale'>;

const sameEntry = (a: Version, b: Version): boolean =>
  a.uid === b.uid && a.documentId === b.documentId && a.locale === b.locale;

const apartFrom = <Other extends Entry>(entries: Version[], others: Other[]): Other[] =>
  others.filter((other) => !entries.some((entry) => sameEntry(entry, other)));

/** Gives each of `own` its page's rejection, if any. They replace their earlier versions among `others`. */
function judgeAmong(own: WholeEntry[], others: PageEntry[], { defaultLocale }: Setup): void {
  const all = [...own.filter(hasPage), ...apartFrom(own, others)];
  for (const onPage of Object.values(groupBy(all, ({ page }) => page)))
    for (const { entry, rejection } of judgePage(onPage, defaultLocale).hidden) entry.rejection = rejection;
  // A page URL overrules the slug, so another slug would not help.
  for (const { rejection, source } of own)
    if (rejection?.field === 'slug' && !source.mapped && !isBlank(source.video.pageUrl))
      rejection.field = 'pageUrl';
}

export function createInspector(
  database: Database,
  setupReader: SetupReader,
  writeRefusal: WriteRefusal,
): Inspector {
  /** By transaction, the videos that it has published. No build has seen them, so they are not among the listed. */
  const passed = new WeakMap<object, PageEntry[]>();

  async function judge(
    videos: SourceVideo[],
    setup: Setup,
  ): Promise<{ judged: WholeEntry[]; listed: PageEntry[] }> {
    const judged = judgeWhole(await prepareVideos(videos, setup), setup, Date.now());
    const pages = new Set(judged.flatMap(({ page }) => page ?? []));
    return {
      judged,
      listed: (await entriesOnPages(await database.current(), pages, 'shown')).filter(isListed),
    };
  }

  return {
    async inspect(videos, setup) {
      const { judged, listed } = await judge(videos, setup);
      judgeAmong(judged, listed, setup);
      return judged.map((entry) => ({
        rowId: entry.rowId,
        item: entry.item,
        videoHash: entry.videoHash,
        page: entry.page,
        video: entry.video,
        findings: withoutMuted(findingsOf(entry), setup.settings.mutedFindings),
        xml: isCandidate(entry) && !entry.rejection ? entry.xml : null,
      }));
    },

    async guardPublish(uid, read) {
      const setup = (await setupReader.settings()).blockInvalid && (await setupReader.read());
      if (!setup) return;
      const { knex } = await database.current();
      const source = sourceOf(setup, uid);
      const { judged: own, listed } = await judge(await read(source), setup);

      // A publish that passes awaits nothing more: the publishes of a bulk run side by side, and each must see the others.
      const earlier = apartFrom(own, passed.get(knex) ?? []);
      judgeAmong(own, [...earlier, ...apartFrom(earlier, listed)], setup);
      const refused = own.filter((entry) => errorsOf(entry).length > 0);
      if (refused.length > 0) throw await writeRefusal(refused, source);
      // A page keeps its oldest video. One that has passed can no longer be refused, so it counts as the oldest.
      const added = own
        .filter(isCandidate)
        .filter(hasPage)
        .map((entry) => ({ ...entry, createdAt: 0 }));
      if (knex.isTransaction) passed.set(knex, [...earlier, ...added]);
    },

    async withdraw(uid, documentId, locale) {
      const { knex } = await database.current();
      const earlier = passed.get(knex);
      if (earlier) passed.set(knex, apartFrom([{ uid, documentId, locale }], earlier));
    },
  };
}
