import http from 'node:http';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, it } from 'vitest';
import { apiTokenHeaders } from '../support/accounts.mjs';
import { crawl, INDEX_PATH } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { freePort } from '../support/ports.mjs';
import { overlay } from '../support/site.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
import { sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';

const proxyPort = await freePort();
const publicUrl = `http://127.0.0.1:${proxyPort}/cms`;

// One app has all the features, since they must also get along with each other.
const app = await sharedStrapi({
  url: publicUrl,
  overlays: ['own-video-type', 'bucket', 'other-features'].map(overlay),
  config: {
    transform: (video, { entry }) => (entry.series ? { ...video, tags: [entry.series] } : video),
  },
});
const headers = await apiTokenHeaders(app);

const proxy = http.createServer((incoming, outgoing) => {
  if (!incoming.url!.startsWith('/cms/')) return outgoing.writeHead(404).end();
  http.get(app.origin + incoming.url!.slice('/cms'.length), { headers: incoming.headers }, (answer) =>
    answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
  );
});
proxy.listen(proxyPort, '127.0.0.1');
afterAll(() => proxy.close());

it('works beside a Video type of the site, under another label', async () => {
  await app.strapi.documents('api::video.video').create({ data: { name: 'Not ours' }, status: 'published' });
  await publishVideo(app, 'a');
  expect((await syncAndCrawl(app)).pages).toMatchObject([{ loc: pageOf('a') }]);
  expect(app.strapi.contentType(VIDEO_UID).info.displayName).toBe('Video (sitemap)');
});

it('lists a video that is created through GraphQL, whose schema has none of the derived tables', async () => {
  const graphql = async (query, variables?) =>
    (await request(app.origin, '/graphql', { method: 'POST', headers, json: { query, variables } })).json();
  const created = await graphql(
    'mutation ($data: VideoSitemapVideoInput!) { createVideoSitemapVideo(data: $data) { tags duration } }',
    { data: videoNamed('a', { tags: ['rope'], duration: 90 }) },
  );
  expect(created).toEqual({ data: { createVideoSitemapVideo: { tags: ['rope'], duration: 90 } } });
  await soon(async () => expect((await crawl(app.origin)).videos).toMatchObject([{ tag: ['rope'] }]));

  const { fields } = (await graphql('{ __type(name: "Query") { fields { name } } }')).data.__type;
  expect(
    fields
      .map(({ name }) => name)
      .filter((name) => /video/i.test(name))
      .sort(),
  ).toEqual([
    'video',
    'videoSitemapPage',
    'videoSitemapPages',
    'videoSitemapVideo',
    'videoSitemapVideos',
    'videoSitemapVideos_connection',
    'videos',
    'videos_connection',
  ]);
});

it('appears in the OpenAPI description of the documentation plugin', async () => {
  const page = await request(app.origin, '/documentation/v1.0.0');
  const { paths } = JSON.parse(/spec: (.*),$/m.exec(page.text())![1]);
  expect(Object.keys(paths).sort()).toEqual(['/video-sitemap/videos', '/video-sitemap/videos/{id}']);
});

it('keeps the fields of an extension beside its own, and hands them to transform', async () => {
  expect(await publishVideo(app, 'a', { series: 'Knots', rating: 4 })).toMatchObject({ series: 'Knots' });
  expect((await syncAndCrawl(app)).videos).toMatchObject([{ tag: ['Knots'], rating: '4' }]);
});

it('names and sorts videos by their title, not by the field of an extension', async () => {
  const types = app.strapi.plugin('content-manager').service('content-types');
  const { settings } = await types.findConfiguration({ uid: VIDEO_UID });
  expect(settings).toMatchObject({ mainField: 'title', defaultSortBy: 'title' });
});

it('links its files below the path that a proxy gives Strapi', async () => {
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  const { files, pages } = await crawl(publicUrl);
  expect(pages).toMatchObject([{ loc: pageOf('a') }]);
  expect(files[0].url).toBe(publicUrl + files[0].path);
  expect((await app.sitemap.status()).indexes).toMatchObject([{ url: publicUrl + INDEX_PATH }]);
});

it('is compressed once, whatever the compression middleware would do', async () => {
  await publishVideo(app, 'a');
  const [file] = (await syncAndCrawl(app)).files;
  const get = (path, encoding) => request(app.origin, path, { headers: { 'accept-encoding': encoding } });
  expect((await get('/api/video-sitemap/videos', 'br')).headers['content-encoding']).toBe('br');

  for (const path of [file.path, `${file.path}.gz`])
    expect(gunzipSync((await get(path, 'br, gzip')).bytes).equals(file.bytes), path).toBe(true);
  expect((await get(file.path, 'br')).bytes.equals(file.bytes)).toBe(true);
});

it('leaves the absolute URLs of an upload provider as they are', async () => {
  await app.settings.update({ mediaUrl: 'https://media.example.com' });
  const { id, url } = await uploadFile(app, 'life.webm');
  await publishVideo(app, 'a', { file: id, contentUrl: null });
  expect(url).toMatch(/^https:\/\/bucket\./);
  expect((await syncAndCrawl(app)).videos).toMatchObject([{ content_loc: url }]);
});

it('follows a changed default locale, and moves no page that was listed', async () => {
  await app.settings.update({ locales: { fr: { pagePattern: '/fr/{slug}' } } });
  await publishVideo(app, 'knot');
  await app.strapi
    .plugin('i18n')
    .service('locales')
    .setDefaultLocale(await addLocale(app, 'fr'));
  expect(await publishVideo(app, 'noeud', { slug: null, title: 'Noeud' })).toMatchObject({ locale: 'fr' });
  const { pages } = await syncAndCrawl(app);
  expect(pages.map(({ loc }) => loc)).toEqual([pageOf('knot'), `${SITE_URL}/fr/noeud`]);
});
