import { z } from 'zod';

import type { SettingsPage } from '../../contracts/admin-api';
import { actionOf } from '../../contracts/permissions';
import type { SettingsView } from '../../contracts/settings';
import { OUTSIDE_SWITCHES } from '../../contracts/settings';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { ContentLocales } from '../../platform/content/locales';
import type { CheckedSettings } from '../../settings/service';
import type { SaveSettings } from './settings-editor';

/** Whoever knows all of a webhook's URL can post to it. */
function withoutWebhookSecret(view: SettingsView): SettingsView {
  const { alerts } = view.settings;
  if (!alerts) return view;
  const concealed = { ...alerts };
  for (const key of ['webhookUrl', 'revalidateUrl'] as const)
    if (alerts[key]) concealed[key] = `${new URL(alerts[key]).origin}/…`;
  return { ...view, settings: { ...view.settings, alerts: concealed } };
}

export function settingsEndpoints(
  settings: CheckedSettings,
  save: SaveSettings,
  locales: ContentLocales,
): Endpoints<'GET /settings' | 'PUT /settings' | 'POST /resume'> {
  const withLocales = async (view: SettingsView): Promise<SettingsPage> => ({
    ...view,
    contentLocales: await locales.all(),
  });
  return {
    'GET /settings': {
      permission: 'readSettings',
      async handle(_, { ability }) {
        const view = await settings.get();
        return withLocales(ability.can(actionOf('updateSettings')) ? view : withoutWebhookSecret(view));
      },
    },
    'PUT /settings': {
      permission: 'updateSettings',
      // The service checks each value, and says which it refuses.
      input: z.looseObject({
        previous: z.looseObject({}).optional(),
        mayTakeOffline: z.boolean().optional(),
      }),
      handle: async (update, { ability }) => withLocales(await save(ability, update)),
    },
    'POST /resume': {
      permission: 'updateSettings',
      input: z.object({ setting: z.enum(OUTSIDE_SWITCHES) }),
      async handle({ setting }) {
        await settings.resume(setting);
        return null;
      },
    },
  };
}
