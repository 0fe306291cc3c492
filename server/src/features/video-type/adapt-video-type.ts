import type { Core } from '@strapi/strapi';

import { VIDEO_UID } from '../../contracts/ids';
import { videoAttributes, videoSchema } from './schema';

/** Fits the Video type into the app, after the app's extensions have had their say. */
export function adaptVideoType(strapi: Core.Strapi, isShown: boolean): void {
  const type = strapi.contentType(VIDEO_UID);
  // An extension replaces the attributes whole, and Strapi would drop the columns of ours.
  // Ours come first, since the Content Manager names an entry by its first text.
  Object.assign(type, { attributes: { ...videoAttributes(), ...type.attributes } });

  const { displayName } = videoSchema.info;
  const hasNamesake = Object.values(strapi.contentTypes).some(
    ({ uid, info }) =>
      uid === 'api::video.video' || (uid.startsWith('api::') && info.displayName === displayName),
  );
  if (hasNamesake && type.info.displayName === displayName) {
    type.info = { ...type.info, displayName: 'Video (sitemap)' };
  }

  if (!isShown) {
    const hidden = { visible: false };
    type.pluginOptions = { ...type.pluginOptions, 'content-manager': hidden, 'content-type-builder': hidden };
  }
}
