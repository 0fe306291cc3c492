import { describe, expect, it } from 'vitest';
import { describeFinding } from '../../server/src/contracts/findings/describe';
import { severityOf } from '../../server/src/contracts/findings';
import { applyTransform } from '../../server/src/video/source-video';
import { judge, NOW, PAGE, sourceVideo } from '../support/judge';

const PLAYER = 'https://play.example.com/1';
const jwt = (claims) =>
  `eyJhbGciOiJIUzI1NiJ9.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.c2ln`;
const media = (url, rest = {}) => ({ url, provider: 'local', ...rest });

describe('a finding', () => {
  it.each([
    ['page-missing', { slug: ' ' }, {}],
    ['page-invalid', { pageUrl: 'mailto:desk@example.com' }, {}],
    ['page-invalid', { pageUrl: 'www.example.com/knot' }, {}],
    ['page-invalid', { pageUrl: 'https://user:secret@www.example.com/knot' }, {}],
    ['page-invalid', { pageUrl: `/${'é'.repeat(400)}` }, {}],
    ['page-foreign', { pageUrl: 'http://www.example.com/knot' }, {}],
    ['page-foreign', { pageUrl: 'https://www.example.com:8443/knot' }, {}],
    ['title-missing', { title: '\u200b\u0000 ' }, {}],
    ['description-missing', { description: { blocks: [] } }, {}],
    ['thumbnail-missing', { thumbnailUrl: '' }, {}],
    ['thumbnail-invalid', { thumbnailUrl: 'data:image/png;base64,AAAA' }, {}],
    ['thumbnail-invalid', { thumbnailUrl: null, thumbnail: media('/a.mp4', { mime: 'video/mp4' }) }, {}],
    ['video-missing', { contentUrl: null }, {}],
    ['video-invalid', { contentUrl: 'rtmp://cdn.example.com/a', playerUrl: 'soon' }, {}],
    ['video-invalid', { contentUrl: 'https://www.youtube.com/@knots' }, {}],
    ['video-is-page', { contentUrl: `${PAGE}#player` }, {}],
    ['url-expiring', { contentUrl: 'https://a.example.com/a.mp4?Expires=1&Signature=x' }, {}],
    ['url-expiring', { contentUrl: 'https://a.example.com/a.mp4?se=2026-01-01&sig=x' }, {}],
    ['url-expiring', { contentUrl: 'https://a.example.com/a.mp4?hdnts=exp=1~acl=*~hmac=0' }, {}],
    ['url-expiring', { contentUrl: `https://a.example.com/${jwt({ exp: 1 })}/a.m3u8` }, {}],
    ['url-expiring', { thumbnailUrl: 'https://a.example.com/a.jpg?X-Goog-Expires=9' }, {}],
    ['countries-invalid', { countries: ['UK'] }, {}],
    ['countries-invalid', { countries: ['FR'], countriesRule: 'maybe' }, {}],
    ['platforms-invalid', { platforms: ['console'] }, {}],
    ['title-long', { title: 'x'.repeat(101) }, { title: `${'x'.repeat(99)}…` }],
    ['title-long', { title: `${'x'.repeat(96)}👩‍👩‍👧‍👦` }, { title: `${'x'.repeat(96)}…` }],
    ['description-long', { description: '結'.repeat(2049) }, { description: `${'結'.repeat(2047)}…` }],
    ['uploader-long', { uploader: 'x'.repeat(256) }, { uploader: `${'x'.repeat(254)}…` }],
    ['duration-range', { duration: 0.4 }, { duration: null }],
    ['duration-range', { duration: 28_801 }, { duration: null }],
    ['rating-range', { rating: -0.1 }, { rating: null }],
    ['views-range', { viewCount: '-1' }, { viewCount: null }],
    ['tags-many', { tags: [...Array(33).keys()] }, { tags: [...Array(32).keys()].map(String) }],
    ['value-dropped', { chapters: [{ name: 'Start' }] }, { chapters: [] }],
    ['value-dropped', { tags: ['rope', {}] }, { tags: ['rope'] }],
    ['value-dropped', { expirationDate: '03/04/2026' }, { expirationDate: null }],
    ['value-dropped', { uploaderUrl: '/team' }, { uploaderUrl: null }],
    ['url-dropped', { playerUrl: PAGE }, { playerUrl: null }],
    [
      'url-dropped',
      { contentUrl: `${PLAYER}?token=${jwt({ exp: 1 })}`, playerUrl: PLAYER },
      { contentUrl: null },
    ],
    [
      'format-unsupported',
      { contentUrl: 'https://a.example.com/a.RA?b.mp4' },
      { contentUrl: 'https://a.example.com/a.RA?b.mp4' },
    ],
    ['thumbnail-small', { thumbnailUrl: null, thumbnail: media('/a.jpg', { width: 60, height: 29 }) }, {}],
    ['uploader-foreign', { uploader: 'Desk', uploaderUrl: 'https://example.org/' }, { uploaderUrl: null }],
    ['scheduled', { publicationDate: new Date(NOW + 1) }, {}],
    ['expired', { expirationDate: new Date(NOW) }, {}],
    ['excluded', { excludeFromSitemap: true, description: null }, {}],
  ])('%s is given for %j', (code, typed, repaired) => {
    const { codes, findings, listable, video } = judge(typed);
    expect([...new Set(codes)]).toEqual([code]);
    expect(listable).toBe(severityOf(findings[0]) === 'warning');
    expect(video).toMatchObject(repaired);
    for (const language of ['en', 'fr']) {
      const { problem, fix } = describeFinding(findings[0], language);
      expect(`${problem} ${fix}`).not.toMatch(/undefined|\{\w+\}/);
    }
  });

  it('is given for a private provider’s files only', () => {
    const file = (provider) => ({
      contentUrl: null,
      file: media('https://bucket.example.com/a.mp4', { provider }),
    });
    expect(judge(file('bucket'), { privateProvider: 'bucket' }).codes).toEqual(['url-expiring']);
    expect(judge(file('local'), { privateProvider: 'bucket' }).codes).toEqual([]);
  });
});

describe('a silent repair', () => {
  it.each([
    [{ title: ' A\u000b\ud800 b\u00a0\n c\uffff' }, { title: 'A b c' }],
    [
      { contentUrl: ' //cdn.example.com/a b|[1].mp4 ' },
      { contentUrl: 'https://cdn.example.com/a%20b%7C%5B1%5D.mp4' },
    ],
    [
      { contentUrl: 'https://cdn.example.com/100%/a%20b.mp4' },
      { contentUrl: 'https://cdn.example.com/100%25/a%20b.mp4' },
    ],
    [{ contentUrl: 'https://bücher.example/a.mp4' }, { contentUrl: 'https://xn--bcher-kva.example/a.mp4' }],
    [{ contentUrl: '/media/a.mp4' }, { contentUrl: 'https://www.example.com/media/a.mp4' }],
    [
      { contentUrl: null, file: media('/uploads/a.mp4') },
      { contentUrl: 'https://cms.example.com/cms/uploads/a.mp4' },
    ],
    [
      { playerUrl: `<div><iframe width=5 src='${PLAYER}?a=1&amp;b=2'></iframe></div>` },
      { playerUrl: `${PLAYER}?a=1&b=2` },
    ],
    [
      { playerUrl: `${PLAYER}?token=${jwt({ sub: 1 })}` },
      { playerUrl: `${PLAYER}?token=${jwt({ sub: 1 })}` },
    ],
    [{ tags: ['a', ' a ', '', null, 'b'] }, { tags: ['a', 'b'] }],
    [{ countries: ['fr', 'FR', ''] }, { countries: { relationship: 'allow', values: ['FR'] } }],
    [{ platforms: ['TV'], platformsRule: 'deny' }, { platforms: { relationship: 'deny', values: ['tv'] } }],
    [{ platforms: [] }, { platforms: null }],
    [
      { duration: 124.6, rating: '4.50', viewCount: '007' },
      { duration: 125, rating: 4.5, viewCount: '7' },
    ],
    [{ rating: 1e-7 }, { rating: 0 }],
    [
      { uploader: 'Desk', uploaderUrl: 'https://blog.example.com/' },
      { uploaderUrl: 'https://blog.example.com/' },
    ],
  ])('turns %j into %j', (typed, repaired) => {
    expect(judge(typed)).toMatchObject({ codes: [], listable: true, video: repaired });
  });

  it.each(['mpg', 'mpeg', 'mp4', 'mov', 'wmv', 'asf', 'avi', 'ram', 'rm', 'webm', 'm3u8'])(
    'leaves .%s alone',
    (type) => {
      expect(judge({ contentUrl: `https://cdn.example.com/a.${type}` }).codes).toEqual([]);
    },
  );
});

describe('the page', () => {
  it.each([
    [{ pageUrl: '/about#video' }, {}, 'https://www.example.com/about'],
    [{ pageUrl: '/about' }, { siteUrl: 'https://www.example.com/en' }, 'https://www.example.com/en/about'],
    [{ slug: 'a?b#c' }, {}, 'https://www.example.com/videos/a%3Fb%23c'],
    [{}, { pagePattern: '{locale}/{documentId}/' }, 'https://www.example.com/en/doc/'],
    [{}, { locales: { EN: { siteUrl: 'https://example.co.uk' } } }, 'https://example.co.uk/videos/knot'],
  ])('of %j under %j is %s', (typed, settings, page) => {
    expect(judge(typed, { settings })).toMatchObject({ page, codes: [] });
  });
});

it('tells the next date that changes its judgement', () => {
  const dates = (from, until) => ({
    publicationDate: new Date(NOW + from),
    expirationDate: new Date(NOW + until),
  });
  expect([dates(5, 9), dates(0, 9), dates(-9, -5)].map((typed) => judge(typed).dueAt)).toEqual([
    NOW + 5,
    NOW + 9,
    null,
  ]);
});

describe('transform', () => {
  const outcomeOf = (transform) => {
    const { video, refusal } = applyTransform(sourceVideo({}), transform);
    return judge(video, { refusal } as any).codes;
  };
  const cyclic = (video) => Object.assign(video, { tags: video });

  it.each([
    ['returns null', () => null, ['excluded']],
    ['returns nothing', () => undefined, ['transform-failed']],
    ['is asynchronous', async () => Promise.reject(new Error('late')), ['transform-failed']],
    ['returns a cycle', cyclic, ['transform-failed']],
    ['returns a big integer', (video) => ({ ...video, viewCount: 5n }), []],
  ])('concerns one video alone when it %s', (_, transform, codes) => {
    expect(outcomeOf(transform)).toEqual(codes);
  });
});

it('lists a URL in place of an upload, and says so', () => {
  expect(judge({ file: media('/uploads/a.mp4') })).toMatchObject({
    codes: ['upload-overridden'],
    listable: true,
    video: { contentUrl: 'https://cdn.example.com/knot.mp4' },
  });
});
