import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { addLocale, publishVideo } from '../support/videos.mjs';
import { PUBLIC_SETTINGS } from '../support/browser/catalogue';
import {
  expectText,
  formSettled,
  goTo,
  input,
  OVERVIEW,
  todo,
  todos,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';

const panel = usePanel();
let sound: { documentId: string };

beforeAll(async () => {
  const { app } = panel;
  await addLocale(app, 'fr');
  await app.settings.update({ ...PUBLIC_SETTINGS, locales: { fr: { siteUrl: 'https://www.example.fr' } } });
  sound = await publishVideo(app, 'sound');
  await publishVideo(app, 'lake', { thumbnailUrl: null });
  await app.sitemap.sync();
});

test('the robots.txt step stays until it is done, and an index that answers 404 is explained', async () => {
  const page = await panel.open(`${OVERVIEW}/files`);
  const files = page.getByRole('main');
  await expectText(files, /No video of www\.example\.fr is listed.*404/);
  expect(await files.getByRole('link', { name: /video-sitemap\.xml/ }).count()).toBe(1);
  expect(await files.getByRole('link', { name: /example\.fr/ }).count()).toBe(0);

  await goTo(page, 'Overview');
  await todo(page, 'Tell search engines').getByRole('link', { name: 'Show me how' }).click();
  await page.getByText('Sitemap: https://cms.example.com/video-sitemap.xml').waitFor();
  await page.getByRole('button', { name: 'Mark as done' }).click();
  await goTo(page, 'Overview');
  await page.reload();
  await expectText(page.getByRole('group', { name: 'State of the sitemap' }), '1 thing needs fixing');
  expect(await todo(page, 'Tell search engines').count()).toBe(0);
});

test('a role that may read only the status gets no all-clear, and is told when it loses that too', async () => {
  const login = await createUserWith(panel.app, 'watcher', [pluginPermission('read-status')]);
  const page = await panel.open(OVERVIEW, {
    login,
    failing: /video-sitemap\//,
    prepare: (page) => page.clock.install(),
  });
  await expectText(todos(page), 'Videos that your role may not read are left out');
  expect(await page.getByRole('main').innerText()).not.toContain('All is well');

  const roles = panel.app.strapi.service('admin::role');
  await roles.assignPermissions((await roles.findOne({ name: 'watcher' })).id, []);
  await page.clock.fastForward(15_000);
  await page.getByText('Your role may no longer read the state of the sitemap.').waitFor();
});

test('a refused publish of a new translation keeps the form', async () => {
  await panel.app.settings.update({ blockInvalid: true });
  const page = await panel.open(`${VIDEOS}/${sound.documentId}?plugins[i18n][locale]=fr`, {
    failing: /actions\/publish/,
  });
  await formSettled(page);
  await input(page, 'title').fill('Le son');
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByText('Le son (fr) – Search engines could not list this video.').waitFor();
  await expectText(page.locator('[data-strapi-field-error]').first(), 'The description is empty');
  expect(await input(page, 'title').inputValue()).toBe('Le son');

  await input(page, 'description').fill('Tout sur le son.');
  await input(page, 'thumbnailUrl').fill('https://cdn.example.com/son.jpg');
  await input(page, 'contentUrl').fill('https://cdn.example.com/son.mp4');
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByText('Published document').waitFor();
  expect(await panel.app.videos.findMany({ locale: 'fr', status: 'published' })).toMatchObject([
    { title: 'Le son' },
  ]);
});

test('a settled form keeps what is typed, however late the locales load', async () => {
  const prepare = (page: Page) =>
    page.route('**/i18n/locales', (route) => setTimeout(2_000).then(() => route.continue()));
  const page = await panel.open(`${VIDEOS}/create`, { prepare });
  await formSettled(page);
  await input(page, 'title').fill('Kept');
  await page.waitForURL(/locale/);
  await formSettled(page);
  expect(await input(page, 'title').inputValue()).toBe('Kept');
});

test('a new translation keeps what was typed, whatever makes its publish or save fail', async () => {
  await panel.app.settings.update({ blockInvalid: false });
  await publishVideo(panel.app, 'pris', { locale: 'fr' });
  const { documentId } = await publishVideo(panel.app, 'english');
  const page = await panel.open(`${VIDEOS}/${documentId}?plugins[i18n][locale]=fr`, {
    failing: new RegExp(documentId),
  });
  await formSettled(page);
  const entry = new RegExp(`/content-manager/collection-types/.*${documentId}(/actions/publish)?\\?`);
  let isCut = false;
  await page.route(entry, (route) =>
    isCut && route.request().method() !== 'GET' ? route.abort() : route.fallback(),
  );

  async function typedAfterFailure(action: string) {
    await input(page, 'title').fill(`Titre ${action}`);
    await input(page, 'slug').fill('pris');
    await page.getByRole('button', { name: action, exact: true }).click();
    await page.getByRole('button', { name: 'Close' }).last().click();
    await formSettled(page);
    return input(page, 'title').inputValue();
  }
  expect.soft(await typedAfterFailure('Publish'), 'a taken slug').toBe('Titre Publish');
  isCut = true;
  for (const action of ['Publish', 'Save'])
    expect.soft(await typedAfterFailure(action), 'a cut connection').toBe(`Titre ${action}`);

  isCut = false;
  await input(page, 'title').fill('Titre');
  await input(page, 'slug').fill('libre');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page.getByText('Published document').waitFor();
  expect(await panel.app.videos.findOne({ documentId, locale: 'fr', status: 'published' })).toMatchObject({
    slug: 'libre',
  });

  await page.reload();
  await formSettled(page);
  isCut = true;
  expect(await typedAfterFailure('Save'), 'a locale that is saved').toBe('Titre Save');
});
