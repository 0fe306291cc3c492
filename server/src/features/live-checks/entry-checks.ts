import { errors } from '@strapi/utils';

import type { EntryCheckReport } from './contract';
import type { EntryCheckRequest } from '../../contracts/admin-api';
import type { Ability } from '../../platform/admin/ability';
import type { PluginCore } from '../../sitemap/core';
import { requireSource } from '../../sitemap/setup';
import type { LiveChecks } from './live-checks';

const NO_VIDEOS: EntryCheckReport = {
  videos: 0,
  checked: 0,
  checkedAt: null,
  undecided: false,
  findings: [],
};

/** Reports on, or checks, an entry that the user may read, and quotes only the fields that they may. */
export type EntryChecks = (
  action: 'report' | 'check',
  ability: Ability,
  uid: string,
  request: EntryCheckRequest,
) => Promise<EntryCheckReport>;

export function createEntryChecks(
  { strapi, setupReader, accessTo, locales }: PluginCore,
  liveChecks: LiveChecks,
): EntryChecks {
  return async (action, ability, uid, { documentId, locale: askedLocale }) => {
    const setup = await setupReader.read();
    if (!setup) return NO_VIDEOS;
    const access = accessTo(ability, requireSource(setup, uid));
    const locale = await locales.resolve(uid, askedLocale);
    const where = { $and: [{ documentId, ...(locale && { locale }) }, access.where] };
    if ((await strapi.db.query(uid).count({ where })) === 0) throw new errors.NotFoundError();
    const report = await liveChecks[action](setup, { uid, documentId, locale });
    return { ...report, findings: report.findings.map((finding) => access.conceal(finding, locale)) };
  };
}
