import { VIDEO_UID } from '../../contracts/ids';
import { excerpt } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { RunningTask } from '../tasks';
import type { NamedVideo } from '../tasks/contract';
import type { Connection } from './adapters/adapter';
import type { Library } from './contract';

/** What the steps of one run of a library share. */
export interface Run {
  core: PluginCore;
  task: RunningTask;
  library: Library & { locale: string };
  /** Of the libraries that are set up, this one included. */
  libraryNames: string[];
  locales: string[];
  connection: Connection;
}

/** A provider's video as a report names it, with the Video that it is linked to. */
export const namedVideo = (
  id: string,
  title: unknown,
  link?: { documentId: string; locale: string },
): NamedVideo => ({
  ...{ id, title: excerpt(title ?? '') || null },
  ...(link?.documentId && { uid: VIDEO_UID, documentId: link.documentId, locale: link.locale }),
});
