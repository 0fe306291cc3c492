const { articlePage, listPage, watchPage } = require('./pages');

const PREFIXES = { en: '', fr: '/fr' };

function routesOf(strapi, locale) {
  const base = `${PREFIXES[locale]}/videos`;
  const videos = () => strapi.documents('plugin::video-sitemap.video');
  const published = { locale, status: 'published', populate: ['file', 'thumbnail'] };
  const articles = () => strapi.documents('api::article.article');
  const publishedArticles = { ...published, populate: ['video.file', 'video.poster'] };
  // A front end of its own gets the same text from /api/video-sitemap/structured-data.
  const structuredDataOf = ({ path }) =>
    strapi.plugin('video-sitemap').service('structured-data').forPage(path);
  const route = (path, handler) => ({ method: 'GET', path, handler, config: { auth: false } });
  return [
    route(base, async (ctx) => {
      ctx.body = listPage({
        locale,
        base,
        videos: await videos().findMany({ ...published, sort: 'createdAt' }),
        articles: await articles().findMany({ ...publishedArticles, sort: 'createdAt' }),
      });
    }),
    route(`${base}/:slug`, async (ctx) => {
      const video = await videos().findFirst({ ...published, filters: { slug: ctx.params.slug } });
      if (!video) return;
      const structuredData = await structuredDataOf(ctx);
      ctx.body = watchPage({ locale, base, video, structuredData, start: Number.parseInt(ctx.query.t, 10) });
    }),
    route(`/${locale}/articles/:slug`, async (ctx) => {
      const article = await articles().findFirst({
        ...publishedArticles,
        filters: { slug: ctx.params.slug },
      });
      if (article)
        ctx.body = articlePage({ locale, base, article, structuredData: await structuredDataOf(ctx) });
    }),
  ];
}

// A real site has a front end of its own. Here Strapi serves the pages, so that the sitemap's links work.
module.exports = {
  register({ strapi }) {
    strapi.server.routes(Object.keys(PREFIXES).flatMap((locale) => routesOf(strapi, locale)));
  },
};
