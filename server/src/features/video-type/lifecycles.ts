import { FILE_UID, VIDEO_UID } from '../../contracts/ids';
import { linkedRowSubscriber, ownRowSubscriber, subscribe } from '../../sitemap/changes/lifecycles';
import { MAX_CHANGES_AT_ONCE } from '../../sitemap/changes/queue';
import type { PluginCore } from '../../sitemap/core';
import { guardPublishes } from '../../sitemap/findings/publish-guard';
import { guardReleases } from '../../sitemap/findings/release-guard';
import { createVideoDefaults } from './defaults';
import type { VideoSource } from './video-source';

export function watchVideos(
  { strapi, inspector, staleness, setupReader }: PluginCore,
  videoSource: VideoSource,
): void {
  const videoDefaults = createVideoDefaults(strapi);
  subscribe(strapi, [VIDEO_UID], {
    beforeCreate: ({ params: { data = {} } }) => videoDefaults.onCreate(data),
    beforeUpdate: ({ params: { data = {}, where } }) =>
      videoDefaults.onUpdate(data, where as Record<string, unknown>),
  });
  subscribe(strapi, [VIDEO_UID], ownRowSubscriber(strapi, staleness));
  guardPublishes(strapi, inspector, [VIDEO_UID]);
  guardReleases(strapi, setupReader);

  subscribe(
    strapi,
    [FILE_UID],
    linkedRowSubscriber(strapi, staleness, async (_, fileIds) => {
      const rowIds = await videoSource.rowIdsShowing(fileIds, MAX_CHANGES_AT_ONCE + 1);
      return rowIds.map((rowId) => ({ uid: VIDEO_UID, rowId }));
    }),
  );

  strapi.documents.use(async (context, next) => {
    if (context.uid === VIDEO_UID && context.action === 'clone') {
      context.params.data = { ...context.params.data };
      await videoDefaults.onClone(context.params.data, context.params);
    }
    return next();
  });
}
