import { afterAll, beforeEach, expect, test } from 'vitest';
import { expectText, formSettled, input, sidePanel, usePanel, VIDEOS } from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { uploadFile } from '../support/media.mjs';
import { answer, startSmallSite } from '../support/small-site.mjs';

// Every address that a check may fetch is on `web`, and so is every provider's endpoint.
const web = await startSmallSite();
const config = {
  siteUrl: web.url,
  sitemapUrl: `${web.url}/cms`,
  allowHosts: [web.host],
  oembedEndpoints: web.oembedEndpoints,
};
const panel = usePanel({ config });
afterAll(web.stop);
beforeEach(web.reset);

/** How far an image is from the video's frame at each time, as the mean difference of their pixels' channels. */
async function distances({ videoUrl, imageUrl, times }) {
  const pixelsOf = (source: CanvasImageSource) => {
    const context = new OffscreenCanvas(64, 36).getContext('2d')!;
    context.drawImage(source, 0, 0, 64, 36);
    return context.getImageData(0, 0, 64, 36).data;
  };
  const image = pixelsOf(await createImageBitmap(await (await fetch(imageUrl)).blob()));
  const video = Object.assign(document.createElement('video'), { src: videoUrl });
  const found: number[] = [];
  for (const time of times) {
    video.currentTime = time;
    // The frame may come later than `seeked`, and is not always announced.
    await new Promise((resolve) => (video.onseeked = () => setTimeout(resolve, 1_000)));
    found.push(
      pixelsOf(video).reduce((sum, value, at) => sum + Math.abs(value - image[at]!), 0) / image.length,
    );
  }
  return found;
}

test('an uploaded file gives its duration, and the frame that the editor chooses', async () => {
  const file = await uploadFile(panel.app, 'mandelbrot.webm');
  const { documentId } = await panel.app.videos.create({
    data: { title: 'Zoom', description: 'Deep.', file: file.id },
  });
  const stored = () => panel.app.videos.findOne({ documentId, populate: 'thumbnail' });
  const page = await panel.open(`${VIDEOS}/${documentId}`);
  await formSettled(page);
  await page.getByRole('button', { name: 'Fill it in for me' }).click();

  const dialog = page.getByRole('dialog', { name: 'Choose the thumbnail' });
  const use = dialog.getByRole('button', { name: 'Use this frame' });
  await use.click({ trial: true });
  await dialog.locator('video').evaluate((video: HTMLVideoElement) => (video.currentTime = 3));
  await checkView('frame', dialog, dialog);
  await use.click();

  await expectText(sidePanel(page), 'Filled in: Duration and Thumbnail.');
  expect(await input(page, 'duration').inputValue()).toBe('0:04');
  expect(await stored()).toMatchObject({ duration: null, thumbnail: null });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(stored).toMatchObject({
    duration: 4,
    thumbnail: {
      name: 'mandelbrot-thumbnail.jpg',
      alternativeText: 'Zoom',
      mime: 'image/jpeg',
      width: 320,
      height: 180,
    },
  });

  const urls = { videoUrl: file.url, imageUrl: (await stored()).thumbnail.url };
  const [fromFirstShown, fromChosen] = await page.evaluate(distances, { ...urls, times: [0.4, 3] });
  expect(fromChosen).toBeLessThan(fromFirstShown! / 2);
});

test('a provider’s link fills the empty fields only, and a refusal is explained', async () => {
  const page = await panel.open(`${VIDEOS}/create`, { language: 'fr' });
  await formSettled(page);
  const fillIn = () => page.getByRole('button', { name: 'Remplir pour moi' }).click();
  const beside = sidePanel(page, 'Sitemap vidéo');
  await fillIn();
  await expectText(beside, 'Choisissez d’abord un fichier vidéo');

  await input(page, 'title').fill('Mon titre');
  await input(page, 'playerUrl').fill('https://player.vimeo.com/video/12');
  await fillIn();
  await expectText(beside, 'Vimeo ne connaît pas cette vidéo.');

  const details = {
    title: 'Theirs',
    description: '<b>Words</b>',
    duration: 125,
    thumbnail_url: `${web.url}/t.jpg`,
  };
  web.routes.set('/oembed/vimeo', answer(JSON.stringify(details)));
  await fillIn();
  await expectText(beside, /Rempli\s*:/);
  const values = ['title', 'description', 'duration', 'thumbnailUrl'].map((name) =>
    input(page, name).inputValue(),
  );
  expect(await Promise.all(values)).toEqual(['Mon titre', '<b>Words</b>', '2:05', details.thumbnail_url]);
});
