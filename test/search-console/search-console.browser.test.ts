import { afterAll, beforeAll, expect, test } from 'vitest';
import { addFilter } from '../support/browser/filters';
import { expectText, goTo, OVERVIEW, setWidth, sidePanel, usePanel, VIDEOS } from '../support/browser/panel';
import { checkOnPhone, checkView } from '../support/browser/views';
import {
  ACCOUNT,
  agePages,
  dayAgo,
  newKeyPair,
  PROPERTY,
  search,
  startSearchConsole,
  VERDICTS,
} from '../support/search-console.mjs';
import { pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';

const google = await startSearchConsole();
afterAll(google.stop);
const panel = usePanel({ config: { siteUrl: SITE_URL, sitemapUrl: SITE_URL, ...google.config } });
let passedOver: { documentId: string };

const keyFile = (key) => ({
  name: 'key.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(key)),
});

beforeAll(async () => {
  passedOver = await publishVideo(panel.app, 'passed-over');
  for (const name of ['unseen', 'seen', 'clicked']) await publishVideo(panel.app, name);
  await publishVideo(panel.app, 'left-out', { description: null });
  await panel.app.sitemap.sync();
  Object.assign(google, {
    verdictOf: (page) => (page === pageOf('passed-over') ? VERDICTS.passedOver : VERDICTS.indexed)(page),
    searches: [
      search(pageOf('seen'), 40, 0),
      search(pageOf('clicked'), 70, 9),
      search(pageOf('clicked'), 30, 4, { date: dayAgo(6) }),
    ],
    sitemapReport: { lastDownloaded: new Date().toISOString(), errors: '0', warnings: '1', videos: '4' },
  });
});

test('an owner connects a property, is told what is missing at each step, and follows a drop', async () => {
  const page = await panel.open(OVERVIEW);
  const main = page.locator('main');
  const funnel = page.getByRole('region', { name: 'Results from Google' });
  await goTo(page, 'Checks');
  await expectText(main, /Page checked\s+0\s+4 not checked yet\s+Regular/);
  await goTo(page, 'Overview');
  await funnel.getByRole('link', { name: 'Connect Search Console' }).click();

  await page.getByLabel('Text of the key file').fill('AIza-an-api-key');
  await page.getByRole('button', { name: 'Save the key' }).click();
  await expectText(main, 'This is not the key file of a service account.');
  await page
    .locator('input[type=file]')
    .setInputFiles(keyFile({ ...google.key, private_key: newKeyPair().privateKey }));
  await checkView('search-console-key', page.getByText('Google refuses the key.'), main);

  Object.assign(google, { isApiEnabled: false, properties: {} });
  await page.locator('input[type=file]').setInputFiles(keyFile(google.key));
  await expectText(main, 'API is not enabled');
  await page.getByRole('button', { name: 'Remove the key' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Confirm' }).click();
  await page.getByLabel('Text of the key file').waitFor();
  expect(await main.innerText()).not.toContain(ACCOUNT);
  await page.locator('input[type=file]').setInputFiles(keyFile(google.key));
  // A notice with a link.
  await main.getByRole('alert').getByRole('link', { name: 'Enable the API' }).waitFor();
  await checkOnPhone('search-console-api', page);
  await setWidth(page, 1280);
  google.isApiEnabled = true;
  await page.getByRole('button', { name: 'Look again' }).click();
  await expectText(main, new RegExp(`${ACCOUNT}[^]*has not been added to any property`));
  google.properties = { 'https://example.org/': 'siteOwner', [PROPERTY]: 'siteFullUser' };
  await page.getByRole('button', { name: 'Look again' }).click();
  await page.getByRole('button', { name: 'Connect', exact: true }).click();
  await expectText(main, /No errors, 1 warning\. It found 4 videos\.[^]*4 of 4 listed videos/);
  await checkView('search-console', page.getByText('The sitemap at Google'), main);

  await goTo(page, 'Overview');
  await expectText(
    funnel,
    /Sample data[^]*Page indexed\s+3\s+1 not indexed\s+Seen\s+2\s+1 not seen\s+Clicked\s+1\s+1 not clicked/,
  );
  const trend = page.getByRole('region', { name: 'Trend (sample data)' });
  const clicks = trend.getByRole('slider', { name: 'Clicks on video results' });
  await clicks.press('ArrowLeft');
  expect(await clicks.getAttribute('aria-valuetext')).toMatch(/: 4$/);
  await checkView('funnel', funnel, funnel, trend);

  await funnel.getByRole('link', { name: '1 not clicked' }).click();
  const rows = main.locator('tbody tr');
  await expect
    .poll(() => rows.allInnerTexts())
    .toEqual([expect.stringMatching(/Video seen[^]*40 impressions and 0 clicks/)]);
  await addFilter(page, 'Progress in search', 'Page not indexed');
  await expect.poll(() => rows.allInnerTexts()).toEqual([expect.stringContaining('Video passed-over')]);
});

test('the side panel shows a video’s own steps, and asks Google on a click', async () => {
  const page = await panel.open(`${VIDEOS}/${passedOver.documentId}?plugins[i18n][locale]=en`);
  const steps = sidePanel(page).getByRole('group', { name: 'From publishing to clicks' });
  await expectText(steps, /Page not indexed by Google[^]*The page is new/);
  await agePages(panel.app);
  await steps.getByRole('button', { name: 'Ask Google now' }).click();
  await expectText(steps, 'Google has read the page, but has not indexed it');
  await checkView('video-steps', steps, steps);
});

test('the funnel fits a phone, in French', async () => {
  const page = await panel.open(OVERVIEW, { language: 'fr' });
  const funnel = page.getByRole('region', { name: 'Résultats sur Google' });
  await expectText(funnel, /Cliquées\s+1\s+1 non cliquée/);
  await setWidth(page, 390);
  await expect
    .poll(() => funnel.evaluate((element) => element.getBoundingClientRect().left + element.scrollWidth))
    .toBeLessThanOrEqual(390);
});
