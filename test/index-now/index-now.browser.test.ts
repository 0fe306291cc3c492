import { afterAll, beforeAll, expect, test } from 'vitest';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';
import {
  expectText,
  formSettled,
  goTo,
  input,
  OVERVIEW,
  SETTINGS,
  todo,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';

const KEY = 'a-key-that-the-site-already-has';
const endpoint = await startLoopbackServer((_, response) => response.writeHead(403).end());
const panel = usePanel({
  config: {
    siteUrl: SITE_URL,
    indexNowEndpoint: endpoint.url,
    indexNowKey: KEY,
    allowHosts: [endpoint.host],
  },
});
let video: { documentId: string };

beforeAll(async () => {
  video = await publishVideo(panel.app, 'one', { duration: 90, chapters: [{ name: 'Middle', start: 45 }] });
  await panel.app.sitemap.sync();
});
afterAll(endpoint.stop);

test('the side panel shows the unsaved form as structured data', async () => {
  const page = await panel.open(`${VIDEOS}/${video.documentId}`);
  await formSettled(page);
  await input(page, 'title').fill('</script> & more');
  await page.getByRole('button', { name: 'Structured data' }).click();
  const dialog = page.getByRole('dialog');
  await expect
    .poll(async () => JSON.parse(await dialog.locator('pre').innerText()))
    .toMatchObject([
      { name: '</script> & more', hasPart: [{ name: 'Middle', url: `${pageOf('one')}?t=45` }] },
    ]);
  await checkView('structured-data', dialog, dialog);
});

test('IndexNow is turned on in the settings, and the guide then gives its key file', async () => {
  const page = await panel.open(`${SETTINGS}/background`);
  await input(page, 'indexNow').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The settings are saved.').waitFor();
  expect((await panel.app.settings.get()).settings).toMatchObject({ indexNow: true });

  await goTo(page, 'Checks');
  await expectText(page.getByRole('region', { name: 'IndexNow' }), 'Nothing has been sent yet.');
  await goTo(page, 'Setup guide');
  const indexNow = page.getByRole('group', { name: 'IndexNow' });
  await expectText(indexNow, `${SITE_URL}/${KEY}.txt`);
  await expectText(page.getByRole('group', { name: 'Media RSS' }), `${panel.app.origin}/video-sitemap.rss`);
  await checkView('further-ways', indexNow, page.getByRole('region', { name: 'more ways to be found' }));
});

test('the checks show the last answer, in French', async () => {
  await panel.app.settings.update({ indexNow: true });
  await publishVideo(panel.app, 'two');
  await panel.app.sitemap.sync();
  const page = await panel.open(`${OVERVIEW}/checks`, { language: 'fr' });
  const section = page.getByRole('region', { name: 'IndexNow' });
  await section.getByText('La clé a été refusée.').waitFor();
  await expectText(section, /avec 1 page\. Réponse\s: HTTP 403\./);
  await expectText(section, /1 page en attente[^]*Prochain essai/);
  await checkView('index-now', section, section);
  expect(endpoint.requests.map(({ body }) => JSON.parse(body))).toEqual([
    { host: 'www.example.com', key: KEY, urlList: [pageOf('two')] },
  ]);
});

test('IndexNow is paused in a copy of the site, and a button resumes it', async () => {
  const place = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
  const { store } = panel.app.strapi;
  await panel.app.settings.update({ indexNow: true });
  await store.set({
    ...place,
    value: { ...(await store.get(place)), turnedOnAt: { indexNow: 'https://cms.example.com' } },
  });
  const page = await panel.open(OVERVIEW);
  const warning = todo(page, 'is paused');
  await expectText(
    warning,
    '“Announce changes with IndexNow” is paused: it was turned on at https://cms.example.com',
  );
  await warning.getByRole('button', { name: 'Resume' }).click();
  await warning.waitFor({ state: 'detached' });
  expect((await store.get(place)).turnedOnAt).toEqual({ indexNow: panel.app.origin });
});
