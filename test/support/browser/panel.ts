import { join } from 'node:path';
import axe, { type AxeResults } from 'axe-core';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { ADMIN, adminHeaders, createAdmin } from '../accounts.mjs';
import { VIDEO_UID } from '../load-strapi.mjs';
import { startStrapi } from '../strapi.mjs';
import { launchChromium } from './chromium';

declare module 'vitest' {
  interface ProvidedContext {
    adminBuild: string;
  }
}

/** Strapi's own admin asks for these, and logs their 404. */
const STRAPI_NOT_FOUND = /\/(ai-[\w-]+|preview\/url)\b/;

/** With a folder here, the pages of failed tests are saved as pictures, and so is every view. */
export const { SCREENSHOT_DIR } = process.env;

export const OVERVIEW = '/plugins/video-sitemap';
/** Leads to the first topic. The others are below it. */
export const SETTINGS = `${OVERVIEW}/settings`;
export const VIDEOS = `/content-manager/collection-types/${VIDEO_UID}`;

interface VisitOptions {
  login?: { email: string; password: string };
  language?: string;
  theme?: 'light' | 'dark';
  width?: number;
  /** The addresses whose failure the test brings about. */
  failing?: RegExp;
  /** Runs before the page loads. */
  prepare?: (page: Page) => unknown;
}

/**
 * Strapi shows its actions and side panels in an idle callback. On a busy machine, Chromium may hold that back until
 * it draws another frame, which a user's pointer brings about and a test's does not.
 */
function limitIdleWaits(): void {
  const request = window.requestIdleCallback;
  window.requestIdleCallback = (callback, options) => request(callback, { timeout: 500, ...options });
}

/** Boots a Strapi with a super admin, and a browser, for the tests of one file. */
export function usePanel(options: object = {}) {
  let context: BrowserContext;
  const panel = { app: undefined as any, open };

  beforeAll(async () => {
    panel.app = await startStrapi({ adminBuild: inject('adminBuild'), ...options });
    await createAdmin(panel.app);
    context = await launchChromium(join(panel.app.site.dir, 'browser'), {
      baseURL: panel.app.origin,
      reducedMotion: 'reduce',
      // East of UTC, where a local midnight falls on the day before.
      timezoneId: 'Asia/Tokyo',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await context.addInitScript(limitIdleWaits);
  });
  afterAll(async () => {
    await context?.close();
    await panel.app?.stop();
  });

  /**
   * A logged-in page, closed when the test ends. The test then fails if the console showed an error.
   * Pages share their storage, so the last one opened decides who is logged in.
   */
  async function open(path: string, visit: VisitOptions = {}): Promise<Page> {
    const { login = ADMIN, language = 'en', theme = 'light', width = 1280, failing } = visit;
    const { strapi } = panel.app;
    const { authorization } = await adminHeaders(panel.app, login);
    const stored = {
      jwtToken: JSON.stringify(authorization.replace('Bearer ', '')),
      STRAPI_THEME: 'system',
      'strapi-admin-language': language,
      [`STRAPI_MEDIA_LIBRARY_BANNER_DISMISSED_FOR_false:${strapi.config.get('uuid', false)}`]: 'true',
    };
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    await page.emulateMedia({ colorScheme: theme });
    await setWidth(page, width);
    await page.addInitScript((items) => {
      if (location.protocol !== 'http:' || sessionStorage.getItem('prepared')) return;
      sessionStorage.setItem('prepared', 'true');
      localStorage.clear();
      for (const [name, value] of Object.entries(items)) localStorage.setItem(name, value);
    }, stored);

    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const { url } = message.location();
      const expected = STRAPI_NOT_FOUND.test(url) || failing?.test(url);
      if (message.type() === 'error' && !expected) errors.push(`${message.text()} (${url})`);
    });
    onTestFinished(async ({ task }) => {
      if (SCREENSHOT_DIR && task.result?.state === 'fail') {
        await page.screenshot({
          path: join(SCREENSHOT_DIR, `failed-${task.name.replace(/\W+/g, '-').slice(0, 40)}.png`),
        });
      }
      await page.close();
      expect(errors, 'console errors').toEqual([]);
    });
    await visit.prepare?.(page);
    await page.goto(`/admin${path}`);
    return page;
  }

  return panel;
}

export const setWidth = (page: Page, width: number): Promise<void> =>
  page.setViewportSize({ width, height: width > 1280 ? 1080 : 900 });

export async function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(() => locator.innerText()).toMatch(text);
}

/** Axe does not look for these. Arrow keys move among tabs and radio buttons. */
const hiddenFromKeyboard = (root: Element): string[] =>
  [...root.querySelectorAll(':is(a[href], button, input)[tabindex="-1"]')]
    .filter(
      (one) =>
        one.checkVisibility() &&
        !one.matches(':disabled, [aria-disabled=true], [aria-hidden=true], [role=tab], [role=radio]'),
    )
    .map((one) => one.outerHTML);

export async function expectAccessible(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    // Strapi's buttons lose contrast under the pointer.
    await part.page().mouse.move(0, 0);
    await part.page().evaluate(`if (!window.axe) { ${axe.source} }`);
    const { violations } = await part.evaluate<AxeResults>((element) => (window as any).axe.run(element));
    expect
      .soft(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
      )
      .toEqual([]);
    expect.soft(await part.evaluate(hiddenFromKeyboard), 'out of the Tab order').toEqual([]);
  }
}

export const navigation = (page: Page): Locator =>
  page.getByRole('navigation', { name: /^(Video sitemap|Sitemap vidéo)$/ });

/** Follows a link of the plugin's side navigation, and waits for its page. */
export async function goTo(page: Page, name: string): Promise<void> {
  await navigation(page).getByRole('link', { name, exact: true }).click();
  await navigation(page).locator('[aria-current=page]').getByText(name, { exact: true }).waitFor();
}

/** The overview's list of things to do. */
export const todos = (page: Page): Locator => page.getByRole('region', { name: /^(To do|À faire)$/ });

export const todo = (page: Page, hasText: string | RegExp): Locator =>
  todos(page).getByRole('listitem').filter({ hasText });

export const sidePanel = (page: Page, title = 'Video sitemap'): Locator =>
  page.locator('aside').filter({ has: page.getByRole('heading', { name: title }) });

export const input = (page: Page, name: string): Locator => page.locator(`main form [name="${name}"]`);

/**
 * Strapi shows a form, then puts the default locale into the address and mounts the form anew, without what was typed.
 * Its picker names a locale only once the address does, and the browser is idle only once the old form has gone.
 */
export async function formSettled(page: Page): Promise<void> {
  await page
    .locator('main [role=combobox]')
    .filter({ hasText: /\(\w+\)|^[a-z]{2}$/ })
    .first()
    .waitFor();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 5_000 })));
  await input(page, 'tags').waitFor();
  await page.locator('aside [role=status]').nth(1).waitFor();
}
