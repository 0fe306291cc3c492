import type { Knex } from 'knex';
import type { z } from 'zod';

import type { FailedEvent, SetupWarning, SitemapStatus } from '../contracts/sitemap';
import type { VideoResult, VideoWhere } from '../contracts/all-videos';
import type { SettingKey, SettingProblem, Settings } from '../contracts/settings';
import type { Ability } from '../platform/admin/ability';
import type { Sql } from '../platform/database/database';
import { mistakesIn } from '../settings/mistakes';
import type { Mistake } from '../settings/mistakes';
import type { Host } from '../video/sites';
import type { SourceVideo } from '../video/source-video';
import type { BuildState } from './changes/state';
import type { Counter } from './entries/counters';
import type { Entry } from './entries/entry';
import type { Cause } from './entries/entry-store';
import type { Source } from './read/source';
import type { Setup } from './setup';

/** Follows one build. Both calls are made in the build's transactions, so a crash loses and repeats nothing. */
export interface BuildListener {
  /** Crawlers do not see these entries yet. */
  entriesStored(sql: Sql, before: Entry[], after: Entry[], cause: Cause): Promise<void>;
  /** The entries that were stored so far are served with this commit, or if they came while it was prepared, the next. */
  swapped?(sql: Sql): Promise<void>;
}

/** A file that is served beside each host's index. It is written again whenever the host's sitemap files are. */
export interface HostFile {
  kind: string;
  nameOf(host: Host): string;
  render(sql: Sql, host: Host, setup: Setup): Promise<string>;
}

/** Of a call of `sitemap.videos`, which has no `ability`, or of a user's request for videos. */
export interface VideoContext {
  sql: Sql;
  settings: Settings;
  ability: Ability | undefined;
  /** Of every video, readable or not. */
  counters: Counter[];
}

/** One more key of `where`. */
export interface VideoFilter<Value> {
  /** In the panel's query string, the value comes as text. */
  schema: z.ZodType<Value>;
  /** Narrows a query of the entries. It may throw, to refuse a user. */
  condition(value: Value, context: VideoContext): Knex.QueryCallback | Promise<Knex.QueryCallback>;
}

/** Findings that a feature's job has stored. */
export interface StoredFindings {
  /** The setting that decides whether they count. */
  setting: SettingKey;
  codes: string[];
  addTo(entries: Entry[], setup: Setup): Promise<void>;
  /** Selects the `page_key` of every page for which it may have some. */
  pageKeys(sql: Sql): Knex.QueryBuilder;
}

/** All that a feature can add to the core. A build never waits for another host, and writes no row of a feature's for each video, so these only read stored answers. */
export interface Hooks {
  /** Where videos come from. */
  sources?(settings: Settings): Source[];
  /** More facts for videos, before the rules see them. */
  completeVideos?(videos: SourceVideo[], setup: Setup): Promise<SourceVideo[]>;
  storedFindings?: StoredFindings;
  buildListener?(setup: Setup, state: BuildState): BuildListener | null;
  /** A job has begun to fail. Called in the transaction that stores the failure. */
  jobFailed?(sql: Sql, failure: FailedEvent): Promise<void>;
  hostFile?: HostFile;
  videoFilters?: { [Key in keyof VideoWhere]?: VideoFilter<NonNullable<VideoWhere[Key]>> };
  /** More of each found video, in the order of the entries. */
  videoValues?(entries: Entry[], context: VideoContext): Promise<Partial<VideoResult>[]>;
  /** More of a host's line in the status. */
  describeIndex?(host: Host): Partial<SitemapStatus['indexes'][number]>;
  setupWarnings?(setup: Setup): SetupWarning[] | Promise<SetupWarning[]>;
  /** The panel refuses these. Where they are stored or in the config, they are set-up warnings. */
  settingMistakes?(settings: Settings): Mistake[];
  /** What refuses a change of settings, beyond their schema. */
  checkSettings?(changes: Partial<Settings>, current: Settings): Promise<SettingProblem[]>;
  /** What refuses it for a user of the panel, who is held to more than a caller of the service is. */
  checkUserSettings?(user: Ability, next: Settings, current: Settings): Promise<SettingProblem[]>;
}

export async function reportFailure(hooks: Hooks[], sql: Sql, failure: FailedEvent): Promise<void> {
  for (const { jobFailed } of hooks) await jobFailed?.(sql, failure);
}

export function allMistakesIn(settings: Settings, publicUrl: string, hooks: Hooks[]): Mistake[] {
  return [
    ...mistakesIn(settings, publicUrl),
    ...hooks.flatMap(({ settingMistakes }) => settingMistakes?.(settings) ?? []),
  ];
}
