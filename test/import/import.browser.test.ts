import fs from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { crawl } from '../support/crawler.mjs';
import { csvOf, rowNamed } from '../support/import-files.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { deleteAllVideos, pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';
import { expectAccessible, expectText, goTo, OVERVIEW, usePanel } from '../support/browser/panel';
import { checkView } from '../support/browser/views';

const panel = usePanel({ config: { siteUrl: SITE_URL } });
const MARKUP = '<img src=x onerror=alert(1)>';

async function choose(page: Page, label: string, name: string, content: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: label }).press('Enter');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

const figure = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

test('a table is previewed, settled, imported, served and exported', async () => {
  const page = await panel.open(OVERVIEW);
  await goTo(page, 'Import and export');
  await choose(page, 'Choose a file', 'sitemap.xml', '<sitemapindex></sitemapindex>');
  await expectText(page.getByRole('main').getByRole('alert'), /No video would change[^]*sitemap index/);

  const rows = [
    rowNamed('a', { title: MARKUP, duration: '00:02:05', Notes: 'To do' }),
    rowNamed('b', { title: '=1+1', publicationDate: '03/04/2026' }),
    rowNamed('c', { live: 'maybe' }),
  ];
  await choose(page, 'Choose a file', 'videos.csv', csvOf(rows));
  await expectText(figure(page, 'Skipped'), /2$/);
  await expectText(
    page.getByRole('region', { name: 'Problems' }),
    /3\s+Skipped\s+=1\+1\s+Publication date “03\/04\/2026”/,
  );
  await expectText(page.getByRole('region', { name: 'Changes' }), MARKUP);

  await page.getByRole('combobox', { name: 'Date order' }).click();
  await page.getByRole('option', { name: 'Day, month, year' }).click();
  await page.getByRole('checkbox', { name: 'Publish the videos' }).click();
  await expectText(figure(page, 'To publish'), /2$/);
  await checkView('import-preview', figure(page, 'To publish'), page.getByRole('main').last());
  expect(await panel.app.videos.count()).toBe(0);

  await page.getByRole('button', { name: 'Import 2 videos' }).click();
  await expectText(figure(page, 'Created'), /2$/);
  await panel.app.sitemap.sync();
  expect((await crawl(panel.app.origin)).pages).toMatchObject([
    { loc: pageOf('a'), videos: [{ title: MARKUP, duration: '125' }] },
    { loc: pageOf('b'), videos: [{ publication_date: '2026-04-03T00:00:00+00:00' }] },
  ]);

  await page.reload();
  await expectText(
    page.getByRole('region', { name: 'Problems' }),
    /“maybe”[^]*The column “Notes” is not known/,
  );
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export all as CSV' }).click();
  expect(fs.readFileSync(await (await download).path(), 'utf8')).toContain(`"'=1+1"`);
});

test('an export is edited, previewed and imported, and then corrected', async () => {
  const { app } = panel;
  await deleteAllVideos(app);
  for (const name of ['a', 'b']) await publishVideo(app, name);
  const page = await panel.open(`${OVERVIEW}/import`);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export all as CSV' }).click();
  const exported = fs.readFileSync(await (await download).path(), 'utf8').slice(1);
  const edited = (title: string) =>
    exported
      .replace('Video a', title)
      .replace('a.mp4', 'new.mp4')
      .replace(/[^"]+b\.jpg/, 'to do');
  const region = (name: string) => page.getByRole('region', { name });
  const listed = async () => {
    await app.sitemap.sync();
    return (await crawl(app.origin)).pages.flatMap(({ videos }) => videos.map(({ title }) => title));
  };

  await choose(page, 'Choose a file', 'videos.csv', Buffer.from(edited('Crépe'), 'latin1'));
  await expectText(page.getByRole('main').getByRole('alert'), /not utf-8 text/);
  await page.getByRole('combobox', { name: 'Encoding' }).click();
  await page.getByRole('option', { name: 'Windows-1252' }).click();
  await expectText(
    region('Changes'),
    /2\s+Changed\s+Crépe[^]*Title: Video a → Crépe\s+File \w+: \S+a.mp4 → \S+new.mp4/,
  );
  await expectText(region('Preview'), /1 listed, 0 listed once published, 1 left out/);
  await expectText(region('Left out of the sitemap'), /3\s+Left out\s+Video b\s.*“to do”/s);
  await checkView('import-changes', region('Changes'), page.getByRole('main').last());
  await page.getByRole('button', { name: 'Import 2 videos' }).click();
  await expectText(figure(page, 'Published'), /2$/);
  expect(await listed()).toEqual(['Crépe']);

  // Saved as UTF-8 this time, which the former file's encoding would garble. Its other cells are as they were exported.
  await choose(page, 'Choose a file', 'videos.csv', exported.replace('Video a', 'Crêpe'));
  await page.getByRole('button', { name: 'Import 1 video' }).click();
  await page.getByText('1 video was changed.').waitFor();
  expect([await listed(), await app.videos.count()]).toEqual([['Crêpe'], 2]);

  await page.goto(`/admin${OVERVIEW}/history`);
  const imports = page.getByRole('link', { name: 'Import of videos.csv' });
  await checkView('history', imports.first(), page.getByRole('main').last());
  await imports.first().click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByText('1 video was put back.').waitFor();
  expect(await listed()).toEqual(['Crépe']);
});

test('a long import shows its progress and can be stopped, in French, by a role that may not export', async () => {
  const permissions = [
    ...['read-status', 'import'].map(pluginPermission),
    videoPermission(panel.app, 'create'),
  ];
  const login = await createUserWith(panel.app, 'importer', permissions);
  const page = await panel.open(`${OVERVIEW}/import`, { login, language: 'fr', theme: 'dark' });
  await choose(
    page,
    'Choisir un fichier',
    'many.csv',
    csvOf(Array.from({ length: 1_500 }, (_, name) => rowNamed(name))),
  );
  await page.getByRole('button', { name: /^Importer 1\s500 vidéos/ }).click();
  await page.getByRole('progressbar', { name: 'Enregistrement' }).waitFor();
  await expectAccessible(page.getByRole('main').last());
  await expect.poll(() => panel.app.videos.count()).toBeGreaterThan(3);
  await page.getByRole('button', { name: 'Arrêter' }).click();

  await page.getByText('Arrêt avant la fin.').waitFor();
  await page
    .getByText(new RegExp(`^${(await panel.app.videos.count()) - 2} vidéos ont été modifiées`))
    .waitFor();
  await page.getByRole('button', { name: 'Reprendre' }).waitFor();
  expect(await page.getByRole('button', { name: 'Tout exporter' }).count()).toBe(0);
});
