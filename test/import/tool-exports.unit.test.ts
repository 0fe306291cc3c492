import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cleanText } from '../../server/src/platform/text';
import { PROVIDERS } from '../libraries/provider-replies.mjs';
import { videosAt } from '../libraries/stand-in.mjs';
import { csvOf, urlOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { workbookFiles, workbookOf, zipOf } from '../support/workbooks.mjs';
import { readPath } from './read';

const fileOf = useFiles();
const read = (content: string | Buffer) => readPath(fileOf(content));
const readJson = (value: unknown) => read(JSON.stringify(value));
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

const WATCH = 'https://www.youtube.com/watch?v=aaaBBBccc11';
const PLAYER = 'https://www.youtube.com/embed/aaaBBBccc11';
const FILE = 'https://cdn.example.com/a.mp4';
const IMAGE = 'https://cdn.example.com/a.jpg';
const VIDEO = { title: 'A', pageUrl: '/a' };

describe('HTML in a text', () => {
  const descriptionOf = async (description: string, more = {}) =>
    (await read(csvOf([{ ...VIDEO, description, ...more }]))).videos[0].description;

  it.each([
    ['Sam&#39;s &quot;knot&quot; &amp; more&hellip;', 'Sam\'s "knot" & more…'],
    ['Sam&amp;#39;s', "Sam's"],
    ['One.<br />\nTwo, in <a href="/x">the harbour</a>.', 'One.\nTwo, in the harbour.'],
    ['<p>One<p>Two<script>alert(1)</script>', 'One\nTwo'],
    ['&lt;p&gt;One &amp;amp; two&lt;/p&gt;', 'One & two'],
    ['<p>Write &lt;b&gt;bold&lt;/b&gt;</p>', 'Write <b>bold</b>'],
    ['The &lt;video&gt; tag', 'The <video> tag'],
  ])('%j becomes %j', async (html, text) => expect(await descriptionOf(html)).toBe(text));

  it.each([
    'R&D; Q&A',
    'a < b > c <3',
    'The <video> tag',
    'Mail <sam@example.com>',
    '/?a=1&copy=2',
    '&notes;',
  ])('is not seen in %j', async (text) => expect(await descriptionOf(text)).toBe(text));

  it('stays in a row of our own export', async () => {
    expect(await descriptionOf('<b>A</b> &amp;', { documentId: 'abc' })).toBe('<b>A</b> &amp;');
  });

  it('is reported once for each field', async () => {
    const row = { title: 'A&#39;', pageUrl: '/a?b&#038;c', tags: 'R&amp;D, <i>x</i>' };
    expect(await read(csvOf([row, row]))).toMatchObject({
      videos: Array(2).fill({ title: "A'", pageUrl: '/a?b&c', tags: ['R&D', 'x'] }),
      notes: matching(/^2: Title .*plain text/, /^2: Page /, /^2: Tags /),
    });
  });

  it('is read in a feed’s title and in a sitemap, but YouTube’s feed has none', async () => {
    const title = '<![CDATA[Sam&#39;s <b>knot</b>]]>';
    const feedOf = (more: string) =>
      `<rss><channel><item><title>${title}</title><link>${WATCH}</link>${more}</item></channel></rss>`;
    const files = [feedOf(''), urlsetOf([urlOf('a', `<video:title>${title}</video:title>`)])];
    for (const file of files) expect((await read(file)).videos).toMatchObject([{ title: "Sam's knot" }]);
    expect((await read(feedOf('<yt:videoId>aaaBBBccc11</yt:videoId>'))).videos).toMatchObject([
      { title: 'Sam&#39;s <b>knot</b>' },
    ]);
  });

  it('gives back any text that was escaped into a paragraph', async () => {
    const unit = fc.constantFrom(...'<>&"\'/; aé😀', 'amp', '<b>', '</b>', '&#39;');
    const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 500 }).map((it) => cleanText(`T${it}.`));
    const escaped = (text: string) => text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
    const { videos } = await readJson(texts.map((text) => ({ ...VIDEO, title: `<p>${escaped(text)}</p>` })));
    expect(videos.map(({ title }) => title)).toEqual(texts);
  });
});

describe('nested JSON', () => {
  const sizes = [
    { url: '/small.jpg', width: 120 },
    { url: IMAGE, width: 640 },
  ];

  it.each([
    [{ thumbnail: { url: IMAGE, width: 200 } }, { thumbnailUrl: IMAGE }],
    [{ thumbnailUrl: [IMAGE, '/b.jpg'] }, { thumbnailUrl: IMAGE }],
    [{ thumbnails: sizes }, { thumbnailUrl: IMAGE }],
    [{ thumbnails: { default: sizes[0], high: sizes[1] } }, { thumbnailUrl: IMAGE }],
    [{ thumbnail: { small: '/small.jpg', large: IMAGE } }, { thumbnailUrl: IMAGE }],
    [{ pictures: { uri: '/pictures/1', sizes: [{ link: IMAGE }] } }, { thumbnailUrl: IMAGE }],
    [{ thumbnail: null, image: { asset: { src: IMAGE } } }, { thumbnailUrl: IMAGE }],
    [{ tags: [{ name: 'a, b' }, { title: 'c' }, 'd'] }, { tags: ['a, b', 'c', 'd'] }],
    [{ tags: { nodes: [{ name: 'a' }] } }, { tags: ['a'] }],
    [{ uploader: { id: 1, name: 'Desk' } }, { uploader: 'Desk' }],
    [{ description: ['One.', 'Two.'] }, { description: 'One.\nTwo.' }],
    [{ description: { en: 'One.' } }, { description: 'One.' }],
    [
      { duration: { seconds: 190 }, stats: { views: 7 } },
      { duration: 190, viewCount: '7' },
    ],
    [{ date: { $date: 1_772_618_400_000 } }, { publicationDate: '2026-03-04T10:00:00.000Z' }],
    [{ video: { url: FILE, duration: 190 } }, { contentUrl: FILE, duration: 190 }],
    [{ embed: { html: `<iframe src="${PLAYER}">` } }, { playerUrl: `<iframe src="${PLAYER}">` }],
    [{ attachments: [{ url: '/a.pdf' }, { url: FILE }] }, { contentUrl: FILE }],
    [{ chapters: [{ title: 'B', timecode: 5 }] }, { chapters: [{ name: 'B', start: 5 }] }],
    [{ captions: [{ url: '/a.vtt' }] }, { captions: [{ url: '/a.vtt' }] }],
  ])('%j gives %j', async (keys, values) => {
    expect(await readJson([{ ...VIDEO, ...keys }])).toMatchObject({
      videos: [{ ...VIDEO, ...values }],
      notes: [],
    });
  });

  it('names a known key that it cannot read, and stores no JSON as text', async () => {
    const keys = { description: { en: 'One', fr: 'Un' }, thumbnail: { id: 7 }, tags: [{ id: 1 }] };
    expect(await readJson([{ ...VIDEO, ...keys }])).toEqual({
      videos: [VIDEO],
      lines: [1],
      notes: matching(/“description” holds/, /“thumbnail” holds/, /“tags” holds/),
    });
    expect((await readJson([{ ...VIDEO, expires: { soon: 1, late: 2 } }])).notes).toEqual(matching(/failed/));
  });

  it.each([
    { tutorials: [VIDEO, VIDEO] },
    { data: { lessons: { edges: [{ node: VIDEO }, { node: VIDEO }] } } },
    { a1: VIDEO, b2: VIDEO },
    { name: 'Knots', sections: [{ name: 'Loops', lessons: [VIDEO, VIDEO] }] },
  ])('finds the videos in %j', async (json) => expect((await readJson(json)).videos).toEqual([VIDEO, VIDEO]));

  it('finds the videos beside a known list, and a provider’s items under any key', async () => {
    const item = { hashed_id: 'abc123def4', name: 'C', status: 'processing' };
    const json = { videos: [VIDEO], shorts: [{ title: 'B', url: WATCH }], medias: [item], next: VIDEO };
    expect((await readJson(json)).videos).toMatchObject([
      VIDEO,
      { title: 'B' },
      { title: 'C', status: 'unfinished' },
    ]);
  });

  it('reads Strapi’s replies, of versions 4 and 5', async () => {
    const paragraph = (...texts: string[]) => ({
      type: 'paragraph',
      children: texts.map((text) => ({ text })),
    });
    const entry = { title: 'A', description: [paragraph('On', 'e.'), paragraph('Two.')], videoUrl: WATCH };
    const publishedAt = '2026-03-04T10:00:00.000Z';
    const image = { name: 'a.jpg', url: IMAGE, formats: { small: sizes[0] } };
    const related = (attributes: object) => ({ id: 1, attributes });
    const replies = [
      { ...entry, publishedAt, documentId: 'abc', thumbnail: image, tags: [{ id: 1, name: 'rope' }] },
      related({
        ...{ ...entry, publishedAt },
        ...{ thumbnail: { data: related(image) }, tags: { data: [related({ name: 'rope' })] } },
      }),
    ];
    const video = { title: 'A', description: 'One.\nTwo.', contentUrl: WATCH, thumbnailUrl: IMAGE };
    for (const reply of replies) {
      for (const data of [reply, [reply]])
        expect((await readJson({ data, meta: {} })).videos).toEqual([
          { ...video, tags: ['rope'], publicationDate: publishedAt },
        ]);
    }
  });

  it('reads Notion’s pages, without their own links', async () => {
    const typed = (type: string, value: unknown) => ({ id: 'x', type, [type]: value });
    const properties = {
      Name: typed('title', [{ plain_text: 'A ' }, { plain_text: 'knot' }]),
      Link: typed('url', WATCH),
      Tags: typed('multi_select', [{ name: 'rope', color: 'red' }]),
      Date: typed('date', { start: '2026-03-04', end: null }),
      Thumbnail: typed('files', [{ name: 'a.jpg', ...typed('external', { url: IMAGE }) }]),
      Status: typed('status', { id: 'y', name: 'In progress' }),
    };
    const page = { object: 'page', url: 'https://www.notion.so/A-0a1b', archived: false, properties };
    expect((await readJson({ object: 'list', results: [page] })).videos).toEqual([
      {
        ...{ title: 'A knot', pageUrl: WATCH, tags: ['rope'], thumbnailUrl: IMAGE },
        ...{ publicationDate: '2026-03-04T00:00:00.000Z', status: 'In progress' },
      },
    ]);
  });

  it('is read or refused, and never gives a structure as text, whatever its known keys hold', async () => {
    const key = fc.constantFrom(
      'url',
      'name',
      'data',
      'type',
      'text',
      'children',
      'en',
      '__proto__',
      'toString',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'url', 7, null, true),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(key, tie('value'), { maxKeys: 2 }),
      ),
    }));
    const keys = ['description', 'thumbnail', 'tags', 'uploader', 'captions', 'video', 'fields', 'privacy'];
    const objects = fc.sample(fc.dictionary(fc.constantFrom(...keys), value), { seed: 1, numRuns: 1_000 });
    const { videos } = await readJson(objects.map((object) => ({ ...VIDEO, ...object })));
    expect(videos).toHaveLength(objects.length);
    const texts = videos.flatMap(({ captions = [], ...rest }) => [rest, ...captions].flatMap(Object.values));
    expect(texts.flat().filter((text) => /[{[]/.test(text))).toEqual([]);
  });
});

describe('a provider’s saved reply', () => {
  const LISTS = {
    youtube: '/youtube/v3/videos',
    vimeo: '/me/videos',
    wistia: '/modern/medias',
    mux: '/video/v1/assets',
    bunny: '/library/4711/videos',
    cloudflare: Object.keys(PROVIDERS.cloudflare.routes).find((route) => route.endsWith('/stream')),
  };

  it.each(Object.entries(LISTS))(
    'of %s gives its videos, and why one is not public',
    async (provider, route) => {
      const videos = videosAt(provider, 2).map((video, at) => ({
        ...video,
        state: ['public', 'failed'][at],
      }));
      const query = {
        id: videos.map(({ id }) => id).join(),
        part: 'snippet,contentDetails,status',
        asc: 'true',
      };
      const result = await readJson(
        PROVIDERS[provider].routes[route]({ videos, listed: videos, query, pageSize: 9 }),
      );
      const common = { duration: 125, publicationDate: '2026-01-01T00:00:00.000Z' };
      expect(result).toMatchObject({
        videos: [
          { ...common, title: 'Knot 0', playerUrl: expect.stringContaining(videos[0].id) },
          { title: 'Knot 1', status: 'failed' },
        ],
        notes: [],
      });
      expect(result.videos[0]).not.toHaveProperty('status');
    },
  );

  it('of YouTube’s playlists and searches names the video, not the item', async () => {
    const snippet = { title: 'A &amp; B', publishedAt: '2026-05-05T00:00:00Z', channelTitle: 'The list’s' };
    const resourceId = { kind: 'youtube#video', videoId: 'aaaBBBccc11' };
    const items = [
      {
        ...{ kind: 'youtube#playlistItem', id: 'UExrbm90cw', status: { privacyStatus: 'public' } },
        snippet: { ...snippet, resourceId, videoOwnerChannelTitle: 'Desk' },
        contentDetails: { videoPublishedAt: '2026-03-04T00:00:00Z' },
      },
      { kind: 'youtube#searchResult', id: resourceId, snippet },
      { kind: 'youtube#searchResult', id: { kind: 'youtube#channel', channelId: 'UC1' }, snippet },
      { kind: 'youtube#playlist', id: 'PL1', snippet },
    ];
    expect(await readJson({ items })).toEqual({
      videos: [
        {
          title: 'A &amp; B',
          playerUrl: PLAYER,
          publicationDate: '2026-03-04T00:00:00.000Z',
          uploader: 'Desk',
        },
        expect.objectContaining({ title: 'A & B', playerUrl: PLAYER, status: 'unknown' }),
      ],
      lines: [1, 2],
      notes: matching(/^3: .*no video/, /^4: .*no video/),
    });
  });

  it('lifts no limit that an editor has set', async () => {
    const item = {
      kind: 'youtube#video',
      id: 'aaaBBBccc11',
      snippet: {},
      status: { privacyStatus: 'public' },
    };
    const limits = { regionRestriction: { blocked: ['DE'] }, contentRating: { ytRating: 'ytAgeRestricted' } };
    expect(
      (await readJson([{}, limits].map((contentDetails) => ({ ...item, contentDetails })))).videos,
    ).toEqual([
      { playerUrl: PLAYER },
      {
        playerUrl: PLAYER,
        countries: ['DE'],
        countriesRule: 'deny',
        familyFriendly: false,
        status: 'age-restricted',
      },
    ]);
  });

  it('is read or refused, whatever stands in place of one of its values', async () => {
    const snippet = { title: 'A', thumbnails: { high: { url: IMAGE, width: 9 } } };
    const items = [
      { kind: 'youtube#searchResult', id: { videoId: 'aaaBBBccc11' }, snippet },
      { uri: '/videos/1', privacy: { view: 'anybody' }, tags: [{ name: 'a' }] },
      { _type: 'url', url: WATCH, availability: 'needs_auth', age_limit: 0, chapters: [{ title: 'A' }] },
      { title: { rendered: 'A' }, content: { rendered: WATCH }, acf: { video: { url: FILE } } },
      { ...VIDEO, _id: 'a', thumbnails: [{ url: IMAGE, width: 9 }, { url: IMAGE }], date: { iso: '2026' } },
    ];
    const odd = fc.constantFrom(null, [[]], { toString: 1, valueOf: 1 }, -1, true, '');
    const lines = fc
      .sample(fc.tuple(fc.constantFrom(...items), fc.noBias(fc.nat(9)), odd), { seed: 1, numRuns: 1_000 })
      .map(([item, at, value]) => {
        let position = -1;
        return JSON.stringify(item, (_, own) => (position++ === at ? value : own));
      });
    expect((await read(lines.join('\n'))).videos.length).toBeGreaterThan(500);
  });

  it('keeps the keys that a user has added, and no picture of Wistia’s', async () => {
    const media = { hashed_id: 'abc123def4', name: 'A', status: 'ready', type: 'Video' };
    const added = { pageUrl: '/a', thumbnail: IMAGE, private: true };
    expect(
      (
        await readJson([
          { ...media, ...added },
          { ...media, type: 'Image' },
        ])
      ).videos,
    ).toMatchObject([{ title: 'A', pageUrl: '/a', thumbnailUrl: IMAGE, status: 'private' }]);
  });
});

it('yt-dlp’s playlists and channels are no videos, and Sanity’s documents are not yt-dlp’s', async () => {
  const list = { title: 'Knots', webpage_url: 'https://www.youtube.com/playlist?list=PL01' };
  const { videos } = await readJson([
    { ...list, _type: 'playlist' },
    { title: 'Knots', _type: 'url', url: list.webpage_url },
    { _type: 'video', _id: 'drafts.1', title: 'A', slug: { _type: 'slug', current: 'a' }, videoUrl: FILE },
  ]);
  expect(videos).toEqual([{ title: 'A', slug: 'a', contentUrl: FILE, status: 'draft' }]);
});

describe('a workbook', () => {
  const HEADER = ['Title', 'Page', 'Publication date', 'Expiry date', 'Duration'];

  it('gives the dates and times that it holds as bare numbers', async () => {
    const files = workbookFiles({
      Videos: [HEADER, ['A', '/a', 46_085.5, 46_085, 190 / 86_400], ['B', '/b', 2026]],
    });
    expect((await read(zipOf(files))).videos).toMatchObject([
      {
        publicationDate: '2026-03-04T12:00:00.000Z',
        expirationDate: '2026-03-04T23:59:59.999Z',
        duration: 190,
      },
      { publicationDate: '2026-01-01T00:00:00.000Z' },
    ]);
    files['xl/workbook.xml'] = files['xl/workbook.xml'].replace('<sheets>', '<workbookPr date1904="1"/>$&');
    expect((await read(zipOf(files))).videos[0].publicationDate).toBe('2030-03-05T12:00:00.000Z');
  });

  it('gives the target of a link whose text is no URL', async () => {
    const rows = [
      ['Title', 'Player', 'Page'],
      ['A', 'Watch', '/a'],
    ];
    const files = workbookFiles({ Notes: [['To do']], Videos: rows });
    const links = ['A2', 'B2', 'C2'].map((ref) => `<hyperlink ref="${ref}" r:id="l1"/>`).join('');
    const sheet = 'xl/worksheets/sheet1.xml';
    files[sheet] = files[sheet].replace('</sheetData>', `$&<hyperlinks>${links}</hyperlinks>`);
    files['xl/worksheets/_rels/sheet1.xml.rels'] =
      `<Relationships><Relationship Id="l1" Target="${WATCH}&amp;t=é" TargetMode="External"/></Relationships>`;
    expect((await read(zipOf(files))).videos).toEqual([{ ...VIDEO, playerUrl: `${WATCH}&t=é` }]);

    const formulas = workbookFiles({ Videos: rows });
    formulas['xl/worksheets/sheet0.xml'] = formulas['xl/worksheets/sheet0.xml'].replace(
      /<c r="B2".*?<\/c>/,
      `<c r="B2" t="str"><f>HYPERLINK(&quot;${WATCH}&quot;,"Watch")</f><v>Watch</v></c>`,
    );
    expect((await read(zipOf(formulas))).videos).toEqual([{ ...VIDEO, playerUrl: WATCH }]);
    expect((await read(workbookOf({ Videos: rows }))).videos).toEqual([{ ...VIDEO, playerUrl: 'Watch' }]);
  });
});
