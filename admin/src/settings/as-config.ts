import { isEqual, pickBy } from 'es-toolkit';

import { PLUGIN_ID } from '../../../server/src/contracts/ids';
import { DEFAULT_SETTINGS, type SettingsView } from '../../../server/src/contracts/settings';

/** Whoever knows a webhook's URL can post to it, so it does not belong in git. */
const WEBHOOK = Symbol("env('VIDEO_SITEMAP_WEBHOOK_URL')");

function toSource(value: unknown, indent: string): string {
  if (value === WEBHOOK) return String(WEBHOOK.description);
  if (typeof value === 'string') return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'")}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const keyOf = (key: string): string => (/^[a-z_$][\w$]*$/i.test(key) ? key : toSource(key, ''));
  const lines = Object.entries(value).map(
    ([key, member]) => `${inner}${isList ? '' : `${keyOf(key)}: `}${toSource(member, inner)},\n`,
  );
  const body = lines.length > 0 ? `\n${lines.join('')}${indent}` : '';
  return isList ? `[${body}]` : `{${body}}`;
}

/** The saved settings as a `config/plugins.ts`, without the defaults and what the config already sets. */
export function asConfig({ settings, locked }: SettingsView): string {
  const config: Record<string, unknown> = pickBy(
    settings,
    (value, key) => !locked.includes(key) && !isEqual(value, DEFAULT_SETTINGS[key]),
  );
  const hasWebhook = Boolean(config.alerts && settings.alerts?.webhookUrl);
  if (hasWebhook) config.alerts = { ...settings.alerts, webhookUrl: WEBHOOK };
  return `export default (${hasWebhook ? '{ env }' : ''}) => (${toSource({ [PLUGIN_ID]: { config } }, '')});\n`;
}
