import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { fillCatalogue } from './support/catalogue';
import {
  expectAccessible,
  formSettled,
  input,
  OVERVIEW,
  SCREENSHOT_DIR,
  SETTINGS,
  sidePanel,
  usePanel,
  VIDEOS,
} from './support/panel';

const WIDTHS = SCREENSHOT_DIR ? [1280, 1920] : [1280];
const OUR_INPUTS = ['duration', 'tags', 'countries'];

const panel = usePanel();
let showcase: { documentId: string };

beforeAll(async () => {
  showcase = await fillCatalogue(panel.app);
});

describe.each(WIDTHS)('at %i pixels', (width) => {
  test.each(['light', 'dark'] as const)('every view is accessible in the %s theme', async (theme) => {
    const page: Page = await panel.open(OVERVIEW, { theme, width });
    const main = page.getByRole('main');
    const picture = async (name: string) => {
      if (!SCREENSHOT_DIR) return;
      await page.waitForLoadState('networkidle');
      await page.screenshot({ path: path.join(SCREENSHOT_DIR, `${name}-${theme}-${width}.png`) });
    };
    const check = async (name: string, ready: Locator, ...parts: Locator[]) => {
      await ready.scrollIntoViewIfNeeded();
      await picture(name);
      await expectAccessible(...parts);
    };

    await page.getByRole('link', { name: 'video-sitemap-1.xml' }).waitFor();
    await check('overview', page.getByRole('group', { name: 'Findings by kind' }), main);
    expect(await main.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await check('files', page.getByRole('link', { name: 'video-sitemap-3.xml' }));

    await page.getByRole('link', { name: 'Set-up guide' }).click();
    await check('guide', page.getByText('Sitemap: https://'), main);

    await page.goto(`/admin${SETTINGS}`);
    await check('settings', page.getByRole('heading', { name: 'Pages' }), main.last());
    await check('locales', page.getByText('Its code, such as'));

    await page.goto(`/admin${VIDEOS}?page=1&pageSize=10&sort=title:ASC`);
    const cell = page.getByRole('gridcell', { name: 'Left out' }).first();
    await check('list', cell, cell.locator('> *'));

    await page.goto(`/admin${VIDEOS}/${showcase.documentId}`);
    await formSettled(page);
    await check('side-panel', page.getByRole('heading', { level: 1 }), sidePanel(page));
    const ourFields = [
      ...OUR_INPUTS.map((name) => page.locator(`div:has(label):has([name="${name}"])`).last()),
      ...['Chapters', 'Platforms'].map((name) => page.getByRole('group', { name })),
    ];
    await check('form', page.getByRole('group', { name: 'Platforms' }), ...ourFields);
    await check('form-end', input(page, 'excludeFromSitemap'));
    await page.getByRole('button', { name: 'View the XML' }).click();
    await check('xml', page.getByRole('dialog'), page.getByRole('dialog'));

    await page.goto(`/admin${VIDEOS}/create`);
    await formSettled(page);
    await check('new-video', page.getByRole('heading', { level: 1 }), sidePanel(page));

    await page.goto('/admin/');
    const widget = page.getByRole('region', { name: 'Video sitemap' });
    await check('widget', widget.getByRole('group', { name: 'Left out' }), widget.locator('main > *'));
  });
});
