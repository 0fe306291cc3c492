import path from 'node:path';
import { ROOT } from './site.mjs';

/** Content types that hold videos in every way that sources know. */
export const SOURCES_OVERLAY = path.join(ROOT, 'test/support/overlays/sources');

export const ALIAS = 'api::alias.alias';
export const ARTICLE = 'api::article.article';
export const ASSET = 'api::asset.asset';
export const CATEGORY = 'api::category.category';
export const COURSE = 'api::course.course';
export const HOME = 'api::home.home';
export const LABEL = 'api::label.label';
export const LESSON = 'api::lesson.lesson';

/** YouTube's ids have 11 characters. */
export const idOf = (name) => name.padEnd(11, '-').slice(0, 11);
export const playerOf = (name) => `https://www.youtube.com/embed/${idOf(name)}`;

export function publishEntry({ strapi }, uid, data, options) {
  return strapi.documents(uid).create({ data, status: 'published', ...options });
}

/** An article whose component holds a video with no finding. */
export function publishArticle(app, name, data, options) {
  const article = { title: name, slug: name, summary: `About ${name}.`, video: { url: playerOf(name) } };
  return publishEntry(app, ARTICLE, { ...article, ...data }, options);
}

export function articleSource({ fields, ...rest } = {}) {
  return {
    uid: ARTICLE,
    pagePattern: '/articles/{slug}',
    fields: { title: 'title', description: 'summary', playerUrl: 'video.url', ...fields },
    ...rest,
  };
}
