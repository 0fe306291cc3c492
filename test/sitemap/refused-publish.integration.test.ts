import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { createUserWith, videoPermission } from '../support/roles.mjs';
import { overlay } from '../support/site.mjs';
import { ARTICLE, articleSource, CATEGORY, playerOf, SOURCES_OVERLAY } from '../support/sources.mjs';
import { addLocale, pageOf, publishVideo, videoNamed } from '../support/videos.mjs';
import { sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';

const app = await sharedStrapi({ overlays: [SOURCES_OVERLAY, overlay('releases')] });
await addLocale(app, 'fr');
await createAdmin(app);
const headers = await adminHeaders(app);
const { db } = app.strapi;

beforeEach(async () => {
  await db.query(ARTICLE).deleteMany({});
  await app.settings.update({ sources: [articleSource()], blockInvalid: true });
});

async function bulkPublish(documentIds, locale?) {
  const path = `/content-manager/collection-types/${VIDEO_UID}/actions/bulkPublish`;
  return (await request(app.origin, path, { method: 'POST', headers, json: { documentIds, locale } })).json();
}

const articleNamed = (name) => ({
  title: name,
  slug: name,
  summary: `All about ${name}.`,
  video: { url: playerOf(name) },
});

describe.each([
  [VIDEO_UID, videoNamed, { description: null }],
  [ARTICLE, articleNamed, { summary: null }],
])('a refusal of %s that is caught in a transaction', (uid, named, flaw) => {
  it('publishes nothing, and keeps the published version and the caller’s other work', async () => {
    const documents = app.strapi.documents(uid);
    const status = 'published';
    const { documentId, id } = await documents.create({ data: named('old'), status });

    await db.transaction(async () => {
      const refused = (publish) => expect(publish).rejects.toThrow(/description/);
      await refused(documents.update({ documentId, data: flaw, status }));
      await refused(documents.publish({ documentId }));
      await refused(documents.create({ data: { ...named('bad'), ...flaw }, status }));
      await documents.create({ data: named('new'), status });
    });

    expect(await documents.findMany({ status, sort: 'id' })).toMatchObject([{ id }, { slug: 'new' }]);
    const { videos } = await syncAndCrawl(app);
    expect(videos.map(({ description }) => description).sort()).toEqual(['All about new.', 'All about old.']);
  });
});

describe('two videos with one page and file', () => {
  async function createTwins() {
    const data = videoNamed('twin', { slug: null, pageUrl: pageOf('twin') });
    return [(await app.videos.create({ data })).documentId, (await app.videos.create({ data })).documentId];
  }

  it('fail a bulk publish, whichever comes first', async () => {
    const twins = await createTwins();
    for (const documentIds of [twins, twins.toReversed()]) {
      const { error } = await bulkPublish(documentIds);
      expect(error.details.errors).toMatchObject([{ path: ['pageUrl'], finding: { kind: 'duplicate' } }]);
    }
    expect(await app.videos.count({ status: 'published' })).toBe(0);
  });

  it('are published one at a time in a transaction, the older one too', async () => {
    const [older, newer] = await createTwins();
    await db.transaction(async () => {
      await app.videos.publish({ documentId: newer });
      await app.videos.publish({ documentId: newer });
      await expect(app.videos.publish({ documentId: older })).rejects.toThrow('Video twin (en)');
      await app.videos.unpublish({ documentId: newer });
      await app.videos.publish({ documentId: older });
    });
    expect(await app.videos.findMany({ status: 'published' })).toMatchObject([{ documentId: older }]);
  });
});

it('refuses only when the publishes beside it have ended, so that none meets the rollback', async () => {
  const sound = await app.videos.create({ data: videoNamed('sound') });
  const flawed = await app.videos.create({ data: videoNamed('flawed', { description: null }) });
  let publishes;
  const bulk = db.transaction(() => {
    publishes = [flawed, sound].map(({ documentId }) => app.videos.publish({ documentId }));
    return Promise.all(publishes);
  });
  await expect(bulk).rejects.toThrow('description');
  expect(await publishes[1]).toMatchObject({ entries: [{ slug: 'sound' }] });
  expect(await app.videos.count({ status: 'published' })).toBe(0);
});

it('names the video and the locale that fail a bulk publish', async () => {
  const sound = await app.videos.create({ data: videoNamed('sound') });
  const { documentId } = await app.videos.create({ data: videoNamed('alps') });
  await app.videos.update({ documentId, locale: 'fr', data: { title: 'Les Alpes', slug: 'alpes' } });

  const { error } = await bulkPublish([sound.documentId, documentId], ['en', 'fr']);
  expect(error.message).toMatch(
    /^Les Alpes \(fr\) – Search engines could not list this video\. .*description/,
  );
  expect(error.details.errors[0]).toMatchObject({ documentId, locale: 'fr' });
  expect(await app.videos.count({ status: 'published', locale: '*' })).toBe(0);
});

it('names every video that fails a bulk publish, and those with the same errors together', async () => {
  const flaws = { a: { description: null }, sound: {}, b: { thumbnailUrl: null }, c: { description: null } };
  const documentIds: string[] = [];
  for (const [name, flaw] of Object.entries(flaws))
    documentIds.push((await app.videos.create({ data: videoNamed(name, flaw) })).documentId);

  const { error } = await bulkPublish(documentIds);
  expect(error.message).toMatch(
    /Video [ac] \(en\), Video [ac] \(en\) – [^.]+ these videos\. The description/,
  );
  expect(error.message).toMatch(/Video b \(en\) – [^.]+ this video\. The video has no thumbnail/);
  expect(error.details.errors.map(({ documentId }) => documentId).sort()).toEqual(
    documentIds.toSpliced(1, 1).sort(),
  );
  expect(await app.videos.count({ status: 'published' })).toBe(0);
});

it('quotes nothing that the publisher may not read', async () => {
  const data = videoNamed('a', { title: 'Secret title', thumbnailUrl: 'secret words' });
  const { documentId } = await app.videos.create({ data });
  const publisher = await createUserWith(app, 'publisher', [
    videoPermission(app, 'read', { fields: ['description'] }),
    videoPermission(app, 'publish'),
  ]);
  const path = `/content-manager/collection-types/${VIDEO_UID}/${documentId}/actions/publish`;
  const refusalFor = async (as) =>
    (await request(app.origin, path, { method: 'POST', headers: as, json: {} })).text();

  expect(await refusalFor(headers)).toMatch(/Secret title.*secret words/);
  const refusal = await refusalFor(await adminHeaders(app, publisher));
  expect(refusal).toContain('thumbnail-invalid');
  expect(refusal).not.toMatch(/secret/i);
});

describe('a Content Release', () => {
  const RELEASE = 'plugin::content-releases.release';

  async function releaseOf(...actions) {
    const { id } = await db.query(RELEASE).create({ data: { name: 'Launch', status: 'ready' } });
    for (const [type, contentType, { documentId, locale }] of actions) {
      const data = { release: id, type, contentType, entryDocumentId: documentId, locale };
      await db.query(`${RELEASE}-action`).create({ data });
    }
    return {
      publish: () => app.strapi.service(RELEASE).publish(id),
      status: async () => (await db.query(RELEASE).findOne({ where: { id } })).status,
    };
  }
  const draftOf = (uid, data) => app.strapi.documents(uid).create({ data });
  const publishedSlugs = async (uid) =>
    (await app.strapi.documents(uid).findMany({ status: 'published', sort: 'slug' })).map(({ slug }) => slug);

  it('fails whole for one refused video, announces no entry, and passes once that is fixed', async () => {
    const old = await publishVideo(app, 'old');
    const flawed = await draftOf(VIDEO_UID, videoNamed('flawed', { description: null }));
    const release = await releaseOf(
      ['publish', ARTICLE, await draftOf(ARTICLE, articleNamed('news'))],
      ['unpublish', VIDEO_UID, old],
      ['publish', VIDEO_UID, await draftOf(VIDEO_UID, videoNamed('sound'))],
      ['publish', VIDEO_UID, flawed],
    );
    const announced = [];
    onTestFinished(app.strapi.eventHub.on('entry.publish', async ({ entry }) => announced.push(entry.slug)));

    await expect(release.publish()).rejects.toThrow('Video flawed (en)');
    expect([await publishedSlugs(ARTICLE), await publishedSlugs(VIDEO_UID)]).toEqual([[], ['old']]);
    expect(await release.status()).toBe('failed');

    await app.videos.update({ documentId: flawed.documentId, data: { description: 'Fixed.' } });
    await release.publish();
    expect((await syncAndCrawl(app)).videos).toHaveLength(3);
    await soon(() =>
      expect(announced.filter((slug) => slug !== 'old').sort()).toEqual(['flawed', 'news', 'sound']),
    );
    await expect(release.publish()).rejects.toThrow('published already');
    expect(await release.status()).toBe('done');
  });

  it('judges a video with the related entries that the same release publishes', async () => {
    await app.settings.update({ sources: [articleSource({ pagePattern: '/{category.slug}/{slug}' })] });
    const category = await draftOf(CATEGORY, { name: 'Knots', slug: 'knots' });
    const article = await draftOf(ARTICLE, { ...articleNamed('news'), category: category.documentId });
    await expect((await releaseOf(['publish', ARTICLE, article])).publish()).rejects.toThrow('category');
    await (await releaseOf(['publish', CATEGORY, category], ['publish', ARTICLE, article])).publish();
    expect(await publishedSlugs(ARTICLE)).toEqual(['news']);
  });
});
