// What an app gets from `import type … from 'strapi-plugin-video-sitemap'`.
export type { BuiltEvent, LeftOutEvent, WeeklySummary } from './features/alerts/contract';
export type { VideoResult, VideoSort, VideoWhere, VideosQuery } from './contracts/all-videos';
export type { Comparison, LostVideo } from './features/compare/contract';
export type { Drop } from './features/funnel/contract';
export type { LiveSetupCode } from './features/live-checks/contract';
export type { FindingCode, Severity } from './contracts/findings';
export type { ImporterService } from './features/import/contract';
export type { LibrariesService, LibrarySyncReport } from './features/libraries/contract';
export type { GoogleResult, SearchConsoleService } from './features/search-console/contract';
export type { MendAction, MendOptions, MendResult, MendService, UndoResult } from './features/mend/contract';
export type {
  AlertsSetting,
  Library,
  LocaleSettings,
  PluginConfig,
  Publisher,
  SearchConsoleSetting,
  Settings,
  SettingsService,
  SettingsView,
  SiteSettings,
} from './contracts/settings';
export type * from './features/watch-page/contract';
export type * from './contracts/sitemap';
export type { FieldMapping, SourceSetting } from './contracts/sources';
export type { Chapter, MediaFile, Transform, TransformContext, Video, VideoField } from './contracts/video';
