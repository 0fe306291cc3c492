import axe, { type AxeResults } from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { ADMIN, adminHeaders, createAdmin } from '../../support/accounts.mjs';
import { VIDEO_UID } from '../../support/load-strapi.mjs';
import { startStrapi } from '../../support/strapi.mjs';
import { launchChromium } from './chromium';

declare module 'vitest' {
  interface ProvidedContext {
    adminBuild: string;
  }
}

/** Strapi's own admin asks for these, and logs their 404. */
const STRAPI_NOT_FOUND = /\/(ai-[\w-]+|preview\/url)\b/;

export const OVERVIEW = '/plugins/video-sitemap';
export const SETTINGS = '/settings/video-sitemap';
export const VIDEOS = `/content-manager/collection-types/${VIDEO_UID}`;

interface VisitOptions {
  login?: { email: string; password: string };
  language?: string;
  theme?: 'light' | 'dark';
  width?: number;
  /** The addresses whose failure the test brings about. */
  failing?: RegExp;
}

/** Boots a Strapi with a super admin, and a browser, for the tests of one file. */
export function usePanel(options: object = {}) {
  let browser: Browser;
  const panel = { app: undefined as any, open };

  beforeAll(async () => {
    panel.app = await startStrapi({ adminBuild: inject('adminBuild'), ...options });
    await createAdmin(panel.app);
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser?.close();
    await panel.app?.stop();
  });

  /** A logged-in page, closed when the test ends. The test then fails if the console showed an error. */
  async function open(path: string, visit: VisitOptions = {}): Promise<Page> {
    const { login = ADMIN, language = 'en', theme = 'light', width = 1280, failing } = visit;
    const { origin, strapi } = panel.app;
    const { authorization } = await adminHeaders(panel.app, login);
    const stored = {
      jwtToken: JSON.stringify(authorization.replace('Bearer ', '')),
      STRAPI_THEME: theme,
      'strapi-admin-language': language,
      [`STRAPI_MEDIA_LIBRARY_BANNER_DISMISSED_FOR_false:${strapi.config.get('uuid', false)}`]: 'true',
    };
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const context = await browser.newContext({
      baseURL: origin,
      viewport: { width, height: width > 1280 ? 1080 : 900 },
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
    });
    context.setDefaultTimeout(20_000);
    await context.route(
      (url) => url.origin !== origin,
      (route) => route.abort(),
    );

    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      const { url } = message.location();
      const expected = STRAPI_NOT_FOUND.test(url) || failing?.test(url);
      if (message.type() === 'error' && !expected) errors.push(`${message.text()} (${url})`);
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors, 'console errors').toEqual([]);
    });
    await page.goto(`/admin${path}`);
    return page;
  }

  return panel;
}

export async function expectText(locator: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(() => locator.innerText()).toMatch(text);
}

export async function expectAccessible(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    await part.page().evaluate(`if (!window.axe) { ${axe.source} }`);
    const { violations } = await part.evaluate<AxeResults>((element) => (window as any).axe.run(element));
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }
}

export const sidePanel = (page: Page, title = 'Video sitemap'): Locator =>
  page.locator('aside').filter({ has: page.getByRole('heading', { name: title }) });

export const input = (page: Page, name: string): Locator => page.locator(`main form [name="${name}"]`);

/** Strapi's create form loses what is typed in its first moment. */
export async function formSettled(page: Page): Promise<void> {
  await input(page, 'tags').waitFor();
  await page.waitForLoadState('networkidle');
  await page.locator('aside [role=status]').nth(1).waitFor();
}
