import { loadStrapi } from './load-strapi.mjs';
import { createSite } from './site.mjs';

/**
 * Starts a real Strapi in this process, which can hold one at a time. Without a `site` it gets an empty one,
 * which `stop` removes. `listen: false` loads it as a script does; the other options are those of `installApp`.
 */
export async function startStrapi({ site: givenSite, listen, ...options } = {}) {
  const site = givenSite ?? (await createSite());
  const { appDir, origin } = await site.installApp(options);
  const app = await loadStrapi(appDir, { listen });

  async function stop() {
    await app.strapi.destroy();
    if (!givenSite) await site.remove();
  }

  return Object.assign(app, { site, origin, stop });
}
