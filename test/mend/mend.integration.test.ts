import { afterAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { createUserWith, videoPermission } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { beforeAnyBuild, resetSite, soon } from '../support/shared-strapi';
import { answer, startSmallSite } from '../support/small-site.mjs';
import {
  ARTICLE,
  articleSource,
  COURSE,
  playerOf,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { crash, tasksAs } from '../support/tasks';
import { addLocale, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';

const web = await startSmallSite();
const app = await startStrapi({
  overlays: [SOURCES_OVERLAY],
  config: { allowHosts: [web.host], oembedEndpoints: web.oembedEndpoints },
});
await createAdmin(app);
await addLocale(app, 'fr');
const admin = await adminHeaders(app);
const mend = app.strapi.plugin('video-sitemap').service('mend');

/** Runs before each of the Document Service's publishes. */
let onPublish: ((documentId: string) => unknown) | undefined;
app.strapi.documents.use(async ({ action, params }, next) => {
  if (action === 'publish') await onPublish?.(params.documentId);
  return next();
});

beforeEach(() => {
  onPublish = undefined;
  return resetSite(app);
});
afterAll(async () => {
  await app.stop();
  await web.stop();
});

const FILL = { fill: { description: 'About {title}' } };
const bare = (name: string, values = {}) => publishVideo(app, name, { description: null, ...values });
const table = (name: string) => app.strapi.db.getConnection(`video_sitemap_${name}`);
const listed = () => app.sitemap.sync().then(async () => (await app.sitemap.status()).listed);
const reasons = ({ skipped, failed }: any) =>
  (skipped ?? failed).map(({ reason, kind }) => reason ?? kind).sort();
const edit = ({ documentId }, data: object, status?: string) =>
  app.videos.update({ documentId, data, status });

async function run(action: object, options = {}) {
  await app.sitemap.sync();
  return mend.run({ where: {}, action, publish: true, ...options });
}

/** A field's value in the draft, and in the published version. */
async function both({ documentId, locale }, field: string, uid = VIDEO_UID) {
  const read = (status: string) =>
    app.strapi.documents(uid).findOne({ documentId, locale, status, populate: '*' });
  return [(await read('draft'))?.[field], (await read('published'))?.[field]];
}

function panelOf(headers: object) {
  const tasks = tasksAs(app, headers);
  async function preview(action: object, options = {}) {
    await app.sitemap.sync();
    return tasks.ended(
      (await tasks.call('POST', '/mends', { where: {}, action, publish: true, ...options })).json().id,
    );
  }
  return { ...tasks, preview };
}
const panel = panelOf(admin);

describe('the service', () => {
  test('previews, mends what the filter finds, and undoes it', async () => {
    const [knots, other] = [await bare('knots'), await publishVideo(app, 'other')];
    await bare('hopeless', { thumbnailUrl: null });
    const where = { code: 'description-missing' };

    const preview = await run(FILL, { where, dryRun: true });
    expect(preview).toMatchObject({ id: null, changed: 2, skipped: [], listed: 1, leftOut: 0 });
    expect(preview.samples).toContainEqual(
      expect.objectContaining({
        documentId: knots.documentId,
        locale: 'en',
        field: 'description',
        before: null,
        after: 'About Video knots',
      }),
    );
    expect([await both(knots, 'description'), await table('tasks'), await table('mend_items')]).toEqual([
      [null, null],
      [],
      [],
    ]);

    const { id, ...result } = await run(FILL, { where });
    expect({ ...result, id: null }).toEqual(preview);
    expect(await both(knots, 'description')).toEqual(['About Video knots', 'About Video knots']);
    expect(await listed()).toBe(2);
    expect(await run(FILL)).toMatchObject({ changed: 0, skipped: [] });
    expect(await run({ set: { excludeFromSitemap: false } })).toMatchObject({ changed: 0 });
    expect(await run({ set: { excludeFromSitemap: true } }, { dryRun: true })).toMatchObject({ leftOut: 2 });

    expect(await mend.undo(id)).toMatchObject({ changed: 2, skipped: [] });
    expect([await both(knots, 'description'), await listed()]).toEqual([[null, null], 1]);
    expect(await both(other, 'description')).toEqual([other.description, other.description]);
    expect(await mend.undo(id)).toMatchObject({ changed: 0, skipped: [] });
  });

  test('finds a video that was published just before', async () => {
    const unbuilt = await beforeAnyBuild(app, async () => {
      await bare('new');
      const result = mend.run({ where: { code: 'description-missing' }, action: FILL, dryRun: true });
      await Promise.race([result, soon(async () => expect(await table('requests')).not.toEqual([]))]);
      return { result };
    });
    expect(await unbuilt.result).toMatchObject({ changed: 1 });
  });

  test('counts the videos that it makes duplicates, however far apart they are', async () => {
    await seedVideos(tablesOf(app), 250);
    await app.sitemap.rebuild();
    const set = { pageUrl: '/one', contentUrl: 'https://cdn.example.com/one.mp4' };
    expect(await run({ set }, { dryRun: true })).toMatchObject({ changed: 250, leftOut: 249 });

    await publishVideo(app, 'newer', set);
    const where = { documentIds: [(await app.sitemap.videos({ sort: 'title:desc' })).results[0].documentId] };
    expect(await run({ set }, { where, dryRun: true })).toMatchObject({ changed: 1, leftOut: 1 });
  });

  test('refuses a bad where or action by name, and changes nothing', async () => {
    const video = await bare('a');
    const before = await table('tasks');
    for (const [options, name] of [
      [{ where: undefined }, 'where'],
      [{ where: { cod: 'description-missing' } }, 'cod'],
      [{ where: { code: 'no-such' } }, 'where.code'],
      [{ where: { documentIds: undefined } }, 'where.documentIds'],
      [{ where: { search: ' ' } }, 'where.search'],
      [{ action: { fill: { descripton: 'A' } } }, 'descripton'],
      [{ dryrun: true }, 'dryrun'],
    ] as const) {
      await expect(run(FILL, options)).rejects.toThrow(name);
      const refused = await panel.call('POST', '/mends', {
        where: { [name]: '' },
        action: FILL,
        publish: true,
      });
      expect([refused.status, refused.text()]).toEqual([400, expect.stringContaining(name)]);
    }
    await expect(app.strapi.db.transaction(() => mend.run({ where: {}, action: FILL }))).rejects.toThrow(
      'transaction',
    );
    expect(await table('tasks')).toEqual(before);
    expect(await run(FILL, { where: { documentIds: [] } })).toMatchObject({ changed: 0 });
    expect(await both(video, 'description')).toEqual([null, null]);
  });

  test('publishes no pending draft, and names each video that it skips', async () => {
    const [pending, refused] = [
      await bare('pending', { uploader: 'Ann' }),
      await bare('refused', { uploader: 'Bo' }),
    ];
    await bare('anonymous');
    await edit(pending, { title: 'Secret' });
    onPublish = () => Promise.reject(new Error('Not today.'));

    const result = await run({ fill: { description: 'By {uploader}' } });
    expect([result.changed, reasons(result)]).toEqual([0, ['pending', 'placeholder-empty', 'refused']]);
    expect(result.skipped).toContainEqual(
      expect.objectContaining({
        documentId: refused.documentId,
        locale: 'en',
        message: expect.stringContaining('Not today.'),
      }),
    );
    expect(await both(pending, 'title')).toEqual(['Secret', 'Video pending']);
    expect(await both(refused, 'description')).toEqual([null, null]);
  });

  test('changes drafts alone, publishes them later, and undoes each step', async () => {
    const video = await bare('a');
    const drafts = await run(FILL, { publish: undefined });
    expect(await both(video, 'description')).toEqual(['About Video a', null]);
    const published = await run(FILL);
    expect(await both(video, 'description')).toEqual(['About Video a', 'About Video a']);
    await mend.undo(published.id);
    expect(await both(video, 'description')).toEqual(['About Video a', null]);
    await mend.undo(drafts.id);
    expect(await both(video, 'description')).toEqual([null, null]);
  });

  test('undoes around what editors have done since, for 30 days', async () => {
    const [edited, pending, unpublished, deleted] = [
      await bare('a'),
      await bare('b'),
      await bare('c'),
      await bare('d'),
    ];
    const set = { description: 'Ours', rating: 4.5, viewCount: 7, tags: ['x'], expirationDate: '2099-01-01' };
    const { id } = await run({ set });
    await edit(edited, { description: 'Theirs' }, 'published');
    await edit(pending, { title: 'Secret' });
    await app.videos.unpublish({ documentId: unpublished.documentId });
    await app.videos.delete({ documentId: deleted.documentId });

    const undone = await mend.undo(id);
    expect([undone.changed, reasons(undone)]).toEqual([3, ['changed-since', 'gone', 'pending-since']]);
    expect(await both(edited, 'description')).toEqual(['Theirs', 'Theirs']);
    for (const field of ['rating', 'viewCount', 'tags', 'expirationDate'])
      expect(await both(edited, field)).toEqual([null, null]);
    expect(await both(pending, 'title')).toEqual(['Secret', 'Video b']);
    expect(await both(pending, 'description')).toEqual([null, 'Ours']);
    expect(await both(unpublished, 'description')).toEqual([null, undefined]);

    await edit(pending, { title: 'Video b' });
    await mend.undo(id);
    expect(await both(pending, 'description')).toEqual([null, null]);

    await table('tasks')
      .where({ id })
      .update({ started_at: Date.now() - 31 * 86_400_000 });
    await expect(mend.undo(id)).rejects.toThrow('30 days');
    await run(FILL, { dryRun: true });
    expect(await table('undo_records').where({ task_id: id })).toEqual([]);
  });

  test('replaces once in a field that locales share, and keeps a row that has no draft whole', async () => {
    await app.settings.update({ locales: { fr: { siteUrl: 'https://www.example.fr' } } });
    const english = await publishVideo(app, 'a', { uploaderUrl: 'https://cdn.example.com/ann' });
    const french = await app.videos.update({
      documentId: english.documentId,
      locale: 'fr',
      data: videoNamed('b'),
      status: 'published',
    });
    await seedVideos(tablesOf(app), 1);
    await app.sitemap.rebuild();

    const { id, ...result } = await run({
      replace: { fields: ['contentUrl', 'uploaderUrl'], from: '.com/', to: '.com/v2/' },
    });
    expect(result).toMatchObject({ changed: 3, skipped: [] });
    const addresses = async () => [
      ...(await both(english, 'uploaderUrl')),
      ...(await both(french, 'uploaderUrl')),
    ];
    expect(await addresses()).toEqual(Array(4).fill('https://cdn.example.com/v2/ann'));
    expect(await both(french, 'contentUrl')).toEqual(Array(2).fill('https://cdn.example.com/v2/b.mp4'));
    expect(await listed()).toBe(3);
    expect(await mend.undo(id)).toMatchObject({ changed: 3, skipped: [] });
    expect(await addresses()).toEqual(Array(4).fill('https://cdn.example.com/ann'));
  });

  test('undoes a shared field without publishing what another locale has pending', async () => {
    const english = await publishVideo(app, 'a', { rating: 1 });
    const { documentId } = english;
    const french = await app.videos.update({
      documentId,
      locale: 'fr',
      data: videoNamed('b'),
      status: 'published',
    });
    const { id } = await run({ set: { rating: 2 } }, { where: { locale: 'en' } });
    // Without the Document Service, which would copy it to the English draft.
    await table('videos')
      .where({ document_id: documentId, locale: 'fr', published_at: null })
      .update({ duration: 9 });
    await mend.undo(id);
    expect([await both(french, 'rating'), await both(french, 'duration')]).toEqual([
      [1, 1],
      [9, null],
    ]);
  });

  test('says what a replacement passes over', async () => {
    const [file, thumbnail] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    await app.settings.update({ mediaUrl: 'https://cdn.example.com' });
    await publishVideo(app, 'uploaded', {
      contentUrl: null,
      thumbnailUrl: null,
      file: file.id,
      thumbnail: thumbnail.id,
    });
    const half = await publishVideo(app, 'half', {
      contentUrl: 'https://CDN.example.com/a.mp4',
      thumbnailUrl: null,
      thumbnail: thumbnail.id,
    });
    const replace = {
      fields: ['contentUrl', 'thumbnailUrl'],
      from: 'cdn.example.com',
      to: 'new.example.com ',
    };
    expect(await run({ replace })).toMatchObject({
      changed: 1,
      skipped: [{ title: 'Video uploaded', reason: 'uploaded' }],
      warnings: [{ title: 'Video half', reason: 'uploaded' }],
    });
    expect((await both(half, 'contentUrl'))[1]).toBe('https://new.example.com/a.mp4');
    expect(reasons(await run({ replace: { fields: ['title'], from: 'HALF', to: 'whole' } }))).toEqual([
      'other-case',
    ]);
  });

  test.each([
    ['one slug for all', { set: { slug: 'same' } }, { changed: 1, leftOut: 0 }, ['taken']],
    [
      'a slug that Strapi refuses',
      { replace: { fields: ['slug'], from: '-', to: '/' } },
      { changed: 0 },
      ['unreadable', 'unreadable'],
    ],
    [
      'a cleared slug, which is made again',
      { set: { slug: null } },
      { changed: 1, leftOut: 0, samples: [{ after: 'video-b' }] },
      [],
    ],
  ])('does what its preview says for %s', async (_, action, expected, skipped) => {
    await publishVideo(app, 'a', { slug: 'video-a', pageUrl: null });
    await publishVideo(app, 'b', { slug: 'other-b', pageUrl: null });
    for (const dryRun of [true, false]) {
      const result = await run(action, { dryRun });
      expect([result, reasons(result)]).toMatchObject([expected, skipped]);
    }
    expect(await listed()).toBe(2);
  });

  test('changes every video of an entry', async () => {
    onTestFinished(async () => void (await app.strapi.db.query(COURSE).deleteMany({})));
    const fields = { title: 'title', description: '$.description', playerUrl: 'url' };
    await app.settings.update({
      sources: [{ uid: COURSE, pagePattern: '/c/{slug}', each: 'clips', fields }],
    });
    const clips = ['a', 'b'].map((name) => ({ title: name, url: playerOf(name.repeat(11)) }));
    await publishEntry(app, COURSE, { slug: 'c', clips });
    expect(reasons(await run(FILL, { dryRun: true }))).toEqual(['same-attribute']);
    const set = { set: { description: 'Both' } };
    expect(await run(set, { dryRun: true })).toMatchObject({ changed: 2, listed: 2, skipped: [] });
    const { id, ...result } = await run(set);
    expect([result, await listed()]).toMatchObject([{ changed: 2, listed: 2, skipped: [] }, 2]);
    expect(await mend.undo(id)).toMatchObject({ changed: 2, skipped: [] });
  });

  test('writes a source’s plain paths, and says why it cannot write the others', async () => {
    onTestFinished(
      async () =>
        void (await Promise.all([ARTICLE, COURSE].map((uid) => app.strapi.db.query(uid).deleteMany({})))),
    );
    const fields = {
      description: 'seo.metaDescription',
      duration: 'video.duration',
      uploader: 'category.name',
      pageUrl: '/a/{slug}',
      tags: 'story',
    };
    const course = {
      uid: COURSE,
      pagePattern: '/c/{slug}',
      each: 'clips',
      fields: { title: 'title', description: '$.description', playerUrl: 'url' },
    };
    await app.settings.update({ sources: [articleSource({ fields }), course] });
    const video = { title: 'Kept', url: playerOf('aaaaaaaaaaa') };
    const article = await publishArticle(app, 'a', { video });
    const pending = await publishArticle(app, 'b', {
      video,
      sections: [{ __component: 'media.video', title: 'Old' }],
    });
    await app.strapi.documents(ARTICLE).update({
      documentId: pending.documentId,
      data: { sections: [{ __component: 'media.video', title: 'Secret' }] },
    });
    const clips = await publishEntry(app, COURSE, { slug: 'c', clips: [video] });

    const filled = await run(
      { fill: { description: 'About {title}', duration: '2:05' } },
      { where: { uid: ARTICLE } },
    );
    expect([filled.changed, filled.listed, reasons(filled)]).toEqual([1, 1, ['pending']]);
    expect.soft(filled.samples.map(({ path }) => path)).toEqual(['seo.metaDescription', 'video.duration']);
    const { report } = await panel.preview({ set: { description: 'New' } });
    expect.soft(report.notices).toHaveLength(2);
    expect.soft(report.notices.map(({ values }) => values)).toEqual(
      expect.arrayContaining([
        { field: 'description', contentType: 'Article', path: 'seo.metaDescription' },
        { field: 'description', contentType: 'Course', path: 'description' },
      ]),
    );
    expect(await both(article, 'video', ARTICLE)).toMatchObject(Array(2).fill({ ...video, duration: '125' }));
    expect(await listed()).toBe(1);

    const why = async (set: object, { documentId }, options = {}) =>
      reasons(await run({ set }, { where: { documentIds: [documentId] }, ...options }))[0];
    expect(await why({ uploader: 'A' }, article)).toBe('related');
    expect(await why({ pageUrl: '/a' }, article)).toBe('computed');
    expect(await why({ tags: ['a'] }, article)).toBe('other-type');
    expect(await why({ rating: 4 }, article)).toBe('unmapped');
    expect(await why({ title: 'A' }, clips)).toBe('repeated');
    expect(await why({ description: 'A' }, clips, { publish: false })).toBe('no-drafts');

    const live = await run(FILL, { where: { uid: COURSE } });
    expect([live.listed, await listed()]).toEqual([1, 2]);
    for (const { id } of [live, filled])
      expect(await mend.undo(id)).toMatchObject({ changed: 1, skipped: [] });
    expect(await both(article, 'video', ARTICLE)).toMatchObject(Array(2).fill({ ...video, duration: null }));
    expect(await listed()).toBe(0);
  });
});

describe('the panel', () => {
  test('holds a user to their own rights, by locale, field and owner', async () => {
    await app.settings.update({ locales: { fr: { siteUrl: 'https://www.example.fr' } } });
    const { id: userId, ...login } = await createUserWith(app, 'narrow', [
      videoPermission(app, 'read', { fields: ['title', 'description', 'duration'] }),
      videoPermission(app, 'update', {
        locales: ['en'],
        fields: ['description'],
        conditions: ['admin::is-creator'],
      }),
    ]);
    const own = await bare('own', { createdBy: userId, uploader: 'Hidden' });
    await bare('french', { createdBy: userId, locale: 'fr' });
    await bare('theirs');
    const narrow = panelOf(await adminHeaders(app, login));
    const why = async (action: object, options = {}) =>
      reasons(
        (await narrow.preview(action, { where: { documentIds: [own.documentId] }, ...options })).report,
      );

    expect(await why(FILL)).toEqual(['forbidden.publish']);
    expect(await why({ set: { duration: 5 } })).toEqual(['forbidden.field']);
    expect(await why({ fill: { description: '{uploader}' } })).toEqual(['forbidden.read']);

    const { id } = await narrow.preview(FILL, { publish: false });
    expect((await panel.send(id, 'run')).status).toBe(400);
    expect((await narrow.send((await panel.preview(FILL)).id, 'run')).status).toBe(404);
    const { report } = await narrow.step(id, 'run');
    expect([report.counts.updated, reasons(report)]).toEqual([1, ['forbidden', 'forbidden']]);
    expect(await both(own, 'description')).toEqual(['About Video own', null]);
    expect((await both(own, 'updatedBy'))[0].id).toBe(userId);
    expect((await narrow.send(id, 'run')).status).toBe(400);
    expect((await narrow.history()).map((one) => one.id)).toEqual([id]);
    expect((await panel.history())[0]).toMatchObject({ id, kind: 'mend', userName: expect.any(String) });
    expect((await panel.step(id, 'undo')).report.counts.updated).toBe(1);

    const reader = await createUserWith(app, 'reader', [videoPermission(app, 'read')]);
    expect((await panelOf(await adminHeaders(app, reader)).call('GET', '/tasks')).status).toBe(403);
  });

  test('tells nothing of a field that the role may not read', async () => {
    const file = await uploadFile(app, 'life.webm');
    const bareOfAll = { description: null, contentUrl: null, thumbnailUrl: null };
    await publishVideo(app, 'uploaded', { ...bareOfAll, file: file.id });
    await publishVideo(app, 'hosted', { ...bareOfAll, playerUrl: 'https://player.vimeo.com/video/6' });
    await publishVideo(app, 'whole', { duration: 5 });
    const asked = web.requests.length;
    const { fields } = videoPermission(app, 'read').properties;
    async function panelWithout(...hidden: string[]) {
      const login = await createUserWith(app, `without-${hidden.join('-')}`.toLowerCase(), [
        videoPermission(app, 'read', { fields: fields.filter((field) => !hidden.includes(field)) }),
        videoPermission(app, 'update'),
        videoPermission(app, 'publish'),
      ]);
      return panelOf(await adminHeaders(app, login));
    }

    const blind = await panelWithout('file', 'playerUrl');
    const capture = await blind.preview({ capture: true });
    const files = (await blind.call('GET', `/mends/${capture.id}/files?after=0`)).json();
    expect.soft(JSON.stringify([capture, files])).not.toContain(file.url);
    for (const { report } of [capture, await blind.preview({ lookUp: true })])
      expect.soft(reasons(report)).toEqual(['forbidden.read', 'forbidden.read']);
    expect.soft(web.requests).toHaveLength(asked);

    // The answer must be the same whether or not the hidden field is empty.
    const guesser = await panelWithout('thumbnail', 'duration');
    for (const action of [{ capture: true }, { fill: { thumbnailUrl: 'https://cdn.example.com/a.jpg' } }]) {
      const { report } = await guesser.preview(action);
      expect.soft([report.counts.updated, report.counts.failed]).toEqual([0, 3]);
    }
  });

  test('changes only what was previewed, with a selection’s drafts, which stay drafts', async () => {
    const draft = await app.videos.create({ data: videoNamed('draft', { description: null }) });
    const selected = await panel.preview(FILL, {
      where: { uid: VIDEO_UID, documentIds: [draft.documentId] },
      withDrafts: true,
    });
    await panel.step(selected.id, 'run');
    expect(await both(draft, 'description')).toEqual(['About Video draft', undefined]);

    const early = await bare('early');
    const { id } = await panel.preview(FILL);
    const late = await bare('late');
    await app.sitemap.sync();
    await edit(early, { description: 'Theirs' }, 'published');
    expect((await panel.step(id, 'run')).report.counts.updated).toBe(0);
    expect([await both(early, 'description'), await both(late, 'description')]).toEqual([
      ['Theirs', 'Theirs'],
      [null, null],
    ]);
  });

  test('stops, and continues after a crash without losing a video’s old value', async () => {
    // On SQLite's one connection, each statement of the request to stop may wait for a video's transaction.
    const count = 25;
    for (let number = 0; number < count; number++) await bare(`video-${number}`);
    const { id } = await panel.preview(FILL);
    onPublish = () => new Promise((resolve) => setTimeout(resolve, 300));
    await panel.send(id, 'run');
    await panel.send(id, 'stop');
    const stopped = await panel.ended(id);
    onPublish = undefined;
    expect([stopped.state, await listed()]).toEqual(['stopped', stopped.report.counts.updated]);
    expect(stopped.report.counts.updated).toBeLessThan(count);

    await crash(app, id);
    expect(await panel.read(id)).toMatchObject({
      state: 'interrupted',
      report: { counts: { updated: stopped.report.counts.updated } },
    });
    expect(await panel.step(id, 'run')).toMatchObject({
      state: 'done',
      report: { done: count, counts: { updated: count } },
    });
    expect((await panel.step(id, 'undo')).report.counts.updated).toBe(count);
    expect(await listed()).toBe(0);
  });

  test('unpublishes an entry that has lost its draft, which the Content Manager then shows', async () => {
    const video = await publishVideo(app, 'a');
    await table('videos').whereNull('published_at').delete();
    const { id } = await panel.preview({ unpublish: true });
    expect((await panel.step(id, 'run')).report.counts).toMatchObject({ updated: 1, leftOut: 1 });
    expect([await both(video, 'title'), await listed()]).toEqual([['Video a', undefined], 0]);
    await panel.step(id, 'undo');
    expect(await listed()).toBe(1);
  });

  test('settles a warning by saving what the sitemap lists', async () => {
    const tags = Array.from({ length: 40 }, (_, number) => `tag ${number}`);
    const contentUrl = 'https://www.youtube.com/watch?v=abcdefghijk';
    const video = await publishVideo(app, 'a', { title: 'word '.repeat(30), tags, rating: 9, contentUrl });
    for (const repair of ['title-long', 'tags-many', 'rating-range', 'player-rewritten']) {
      const { id } = await panel.preview({ repair }, { where: { code: repair } });
      expect((await panel.step(id, 'run')).report.counts.updated).toBe(1);
    }
    expect([await listed(), (await app.sitemap.findings()).results]).toEqual([1, []]);
    expect((await both(video, 'tags'))[1]).toEqual(tags.slice(0, 32));
  });

  test('turns the full page URLs of an earlier import into slugs and paths, and moves no page', async () => {
    const pages = { a: '/videos/first', b: '/videos/first', c: '/about/' };
    for (const [name, path] of Object.entries(pages))
      await publishVideo(app, name, { slug: null, pageUrl: SITE_URL + path });
    await app.sitemap.sync();
    const { id } = await panel.preview({ repair: 'page-absolute' }, { where: { code: 'page-absolute' } });
    expect((await panel.step(id, 'run')).report.counts.updated).toBe(3);
    const videos = await app.videos.findMany({ status: 'published' });
    expect(videos.map(({ slug, pageUrl }) => `${slug} ${pageUrl}`).sort()).toEqual([
      'first null',
      'null /about/',
      'null /videos/first',
    ]);
    expect([await listed(), (await app.sitemap.findings({ code: 'page-absolute' })).results]).toEqual([
      3,
      [],
    ]);
    expect(
      (await app.strapi.plugin('video-sitemap').service('page').forPage('/videos/first')).videos,
    ).toHaveLength(2);
  });

  test('asks a provider once, for the preview and the run', async () => {
    web.routes.set(
      '/oembed/vimeo',
      answer(JSON.stringify({ title: 'Theirs', description: 'Their words.', duration: 62 })),
    );
    const hosted = await bare('hosted', { contentUrl: null, playerUrl: 'https://player.vimeo.com/video/5' });
    await bare('own');
    const { id, report } = await panel.preview({ lookUp: true });
    expect([report.counts.listed, reasons(report)]).toEqual([1, ['provider.unsupported']]);
    await panel.step(id, 'run');
    expect(await app.videos.findOne({ documentId: hosted.documentId, status: 'published' })).toMatchObject({
      title: 'Video hosted',
      description: 'Their words.',
      duration: 62,
    });
    expect(web.requests).toHaveLength(1);
  });

  test('saves what a browser has captured from uploaded files', async () => {
    const [file, frame] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    const uploaded = { file: file.id, contentUrl: null, thumbnailUrl: null };
    await publishVideo(app, 'unplayable', uploaded);
    const video = await publishVideo(app, 'uploaded', uploaded);
    await publishVideo(app, 'elsewhere');

    const { id, report } = await panel.preview({ capture: true });
    expect([report.counts.listed, reasons(report)]).toEqual([2, ['no-file']]);
    const files = (await panel.call('GET', `/mends/${id}/files?after=0`)).json();
    const first = files.find(({ title }) => title === 'Video uploaded');
    expect([files.length, first.url, first.needsThumbnail]).toEqual([2, file.url, true]);
    await panel.call('POST', `/mends/${id}/captures`, { id: first.id, thumbnail: frame.id, duration: 4 });
    expect(reasons((await panel.step(id, 'run')).report)).toEqual(['no-file', 'not-captured']);
    expect(await both(video, 'thumbnail')).toMatchObject([{ id: frame.id }, { id: frame.id }]);
    await panel.step(id, 'undo');
    expect([await both(video, 'thumbnail'), await both(video, 'duration')]).toEqual([
      [null, null],
      [null, null],
    ]);
  });
});
