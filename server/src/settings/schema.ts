import { isDeepStrictEqual } from 'node:util';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';

import { FINDING_CODES, SEVERITY_OF } from '../contracts/findings';
import { LIMITS } from '../contracts/limits';
import {
  API_SERVICES,
  DEFAULT_SETTINGS,
  type PluginConfig,
  type Settings,
  type SettingKey,
} from '../contracts/settings';
import type { Transform } from '../contracts/video';
import { readHost } from '../platform/http/networks';
import { dailymotionPlayer, embedHosts } from './player-settings';
import { parseWith } from './problems';
import { withSitemapFolders } from './sitemap-folders';
import { because, isUnset, pagePattern, withoutUnset, folderAddress, flag } from './value-schemas';

const localeSettings = z.preprocess(
  withoutUnset,
  z
    .strictObject(
      { siteUrl: folderAddress, pagePattern, sitemapUrl: folderAddress, enabled: flag },
      because('object'),
    )
    .partial(),
);

const site = z.preprocess(
  withoutUnset,
  z.strictObject({ siteUrl: folderAddress, sitemapUrl: folderAddress.optional() }, because('object')),
);

const localeCode = z
  .string(because('locale-code'))
  .regex(/^[a-z]{2,3}(?:-[a-z0-9]{1,8})*$/i, because('locale-code'));

const optionalAddress = z.preprocess((value) => (isUnset(value) ? null : value), folderAddress.nullable());

const warningCode = z.enum(
  FINDING_CODES.filter((code) => SEVERITY_OF[code] === 'warning'),
  because('warnings'),
);

const CORE_SETTINGS = {
  siteUrl: optionalAddress,
  pagePattern,
  sitemapUrl: optionalAddress,
  mediaUrl: optionalAddress,
  locales: z.record(localeCode, localeSettings, because('object')),
  sites: z.array(site, because('sites')).max(LIMITS.sites, because('sites')),
  videosPerFile: z.custom<number>(
    (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.videosPerFile,
    because('file-size'),
  ),
  blockInvalid: flag,
  listSubscriptionFiles: flag,
  embedHosts,
  dailymotionPlayer,
  mutedFindings: z.array(warningCode, because('warnings')).transform((codes) => [...new Set(codes)]),
  hreflang: flag,
  hreflangDefault: z.preprocess((value) => (isUnset(value) ? null : value), localeCode.nullable()),
};

/** The setting of a deleted feature is still read with its default, which may be sent back as it is. */
const ONLY_DEFAULTS = mapValues(DEFAULT_SETTINGS, (byDefault) =>
  z.custom((value) => isDeepStrictEqual(value, byDefault), because('unknown')),
);

const host = z
  .string(because('hosts'))
  .trim()
  .transform(readHost)
  .pipe(z.string(because('hosts')));

/** An environment variable that is not set gives no secret, and no endpoint. */
const setOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess(withoutUnset, z.strictObject(shape, because('object')).partial());
const secret = z.string(because('secret')).trim();

const CORE_CONFIG = {
  credentials: setOf({
    libraries: z.preprocess(withoutUnset, z.record(z.string(), secret, because('object'))),
    searchConsole: z.union([secret, z.record(z.string(), z.unknown())], because('secret')),
  }),
  apiEndpoints: setOf(Object.fromEntries(API_SERVICES.map((service) => [service, folderAddress]))),
  worker: flag,
  idlePolling: flag,
  allowHosts: z.array(host, because('hosts')),
  transform: z.custom<Transform>((value) => typeof value === 'function', because('function')),
};

/** A feature's own keys. */
export interface FeatureKeys {
  /** Those that the panel can store. */
  settings?: { [Key in SettingKey]?: z.ZodType<Settings[Key]> };
  /** Those that only `config/plugins` can set. */
  config?: { [Key in keyof PluginConfig]?: z.ZodType<PluginConfig[Key]> };
  /** A change of one of these has every video read again. */
  listingKeys?: SettingKey[];
}

/** Both parsers return the given keys in their stored form, or throw a `SettingsError`. */
export interface SettingsSchema {
  configKeys: string[];
  listingKeys: SettingKey[];
  parseSettings(input: unknown): Partial<Settings>;
  parseConfig(input: unknown): PluginConfig;
}

export function createSettingsSchema(features: FeatureKeys[]): SettingsSchema {
  const settings: z.ZodRawShape = Object.assign(
    {},
    ONLY_DEFAULTS,
    CORE_SETTINGS,
    ...features.map((keys) => keys.settings),
  );
  const config: z.ZodRawShape = Object.assign(
    {},
    settings,
    CORE_CONFIG,
    ...features.map((keys) => keys.config),
  );
  const settingsSchema = z.strictObject(settings, because('object')).partial();
  const configSchema = z.strictObject(config, because('object')).partial();
  return {
    configKeys: Object.keys(config),
    listingKeys: features.flatMap((keys) => keys.listingKeys ?? []),
    parseSettings: (input) => withSitemapFolders(parseWith(settingsSchema, input)),
    parseConfig: (input) => withSitemapFolders(parseWith(configSchema, withoutUnset(input))),
  };
}
