import type { PluginConfig } from 'strapi-plugin-video-sitemap';

const config: PluginConfig = {
  siteUrl: 'https://www.example.com',
  blockInvalid: true,
  transform: (video, { locale }) => (locale === 'de' ? null : video),
};

// @ts-expect-error The build fails if the types are so loose that they take this.
config.videosPerFile satisfies string;

export default { 'video-sitemap': { config } };
