import fs from 'node:fs/promises';
import { createAdmin } from '../support/accounts.mjs';
import { MEDIA_DIR, uploadFile } from '../support/media.mjs';
import { ARTICLE_SOURCES, publishArticles } from './articles.mjs';
import { CATALOGUE, CLIP_SECONDS } from './catalogue.mjs';

/** Gives an empty site its admin, its French locale, its settings, its videos and its articles. */
export async function fillDemo(app) {
  await createAdmin(app);
  await app.strapi.plugin('i18n').service('locales').create({ code: 'fr', name: 'French (fr)' });
  await app.settings.update({
    videosPerFile: 8,
    hreflang: true,
    sources: ARTICLE_SOURCES,
    locales: { fr: { pagePattern: '/fr/videos/{slug}' } },
  });

  const files = {};
  for (const name of await fs.readdir(MEDIA_DIR)) files[name] = await uploadFile(app, name);
  await publishArticles(app, files);

  for (const { clip, en, fr, fields } of CATALOGUE) {
    const media = { file: files[`${clip}.webm`].id, thumbnail: files[`${clip}.jpg`].id };
    const published = ([title, description]) => ({
      data: { title, description, duration: CLIP_SECONDS, ...media, ...fields },
      status: 'published',
    });
    const { documentId } = await app.videos.create(published(en));
    await app.videos.update({ documentId, locale: 'fr', ...published(fr) });
  }
}
