import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { crawl } from '../support/crawler.mjs';
import {
  articleSource,
  HOME,
  playerOf,
  publishArticle,
  publishEntry,
  SOURCES_OVERLAY,
} from '../support/sources.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { expectText, input, OVERVIEW, SETTINGS, sidePanel, todos, usePanel } from '../support/browser/panel';
import { checkView } from '../support/browser/views';

const panel = usePanel({ overlays: [SOURCES_OVERLAY] });

beforeAll(async () => {
  await panel.app.settings.update({ siteUrl: SITE_URL });
  await publishArticle(panel.app, 'snow', { title: 'Snow <b>falls</b>', summary: null });
  await publishArticle(panel.app, 'rain', {
    title: 'Rain',
    video: { url: playerOf('rain'), duration: '2:05' },
  });
  await publishArticle(panel.app, 'text', { title: 'Text only', video: null });
  await publishEntry(panel.app, HOME, { title: 'Welcome', video: { url: playerOf('home') } });
});

async function choose(page: Page, label: string, option: string): Promise<void> {
  await page.getByRole('combobox', { name: label }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

test('a type is mapped from its suggestion, previewed, saved, and then shown to editors', async () => {
  const page = await panel.open(`${SETTINGS}/sources`);
  await page.getByRole('button', { name: 'Add a source' }).click();
  const dialog = page.getByRole('dialog');
  const preview = dialog.getByRole('group', { name: 'Preview' });
  const apply = dialog.getByRole('button', { name: 'Use this source' });
  await page.getByRole('combobox', { name: 'Content type' }).click();
  await expect
    .poll(() => page.getByRole('option').allInnerTexts())
    .toEqual(['Article (2 videos)', 'Home (1 video)', 'Asset', 'Course', 'Lesson']);
  await page.keyboard.press('Escape');
  await dialog.getByRole('checkbox', { name: /^Show all/ }).click();
  await choose(page, 'Content type', 'Label');
  await dialog.getByText('No video recognized').first().waitFor();
  await choose(page, 'Content type', 'Article (2 videos)');
  await expect.poll(() => dialog.getByLabel('Page pattern').inputValue()).toBe('/{url_alias.url_path}');
  await dialog.getByLabel('Page pattern').fill('/articles/{slug}');
  await expectText(
    preview,
    /Rain[^]*\/articles\/rain · 2:05[^]*Snow <b>falls<\/b>[^]*The description is empty/,
  );
  await checkView('source-dialog', preview.getByText('Rain', { exact: true }), dialog);

  await choose(page, 'Map another field', 'Uploader');
  await dialog.getByLabel('Uploader', { exact: true }).fill('notes');
  await dialog.getByText('“notes” leads to a private field').waitFor();
  expect(await apply.isDisabled()).toBe(true);
  await dialog.getByLabel('Uploader', { exact: true }).fill('=Weather desk');
  await dialog.getByLabel('Page pattern').fill('/blog/{slug}');
  await expectText(preview, `${SITE_URL}/blog/rain`);
  await dialog.getByLabel('Filters', { exact: true }).fill('{ "title": ');
  await checkView('source-options', dialog.getByText('This is not valid JSON.'));
  await dialog.getByLabel('Filters', { exact: true }).fill('{ "title": { "$ne": "Hail" } }');
  await page.keyboard.press('Escape');
  const question = page.getByRole('alertdialog', { name: 'Discard this mapping?' });
  await checkView('source-discard', question, question);
  await question.getByRole('button', { name: 'Keep editing' }).click();
  await apply.click();
  expect((await panel.app.settings.get()).settings.sources).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The settings are saved.').waitFor();
  const row = page.getByRole('group', { name: 'Article' });
  await checkView('sources', row, row);

  const edit = row.getByRole('button', { name: 'Edit Article' });
  await edit.click();
  await dialog.getByLabel('Page pattern').press('Escape');
  await edit.click();
  await dialog.getByLabel('Page pattern').fill('/lost/{slug}');
  await page.keyboard.press('Escape');
  await question.getByRole('button', { name: 'Discard' }).click();
  await edit.click();
  await choose(page, 'Search for embedded videos in', 'body');
  await page.keyboard.press('Escape');
  await apply.click();
  await expectText(row, /embedded videos in\s+body[^]*=Weather desk[^]*"Hail"/);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(async () => (await panel.app.settings.get()).settings.sources)
    .toMatchObject([{ discover: ['body'] }]);

  await panel.app.sitemap.sync();
  expect((await crawl(panel.app.origin)).videos).toMatchObject([
    { loc: `${SITE_URL}/blog/rain`, player_loc: playerOf('rain'), duration: '125', uploader: 'Weather desk' },
  ]);

  await page.getByRole('link', { name: 'Content Manager' }).click();
  const rowOf = (text: string) => page.getByRole('row').filter({ hasText: text });
  await expectText(rowOf('Rain'), 'Listed');
  await expectText(rowOf('Snow'), 'Left out');
  await expectText(rowOf('Text only'), 'No video');
  await checkView('source-list', rowOf('Rain'));
  await page.getByRole('link', { name: 'Category' }).click();
  await page.getByRole('heading', { name: 'Category' }).waitFor();
  expect(await page.getByRole('columnheader', { name: 'Sitemap' }).count()).toBe(0);
  await page.goBack();

  await rowOf('Snow').getByText('Snow <b>falls</b>').click();
  await expectText(sidePanel(page), 'It is read from “summary”');
  await checkView('source-panel', sidePanel(page), sidePanel(page));
  await sidePanel(page).getByRole('button', { name: 'Go to “summary”' }).click();
  await page.keyboard.type('It settles.');
  await expectText(sidePanel(page), 'It settles.');
  expect(await sidePanel(page).innerText()).not.toContain('The description is empty');
});

test('a finding leads to its single type, in French', async () => {
  await panel.app.settings.update({ sources: [articleSource({ uid: HOME, pagePattern: '/' })] });
  await panel.app.sitemap.sync();
  const page = await panel.open(OVERVIEW, { language: 'fr' });
  await todos(page).getByRole('link', { name: 'Pas de description', exact: true }).click();
  await page.locator('a[href*="/single-types/"]', { hasText: 'Welcome' }).click();
  await expectText(sidePanel(page, 'Sitemap vidéo'), /Écartée[^]*La valeur provient de «\ssummary\s»/);
  expect(await input(page, 'title').inputValue()).toBe('Welcome');
});
