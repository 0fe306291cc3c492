import type { Core } from '@strapi/strapi';
import type { SitemapService } from 'strapi-plugin-video-sitemap';

export default {
  async bootstrap({ strapi }: { strapi: Core.Strapi }) {
    const sitemap = strapi.plugin('video-sitemap').service<SitemapService>('sitemap');
    const { state } = await sitemap.status();
    // @ts-expect-error The build fails if the types are so loose that they take this.
    if (state === 'asleep') throw new Error(state);
  },
};
