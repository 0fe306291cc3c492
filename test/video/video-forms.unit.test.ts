import { pick } from 'es-toolkit';
import fc from 'fast-check';
import { parseRssFeed } from 'feedsmith';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { severityOf } from '../../server/src/contracts/findings';
import { judgeVideo } from '../../server/src/video/judge-video';
import { resolveSites } from '../../server/src/video/sites';
import { writeStructuredData } from '../../server/src/features/watch-page/json-ld';
import { writeFeed } from '../../server/src/features/feed/media-rss';
import { readVideo, writeVideos } from '../../server/src/sitemap/write/video-xml';
import { parseEntries } from '../support/sitemap-reader.mjs';
import { anyVideo, factsInFeed, factsInSitemap, factsInStructuredData } from '../support/video-forms';

const SITE = 'https://www.example.com';
const PAGE = `${SITE}/videos/one`;
const CHANNEL = { host: 'www.example.com', siteUrl: SITE, url: `${SITE}/video-sitemap.rss` };
const SEEDED = { seed: 6, numRuns: 250 };
const BASE = {
  title: 'One',
  description: 'The first.',
  thumbnailUrl: 'https://cdn.example.com/one.jpg',
  contentUrl: 'https://cdn.example.com/one.mp4',
  publicationDate: '2020-03-04T10:00:00Z',
};

function judge(video) {
  const sites = resolveSites({ ...DEFAULT_SETTINGS, siteUrl: SITE }, SITE)!;
  const identity = { uid: 'video', rowId: 1, documentId: 'one', locale: 'en', item: null };
  const source = { ...identity, createdAt: 0, updatedAt: 0, entry: {}, video: { slug: 'one', ...video } };
  return judgeVideo(source, { sites, privateProvider: null }, Date.parse('2026-01-01'));
}

const stored = (typed) => readVideo(writeVideos([judge(typed).video])[0]);

const jsonOf = (typed, page = PAGE) =>
  writeStructuredData(page, [{ locale: null, video: judge(typed).video } as any], DEFAULT_SETTINGS);
const objectOf = (typed, page?) => JSON.parse(jsonOf({ ...BASE, ...typed }, page))[0];
const feedOf = (typed) =>
  writeFeed(CHANNEL, [{ id: 'one', page: PAGE, video: stored({ ...BASE, ...typed }) }]);
const listable = anyVideo.filter((video) =>
  judge(video).findings.every((one) => severityOf(one) === 'warning'),
);

it('reads all that an entry’s XML holds back from it, listed or not', () => {
  fc.assert(
    fc.property(anyVideo, (typed) => {
      const { video } = judge(typed);
      expect(writeVideos([stored(typed)])).toEqual(writeVideos([video]));
      expect(stored(typed)).toMatchObject(
        pick(video, ['title', 'description', 'tags', 'uploaderUrl', 'countries']),
      );
    }),
    SEEDED,
  );
});

it('states the same facts in the sitemap, the feed and the structured data', () => {
  fc.assert(
    fc.property(listable, (typed) => {
      const [{ videos }] = parseEntries(`<urlset><url>${writeVideos([judge(typed).video])}</url></urlset>`);
      const facts = [factsInSitemap({ loc: PAGE, ...videos[0] })];
      expect(factsInFeed(feedOf(typed))).toEqual(facts);
      expect(factsInStructuredData(jsonOf(typed))).toEqual(facts);
    }),
    SEEDED,
  );
});

describe('structured data', () => {
  it('holds nothing for what a video lacks', () => {
    expect(objectOf({})).toEqual({
      '@context': 'https://schema.org',
      '@type': 'VideoObject',
      '@id': expect.any(String),
      url: PAGE,
      name: 'One',
      description: 'The first.',
      thumbnailUrl: BASE.thumbnailUrl,
      contentUrl: BASE.contentUrl,
      uploadDate: '2020-03-04T10:00:00+00:00',
      isFamilyFriendly: true,
    });
  });

  it.each([
    [1, 'PT1S'],
    [114, 'PT1M54S'],
    [3_600, 'PT1H'],
    [3_605, 'PT1H5S'],
  ])('writes %i seconds as %s', (duration, written) => {
    expect(objectOf({ duration }).duration).toBe(written);
  });

  const chapters = [
    { name: 'End', start: 60 },
    { name: 'Start', start: 0 },
    { name: 'Again', start: 0 },
    { name: 'Past the end', start: 90 },
  ];

  it('ends each key moment where the next starts, and keeps those inside the video', () => {
    expect(objectOf({ duration: 90, chapters }).hasPart).toEqual([
      { '@type': 'Clip', name: 'Start', startOffset: 0, endOffset: 60, url: `${PAGE}?t=0` },
      { '@type': 'Clip', name: 'End', startOffset: 60, endOffset: 90, url: `${PAGE}?t=60` },
    ]);
  });

  it('leaves the last key moment open without a duration, and extends a query', () => {
    expect(objectOf({ chapters }, `${SITE}/watch?v=1`).hasPart.at(-1)).toEqual({
      '@type': 'Clip',
      name: 'Past the end',
      startOffset: 90,
      url: `${SITE}/watch?v=1&t=90`,
    });
  });

  it('has key moments from 30 seconds on', () => {
    expect(objectOf({ duration: 29, chapters }).hasPart).toBeUndefined();
    expect(objectOf({ duration: 30, chapters }).hasPart).toHaveLength(1);
  });
});

describe('the feed', () => {
  it('names its site and itself', () => {
    expect(parseRssFeed(feedOf({}))).toMatchObject({
      link: SITE,
      atom: { links: [{ rel: 'self', href: CHANNEL.url }] },
      items: [{ guid: { value: 'one', isPermaLink: false }, pubDate: 'Wed, 04 Mar 2020 10:00:00 GMT' }],
    });
  });

  it('gives the player to content that has no file', () => {
    const url = 'https://player.example.com/one';
    const { items } = parseRssFeed(feedOf({ contentUrl: null, playerUrl: url, live: true, rating: 4.5 }));
    expect(items?.[0].media).toMatchObject({
      contents: [{ medium: 'video', expression: 'nonstop', player: { url } }],
      community: { starRating: { average: 4.5, max: 5 } },
    });
  });

  it('keeps a tag with a comma one keyword', () => {
    const { items } = parseRssFeed(feedOf({ tags: ['Paris, Texas', 'film'] }));
    expect(items?.[0].media?.keywords).toEqual(['Paris Texas', 'film']);
  });
});
