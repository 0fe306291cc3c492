import type { Locator, Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { fillCatalogue } from '../support/browser/catalogue';
import {
  formSettled,
  input,
  navigation,
  OVERVIEW,
  sidePanel,
  todos,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { checkOnPhone, checkView } from '../support/browser/views';

const OUR_INPUTS = ['duration', 'tags', 'countries'];

const panel = usePanel();
let showcase: { documentId: string };

beforeAll(async () => {
  showcase = await fillCatalogue(panel.app);
});

/** Once its heading is there, and nothing is loading. */
async function settled(page: Page, title: string): Promise<Locator> {
  const heading = page.getByRole('heading', { level: 1, name: title, exact: true });
  await heading.waitFor();
  await page.waitForTimeout(300);
  await page
    .getByText(/^(Loading|Chargement)…$/)
    .first()
    .waitFor({ state: 'detached' });
  return heading;
}

test(
  'the keyboard reaches every page, and each is accessible, light and dark',
  { timeout: 300_000 },
  async () => {
    const page = await panel.open(OVERVIEW);
    const main = page.getByRole('main');
    await todos(page).waitFor();
    const links = await navigation(page).getByRole('link').all();
    expect(links.length).toBeGreaterThan(15);
    await links[0].focus();

    for (const link of links) {
      const name = await link.innerText();
      expect(await link.evaluate((element) => element === document.activeElement), name).toBe(true);
      await page.keyboard.press('Enter');
      await checkView(`page-${name}`, await settled(page, name), page.locator('body'));
      expect(await main.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), name).toBe(0);
      await page.keyboard.press('Tab');
    }
  },
);

test(
  'every page is reached from the menu of a phone, and fits it in French',
  { timeout: 300_000 },
  async () => {
    const page = await panel.open(OVERVIEW, { language: 'fr', width: 390 });
    const menu = page.getByRole('button', { name: 'Sitemap vidéo' });
    await menu.press('Enter');
    await page.getByRole('menu').waitFor();
    const names = await page.getByRole('menuitem').allInnerTexts();
    expect(names.length).toBeGreaterThan(15);
    await page.keyboard.press('Escape');

    for (const name of names) {
      await menu.click();
      await page.getByRole('menuitem', { name, exact: true }).click();
      await settled(page, name);
      await checkOnPhone(`page-${name}`, page);
    }
  },
);

test(
  'the plugin’s parts of Strapi’s own pages are accessible, light and dark',
  { timeout: 300_000 },
  async () => {
    const page = await panel.open(`${VIDEOS}?page=1&pageSize=10&sort=title:ASC`);
    const cell = page.getByRole('gridcell', { name: 'Left out' }).first();
    await checkView('list', cell, cell.locator('> *'));

    await page.goto(`/admin${VIDEOS}/${showcase.documentId}`);
    await formSettled(page);
    await checkView('side-panel', page.getByRole('heading', { level: 1 }), sidePanel(page));
    const ourFields = [
      ...OUR_INPUTS.map((name) => page.locator(`div:has(label):has([name="${name}"])`).last()),
      ...['Chapters', 'Platforms'].map((name) => page.getByRole('group', { name })),
    ];
    await checkView('form', page.getByRole('group', { name: 'Platforms' }), ...ourFields);
    await checkView('lists', input(page, 'tags'));
    await page.getByRole('button', { name: 'View the XML' }).click();
    await checkView('xml', page.getByRole('dialog'), page.getByRole('dialog'));

    await page.goto(`/admin${VIDEOS}/create`);
    await formSettled(page);
    await checkView('new-video', page.getByRole('heading', { level: 1 }), sidePanel(page));

    await page.goto('/admin/');
    const widget = page.getByRole('region', { name: 'Video sitemap' });
    await checkView('widget', widget.getByRole('group', { name: 'Left out' }), widget.locator('main > *'));
  },
);
