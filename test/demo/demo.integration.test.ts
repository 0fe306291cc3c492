import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { startDemo } from './demo.mjs';
import { adminHeaders } from '../support/accounts.mjs';
import { crawl } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { soon } from '../support/shared-strapi';

const dir = await fs.mkdtemp(path.join(os.tmpdir(), 'video-sitemap-demo-'));
let demo = await startDemo({ dir });
afterAll(async () => {
  await demo.stop();
  await fs.rm(dir, { recursive: true });
});

function fetchOwn(url) {
  const { origin, pathname } = new URL(url);
  expect(origin).toBe(demo.origin);
  return request(origin, pathname);
}

it('lists videos of two locales over several files, and leaves some out', async () => {
  const { files, pages } = await crawl(demo.origin);
  expect(files).toHaveLength(3);
  expect(pages.filter(({ loc }) => loc.includes('/fr/'))).toHaveLength(11);
  expect(await demo.sitemap.status()).toMatchObject({ listed: 22, warned: 8, leftOut: 12 });
});

it('has drafts from a library', async () => {
  expect(await demo.videos.findFirst({ filters: { title: 'Bowline' } })).toMatchObject({
    chapters: { length: 3 },
  });
});

it('lists the articles that have a video component or an embed', async () => {
  const { videos } = await crawl(demo.origin);
  expect(videos.filter(({ loc }) => loc.includes('/en/articles/'))).toMatchObject([
    { title: 'Three rules, endless life', duration: '4' },
    { title: 'Between two colours', description: 'A gradient has no edges, and is hard to compress.' },
  ]);
});

it('serves every listed page, with its clip and its thumbnail', async () => {
  const { videos } = await crawl(demo.origin);
  expect(videos).not.toEqual([]);
  for (const video of videos) {
    expect((await fetchOwn(video.loc)).text()).toContain(
      `<video src="${new URL(video.content_loc).pathname}"`,
    );
    expect((await fetchOwn(video.content_loc)).headers['content-type']).toBe('video/webm');
    expect((await fetchOwn(video.thumbnail_loc)).headers['content-type']).toBe('image/jpeg');
  }
});

it('puts structured data into the page of each listed video, and links its languages', async () => {
  const { pages } = await crawl(demo.origin);
  expect(pages).not.toEqual([]);
  for (const { loc, videos, alternates } of pages) {
    const [, json] = /<script type="application\/ld\+json">(.*?)<\/script>/.exec(
      (await fetchOwn(loc)).text(),
    )!;
    expect(JSON.parse(json)).toMatchObject([{ url: loc, name: videos[0].title }]);
    expect(Object.keys(alternates)).toEqual(['en', 'fr']);
  }
});

it('shows a funnel with losses and a trend of 16 months, marked as sample data', async () => {
  const headers = await adminHeaders(demo);
  const read = async (route) => (await request(demo.origin, `/video-sitemap/${route}`, { headers })).json();
  const { steps, google } = await read('funnel');
  expect(steps.map(({ videos }) => videos)).toEqual([34, 22, 0, 19, 16, 11]);
  const { days, isSample } = await read('trend');
  expect(days.filter((day) => Object.keys(day).length === 5).length).toBeGreaterThan(470);
  expect([google.isSample, isSample]).toEqual([true, true]);
});

it('keeps its data and its login at a second start, on another port too', async () => {
  const { documentId } = await demo.videos.findFirst({ filters: { title: 'Rule 30' } });
  await demo.videos.update({ documentId, data: { title: 'Edited' }, status: 'published' });
  await demo.stop();
  demo = await startDemo({ dir });

  const { videos } = await crawl(demo.origin);
  expect(videos).toHaveLength(22);
  const edited = videos.find(({ title }) => title === 'Edited');
  expect((await fetchOwn(edited.loc)).text()).toContain('<h1>Edited</h1>');
  expect((await request(demo.origin, '/admin/users/me', { headers: await adminHeaders(demo) })).status).toBe(
    200,
  );
});

it('has recorded the day in the trend since that start, after the days that were there', async () => {
  const place = { type: 'plugin', name: 'video-sitemap', key: 'trend' };
  await soon(async () => {
    const { days } = await demo.strapi.store.get(place);
    expect(days.length).toBeGreaterThan(470);
    expect(days.at(-1)).toMatchObject({
      day: new Date().toISOString().slice(0, 10),
      listed: 22,
      leftOut: 12,
    });
  });
});
