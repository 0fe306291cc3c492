import { createHash } from 'node:crypto';
import { errors } from '@strapi/utils';

import { VIDEO_UID } from '../contracts/ids';
import type { SettingKey, Settings } from '../contracts/settings';
import type { Transform } from '../contracts/video';
import type { SettingsReader } from '../settings/reader';
import { RULES_VERSION } from '../video/judge-video';
import type { RuleContext } from '../video/rules/subject';
import { resolveSites } from '../video/sites';
import type { Hooks } from './hooks';
import { emptySource } from './read/source';
import type { Source } from './read/source';

/** All that decides what is listed, apart from the videos and the time. */
export interface Setup extends RuleContext {
  settings: Settings;
  /** Where several locales of an entry share a page, this one is listed. */
  defaultLocale: string;
  transform: Transform | undefined;
  hooks: Hooks[];
  sources: Source[];
  /** Entries that were made under another fingerprint must be made again. */
  fingerprint: string;
  /** Under another, only the entries that features have findings for must be made again. */
  findingsFingerprint: string;
}

export interface SetupReader extends SettingsReader {
  /** Equal among instances that would build the same from the same database. */
  configHash: string;
  /** Always read anew, since another instance may have changed a setting. `null` until the site's address is set. */
  read(): Promise<Setup | null>;
}

interface Collaborators {
  reader: SettingsReader;
  /** The features' settings that decide what is listed. */
  listingKeys: SettingKey[];
  privateProvider(): Promise<string | null>;
  hooks(): Hooks[];
}

function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_, member) => (typeof member === 'function' ? String(member) : member));
  return createHash('sha1').update(text).digest('hex');
}

export function sourceOf({ sources }: Setup, uid: string): Source {
  return sources.find((source) => source.uid === uid) ?? emptySource(uid);
}

export function requireSource({ sources }: Setup, uid: string): Source {
  const source = sources.find((one) => one.uid === uid);
  if (!source) throw new errors.NotFoundError('The sitemap takes no videos from this content type.');
  return source;
}

export function createSetupReader(collaborators: Collaborators): SetupReader {
  const { reader, listingKeys } = collaborators;
  const { config, publicUrl, locked } = reader;
  const { transform } = config;

  return {
    ...reader,
    configHash: hashOf([RULES_VERSION, publicUrl, transform, locked.map((key) => [key, config[key]])]),
    async read() {
      const { settings, defaultLocale } = await reader.settingsWithLocale();
      const sites = resolveSites(settings, publicUrl);
      if (!sites) return null;
      const privateProvider = await collaborators.privateProvider();
      const hooks = collaborators.hooks();
      return {
        settings,
        defaultLocale,
        sites,
        privateProvider,
        transform,
        hooks,
        // The Video type comes first, and so fills the first files.
        sources: hooks
          .flatMap(({ sources }) => sources?.(settings) ?? [])
          .sort((a, b) => Number(b.uid === VIDEO_UID) - Number(a.uid === VIDEO_UID)),
        findingsFingerprint: hashOf(
          hooks.flatMap(({ storedFindings: own }) => (own ? [settings[own.setting]] : [])),
        ),
        fingerprint: hashOf([
          RULES_VERSION,
          sites,
          defaultLocale,
          settings.videosPerFile,
          settings.hreflang,
          settings.hreflangDefault,
          listingKeys.map((key) => settings[key]),
          privateProvider,
          transform,
        ]),
      };
    },
  };
}
