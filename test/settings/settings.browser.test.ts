import { beforeEach, expect, test } from 'vitest';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { SITE_URL } from '../support/videos.mjs';
import {
  expectAccessible,
  expectText,
  goTo,
  input,
  navigation,
  SETTINGS,
  usePanel,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';

const panel = usePanel({ config: { mediaUrl: 'https://media.example.com' } });
const stored = async () => (await panel.app.settings.get()).settings;

beforeEach(() =>
  panel.app.settings.update({
    siteUrl: SITE_URL,
    pagePattern: '/videos/{slug}',
    videosPerFile: 5000,
    locales: {},
    alerts: null,
  }),
);

test('a bad setting is explained beside its field, and nothing is saved', async () => {
  const page = await panel.open(SETTINGS, { failing: /video-sitemap\/settings/ });
  await input(page, 'siteUrl').fill('www.example.org');
  await input(page, 'pagePattern').fill('/{slug');
  await input(page, 'sitemapUrl').fill('https://cms.example.com');
  await page.getByRole('button', { name: 'Save' }).click();

  await expect
    .poll(() => page.locator('[data-strapi-field-error]').allInnerTexts())
    .toEqual([
      'Enter a full URL, such as https://www.example.com.',
      'Enter a path on the site, such as /videos/{slug}.',
    ]);
  await expectAccessible(page.getByRole('main').last());

  for (const [topic, name, value, error] of [
    ['Advanced', 'videosPerFile', '60000', 'Enter a whole number from 1 to 50,000.'],
    ['Locales', 'locales.0.pagePattern', '/{slug', 'Enter a path on the site, such as /videos/{slug}.'],
  ]) {
    await navigation(page).getByRole('link', { name: topic }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Confirm' }).click();
    await input(page, name).fill(value);
    await input(page, name).press('Enter');
    await expect.poll(() => page.locator('[data-strapi-field-error]').allInnerTexts()).toEqual([error]);
    expect(await input(page, name).getAttribute('aria-invalid')).toBe('true');
  }
  expect(await stored()).toMatchObject({ siteUrl: SITE_URL, sitemapUrl: null, videosPerFile: 5000 });
});

test('locales get their own settings, also before they exist, beside a key that the config locks', async () => {
  const page = await panel.open(SETTINGS);
  expect(await input(page, 'mediaUrl').isDisabled()).toBe(true);
  await page.getByText('Locked: set in config/plugins.').waitFor();

  await goTo(page, 'Locales');
  await page.getByLabel('Prepare another locale').pressSequentially('pt-BR\n');
  await input(page, 'locales.1.pagePattern').fill('/{locale}/filmes/{slug}/');
  await expectText(page.getByRole('group', { name: 'pt-BR' }), `${SITE_URL}/pt-BR/filmes/my-video/`);
  await page.getByRole('group', { name: 'English' }).getByRole('switch').click();
  await page.getByLabel('Prepare another locale').pressSequentially('de\n');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The settings are saved.').waitFor();

  expect((await stored()).locales).toEqual({
    en: { enabled: false },
    'pt-BR': { pagePattern: '/{locale}/filmes/{slug}/' },
    de: {},
  });
  await page.getByRole('group', { name: 'de', exact: true }).waitFor();
  expect(await page.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
});

test('an older tab keeps the changes of a newer one, and is told before it replaces one', async () => {
  const older = await panel.open(SETTINGS, { failing: /video-sitemap\/settings/ });
  await input(older, 'siteUrl').waitFor();
  const newer = await panel.open(SETTINGS);
  await input(newer, 'siteUrl').fill('https://new.example.com');
  await input(newer, 'pagePattern').fill('/new/{slug}');
  await newer.getByRole('button', { name: 'Save' }).click();
  await newer.getByText('The settings are saved.').waitFor();

  await older.bringToFront();
  const save = older.getByRole('button', { name: 'Save' });
  await input(older, 'pagePattern').fill('/old/:slug');
  await save.click();
  await older.getByText(/Someone else has changed this since you opened the page: Page/).waitFor();
  expect((await stored()).pagePattern).toBe('/new/{slug}');

  await save.click();
  await older.getByText('A placeholder stands between braces. Write /old/{slug}').waitFor();
  await input(older, 'pagePattern').fill('/old/{slug}');
  await save.click();
  await older.getByText('The settings are saved.').waitFor();
  expect(await stored()).toMatchObject({ siteUrl: 'https://new.example.com', pagePattern: '/old/{slug}' });
  expect(await input(older, 'siteUrl').inputValue()).toBe('https://new.example.com');
});

test('emptying the site’s URL asks first, and says that the sitemap is offline', async () => {
  const page = await panel.open(SETTINGS, { failing: /video-sitemap\/settings/ });
  const dialog = page.getByRole('alertdialog');
  await input(page, 'siteUrl').fill('');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectText(dialog, /offline[^]*\/video-sitemap\.xml/);
  await checkView('settings-offline', dialog, dialog);
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  expect((await stored()).siteUrl).toBe(SITE_URL);

  await page.getByRole('button', { name: 'Save' }).click();
  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await page.getByText('The settings are saved. There is no sitemap until').waitFor();
  expect((await stored()).siteUrl).toBeNull();
  await expect.poll(() => page.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
});

test('what is typed outlasts a test alert after someone else’s save, and a slow save', async () => {
  // The guard refuses this host, so the test calls nobody.
  await panel.app.settings.update({ alerts: { webhookUrl: `${panel.app.origin}/hook` } });
  const page = await panel.open(`${SETTINGS}/alerts`);
  const save = page.getByRole('button', { name: 'Save' });
  await page.route(/video-sitemap\/alerts/, async (route) => {
    await input(page, 'alerts.emails').fill('typed@example.com');
    await route.fallback();
  });
  await input(page, 'alerts.emails').waitFor();
  await panel.app.settings.update({ videosPerFile: 70 });
  const readAgain = page.waitForResponse(/video-sitemap\/settings/);
  await page.getByRole('button', { name: 'Send a test' }).click();
  await (await readAgain).finished();
  await page.getByText('the test could not be sent').waitFor();
  await save.click();
  await page.getByText('The settings are saved.').waitFor();
  expect(await stored()).toMatchObject({ alerts: { emails: ['typed@example.com'] }, videosPerFile: 70 });
  await panel.app.settings.update({ alerts: null });

  await goTo(page, 'Site');
  await input(page, 'pagePattern').fill('/typed/{slug}');
  await page.route(/video-sitemap\/settings/, async (route) => {
    if (route.request().method() === 'PUT') await input(page, 'sitemapUrl').fill('https://late.example.com');
    await route.fallback();
  });
  const readAfterSave = page.waitForResponse(
    (answer) => answer.request().method() === 'GET' && answer.url().endsWith('/video-sitemap/settings'),
  );
  await input(page, 'pagePattern').press('Enter');
  await expect.poll(stored).toMatchObject({ pagePattern: '/typed/{slug}', sitemapUrl: null });
  await (await readAfterSave).finished();
  await page.getByRole('button', { name: 'Copy as config' }).click();
  await expectText(page.getByRole('dialog'), "pagePattern: '/typed/{slug}'");
  await checkView('settings-config', page.getByRole('dialog'), page.getByRole('dialog'));
  expect(await input(page, 'sitemapUrl').inputValue()).toBe('https://late.example.com');
});

test('leaving with unsaved changes asks first', async () => {
  const page = await panel.open(SETTINGS);
  await input(page, 'pagePattern').fill('/watch/{slug}');
  await page.getByRole('link', { name: 'Home' }).click();
  await expectText(page.getByRole('alertdialog'), 'Are you sure you want to leave this page?');
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(await input(page, 'pagePattern').inputValue()).toBe('/watch/{slug}');
});

test('a role that may only read the settings cannot edit them', async () => {
  const login = await createUserWith(panel.app, 'reader', [pluginPermission('read-settings')]);
  // The link in Strapi's own settings.
  const page = await panel.open('/settings/video-sitemap', { login });
  expect(await input(page, 'siteUrl').inputValue()).toBe(SITE_URL);
  const topics = await navigation(page).getByRole('link').allInnerTexts();
  expect(topics).toEqual([
    'Site',
    'Sources',
    'Locales',
    'Alerts',
    'Background work',
    'Watch pages',
    'Players',
    'Advanced',
  ]);
  const usable = page.locator(
    'main form :is(input, button):enabled:not([aria-hidden], [aria-disabled=true])',
  );
  for (const topic of topics) {
    await goTo(page, topic);
    await page.getByRole('heading', { level: 1, name: topic }).waitFor();
    await page.getByText('Loading…').waitFor({ state: 'detached' });
    expect(await usable.allInnerTexts(), topic).toEqual(['Copy as config']);
  }
});
