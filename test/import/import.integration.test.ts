import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { adminHeaders, apiTokenHeaders } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { csvOf, rowNamed, urlOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { uploadFile } from '../support/media.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { FIXTURES, parseEntries } from '../support/sitemap-reader.mjs';
import { listingOf } from '../support/crawler.mjs';
import { crash, tasksAs } from '../support/tasks';
import { addLocale, deleteAllVideos, publishVideo, videoNamed } from '../support/videos.mjs';
import { workbookOf } from '../support/workbooks.mjs';
import { findingCodes, sharedStrapi, soon, syncAndCrawl } from '../support/shared-strapi';

const app = await sharedStrapi();
await addLocale(app, 'fr');
const fileOf = useFiles();
const importer = app.strapi.plugin('video-sitemap').service('importer');

let isSlow = false;
app.strapi.documents.use(async ({ action }, next) => {
  if (isSlow && action === 'create') await new Promise((resolve) => setTimeout(resolve, 400));
  return next();
});

const NOTHING = { id: expect.any(Number), created: 0, updated: 0, unchanged: 0, failed: [], warnings: [] };
const PUBLISH = { publish: true };
const note = (line: number, message: RegExp) => ({ line, message: expect.stringMatching(message) });
const importRows = (rows: object[], options?: object) => importer.importFile(fileOf(csvOf(rows)), options);
const stored = (status = 'draft') => app.videos.findMany({ status, locale: '*', sort: ['title', 'locale'] });
const titles = async (status?: string) => (await stored(status)).map(({ title }) => title);

describe('the importer', () => {
  it('makes drafts, publishes when told, and adds nothing twice', async () => {
    const rows = [
      rowNamed('a', { rating: '4.256', publicationDate: '2026-03-04T10:00:00.123Z', tags: 'x, y' }),
      rowNamed('b', { duration: '99999', viewCount: '9007199254740', chapters: '0:00 Start' }),
    ];
    expect(await importRows(rows, { dryRun: true, ...PUBLISH })).toEqual({
      ...NOTHING,
      id: null,
      created: 2,
    });
    expect(await titles()).toEqual([]);
    expect(await importRows(rows)).toEqual({ ...NOTHING, created: 2 });
    expect(await titles('published')).toEqual([]);
    expect(await importRows(rows)).toEqual({ ...NOTHING, unchanged: 2 });
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, updated: 2 });
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, unchanged: 2 });

    expect((await syncAndCrawl(app)).pages).toHaveLength(2);
    expect(await findingCodes(app)).toEqual(['duration-range']);
    const changed = [rowNamed('a', { title: 'Anew', tags: '' })];
    expect(await importRows(changed, PUBLISH)).toEqual({ ...NOTHING, updated: 1 });
    expect(await stored('published')).toMatchObject([
      { title: 'Anew', tags: ['x', 'y'] },
      { duration: 99999 },
    ]);
  });

  it('stores a page as a slug where it fits the pattern, and otherwise as a path, so that it follows the site', async () => {
    await app.videos.create({ data: videoNamed('taken', { title: 'Video z' }) });
    const rows = [
      rowNamed('a'),
      rowNamed('b', { pageUrl: rowNamed('a').pageUrl }),
      rowNamed('c', { pageUrl: 'https://www.example.com/about/' }),
      rowNamed('d', { pageUrl: rowNamed('taken').pageUrl }),
    ];
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, created: 4 });
    const pages = (await stored('published')).map(({ slug, pageUrl }) => `${slug} ${pageUrl}`);
    expect(pages.sort()).toEqual(['a null', 'null /about/', 'null /videos/a', 'null /videos/taken']);
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, unchanged: 4 });
    await app.settings.update({ siteUrl: 'https://staging.example.com' });
    expect((await syncAndCrawl(app)).videos).toHaveLength(4);
  });

  it('knows a video by its locale, page and file or player, however they are spelled', async () => {
    const player = 'https://www.youtube.com/embed/aaaBBBccc11';
    await publishVideo(app, 'a', { contentUrl: null, playerUrl: 'https://youtu.be/aaaBBBccc11' });
    const report = await importRows([
      rowNamed('a', { pageUrl: '/videos/a#top', contentUrl: '', playerUrl: player }),
      rowNamed('a', { contentUrl: '', playerUrl: 'https://www.youtube.com/watch?v=aaaBBBccc11' }),
      rowNamed('a', { contentUrl: '', playerUrl: player, locale: 'FR' }),
      rowNamed('a', { contentUrl: '', playerUrl: player, pageUrl: '/other' }),
      rowNamed('a', { contentUrl: 'https://cdn.example.com/second.mp4' }),
    ]);
    expect(report).toEqual({
      ...NOTHING,
      created: 3,
      unchanged: 2,
      warnings: [note(3, /^“Video a”: This is the same video as in row 2/)],
    });

    const pageless = ['1', '2'].map((name) => ({ title: 'Same', contentUrl: `/${name}.mp4` }));
    expect(await importRows(pageless)).toEqual({ ...NOTHING, created: 2 });
    expect(await importRows(pageless, PUBLISH)).toEqual({ ...NOTHING, updated: 2 });
  });

  it('neither publishes nor overwrites what an editor has pending', async () => {
    for (const name of ['a', 'b', 'c']) {
      const { documentId } = await publishVideo(app, name);
      await app.videos.update({
        documentId,
        data: name === 'c' ? { uploader: 'Secret' } : { description: 'Secret' },
      });
    }
    await app.videos.create({ data: videoNamed('d', { uploader: 'Secret' }) });
    const report = await importRows(
      [
        rowNamed('a'),
        rowNamed('b', { description: 'New' }),
        rowNamed('c', { description: 'New' }),
        rowNamed('d'),
      ],
      PUBLISH,
    );
    expect(report).toEqual({
      ...NOTHING,
      updated: 1,
      unchanged: 3,
      warnings: [
        note(3, /Description has an unpublished change/),
        ...[3, 4, 5].map((line) => note(line, /draft holds other changes/)),
      ],
    });
    expect((await stored()).map(({ description }) => description)).toEqual([
      'Secret',
      'Secret',
      'New',
      'All about d.',
    ]);
    expect(JSON.stringify(await stored('published'))).not.toMatch(/Secret|New/);
  });

  it('keeps as a draft what cannot be published, and goes on after a bad row', async () => {
    const untitled = fileOf(
      urlsetOf([urlOf('a', '<video:content_loc>/a.mp4</video:content_loc>'), urlOf('b', '')]),
    );
    const warnings = [2, 3].map((line) => note(line, /no title, so it stays a draft/));
    expect(await importer.importFile(untitled, PUBLISH)).toEqual({ ...NOTHING, created: 2, warnings });
    expect(await importer.importFile(untitled, PUBLISH)).toEqual({ ...NOTHING, unchanged: 2, warnings });

    await app.settings.update({ blockInvalid: true });
    app.strapi.documents.use(({ params }, next) => {
      if (params.data?.uploader === 'Banned') throw new Error('Not this one.');
      return next();
    });
    const rows = [
      rowNamed('c', { publicationDate: '03/04/2026' }),
      rowNamed('d', { locale: 'de' }),
      rowNamed('e', { thumbnailUrl: '' }),
      rowNamed('f', { uploader: 'Banned' }),
      rowNamed('g', { title: 'g'.repeat(300) }),
    ];
    const report = await importRows(rows, PUBLISH);
    expect(report.failed).toEqual([
      note(2, /“03\/04\/2026”.*dateOrder/),
      note(3, /“de”/),
      note(5, /refused the change: Not this one/),
    ]);
    expect(report.warnings).toEqual([
      note(4, /could not be published.*thumbnail/i),
      note(6, /cut to the 255/),
    ]);
    expect(await titles('published')).toEqual([`${'g'.repeat(254)}…`]);
    expect(await importRows(rows, { dateOrder: 'dmy' })).toMatchObject({
      created: 1,
      updated: 0,
      unchanged: 2,
    });
  });

  it('stores nothing of a file that is cut short, far from its start', async () => {
    const urls = Array.from({ length: 2_000 }, (_, name) => urlOf(name, '<video:title>A</video:title>'));
    await expect(importer.importFile(fileOf(urlsetOf(urls).slice(0, -20)))).rejects.toThrow('cut short');
    expect(await titles()).toEqual([]);
  });

  it('takes two imports at once in turn, and finds a repeat in a later batch', async () => {
    const rows = [rowNamed('a'), ...Array(250).fill({ title: 'No video' }), rowNamed('a'), rowNamed('b')];
    const reports = await Promise.all([importRows(rows), importRows(rows)]);
    expect(reports.map(({ created }) => created).sort()).toEqual([0, 2]);
    expect(reports[0].warnings).toEqual([note(253, /as in row 2/)]);
    expect(await titles()).toEqual(['Video a', 'Video b']);
  });

  it('exports a table that changes nothing here, and gives the same videos elsewhere', async () => {
    const [file, thumbnail] = [await uploadFile(app, 'life.webm'), await uploadFile(app, 'life.jpg')];
    const { documentId } = await publishVideo(app, 'a', {
      title: '=1+1',
      description: 'Two\nlines, "quoted"',
      tags: ['a, b', '@c'],
      rating: 4.5,
      viewCount: '12345',
      duration: 125,
      countries: ['FR', 'NA'],
      countriesRule: 'deny',
      familyFriendly: false,
      chapters: [{ name: 'Start', start: 0 }],
    });
    await app.videos.update({ documentId, locale: 'fr', data: videoNamed('a-fr'), status: 'published' });
    await publishVideo(app, 'media', {
      contentUrl: null,
      thumbnailUrl: null,
      file: file.id,
      thumbnail: thumbnail.id,
    });
    await app.videos.create({ data: videoNamed('draft') });
    const crawled = await syncAndCrawl(app);

    const csv = fileOf('');
    expect(await importer.exportFile(csv)).toEqual({ exported: 4 });
    const exported = fs.readFileSync(csv, 'utf8');
    expect(exported).toContain(`\r\n"'=1+1",`);
    const warnings = [note(5, /status in the file is “draft”/)];
    expect(await importer.importFile(csv, PUBLISH)).toEqual({ ...NOTHING, unchanged: 4, warnings });

    await deleteAllVideos(app);
    expect((await importer.importFile(csv, PUBLISH)).failed).toEqual(
      [2, 3, 4, 5].map((line) => note(line, /deleted since the export/)),
    );
    await app.strapi.store.delete({ type: 'plugin', name: 'video-sitemap', key: 'site_id' });
    expect(await importer.importFile(csv, PUBLISH)).toEqual({ ...NOTHING, created: 4, warnings });
    expect(listingOf(await syncAndCrawl(app))).toEqual(listingOf(crawled));
    await importer.exportFile(csv);
    const rowsIn = (text: string) =>
      text
        .replace(/,"r[\w-]+"\r$/gm, '')
        .split('\n')
        .sort();
    expect(rowsIn(fs.readFileSync(csv, 'utf8'))).toEqual(rowsIn(exported));
  });

  it('takes a language for the nearest locale, but not in our own export', async () => {
    const rows = ['en-US', 'fra', 'French', 'und'].map((language, at) => rowNamed(at, { language }));
    expect(await importRows(rows)).toEqual({ ...NOTHING, created: 4 });
    expect((await stored()).map(({ locale }) => locale)).toEqual(['en', 'fr', 'fr', 'en']);
    const [{ documentId }] = await stored();
    const { failed } = await importRows([{ documentId, locale: 'en-GB', title: 'Colour' }]);
    expect(failed).toEqual([note(2, /“en-GB” does not exist/)]);
  });

  it('reads Strapi’s own replies, with the paths of their uploads', async () => {
    const thumbnail = await uploadFile(app, 'life.jpg');
    await publishVideo(app, 'a', { title: 'A &amp; <b>B</b>', thumbnailUrl: null, thumbnail: thumbnail.id });
    const headers = await apiTokenHeaders(app);
    const reply = await request(app.origin, '/api/video-sitemap/videos?populate=*', { headers });
    expect(await importer.importFile(fileOf(reply.bytes), PUBLISH)).toMatchObject({
      unchanged: 1,
      failed: [],
    });

    const url = 'https://youtu.be/aaaBBBccc11';
    const talk = {
      documentId: 'abc',
      title: 'Talk',
      url,
      cover: { url: '/uploads/a.jpg', mime: 'image/jpeg' },
    };
    const { warnings } = await importer.importFile(fileOf(JSON.stringify({ data: [talk] })));
    expect(warnings).toEqual([note(1, /“\/uploads\/a.jpg”.*this Strapi/)]);
    expect((await stored()).at(-1)).toMatchObject({
      ...{ pageUrl: null, playerUrl: url },
      thumbnailUrl: expect.stringMatching(/^https?:.*\/uploads\/a.jpg$/),
    });
  });

  it('finds nothing new in the sitemap and the feed that the site serves', async () => {
    await publishVideo(app, 'a', { title: 'Long '.repeat(30), countries: ['fr'], tags: ['x'], duration: 9 });
    const { files } = await syncAndCrawl(app);
    const feed = await request(app.origin, '/video-sitemap.rss');
    for (const { bytes } of [files[0], feed])
      expect(await importer.importFile(fileOf(bytes), PUBLISH)).toEqual({ ...NOTHING, unchanged: 1 });
  });

  it('keeps the HTML that an editor typed, where a file only repeats it', async () => {
    await publishVideo(app, 'a', { title: 'Write &amp; or <b>bold</b>', tags: ['&lt;'] });
    const { files } = await syncAndCrawl(app);
    expect(await importer.importFile(fileOf(files[0].bytes), PUBLISH)).toMatchObject({ unchanged: 1 });
  });

  const samples = FIXTURES ? fs.readdirSync(path.join(FIXTURES, 'samples')) : [];
  it.each([
    ['legacy-1.0.xml', path.join(import.meta.dirname, 'fixtures')],
    ...samples.map((name) => [name, path.join(FIXTURES!, 'samples')]),
  ])('imports %s, serves it valid, and imports it again with nothing created', async (name, dir) => {
    const file = path.join(dir, name);
    const videos = parseEntries(fs.readFileSync(file, 'utf8')).flatMap(({ loc, videos }) =>
      videos.map((video) => ({ loc, ...video })),
    );
    await app.settings.update({ siteUrl: new URL(videos[0].loc).origin });
    expect(await importer.importFile(file, PUBLISH)).toEqual({ ...NOTHING, created: videos.length });

    const current = videos.filter(({ expiration_date }) => !expiration_date);
    const served = (await syncAndCrawl(app)).pages.flatMap((page) => page.videos);
    expect(served.map(({ title }) => title).sort()).toEqual(current.map(({ title }) => title.trim()).sort());
    expect(await findingCodes(app, { severity: 'info' })).toEqual(
      Array(videos.length - current.length).fill('expired'),
    );
    expect(await importer.importFile(file, PUBLISH)).toEqual({ ...NOTHING, unchanged: videos.length });
  });
});

describe('a row that is not public', () => {
  const PLAYER = { contentUrl: null, playerUrl: 'https://www.youtube.com/embed/aaaBBBccc11' };
  const row = { title: 'Secret', url: 'https://youtu.be/aaaBBBccc11' };
  const importJson = (value: object, options: object) =>
    importer.importFile(fileOf(JSON.stringify([value])), options);

  it('unpublishes the video that it calls private, in each locale that has its player', async () => {
    const { documentId } = await publishVideo(app, 'a', PLAYER);
    await app.videos.update({
      documentId,
      locale: 'fr',
      data: videoNamed('a-fr', PLAYER),
      status: 'published',
    });
    const hidden = { ...row, privacy: { view: 'nobody' } };
    const gone = { ...NOTHING, updated: 1, warnings: [note(1, /is unpublished.*“nobody”/)] };

    expect((await importJson(hidden, {})).warnings).toContainEqual(note(1, /stays published.*“nobody”/));
    expect(await importJson(hidden, { republish: true, dryRun: true })).toEqual({ ...gone, id: null });
    expect(await titles('published')).toEqual(['Video a', 'Video a-fr']);
    expect(await importJson(hidden, { republish: true })).toEqual(gone);
    expect(await importJson(hidden, PUBLISH)).toMatchObject({ unchanged: 1 });
    expect([await titles(), await titles('published')]).toEqual([['Secret', 'Video a-fr'], []]);
  });

  it('publishes no change and unpublishes nothing for another status, and says so', async () => {
    await publishVideo(app, 'a', PLAYER);
    const { warnings } = await importJson({ ...row, status: 'In review' }, PUBLISH);
    expect(warnings).toEqual([note(1, /stays published.*“In review”/)]);
    expect(await titles('published')).toEqual(['Video a']);
  });

  it('changes a published video, and publishes no new one, where the file cannot tell', async () => {
    await publishVideo(app, 'a', PLAYER);
    const rows = ['aaaBBBccc11', 'aaaBBBccc22'].map((id) => ({ Content: id, 'Video title': id }));
    const report = await importRows(
      rows.map((it) => ({ ...it, 'Watch time (hours)': '1' })),
      PUBLISH,
    );
    expect(report.warnings.at(-1)).toEqual(note(3, /does not say whether it is public/));
    expect(await titles('published')).toEqual(['aaaBBBccc11']);
  });

  it('that only stands in for a video unpublishes it, and keeps its title', async () => {
    await publishVideo(app, 'a', PLAYER);
    expect(await importJson({ ...row, title: '[Deleted video]' }, PUBLISH)).toMatchObject({ updated: 1 });
    expect([await titles(), await titles('published')]).toEqual([['Video a'], []]);
  });
});

describe.each(['pasted', 'from-tools'])('a file of %s', (folder) => {
  const dir = path.join(import.meta.dirname, 'fixtures', folder);
  const cases = JSON.parse(fs.readFileSync(path.join(dir, 'cases.json'), 'utf8'));

  it.each(cases)('$file', async ({ file, listed, stored: count }) => {
    const { failed } = await importer.importFile(path.join(dir, file), PUBLISH);
    expect(failed).toEqual([]);
    if (count !== undefined || listed.length === 0) expect(await stored()).toHaveLength(count ?? 0);
    const { pages } = listed ? await syncAndCrawl(app) : { pages: [] };
    expect(pages.flatMap(({ loc, videos }) => videos.map((video) => ({ loc, ...video })))).toMatchObject(
      listed ?? [],
    );
    expect(await importer.importFile(path.join(dir, file), PUBLISH)).toMatchObject({
      created: 0,
      updated: 0,
    });
  });
});

describe('an edited file', () => {
  async function exportedRows(): Promise<any[]> {
    const csv = fileOf('');
    await importer.exportFile(csv);
    return parse(fs.readFileSync(csv), { bom: true, columns: true });
  }
  const REPUBLISH = { republish: true };

  it('names its videos by their ids, or else by their slugs', async () => {
    for (const name of ['a', 'b', 'c']) await publishVideo(app, name, { slug: name, pageUrl: null });
    const [a, b, c] = await exportedRows();
    const report = await importRows(
      [
        { ...a, slug: 'moved', contentUrl: '/new-a.mp4', description: '' },
        { ...b, documentId: '', pageUrl: '/elsewhere', contentUrl: '/new-b.mp4' },
        { ...c, title: 'Video c, renamed' },
        { ...a, title: 'Video copied', slug: 'copy', contentUrl: '/copy.mp4' },
        { slug: 'none', description: 'Of no video' },
      ],
      PUBLISH,
    );
    expect(report).toEqual({
      ...NOTHING,
      created: 1,
      updated: 3,
      warnings: [note(2, /Description is empty in the file/), note(5, /Row 2 has the same documentId/)],
      failed: [note(6, /No video has this documentId or slug/)],
    });
    expect(await stored('published')).toMatchObject([
      { documentId: a.documentId, slug: 'moved', contentUrl: '/new-a.mp4' },
      { documentId: b.documentId, pageUrl: '/elsewhere', contentUrl: '/new-b.mp4' },
      { documentId: c.documentId, title: 'Video c, renamed' },
      { slug: 'copy' },
    ]);
    const titleAlone = [
      ['documentId', 'Title'],
      [c.documentId, 'Video c'],
    ];
    const workbook = fileOf(workbookOf({ Videos: titleAlone }));
    expect(await importer.importFile(workbook, PUBLISH)).toEqual({ ...NOTHING, updated: 1 });
  });

  it('changes only the cells that were edited in it, however old it is', async () => {
    for (const name of ['a', 'b', 'c', 'd']) await publishVideo(app, name);
    const [a, b, c, d] = await exportedRows();
    const correct = ({ documentId }, data: object) =>
      app.videos.update({ documentId, data, status: 'published' });
    await correct(a, { title: 'Video a, corrected', excludeFromSitemap: true });
    await correct(b, { title: 'Video b, theirs' });
    await app.videos.delete({ documentId: c.documentId });
    await app.videos.unpublish({ documentId: d.documentId });
    const rows = [{ ...a, description: 'Edited.' }, { ...b, title: 'Video b, mine', uploader: 'Me' }, c, d];
    expect(await importRows(rows, PUBLISH)).toEqual({
      ...{ ...NOTHING, updated: 2, unchanged: 1, failed: [note(4, /deleted since the export/)] },
      warnings: [
        note(3, /Title was edited in the file, and has also been changed/),
        note(5, /unpublished it/),
        note(2, /changed since the export/),
      ],
    });
    expect(await stored('published')).toMatchObject([
      { title: 'Video a, corrected', excludeFromSitemap: true, description: 'Edited.' },
      { title: 'Video b, theirs', uploader: 'Me' },
    ]);
  });

  it('is undone, apart from what somebody has worked on since', async () => {
    await publishVideo(app, 'a');
    await app.videos.create({ data: videoNamed('draft') });
    const rows = [
      rowNamed('a', { title: 'Anew' }),
      ...['draft', 'new', 'touched'].map((name) => rowNamed(name)),
    ];
    const { id } = await importRows(rows, PUBLISH);
    await app.videos.update({ documentId: (await stored()).at(-1).documentId, data: { uploader: 'Me' } });
    expect(await importer.undo(id)).toMatchObject({
      changed: 3,
      skipped: [{ title: 'Video touched', reason: 'edited-since' }],
    });
    expect([await titles(), await titles('published')]).toEqual([
      ['Video a', 'Video draft', 'Video touched'],
      ['Video a', 'Video touched'],
    ]);
    expect(await importer.undo(id)).toMatchObject({ changed: 0 });
    await expect(app.strapi.plugin('video-sitemap').service('mend').undo(id)).rejects.toThrow('no such task');
  });

  it('gives each of many videos with one title a slug of its own', async () => {
    const rows = Array.from({ length: 20 }, (_, at) => ({ title: 'Same', contentUrl: `/${at}.mp4` }));
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, created: 20 });
    expect(new Set((await stored('published')).map(({ slug }) => slug)).size).toBe(20);
  });

  it('keeps several videos of one page apart, in any order', async () => {
    const rows = ['a', 'b'].map((name) => rowNamed(name, { pageUrl: '', slug: 'both' }));
    expect(await importRows(rows, PUBLISH)).toMatchObject({ created: 2, warnings: [note(3, /on its page/)] });
    expect(await importRows(rows.toReversed(), PUBLISH)).toMatchObject({ unchanged: 2 });
    expect((await syncAndCrawl(app)).pages).toMatchObject([{ videos: [{}, {}] }]);
  });

  it.each([
    ['its page', { pageUrl: rowNamed('wanted').pageUrl }],
    ['its title', { title: 'Wanted', pageUrl: '' }],
  ])('keeps a row’s slug from another row that would make it from %s', async (_, other) => {
    const given = rowNamed('given', { pageUrl: '', slug: 'wanted' });
    const rows = 'title' in other ? [rowNamed('other', other), given] : [given, rowNamed('other', other)];
    expect(await importRows(rows, PUBLISH)).toMatchObject({ created: 2, failed: [] });
    expect(await app.videos.findMany({ filters: { slug: 'wanted' } })).toMatchObject([
      { title: 'Video given' },
    ]);
  });

  it('mends the videos that its bad rows have made', async () => {
    const rows = [rowNamed('a'), rowNamed('b'), rowNamed('c', { pageUrl: '' })];
    const faults = [
      { contentUrl: 'a.mp4' },
      { pageUrl: 'https://old.example.org/b' },
      { contentUrl: 'to do' },
    ];
    await importRows(
      rows.map((row, at) => ({ ...row, ...faults[at] })),
      PUBLISH,
    );
    expect(await importRows(rows, PUBLISH)).toEqual({ ...NOTHING, updated: 3 });
    expect((await syncAndCrawl(app)).pages).toHaveLength(3);
  });

  it('corrects what an earlier import left in a draft, and nothing of an editor’s', async () => {
    for (const name of ['a', 'b']) await publishVideo(app, name);
    await app.videos.create({ data: videoNamed('draft') });
    const rows = await exportedRows();
    const titled = (word: string) => rows.map((row, at) => ({ ...row, title: `${word} ${at}` }));
    const inDrafts = { ...NOTHING, updated: 3, warnings: [note(2, /\(2 in all\).*drafts only/)] };
    expect(await importRows(titled('Frist'))).toEqual(inDrafts);
    expect(await importRows(titled('First'))).toEqual(inDrafts);
    expect(await titles('published')).toEqual(['Video a', 'Video b']);

    await app.videos.update({ documentId: rows[1].documentId, data: { title: 'Mine' } });
    expect(await importRows(titled('Last'), REPUBLISH)).toEqual({
      ...NOTHING,
      updated: 2,
      unchanged: 1,
      warnings: [note(3, /Title has an unpublished change/), note(3, /draft holds other changes/)],
    });
    expect([await titles(), await titles('published')]).toEqual([
      ['Last 0', 'Last 2', 'Mine'],
      ['Last 0', 'Video b'],
    ]);
  });

  it('does not undo a shared value by the row of another locale', async () => {
    const { documentId } = await publishVideo(app, 'a', { rating: 1 });
    await app.videos.update({ documentId, locale: 'fr', data: videoNamed('a-fr'), status: 'published' });
    const [en, fr] = await exportedRows();
    const { warnings } = await importRows(
      [
        { ...en, rating: '5' },
        { ...fr, title: 'Vidéo' },
      ],
      REPUBLISH,
    );
    expect(warnings).toEqual([]);
    expect(await stored('published')).toMatchObject([{ rating: 5 }, { rating: 5 }]);
    expect(await titles('published')).toContain('Vidéo');
  });

  it('finds the French pages of a sitemap, here and on a new site', async () => {
    await app.settings.update({ hreflang: true });
    const { documentId } = await publishVideo(app, 'a');
    await app.videos.update({ documentId, locale: 'fr', data: videoNamed('linked'), status: 'published' });
    await publishVideo(app, 'prefixed', { locale: 'fr', pageUrl: '/fr/prefixed' });
    await publishVideo(app, 'unmarked', { locale: 'fr' });
    const sitemap = fileOf((await syncAndCrawl(app)).files[0].bytes);
    expect(await importer.importFile(sitemap, { locale: 'en' })).toEqual({ ...NOTHING, unchanged: 4 });
    await deleteAllVideos(app);
    await importer.importFile(sitemap);
    expect((await stored()).map(({ locale }) => locale)).toEqual(['en', 'fr', 'fr', 'en']);
  });
});

describe('the panel’s routes', () => {
  async function userWith(name: string, ours: string[], actions: Record<string, object>) {
    const login = await createUserWith(app, name, [
      ...ours.map(pluginPermission),
      ...Object.entries(actions).map(([action, scope]) => videoPermission(app, action, scope)),
    ]);
    const headers = await adminHeaders(app, login);
    const call = (route: string, method = 'GET', body?: FormData) =>
      fetch(`${app.origin}/video-sitemap${route}`, { method, headers, body });
    const tasks = tasksAs(app, headers);
    let id: number;
    async function upload(content: string, settings: object) {
      const form = new FormData();
      form.set('settings', JSON.stringify(settings));
      form.set('files', new Blob([content]), 'videos.csv');
      const answer = await call('/import', 'POST', form);
      ({ id } = await answer.json());
      return { status: answer.status, id };
    }
    return { id: login.id, call, tasks, upload, report: async () => (await tasks.ended(id)).report };
  }
  const kinds = (notes) => notes.map(({ line, kind }) => `${line} ${kind}`);

  it('import only what the user may do in the Content Manager', async () => {
    const fields = Object.keys(rowNamed('a'));
    const own = { conditions: ['admin::is-creator'] };
    const user = await userWith('restricted', ['import'], {
      create: { locales: ['en'], fields },
      read: own,
      update: own,
    });
    await publishVideo(app, 'theirs');
    const rows = [
      rowNamed('mine'),
      rowNamed('theirs', { title: 'Taken' }),
      rowNamed('french', { locale: 'fr' }),
      rowNamed('rated', { rating: '5' }),
    ];
    await user.upload(csvOf(rows), PUBLISH);
    const details = await user.report();
    expect(kinds(details.failed)).toEqual(['3 forbidden', '4 forbidden.create', '5 forbidden.field']);
    expect(kinds(details.warnings)).toEqual(['2 draft.forbidden.publish']);
    expect([await titles(), await titles('published')]).toEqual([
      ['Video mine', 'Video theirs'],
      ['Video theirs'],
    ]);
    expect(await app.strapi.db.query(VIDEO_UID).count({ where: { createdBy: user.id } })).toBe(1);

    await user.upload(csvOf([rowNamed('mine', { title: 'Renamed' })]), {});
    expect((await user.report()).counts).toMatchObject({ updated: 1 });
    expect((await user.call('/export')).status).toBe(403);
  });

  it('unpublish nothing for a user who may not publish', async () => {
    const user = await userWith('writer', ['import'], { read: {}, update: {} });
    await publishVideo(app, 'a');
    await user.upload(csvOf([rowNamed('a', { privacy: 'private' })]), { republish: true });
    expect(kinds((await user.report()).warnings)).toEqual(['2 status.stays']);
    expect(await titles('published')).toEqual(['Video a']);
  });

  it('preview each change and what is left out, with only what the user may read', async () => {
    const read = { fields: ['title', 'description', 'slug', 'pageUrl', 'contentUrl'] };
    const user = await userWith('previewer', ['import'], { read, create: {}, update: {}, publish: {} });
    const long = 'Words. '.repeat(100);
    await publishVideo(app, 'a', { description: `${long}Old.`, uploader: 'Secret' });
    await publishVideo(app, 'b', { thumbnailUrl: 'secret' });
    const rows = [
      rowNamed('a', { title: 'Anew', description: `${long}New.`, thumbnailUrl: '' }),
      rowNamed('b', { thumbnailUrl: '' }),
      rowNamed('c'),
      rowNamed('d', { description: '' }),
    ];
    await user.upload(csvOf(rows), { dryRun: true, republish: true });
    const details = await user.report();
    const ending = (word: string) => expect.stringMatching(new RegExp(`^….{60}${word}\\.$`));
    expect(details.changes.filter(({ outcome }) => outcome === 'updated')).toMatchObject([
      {
        ...{ line: 2, title: 'Anew', locale: 'en', isPublished: true },
        fields: [
          { field: 'title', before: 'Video a', after: 'Anew' },
          { field: 'description', before: ending('Old'), after: ending('New') },
        ],
      },
    ]);
    expect(details.counts).toMatchObject({ listed: 1, listedOncePublished: 1 });
    expect(details.leftOut).toMatchObject([
      { line: 3, title: 'Video b', findings: [{ kind: 'thumbnail-invalid' }] },
      { line: 5, title: 'Video d', findings: [{ kind: 'description-missing' }] },
    ]);
    expect(JSON.stringify(details)).not.toMatch(/secret/i);
  });

  it.each([
    ['a draft', { read: { conditions: ['admin::is-creator'] } }, 'uploader'],
    ['a draft that it may change', { update: {} }, 'uploader'],
    ['a field', { read: { fields: ['title'] } }, 'uploader'],
    ['a field that it may change', { read: { fields: ['title'] }, update: {} }, 'uploader'],
    ['the player behind a thumbnail', { read: { fields: ['title', 'thumbnailUrl'] } }, 'thumbnailUrl'],
  ])(
    'answer a right and a wrong guess alike, for a role that may not read %s',
    async (name, rights, field) => {
      const user = await userWith(name.replaceAll(' ', '-'), ['import'], { create: {}, ...rights });
      const data = { title: 'Draft', uploader: 'Right', playerUrl: 'https://youtu.be/aaaaaaRight' };
      const { documentId } = await app.videos.create({ data });
      async function answerTo(guess: string) {
        const value = field === 'uploader' ? guess : `https://i.ytimg.com/vi/aaaaaa${guess}/hqdefault.jpg`;
        await user.upload(csvOf([{ documentId, title: 'Draft', [field]: value }]), { dryRun: true });
        return await user.report();
      }
      const wrong = await answerTo('Wrong');
      expect(kinds(wrong.failed)).toEqual([expect.stringMatching(/^2 forbidden/)]);
      expect(await answerTo('Right')).toEqual(wrong);
    },
  );

  it('do not confirm a guessed title by keeping its markup', async () => {
    const user = await userWith('guesser', ['import'], { create: {} });
    const data = videoNamed('a', { title: 'Right &amp; <b>bold</b>' });
    await app.videos.create({ data });
    await user.upload(csvOf([data]), { dryRun: true });
    expect((await user.report()).failed).toMatchObject([{ title: 'Right & bold' }]);
  });

  it('export only what the user may read', async () => {
    const user = await userWith('reader', ['export'], { read: { locales: ['fr'], fields: ['title'] } });
    await publishVideo(app, 'english');
    await publishVideo(app, 'french', { locale: 'fr' });
    const [, ...rows] = (await (await user.call('/export')).text()).trim().split('\r\n');
    expect(rows).toEqual([
      expect.stringMatching(/^"Video french",+"fr","published","\w+","[\w:.-]+","r[\w-]+"$/),
    ]);
    expect((await user.upload('', {})).status).toBe(403);
  });

  it('export the selection of All videos, in a file that changes no entry of a source', async () => {
    const user = await userWith('selector', ['import', 'export', 'read-status'], {
      read: {},
      update: {},
      publish: {},
      create: {},
    });
    const { documentId } = await publishVideo(app, 'a');
    await publishVideo(app, 'b');
    await app.sitemap.sync();
    const selected = encodeURIComponent(JSON.stringify([[documentId, 'en', null]]));
    const rows: object[] = parse(await (await user.call(`/export/found?selected=${selected}`)).text(), {
      bom: true,
      columns: true,
    });
    expect(rows).toMatchObject([{ title: 'Video a', description: 'All about a.', sitemapState: 'Listed' }]);
    const ofSource = { title: 'News', pageUrl: '/news', contentType: 'api::article.article' };
    expect(await importRows([{ ...rows[0], title: 'Anew' }, ofSource], PUBLISH)).toEqual({
      ...{ ...NOTHING, updated: 1 },
      warnings: [note(3, /belongs to an entry of api::article.article/)],
    });
  });

  it('keep an import in the database, where it is stopped, continued after a crash, and undone', async () => {
    const user = await userWith('creator', ['import'], { create: {}, read: {}, delete: {} });
    const { tasks } = user;
    expect((await user.upload('', { encoding: 'klingon' })).status).toBe(400);
    expect(await tasks.ended((await user.upload('<html>', {})).id)).toMatchObject({
      state: 'failed',
      failure: { kind: 'file-html' },
      isResumable: false,
    });

    const count = 60;
    isSlow = true;
    const { id } = await user.upload(csvOf(Array.from({ length: count }, (_, name) => rowNamed(name))), {});
    await soon(async () => expect(await app.videos.count()).toBeGreaterThan(0));
    const { state, report } = await tasks.step(id, 'stop').finally(() => (isSlow = false));
    const { created } = report.counts;
    expect([state, created, created < count]).toEqual(['stopped', await app.videos.count(), true]);

    await crash(app, id);
    expect(await tasks.read(id)).toMatchObject({ state: 'interrupted', report: { counts: { created } } });
    expect((await tasks.step(id, 'run')).report.counts).toMatchObject({ created: count, unchanged: 0 });
    expect(await app.strapi.db.getConnection('video_sitemap_import_files')).toEqual([]);
    expect((await tasks.step(id, 'undo')).report.counts.updated).toBe(count);
    expect(await app.videos.count()).toBe(0);
  });
});
