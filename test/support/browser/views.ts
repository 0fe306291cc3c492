import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible, SCREENSHOT_DIR, setWidth } from './panel';

const WIDTHS = [1920, 1280];

async function setTheme(page: Page, theme: 'light' | 'dark'): Promise<void> {
  await page.emulateMedia({ colorScheme: theme });
  await page.waitForFunction((isDark) => {
    const red = Number(/\d+/.exec(getComputedStyle(document.querySelector('h1')!).color));
    const fading = document.getAnimations().some((animation) => animation instanceof CSSTransition);
    return red > 128 === isDark && !fading;
  }, theme === 'dark');
}

/** Once `ready` shows, checks `parts` with axe in both themes. With `SCREENSHOT_DIR`, it saves the view as `name`. */
export async function checkView(name: string, ready: Locator, ...parts: Locator[]): Promise<void> {
  const page = ready.page();
  await ready.waitFor();
  if (!SCREENSHOT_DIR && parts.length === 0) return;
  for (const theme of ['dark', 'light'] as const) {
    await setTheme(page, theme);
    for (const width of SCREENSHOT_DIR ? WIDTHS : []) {
      await setWidth(page, width);
      await ready.scrollIntoViewIfNeeded();
      await page.screenshot({ path: join(SCREENSHOT_DIR!, `${name}-${theme}-${width}.png`) });
    }
    await expectAccessible(...parts);
  }
}

/** Checks a page of the plugin on a phone: nothing is cut off at the side, and no sentence is squeezed into a column. */
export async function checkOnPhone(name: string, page: Page): Promise<void> {
  const main = page.getByRole('main').last();
  await setWidth(page, 390);
  const misfits = () =>
    main.evaluate((root) =>
      [...root.querySelectorAll('h1, h2, p, a, button, pre, input:not([aria-hidden])')]
        // A table scrolls sideways by itself.
        .filter((part) => part.checkVisibility() && !part.closest('table'))
        .filter((part) => {
          const { right, width } = part.getBoundingClientRect();
          return right > innerWidth || (part.tagName === 'P' && part.textContent!.length > 60 && width < 180);
        })
        .map((part) => part.outerHTML),
    );
  await expect.poll(misfits, { message: name, timeout: 5_000 }).toEqual([]);
  if (SCREENSHOT_DIR)
    await page.screenshot({ path: join(SCREENSHOT_DIR, `${name}-phone.png`), fullPage: true });
  await expectAccessible(main);
}
