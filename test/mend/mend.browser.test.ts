import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { sharp } from '../support/browser/catalogue';
import { expectAccessible, OVERVIEW, SCREENSHOT_DIR, usePanel, VIDEOS } from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { uploadFile } from '../support/media.mjs';
import { createUserAs } from '../support/roles.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { articleSource, publishArticle, SOURCES_OVERLAY } from '../support/sources.mjs';
import { deleteAllVideos, publishVideo, SITE_URL } from '../support/videos.mjs';

const panel = usePanel({ config: { siteUrl: SITE_URL }, overlays: [SOURCES_OVERLAY] });
beforeEach(() => deleteAllVideos(panel.app));

const SAVING = { timeout: 90_000 };

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const published = ({ documentId }) =>
  panel.app.videos.findOne({ documentId, status: 'published', populate: 'thumbnail' });
const isFocused = (element: Locator) => element.evaluate((node) => node === document.activeElement);

async function listed() {
  await panel.app.sitemap.sync();
  return (await panel.app.sitemap.status()).listed;
}

/** With the keyboard. The list moves the focus itself, when it opens and when it closes. */
async function choose(select: Locator, name: string) {
  const page = select.page();
  await select.press('Enter');
  await page.locator('[role=option]:focus').waitFor();
  await page.getByRole('option', { name, exact: true }).press('Enter');
  await page.locator('[role=combobox]:focus').waitFor();
}

test(
  '200 videos without a description are listed after one preview and one confirmation, until Undo',
  { timeout: 240_000 },
  async () => {
    for (const version of [{ publishedAt: null }, {}])
      await seedVideos(tablesOf(panel.app), 200, { overrides: () => ({ description: null, ...version }) });
    await panel.app.sitemap.rebuild();
    expect(await listed()).toBe(0);

    const page = await panel.open(OVERVIEW);
    await button(page, 'Fix all 200: No description').press('Enter');
    const dialog = page.getByRole('dialog', { name: 'Edit 200 videos: No description' });
    await dialog.getByRole('textbox', { name: 'Template' }).fill('A lesson: {title}');
    await checkView('mend-form', dialog, dialog);
    await button(dialog, 'Preview').press('Enter');

    await checkView('mend-preview', dialog.getByText('the sitemap gains 200 and loses 0.'), dialog);
    expect(await dialog.getByRole('row').nth(1).innerText()).toMatch(
      /Description: \(empty\) → A lesson: Video seed-\d+/,
    );
    expect(await listed()).toBe(0);
    await button(dialog, 'Change 200 videos').press('Enter');

    await page.getByText('200 videos were changed.').waitFor(SAVING);
    expect(await listed()).toBe(200);
    await checkView('mend-done', button(page, 'Undo'), page.locator('main section').first());

    await page.goto(`/admin${OVERVIEW}/history`);
    await page.getByRole('link', { name: 'Fill an empty field: Description' }).press('Enter');
    await button(page, 'Undo').press('Enter');
    await page.getByText('200 videos were put back.').waitFor(SAVING);
    expect(await listed()).toBe(0);
  },
);

/** Chromium now and then has a frame only after `seeked`. This makes it so each time. */
function delayFrames() {
  const shown = new WeakSet();
  HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
    const show = () => (shown.add(this), callback(0, { mediaTime: this.currentTime }));
    this.addEventListener('seeked', () => setTimeout(show, 200), { once: true });
  };
  const { drawImage } = OffscreenCanvasRenderingContext2D.prototype;
  OffscreenCanvasRenderingContext2D.prototype.drawImage = function (video, ...place) {
    if (shown.has(video)) drawImage.call(this, video, ...place);
  };
}

test('the Content Manager’s list captures a frame and the duration of each uploaded file', async () => {
  const file = await uploadFile(panel.app, 'mandelbrot.webm');
  const uploaded = { file: file.id, contentUrl: null, thumbnailUrl: null };
  const videos = [await publishVideo(panel.app, 'a', uploaded), await publishVideo(panel.app, 'b', uploaded)];
  await publishVideo(panel.app, 'elsewhere');
  expect(await listed()).toBe(1);

  const page = await panel.open(`${VIDEOS}?page=1&pageSize=10&sort=title:ASC&plugins[i18n][locale]=en`, {
    prepare: (opened) => opened.addInitScript(delayFrames),
  });
  await page.getByText('Video elsewhere').waitFor();
  await page.getByRole('checkbox', { name: 'Select all entries' }).check();
  await button(page, 'Bulk edit').click();
  const dialog = page.getByRole('dialog', { name: 'Edit 3 videos' });
  await choose(dialog.getByRole('combobox', { name: 'What to do' }), 'Capture a frame and the duration');
  await button(dialog, 'Preview').click();
  await dialog.getByText('It has no uploaded file.').waitFor();
  await checkView('mend-frames', dialog.getByRole('img', { name: 'A frame of the video' }).first(), dialog);
  expect(await panel.app.strapi.db.query('plugin::upload.file').count()).toBe(1);

  await button(dialog, 'Change 2 videos').click();
  await dialog.getByText('2 videos were changed.').waitFor();
  const [first, second] = await Promise.all(videos.map(published));
  expect(first).toMatchObject({ duration: 4, thumbnail: { id: second.thumbnail.id, mime: 'image/jpeg' } });
  const { channels } = await sharp(join(panel.app.site.dir, 'public', first.thumbnail.url)).stats();
  expect(channels[0].mean, 'the frame is not black').toBeGreaterThan(50);
  expect(await listed()).toBe(3);
  await button(dialog, 'Undo').click();
  await dialog.getByText('2 videos were put back.').waitFor();
  expect(await listed()).toBe(1);
});

test('addresses are replaced by keyboard, in French, in the dark and on a phone', async () => {
  const [moved, other] = [await publishVideo(panel.app, 'moved'), await publishVideo(panel.app, 'other')];
  await listed();
  const page = await panel.open(`${OVERVIEW}/videos?_q=moved`, { language: 'fr', theme: 'dark', width: 390 });
  const dialog = page.getByRole('dialog', { name: 'Modifier 1 vidéo' });
  async function expectFit(name: string) {
    await expectAccessible(dialog);
    if (SCREENSHOT_DIR) await page.screenshot({ path: `${SCREENSHOT_DIR}/${name}.png` });
    const outside = await dialog.evaluate((root) =>
      [...root.querySelectorAll('button, input:not([aria-hidden]), p')]
        .filter((part) => part.getBoundingClientRect().right > innerWidth)
        .map((part) => part.outerHTML),
    );
    expect(outside).toEqual([]);
  }

  const open = button(page, 'Modifier en lot');
  await open.click({ trial: true });
  await open.press('Enter');
  await choose(dialog.getByRole('combobox', { name: 'Que faire' }), 'Remplacer du texte');
  const from = dialog.getByRole('textbox', { name: 'Remplacer' });
  await from.press('Enter');
  await dialog.getByText('Remplissez ce champ.').waitFor();
  await expectFit('mend-phone-form');
  await from.fill('cdn.example.com');
  await page.keyboard.press('Tab');
  await page.keyboard.type('media.example.com');
  await page.keyboard.press('Enter');

  const confirm = button(dialog, 'Modifier 1 vidéo');
  await confirm.waitFor();
  await expectFit('mend-phone-preview');
  for (let presses = 0; presses < 6 && !(await isFocused(confirm)); presses += 1)
    await page.keyboard.press('Tab');
  expect(await isFocused(confirm)).toBe(true);
  await page.keyboard.press('Enter');
  await dialog.getByText('1 vidéo a été modifiée.').waitFor();
  await expectFit('mend-phone-done');
  expect((await published(moved)).contentUrl).toBe('https://media.example.com/moved.mp4');
  expect((await published(other)).contentUrl).toBe(other.contentUrl);
  await page.keyboard.press('Escape');
  await expect.poll(() => isFocused(open)).toBe(true);
});

test('nothing is cleared unless that is chosen, and a preview names the source’s field', async () => {
  await panel.app.settings.update({ sources: [articleSource()] });
  await publishArticle(panel.app, 'news');
  await publishVideo(panel.app, 'embargoed', { publicationDate: '2099-01-01T00:00:00Z' });
  await listed();
  const page = await panel.open(`${OVERVIEW}/videos?code=scheduled`);
  await page.getByText('Video embargoed').waitFor();
  await button(page, 'Bulk edit').waitFor();
  expect(await page.getByRole('button', { name: /^Fix/ }).count()).toBe(0);

  await page.goto(`/admin${OVERVIEW}/videos`);
  await button(page, 'Bulk edit').click();
  const dialog = page.getByRole('dialog', { name: 'Edit 2 videos' });
  await button(dialog, 'Preview').click();
  await dialog.getByText('Fill this in.').waitFor();
  await choose(dialog.getByRole('combobox', { name: 'What to do' }), 'Clear a field');
  await checkView('mend-clear', dialog.getByText('Every video loses its value.'), dialog);
  await button(dialog, 'Preview').click();
  await checkView(
    'mend-source',
    dialog.getByText('“Description” is the field “summary” of Article.'),
    dialog,
  );
  await dialog.getByText('the sitemap gains 0 and loses 1.').waitFor();
});

test('a default author changes drafts alone, finds that in History, and undoes it', async () => {
  await panel.app.settings.update({ sources: [] });
  const login = await createUserAs(panel.app, 'author');
  const { documentId } = await publishVideo(panel.app, 'own', { createdBy: login.id });
  const draftTitle = async () => (await panel.app.videos.findOne({ documentId })).title;
  await listed();
  const page = await panel.open(`${VIDEOS}?page=1&pageSize=10&sort=title:ASC&plugins[i18n][locale]=en`, {
    login,
  });
  await page.getByText('Video own').waitFor();
  await page.getByRole('checkbox', { name: 'Select all entries' }).check();
  await button(page, 'Bulk edit').click();
  const dialog = page.getByRole('dialog', { name: 'Edit 1 video' });
  expect(await dialog.getByRole('checkbox', { name: 'Publish the changes' }).isChecked()).toBe(false);
  await choose(dialog.getByRole('combobox', { name: 'What to do' }), 'Replace text');
  await dialog.getByRole('checkbox', { name: 'Title', exact: true }).check();
  await dialog.getByRole('textbox', { name: 'Replace' }).fill('Video');
  await dialog.getByRole('textbox', { name: 'With' }).fill('Film');
  await button(dialog, 'Preview').click();
  await button(dialog, 'Change 1 video').click();
  await dialog.getByText('1 video was changed.').waitFor();
  expect([await draftTitle(), (await published({ documentId })).title]).toEqual(['Film own', 'Video own']);
  await page.keyboard.press('Escape');

  await page.getByRole('navigation').getByRole('link', { name: 'Video sitemap' }).click();
  await page.getByRole('link', { name: /^Replace text: Title/ }).click();
  await button(page, 'Undo').click();
  await page.getByText('1 video was put back.').waitFor();
  expect(await draftTitle()).toBe('Video own');
});
