import { LRUCache } from 'lru-cache';

import type { Finding } from '../../contracts/findings';
import type { SetupWarning } from '../../contracts/sitemap';
import type { VideoField } from '../../contracts/video';
import type { PoliteClient } from '../../platform/http/polite-client';
import { formatDate } from '../../platform/text';
import { createAskProvider, questionAbout } from '../lookups';
import type { OembedEndpoints } from '../lookups';
import type { Observation } from './rules/check';
import { FILE_BYTES, IMAGE_BYTES, fileFaults, thumbnailFaults } from './rules/media';
import { NOTHING_LEARNT, seeAnswer, seeRobots } from './rules/observations';
import type { Seen } from './rules/observations';
import { PAGE_BYTES, mentions, readPage } from './rules/page';
import type { PageReading } from './rules/page';
import { seePlayerAnswer, seeReply } from './rules/player';
import { fetchRobots, robotsUrlOf } from './rules/robots';
import type { RobotsReading } from './rules/robots';
import { CHECKED_FIELDS, SUBJECTS } from './rules/targets';
import type { CheckedField, Targets } from './rules/targets';
import { visitIndex } from './visit-index';
import type { IndexTargets } from './visit-index';

const IMAGE_REQUEST = { maxBytes: IMAGE_BYTES, headers: { accept: 'image/*,*/*;q=0.8' } };
/** A server that ignores the range is hung up on after as many bytes. */
const FILE_REQUEST = { maxBytes: FILE_BYTES, headers: { range: `bytes=0-${FILE_BYTES - 1}` } };

/** A short run of checks, within which a robots.txt or a page is fetched once. */
export interface Visit {
  video(targets: Targets): Promise<Observation<Finding>[]>;
  index(targets: IndexTargets): Promise<Observation<SetupWarning>[]>;
}

interface Fetched {
  seen: Seen;
  /** After redirects. */
  url: string;
  page?: PageReading | null;
}

function toObservation(
  subject: number,
  { faults, ...rest }: Seen,
  field: VideoField,
  url: string,
): Observation<Finding> {
  const date = formatDate(Date.now());
  return {
    ...rest,
    subject,
    faults: faults.map(({ kind, values }) => ({ kind, field, values: { url, date, ...values } })),
  };
}

export function startVisit(web: PoliteClient, signal: AbortSignal, endpoints: OembedEndpoints = {}): Visit {
  const askProvider = createAskProvider(web, endpoints);
  const robotsFiles = new LRUCache<string, Promise<RobotsReading>>({
    max: 20,
    memoMethod: (url) => fetchRobots(web, url, signal),
  });
  const robotsFor = (url: string): Promise<RobotsReading> => robotsFiles.memo(robotsUrlOf(url));

  const pages = new LRUCache<string, Promise<Fetched>>({
    max: 4,
    async memoMethod(url) {
      const headers = { accept: 'text/html,*/*;q=0.8' };
      const outcome = await web.request({ url, headers, maxBytes: PAGE_BYTES, follow: false, signal });
      const page = !outcome.failure && outcome.status === 200 ? readPage(outcome, Date.now()) : null;
      const seen = seeAnswer('pageUrl', outcome, () => page?.faults.map((kind) => ({ kind })) ?? []);
      return { seen, url, page };
    },
  });

  async function fetchField(field: CheckedField, url: string): Promise<Fetched> {
    if (field === 'pageUrl') return pages.memo(url);
    const isImage = field === 'thumbnailUrl';
    const outcome = await web.request({ url, ...(isImage ? IMAGE_REQUEST : FILE_REQUEST), signal });
    const examine = isImage ? thumbnailFaults : fileFaults;
    return { seen: seeAnswer(field, outcome, (answer) => examine(answer, Date.now())), url: outcome.url };
  }

  /** A crawler needs leave for the address, and for the one to which that redirects. */
  async function askRobots(field: CheckedField, url: string, fetched: Fetched): Promise<Seen> {
    if (fetched.seen.doubt) return NOTHING_LEARNT;
    const seen = seeRobots(field, url, await robotsFor(url));
    if (seen.faults.length > 0 || seen.doubt || fetched.url === url) return seen;
    const last = seeRobots(field, fetched.url, await robotsFor(fetched.url));
    return {
      ...last,
      faults: last.faults.map((fault) => ({ ...fault, values: { ...fault.values, url: fetched.url } })),
    };
  }

  function seeMention({ seen, page }: Fetched, { contentUrl, playerUrl }: Targets): Seen {
    if (seen.doubt) return NOTHING_LEARNT;
    if (!page || page.text === null) return { faults: [] };
    const isIn = (text: string): boolean => [contentUrl, playerUrl].some((url) => url && mentions(text, url));
    if (!isIn(page.text)) return { faults: [{ kind: 'live-page-no-video' }] };
    return {
      faults: page.playerText === null || isIn(page.playerText) ? [] : [{ kind: 'live-page-no-player' }],
    };
  }

  /** A provider's player answers 200 whatever became of its video, so the provider is asked. */
  async function checkPlayer(targets: Targets): Promise<Observation<Finding>[]> {
    const { playerUrl: url, pageUrl } = targets;
    if (url === null) return [];
    const question = questionAbout({ playerUrl: url }, new URL(pageUrl).origin);
    const seen = question
      ? seeReply(question.provider, await askProvider(question, signal))
      : seePlayerAnswer(await web.request({ url, headers: { referer: pageUrl }, signal }));
    return [toObservation(SUBJECTS.player(targets), seen, 'playerUrl', url)];
  }

  async function checkField(field: CheckedField, targets: Targets): Promise<Observation<Finding>[]> {
    const url = targets[field];
    if (url === null) return [];
    const fetched = await fetchField(field, url);
    const seen = new Map([
      [SUBJECTS.answer(targets, field), fetched.seen],
      [SUBJECTS.robots(targets, field), await askRobots(field, url, fetched)],
    ]);
    if (field === 'pageUrl') seen.set(SUBJECTS.mention(targets), seeMention(fetched, targets));
    return Array.from(seen, ([subject, one]) => toObservation(subject, one, field, url));
  }

  return {
    video: async (targets) =>
      (
        await Promise.all([
          ...CHECKED_FIELDS.map((field) => checkField(field, targets)),
          checkPlayer(targets),
        ])
      ).flat(),

    index: (targets) => visitIndex(targets, { web, signal, robotsFor }),
  };
}
