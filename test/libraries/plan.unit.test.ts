import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LibraryFailure } from '../../server/src/features/libraries/failure';
import { isSame, ownFieldsOf } from '../../server/src/contracts/own-fields';
import { approvalOf, planVideo, VIEW_COUNT_MS } from '../../server/src/features/libraries/plan';
import { inTurn } from '../../server/src/features/libraries/missing';
import { newRestrictionsOf } from '../../server/src/features/libraries/restrictions';
import { nextRunAfter } from '../../server/src/features/libraries/schedule';
import { librariesSchema } from '../../server/src/features/libraries/settings';
import { translationsByLocale } from '../../server/src/features/libraries/translations';
import { versionsOf } from '../../server/src/features/libraries/versions';
import { needsConsent } from '../../server/src/features/libraries/withdrawal-rules';

const SAID = { title: 'Bowline', description: 'A loop.', viewCount: '10' };
const HOUR = 3_600_000;

function plan({ draft = {}, published = {}, given = {}, followed = {}, publish = true, now = 0 }: any) {
  const versions = { draft: { ...SAID, ...draft }, published: published && { ...SAID, ...published } };
  const edited = Object.keys(versions.draft).filter(
    (key) => !isSame(key, versions.draft[key], versions.published?.[key]),
  );
  return planVideo({
    stored: { ...versions, pending: edited },
    followed: { values: SAID, toPublish: null, syncedAt: 0, ...followed },
    ...{ given: { ...SAID, ...given }, publish, now, isTranslation: false },
  });
}

describe('an editor’s own fields', () => {
  test.each([
    ['a changed text', { title: 'Mine' }, { title: 'Theirs' }, ['title']],
    ['an emptied one', { title: null }, { title: 'Theirs' }, ['title']],
    ['one that the provider has empty', { tags: ['a'] }, { tags: null }, ['tags']],
    [
      'a list with its rule',
      { countries: ['FR'], countriesRule: 'deny' },
      { countries: ['FR'], countriesRule: 'allow' },
      ['countries', 'countriesRule'],
    ],
    ['not what the provider has no word on', { rating: 4 }, {}, []],
    [
      'not another spelling',
      {
        live: false,
        tags: [],
        viewCount: 7,
        publicationDate: new Date(0),
        chapters: [{ start: 0, name: 'A' }],
      },
      {
        live: null,
        tags: null,
        viewCount: '7',
        publicationDate: '1970-01-01T00:00:00.400Z',
        chapters: [{ name: 'A', start: 0 }],
      },
      [],
    ],
  ])('are %s', (_, draft, values, own) => expect(ownFieldsOf(draft, values, [values])).toEqual(own));

  test('are, in a video that is newly linked, those that are filled in, and the place of an upload', () => {
    const draft = { title: 'Mine', familyFriendly: true, thumbnail: { url: '/a.jpg' } };
    const values = { ...SAID, familyFriendly: false, thumbnailUrl: 'https://example.com/b.jpg' };
    expect(ownFieldsOf(draft, values, [{}])).toEqual(['title', 'thumbnailUrl']);
  });

  test('stay through any run of the provider’s changes, while the others follow', () => {
    const text = fc.constantFrom('a', 'b', 'c', null);
    const changes = fc.array(fc.record({ title: text, description: text }), { minLength: 1 });
    fc.assert(
      fc.property(changes, (steps) => {
        let [draft, followed]: any[] = [{ ...SAID, title: 'Mine' }, {}];
        for (const given of steps) {
          const planned = plan({ draft, published: draft, given, followed });
          [draft, followed] = [{ ...draft, ...planned.changes }, planned.after(true)];
          expect(draft).toMatchObject({ title: 'Mine', description: given.description });
        }
      }),
      { seed: 1 },
    );
  });

  test('are not the older values that come back when a draft is discarded', () => {
    const followed = plan({ given: { title: 'New' }, publish: false }).after(false);
    expect(followed.isSettled).toBe(false);
    expect(plan({ given: { title: 'New' }, followed }).changes).toEqual({ title: 'New' });
  });
});

describe('a view count', () => {
  test.each([
    ['waits by itself', {}, HOUR, {}],
    ['comes after a week', {}, VIEW_COUNT_MS, { viewCount: '11' }],
    ['comes with another change', { title: 'New' }, HOUR, { title: 'New', viewCount: '11' }],
  ])('%s', (_, more, now, changes) => {
    const planned = plan({ given: { viewCount: '11', ...more }, now });
    expect(planned.changes).toEqual(changes);
    expect(planned.isWanted).toBe(Object.keys(changes).length > 0);
  });
});

describe('publishing', () => {
  const returning = { toPublish: 'returning', approved: approvalOf({ ...SAID, title: 'Mine', rating: 4 }) };
  test.each([
    ['a change', { given: { title: 'New' } }, true, false],
    ['a change beside a pending edit', { given: { title: 'New' }, draft: { rating: 3 } }, true, true],
    ['a video that an editor has unpublished', { published: null, given: { title: 'New' } }, false, false],
    ['a new draft', { published: null, draft: { slug: 'a' }, followed: { toPublish: 'new' } }, true, false],
    [
      'a new draft that is edited',
      { published: null, draft: { title: null }, followed: { toPublish: 'new' } },
      true,
      true,
    ],
    [
      'a return, with edits that were published',
      { published: null, draft: { title: 'Mine', rating: 4 }, followed: returning, publish: false },
      true,
      false,
    ],
    [
      'a return, with a field emptied meanwhile',
      { published: null, draft: { title: 'Mine', rating: null }, followed: returning },
      true,
      true,
    ],
  ])('of %s', (_, situation, isWanted, hasPendingEdits) =>
    expect(plan(situation)).toMatchObject({ isWanted, hasPendingEdits }),
  );
});

describe('a new restriction', () => {
  const [allow, deny] = ['allow', 'deny'].map((countriesRule) => (...countries) => ({
    countries,
    countriesRule,
  }));
  const REGION = ['countries', 'countriesRule'];
  test.each([
    [{}, deny('DE'), REGION],
    [deny('DE'), deny('FR'), REGION],
    [deny('DE'), allow('FR'), REGION],
    [allow('DE', 'FR'), allow('FR'), REGION],
    [allow('FR'), allow('DE', 'FR'), []],
    [allow('FR'), deny('DE'), []],
    [deny('DE'), { countries: null }, []],
    [{}, { platforms: ['tv'] }, ['platforms', 'platformsRule']],
    [{ familyFriendly: null }, { familyFriendly: false }, ['familyFriendly']],
    [{ familyFriendly: false }, { familyFriendly: true }, []],
    [
      {},
      { requiresSubscription: true, expirationDate: '2030-01-01' },
      ['requiresSubscription', 'expirationDate'],
    ],
    [{ expirationDate: '2029-01-01' }, { expirationDate: '2030-01-01' }, []],
  ])('from %j to %j is in %j', (before, after, fields) =>
    expect(newRestrictionsOf(before, after)).toEqual(fields),
  );

  test('does not wait for an editor’s draft, and does not replace an editor’s own', () => {
    expect(plan({ given: deny('DE'), draft: { rating: 3 } }).urgent).toEqual(deny('DE'));
    const own = allow('DE', 'FR');
    expect(plan({ given: deny('DE'), draft: own, published: own }).urgent).toEqual({});
  });
});

describe('withdrawing', () => {
  test('asks first about what has just left the listing, and then about the others in turn', () => {
    expect(inTurn([...'edcba'], { recent: ['e', 'x'], lastAsked: 'b' })).toEqual([...'ecdab']);
  });

  test('asks before it empties even a small library, unless the listing is partial', () => {
    expect([false, true].map((isPartial) => needsConsent(1, 1, { isEmpty: true, isPartial }))).toEqual([
      true,
      false,
    ]);
  });

  test.each([
    [9, 9, 0, false],
    [2, 10, 0, false],
    [3, 10, 0, true],
    [3, 10, 3, false],
    [4, 10, 3, true],
  ])('%i of %i, with %i allowed, asks: %s', (count, size, allowed, asks) =>
    expect(needsConsent(count, size, { allowed })).toBe(asks),
  );
});

describe('the next run', () => {
  const NOW = Date.parse('2026-07-01T12:00:00Z');
  const hoursTo = (run) =>
    (nextRunAfter(
      { provider: 'youtube', requests: 81, sharing: 1, failure: null, failures: 0, ...run },
      NOW,
    ) -
      NOW) /
    HOUR;
  const failed = (kind, failures = 1, retryAt = null) => ({
    failure: new LibraryFailure(kind, {}, retryAt),
    failures,
    requests: 1,
  });

  test.each([
    ['a good one', {}, 1],
    ['20,000 videos at YouTube', { requests: 800 }, 3.84],
    ['the same, twice on one quota', { requests: 800, sharing: 2 }, 7.68],
    ['20,000 videos elsewhere', { requests: 800, provider: 'vimeo' }, 1],
    ['a passing fault', failed('bad-status', 2), 1 / 6],
    ['a refused key', failed('secret-refused'), 1],
    ['a Retry-After', failed('rate-limited', 1, NOW + 3 * HOUR), 3],
    ['a spent quota, in Pacific summer time', failed('quota-spent'), 19 + 1 / 12],
  ])('after %s', (_, run, hours) => expect(hoursTo(run)).toBeCloseTo(hours));
});

test('a translation takes one of the site’s locales, the exact one first', () => {
  const titled = (...tags) => Object.fromEntries(tags.map((tag) => [tag, { title: tag }]));
  const placed = translationsByLocale(titled('fr-FR', 'fr', 'de-AT', 'es', 'pt-BR', 'ja'), [
    'fr',
    'de',
    'es-MX',
    'es-AR',
    'pt-PT',
  ]);
  expect(Object.fromEntries(placed)).toEqual({
    fr: { title: 'fr' },
    de: { title: 'de-AT' },
    'es-MX': { title: 'es' },
  });
});

test('values are made fit to store, and each locale has its own chapters', () => {
  const stamps = (name) => `0:00 ${name}\n1:00 b\n2:00 c`;
  const values = {
    title: 'x'.repeat(300),
    description: stamps('Rope\0'),
    tags: [],
    viewCount: 5,
    duration: undefined,
  };
  const translations = { fr: { title: 'Nœud', description: stamps('Corde') } };
  const [main, french] = versionsOf({ id: 'a', values, translations }, [], {
    locale: 'en',
    locales: ['en', 'fr'],
  });
  expect(main.values).toMatchObject({ tags: null, viewCount: '5', chapters: [{ name: 'Rope' }, {}, {}] });
  expect([main.values.title?.length, 'duration' in main.values]).toEqual([255, false]);
  expect(french).toMatchObject({
    locale: 'fr',
    values: { title: 'Nœud', chapters: [{ name: 'Corde' }, {}, {}] },
  });
  expect(french.values).not.toHaveProperty('viewCount');
});

test.each([
  [
    [
      { name: 'a', provider: 'bunny', address: 12 },
      { name: 'b', provider: 'vimeo', address: '' },
    ],
    undefined,
  ],
  [[{ name: 'a', provider: 'tiktok' }], 'library-provider'],
  [[{ name: ' ', provider: 'vimeo' }], 'library-name'],
  [[{ name: 'a', provider: 'youtube', address: 'https://youtu.be/abc' }], 'library-address'],
  [[{ name: 'a', provider: 'feed', address: 'https://me:secret@example.com/feed' }], 'library-address'],
  [
    [
      { name: 'é', provider: 'mux' },
      { name: 'E', provider: 'mux' },
    ],
    'library-list',
  ],
])('the setting %j is refused for: %s', (libraries, reason) => {
  expect(librariesSchema.safeParse(libraries).error?.issues[0].message).toBe(reason);
});
