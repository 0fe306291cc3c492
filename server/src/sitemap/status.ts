import { sumBy } from 'es-toolkit';

import type { FileStatus, SitemapState, SitemapStatus } from '../contracts/sitemap';
import type { ContentLocales } from '../platform/content/locales';
import type { Database } from '../platform/database/database';
import { warningOf } from '../settings/mistakes';
import { hreflangWarnings } from '../video/hreflang';
import { siteOf } from '../video/sites';
import { CONFIGS_DIFFER } from './changes/election';
import type { Election } from './changes/election';
import { follows, hasWork, readBuildState, whyUnwritable } from './changes/state';
import type { BuildState } from './changes/state';
import { readCounters, totalOf } from './entries/counters';
import { allMistakesIn } from './hooks';
import type { FileStore } from './serve/file-store';
import type { ServedFile } from './serve/served-file';
import type { Setup, SetupReader } from './setup';
import { setupWarnings } from './setup-warnings';

interface Collaborators {
  database: Database;
  setupReader: SetupReader;
  fileStore: FileStore;
  election: Election;
  locales: ContentLocales;
}

const toIsoString = (time: number): string => new Date(time).toISOString();

function statusOf({ url, videos, bytes, lastmod }: ServedFile): FileStatus {
  return { url, videos, bytes, lastmod: toIsoString(lastmod) };
}

export function createStatusReader({
  database,
  setupReader,
  fileStore,
  election,
  locales,
}: Collaborators): () => Promise<SitemapStatus> {
  function stateOf(buildState: BuildState, setup: Setup | null): SitemapState {
    if (!setup) return 'unconfigured';
    if (buildState.failure !== null) return 'failed';
    // An instance that does not build has no say in the set-up, so its own is no measure.
    const hasSay = setupReader.config.worker !== false && !election.isOverruled(buildState, setup);
    const isOutdated = hasSay && !follows(buildState, setup);
    if (!isOutdated && buildState.builtAt !== null && !hasWork(buildState, Date.now())) return 'fresh';
    return buildState.lease === null ? 'stale' : 'building';
  }

  async function linkedLocales({ settings, sites }: Setup): Promise<string[]> {
    if (!settings.hreflang) return [];
    return (await locales.all()).map(({ code }) => code).filter((code) => siteOf(sites, code));
  }

  return async () => {
    const sql = await database.current();
    const setup = await setupReader.read();
    const buildState = await readBuildState(database, sql);
    const counters = await readCounters(sql);
    const urlsets = [...(await fileStore.latest()).files.values()]
      .filter(({ kind }) => kind === 'urlset')
      .sort((a, b) => Number(a.number) - Number(b.number));
    const featureWarnings = setup
      ? await Promise.all(setup.hooks.map((hooks) => hooks.setupWarnings?.(setup) ?? []))
      : [];

    const storedState = stateOf(buildState, setup);
    // A database that takes no writes cannot store that failure either.
    const refusal = storedState === 'stale' ? await whyUnwritable(database) : null;
    const state = refusal === null ? storedState : 'failed';
    const muted = setup?.settings.mutedFindings ?? [];
    const listed = counters.filter(({ isListed }) => isListed);
    const fileCounts = new Map<string, number>();
    for (const { host } of urlsets) fileCounts.set(host, (fileCounts.get(host) ?? 0) + 1);

    return {
      state,
      error: state === 'failed' ? (refusal ?? buildState.failure) : null,
      builtAt: buildState.builtAt === null ? null : toIsoString(buildState.builtAt),
      progress: state === 'building' ? buildState.progress : null,
      listed: totalOf(listed),
      warned: totalOf(listed.filter(({ codes }) => codes.some((code) => !muted.includes(code)))),
      muted: sumBy(
        counters,
        ({ codes, count }) => count * codes.filter((code) => muted.includes(code)).length,
      ),
      leftOut: totalOf(counters) - totalOf(listed),
      indexes:
        setup?.sites.hosts.map((host) =>
          Object.assign(
            { host: host.name, url: `${host.sitemapUrl}/${host.indexName}` },
            ...setup.hooks.map(({ describeIndex }) => describeIndex?.(host)),
          ),
        ) ?? [],
      files: urlsets.map(statusOf),
      warnings: [
        ...(election.isOverruled(buildState, setup) ? [{ ...CONFIGS_DIFFER }] : []),
        ...(setup
          ? [
              ...setupWarnings(setup.sites, fileCounts),
              ...allMistakesIn(setup.settings, setupReader.publicUrl, setup.hooks).map(warningOf),
              ...hreflangWarnings(await linkedLocales(setup)),
              ...(await setupReader.pauseWarnings()),
              ...featureWarnings.flat(),
            ]
          : []),
      ],
    };
  };
}
