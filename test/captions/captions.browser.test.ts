import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { formSettled, input, usePanel, VIDEOS } from '../support/browser/panel';
import { uploadContent } from '../support/media.mjs';
import { addLocale, pageOf, publishVideo, SITE_URL } from '../support/videos.mjs';
import cases from './fixtures/cases.json';

const panel = usePanel({ config: { siteUrl: SITE_URL } });

const videoOn = async (url) =>
  (await panel.app.strapi.plugin('video-sitemap').service('page').forPage(url)).videos[0];

async function publishWith(name, content) {
  const slug = name.replaceAll('.', '-');
  const file = await uploadContent(panel.app, name, content);
  const { documentId } = await publishVideo(panel.app, slug, { captions: [file.id] });
  return { ...(await videoOn(pageOf(slug))), documentId };
}

/** What Chromium makes of a track. */
const cuesIn = (page: Page, trackUrl: string) =>
  page.evaluate(async (src) => {
    const element = Object.assign(document.createElement('track'), { src });
    // A video outside the document may be collected while its track loads, and then no event ever comes.
    document.body.appendChild(document.createElement('video')).append(element);
    element.track.mode = 'hidden';
    await new Promise((resolve) => (element.onload = element.onerror = resolve));
    return [...(element.track.cues ?? [])].map((cue: any) => ({
      line: cue.line,
      text: cue.getCueAsHTML().textContent,
      tags: [...cue.getCueAsHTML().querySelectorAll('*')].map(({ localName }) => localName),
    }));
  }, new URL(trackUrl).pathname);

test('each file that a tool wrote gives its transcript and language, and a track that Chromium loads', async () => {
  const page = await panel.open('/');
  for (const { file, transcript, language = 'en', browserCues } of cases as any[]) {
    const content = fs.readFileSync(path.join(import.meta.dirname, 'fixtures', file), 'utf8');
    const { captions, ...video } = await publishWith(file, Buffer.from(content));
    expect.soft(captions[0]?.language, file).toBe(language);
    if (transcript?.matches) expect.soft(String(video.transcript), file).toMatch(RegExp(transcript.matches));
    else if (transcript) expect.soft(video.transcript, file).toBe(transcript);
    const cues = captions[0] ? await cuesIn(page, captions[0].trackUrl) : [];
    expect.soft(cues, file).toHaveLength(browserCues ?? content.split('-->').length - 1);
  }
  expect((await panel.app.sitemap.findings()).results).toEqual([]);

  const styled = await publishWith(
    'styled.vtt',
    'WEBVTT\n\n0:01,5 --> 0:03 line:0\n<i>2 < 3</i> <blink>& so\n',
  );
  expect(await cuesIn(page, styled.captions[0].trackUrl)).toEqual([
    { line: 0, text: '2 < 3 & so', tags: ['i'] },
  ]);
});

test('a page that is filled in from another locale gets that language’s track, and not its transcript', async () => {
  await addLocale(panel.app, 'fr');
  const { documentId } = await publishWith('talk.srt', '1\n00:00:01,000 --> 00:00:02,000\nHello.\n');
  const page = await panel.open(`${VIDEOS}/${documentId}?plugins[i18n][locale]=fr`);
  await formSettled(page);
  await page.getByRole('button', { name: 'Fill in from another locale' }).click();
  await page.getByRole('alertdialog').getByRole('combobox').click();
  await page.getByRole('option', { name: /English/ }).click();
  await page.getByRole('button', { name: 'Yes, fill in' }).click();
  await expect.poll(() => input(page, 'transcript').inputValue()).toBe('Hello.');
  await input(page, 'slug').fill('discours');
  await page.getByRole('button', { name: 'Publish', exact: true }).click();

  await expect
    .poll(() => videoOn(pageOf('discours')).catch(() => null))
    .toMatchObject({ transcript: null, captions: [{ language: 'en', label: 'English' }] });
});
