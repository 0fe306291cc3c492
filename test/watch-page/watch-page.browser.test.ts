import { expect, test } from 'vitest';
import {
  expectText,
  formSettled,
  goTo,
  input,
  SETTINGS,
  sidePanel,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { uploadContent } from '../support/media.mjs';
import { SITE_URL, videoNamed } from '../support/videos.mjs';

const panel = usePanel({ config: { siteUrl: SITE_URL } });

test('an editor gets chapters from the description, and a transcript from the captions', async () => {
  const { app } = panel;
  const good = await uploadContent(app, 'talk.srt', '1\n00:00:01,000 --> 00:00:02,000\nHello.\n');
  const bad = await uploadContent(app, 'notes.srt', 'Just some words.');
  const data = videoNamed('talk', { duration: 4_000, captions: [bad.id, good.id], transcript: 'Old.' });
  const { documentId } = await app.videos.create({ data });
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  await expectText(sidePanel(page), '“notes.srt” holds no WebVTT or SRT captions');

  await input(page, 'description').fill('Knots.\n0:00 Rope\n0:45 Loop\n1:02:05 Done\n2:00:00 Too late');
  await page.getByRole('button', { name: 'Take 3 chapters from the description' }).press('Enter');
  await page.keyboard.type('s');
  await input(page, 'transcript').fill('');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(() => input(page, 'transcript').inputValue()).toBe('Hello.');
  expect((await app.videos.findOne({ documentId })).chapters).toEqual([
    { name: 'Ropes', start: 0 },
    { name: 'Loop', start: 45 },
    { name: 'Done', start: 3_725 },
  ]);
});

test('an editor is told that a publish moves the page, and that a page URL overrules the slug', async () => {
  const { app } = panel;
  const { documentId } = await app.videos.create({ data: videoNamed('old'), status: 'published' });
  await app.sitemap.sync();
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  const overruled = page.getByText('Not in use, because this video has a page URL.');
  expect([await overruled.count(), await page.getByText('Publishing moves').count()]).toEqual([0, 0]);

  await input(page, 'slug').fill('new');
  await expectText(sidePanel(page), 'Its URL changes from /videos/old to /videos/new.');
  await input(page, 'pageUrl').fill('/videos/old');
  await overruled.waitFor();
  await page.getByText('Publishing moves').waitFor({ state: 'detached' });
});

test('sites, x-default and the structured data are set in the settings, with mistakes beside their fields', async () => {
  const page = await panel.open(`${SETTINGS}/advanced`, { failing: /video-sitemap\/settings/ });
  const choose = async (label, name) => {
    await page.getByRole('combobox', { name: label }).click();
    await page.getByRole('option', { name }).click();
  };
  const button = page.getByRole('button', { name: 'Save' });
  async function save(...errors: string[]) {
    await Promise.all([
      page.waitForResponse((answer) => answer.request().method() === 'PUT'),
      button.press('Enter'),
    ]);
    await expect.poll(() => page.locator('[data-strapi-field-error]').allInnerTexts()).toEqual(errors);
    await expect.poll(() => button.isDisabled()).toBe(errors.length === 0);
  }
  await page.getByRole('button', { name: 'Add a site' }).click();
  await input(page, 'sites.0.siteUrl').fill('shop');
  await save('Enter a full URL, such as https://www.example.com.');
  await input(page, 'sites.0.siteUrl').fill('https://shop.example.org/');
  await page.getByRole('button', { name: 'Add a site' }).click();
  await input(page, 'sites.1.siteUrl').fill('https://SHOP.example.org');
  await save('https://shop.example.org is already one of the sites.');
  await page.getByRole('button', { name: 'Remove Further site 2' }).click();
  await save();

  await goTo(page, 'Watch pages');
  await input(page, 'publisher.url').fill(SITE_URL);
  await save('Enter the publisher’s name, or empty its other fields.');
  await input(page, 'publisher.name').fill('Knots');
  await input(page, 'seekable').press('Space');
  await choose('Uploaders are', 'Organisations');
  await save();

  await goTo(page, 'Locales');
  await input(page, 'hreflang').press('Space');
  await choose('Language for all other visitors', 'English');
  await save();
  expect((await panel.app.settings.get()).settings).toMatchObject({
    sites: [{ siteUrl: 'https://shop.example.org' }],
    hreflangDefault: 'en',
    publisher: { name: 'Knots', url: `${SITE_URL}/` },
    uploaderType: 'Organization',
    seekable: true,
  });
});
