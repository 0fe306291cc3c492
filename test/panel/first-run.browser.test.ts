import { expect, test } from 'vitest';
import { crawl } from '../support/crawler.mjs';
import {
  ALIAS,
  ARTICLE,
  ASSET,
  COURSE,
  idOf,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { pageOf, SITE_URL } from '../support/videos.mjs';
import { PUBLIC_SETTINGS } from '../support/browser/catalogue';
import { checkOnPhone, checkView } from '../support/browser/views';
import {
  expectAccessible,
  expectText,
  formSettled,
  goTo,
  input,
  OVERVIEW,
  setWidth,
  sidePanel,
  todos,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';

const panel = usePanel({ overlays: [SOURCES_OVERLAY] });

test('on a site with videos, a fresh install is a listed catalogue after the site’s URL and a few clicks', async () => {
  const { app } = panel;
  const articles = ['rain', 'snow', 'hail'];
  for (const name of articles) {
    const alias = await publishEntry(app, ALIAS, { url_path: `/blog/${name}` });
    await publishArticle(app, name, { url_alias: [alias.documentId] });
  }
  await publishArticle(app, 'text', { video: null });
  await publishEntry(app, COURSE, {
    title: 'Knots',
    slug: 'knots',
    description: 'Tie them.',
    youtubeId: idOf('knots'),
  });
  await publishEntry(app, ASSET, { title: 'Raw', playback_id: 'abc', isReady: true });

  let clicks = 0;
  const page = await panel.open('/', {
    failing: /video-sitemap\/settings/,
    async prepare(page) {
      await page.exposeFunction('countClick', () => (clicks += 1));
      await page.addInitScript(() =>
        addEventListener('pointerdown', () => (window as any).countClick(), true),
      );
    },
  });
  const main = page.getByRole('main').last();
  await expectText(page.getByRole('region', { name: 'Video sitemap' }), 'Set your site’s URL');
  await page.getByRole('navigation').getByRole('link', { name: 'Video sitemap' }).click();

  const submit = page.getByRole('button', { name: 'List 4 videos' });
  await submit.waitFor();
  const found = page.getByRole('region', { name: 'Videos that your content already has' });
  await expectText(found, /Article \(3 videos\)[^]*Course \(1 video\)/);
  expect(await found.getByRole('checkbox').count()).toBe(3);
  // An asset has no slug, and so most likely no page.
  expect(await found.getByRole('checkbox', { name: 'Asset (1 video)' }).isChecked()).toBe(false);

  await page.getByLabel('Site URL').click();
  await page.keyboard.type(SITE_URL);
  await found.getByRole('link', { name: `${SITE_URL}/blog/hail` }).waitFor();
  const course = found.getByRole('group', { name: /^Course/ });
  await course.getByLabel('Page pattern').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('/learn/:slug\n');
  await expectText(course, 'Write /learn/{slug}');
  expect((await app.settings.get()).settings.siteUrl).toBeNull();
  await course.getByLabel('Page pattern').fill('/learn/{slug}');
  await course.getByRole('link', { name: `${SITE_URL}/learn/knots` }).waitFor();
  await checkView('first-run', submit, main);
  await checkOnPhone('first-run', page);
  await setWidth(page, 1280);
  await submit.click();

  await expectText(page.getByRole('group', { name: 'Listed', exact: true }), /\b4$/);
  expect(clicks).toBe(4);
  expect((await crawl(app.origin)).pages.map(({ loc }) => loc).sort()).toEqual(
    [...articles.map((name) => `${SITE_URL}/blog/${name}`), `${SITE_URL}/learn/knots`].sort(),
  );
});

test('without videos, a new user sets the URL, and their first video reaches the sitemap', async () => {
  await panel.app.settings.update({ siteUrl: null, sources: [] });
  for (const uid of [ARTICLE, ASSET, COURSE]) await panel.app.strapi.db.query(uid).deleteMany({});
  const page = await panel.open(`${OVERVIEW}/guide`);
  const main = page.getByRole('main').last();
  await checkView('needs-site', page.getByText('There is no sitemap until'), main);
  await page.getByRole('link', { name: 'Get started' }).click();
  await page.getByText('No video was found').waitFor();
  await page.getByLabel('Site URL').pressSequentially(`${SITE_URL}\n`);
  await expectText(todos(page), 'Search engines cannot reach the sitemap');
  await expectText(main, pageOf('my-video'));
  await checkView('first-run-empty', page.getByRole('link', { name: 'Create a video' }), main);

  await goTo(page, 'Setup guide');
  await page.getByRole('button', { name: 'Copy: robots.txt of www.example.com' }).click();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
    `Sitemap: ${panel.app.origin}/video-sitemap.xml`,
  );
  await page.getByRole('tab', { name: 'nginx' }).click();
  await expectText(page.getByRole('tabpanel'), `proxy_pass ${panel.app.origin}/video-sitemap;`);
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await expectAccessible(main);

  await goTo(page, 'Overview');
  await page.getByRole('link', { name: 'Create a video' }).click();
  await formSettled(page);
  await expectText(sidePanel(page), 'As you type');
  await input(page, 'title').fill('First steps');
  await input(page, 'description').fill('How it all began.');
  await input(page, 'contentUrl').fill('https://cdn.example.com/first.mp4');
  await expect
    .poll(() => sidePanel(page).getByRole('listitem').allInnerTexts())
    .toEqual([expect.stringContaining('The video has no thumbnail')]);
  await expectText(sidePanel(page), /Not published[^]*It would be left out\./);
  expect(await panel.app.videos.count()).toBe(0);

  await sidePanel(page).getByRole('button', { name: 'Go to “Thumbnail”' }).click();
  expect(await page.locator('[aria-label="Thumbnail"] :focus').count()).toBe(1);
  await input(page, 'thumbnailUrl').fill('https://cdn.example.com/first.jpg');
  await input(page, 'duration').fill('1:02:05');
  await expectText(sidePanel(page), /Ready for the sitemap\.[^]*1:02:05[^]*First steps[^]*Google may prefer/);
  await page.getByRole('button', { name: 'View the XML' }).click();
  await expectText(page.getByRole('dialog'), '<video:duration>3725</video:duration>');
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Publish' }).click();
  await expectText(sidePanel(page), /Listed\s+video-sitemap-1\.xml/);
  expect((await crawl(panel.app.origin)).videos).toMatchObject([
    { loc: pageOf('first-steps'), title: 'First steps', duration: '3725' },
  ]);

  await page.getByRole('navigation').getByRole('link', { name: 'Video sitemap' }).click();
  await expectText(page.getByRole('group', { name: 'Listed', exact: true }), /\b1$/);
  await expectText(main, '1 thing needs fixing');

  await panel.app.settings.update(PUBLIC_SETTINGS);
  await goTo(page, 'Setup guide');
  await page.reload();
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await goTo(page, 'Overview');
  await checkView('all-is-well', page.getByRole('heading', { name: 'All is well' }), main);
});

test('tags, countries, platforms and chapters are entered by keyboard, and stored as plain lists', async () => {
  await panel.app.settings.update({ siteUrl: SITE_URL });
  const page = await panel.open(`${VIDEOS}/create`);
  await formSettled(page);
  await input(page, 'title').fill('Lists');

  await input(page, 'tags').pressSequentially('alps,snow\nalps\nice');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Remove snow' }).press('Enter');
  for (const country of ['Switz', 'Germ']) {
    await input(page, 'countries').pressSequentially(country);
    await page.getByRole('option', { name: country }).waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: `Remove ${country}` }).waitFor();
  }
  await page.getByRole('combobox', { name: 'Country rule' }).press('Enter');
  await page.getByRole('option', { name: 'Hide there' }).press('Enter');
  await page.getByRole('checkbox', { name: 'TVs' }).press('Space');
  await page.getByRole('button', { name: 'Add a chapter' }).press('Enter');
  await page.keyboard.type('Start');
  await page.getByRole('button', { name: 'Add a chapter' }).press('Enter');
  await page.keyboard.type('Summit');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2:05');

  await input(page, 'contentUrl').fill('https://youtu.be/abcdefghijk');
  await page.getByRole('button', { name: 'Use that URL' }).press('Enter');

  await input(page, 'duration').fill('an hour');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('There are validation errors').waitFor();
  await expectText(page.locator('[data-strapi-field-error]'), 'Enter a time such as 2:05 or 1:02:05.');
  await input(page, 'duration').fill('200');
  await input(page, 'duration').blur();
  expect(await input(page, 'duration').inputValue()).toBe('3:20');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('Saved document').waitFor();

  expect(await panel.app.videos.findFirst({ filters: { title: 'Lists' } })).toMatchObject({
    playerUrl: 'https://www.youtube.com/embed/abcdefghijk',
    duration: 200,
    tags: ['alps', 'ice'],
    countries: ['CH', 'DE'],
    countriesRule: 'deny',
    platforms: ['tv'],
    chapters: [
      { name: 'Start', start: 0 },
      { name: 'Summit', start: 125 },
    ],
  });
});

test('with blockInvalid, a refused publish names its fields', async () => {
  await panel.app.settings.update({ siteUrl: SITE_URL, blockInvalid: true });
  const page = await panel.open(`${VIDEOS}/create`, { failing: /actions\/publish/ });
  await formSettled(page);
  await input(page, 'title').fill('Unfinished');
  await input(page, 'contentUrl').fill('https://cdn.example.com/unfinished.mp4');
  await expectText(sidePanel(page), 'It cannot be published until its errors are fixed.');

  await page.getByRole('button', { name: 'Publish' }).click();
  await expect
    .poll(() => page.locator('[data-strapi-field-error]').allInnerTexts())
    .toEqual([
      expect.stringContaining('The description is empty'),
      expect.stringContaining('The video has no thumbnail'),
    ]);
  expect(await panel.app.videos.count({ filters: { title: 'Unfinished' }, status: 'published' })).toBe(0);
});
