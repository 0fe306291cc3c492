import fs from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { parseSitemap, parseSitemapIndex } from 'sitemap';
import { describe, expect, it } from 'vitest';
import { apiTokenHeaders } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { FIXTURES, parseEntries } from '../support/sitemap-reader.mjs';
import { findingCodes, sharedStrapi, syncAndCrawl } from '../support/shared-strapi';

const app = await sharedStrapi();
const headers = await apiTokenHeaders(app);

const isYes = (text) => text && text.toLowerCase() === 'yes';
const numberOf = (text) => text && Number(text);
const tidy = (text) => text?.trim().replace(/\s+/g, ' ');
const address = (text) => text && decodeURI(text.trim());
const instant = (text) => text && new Date(text).toISOString();

/** A `video:video` as the attributes that an editor would enter. */
function attributesOf(loc, video) {
  return {
    pageUrl: loc,
    title: video.title,
    description: video.description,
    thumbnailUrl: video.thumbnail_loc,
    contentUrl: video.content_loc,
    playerUrl: video.player_loc,
    duration: numberOf(video.duration),
    publicationDate: instant(video.publication_date),
    expirationDate: instant(video.expiration_date),
    rating: numberOf(video.rating),
    viewCount: video.view_count,
    tags: video.tag,
    familyFriendly: isYes(video.family_friendly),
    countries: video.restriction?.split(' '),
    countriesRule: video['restriction@relationship'],
    platforms: video.platform?.split(' '),
    platformsRule: video['platform@relationship'],
    requiresSubscription: isYes(video.requires_subscription),
    live: isYes(video.live),
    uploader: video.uploader,
    uploaderUrl: video['uploader@info'],
  };
}

/** The same attributes, from a video as the `sitemap` package reads it. */
function attributesReadBack({ url, video: [video] }) {
  const texts = Object.entries(video).map(([tag, value]) => [
    tag.replace(':', '@'),
    typeof value === 'number' ? String(value) : value,
  ]);
  return attributesOf(url, Object.fromEntries(texts));
}

/** Evens out the ways to write one value: white space, percent-encoding, and defaults left unsaid. */
function comparable(attributes) {
  const evened = {
    ...attributes,
    tags: attributes.tags ?? [],
    familyFriendly: attributes.familyFriendly ?? true,
  };
  for (const name of ['title', 'description', 'uploader']) evened[name] = tidy(evened[name]);
  for (const name of ['requiresSubscription', 'live']) evened[name] ??= false;
  for (const name of Object.keys(evened).filter((key) => key.endsWith('Url')))
    evened[name] = address(evened[name]);
  return evened;
}

/** The findings that say why an attribute does not come back. */
const EXCUSES = { duration: 'duration-range', uploaderUrl: 'uploader-foreign' };

async function expectRoundTrip(file, { overrides = {}, expired = 0 } = {}) {
  const entered = parseEntries(fs.readFileSync(file, 'utf8')).flatMap(({ loc, videos }) =>
    videos.map((video) => ({ ...attributesOf(loc, video), ...overrides })),
  );
  await app.settings.update({ siteUrl: new URL(entered[0].pageUrl).origin, listSubscriptionFiles: true });
  const saved = [];
  for (const data of entered) {
    const response = await request(app.origin, '/api/video-sitemap/videos', {
      method: 'POST',
      headers,
      json: { data },
    });
    expect(response.status, response.text()).toBe(201);
    saved.push(response.json().data);
  }

  const { index, files } = await syncAndCrawl(app);
  const indexed = index ? await parseSitemapIndex(Readable.from([index.bytes])) : [];
  expect(indexed.map(({ url }) => url)).toEqual(files.map(({ url }) => url));
  const pages = await Promise.all(files.map(({ bytes }) => parseSitemap(Readable.from([bytes]))));
  const served = pages.flat().map(attributesReadBack).map(comparable);
  expect(served).toHaveLength(entered.length - expired);

  for (const [position, attributes] of entered.entries()) {
    const { documentId, publicationDate } = saved[position];
    const codes = await findingCodes(app, { documentId });
    const expected = comparable(attributes);
    const actual = served.find(({ pageUrl }) => pageUrl === expected.pageUrl);
    if (!actual) {
      expect(codes).toContain('expired');
      continue;
    }
    expected.publicationDate ??= publicationDate.replace(/\.\d+Z$/, '.000Z');
    for (const [name, code] of Object.entries(EXCUSES)) if (codes.includes(code)) expected[name] = undefined;
    expect(actual).toEqual(expected);
  }
}

it('serves a video from a sitemap of the old 1.0 format', async () => {
  await expectRoundTrip(path.join(import.meta.dirname, 'fixtures/legacy-1.0.xml'));
  const { results } = await app.sitemap.findings();
  expect(results.map(({ field, code }) => `${field} ${code}`).sort()).toEqual([
    'contentUrl format-unsupported',
    'duration duration-range',
    'pageUrl page-absolute',
    'playerUrl format-unsupported',
  ]);
});

describe.runIf(FIXTURES).each([
  ['crawlercommons-sitemap-videos.xml', 1],
  ['sitemapjs-alltags.xml', 1],
  ['sitemapjs-alltags.cdata.xml', 1],
  ['sitemapjs-cli-urls.json.xml', 0],
  ['sitemapjs-video.xml', 1],
])('the videos of %s, posted through the content API', (name, expired) => {
  const file = () => path.join(FIXTURES!, 'samples', name);

  it('come back the same, or with a finding that says why not', () => expectRoundTrip(file(), { expired }));

  it('all come back once their expiry lies ahead', () =>
    expectRoundTrip(file(), { overrides: { expirationDate: '2099-01-01T00:00:00.000Z' } }));
});
