import { afterAll, expect, test } from 'vitest';
import {
  expectAccessible,
  expectText,
  formSettled,
  goTo,
  input,
  OVERVIEW,
  sidePanel,
  usePanel,
  VIDEOS,
} from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { crawl } from '../support/crawler.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { publishVideo, SITE_URL } from '../support/videos.mjs';
import { SECRETS, startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
const panel = usePanel({ config: { ...standIn.config, siteUrl: SITE_URL } });

const MARKUP = '<img src=x onerror=alert(1)>';
const videos = (standIn.videos.vimeo = videosAt('vimeo', 12));
videos[1].title = MARKUP;
videos[11].state = 'unlisted';
const sync = () => panel.app.strapi.plugin('video-sitemap').service('libraries').sync('Vimeo');

test('a library is tested, previewed, started and reported on, and asks before it withdraws many', async () => {
  const page = await panel.open(OVERVIEW);
  await goTo(page, 'Channels and feeds');
  await page.getByRole('button', { name: 'Add a channel or feed' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Channel or playlist').fill('https://youtu.be/abc');
  await dialog.getByRole('button', { name: 'Test the connection' }).click();
  await expectText(dialog.getByRole('alert'), 'not a YouTube channel');

  await dialog.getByRole('combobox', { name: 'Provider' }).click();
  await page.getByRole('option', { name: 'Vimeo' }).click();
  await dialog.getByLabel('Key').fill('wrong');
  await dialog.getByRole('button', { name: 'Test the connection' }).press('Enter');
  await expectText(dialog.getByRole('alert'), 'Vimeo refused the key');
  await dialog.getByLabel('Key').fill(` ${SECRETS.vimeo} `);
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await expectText(dialog, /11 would be new[^]*Warning\s+Knot 11\s+The video is unlisted[^]*<img src=x/);
  await checkView('library-preview', dialog.getByText('11 would be new'), dialog);
  expect(await panel.app.videos.count()).toBe(0);

  await dialog.getByRole('button', { name: 'Save and start' }).click();
  const card = page.getByRole('region', { name: 'Vimeo' });
  await expectText(card, /11 videos[^]*11 created[^]*Last sync: .*Next sync: /);
  await panel.app.sitemap.sync();
  expect((await crawl(panel.app.origin)).videos).toHaveLength(11);

  videos.splice(2, 3);
  await card.getByRole('button', { name: 'Sync now' }).click();
  await card.getByRole('button', { name: 'Withdraw 3 videos' }).click();
  await expectText(card, '3 withdrawn');
  await card.getByRole('button', { name: 'Report by video' }).click();
  await expectText(card, /Knot 2[^]*The video is deleted or private[^]*Withdrawn\s+Knot 2/);
  await checkView('libraries', card.getByText('Knot 2').first(), card);

  await card.getByRole('link', { name: 'Knot 2' }).first().click();
  await expectText(sidePanel(page), /From Vimeo[^]*Withdrawn on .*\s+The video is deleted or private/);

  const typed = await publishVideo(panel.app, 'typed');
  await panel.app.sitemap.sync();
  await page.goBack();
  await card.getByRole('link', { name: 'Show its published videos' }).click();
  const titles = page.getByRole('link', { name: /^(Knot|Video typed)/ });
  await expect.poll(() => titles.count()).toBe(7);
  await page
    .getByRole('group', { name: 'Search and filters' })
    .getByRole('button', { name: /^Remove/ })
    .click();
  await expect.poll(() => titles.count()).toBe(8);
  await panel.app.videos.delete({ documentId: typed.documentId });
});

test('the side panel names the editor’s own fields, and gives them back', async () => {
  const { documentId } = await panel.app.videos.findFirst({ filters: { slug: 'knot-0' } });
  await panel.app.videos.update({
    documentId,
    data: { title: 'Mine', tags: ['mine'], duration: 7 },
    status: 'published',
  });
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  const origin = sidePanel(page).getByRole('group', { name: 'Channel or feed' });
  await expectText(origin, /your own[^]*Title[^]*Duration[^]*Tags/);
  await checkView('library-origin', origin, origin);
  for (const field of ['Title', 'Duration', 'Tags'])
    await origin.getByRole('button', { name: `Follow again: ${field}` }).press('Enter');
  expect([await input(page, 'title').inputValue(), await input(page, 'duration').inputValue()]).toEqual([
    'Knot 0',
    '2:05',
  ]);
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await expectText(origin, 'Its fields follow the provider');

  videos[0].title = 'Renamed';
  await sync();
  expect(await panel.app.videos.findOne({ documentId, status: 'published' })).toMatchObject({
    title: 'Renamed',
    tags: ['knots'],
  });
});

test('a role that lacks a right is told which, and is offered no run and no report', async () => {
  const login = await createUserWith(panel.app, 'narrow', [
    ...['read-status', 'libraries'].map(pluginPermission),
    videoPermission(panel.app, 'read', { fields: ['title'] }),
  ]);
  const page = await panel.open(`${OVERVIEW}/libraries`, { login });
  const card = page.getByRole('region', { name: 'Vimeo' });
  await checkView('libraries-narrow', page.getByText(/^Your role may not read “\w.*” in every video/), card);
  expect(await card.getByRole('button').allInnerTexts()).toEqual(['Remove']);
});

test('a refused key is a set-up warning in French, and the library can be removed', async () => {
  standIn.interfere = () => [401];
  await expect(sync()).rejects.toThrow('refused');
  const page = await panel.open(OVERVIEW, { language: 'fr', theme: 'dark' });
  await page.getByText('Vimeo a refusé la clé').waitFor();
  await page.getByRole('link', { name: 'Ouvrir Chaînes et flux' }).click();
  const card = page.getByRole('region', { name: 'Vimeo' });
  await expectText(card.getByRole('alert'), 'Vimeo a refusé la clé');
  await expectAccessible(card);
  await card.getByRole('button', { name: 'Retirer' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Confirmer' }).click();
  await page.getByText('Pas encore de chaîne').waitFor();
  expect(await panel.app.videos.count()).toBe(11);
});
