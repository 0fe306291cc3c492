import dns from 'node:dns/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
// Strapi's ES module build cannot be imported by Node.
const { createStrapi } = require('@strapi/strapi');

// The panel has the server fetch each thumbnail that it shows. No name but localhost resolves, so none leaves loopback.
const { lookup } = dns;
dns.lookup = (name, options) =>
  name === 'localhost'
    ? lookup(name, options)
    : Promise.reject(new Error(`A test must not look up ${name}.`));

export const VIDEO_UID = 'plugin::video-sitemap.video';

/** Boots the app in `appDir`. The getters are shorthands, and lazy since the plugin may be disabled. */
export async function loadStrapi(appDir, { listen = true } = {}) {
  // Strapi writes an app's extensions into the plugin's module, where the next app of this process would find them.
  for (const file of ['strapi-server.js', 'dist/server/index.js'])
    Reflect.deleteProperty(require.cache, require.resolve(`../../${file}`));
  const strapi = createStrapi({ appDir, distDir: appDir });
  try {
    await strapi.load();
    if (listen) await strapi.listen();
  } catch (error) {
    await strapi.db.destroy();
    throw error;
  }
  return {
    strapi,
    get videos() {
      return strapi.documents(VIDEO_UID);
    },
    get sitemap() {
      return strapi.plugin('video-sitemap').service('sitemap');
    },
    get settings() {
      return strapi.plugin('video-sitemap').service('settings');
    },
  };
}
