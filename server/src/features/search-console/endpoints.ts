import { errors } from '@strapi/utils';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';

import { MAX_KEY_LENGTH } from './contract';
import type { PropertyChoice, SearchConsoleApi } from './contract';
import { UPDATE_ACTION } from '../../platform/admin/ability';
import { mayOnType } from '../../platform/admin/endpoints';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { PluginCore } from '../../sitemap/core';
import { isListed } from '../../sitemap/entries/entry';
import type { ListedEntry } from '../../sitemap/entries/entry';
import { entryRequest, readableEntries } from '../../sitemap/findings/readable-entries';
import type { Account } from './connection';
import { GoogleError, outcomeOf } from './failure';
import { inspectPage } from './inspect-pages';
import { currentPage, readPages } from './pages-table';
import { coverageOf, coversSite } from './property';
import { connectedTarget } from './refresher';
import type { Refresher } from './refresher';
import { property as propertySchema } from './settings';
import { readStatus } from './status';

/** An editor is waiting, and each inspection takes seconds. The next click goes on with the others. */
const PAGES_PER_CLICK = 3;

export function searchConsoleEndpoints(
  core: PluginCore,
  account: Account,
  refresher: Refresher,
): Endpoints<keyof SearchConsoleApi> {
  const { database, settings, setupReader, shutdown } = core;

  /** Those that hold the site come first. */
  async function listProperties(): Promise<PropertyChoice[]> {
    const origins = (await setupReader.read())?.sites.origins ?? [];
    return (await (await account.client()).sites(shutdown))
      .filter(({ permissionLevel }) => permissionLevel !== 'SITE_UNVERIFIED_USER')
      .map(({ siteUrl, permissionLevel }) => ({
        property: siteUrl,
        coversSite: origins.some((origin) => coversSite(siteUrl, origin)),
        maySubmit: permissionLevel !== 'SITE_RESTRICTED_USER',
      }))
      .sort((a, b) => Number(b.coversSite) - Number(a.coversSite) || a.property.localeCompare(b.property));
  }

  async function inspectNow(entries: ListedEntry[]): Promise<void> {
    const { property } = await connectedTarget(core);
    const connection = { client: await account.client(), property, signal: shutdown };
    const first = uniqBy(entries, ({ page }) => page).filter(({ page }) => coverageOf(property)(page));
    const known = await readPages(
      database.pool,
      property,
      first.map(({ page }) => page),
    );
    const stored = first.map((entry) => currentPage(entry, known.get(entry.page)));
    stored.sort((a, b) => (a.inspection?.inspectedAt ?? 0) - (b.inspection?.inspectedAt ?? 0));
    for (const page of stored.slice(0, PAGES_PER_CLICK)) await inspectPage(database, connection, page);
  }

  return {
    'GET /search-console': { permission: 'readStatus', handle: () => readStatus(core, account) },
    'PUT /search-console/key': {
      permission: 'updateSettings',
      input: z.object({ key: z.string().max(MAX_KEY_LENGTH) }),
      handle: ({ key }) =>
        outcomeOf(async () => {
          if ((await account.describe()).isInConfig)
            throw new errors.ValidationError('The key is set in config/plugins.');
          await account.saveKey(key);
          await refresher.request();
        }),
    },
    'GET /search-console/properties': {
      permission: 'updateSettings',
      handle: () => outcomeOf(async () => ({ properties: await listProperties() })),
    },
    'PUT /search-console/property': {
      permission: 'updateSettings',
      input: z.object({ property: propertySchema }),
      handle: ({ property }) =>
        outcomeOf(async () => {
          if (!(await listProperties()).some((one) => one.property === property))
            throw new GoogleError('no-access');
          await settings.update({ searchConsole: { property } });
          await refresher.request();
        }),
    },
    'POST /search-console/refresh': {
      permission: 'checkSetup',
      handle: () => refresher.request().then(() => ({})),
    },
    'POST /search-console/disconnect': {
      permission: 'updateSettings',
      async handle() {
        if (!setupReader.locked.includes('searchConsole')) await settings.update({ searchConsole: null });
        await account.removeKey();
        return {};
      },
    },
    // As with a live check, whoever may edit an entry may ask about it.
    'POST /entries/:uid/google-inspection': {
      permission: mayOnType(UPDATE_ACTION),
      input: entryRequest,
      async handle(request, { ability, params }) {
        const found = await readableEntries(core, ability, String(params.uid), request);
        return outcomeOf(() => inspectNow(found?.entries.filter(isListed) ?? []));
      },
    },
  };
}
