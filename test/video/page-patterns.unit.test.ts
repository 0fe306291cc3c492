import { strings } from '@strapi/utils';
import { expect, it } from 'vitest';
import { timeFlaw } from '../../server/src/settings/mistakes';
import { pathOnSite, slugOfPage } from '../../server/src/video/page-fields';
import { judge } from '../support/judge';

const judged = (pagePattern, placeholders = {}, video = {}) =>
  judge(video, { settings: { pagePattern }, placeholders } as any);
const pathOf = (pattern, placeholders?, video?) =>
  judged(pattern, placeholders, video).page?.replace('https://www.example.com', '');

it.each([
  ['2026-03-04T14:40:31.000Z', '/2026/03/04'],
  ['2026-03-04', '/2026/03/04'],
  ['2026-01-01T00:30:00+02:00', '/2025/12/31'],
  ['2026-03-04 23:59:00', '/2026/03/04'],
])('takes the parts of %s in UTC', (at, path) => {
  expect(pathOf('/{at:year}/{at:month}/{at:day}', { at })).toBe(path);
});

it.each([
  ['/a/{x?}/{slug}', '/a/knot', '/a/B%20c/knot'],
  ['/{x:slug?}/{slug}/', '/knot/', '/b-c/knot/'],
  ['/{slug}/{x:slug?}', '/knot', '/knot/b-c'],
  ['/{slug}/{x:slug?}?v=1', '/knot?v=1', '/knot/b-c?v=1'],
  ['/{x:slug?}/{none?}/{slug}', '/knot', '/b-c/knot'],
  ['/{x:slug?}{slug}', '/knot', '/b-cknot'],
  ['{x:slug?}', '/', '/b-c'],
])('leaves no empty segment in %s', (pattern, without, withValue) => {
  expect([pathOf(pattern, { x: null }), pathOf(pattern, { x: 'B c' })]).toEqual([without, withValue]);
});

it.each(['Crème brûlée & Co.', 'iPhone 15: Über-Test', 'Привет, мир'])(
  'slugifies %s as Strapi does',
  (title) => {
    expect(pathOf('/{title:slug}', {}, { title })).toBe(`/${strings.nameToSlug(title)}`);
  },
);

it('says which attribute gives no page, and why', () => {
  const findingsOf = (pattern, x) => judged(pattern, { x }).findings.filter(({ field }) => field === 'slug');
  expect(findingsOf('/{x:year}', null)).toMatchObject([{ kind: 'page-missing.path', from: ['x'] }]);
  expect(findingsOf('/{x:year?}', 'spring')).toMatchObject([
    { kind: 'page-invalid.date', values: { value: 'spring', placeholder: '{x:year?}' } },
  ]);
  expect(findingsOf('/{x:slug}', '東京')).toMatchObject([{ kind: 'page-invalid.slug' }]);
});

it('takes a whole time in a URL for a mistake', () => {
  const isTime = (path) => path === 'at';
  expect(timeFlaw('/{at}/{slug}', isTime)?.value).toBe('/{at:year}/{at:month}/{at:day}/{slug}');
  expect(timeFlaw('/{at:year}/{slug}', isTime)).toBeNull();
});

it.each([
  ['/videos/{slug}', '/videos/First_sail-2', 'First_sail-2'],
  ['/{locale}/{publicationDate:year}/{slug}.html', '/en/2026/a.html', 'a'],
  ['/watch?v={slug}', '/watch?v=a', 'a'],
  ['/{publicationDate:year}/{slug}', '/2025/a', null],
  ['/videos/{slug:slug}', '/videos/First_sail', null],
  ['/videos/{slug}', '/videos/a/', null],
  ['/videos/{slug}', '/videos/a#top', null],
  ['/videos/{slug}', '/videos/%C3%A9t%C3%A9', null],
  ['/videos/{slug}', '/movies/a', null],
  ['/videos/{documentId}', '/videos/doc', null],
])('under %s, takes %s for the slug %s', (pagePattern, path, slug) => {
  const site = { siteUrl: 'https://www.example.com/tv', pagePattern };
  const video = { pageUrl: site.siteUrl + path, publicationDate: '2026-03-04' };
  const source = { documentId: 'doc', locale: 'en' };
  expect([slugOfPage(video, source, site), pathOnSite(video.pageUrl, site)]).toEqual([slug, path]);
  expect(slugOfPage({ ...video, slug: 'other' }, source, site)).toBeNull();
  expect(pathOnSite(`https://www.example.com${path}`, site)).toBeNull();
});
