import { AsyncResource } from 'node:async_hooks';
import { describe, expect, it } from 'vitest';
import { mediaTables } from '../../server/src/platform/content/tables';
import { createDatabase } from '../../server/src/platform/database/database';
import { copyLinks, restoreLinks } from '../../server/src/features/media-backup/links-table';
import { createVideoSource } from '../../server/src/features/video-type/video-source';
import { adminHeaders, apiTokenHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { deleteFile, uploadFile } from '../support/media.mjs';
import { addLocale, nextSecond, pageOf, publishVideo, videoNamed } from '../support/videos.mjs';
import { findingCodes, sharedStrapi, syncAndCrawl } from '../support/shared-strapi';

const app = await sharedStrapi();
await addLocale(app, 'fr');
await createAdmin(app);
const editor = await adminHeaders(app);

const contentManager = (method, path, json?) =>
  request(app.origin, `/content-manager/collection-types/${VIDEO_UID}${path}`, {
    method,
    headers: editor,
    json,
  });
const versionsOf = ({ documentId }) =>
  Promise.all(['draft', 'published'].map((status) => app.videos.findOne({ documentId, status })));
const slugFor = async (data, locale?) => (await app.videos.create({ data, locale })).slug;

describe('the slug', () => {
  it('is made from the title, and unique in its locale', async () => {
    const data = { title: 'Crème brûlée: the basics' };
    const slugs = [await slugFor({ ...data }), await slugFor({ ...data }), await slugFor({ ...data })];
    expect(slugs[0]).toBe('creme-brulee-the-basics');
    expect(new Set(slugs).size).toBe(3);
    expect(await slugFor({ ...data }, 'fr')).toBe(slugs[0]);
  });

  it.each(['打结的方法', '🚀', 'long '.repeat(51)])('gives the title %s a page', async (title) => {
    for (const name of 'ab') await publishVideo(app, name, { title, slug: null });
    expect((await syncAndCrawl(app)).pages).toHaveLength(2);
  });

  it('is not made beside a page address, nor made again for a new title', async () => {
    expect(await slugFor({ title: 'Knot', pageUrl: '/knot' })).toBeNull();
    const { documentId } = await app.videos.create({ data: { title: 'Knot' } });
    expect(await app.videos.update({ documentId, data: { title: 'Bend' } })).toMatchObject({ slug: 'knot' });
  });

  it('is made when an update clears it, or adds a locale', async () => {
    const { documentId } = await app.videos.create({ data: { title: 'Knot', slug: 'typed' } });
    expect(await app.videos.update({ documentId, data: { slug: null } })).toMatchObject({ slug: 'knot' });
    expect(await app.videos.update({ documentId, locale: 'fr', data: { title: 'Boucle' } })).toMatchObject({
      slug: 'boucle',
    });
  });
});

describe('the publication date', () => {
  it('becomes the time of the first publish, and stays so', async () => {
    const video = await app.videos.create({ data: videoNamed('a') });
    const { documentId } = video;
    expect(video.publicationDate).toBeNull();

    await nextSecond();
    await app.videos.publish({ documentId });
    const [draft, { publicationDate, publishedAt }] = await versionsOf(video);
    expect(Math.abs(Date.parse(publicationDate) - Date.parse(publishedAt))).toBeLessThan(1_000);
    expect(draft).toMatchObject({ publicationDate, updatedAt: video.updatedAt });

    await app.videos.unpublish({ documentId });
    await app.videos.update({ documentId, data: { title: 'Renamed' }, status: 'published' });
    expect(await versionsOf(video)).toMatchObject([{ publicationDate }, { publicationDate }]);
  });

  it('leaves the entry shown as published, and survives a form that still holds no date', async () => {
    const form = { ...videoNamed('a'), publicationDate: null };
    const { documentId } = (await contentManager('POST', '/actions/publish', form)).json().data;
    const { status, publicationDate } = (await contentManager('GET', `/${documentId}`)).json().data;
    expect(status).toBe('published');
    expect(publicationDate).not.toBeNull();

    await contentManager('POST', `/${documentId}/actions/publish`, { ...form, title: 'Renamed' });
    expect((await versionsOf({ documentId }))[1]).toMatchObject({ title: 'Renamed', publicationDate });
  });

  // SQLite has one writer at a time.
  it.runIf(process.env.TEST_DATABASE_URL)('is set without holding up other editors', async () => {
    // Made out here, so that it does not join the transaction.
    const publishElsewhere = AsyncResource.bind(() => publishVideo(app, 'b'));
    await app.strapi.db.transaction(async () => {
      await publishVideo(app, 'a');
      expect(await publishElsewhere()).toMatchObject({ publicationDate: expect.any(String) });
    });
  });

  it('stays as typed', async () => {
    const publicationDate = '2020-05-06T07:08:09.000Z';
    const video = await publishVideo(app, 'a', { publicationDate });
    expect(await versionsOf(video)).toMatchObject([{ publicationDate }, { publicationDate }]);
  });

  it('is not copied to a duplicate', async () => {
    const { documentId, publicationDate } = await publishVideo(app, 'a');
    const { entries } = await app.videos.clone({ documentId, data: { slug: 'copy' } });
    expect(entries).toMatchObject([{ slug: 'copy', publicationDate: null }]);

    // The Content Manager's form sends the original's values back.
    const form = { ...videoNamed('second-copy'), publicationDate };
    const { data } = (await contentManager('POST', `/clone/${documentId}`, form)).json();
    expect(data).toMatchObject({ slug: 'second-copy', publicationDate: null });
  });
});

it('stores an expiry date without a time as the end of that day', async () => {
  const { documentId } = await publishVideo(app, 'a', { expirationDate: '2099-03-04' });
  expect((await syncAndCrawl(app)).videos).toMatchObject([{ expiration_date: '2099-03-04T23:59:59+00:00' }]);

  const headers = await apiTokenHeaders(app, 'full-access');
  for (const [expirationDate, stored] of [
    ['2099-05-06', '2099-05-06T23:59:59.999Z'],
    ['2099-05-06T00:00:00Z', '2099-05-06T00:00:00.000Z'],
  ]) {
    const json = { data: { expirationDate } };
    await request(app.origin, `/api/video-sitemap/videos/${documentId}`, { method: 'PUT', headers, json });
    expect(await versionsOf({ documentId })).toMatchObject([
      { expirationDate: stored },
      { expirationDate: stored },
    ]);
  }
});

describe('a JSON field of the wrong shape', () => {
  it.each([
    [{ tags: { rope: true } }, 'value-dropped', ['bad', 'good']],
    [{ chapters: [{ start: 'soon' }] }, 'value-dropped', ['bad', 'good']],
    [{ countries: { FR: true } }, 'countries-invalid', ['good']],
    [{ platforms: [['web']] }, 'platforms-invalid', ['good']],
  ])('%j is saved, reported, and holds up no other video', async (typed, code, listed) => {
    expect(await publishVideo(app, 'bad', typed)).toMatchObject(typed);
    await publishVideo(app, 'good');
    expect((await syncAndCrawl(app)).pages.map(({ loc }) => loc).sort()).toEqual(listed.map(pageOf));
    expect(await findingCodes(app)).toEqual([code]);
  });
});

describe('blockInvalid', () => {
  it('refuses to publish an error, and keeps the published version', async () => {
    await app.settings.update({ blockInvalid: true });
    const { documentId } = await publishVideo(app, 'a');
    await app.videos.update({ documentId, data: { description: null } });
    await expect(app.videos.publish({ documentId })).rejects.toThrow(/description/);
    await expect(publishVideo(app, 'b', { thumbnailUrl: null })).rejects.toThrow(/thumbnail/);

    const response = await contentManager('POST', `/${documentId}/actions/publish`, {});
    expect(response.status).toBe(400);
    expect(response.json().error.message).toMatch(/description/);
    expect((await syncAndCrawl(app)).videos).toMatchObject([{ description: 'All about a.' }]);
    expect(await app.videos.count({ status: 'published' })).toBe(1);
  });

  it('lets warnings, deliberate absences and Media Library files through', async () => {
    await app.settings.update({ blockInvalid: true });
    const thumbnail = await uploadFile(app, 'life.jpg');
    await publishVideo(app, 'a', { rating: 9, thumbnail: thumbnail.id, thumbnailUrl: null });
    await publishVideo(app, 'b', { excludeFromSitemap: true });
    await app.sitemap.sync();
    expect(await findingCodes(app)).toEqual(['excluded', 'rating-range']);
  });
});

it('is open to the content API under the usual permissions', async () => {
  const { documentId } = await publishVideo(app, 'a');
  const headers = await apiTokenHeaders(app, 'read-only');
  const send = (path, options?) => request(app.origin, `/api/video-sitemap/videos${path}`, options);

  expect((await send('')).status).toBe(403);
  expect((await send('', { headers })).json().data).toMatchObject([{ documentId }]);
  expect((await send(`/${documentId}`, { headers })).json().data).toMatchObject(videoNamed('a'));
  expect((await send(`/${documentId}`, { method: 'DELETE', headers })).status).toBe(403);
});

it('never reads a video without its media while publishes replace its row', async () => {
  const thumbnail = await uploadFile(app, 'life.jpg');
  const { documentId } = await publishVideo(app, 'a', { thumbnail: thumbnail.id, thumbnailUrl: null });
  const source = createVideoSource(app.strapi, false, async () => null);
  let isPublishing = true;
  async function publishOften() {
    for (let count = 0; count < 30; count += 1) await app.videos.publish({ documentId });
  }
  async function readOften() {
    const urls = new Set();
    while (isPublishing)
      for (const { video } of await source.read(await source.rowIdsOf([documentId])))
        urls.add(video.thumbnail?.url);
    return [...urls];
  }

  const [urls] = await Promise.all([readOften(), publishOften().finally(() => (isPublishing = false))]);
  expect(urls).toEqual([thumbnail.url]);
});

it('copies and restores media links, over several batches and among those of other types', async () => {
  const [{ pool }, tables] = [createDatabase(app.strapi), mediaTables(app.strapi)];
  const links = () => pool.knex(tables.links);
  const ours = () => links().where({ related_type: VIDEO_UID });
  const read = () => ours().select('file_id', 'related_id', 'field', 'order').orderBy('related_id');
  async function copyAll() {
    let before = await copyLinks(pool, tables);
    while (before !== null) before = await copyLinks(pool, tables, before);
  }
  const [kept, deleted] = [await uploadFile(app, 'life.jpg'), await uploadFile(app, 'gradient.jpg')];
  await links().delete();
  const rows = Array.from({ length: 5_000 }, (_, n) => ({
    file_id: n === 1 ? deleted.id : kept.id,
    related_id: n,
    related_type: n % 5 === 0 ? 'api::other.other' : VIDEO_UID,
    field: 'thumbnail',
    order: 1,
  }));
  await pool.knex.batchInsert(tables.links, rows, 250);
  await copyAll();
  await links().whereBetween('related_id', [500, 3_499]).delete();
  await copyAll();
  await deleteFile(app, deleted);
  const before = await read();
  expect(before).toHaveLength(1_599);

  await ours().delete();
  for (const attempt of ['first', 'second']) {
    await restoreLinks(pool, tables);
    expect(await read(), attempt).toEqual(before);
  }
  await links().delete();
});
