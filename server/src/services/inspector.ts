import { errors } from '@strapi/utils';

import { messageOf, textsFor } from '../contracts/finding-texts/describe';
import { severityOf } from '../contracts/findings';
import type { Finding } from '../contracts/findings';
import { findingsOf, isCandidate } from '../domain/entry';
import type { Entry } from '../domain/entry';
import { judgePage } from '../domain/judge-page';
import type { Judgement } from '../domain/judge-video';
import type { RowRef } from '../domain/source';
import type { SourceVideo } from '../domain/source-video';
import type { Database } from '../storage/database';
import { entriesOnPages } from '../storage/entries';
import { admit, judgeAll } from './judging';
import { sourceOf } from './setup';
import type { Setup, SetupReader } from './setup';

export interface Verdict extends Pick<Judgement, 'page' | 'video'> {
  item: string | null;
  /** Those of its page included. */
  findings: Finding[];
  /** `null` for a video that would be left out. */
  xml: string | null;
}

/** Tells what the sitemap would make of videos, by the sitemap's own rules, and stores nothing. */
export interface Inspector {
  /** Takes the videos of one entry, in place of its published ones. A disabled locale gives nothing. */
  inspect(videos: SourceVideo[], setup: Setup): Promise<Verdict[]>;
  /** With `blockInvalid`, throws if the row that is being published has an error, and so undoes the publish. */
  guardPublish(row: RowRef): Promise<void>;
}

const sameEntry = (a: Entry, b: Entry): boolean =>
  a.uid === b.uid && a.documentId === b.documentId && a.locale === b.locale;

/** `editorLanguage` is that of whoever is publishing, if they do so in the admin panel. */
export function createInspector(
  database: Database,
  setupReader: SetupReader,
  editorLanguage: () => string,
): Inspector {
  async function inspect(videos: SourceVideo[], setup: Setup): Promise<Verdict[]> {
    const judged = judgeAll(await admit(videos, setup, 'trial'), setup, Date.now());
    const own = judged.map(({ entry }) => entry).filter(isCandidate);
    const pages = new Set(own.map(({ candidate }) => candidate.page));
    const listed = await entriesOnPages(await database.current(), pages, 'listed');
    const all = [
      ...own,
      ...listed.filter(isCandidate).filter((other) => !own.some((entry) => sameEntry(entry, other))),
    ];
    for (const page of pages) {
      const { refused } = judgePage(all.filter(({ candidate }) => candidate.page === page));
      for (const { entry, verdict } of refused) entry.verdict = verdict;
    }
    return judged.map(({ judgement: { page, video }, entry }) => ({
      item: entry.item,
      page,
      video,
      findings: findingsOf(entry),
      xml: entry.verdict ? null : (entry.candidate?.xml ?? null),
    }));
  }

  return {
    inspect,
    async guardPublish({ uid, rowId }) {
      const setup = await setupReader.read();
      if (!setup?.settings.blockInvalid) return;
      const verdicts = await inspect(await sourceOf(setup, uid).read([rowId]), setup);
      const language = editorLanguage();
      const problems = verdicts
        .flatMap(({ findings }) => findings)
        .filter((finding) => severityOf(finding) === 'error')
        .map((finding) => ({
          name: 'ValidationError',
          path: (finding.from ? finding.from[0]?.split('.') : finding.field && [finding.field]) ?? [],
          message: messageOf(finding, language),
          finding,
        }));
      if (problems.length === 0) return;
      const message = [textsFor(language).refusal, ...problems.map((problem) => problem.message)].join(' ');
      throw new errors.ValidationError(message, { errors: problems });
    },
  };
}
