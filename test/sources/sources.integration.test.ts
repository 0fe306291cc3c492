import fs from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { deleteFile, uploadFile } from '../support/media.mjs';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { createSite } from '../support/site.mjs';
import {
  ALIAS,
  ARTICLE,
  articleSource,
  ASSET,
  CATEGORY,
  COURSE,
  HOME,
  LABEL,
  LESSON,
  idOf,
  playerOf,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { addLocale, publishVideo, SITE_URL } from '../support/videos.mjs';
import { findingCodes, resetSite, syncAndCrawl } from '../support/shared-strapi';

const site = await createSite();
let app = await startStrapi({ site, overlays: [SOURCES_OVERLAY] });
await createAdmin(app);
await addLocale(app, 'fr');
const adminLogin = await adminHeaders(app);
afterAll(async () => {
  await app.stop();
  await site.remove();
});
beforeEach(async () => {
  for (const uid of [ARTICLE, COURSE, HOME, LESSON, CATEGORY]) await app.strapi.db.query(uid).deleteMany({});
  await resetSite(app);
});

const documents = (uid: string) => app.strapi.documents(uid);
const listed = async (tag = 'loc') => (await syncAndCrawl(app)).videos.map((video) => video[tag]).sort();
const pages = async () => (await listed()).map((loc) => loc.slice(SITE_URL.length));

/** Built at once, so that all that follows is seen through a trigger. */
async function useSources(...sources: object[]) {
  await app.settings.update({ sources });
  await app.sitemap.sync();
}

function courseSource({ fields, ...rest }: any = {}) {
  const own = {
    title: 'title',
    description: { value: 'A course.' },
    playerUrl: 'https://www.youtube.com/embed/{youtubeId}',
  };
  return { uid: COURSE, pagePattern: '/courses/{slug}', fields: { ...own, ...fields }, ...rest };
}

async function call(route: string, json?: object, headers = adminLogin) {
  return (
    await request(app.origin, `/video-sitemap${route}`, { method: json ? 'POST' : 'GET', headers, json })
  ).json();
}

async function statementsDuring(pattern: RegExp, work: () => Promise<unknown>) {
  const statements: string[] = [];
  const note = ({ sql }) => pattern.test(sql) && statements.push(sql);
  app.strapi.db.connection.on('query', note);
  await work();
  app.strapi.db.connection.off('query', note);
  return statements;
}

describe('reading', () => {
  it('takes an expiry from a date attribute as the end of that day', async () => {
    await useSources(courseSource({ fields: { expirationDate: 'lastDay' } }));
    const data = { title: 'Knots', slug: 'knots', youtubeId: 'abcdefghijk', lastDay: '2099-03-04' };
    await documents(COURSE).create({ data, status: 'published' });
    expect(await listed('expiration_date')).toEqual(['2099-03-04T23:59:59+00:00']);
  });

  it('lists published entries of each locale, through components, relations and media', async () => {
    const fields = {
      description: ['summary', 'body'],
      file: 'video.file',
      thumbnail: 'video.poster',
      duration: 'video.duration',
      tags: 'labels.name',
      live: { value: true },
    };
    await useSources(articleSource({ pagePattern: '/{locale}/{category.slug}/{slug}', fields }));
    const [file, poster] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    const category = (await publishEntry(app, CATEGORY, { slug: 'news' })).documentId;
    const labels = [
      await publishEntry(app, LABEL, { name: 'Sky' }),
      await publishEntry(app, LABEL, { name: 'Air' }),
    ];
    const video = { file: file.id, poster: poster.id, duration: '2:05' };
    const data = {
      category,
      video,
      summary: null,
      body: '# Rain\n\nIt **pours**.',
      labels: labels.map(({ documentId }) => documentId).reverse(),
    };
    await publishArticle(app, 'rain', data);
    await publishArticle(app, 'pluie', { category }, { locale: 'fr' });
    await publishArticle(app, 'draft', { category }, { status: 'draft' });
    await publishArticle(app, 'text-only', { video: null });

    expect((await syncAndCrawl(app)).videos).toMatchObject([
      {
        loc: `${SITE_URL}/en/news/rain`,
        description: 'Rain It pours.',
        content_loc: app.origin + file.url,
        thumbnail_loc: app.origin + poster.url,
        duration: '125',
        tag: ['Air', 'Sky'],
        live: 'yes',
      },
      { loc: `${SITE_URL}/fr/news/pluie`, player_loc: playerOf('pluie') },
    ]);
    expect(await app.sitemap.status()).toMatchObject({ listed: 2, leftOut: 0 });
    expect(await findingCodes(app)).toEqual([]);
  });

  it('links the languages of an entry, and follows a related entry that moves their pages', async () => {
    const category = (await publishEntry(app, CATEGORY, { slug: 'news' })).documentId;
    const videoOf = (name) => ({ __component: 'media.video', title: name, url: playerOf(name) });
    const { documentId } = await publishArticle(app, 'rain', {
      category,
      sections: [videoOf('drops'), videoOf('puddles')],
    });
    const publishFrench = (sections) =>
      documents(ARTICLE).update({
        documentId,
        locale: 'fr',
        data: { title: 'Pluie', slug: 'pluie', summary: 'Il pleut.', category, sections },
        status: 'published',
      });
    await publishFrench([videoOf('gouttes')]);
    await publishArticle(app, 'sun', { category, sections: [videoOf('rays')] });
    const source = articleSource({
      pagePattern: '/{locale}/{$.category.slug}/{$.slug}',
      each: 'sections',
      components: ['media.video'],
      fields: { playerUrl: 'url', description: '$.summary' },
    });
    await app.settings.update({ hreflang: true, hreflangDefault: 'en', videosPerFile: 2 });
    await useSources(source);

    const alternates = async () =>
      Object.fromEntries((await syncAndCrawl(app)).pages.map((page) => [page.loc, page.alternates]));
    const pagesIn = (slug) =>
      ['en/*/rain', 'fr/*/pluie', 'en/*/sun'].map((page) => `${SITE_URL}/${page.replace('*', slug)}`);
    const linkedIn = (slug) => {
      const [en, fr, alone] = pagesIn(slug);
      const links = { en, fr, 'x-default': en };
      return { [en]: links, [fr]: links, [alone]: undefined };
    };
    expect(await alternates()).toStrictEqual(linkedIn('news'));

    await documents(CATEGORY).update({ documentId: category, data: { slug: 'sky' }, status: 'published' });
    expect(await alternates()).toStrictEqual(linkedIn('sky'));

    // The translation stays published, but is no longer a page with a video.
    await publishFrench([]);
    const [en, , alone] = pagesIn('sky');
    expect(await alternates()).toStrictEqual({ [en]: undefined, [alone]: undefined });
    await publishFrench([videoOf('flaques')]);
    expect(await alternates()).toStrictEqual(linkedIn('sky'));
  });

  it('reads single types, types without drafts, and what the embed plugins store', async () => {
    const fields = {
      playerUrl: ['https://www.youtube.com/embed/{youtubeId}', 'oembed.url', 'video.url'],
      thumbnailUrl: 'oembed.oembed.thumbnail_url',
      uploader: 'topic.name',
    };
    await useSources(courseSource({ fields }), articleSource({ uid: HOME, pagePattern: '/' }));
    const topic = await publishEntry(app, LABEL, { name: 'Maths' });
    const oembed = JSON.stringify({
      url: 'https://vimeo.com/7',
      oembed: { thumbnail_url: 'https://i.example.com/7.jpg' },
    });
    const bare = await publishEntry(app, COURSE, { title: 'Id', slug: 'id', youtubeId: idOf('bare') });
    await app.strapi.db.query(COURSE).update({ where: { id: bare.id }, data: { topic: topic.id } });
    await publishEntry(app, COURSE, { title: 'oEmbed', slug: 'oembed', oembed });
    await publishEntry(app, COURSE, {
      title: 'Field',
      slug: 'field',
      video: { url: `https://youtu.be/${idOf('field')}`, provider: 'youtube' },
    });
    await publishEntry(app, HOME, { title: 'Home', summary: 'Welcome.', video: { url: playerOf('home') } });

    expect(await pages()).toEqual(['/', '/courses/field', '/courses/id', '/courses/oembed']);
    expect(await listed('player_loc')).toEqual([
      'https://player.vimeo.com/video/7',
      ...['bare', 'field', 'home'].map(playerOf),
    ]);
    await documents(LABEL).update({ documentId: topic.documentId, data: { name: 'Algebra' } });
    expect(await listed('uploader')).toContain('Algebra');
  });

  it('gives a video for each item of a component, a dynamic zone or a relation', async () => {
    await useSources(
      courseSource({
        name: 'clips',
        each: 'clips',
        fields: { playerUrl: 'url', title: '{$.title}: {title}' },
      }),
      courseSource({ name: 'lessons', each: 'lessons', pagePattern: '/courses/{$.slug}/{slug}' }),
      articleSource({
        each: 'sections',
        components: ['media.video'],
        fields: { playerUrl: 'url', description: '$.summary' },
      }),
    );
    const lesson = await publishEntry(app, LESSON, { title: 'Sums', slug: 'sums', youtubeId: idOf('sums') });
    const clips = Array.from({ length: 11 }, (_, at) => ({
      title: `${at}`,
      url: playerOf(`clip${at % 10}`),
    }));
    await publishEntry(app, COURSE, {
      title: 'Maths',
      slug: 'maths',
      clips: [{ title: 'Soon' }, ...clips],
      lessons: [lesson.documentId],
    });
    const sections = [
      { __component: 'shared.link', title: 'Shop', url: 'https://shop.example.com' },
      { __component: 'media.video', url: playerOf('untitled') },
      { __component: 'media.video', title: 'Zone', url: playerOf('zone') },
    ];
    await publishArticle(app, 'mixed', { sections });

    expect(await listed('title')).toEqual([
      ...clips.slice(0, 10).map(({ title }) => `Maths: ${title}`),
      'Sums',
      'Zone',
    ]);
    expect(new Set(await pages())).toEqual(
      new Set(['/articles/mixed', '/courses/maths', '/courses/maths/sums']),
    );
    expect((await app.sitemap.findings({ uid: COURSE })).results).toMatchObject([
      { item: 'clips:clips.11', code: 'duplicate' },
    ]);
    expect((await app.sitemap.findings({ uid: ARTICLE })).results).toMatchObject([
      { item: 'sections.1', code: 'title-missing', message: expect.stringContaining('“sections.title”') },
    ]);
  });

  it('discovers embeds, and obeys filters and robots', async () => {
    const filters = { category: { slug: { $eq: 'news' } }, title: { $notContains: 'hidden' } };
    await useSources(
      articleSource({ discover: ['body', 'story', 'sections.body'], filters, robots: 'seo.metaRobots' }),
    );
    const category = (await publishEntry(app, CATEGORY, { slug: 'news' })).documentId;
    await publishArticle(app, 'own', {
      category,
      body: `<iframe src="${playerOf('body')}"></iframe>\n\n\`<iframe src="${playerOf('code')}"></iframe>\``,
      story: [{ type: 'paragraph', children: [{ type: 'text', text: `https://youtu.be/${idOf('story')}` }] }],
      sections: [{ __component: 'shared.text', body: `https://youtu.be/${idOf('zone')}` }],
    });
    await publishArticle(app, 'elsewhere');
    await publishArticle(app, 'hidden', { category });
    await publishArticle(app, 'noindex', { category, seo: { metaRobots: 'noindex, follow' } });

    expect(await listed('player_loc')).toEqual(['body', 'own', 'story', 'zone'].map(playerOf));
    expect(await findingCodes(app)).toEqual(['excluded']);
  });

  it('searches rich text again when a host is trusted or ruled out', async () => {
    const [asking, plain] = ['https://a.example.org/1', 'https://b.example.org/1'];
    await useSources(
      articleSource({ discover: ['body'], fields: { playerUrl: null, thumbnailUrl: { value: '/a.jpg' } } }),
    );
    await publishArticle(app, 'framed', {
      body: `<iframe src="${asking}" allowfullscreen></iframe><iframe src="${plain}"></iframe>`,
    });
    expect([await listed('player_loc'), await findingCodes(app)]).toEqual([[asking], ['player-unknown']]);

    await app.settings.update({ embedHosts: { 'example.org': true, 'a.example.org': false } });
    expect([await listed('player_loc'), await findingCodes(app)]).toEqual([[plain], []]);
  });

  it('takes a zone’s component for a part of a template', async () => {
    await useSources(
      articleSource({
        each: 'sections',
        fields: { description: '$.summary', playerUrl: '{__component}:{url}' },
      }),
    );
    await publishArticle(app, 'pair', {
      sections: [{ __component: 'media.video', title: 'Pair', url: playerOf('pair') }],
    });
    expect(await listed('player_loc')).toEqual([playerOf('pair')]);
  });

  it('asks the database no more often for many entries than for one', async () => {
    await useSources(
      articleSource({
        fields: { thumbnail: 'video.poster', tags: 'labels.name' },
        filters: { video: { url: { $notNull: true } } },
      }),
    );
    async function statementsOfRebuild() {
      await app.sitemap.sync();
      return (await statementsDuring(/articles|components_|files_related/, app.sitemap.rebuild)).length;
    }
    await publishArticle(app, 'first');
    const forOne = await statementsOfRebuild();
    for (let number = 0; number < 8; number += 1) await publishArticle(app, `more-${number}`);
    expect(forOne).toBeGreaterThan(0);
    // The periodic comparison may read the type once meanwhile.
    expect(await statementsOfRebuild()).toBeLessThanOrEqual(2 * forOne);
  });
});

describe('changes', () => {
  it('follows an entry, and never its draft', async () => {
    await useSources(articleSource());
    const { documentId } = await publishArticle(app, 'one');
    await documents(ARTICLE).update({ documentId, data: { video: { url: playerOf('two') } } });
    await app.sitemap.rebuild();
    expect(await listed('player_loc')).toEqual([playerOf('one')]);
    await documents(ARTICLE).publish({ documentId });
    expect(await listed('player_loc')).toEqual([playerOf('two')]);
    await documents(ARTICLE).unpublish({ documentId });
    expect(await listed()).toEqual([]);
  });

  it('follows a related entry’s published version, in fields and in filters', async () => {
    const filters = { category: { name: { $ne: 'Hidden' } } };
    await useSources(
      articleSource({ pagePattern: '/{category.slug}/{slug}' }),
      courseSource({ pagePattern: '/{category.slug}/{slug}', filters }),
    );
    const { documentId } = await documents(CATEGORY).create({ data: { name: 'News', slug: 'news' } });
    const change = (data: object, status?: string) =>
      documents(CATEGORY).update({ documentId, data, status });
    await publishArticle(app, 'article', { category: documentId });
    await publishEntry(app, COURSE, {
      title: 'Course',
      slug: 'course',
      youtubeId: idOf('id'),
      category: { connect: [{ documentId, status: 'draft' }] },
    });
    expect(await pages()).toEqual([]);
    expect((await app.sitemap.findings()).results).toMatchObject([
      { code: 'page-missing', message: expect.stringContaining('“category.slug” is empty') },
    ]);

    await change({}, 'published');
    expect(await pages()).toEqual(['/news/article', '/news/course']);
    await change({ name: 'Hidden', slug: 'world' }, 'published');
    expect(await pages()).toEqual(['/world/article']);
    await change({ name: 'Shown', slug: 'draft' });
    await app.sitemap.rebuild();
    expect(await pages()).toEqual(['/world/article']);
    await documents(CATEGORY).delete({ documentId });
    expect(await pages()).toEqual([]);
  });

  it('finds the videos that no source lists yet, from a sample of a large type, as far as a role may read', async () => {
    await app.strapi.db.query(ASSET).deleteMany({});
    await publishArticle(app, 'rain', { body: `https://youtu.be/${idOf('embedded')}` });
    await publishArticle(app, 'draft', {}, { status: 'draft' });
    // Only the oldest quarter has a video.
    for (let first = 0; first < 2_000; first += 400) {
      const data = Array.from({ length: 400 }, (_, offset) => first + offset).map((number) => ({
        documentId: `course-${number}`,
        slug: `course-${number}`,
        youtubeId: number < 500 ? idOf(`c${number}`) : null,
      }));
      await app.strapi.db.query(COURSE).createMany({ data });
    }

    const [courses, ...articles] = await call('/sources/found');
    expect(courses).toMatchObject({
      displayName: 'Course',
      isEstimate: true,
      example: { slug: 'course-482' },
    });
    expect(Math.abs(courses.videos - 500)).toBeLessThanOrEqual(100);
    expect(articles).toMatchObject([
      { displayName: 'Article', kind: 'fields', videos: 1, isEstimate: false },
      { displayName: 'Article', kind: 'discover', videos: 1, isEstimate: false },
    ]);

    const read = {
      action: 'plugin::content-manager.explorer.read',
      subject: COURSE,
      properties: { fields: ['title'] },
    };
    const login = await createUserWith(app, 'finder', [read, pluginPermission('update-settings')]);
    expect(await call('/sources/found', undefined, await adminHeaders(app, login))).toEqual([]);
  });

  it('follows an id that a webhook fills in, with the suggested mapping of a Mux asset', async () => {
    const { suggestions } = await call(`/sources/types/${ARTICLE}`);
    await useSources({
      ...suggestions.find(({ place }) => place === 'asset').source,
      pagePattern: '/{slug}',
    });
    const [open, signed] = [
      await publishEntry(app, ASSET, {}),
      await publishEntry(app, ASSET, { signed: true, isReady: true }),
    ];
    await publishArticle(app, 'open', { asset: open.documentId });
    await publishArticle(app, 'signed', { asset: signed.documentId });
    for (const [name, state] of Object.entries({
      early: {},
      failed: { isReady: true, error_message: 'Bad input' },
    })) {
      const { documentId } = await publishEntry(app, ASSET, { playback_id: name, ...state });
      await publishArticle(app, name, { asset: documentId });
    }
    expect(await listed()).toEqual([]);

    await app.strapi.db
      .query(ASSET)
      .update({ where: { id: open.id }, data: { playback_id: 'abc', duration: 12.6, isReady: true } });
    await app.strapi.db.query(ASSET).updateMany({ where: { id: signed.id }, data: { playback_id: 'def' } });
    expect((await syncAndCrawl(app)).videos).toMatchObject([
      { content_loc: 'https://stream.mux.com/abc.m3u8', duration: '13' },
    ]);
    expect(await findingCodes(app)).toEqual([]);
  });

  it('follows a component that is written by itself, and a media file inside a dynamic zone', async () => {
    await useSources(
      articleSource({
        each: 'sections',
        fields: { description: '$.summary', playerUrl: 'url', thumbnail: 'poster' },
      }),
    );
    const poster = await uploadFile(app, 'life.jpg');
    await publishArticle(app, 'zone', {
      sections: [{ __component: 'media.video', title: 'Waiting', poster: poster.id }],
    });
    expect(await listed()).toEqual([]);
    await app.strapi.db
      .query('media.video')
      .updateMany({ where: { title: 'Waiting' }, data: { url: playerOf('late') } });
    expect(await listed('thumbnail_loc')).toEqual([app.origin + poster.url]);

    await app.strapi.db
      .query('plugin::upload.file')
      .update({ where: { id: poster.id }, data: { url: '/uploads/moved.jpg' } });
    expect(await listed('thumbnail_loc')).toEqual([`${app.origin}/uploads/moved.jpg`]);
    await deleteFile(app, poster);
    expect(await listed('thumbnail_loc')).toEqual([`https://i.ytimg.com/vi/${idOf('late')}/hqdefault.jpg`]);
  });

  it('searches for a component’s owner only when the component is written by itself', async () => {
    await useSources(articleSource(), courseSource({ each: 'clips', fields: { playerUrl: 'url' } }));
    const { documentId } = await publishArticle(app, 'one');
    const search = /cmp_id\W+ in \(select/;
    const byItself = () =>
      app.strapi.db
        .query('media.video')
        .updateMany({ where: { url: playerOf('one') }, data: { title: 'One' } });
    expect(await statementsDuring(search, () => documents(ARTICLE).publish({ documentId }))).toEqual([]);
    expect(await statementsDuring(search, byItself)).toHaveLength(2);
  });

  it('refuses to publish an entry whose video has an error, with blockInvalid', async () => {
    await app.settings.update({ sources: [articleSource()], blockInvalid: true });
    await expect(publishArticle(app, 'bad', { summary: null })).rejects.toMatchObject({
      details: { errors: [{ path: ['summary'] }] },
    });
    await publishArticle(app, 'no-video', { summary: null, video: null });
    await publishArticle(app, 'good');
    expect(await pages()).toEqual(['/articles/good']);
    await app.settings.update({ sources: [] });
    expect(await pages()).toEqual([]);
  });
});

describe('a bad source', () => {
  it('is refused by name', async () => {
    const refusals: [object, string][] = [
      [{ uid: 'api::nothing.nothing' }, 'uid must name a content type'],
      [{ uid: 'admin::user' }, '“admin::user” is not'],
      [{ fields: { title: 'seo.nothing' } }, 'fields.title names “seo.nothing”, which does not exist'],
      [{ fields: { title: ['title', 'By {passcode}'] } }, '“passcode”, which leads to a password'],
      [
        { fields: { title: 'category.articles.notes' } },
        '“category.articles.notes”, which leads to a private attribute',
      ],
      [{ fields: { uploader: 'createdBy.email' } }, '“createdBy.email”, which leads to an admin user'],
      [{ fields: { tags: 'labels' } }, '“labels”, which is a component or a relation'],
      [{ pagePattern: '/{notes}' }, 'pagePattern names “notes”'],
      [{ each: 'title' }, 'each names “title”'],
      [{ each: 'sections', components: ['shared.seo'] }, 'components names “shared.seo”'],
      [{ discover: ['cover'] }, 'discover names “cover”'],
      [{ robots: 'seo.robots' }, 'robots names “seo.robots”'],
      [{ populate: ['updatedBy'] }, 'populate names “updatedBy”'],
      [{ filters: { $or: [{ passcode: { $startsWith: '$2a' } }] } }, 'filters names “passcode”'],
      [{ filters: { titel: 'x' } }, 'filters names “titel”'],
      [{ filters: { title: { $like: 'x' } } }, '$like'],
      [
        { filters: { createdAt: { $gt: 'yesterday' } } },
        'filters must be filters that the Document Service accepts',
      ],
    ];
    for (const [flaw, message] of refusals) {
      await expect(app.settings.update({ sources: [articleSource(flaw)] })).rejects.toThrow(message);
    }
    expect((await app.settings.get()).settings.sources).toEqual([]);
  });
});

describe('the admin panel', () => {
  it('previews a source on the newest entries, and stores nothing', async () => {
    await publishArticle(app, 'older', { summary: null });
    await publishArticle(app, 'newer');
    await publishArticle(app, 'text-only', { video: null });
    expect(await call('/sources/preview', { source: articleSource() })).toMatchObject({
      entries: 3,
      videos: [
        { preview: { pageUrl: `${SITE_URL}/articles/newer` }, findings: [] },
        { preview: { title: 'older' }, findings: [{ kind: 'description-missing', from: ['summary'] }] },
      ],
    });
    expect(await call('/sources/preview', { source: articleSource({ robots: 'notes' }) })).toMatchObject({
      problems: [{ path: ['robots'], reason: 'path-private', value: 'notes' }],
    });
    expect(await listed()).toEqual([]);
  });

  it('previews what the build then lists, also where translations share a page', async () => {
    const { documentId } = await publishArticle(app, 'shared');
    for (const name of ['a', 'b', 'c', 'd']) await publishArticle(app, name);
    const data = { title: 'Partagé', summary: 'Résumé.', video: { url: playerOf('shared') }, slug: 'shared' };
    await documents(ARTICLE).update({ documentId, locale: 'fr', data, status: 'published' });

    const previewed = async (pagePattern: string) =>
      (await call('/sources/preview', { source: articleSource({ pagePattern }) })).videos.map(
        ({ preview, xml }) => [preview.title, xml !== null],
      );
    expect((await previewed('/articles/{slug}'))[0]).toEqual(['Partagé', false]);
    expect((await previewed('/{locale}/{slug}'))[0]).toEqual(['Partagé', true]);
  });

  it('shows the page that an alias in a hidden content type gives', async () => {
    const alias = await documents(ALIAS).create({ data: { url_path: '/knots/bowline' } });
    const { documentId } = await publishArticle(app, 'aliased', { url_alias: [alias.documentId] });
    const source = articleSource({ pagePattern: '/{url_alias.url_path}' });
    const shown = [{ preview: { pageUrl: `${SITE_URL}/knots/bowline` } }];
    expect((await call('/sources/preview', { source })).videos).toMatchObject(shown);

    await useSources(source);
    const read = {
      action: 'plugin::content-manager.explorer.read',
      subject: ARTICLE,
      properties: { fields: ['title', 'slug'], locales: ['en'] },
    };
    const editor = await adminHeaders(app, await createUserWith(app, 'aliases', [read]));
    for (const headers of [adminLogin, editor])
      expect(
        (await call(`/entries/${ARTICLE}/inspection`, { documentId, values: {} }, headers)).videos,
      ).toMatchObject(shown);
  });

  it('judges an unsaved form, with the published versions of what it links to', async () => {
    await useSources(
      articleSource({ pagePattern: '/{category.slug}/{slug}', fields: { thumbnail: 'video.poster' } }),
    );
    const poster = await uploadFile(app, 'life.jpg');
    const draftOf = async (slug: string) =>
      documents(CATEGORY).update({
        documentId: (await publishEntry(app, CATEGORY, { slug })).documentId,
        data: { slug: 'draft' },
      });
    const [news, sport] = [await draftOf('news'), await draftOf('sport')];
    const { documentId } = await publishArticle(app, 'saved', { category: news.documentId });
    const inspect = async (values: object) =>
      (await call(`/entries/${ARTICLE}/inspection`, { documentId, values })).videos;

    expect(
      await inspect({
        slug: 'typed',
        video: { url: playerOf('typed'), poster },
        category: { connect: [], disconnect: [] },
      }),
    ).toMatchObject([
      { preview: { title: 'saved', pageUrl: `${SITE_URL}/news/typed`, thumbnailSrc: poster.url } },
    ]);
    expect(await inspect({ category: { connect: [sport] } })).toMatchObject([
      { preview: { pageUrl: `${SITE_URL}/sport/saved` } },
    ]);
    expect(await inspect({ category: { disconnect: [news] } })).toMatchObject([
      { findings: [{ kind: 'page-missing.path' }] },
    ]);
    expect(await inspect({ video: 'nonsense', category: 7 })).toEqual([]);
    await app.sitemap.sync();
    expect(await call(`/entries/${ARTICLE}/listings`, { documentIds: [documentId] })).toMatchObject([
      { state: 'listed' },
    ]);
  });

  it('shows a role nothing of the entries and fields that it may not read', async () => {
    await useSources(articleSource({ fields: { title: 'video.title' } }), courseSource());
    await publishArticle(app, 'flawed', {
      summary: null,
      video: { title: 'Secret', url: playerOf('flawed') },
    });
    await app.sitemap.sync();
    async function seenWith(name: string, fields: string[]) {
      const read = {
        action: 'plugin::content-manager.explorer.read',
        subject: ARTICLE,
        properties: { fields, locales: ['en'] },
      };
      const headers = await adminHeaders(
        app,
        await createUserWith(app, name, [read, ...['read-status', 'update-settings'].map(pluginPermission)]),
      );
      expect(await call('/sources/in-use', undefined, headers)).toMatchObject([{ uid: ARTICLE }]);
      const source = articleSource({ fields: { title: 'video.title' } });
      return JSON.stringify([
        await call('/videos', undefined, headers),
        await call('/sources/preview', { source }, headers),
      ]);
    }
    expect(await seenWith('without', ['title', 'slug', 'video.url'])).not.toContain('Secret');
    expect((await seenWith('with', ['video.title', 'slug'])).match(/Secret/g)).toHaveLength(2);
    expect(await seenWith('no-page', ['video.title'])).toContain('would make public “Article › slug (en)”');
  });
});

it('reports the sources that a deploy broke and builds the rest, with a transform', async () => {
  await useSources(
    articleSource({ fields: { tags: 'labels.name' }, populate: ['category'] }),
    articleSource({ name: 'guarded', pagePattern: '/guarded/{slug}', robots: 'seo.metaRobots' }),
    courseSource({ fields: { duration: { value: 0 } } }),
    courseSource({ uid: LESSON, pagePattern: '/lessons/{slug}', fields: { playerUrl: null } }),
  );
  await publishVideo(app, 'own');
  await publishArticle(app, 'article', {
    category: (await publishEntry(app, CATEGORY, { name: 'News' })).documentId,
  });
  await publishEntry(app, COURSE, { title: 'Course', slug: 'course', youtubeId: idOf('id') });
  await publishEntry(app, LESSON, { title: 'Lesson', slug: 'lesson', youtubeId: idOf('id') });
  await publishEntry(app, LESSON, { title: 'Reading', slug: 'reading' });
  expect(await pages()).toEqual(['/articles/article', '/courses/course', '/guarded/article', '/videos/own']);

  const overlay = path.join(site.dir, 'deploy');
  await fs.cp(SOURCES_OVERLAY, overlay, { recursive: true });
  await fs.rm(path.join(overlay, 'src/api/course'), { recursive: true });
  const file = path.join(overlay, 'src/api/article/content-types/article/schema.json');
  const schema = JSON.parse(await fs.readFile(file, 'utf8'));
  await fs.writeFile(
    file,
    JSON.stringify({ ...schema, attributes: { ...schema.attributes, labels: undefined, seo: undefined } }),
  );
  const transform = (video, { entry }) => ({
    ...video,
    uploader: entry.category?.name,
    playerUrl: entry.youtubeId ? `https://www.youtube.com/embed/${entry.youtubeId}` : video.playerUrl,
  });
  await app.stop();
  app = await startStrapi({ site, overlays: [overlay], config: { transform } });

  expect(await pages()).toEqual(['/articles/article', '/lessons/lesson', '/videos/own']);
  expect(await listed('uploader')).toContain('News');
  const { warnings, leftOut } = await app.sitemap.status();
  expect(leftOut).toBe(0);
  expect(warnings.filter(({ code }) => code.startsWith('source-'))).toMatchObject([
    { code: 'source-incomplete', message: expect.stringContaining('“labels.name”') },
    { code: 'source-stopped', message: expect.stringContaining('“seo.metaRobots”') },
    { code: 'source-missing', message: expect.stringContaining(COURSE) },
  ]);
  expect(await call('/videos?hasFindings=true')).toMatchObject({ results: [] });
  const { settings } = await app.settings.get();
  expect((await app.settings.update({ ...settings, videosPerFile: 10 })).settings.videosPerFile).toBe(10);
});
