module.exports = {
  'video-sitemap': { config: { siteUrl: 'https://www.example.com', blockInvalid: true } },
};
