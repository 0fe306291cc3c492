import type { UID } from '@strapi/strapi';
import { uniq } from 'es-toolkit';

import type { VideoChoices } from './contract';
import type { Ability } from '../../platform/admin/ability';
import { slicesOf } from '../../platform/database/slices';
import type { PluginCore } from '../../sitemap/core';
import { totalOf } from '../../sitemap/entries/counters';
import type { Counter } from '../../sitemap/entries/counters';
import { PROVIDER_NAMES } from '../../video/providers/providers';
import { FIELDS_OF, readScope } from './scope';
import type { Scope, Value } from './scope';

/** The counters, with only the videos that the user may read. */
export async function readableCounts(scope: Scope): Promise<Counter[]> {
  if (!scope.hasOwnership) return scope.counts;
  const byId = new Map(scope.counts.map((counter) => [counter.id, { ...counter, count: 0 }]));
  for await (const slice of slicesOf(scope.sql, 'entries', scope.needsSlices)) {
    const entries = scope.sql.table('entries').where(slice).where(scope.readable());
    for (const row of await entries.select('counter_id').count({ count: '*' }).groupBy('counter_id')) {
      const counter = byId.get(Number(row.counter_id));
      if (counter) counter.count += Number(row.count);
    }
  }
  return [...byId.values()].filter(({ count }) => count > 0);
}

export async function readChoices(core: PluginCore, ability: Ability): Promise<VideoChoices> {
  const scope = await readScope(core, ability);
  const counts = await readableCounts(scope);
  const all = scope.counters.filter(({ uid }) => scope.accessOf(uid));
  const muted = scope.settings.mutedFindings;
  const withFindings = (some: Counter[]): number =>
    totalOf(some.filter(({ codes }) => codes.some((code) => !muted.includes(code))));
  const codes: VideoChoices['codes'] = {};
  for (const one of counts) for (const code of uniq(one.codes)) codes[code] = (codes[code] ?? 0) + one.count;
  const providers = counts.filter((one) => scope.mayRead(one, 'video')).map(({ provider }) => provider);

  return {
    sources: uniq(counts.map(({ uid }) => uid)).map((uid) => ({
      uid,
      name: core.strapi.getModel(uid as UID.ContentType).info.displayName,
    })),
    locales: uniq(counts.flatMap(({ locale }) => locale ?? [])).sort(),
    hosts: (await core.setupReader.read())?.sites.hosts.map(({ name }) => name) ?? [],
    providers: [...PROVIDER_NAMES]
      .filter(([key]) => providers.includes(key))
      .map(([key, name]) => ({ key, name })),
    codes,
    muted,
    isMutingLocked: core.setupReader.locked.includes('mutedFindings'),
    hasHiddenFindings: withFindings(counts) < withFindings(all),
    isLimited:
      totalOf(counts) < totalOf(all) ||
      (Object.keys(FIELDS_OF) as Value[]).some((value) => counts.some((one) => !scope.mayRead(one, value))),
  };
}
