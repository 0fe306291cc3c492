import { expect, it } from 'vitest';
import { movesOf } from '../../server/src/features/redirects/moves';
import { pageAt, placeOf } from '../../server/src/features/redirects/places';
import { sitesOf } from '../support/judge';

const SITE = 'https://www.example.com';
const entry = (path, videoHash = 1, more = {}, site = SITE): any => ({
  ...{ uid: 'course', documentId: 'doc', locale: 'en', findings: [] },
  ...{ page: site + path, pathStart: site.length, videoHash, ...more },
});
const added = (before, after, settings?) =>
  movesOf(before, after, sitesOf(settings))?.added.map(({ from, to }) =>
    `${from} ${to}`.replaceAll(SITE, ''),
  );

it('does not take the next lesson for a deleted one, and follows a renamed one', () => {
  expect(added([entry('/a', 1), entry('/b', 2)], [entry('/b', 2)])).toEqual(['/a null']);
  expect(added([entry('/a', 1), entry('/b', 2)], [entry('/c', 2), entry('/d', 3)])).toEqual([
    '/b /c',
    '/a null',
  ]);
});

it('follows an only page whose video is replaced with its slug', () => {
  expect(added([entry('/a', 1)], [entry('/b', 2)])).toEqual(['/a /b']);
});

it('records nothing while another video keeps the page, and leaves its redirects there', () => {
  const other = entry('/a', 2, { documentId: 'other' });
  const moves = movesOf([entry('/a'), other], [other], sitesOf())!;
  expect(moves.added).toEqual([]);
  const old = { ...entry('/a'), from: `${SITE}/old`, to: `${SITE}/a` };
  expect(moves.follow(old)).toMatchObject({ to: `${SITE}/a`, documentId: 'other' });
  expect(moves.follow({ ...old, from: `${SITE}/a` })).toBeNull();
});

it('ends a redirect from a page that an excluded video takes', () => {
  const moves = movesOf([], [entry('/a', 2, { findings: [{ kind: 'excluded' }] })], sitesOf())!;
  expect(moves.follow({ ...entry('/b'), from: `${SITE}/a`, to: `${SITE}/b` })).toBeNull();
});

it('takes another site URL for no move, also where the pattern changes with it', () => {
  const old = entry('/a', 1, {}, 'https://old.example.org');
  expect(added([old], [entry('/a')])).toBeUndefined();
  expect(added([old], [entry('/a', 1, { page: null })])).toBeUndefined();
  expect(
    added([entry('/a')], [entry('/a', 1, {}, `${SITE}/blog`)], { siteUrl: `${SITE}/blog` }),
  ).toBeUndefined();
  expect(added([old], [entry('/b')])).toEqual(['/a /b']);
});

it('records a move to another of the sites', () => {
  const shop = 'https://shop.example.org';
  expect(added([entry('/a')], [entry('/a', 1, {}, shop)], { sites: [{ siteUrl: shop }] })).toEqual([
    `/a ${shop}/a`,
  ]);
});

it('keeps a locale’s page apart from the main site’s, on a copy of the site too', () => {
  const sitesWith = (siteUrl) => sitesOf({ locales: { fr: { siteUrl } } });
  const place = placeOf(sitesWith('https://www.example.fr'), 'https://www.example.fr/a');
  expect(pageAt(sitesWith('https://staging.example.fr'), place)).toBe('https://staging.example.fr/a');
});
