import { setTimeout } from 'node:timers/promises';
import { VIDEO_UID } from './load-strapi.mjs';

export const SITE_URL = 'https://www.example.com';

export const pageOf = (name) => `${SITE_URL}/videos/${name}`;

/** A video with no finding, whose slug is `name`. */
export function videoNamed(name, overrides) {
  return {
    title: `Video ${name}`,
    slug: name,
    description: `All about ${name}.`,
    contentUrl: `https://cdn.example.com/${name}.mp4`,
    thumbnailUrl: `https://cdn.example.com/${name}.jpg`,
    ...overrides,
  };
}

export function publishVideo({ videos }, name, { locale, ...overrides } = {}) {
  return videos.create({ data: videoNamed(name, overrides), locale, status: 'published' });
}

export function addLocale({ strapi }, code) {
  return strapi.plugin('i18n').service('locales').create({ code, name: code });
}

/** Through Strapi's query layer, which the plugin's hooks see. */
export function deleteAllVideos({ strapi }) {
  return strapi.db.query(VIDEO_UID).deleteMany({});
}

/** Sitemap dates count whole seconds, so a date can only be seen to move, or to stay, after this. */
export const nextSecond = () => setTimeout(1_010 - (Date.now() % 1_000));
