import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import {
  expectText,
  formSettled,
  input,
  SETTINGS,
  sidePanel,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { uploadFile } from '../support/media.mjs';
import { answer, startSmallSite } from '../support/small-site.mjs';
import { SITE_URL, videoNamed } from '../support/videos.mjs';

const web = await startSmallSite();
const panel = usePanel({
  config: { siteUrl: SITE_URL, allowHosts: [web.host], oembedEndpoints: web.oembedEndpoints },
});
afterAll(web.stop);

const boxOf = (page: Page) => page.getByLabel('Video link or embed code');
const embedHosts = async () => (await panel.app.settings.get()).settings.embedHosts;

async function paste(page: Page, text: string, said: string | RegExp): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await boxOf(page).press('ControlOrMeta+V');
  await page.locator('main form').getByText(said).waitFor();
}

test('a link and an embed code are pasted into the one box', async () => {
  const details = {
    title: 'Bowline',
    description: 'A loop.',
    duration: 62,
    thumbnail_url: 'https://i.test/a.jpg',
  };
  web.routes.set('/oembed/vimeo', answer(JSON.stringify(details)));
  const page = await panel.open(`${VIDEOS}/create`);
  await formSettled(page);

  await paste(page, 'https://www.youtube.com/@knots', 'This YouTube page shows no single video.');
  expect(await input(page, 'playerUrl').inputValue()).toBe('');

  await input(page, 'title').fill('My bowline');
  await paste(
    page,
    'vimeo.com/12?utm_source=mail',
    /A video on Vimeo\. It is now in “Player URL”\. Filled in: Description/,
  );
  expect(await input(page, 'playerUrl').inputValue()).toBe('https://vimeo.com/12');
  await checkView('video-box', boxOf(page), boxOf(page));

  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => panel.app.videos.findFirst())
    .toMatchObject({ description: 'A loop.', duration: 62, thumbnailUrl: 'https://i.test/a.jpg' });
  await page.waitForURL((url) => !url.pathname.endsWith('/create'));
  await formSettled(page);

  const code =
    '<script src="https://fast.wistia.com/player.js"></script>\n<mux-player\nplayback-id="abc"></mux-player>';
  await paste(page, code, 'A video on Mux. It replaces what was in “Player URL”.');
  await boxOf(page).fill('https://cdn.example.com/a.mp4');
  await boxOf(page).press('Enter');
  await page.getByText('A video file. It is now in “File URL”.').waitFor();

  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => panel.app.videos.findFirst())
    .toMatchObject({
      title: 'My bowline',
      description: null,
      duration: null,
      thumbnailUrl: null,
      playerUrl: null,
      contentUrl: 'https://cdn.example.com/a.mp4',
    });

  await page.goto(`/admin${VIDEOS}/configurations/edit`);
  await page.getByText('File URL', { exact: true }).waitFor();
  expect(await page.getByText('Player URL', { exact: true }).count()).toBe(1);
});

/** Vimeo's answer about any video from now on. */
function vimeoTells(name: string, more: object = {}) {
  const details = { title: name, description: `On ${name}.`, thumbnail_url: `https://i.test/${name}.jpg` };
  web.routes.set('/oembed/vimeo', answer(JSON.stringify({ ...details, ...more })));
}

async function submit(page: Page, button: 'Save' | 'Publish') {
  const answered = page.waitForResponse(
    (response) => response.request().method() !== 'GET' && response.url().includes(VIDEOS),
  );
  await page.getByRole('button', { name: button, exact: true }).click();
  const { documentId } = (await (await answered).json()).data;
  await page.waitForURL((url) => url.pathname.endsWith(documentId));
  await page.reload();
  await formSettled(page);
  const status = button === 'Save' ? 'draft' : 'published';
  return panel.app.videos.findOne({ documentId, status, populate: ['file', 'thumbnail'] });
}

test('what a wrong link filled in follows the right one, after a save and after a publish', async () => {
  const page = await panel.open(`${VIDEOS}/create`);
  await formSettled(page);
  vimeoTells('Wrong', { duration: 10, upload_date: '2020-01-01 00:00:00' });
  await paste(page, 'https://vimeo.com/21', 'Filled in');
  await input(page, 'description').fill('My words.');
  expect(await submit(page, 'Save')).toMatchObject({ title: 'Wrong', slug: 'wrong' });

  vimeoTells('Right', { duration: 20, upload_date: '2021-01-01 00:00:00' });
  await paste(page, 'https://vimeo.com/22', /It replaces.*Filled in/);
  expect(await submit(page, 'Publish')).toMatchObject({
    ...{ title: 'Right', slug: 'right', description: 'My words.', duration: 20 },
    ...{ thumbnailUrl: 'https://i.test/Right.jpg', publicationDate: '2021-01-01T00:00:00.000Z' },
  });

  vimeoTells('Typed');
  await input(page, 'playerUrl').fill('https://vimeo.com/23');
  await expect.poll(() => input(page, 'title').inputValue()).toBe('Typed');
  await expectText(
    sidePanel(page),
    'Removed, as they came from the previous video: Duration and Publication',
  );
  await checkView('followed', sidePanel(page), sidePanel(page));
  const video = await submit(page, 'Publish');
  expect(video).toMatchObject({ title: 'Typed', slug: 'right', description: 'My words.', duration: null });
  expect(video.publicationDate > '2022').toBe(true);
  await expectText(sidePanel(page), 'Ready');
});

test('an editor gets back what was removed, and it stays theirs', async () => {
  const page = await panel.open(`${VIDEOS}/create`);
  await formSettled(page);
  vimeoTells('Kept');
  await paste(page, 'https://vimeo.com/31', 'Filled in');
  await submit(page, 'Save');
  await paste(page, 'https://cdn.example.com/kept.mp4', 'A video file.');
  expect(await input(page, 'title').inputValue()).toBe('');
  await page.getByRole('button', { name: 'Put the previous values back' }).first().click();
  expect(await submit(page, 'Publish')).toMatchObject({ title: 'Kept', slug: 'kept', playerUrl: null });
  await expectText(sidePanel(page), 'Ready');

  vimeoTells('Other');
  await paste(page, 'https://vimeo.com/32', 'A video on Vimeo.');
  expect(await submit(page, 'Save')).toMatchObject({ title: 'Kept', contentUrl: null });
});

async function choose(page: Page, field: string, name: string): Promise<void> {
  const carousel = page.getByRole('region', { name: field, exact: true });
  await carousel
    .getByRole('button', { name: /^(Add|Click to add an asset)/ })
    .first()
    .click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('tab', { name: 'Browse' }).click();
  await dialog.getByRole('button', { name }).getByRole('checkbox').click();
  await dialog.getByRole('button', { name: 'Finish' }).click();
}

test('of an upload and a URL, the later choice wins', async () => {
  await uploadFile(panel.app, 'life.jpg');
  const page = await panel.open(`${VIDEOS}/create`);
  await formSettled(page);
  vimeoTells('Poster');
  await paste(page, 'https://vimeo.com/41', 'Filled in');
  await choose(page, 'Thumbnail', 'life.jpg');
  await expect.poll(() => input(page, 'thumbnailUrl').inputValue()).toBe('');

  vimeoTells('Second');
  await paste(page, 'https://vimeo.com/42', /It replaces.*Filled in/);
  expect(await submit(page, 'Save')).toMatchObject({ thumbnailUrl: null, thumbnail: { name: 'life.jpg' } });

  await paste(page, 'https://i.test/mine.jpg', '“Thumbnail” was emptied.');
  expect(await submit(page, 'Save')).toMatchObject({
    thumbnailUrl: 'https://i.test/mine.jpg',
    thumbnail: null,
  });
});

test('a clip’s duration and frame go when another clip is chosen', async () => {
  const file = await uploadFile(panel.app, 'gradient.webm');
  await uploadFile(panel.app, 'life.webm');
  const { documentId } = await panel.app.videos.create({ data: { title: 'Clip', file: file.id } });
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  await page.getByRole('button', { name: 'Fill it in for me' }).click();
  await page.getByRole('button', { name: 'Use this frame' }).click();
  await expectText(sidePanel(page), 'Filled in: Duration and Thumbnail.');
  await submit(page, 'Save');

  await choose(page, 'Video file', 'life.webm');
  await expectText(sidePanel(page), /Filled in: Duration\..*previous video: Thumbnail\./s);
  expect(await submit(page, 'Save')).toMatchObject({
    ...{ title: 'Clip', duration: 4, thumbnail: null },
    file: { name: 'life.webm' },
  });
});

test('an unknown host is trusted with one click, and changed in the settings', async () => {
  const data = { ...videoNamed('foreign'), playerUrl: 'https://player.example.org/1' };
  const { documentId } = await panel.app.videos.create({ data });
  const page = await panel.open(`${VIDEOS}/${documentId}`, { failing: /video-sitemap\/settings/ });
  await formSettled(page);
  await sidePanel(page).getByRole('button', { name: 'Trust player.example.org' }).click();
  await expectText(sidePanel(page), 'Ready');
  expect(await embedHosts()).toEqual({ 'player.example.org': true });

  await page.goto(`/admin${SETTINGS}/players`);
  const hosts = page.getByLabel('Other hosts');
  await hosts.fill('no host');
  await hosts.press('Enter');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Enter hosts such as player.example.com').waitFor();
  await page.getByRole('button', { name: 'Remove no host' }).click();
  await hosts.fill('https://Tours.example.net/1');
  await page.getByRole('button', { name: 'Add the host' }).click();
  await page.getByRole('combobox', { name: /Tours/ }).click();
  await page.getByRole('option', { name: 'Never videos' }).click();
  await page.getByLabel('Dailymotion Player ID').fill('x1abc');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(embedHosts).toEqual({ 'player.example.org': true, 'tours.example.net': false });
  expect((await panel.app.settings.get()).settings.dailymotionPlayer).toBe('x1abc');
  await checkView('player-settings', hosts, page.getByRole('main'));
});
