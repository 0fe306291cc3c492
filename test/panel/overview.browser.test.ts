import { text } from 'node:stream/consumers';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { createUserAs, createUserWith } from '../support/roles.mjs';
import { publishVideo } from '../support/videos.mjs';
import { fillCatalogue } from '../support/browser/catalogue';
import {
  expectAccessible,
  expectText,
  formSettled,
  goTo,
  input,
  OVERVIEW,
  SETTINGS,
  sidePanel,
  todo,
  todos,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';

const MARKUP = `=1+1 <img src=x onerror="document.title='run'"><b>{bold}</b> &amp; #100%`;

const panel = usePanel();

beforeAll(async () => {
  await fillCatalogue(panel.app);
  await publishVideo(panel.app, 'markup', { title: MARKUP, description: MARKUP, tags: [MARKUP], rating: 7 });
  await panel.app.sitemap.sync();
});

test('a title full of markup is text in the table, the export, the side panel and the XML', async () => {
  const page = await panel.open(`${OVERVIEW}/videos`);
  await page.getByRole('searchbox').pressSequentially('&amp; #100%\n');
  await expect.poll(() => page.getByRole('table').getByRole('link').allInnerTexts()).toEqual([MARKUP]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export as CSV' }).click(),
  ]);
  const [, ...lines] = (await text(await download.createReadStream())).trim().split('\r\n');
  expect(lines).toEqual([expect.stringContaining(`"'${MARKUP.replaceAll('"', '""')}"`)]);

  await page.getByRole('link', { name: MARKUP }).click();
  await expectText(sidePanel(page), MARKUP);
  await page.getByRole('button', { name: `Remove ${MARKUP}` }).waitFor();
  await page.getByRole('button', { name: 'View the XML' }).click();
  await expectText(page.getByRole('dialog'), '&lt;b&gt;{bold}&lt;/b&gt; &amp;amp;');
  expect(await page.locator('img[src=x], b').count()).toBe(0);
});

test('the list shows each video’s listing after one request', async () => {
  const asked: unknown[] = [];
  const prepare = (page: Page) =>
    page.on('request', (request) => request.url().includes('/listings') && asked.push(request.postData()));
  const page = await panel.open(`${VIDEOS}?page=1&pageSize=20&sort=title:ASC`, { prepare });

  await expectText(page.getByRole('row', { name: 'Five knots' }), /Left out\s+No description/);
  await expectText(page.getByRole('row', { name: 'Choosing boots' }), 'Listed, 1 warning');
  await page.waitForLoadState('networkidle');
  expect(asked).toEqual([expect.stringContaining('documentIds')]);
});

test('Rebuild reads every video again', async () => {
  const page = await panel.open(OVERVIEW);
  await expectText(page.getByRole('group', { name: 'Left out' }), /\b8$/);
  await panel.app.strapi.db
    .getConnection('video_sitemap_videos')
    .where({ slug: 'seed-0' })
    .update({ description: '' });

  await goTo(page, 'Files');
  await page.getByRole('button', { name: 'Rebuild' }).click();
  await goTo(page, 'Overview');
  await expectText(page.getByRole('group', { name: 'Left out' }), /\b9$/);
  await expectText(todos(page), /No description\s+3/);
});

test('progress, a failed build and a failed request each show as what they are', async () => {
  let build: object = { state: 'building', progress: 0.4 };
  const prepare = async (page: Page) => {
    await page.route('**/video-sitemap/overview', async (route) => {
      const json = { ...(await (await route.fetch()).json()), ...build };
      await route.fulfill({ json });
    });
    await page.route(/video-sitemap\/(videos\/choices|files\?)/, (route) => route.abort());
  };
  const page = await panel.open(OVERVIEW, { prepare, failing: /video-sitemap\/(videos|files)/ });

  await expectText(page.getByRole('progressbar'), '40%');
  build = { state: 'failed', error: 'The disk is full.' };
  await expectText(
    page.getByRole('main'),
    /out of date[^]*The disk is full\.\s+Rebuild[^]*issues could not be/,
  );
  await expectAccessible(page.getByRole('main'));
  await goTo(page, 'Files');
  await expectText(page.getByRole('main'), /Build failed[^]*files could not be/);
  await goTo(page, 'Overview');
  const retry = todos(page).getByRole('button', { name: 'Try again' });
  await retry.waitFor();
  await page.waitForLoadState('networkidle');

  await page.unrouteAll({ behavior: 'wait' });
  await retry.click();
  await todo(page, 'No thumbnail').waitFor();
});

test('the things to do are on the first screen, gravest first, each with its count and one button', async () => {
  const page = await panel.open(OVERVIEW);
  await expectText(page.getByRole('group', { name: 'State of the sitemap' }), '3 things need fixing');
  const rows = todos(page).getByRole('listitem');
  await expectText(rows.first(), /^No thumbnail\s+4\s+These videos are left out/);
  const severities = await rows.getByRole('img').evaluateAll((icons) => icons.map((icon) => icon.ariaLabel));
  expect(severities.join(' ')).toMatch(/^Error Error Error( Warning)+( Info)*$/);
  for (const row of await rows.all()) {
    await expect.poll(() => row.locator('> :last-child :is(a, button):visible').count()).toBe(1);
    const { y, height } = (await row.boundingBox())!;
    expect(y + height).toBeLessThan(900);
  }
  await expectText(todos(page), /Left out on purpose:\s+Scheduled \(1\)/);
  await todo(page, 'Player of an unknown host')
    .getByRole('link', { name: /^Open the settings/ })
    .click();
  await page.getByRole('heading', { level: 1, name: 'Players' }).waitFor();
});

test('repeated values and titles that are file names are things to do, and lead to their videos', async () => {
  for (const name of ['one', 'two']) await publishVideo(panel.app, name, { title: 'IMG_2041.MOV' });
  await panel.app.sitemap.sync();
  const page = await panel.open(OVERVIEW);
  await todos(page)
    .getByRole('button', { name: /^Show \d+ more/ })
    .press('Enter');
  await expectText(todo(page, 'Videos that share a title'), /title\s+2\s/);
  await todo(page, 'Titles that are file names')
    .getByRole('link', { name: /^Show the videos/ })
    .click();
  await expect
    .poll(() => page.getByRole('table').getByRole('link').allInnerTexts())
    .toEqual(['IMG_2041.MOV', 'IMG_2041.MOV']);
});

test('a page opens at its top', async () => {
  const page = await panel.open(`${OVERVIEW}/videos`);
  await page.getByRole('link', { name: 'Go to next page' }).scrollIntoViewIfNeeded();
  await goTo(page, 'Setup guide');
  await page.getByRole('button', { name: 'Mark as done' }).waitFor();
  expect((await page.getByRole('main').boundingBox())!.y).toBe(0);
});

test('the links of sent alerts and of bookmarks arrive', async () => {
  const page = await panel.open(`${OVERVIEW}/videos?severity=error`);
  await page.getByRole('link', { name: 'Five knots worth knowing' }).waitFor();
  for (const [path, name] of Object.entries({
    libraries: 'Channels and feeds',
    'search-console': 'Google',
    mends: 'History',
  })) {
    await page.goto(`/admin${OVERVIEW}/${path}`);
    await page.getByRole('heading', { level: 1, name }).waitFor();
  }
});

test('in French, so are the findings, the form and the side panel', async () => {
  const page = await panel.open(OVERVIEW, { language: 'fr' });
  await expectText(todos(page), /Pas de miniature\s+4\s+Ces vidéos sont écartées/);

  await todos(page).getByRole('link', { name: 'Pas de miniature', exact: true }).click();
  await page.getByRole('heading', { name: 'Vidéos', exact: true }).waitFor();
  await page.getByRole('link', { name: 'Un été en bivouac' }).click();
  await expectText(sidePanel(page, 'Sitemap vidéo'), /Écartée[^]*La vidéo n’a pas de miniature/);
  await expectText(page.locator('main form'), /Fichier vidéo[^]*L’URL du fichier devient publique/);
  await input(page, 'countries').pressSequentially('Allem');
  await page.getByRole('option', { name: 'Allemagne' }).waitFor();
});

test('a role without permissions sees nothing of the plugin', async () => {
  const page = await panel.open('/', { login: await createUserWith(panel.app, 'nobody', []) });
  await page.getByRole('heading', { name: 'Hello' }).waitFor();
  expect(await page.getByText('Video sitemap').count()).toBe(0);
  expect(await page.getByRole('link', { name: 'Video sitemap' }).count()).toBe(0);

  for (const path of [OVERVIEW, SETTINGS, '/settings/video-sitemap']) {
    await page.goto(`/admin${path}`);
    await page.getByText("You don't have the permissions").waitFor();
  }
});

test('an author has the side panel without any set-up', async () => {
  const page = await panel.open(`${VIDEOS}/create`, { login: await createUserAs(panel.app, 'author') });
  await formSettled(page);
  await input(page, 'title').fill('An author’s video');
  await expectText(sidePanel(page), /The video has no thumbnail[^]*An author’s video/);
});
