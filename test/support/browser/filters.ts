import type { Page } from 'playwright-core';

export async function openFilter(page: Page, filter: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: 'Filters', exact: true }).click();
  await page.getByRole('combobox', { name: 'Filter by' }).click();
  await page.getByRole('option', { name: filter, exact: true }).click();
}

/** Narrows the list of videos. */
export async function addFilter(page: Page, filter: string | RegExp, value: string): Promise<void> {
  await openFilter(page, filter);
  await page.getByRole('dialog').getByRole('combobox').last().click();
  await page.getByRole('option', { name: value }).click();
  await page.getByRole('button', { name: 'Add filter' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

/** The button of the chip whose text has this in it. */
export const chipOf = (page: Page, text: string) =>
  page.getByRole('group', { name: 'Search and filters' }).getByRole('button', { name: text });
