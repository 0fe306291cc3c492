import type { ComponentType } from 'react';

import type { Inspection, Overview, SettingsPage } from '../../server/src/contracts/admin-api';
import type { VideoRow, VideoWhere } from '../../server/src/contracts/all-videos';
import type { Finding, FindingCode, Severity } from '../../server/src/contracts/findings';
import type { Describe } from '../../server/src/contracts/remarks';
import type { SettingKey } from '../../server/src/contracts/settings';
import type { SetupWarning } from '../../server/src/contracts/sitemap';
import type { PERMISSIONS } from './api/permissions';
import type { FormValues } from './settings/form-values';
import type { TextKey } from './translations/messages';
import type { Translate } from './translations/useText';

export interface OverviewProps {
  overview: Overview;
}

export interface EntryProps {
  uid: string;
  documentId: string | undefined;
  locale: string | undefined;
  /** Whether the entry exists in this locale. */
  saved: boolean;
}

export interface VideoProps {
  video: Extract<Inspection, { videos: unknown }>['videos'][number];
}

export interface SettingsProps {
  page: SettingsPage;
  values: FormValues;
}

export interface FindingProps {
  finding: Finding;
  /** The input that the finding is about. Only beside an entry's form is there one. */
  field?: { name: string; label: string };
}

/** The videos that an action is for. */
export interface VideosProps {
  /** A filter from the page's address has its value as text, which the server takes too. */
  where: VideoWhere;
  /** 0 also while they are counted. */
  count: number;
  /** Whether they were ticked one by one, and are not all that the filters find. */
  isSelection: boolean;
}

export interface VideoFilterProps {
  where: VideoWhere;
  /** `undefined` removes a filter. */
  change(changes: VideoWhere): void;
}

/** A setting that has the texts `settings.KEY` and `settings.KEY.hint`. */
export type LabelledSetting = {
  [Key in SettingKey]: `settings.${Key}.hint` extends TextKey ? Key : never;
}[SettingKey];

/** The lowest `order` comes first. The component may be `lazy`. */
export interface Placed<Props> {
  order: number;
  Component: ComponentType<Props>;
}

export interface Subpage extends Placed<OverviewProps> {
  /** Below `PATHS.overview`. Sent alerts link to some, so a path must not change. */
  path: string;
  /** Links to this one lead to the page too. */
  formerPath?: string;
  title: TextKey;
  /** Its group in the navigation. By default it stands with the overview. */
  section?: 'add' | 'sitemap';
  /** With this sentence, the first run offers the page as a way to add videos. */
  invitation?: TextKey;
  permission: keyof typeof PERMISSIONS;
  /** Whether it is given no `overview`, and so opens for a role that may not read the status. */
  isStandalone?: boolean;
}

/** A page of settings, with a form and a Save button of its own. */
export interface SettingsTopic extends Placed<SettingsProps> {
  /** Below `PATHS.settings`. */
  path: string;
  title: TextKey;
  subtitle: TextKey;
  /** A link about one of these settings leads here. */
  keys: SettingKey[];
}

/** The places of the panel that a feature can add to. */
export interface Slots {
  /** The pages beside the overview. Each has a link in the navigation, and draws a `SubpageLayout`. */
  subpages: Subpage[];
  /** Below the things to do, once a video is published. */
  overviewSections: Placed<OverviewProps>[];
  /** Where a count of the overview leads. */
  figureLinks: { figure: 'listed' | 'warned' | 'leftOut'; to: string }[];
  /** Among the filters of All videos. Each draws a `Filter`. */
  videoFilters: Placed<VideoFilterProps>[];
  /** In a row of All videos, below the video's state. */
  videoDetails: Placed<{ video: VideoRow }>[];
  /** Buttons above the table of All videos. With one, its rows can be selected. */
  videoActions: Placed<VideosProps>[];
  /** Buttons for the videos with one kind of finding: in the overview's things to do, and in the list filtered by it. */
  kindActions: Placed<VideosProps & { code: FindingCode }>[];
  /** Listed for each host, after its index. */
  hostLinks: { label: TextKey; urlOf(index: Overview['indexes'][number]): string }[];
  /** At the end of the guide. */
  furtherWays: (Placed<OverviewProps> & { title: TextKey; text: TextKey })[];
  /** On the Checks page. */
  checkSections: Placed<OverviewProps>[];
  /** A warning's text is `setup.CODE`. Its button is the `Action`, or else a link to the topic of its `setting`. */
  setupWarnings: {
    code: SetupWarning['code'];
    /** `error` if videos stay unlisted or out of date until it is fixed. The default is `warning`. */
    severity?: Severity;
    setting?: SettingKey;
    valuesOf?(warning: SetupWarning, t: Translate, locale: string): Record<string, string>;
    Action?: ComponentType<{ warning: SetupWarning }>;
  }[];
  settingsTopics: SettingsTopic[];
  /** Switches in the topic "Background work". */
  backgroundSwitches: { order: number; name: LabelledSetting }[];
  /** Beside an entry's form. The published version stands at 100, the form's findings at 300. */
  sidePanelSections: Placed<EntryProps>[];
  /** In the side panel, below each video of the form. */
  videoSections: Placed<VideoProps>[];
  /** Offered below a finding. */
  findingActions: (Placed<FindingProps> & { code: FindingCode })[];
  /** How History names a kind of task, and how its report is put into words. */
  taskKinds: {
    kind: string;
    describe: Describe;
    nameOf(request: never, t: Translate, locale: string): string;
  }[];
}

/** Filled by the plugin's entry file, before anything is drawn. */
export const slots: Slots = {
  subpages: [],
  overviewSections: [],
  figureLinks: [],
  videoFilters: [],
  videoDetails: [],
  videoActions: [],
  kindActions: [],
  hostLinks: [],
  furtherWays: [],
  checkSections: [],
  setupWarnings: [],
  settingsTopics: [],
  backgroundSwitches: [],
  sidePanelSections: [],
  videoSections: [],
  findingActions: [],
  taskKinds: [],
};

export function fillSlots(additions: Partial<Slots>): void {
  for (const name of Object.keys(slots) as (keyof Slots)[]) {
    Object.assign(slots, { [name]: [...slots[name], ...(additions[name] ?? [])] });
  }
}

export function inOrder<Item extends { order: number }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.order - b.order);
}
