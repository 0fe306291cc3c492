import fc from 'fast-check';
import { expect, it } from 'vitest';
import { VIDEO_FIELDS } from '../../server/src/contracts/video';
import {
  FILE_END,
  FILE_START,
  PAGE_END,
  pageFormat,
  writePageStarts,
} from '../../server/src/sitemap/write/sitemap-xml';
import { writeVideos } from '../../server/src/sitemap/write/video-xml';
import { element, writeEach, writeXml } from '../../server/src/platform/xml';
import { SEED } from '../support/random.mjs';
import { readEntries } from '../support/sitemap-reader.mjs';
import { judge, NOW } from '../support/judge';

const RFC_3986 = /^https?:\/\/[^/]+\/(?:[\w\-.~!$&'()*+,;=:@/?#]|%[0-9a-f]{2})*$/i;
const AWKWARD = [
  '&amp;',
  '&#0;',
  '&',
  '<',
  ']]>',
  '"',
  "'",
  '%',
  '%2',
  '%20',
  '#',
  '?',
  '\0',
  '\r\n',
  '\ud83d',
  '\ufffe',
  '👩‍👧',
  ' ',
  '\\',
  '[',
  '$&',
];

const anyText = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 8 }), fc.string()),
  maxLength: 30,
});
const anyUrl = fc.oneof(
  anyText.map((path) => `https://www.example.com/${path}`),
  anyText.map((path) => `/${path}`),
  fc.webUrl({ withQueryParameters: true, withFragments: true }),
);

/** One file of the listable ones among `videos`, checked as a whole, and read back. */
async function roundTrip(videos) {
  const listed = videos.map((video) => judge(video)).filter(({ listable }) => listable);
  const starts = writePageStarts(listed.map(({ page }) => ({ page, lastmod: NOW })));
  const elements = writeVideos(listed.map(({ video }) => video));
  const pages = starts.map((start, n) => start + elements[n] + PAGE_END);
  const entries = await readEntries(Buffer.from(FILE_START + pages.join('') + FILE_END), 'urlset');
  expect(listed.length).toBeGreaterThan(videos.length / 10);
  return listed.map((judgement, n) => ({
    ...judgement,
    read: entries[n],
    overhead: Buffer.byteLength(starts[n] + PAGE_END),
  }));
}

const sample = (arbitrary) => fc.sample(arbitrary, { seed: SEED, numRuns: 1_500 });

it('reads any text back as the rules left it', async () => {
  const videos = fc.record({
    title: anyText,
    description: anyText,
    uploader: anyText,
    tags: fc.array(anyText, { maxLength: 3 }),
  });
  for (const { video, read } of await roundTrip(sample(videos))) {
    const { title, description, uploader = null, tag: tags = [] } = read.videos[0];
    expect(video).toMatchObject({ title, description, uploader, tags });
    expect([...title].length).toBeLessThanOrEqual(100);
  }
});

it('changes nothing in a text but its white space and what XML forbids', () => {
  const visible = (text) => text.toWellFormed().replace(/[\s\p{Cc}\ufffd-\uffff]/gu, '');
  fc.assert(
    fc.property(anyText, (text) => {
      expect(visible(judge({ description: `.${text}` }).video.description)).toBe(visible(`.${text}`));
    }),
    { seed: SEED, numRuns: 500 },
  );
});

it('encodes any address once, counts its bytes right, and reads it back', async () => {
  const videos = fc.record({
    pageUrl: anyUrl,
    contentUrl: anyUrl,
    thumbnailUrl: anyUrl,
    uploaderUrl: anyUrl,
    uploader: fc.constant('Desk'),
  });
  for (const { page, video, read, overhead } of await roundTrip(sample(videos))) {
    const {
      content_loc: contentUrl,
      thumbnail_loc: thumbnailUrl,
      'uploader@info': uploaderUrl = null,
    } = read.videos[0];
    const addresses = { contentUrl, thumbnailUrl, uploaderUrl };
    expect({ page, video }).toMatchObject({ page: read.loc, video: addresses });
    for (const url of [page, contentUrl, thumbnailUrl]) expect(url).toMatch(RFC_3986);
    expect(judge({ ...addresses, uploader: 'Desk', pageUrl: page })).toMatchObject({
      page,
      video: addresses,
    });
    expect(pageFormat.overhead(page)).toBe(overhead);
  }
});

it('gives a valid video or a finding, whatever a field holds', async () => {
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double(), fc.date(), fc.array(anyText));
  const videos = sample(fc.dictionary(fc.constantFrom(...VIDEO_FIELDS), anyValue, { maxKeys: 3 }));
  for (const { listable, findings } of videos.map((video) => judge(video)))
    expect(listable || findings.length > 0).toBe(true);
  await roundTrip(videos);
});

it('writes many groups of elements at once as xml-js writes each alone', () => {
  const { node } = fc.letrec((tie) => ({
    node: fc
      .tuple(
        fc.constantFrom('url', 'video:title', 'video:tag'),
        fc.oneof({ maxDepth: 3 }, anyText, fc.array(tie('node'), { maxLength: 3 })),
        fc.option(fc.record({ info: anyText }), { nil: undefined, freq: 2 }),
      )
      .map(([name, content, attributes]) => element(name, content, attributes)),
  }));
  fc.assert(
    fc.property(fc.array(fc.array(node, { maxLength: 3 }), { maxLength: 4 }), (groups) => {
      expect(writeEach(groups)).toEqual(groups.map((group) => writeXml(group)));
    }),
    { seed: SEED, numRuns: 500 },
  );
});
