// For the Strapi app. In its config/admin: `preview: require('../preview.cjs')(env)`.
const { createHmac } = require('node:crypto');

/** Add the content types of your sources. */
const TYPES = ['plugin::video-sitemap.video'];
const DAY_MS = 86_400_000;

module.exports = (env) => ({
  enabled: true,
  config: {
    allowedOrigins: [env('SITE_URL')],
    handler(uid, { documentId, locale, status }) {
      if (!TYPES.includes(uid)) return null;
      const version = {
        uid,
        documentId,
        locale: locale ?? '',
        status: status === 'published' ? status : 'draft',
      };
      const entry = new URLSearchParams({ ...version, expires: Date.now() + DAY_MS }).toString();
      const signature = createHmac('sha256', env('PREVIEW_SECRET')).update(entry).digest('hex');
      return `${env('SITE_URL')}/preview?${new URLSearchParams({ entry, signature })}`;
    },
  },
});
