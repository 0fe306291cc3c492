import { expect, test } from 'vitest';
import { expectText, OVERVIEW, usePanel } from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { earlierUrl, urlsetOf } from '../support/import-files.mjs';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';

const CHECKS = `${OVERVIEW}/checks`;

const panel = usePanel({ config: { siteUrl: SITE_URL } });

test('an earlier sitemap shows what was lost, and why', async () => {
  for (const name of ['kept', 'moved']) await publishVideo(panel.app, name);
  await publishVideo(panel.app, 'broken', { description: null });
  await panel.app.sitemap.sync();
  const earlier = urlsetOf([
    earlierUrl('kept'),
    earlierUrl('moved', { loc: `${SITE_URL}/2019/moved/` }),
    earlierUrl('broken'),
    earlierUrl('gone', { title: 'The &lt;b&gt; tag' }),
  ]);

  const page = await panel.open(CHECKS, { failing: /\/compare$/ });
  const open = page.getByRole('button', { name: 'Compare with an earlier sitemap' });
  await checkView('compare-button', open);
  await open.press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Or its URL').fill('sitemap.xml');
  await page.keyboard.press('Enter');
  await expectText(dialog.getByRole('alert'), /Nothing was compared[^]*Give a full address/);

  const file = { name: 'old.xml', mimeType: 'text/xml', buffer: Buffer.from(earlier) };
  await dialog.locator('[type=file]').setInputFiles(file);
  await expectText(dialog, /3 videos are no longer served[^]*1 kept, 1 added/);
  await expectText(dialog, new RegExp(`moved to ${pageOf('moved')}[^]*description[^]*The <b> tag`));
  await checkView('compare', dialog.getByText('Video broken'), dialog);

  const french = await panel.open(CHECKS, { language: 'fr' });
  await french.getByRole('button', { name: 'Comparer avec un ancien sitemap' }).click();
  await french.getByRole('dialog').locator('[type=file]').setInputFiles(file);
  await expectText(french.getByRole('dialog'), /3 vidéos ne sont plus servies[^]*déplacée vers/);

  const login = await createUserWith(panel.app, 'reader', [pluginPermission('read-status')]);
  const narrow = await panel.open(CHECKS, { login });
  await narrow.getByRole('region', { name: 'Setup' }).waitFor();
  await narrow.waitForLoadState('networkidle');
  expect(await narrow.getByRole('button', { name: /^Compare/ }).count()).toBe(0);
});
