import fs from 'node:fs';
import os from 'node:os';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { earlierUrl, indexOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { soon } from '../support/shared-strapi';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';

const fileOf = useFiles();
const served = new Map<string, string | Buffer>();
const old = await startLoopbackServer(({ url }, response) =>
  response.writeHead(served.has(url) ? 200 : 404).end(served.get(url)),
);
const unlisted = await startLoopbackServer((_, response) => response.end());
const app = await startStrapi({ config: { allowHosts: [old.host] } });
afterAll(() => Promise.all([app.stop(), old.stop(), unlisted.stop()]));

const SHARED_PLAYER = `${SITE_URL}/player`;
const LISTED = 7;
const compare = (urls: string[]) => app.sitemap.compare(fileOf(urlsetOf(urls)));
const titlesLost = ({ lost }) => lost.map(({ title }) => title);
const PARTS = [urlsetOf([earlierUrl('a')]), urlsetOf([earlierUrl('gone')])];
const WHOLE = urlsetOf([earlierUrl('a'), earlierUrl('gone')]);
const RESULT = {
  kept: 1,
  added: LISTED - 1,
  lost: [{ page: pageOf('gone'), title: 'Video gone', reason: expect.stringMatching(/^No published video/) }],
  warnings: [],
};

it('refuses to compare before there is a sitemap', async () => {
  await expect(compare([earlierUrl('a')])).rejects.toThrow('No sitemap has been built');
});

describe('a site with videos', () => {
  beforeAll(async () => {
    await addLocale(app, 'fr');
    await app.settings.update({ siteUrl: SITE_URL });
    const videos = {
      a: {},
      youtube: { contentUrl: null, playerUrl: 'https://youtu.be/aqz-KE-bpKQ' },
      accent: { pageUrl: pageOf('été') },
      player: { playerUrl: SHARED_PLAYER },
      first: { pageUrl: pageOf('both') },
      second: { pageUrl: pageOf('both') },
      broken: { description: null },
      expired: { expirationDate: '2020-01-01T00:00:00Z' },
      french: { locale: 'fr', pageUrl: pageOf('french') },
      secret: { locale: 'fr', pageUrl: pageOf('secret'), thumbnailUrl: 'secret words' },
    };
    for (const [name, values] of Object.entries(videos)) await publishVideo(app, name, values);
    await app.sitemap.sync();
  });

  it('finds its own sitemap whole', async () => {
    const index = (await request(app.origin, '/video-sitemap.xml')).text();
    for (const [, address] of index.matchAll(/<loc>(.*?)<\/loc>/g)) {
      const { pathname } = new URL(address);
      fileOf((await request(app.origin, pathname)).bytes, pathname.split('/').at(-1));
    }
    expect(await app.sitemap.compare(fileOf(index))).toEqual({
      kept: LISTED,
      added: 0,
      lost: [],
      warnings: [],
    });
  });

  it('reads a file, plain or gzipped, and an address', async () => {
    served.set('/whole.xml.gz', gzipSync(WHOLE));
    for (const earlier of [fileOf(WHOLE), fileOf(gzipSync(WHOLE)), `${old.url}/whole.xml.gz`])
      expect(await app.sitemap.compare(earlier)).toEqual(RESULT);
  });

  it('follows an index, and passes over its sitemaps without videos', async () => {
    served
      .set('/1.xml', PARTS[0])
      .set('/2.xml.gz', gzipSync(PARTS[1]))
      .set('/pages.xml', urlsetOf([`<url><loc>${SITE_URL}/</loc></url>`]))
      .set('/index.xml', indexOf([`${old.url}/1.xml`, '/2.xml.gz', `${old.url}/pages.xml`]));
    expect(await app.sitemap.compare(`${old.url}/index.xml`)).toEqual(RESULT);
  });

  it('takes a saved index’s files from beside it, and warns of those that it has to download', async () => {
    served.set('/saved.xml', urlsetOf([])).set('/unsaved.xml', PARTS[1]);
    fileOf(PARTS[0], 'saved.xml');
    const index = fileOf(indexOf([`${old.url}/saved.xml`, `${old.url}/unsaved.xml`]));
    expect(await app.sitemap.compare(index)).toEqual({
      ...RESULT,
      warnings: [expect.stringMatching(/^1 file of the index was downloaded/)],
    });
  });

  it('does not take what this site serves now for a saved index’s file', async () => {
    await app.settings.update({ locales: { fr: { siteUrl: old.url } } });
    onTestFinished(() => app.settings.update({ locales: {} }).then(() => app.sitemap.sync()));
    served.set('/now.xml', PARTS[0]);
    await expect(app.sitemap.compare(fileOf(indexOf([`${old.url}/now.xml`])))).rejects.toThrow(
      'may already be the new sitemap',
    );
  });

  it('does not take one saved file for two of the same name', async () => {
    served.set('/part.xml?page=1', PARTS[0]).set('/part.xml?page=2', PARTS[1]);
    fileOf(PARTS[0], 'part.xml');
    const index = fileOf(indexOf([1, 2].map((page) => `${old.url}/part.xml?page=${page}`)));
    expect(titlesLost(await app.sitemap.compare(index))).toEqual(['Video gone']);
  });

  it.each([
    ['another title', earlierUrl('a', { title: 'Old title' })],
    ['another file', earlierUrl('a', { content_loc: 'https://old.example.com/1.mp4' })],
    [
      'values that an import would refuse',
      earlierUrl('a', { live: 'maybe', publication_date: '03/04/2026' }),
    ],
    ['escapes in lower case', earlierUrl('accent', { loc: pageOf('%c3%a9t%c3%a9') })],
    [
      'another address at its provider',
      earlierUrl('youtube', {
        title: 'Old',
        content_loc: '',
        player_loc: 'https://www.youtube.com/v/aqz-KE-bpKQ',
      }),
    ],
  ])('keeps a video that had %s', async (_, url) => {
    expect(await compare([url, earlierUrl('first', { loc: pageOf('both') })])).toMatchObject({
      kept: 2,
      lost: [],
    });
  });

  it('counts a video that was listed twice once, and tells apart the videos of a page', async () => {
    const urls = ['first', 'first', 'third', 'second'].map((name) =>
      earlierUrl(name, { loc: pageOf('both') }),
    );
    expect(await compare(urls)).toMatchObject({ kept: 2, lost: [{ title: 'Video third' }] });
  });

  it.each([
    ['its file', { loc: `${SITE_URL}/?p=1`, title: 'Old title' }],
    ['its title and slug', { loc: 'http://old.example.com/a/', content_loc: 'http://old.example.com/1.mp4' }],
  ])('knows a moved video by %s', async (_, tags) => {
    expect(await compare([earlierUrl('a', tags)])).toMatchObject({
      kept: 0,
      added: LISTED,
      lost: [
        { page: tags.loc, movedTo: pageOf('a'), reason: expect.stringContaining(`moved to ${pageOf('a')}`) },
      ],
    });
  });

  it.each([
    ['title', { title: 'Video a' }],
    ['player', { player_loc: SHARED_PLAYER }],
  ])('sees no move in a shared %s alone', async (_, tags) => {
    const { lost } = await compare([earlierUrl('gone', tags)]);
    expect(lost).toEqual([{ ...RESULT.lost[0], title: expect.any(String) }]);
  });

  it('gives the reason where it knows one', async () => {
    const urls = [earlierUrl('broken'), earlierUrl('expired'), earlierUrl('other', { loc: pageOf('a') })];
    expect((await compare(urls)).lost).toMatchObject([
      { codes: ['description-missing'], reason: expect.stringMatching(/description/) },
      { codes: ['expired'], reason: expect.stringMatching(/^The video expired on .*2020/) },
      { reason: 'Its page now has another video, “Video a”.' },
    ]);
  });

  it('compares more than one batch, and tells of videos without a page', async () => {
    const gone = Array.from({ length: 1_200 }, (_, name) => earlierUrl(name));
    const { kept, lost, warnings } = await compare([...gone, earlierUrl('a'), earlierUrl('b', { loc: '' })]);
    expect([kept, lost.length, warnings]).toEqual([
      1,
      1_200,
      [expect.stringMatching(/^1 video has no page/)],
    ]);
  });

  it.each([
    ['a missing file', () => `${fileOf('')}.xml`, /cannot be opened/],
    ['no text', () => undefined, /Give a full address/],
    ['a file that is cut short', () => fileOf(WHOLE.slice(0, -30)), /cut short/],
    ['an error page', () => fileOf('<!doctype html><html></html>'), /HTML page/],
    ['a sitemap without videos', () => fileOf(urlsetOf([])), /holds no video/],
    ['an empty index', () => fileOf(indexOf([])), /holds no video/],
    ['a dead address', () => `${old.url}/none.xml`, /status 404/],
    ['an index with a dead file', () => fileOf(indexOf([`${old.url}/none.xml`])), /none\.xml.*status 404/],
    ['an index of indexes', () => fileOf(indexOf([`${old.url}/nested.xml`])), /another index/],
    ['a private host', () => `${unlisted.url}/a.xml`, /allowHosts/],
    ['an index that lists a private host', () => fileOf(indexOf([`${unlisted.url}/a.xml`])), /allowHosts/],
  ])('refuses %s', async (_, earlier, message) => {
    served.set('/nested.xml', indexOf([`${old.url}/nested.xml`]));
    await expect(app.sitemap.compare(earlier())).rejects.toThrow(message);
    expect(unlisted.traffic.connections).toBe(0);
  });

  describe('in the panel', () => {
    const mayCheck = pluginPermission('check-setup');
    let admin;
    beforeAll(async () => {
      await createAdmin(app);
      admin = await adminHeaders(app);
    });
    const userWith = async (name, permissions) =>
      adminHeaders(app, await createUserWith(app, name, permissions));

    async function send(headers, { file, ...fields }: Record<string, string>) {
      const body = new FormData();
      for (const [name, value] of Object.entries(fields)) body.set(name, value);
      if (file) body.set('files', new Blob([file]), 'sitemap.xml');
      const response = await fetch(`${app.origin}/video-sitemap/compare`, { method: 'POST', headers, body });
      return { status: response.status, ...(await response.json()) };
    }

    it('takes an upload or an address, in the user’s language', async () => {
      served.set('/whole.xml', WHOLE);
      expect(await send(admin, { file: WHOLE })).toEqual({ ...RESULT, lostCount: 1, status: 200 });
      const french = await send(admin, { address: `${old.url}/whole.xml`, language: 'fr' });
      expect(french.lost[0].reason).toMatch(/^Aucune vidéo publiée/);
      expect(await send(admin, { file: '<html>', language: 'fr' })).toMatchObject({
        status: 400,
        error: { message: expect.stringContaining('une page HTML') },
      });
    });

    it('leaves no upload behind', async () => {
      const paths: string[] = [];
      const { handleRequest } = app.strapi.server.app;
      app.strapi.server.app.handleRequest = function (ctx, middleware) {
        let files;
        Object.defineProperty(ctx.request, 'files', {
          configurable: true,
          get: () => files,
          set: (given) => void paths.push((files = given).files.filepath),
        });
        return handleRequest.call(this, ctx, middleware);
      };
      for (const file of [WHOLE, '<html>']) await send(admin, { file });
      app.strapi.server.app.handleRequest = handleRequest;
      expect(paths).toHaveLength(2);
      await soon(() => expect(paths.filter(fs.existsSync)).toEqual([]));
    });

    it('reads no file of the server', async () => {
      expect(await send(admin, { address: fileOf(WHOLE) })).toMatchObject({ status: 400 });
      // Strapi keeps an upload in this folder.
      const name = `video-sitemap-${old.port}.xml`;
      fs.writeFileSync(`${os.tmpdir()}/${name}`, WHOLE);
      const answer = await send(admin, { file: indexOf([`${old.url}/${name}`]) });
      fs.rmSync(`${os.tmpdir()}/${name}`);
      expect(answer.error.message).toMatch('status 404');
    });

    it('wants its permission', async () => {
      const reader = await userWith('reader', [
        pluginPermission('read-status'),
        videoPermission(app, 'read'),
      ]);
      expect(await send(reader, { address: `${old.url}/whole.xml` })).toMatchObject({ status: 403 });
    });

    it('gives reasons only from the locales and fields that a role may read', async () => {
      const moved = (name) => earlierUrl(name, { loc: `${SITE_URL}/old`, title: 'Old' });
      const file = urlsetOf([earlierUrl('broken'), earlierUrl('secret'), moved('french'), moved('expired')]);
      const reasonsFor = async (name, scope) => {
        const { lost } = await send(await userWith(name, [mayCheck, videoPermission(app, 'read', scope)]), {
          file,
        });
        return lost.map(({ reason }) => reason);
      };
      const unseen = expect.stringMatching(/^None of the videos that you may read/);
      const [description, expired] = [/description/, /expired/].map((text) => expect.stringMatching(text));

      expect(await reasonsFor('all', {})).toEqual([
        description,
        expect.stringContaining('secret words'),
        expect.stringContaining(pageOf('french')),
        expired,
      ]);
      expect(await reasonsFor('english', { locales: ['en'] })).toEqual([
        description,
        unseen,
        unseen,
        expired,
      ]);
      expect(await reasonsFor('pages', { fields: ['title', 'slug', 'pageUrl'] })).toEqual([
        description,
        expect.not.stringMatching(/secret words|^None/),
        unseen,
        unseen,
      ]);
    });
  });
});
