import { errors } from '@strapi/utils';
import { memoize } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { VideoField } from '../../contracts/video';
import type { PluginCore } from '../../sitemap/core';
import { sourceOf } from '../../sitemap/setup';
import type { Setup } from '../../sitemap/setup';
import type { RunningTask } from '../tasks';
import type { Versions } from '../writer';
import type { MendRequest } from './contract';

/** What one step of a bulk edit works with. */
export interface Context {
  core: PluginCore;
  setup: Setup;
  task: RunningTask<Pick<MendRequest, 'action' | 'publish'>>;
  mayRead(entry: Versions, field: VideoField): boolean;
}

export async function contextOf(core: PluginCore, task: Context['task']): Promise<Context> {
  const { user, rights } = task;
  const setup = await core.setupReader.read();
  if (!setup) throw new errors.ApplicationError('The video sitemap is not configured: set siteUrl.');
  const accessOf = memoize((uid: string) => user && core.accessTo(user.ability, sourceOf(setup, uid)));
  const mayRead: Context['mayRead'] = (entry, field) =>
    entry.uid === VIDEO_UID
      ? rights.may('read', entry, field)
      : rights.may('read', entry) && (accessOf(entry.uid)?.coversField(field, entry.locale) ?? true);
  return { core, setup, task, mayRead };
}
