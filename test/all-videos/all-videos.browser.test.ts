import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { PUBLIC_SETTINGS, uploadImage } from '../support/browser/catalogue';
import { addFilter, chipOf, openFilter } from '../support/browser/filters';
import {
  expectAccessible,
  expectText,
  goTo,
  OVERVIEW,
  SCREENSHOT_DIR,
  todos,
  usePanel,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { addLocale, publishVideo } from '../support/videos.mjs';

const ALL_VIDEOS = `${OVERVIEW}/videos`;

const panel = usePanel();
const titles = (page: Page) => () => page.getByRole('table').getByRole('link').allInnerTexts();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();

async function tabTo(page: Page, name: string): Promise<void> {
  for (let presses = 0; presses < 30; presses += 1) {
    await page.keyboard.press('Tab');
    if ((await page.evaluate(() => document.activeElement?.textContent)) === name) return;
  }
  throw new Error(`The Tab key does not reach ${name}.`);
}

beforeAll(async () => {
  const { app } = panel;
  await addLocale(app, 'fr');
  await app.settings.update(PUBLIC_SETTINGS);
  await seedVideos(tablesOf(app), 25, { overrides: (number: number) => ({ title: `Q&A #${number}` }) });
  await app.sitemap.rebuild();
  const expirationDate = new Date(Date.now() + 10 * 86_400_000);
  const videos = {
    ridge: { title: 'Ridge', thumbnailUrl: null },
    lake: { title: 'Lake', thumbnailUrl: null },
    lac: { title: 'Lac', thumbnailUrl: null, locale: 'fr' },
    long: { title: 'The whole ridge', duration: 36_000, description: 'Walk with us.' },
    boots: { title: 'Boots', playerUrl: 'https://youtu.be/bcdefghijkl', description: 'Walk with us.' },
    sunrise: { title: 'Sunrise', thumbnailUrl: null, thumbnail: (await uploadImage(app)).id, expirationDate },
  };
  for (const [name, values] of Object.entries(videos)) await publishVideo(app, name, values);
  await app.sitemap.sync();
});

test('the overview leads to the videos, whose filters, order and page survive a reload', async () => {
  const page = await panel.open(OVERVIEW);
  await page.getByRole('group', { name: 'Listed with warnings' }).getByRole('link').click();
  await expect.poll(titles(page)).toEqual(['The whole ridge']);
  await page.goBack();
  await todos(page).getByRole('link', { name: 'No thumbnail', exact: true }).click();
  await addFilter(page, 'Locale', 'en');
  await button(page, 'Video').click();
  await button(page, 'Video').click();
  await expect.poll(titles(page)).toEqual(['Ridge', 'Lake']);
  await page.reload();
  await expect.poll(titles(page)).toEqual(['Ridge', 'Lake']);

  await page.getByRole('searchbox').pressSequentially('q&a #\n');
  await page.getByText('No video matches').waitFor();
  await chipOf(page, 'Kind of issue: No thumbnail').click();
  await page.getByRole('link', { name: 'Go to page 2' }).click();
  await expect.poll(titles(page)).toHaveLength(5);
  await button(page, 'Clear the filters').click();
  await page.getByText('31 videos').waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('');

  await addFilter(page, 'Provider', 'YouTube');
  await expect.poll(titles(page)).toEqual(['Boots']);
  await chipOf(page, 'Provider: YouTube').click();
  await page.getByText('31 videos').waitFor();
});

test('“Expires before” is the day that was typed, from the user’s midnight', async () => {
  const page = await panel.open(ALL_VIDEOS);
  const year = new Date().getFullYear() + 2;
  await openFilter(page, 'Expires before');
  const date = page.getByRole('combobox', { name: 'Expires before' });
  await date.pressSequentially(`12/31/${year}\n`);
  for (const key of ['Tab', 'Shift+Tab', 'Tab']) await page.keyboard.press(key);
  expect(await date.inputValue()).toBe(`12/31/${year}`);
  await checkView('filters', page.getByRole('dialog'), page.getByRole('dialog'));
  const asked = page.waitForRequest(/videos\?.*expiresBefore/);
  await button(page, 'Add filter').click();

  const midnight = await page.evaluate((at) => new Date(at, 11, 31).toISOString(), year);
  expect(new URL((await asked).url()).searchParams.get('expiresBefore')).toBe(midnight);
  await expect.poll(titles(page)).toEqual(['Sunrise']);
  await page.reload();
  await chipOf(page, `Expires before: Dec 31, ${year}`).waitFor();
  expect(page.url()).toContain(`expiresBefore=${year}-12-31`);
});

test('a role that may not read is told so, and not that nothing matches', async () => {
  const status = pluginPermission('read-status');
  const roles = {
    'may not read the published videos': [status],
    'may not read some videos': [status, videoPermission(panel.app, 'read', { locales: ['fr'] })],
  };
  for (const [text, permissions] of Object.entries(roles)) {
    const login = await createUserWith(panel.app, `reader-${permissions.length}`, permissions);
    await (await panel.open(`${ALL_VIDEOS}?state=listed`, { login })).getByText(text).waitFor();
  }
});

test('the keyboard alone finds what expires soon, with its thumbnail, and opens its form', async () => {
  const page = await panel.open(`${ALL_VIDEOS}?page=9`);
  await page.waitForURL(/page=2/);
  await page.getByRole('searchbox').focus();
  await tabTo(page, 'Filters');
  await page.keyboard.press('Enter');
  for (const option of ['Expires within', '30 days']) {
    await page.getByRole('dialog').locator('[role=combobox]:focus').press('Enter');
    await page.getByRole('option', { name: option }).press('Enter');
    await page.locator('[role=combobox]:focus', { hasText: option }).press('Tab');
  }
  await page.keyboard.press('Enter');
  await expect.poll(titles(page)).toEqual(['Sunrise']);
  await expect
    .poll(() => page.locator('table img').evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(640);
  await tabTo(page, 'Sunrise');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Sunrise', level: 1 }).waitFor();
});

test('repeats come in groups, a mistyped filter is refused, and both themes are accessible', async () => {
  const page = await panel.open(`${ALL_VIDEOS}?sate=listed`, { failing: /video-sitemap\/videos\?/ });
  await expectText(page.getByRole('main').getByRole('alert'), /cannot be used[^]*sate/);
  await button(page, 'Clear the filters').click();
  await checkView('all-videos', page.getByRole('link', { name: 'Sunrise' }), page.getByRole('main'));

  await addFilter(page, 'Repeated value', 'Description');
  await expectText(page.getByRole('table'), /2 videos share: Walk with us\.[^]*Boots[^]*The whole ridge/);
  await checkView('repeated', page.getByRole('table'), page.getByRole('main'));
});

test('a muted warning leaves the counts, and comes back', async () => {
  const page = await panel.open(`${ALL_VIDEOS}?code=duration-range`);
  await page.getByRole('button', { name: /^Mute/ }).click();
  await page.getByText('This kind of warning is muted').waitFor();
  expect(await titles(page)()).toEqual(['The whole ridge']);

  await goTo(page, 'Overview');
  const warned = page.getByRole('group', { name: 'Listed with warnings' });
  await expectText(warned, /\b0$/);
  await checkView('muted', page.getByRole('heading', { name: '1 muted warning' }), page.getByRole('main'));
  expect(await todos(page).locator('a[href*="code=duration-range"]').count()).toBe(0);
  await page.getByRole('button', { name: /^Unmute/ }).click();
  await expectText(warned, /\b1$/);
});

test('on a phone and in French, a finding is read without scrolling sideways', async () => {
  const page = await panel.open(`${ALL_VIDEOS}?state=left-out`, { width: 375, language: 'fr' });
  await page.getByText('3 vidéos').waitFor();
  const sentence = page.getByText('La vidéo n’a pas de miniature').first();
  const { x, width } = (await sentence.boundingBox())!;
  expect(width).toBeGreaterThan(200);
  expect(x + width).toBeLessThanOrEqual(375);
  const main = page.getByRole('main');
  expect(await main.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectAccessible(main);
  await sentence.scrollIntoViewIfNeeded();
  if (SCREENSHOT_DIR) await page.screenshot({ path: `${SCREENSHOT_DIR}/all-videos-phone.png` });
});
