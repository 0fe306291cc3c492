import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { csvOf, urlOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { workbookOf } from '../support/workbooks.mjs';
import { readPath } from './read';

const fileOf = useFiles();
const read = (content: string | Buffer) => readPath(fileOf(content));
const statusesIn = async (content: string | Buffer) => (await read(content)).videos.map((it) => it.status);

const WATCH = 'https://www.youtube.com/watch?v=aaaBBBccc11';
const VIDEO = { title: 'A', url: WATCH };

describe.each(
  Object.entries({
    CSV: (row) => csvOf([row]),
    JSON: (row) => JSON.stringify([row]),
    'a workbook': (row) => workbookOf({ Videos: [Object.keys(row), Object.values(row)] }),
  }),
)('in %s', (_, spell) => {
  it.each([
    [{ Status: 'Published', 'Privacy setting': 'Only me' }, 'Only me'],
    [{ Privacy: 'public', Visibility: 'private' }, 'private'],
    [{ status: 'draft', privacy: 'unlisted' }, 'unlisted'],
    [{ post_status: 'pending' }, 'pending'],
    [{ Statut: 'Brouillon' }, 'Brouillon'],
    [{ Sichtbarkeit: 'Nicht gelistet' }, 'Nicht gelistet'],
    [{ Access: 'Staff' }, 'Staff'],
    [{ Visibility: 'None' }, 'None'],
    [{ 'status.privacyStatus': 'private' }, 'private'],
    [{ 'privacy.view': 'anybody', 'privacy.embed': 'private' }, 'not-embeddable'],
    [{ embed_privacy: 'nowhere' }, 'nowhere'],
    [{ Private: 'checked' }, 'private'],
    [{ 'Private?': 'ask Sam' }, 'ask Sam'],
    [{ is_public: 'FALSE' }, 'private'],
    [{ Published: 'No' }, 'draft'],
    [{ Published: '', Notes: 'An unchecked box' }, 'draft'],
    [{ isDraft: '1' }, 'draft'],
    [{ Archived: 'yes' }, 'archived'],
    [{ deleted_at: '2026-03-04' }, 'deleted'],
    [{ publishedAt: '', createdAt: '2026-03-04' }, 'draft'],
    [{ Password: 'hunter2' }, 'password'],
    [{ 'Who sees it': 'Private' }, 'Who sees it: Private'],
  ])('%j is not public', async (cells, status) => {
    const result = await read(spell({ ...VIDEO, ...cells }));
    expect(result.videos).toMatchObject([{ status }]);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  it.each([
    { Status: 'Publiée', Visibility: ' PUBLIC ' },
    { Status: '', Privacy: 'N/A', Password: '', Private: '' },
    { Published: 'checked', Private: 'no' },
    { Published: '2026-03-04' },
    { 'privacy.view': 'anybody', 'privacy.embed': 'whitelist', 'privacy.comments': 'nobody' },
    { 'Privacy policy': '/privacy', comment_status: 'closed', State: 'Texas' },
    { 'owner.status': 'inactive', description: 'Private' },
  ])('%j is public', async (cells) => {
    expect(await statusesIn(spell({ ...VIDEO, ...cells }))).toEqual([undefined]);
  });

  it('a link with its privacy is enough for a row', async () => {
    expect(await statusesIn(spell({ url: WATCH, privacy: 'private' }))).toEqual(['private']);
  });

  it('a column for members or against indexing is read', async () => {
    expect((await read(spell({ ...VIDEO, 'Members only': 'yes', noIndex: 'true' }))).videos).toMatchObject([
      { requiresSubscription: true, excludeFromSitemap: true },
    ]);
  });
});

describe('nested JSON', () => {
  it.each([
    [{ privacy: { view: 'nobody', embed: 'private' } }, 'nobody'],
    [{ status: { privacyStatus: 'private', uploadStatus: 'processed' } }, 'private'],
    [{ status: { privacyStatus: 'public', embeddable: false } }, 'not-embeddable'],
    [{ privacy: { id: 3, label: 'Private' } }, 'Private'],
    [{ privacy: { id: 3 } }, 'unreadable'],
    [{ privacy: ['staff'] }, 'staff'],
    [{ visibility: false }, 'false'],
    [{ settings: { sharing: { visibility: 'team' } } }, 'team'],
    [{ meta: { private: true } }, 'private'],
    [{ file: { url: '/a.mp4', private: true } }, 'private'],
    [{ publishedAt: null }, 'draft'],
    [{ privacy: { view: 'anybody', embed: 'public', download: false, comments: 'nobody' } }, undefined],
    [{ status: { privacyStatus: 'public', uploadStatus: 'processed', license: 'youtube' } }, undefined],
    [{ privacy: { id: 1, label: 'Public' }, channel: { privacy: 'private' } }, undefined],
    [{ privacy: null, status: {} }, undefined],
  ])('%j has the status %s', async (keys, status) => {
    expect(await statusesIn(JSON.stringify([{ ...VIDEO, ...keys }]))).toEqual([status]);
  });

  it('gives the videos of a private list its status, wherever that key stands', async () => {
    const lists = [
      { private: true, videos: [VIDEO] },
      { videos: [VIDEO] },
      { videos: [VIDEO], status: 'draft' },
    ];
    expect(await statusesIn(JSON.stringify({ status: 'ok', data: lists }))).toEqual([
      'private',
      undefined,
      'draft',
    ]);
  });

  it('takes the box that Airtable leaves out of a record for unchecked', async () => {
    const records = [VIDEO, { ...VIDEO, Published: true }].map((fields, id) => ({
      id: `rec${id}`,
      createdTime: '2026-03-04T10:00:00.000Z',
      fields,
    }));
    expect(await statusesIn(JSON.stringify({ records }))).toEqual(['draft', undefined]);
  });

  it('never has a public video where a privacy key holds anything else, at any depth', async () => {
    const word = fc.constantFrom('private', 'nobody', 'x', 3, false);
    const wrap = fc.constantFrom('view', 'value', 'label', 'privacyStatus', 'data', 'other', 0);
    const key = fc.constantFrom('privacy', 'visibility', 'status', 'Privacy Status');
    const samples = fc.sample(fc.tuple(key, fc.array(wrap, { maxLength: 7 }), word), {
      seed: 1,
      numRuns: 500,
    });
    const videos = samples.map(([name, path, value]) => ({
      ...VIDEO,
      [name]: path.reduce<unknown>((inner, step) => (step === 0 ? [inner] : { [step]: inner }), value),
    }));
    const statuses = await statusesIn(JSON.stringify(videos));
    expect(videos.filter((_, at) => !statuses[at])).toEqual([]);
  });
});

describe('yt-dlp’s output', () => {
  it.each([
    [{ availability: 'needs_auth', age_limit: 0 }, 'private'],
    [{ availability: 'needs_auth', age_limit: 18 }, undefined],
    [{ availability: 'public', playable_in_embed: false }, 'not-embeddable'],
    [{ availability: 'public', visibility: 'internal' }, 'internal'],
    [{ availability: 'public', privacy: { view: 'nobody' } }, 'nobody'],
    [{ status: 'draft' }, 'draft'],
    [{ availability: 'subscriber_only' }, undefined],
  ])('%j has the status %s', async (keys, status) => {
    expect(await statusesIn(JSON.stringify({ title: 'A', webpage_url: WATCH, ...keys }))).toEqual([status]);
  });
});

it.each([
  ['[Private video]', 'private'],
  ['Deleted\u00a0video', 'deleted'],
  ['[Unavailable video]', 'deleted'],
])('YouTube’s stand-in “%s” gives only its link, in any format', async (title, status) => {
  const row = { title, description: 'This video is private.', url: WATCH };
  const feed = `<rss><channel><item><title>${title}</title><link>${WATCH}</link></item></channel></rss>`;
  for (const file of [csvOf([row]), JSON.stringify({ ...row, _type: 'url' }), feed])
    expect((await read(file)).videos).toEqual([{ pageUrl: WATCH, status }]);
});

it('YouTube Studio’s table does not tell what is public, unless a column is added', async () => {
  const row = { Content: 'aaaBBBccc11', 'Video title': 'A', 'Video publish time': 'Mar 4, 2026' };
  expect(await statusesIn(csvOf([row]))).toEqual(['unknown']);
  expect(await statusesIn(csvOf([{ ...row, Visibility: 'Public' }]))).toEqual([undefined]);
});

describe('a feed', () => {
  const feedOf = (item: string, channel = '') =>
    `<rss xmlns:app="http://www.w3.org/2007/app" xmlns:x="https://example.org/x"><channel>${channel}
    <item><title>A</title><link>${WATCH}</link>${item}</item></channel></rss>`;

  it.each([
    ['<media:status state="blocked" reason="/why"/>', '', 'blocked'],
    ['<media:group><media:status state="deleted"/></media:group>', '', 'deleted'],
    ['<media:restriction type="sharing" relationship="deny"/>', '', 'not-embeddable'],
    ['<media:group><yt:private/></media:group>', '', 'private'],
    ['<app:control><app:draft>yes</app:draft></app:control>', '', 'draft'],
    ['<x:privacy>unlisted</x:privacy>', '', 'unlisted'],
    ['<itunes:block>Yes</itunes:block>', '', 'blocked'],
    ['', '<itunes:block>Yes</itunes:block>', 'blocked'],
    [
      '<media:status state="active"/><itunes:block>no</itunes:block><category>Private</category>',
      '',
      undefined,
    ],
  ])('with %s%s has the status %s', async (item, channel, status) => {
    expect(await statusesIn(feedOf(item, channel))).toEqual([status]);
  });

  it('with a price, as a sitemap with one, gives a video for those who pay', async () => {
    const sitemap = urlsetOf([urlOf('a', '<video:price currency="EUR">1.99</video:price>')]);
    for (const file of [feedOf('<media:price type="rent" price="1.99"/>'), sitemap])
      expect((await read(file)).videos).toMatchObject([{ requiresSubscription: true }]);
  });
});
