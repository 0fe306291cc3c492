import type { Core } from '@strapi/strapi';

const PATHS = [
  '/video-sitemap.xml',
  // By itself, a parameter after a dot would stop at the next one.
  '/video-sitemap.:host([^/]+).xml',
  '/video-sitemap-:number.xml',
  '/video-sitemap-:number.xml.gz',
];

/** An admin router without a prefix and without a login is public at the server's root, whatever the roles allow. */
export const crawlerRouter: Core.RouterInput = {
  type: 'admin',
  prefix: '',
  routes: PATHS.map((path) => ({ method: 'GET', path, handler: 'crawler.serve', config: { auth: false } })),
};
