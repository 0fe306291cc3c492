import type { SetupWarning } from '../../contracts/sitemap';
import type { SetupCheckReport } from './contract';
import type { Lease } from '../../platform/database/leases';
import { formatDate } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { Setup } from '../../sitemap/setup';
import type { Sites } from '../../video/sites';
import { checksNamed, saveCheck } from './checks-table';
import type { StoredCheck } from './checks-table';
import { counts } from './live-results';
import { conclude, faultsOf, isUndecided, hashOfTargets } from './rules/check';
import { startVisit } from './visit';
import type { Visit } from './visit';
import type { IndexTargets } from './visit-index';

const NAME = 'setup';
const UNCHECKED: SetupCheckReport = { checkedAt: null, undecided: false, warnings: [] };

type Stored = StoredCheck<SetupWarning>;

/** Whether crawlers can find the sitemap. A result holds only for the addresses that were checked. */
export interface SetupCheck {
  report(setup: Setup | null): Promise<SetupCheckReport>;
  /** Checks now, whatever the setting. */
  check(setup: Setup | null): Promise<SetupCheckReport>;
  checkIfDue(setup: Setup, visit: Visit, lease: Lease): Promise<void>;
}

function indexesOf({ siteUrls, hosts }: Sites): (Omit<IndexTargets, 'files'> & { host: string })[] {
  return hosts.map(({ name, sitemapUrl, indexName }) => ({
    host: name,
    indexUrl: `${sitemapUrl}/${indexName}`,
    siteUrls: siteUrls.filter((url) => new URL(url).host === name),
  }));
}

export function createSetupCheck({ database, fileStore, politeWeb: web, shutdown }: PluginCore): SetupCheck {
  async function lastCheck({ sites }: Setup): Promise<Stored | undefined> {
    const [last] = await checksNamed<SetupWarning>(await database.current(), [NAME]);
    return last?.checksum === hashOfTargets(indexesOf(sites)) ? last : undefined;
  }

  async function visitIndexes(
    { sites }: Setup,
    visit: Visit,
    last: Stored | undefined,
  ): Promise<Omit<Stored, 'isRequested'>> {
    const urlsets = [...(await fileStore.latest()).files.values()]
      .filter(({ kind }) => kind === 'urlset')
      .sort((a, b) => Number(a.number) - Number(b.number));
    const indexes = indexesOf(sites);
    const seen = [];
    for (const index of indexes)
      seen.push(
        ...(await visit.index({ ...index, files: urlsets.filter(({ host }) => host === index.host) })),
      );
    return {
      name: NAME,
      uid: null,
      documentId: null,
      checksum: hashOfTargets(indexes),
      ...conclude(last, seen, Date.now()),
    };
  }

  async function report(setup: Setup | null): Promise<SetupCheckReport> {
    const last = setup && (await lastCheck(setup));
    if (!last?.checkedAt || !setup || !counts(last, setup)) return UNCHECKED;
    const checkedAt = new Date(last.checkedAt).toISOString();
    const suffix = ` Checked ${formatDate(last.checkedAt)}.`;
    // Locales on one host share its robots.txt.
    const distinct = new Map(faultsOf(last).map((warning) => [warning.message, warning]));
    const warnings = Array.from(distinct.values(), (warning) => ({
      ...warning,
      message: warning.message + suffix,
      checkedAt,
    }));
    return { checkedAt, undecided: isUndecided(last), warnings };
  }

  return {
    report,
    async check(setup) {
      if (!setup) return UNCHECKED;
      const check = await visitIndexes(setup, startVisit(web, shutdown), await lastCheck(setup));
      await saveCheck(database.pool, { ...check, isRequested: true });
      return report(setup);
    },
    async checkIfDue(setup, visit, lease) {
      const last = await lastCheck(setup);
      if (last && last.dueAt > Date.now()) return;
      const check = await visitIndexes(setup, visit, last);
      await lease.write((sql) => saveCheck(sql, { ...check, isRequested: false }));
    },
  };
}
