// Takes the place of this file of the bucket overlay.
module.exports = {
  upload: { config: { provider: require.resolve('../../../provider') } },
  documentation: { config: { 'x-strapi-config': { plugins: ['video-sitemap'] } } },
};
