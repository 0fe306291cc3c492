import fs from 'node:fs';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { pathOf } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { deleteFile, uploadContent } from '../support/media.mjs';
import { tablesOf } from '../support/seed.mjs';
import { sharedStrapi, soon } from '../support/shared-strapi';
import { answer, startSmallSite, status } from '../support/small-site.mjs';
import { spawnStrapi } from '../support/strapi-process.mjs';
import { addLocale, pageOf, publishVideo, videoNamed } from '../support/videos.mjs';

const bucket = await startSmallSite();
afterAll(bucket.stop);
const config = { allowHosts: [bucket.host] };
const app = await sharedStrapi({ config });
await addLocale(app, 'fr');

const srt = (text) => `1\r\n00:00:01,000 --> 00:00:02,000\r\n${text}\r\n`;
const upload = (name, text, replaced?) => uploadContent(app, name, srt(text), replaced);
const [hello, bye, bonjour] = [
  await upload('hello.srt', 'Hello.'),
  await upload('bye.srt', 'Bye.'),
  await upload('hello.fr.srt', 'Bonjour.'),
];

const videoOn = async (name) =>
  (await app.strapi.plugin('video-sitemap').service('page').forPage(pageOf(name))).videos[0];
const tracksOf = async (name) => (await videoOn(name)).captions;
async function messages() {
  await app.sitemap.sync();
  return (await app.sitemap.findings()).results.map(({ message }) => message);
}

it('fills the transcript from the captions in the video’s language, and never replaces an editor’s', async () => {
  const captions = [bonjour.id, hello.id];
  const { documentId, transcript } = await publishVideo(app, 'one', { captions });
  const save = async (data, locale?) => (await app.videos.update({ documentId, locale, data })).transcript;
  expect(transcript).toBe('Hello.');
  expect(await save(videoNamed('un', { captions: [hello, bonjour] }), 'fr')).toBe('Bonjour.');

  expect(await save({ captions: [bye.id], transcript })).toBe('Bye.');
  expect(await save({ transcript: 'Mine.' })).toBe('Mine.');
  expect(await save({ captions: { set: [{ id: hello.id }] } })).toBe('Mine.');
  expect(await save({ transcript: ' ' })).toBe('Hello.');
  expect(await save({ transcript: 'Mine.', captions: null })).toBe('Mine.');
  expect(await save({ transcript: null })).toBeNull();
});

it('lets the transcript go with its file, and come with the next', async () => {
  const { documentId, transcript } = await publishVideo(app, 'one', { captions: [hello.id] });
  const save = async (data) => (await app.videos.update({ documentId, data })).transcript;
  expect(await save({ captions: [], transcript })).toBeNull();
  expect(await save({ captions: [bye.id] })).toBe('Bye.');
  expect((await videoOn('one')).transcript).toBe('Hello.');

  await app.videos.discardDraft({ documentId });
  expect(await save({ captions: [bye.id], transcript })).toBe('Bye.');
  const { entries } = await app.videos.clone({ documentId, data: { captions: [hello.id] } });
  expect(entries[0].transcript).toBe('Hello.');
});

it('follows a file that is replaced, renamed or deleted, in both versions, and publishes nothing else', async () => {
  const file = await upload('talk.srt', 'First.');
  const { documentId } = await publishVideo(app, 'one', { captions: [file.id, bye.id] });
  await app.videos.update({ documentId, data: { title: 'Not yet' } });
  await publishVideo(app, 'own', { captions: [file.id], transcript: 'Mine.' });
  const { updatedAt } = await app.videos.findOne({ documentId });
  async function expectTranscript(transcript) {
    expect(await app.videos.findOne({ documentId })).toMatchObject({ transcript, updatedAt });
    expect(await videoOn('one')).toMatchObject({ transcript, title: 'Video one' });
    expect((await videoOn('own')).transcript).toBe('Mine.');
  }
  const rename = (name) => app.strapi.plugin('upload').service('upload').updateFileInfo(file.id, { name });

  await upload('talk.srt', 'Second.', file);
  await expectTranscript('Second.');
  await rename('talk.de.srt');
  await expectTranscript('Bye.');
  await rename('talk.srt');
  await expectTranscript('Second.');
  await deleteFile(app, file);
  await expectTranscript('Bye.');
  // A form that was open all the while sends the first text back.
  expect((await app.videos.update({ documentId, data: { transcript: 'First.' } })).transcript).toBe('Bye.');
});

it('keeps a transcript whose paragraphs an editor has set', async () => {
  const file = await upload('two.srt', 'One. Two.');
  await publishVideo(app, 'one', { captions: [file.id], transcript: 'One.\n\nTwo.' });
  await deleteFile(app, file);
  expect((await videoOn('one')).transcript).toBe('One.\nTwo.');
});

it('takes no transcript from a file in another language', async () => {
  expect((await publishVideo(app, 'other', { captions: [bonjour.id] })).transcript).toBeNull();

  const { documentId, transcript } = await publishVideo(app, 'one', { captions: [hello.id] });
  async function translate(captions) {
    await app.videos.delete({ documentId, locale: 'fr' });
    const data = videoNamed('un', { captions, transcript });
    await app.videos.update({ documentId, locale: 'fr', data, status: 'published' });
    return videoOn('un');
  }
  expect(await translate([bonjour.id])).toMatchObject({ transcript: 'Bonjour.' });
  expect(await translate([])).toMatchObject({ transcript: null });
  const copy = { transcript: null, captions: [{ language: 'en', label: 'English' }] };
  expect(await translate([hello.id])).toMatchObject(copy);

  await app.videos.delete({ documentId, locale: 'en' });
  await app.videos.update({ documentId, locale: 'fr', data: { captions: [hello.id] }, status: 'published' });
  expect(await videoOn('un')).toMatchObject(copy);
});

it('gives a file that was added to the wrong locale the language of the next', async () => {
  const file = await upload('salut.srt', 'Salut.');
  const { documentId } = await app.videos.create({ data: videoNamed('one', { captions: [file.id] }) });
  await app.videos.update({ documentId, data: { captions: [] } });
  const data = videoNamed('un', { captions: [file.id] });
  await app.videos.update({ documentId, locale: 'fr', data, status: 'published' });
  expect(await videoOn('un')).toMatchObject({ transcript: 'Salut.', captions: [{ language: 'fr' }] });
});

it('takes over the transcripts that version 0.1.0 filled in, at the next start', async () => {
  const rolling = fs.readFileSync(new URL('fixtures/roll-up-growing-line.vtt', import.meta.url));
  const file = await uploadContent(app, 'rolling.vtt', rolling);
  const transcript = 'Make a Make a small Make a small loop. Pass the end through it.';
  const { documentId } = await publishVideo(app, 'one', { captions: [file.id] });
  const data = videoNamed('un', { captions: [file.id] });
  await app.videos.update({ documentId, locale: 'fr', data, status: 'published' });
  await publishVideo(app, 'own', { captions: [file.id], transcript: `${transcript} Done.` });
  const table = tablesOf(app);
  await table('video_sitemap_videos').where({ document_id: documentId }).update({ transcript });
  for (const name of ['caption_files', 'filled_values']) await table(`video_sitemap_videos_${name}`).delete();
  await app.sitemap.rebuild();
  expect(await videoOn('un')).toMatchObject({ transcript, captions: [{ language: 'fr' }] });

  const next = await spawnStrapi({ site: app.site, config, url: app.origin });
  onTestFinished(async () => void (await next.stop()));
  await soon(async () => {
    expect(await videoOn('un')).toMatchObject({ transcript: null, captions: [{ language: 'en' }] });
    expect((await videoOn('one')).transcript).toBe('Make a small loop. Pass the end through it.');
  });
  expect((await app.videos.findOne({ documentId, locale: 'fr' })).transcript).toBeNull();
  expect((await videoOn('own')).transcript).toBe(`${transcript} Done.`);
});

it('tells of a file that cannot be read, until it is replaced', async () => {
  const broken = await uploadContent(app, 'broken.srt', Buffer.from(srt('Café.'), 'latin1'));
  expect((await publishVideo(app, 'one', { captions: [broken.id, bye.id] })).transcript).toBe('Bye.');
  expect(await messages()).toEqual([expect.stringContaining('“broken.srt” is not text in UTF-8')]);
  expect(await tracksOf('one')).toHaveLength(1);

  await upload('broken.srt', 'Café.', broken);
  expect(await messages()).toEqual([]);
  expect(await tracksOf('one')).toHaveLength(2);
});

it('serves an SRT file as WebVTT to whoever knows its address', async () => {
  const file = await upload('track.srt', '<i>A & B</i>');
  await publishVideo(app, 'one', { captions: [file.id] });
  const path = pathOf((await tracksOf('one'))[0].trackUrl);
  const response = await request(app.origin, path);
  expect(response.headers['content-type']).toBe('text/vtt; charset=utf-8');
  expect(response.text()).toBe('WEBVTT\n\n00:00:01.000 --> 00:00:02.000\nA &amp; B\n');
  expect((await request(app.origin, path.replace(`-${file.id}-`, `-${hello.id}-`))).status).toBe(404);

  await upload('track.srt', 'New.', file);
  expect((await request(app.origin, path)).text()).toContain('New.');
  await deleteFile(app, file);
  expect((await request(app.origin, path)).status).toBe(404);
  expect(await tracksOf('one')).toEqual([]);
});

it('fetches a file from another provider, and says when that fails', async () => {
  bucket.routes.set('/far.srt', status(500));
  const data = { name: 'far.srt', hash: 'far', ext: '.srt', mime: 'text/plain', size: 1, folderPath: '/' };
  const file = await app.strapi.db
    .query('plugin::upload.file')
    .create({ data: { ...data, provider: 'bucket', url: `${bucket.url}/far.srt` } });
  const { documentId, transcript } = await publishVideo(app, 'one', { captions: [file.id] });
  expect([transcript, await messages()]).toEqual([
    null,
    [expect.stringContaining('could not fetch “far.srt”')],
  ]);
  expect(await tracksOf('one')).toHaveLength(1);

  bucket.routes.set('/far.srt', answer(srt('From afar.')));
  const saved = await app.videos.update({ documentId, data: { transcript: null }, status: 'published' });
  expect([saved.transcript, await messages()]).toEqual(['From afar.', []]);
});
