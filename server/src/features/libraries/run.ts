import { VIDEO_UID } from '../../contracts/ids';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { RunningTask } from '../tasks';
import type { NamedVideo } from '../tasks/contract';
import type { Connection, WithheldVideo } from './adapters/adapter';
import type { Library } from './contract';
import type { LinkSummary } from './links-table';

/** What the steps of one run of a library share. */
export interface Run {
  core: PluginCore;
  task: RunningTask;
  library: Library & { locale: string };
  /** Of the libraries that are set up, this one included. */
  libraryNames: string[];
  locales: string[];
  connection: Connection;
  /** Filled in as the run goes: by id, the videos that the provider says are not to be shown. */
  withheld: Map<string, { video: WithheldVideo; links: LinkSummary[] }>;
  /** Filled in as the run goes: by `documentId`, the ids under which this library lists videos that another follows. */
  othersVideos: Map<string, string>;
}

export const isAnothers = ({ library, libraryNames }: Run, link: LinkSummary): boolean =>
  link.library !== library.name && libraryNames.includes(link.library);

/** A provider's video as a report names it, with the Video that it is linked to. */
export const namedVideo = (
  id: string,
  title: unknown,
  link?: { documentId: string; locale: string },
): NamedVideo => ({
  ...{ id, title: excerpt(title ?? '') || null },
  ...(link?.documentId && { uid: VIDEO_UID, documentId: link.documentId, locale: link.locale }),
});
