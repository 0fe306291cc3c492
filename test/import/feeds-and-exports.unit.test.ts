import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { IMPORT_LIMITS } from '../../server/src/features/import/contract';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { withDownload } from '../../server/src/features/import/formats/download';
import { placeAddresses } from '../../server/src/features/import/rows/addresses';
import { createPageLocales, localeOfHreflang } from '../../server/src/features/import/rows/page-locale';
import { LIST_SEPARATOR, readList } from '../../server/src/features/import/rows/typed-lists';
import { createWebClient } from '../../server/src/platform/http/client';
import { cleanText } from '../../server/src/platform/text';
import { resolveSites } from '../../server/src/video/sites';
import { csvOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { workbookFiles, workbookOf, zipOf } from '../support/workbooks.mjs';
import { readPath } from './read';

const fileOf = useFiles();
const read = (content: string | Buffer, options?: object) => readPath(fileOf(content), options);
const sitesOf = (settings = {}) =>
  resolveSites({ ...DEFAULT_SETTINGS, siteUrl: SITE_URL, ...settings }, SITE_URL)!;
const matching = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const WATCH = 'https://www.youtube.com/watch?v=aaaBBBccc11';
const FILE = 'https://cdn.example.com/a.mp4';

describe('a feed', () => {
  const rssOf = (item: string, channel = '') =>
    `<rss xmlns:media="http://search.yahoo.com/mrss/" xmlns:i="http://www.itunes.com/DTDs/Podcast-1.0.dtd">
    <channel>${channel}<item><title>A</title>${item}</item></channel></rss>`;
  const atomOf = (entry: string) =>
    `<feed xmlns="http://www.w3.org/2005/Atom"><author><name>Desk</name></author><entry><title>A</title>${entry}</entry></feed>`;

  it.each([
    [
      'Vimeo’s',
      rssOf(`<link>https://vimeo.com/channels/picks/1</link><dc:creator>Desk</dc:creator>
        <enclosure url="https://vimeo.com/moogaloop.swf?clip_id=1" type="application/x-shockwave-flash"/>
        <media:content medium="video" duration="141"><media:player url="https://player.vimeo.com/video/1?h=2"/>
        <media:thumbnail url="/a.jpg"/></media:content>`),
      {
        playerUrl: 'https://player.vimeo.com/video/1?h=2',
        duration: 141,
        thumbnailUrl: '/a.jpg',
        uploader: 'Desk',
      },
    ],
    [
      'YouTube’s, without its stars',
      atomOf(`<yt:videoId>aaaBBBccc11</yt:videoId><media:group><media:community>
        <media:starRating count="9" average="5.00" max="5"/><media:statistics views="7"/></media:community></media:group>`),
      { viewCount: '7', uploader: 'Desk' },
    ],
    [
      'a podcast’s, with what its channel says',
      rssOf(
        `<enclosure url="${FILE}" type="video/x-m4v"/><i:duration>3:10</i:duration><i:subtitle>Short</i:subtitle>`,
        '<i:image href="/show.jpg"/><i:author>Desk</i:author><i:explicit>Yes</i:explicit>',
      ),
      {
        contentUrl: FILE,
        duration: 190,
        description: 'Short',
        thumbnailUrl: '/show.jpg',
        uploader: 'Desk',
        familyFriendly: false,
      },
    ],
    [
      'one with several versions',
      rssOf(`<enclosure url="/a.mp3" type="application/octet-stream"/><podcast:alternateEnclosure type="video/mp4">
        <podcast:source uri="magnet:?xt=1"/><podcast:source uri="/a" contentType="application/x-bittorrent"/>
        <podcast:source uri="ipfs://a"/><podcast:source uri="${FILE}"/></podcast:alternateEnclosure>`),
      { contentUrl: FILE },
    ],
    [
      'Atom’s, with enclosures',
      atomOf(`<link rel="enclosure" type="image/png" href="/a.png"/><link rel="enclosure" type="video/mp4" href="${FILE}"/>
        <content type="html">&lt;p>Text&lt;/p></content>`),
      { contentUrl: FILE, thumbnailUrl: '/a.png', description: 'Text', uploader: 'Desk' },
    ],
    [
      'one whose file is beside its player',
      rssOf(`<media:content><media:player url="/player"/></media:content><enclosure url="${FILE}"/>`),
      { contentUrl: FILE, playerUrl: '/player' },
    ],
  ])('is read: %s', async (_, feed, video) => {
    const { videos, notes } = await read(feed);
    expect([videos.map((it) => ({ ...it, pageUrl: undefined })), notes]).toEqual([
      [{ title: 'A', ...video }],
      [],
    ]);
  });

  it('is refused where an item’s videos would each search too much of it', async () => {
    const videos = '<media:group><media:content url="/a.mp4"/></media:group>'.repeat(1_000);
    await expect(read(rssOf(videos + '<a/>'.repeat(2_000)))).rejects.toThrow('too large');
  });

  it('of sound alone is refused, and one of torrents says why it gives nothing', async () => {
    await expect(read(rssOf('<enclosure url="/a.m4a" type="audio/mp4"/>'))).rejects.toThrow('holds no video');
    expect(await read(rssOf('<enclosure url="/a.torrent"/>'))).toMatchObject({
      videos: [],
      notes: matching(/torrent/),
    });
  });
});

it.each([
  [{ pageUrl: WATCH }, { playerUrl: WATCH }],
  [{ pageUrl: WATCH, playerUrl: '/player' }, { playerUrl: '/player' }],
  [{ pageUrl: FILE }, { contentUrl: FILE }],
  [{ pageUrl: `${SITE_URL}/a.mp4` }, { contentUrl: `${SITE_URL}/a.mp4` }],
  [
    { contentUrl: WATCH, pageUrl: '/a' },
    { playerUrl: WATCH, pageUrl: '/a' },
  ],
  [
    { pageUrl: 'https://tv.example.org/1', playerUrl: 'https://tv.example.org/1' },
    { playerUrl: 'https://tv.example.org/1' },
  ],
  ...[
    { pageUrl: `${SITE_URL}/a`, contentUrl: `${SITE_URL}/a` },
    { pageUrl: `${SITE_URL}/wiki/a.webm`, contentUrl: FILE },
    { pageUrl: 'https://old.example.org/a', contentUrl: FILE },
  ].map((values) => [values, values]),
])('the addresses %j are placed as %j', (given, placed) =>
  expect(placeAddresses(given, sitesOf())).toEqual(placed),
);

describe('an export', () => {
  it('of YouTube Studio is read in French, and by the day', async () => {
    const header = 'Date,Contenu,Titre de la vidéo,Heure de publication de la vidéo,Durée,Vues';
    const csv = `${header}\n,Total,,,,9\n2026-10-07, -aabbbccc11,A,21 oct. 2026,190,"1 200"\n`;
    expect(await read(csv)).toEqual({
      videos: [
        {
          title: 'A',
          playerUrl: 'https://www.youtube.com/watch?v=-aabbbccc11',
          publicationDate: '2026-10-21T00:00:00.000Z',
          duration: 190,
          viewCount: '1200',
          status: 'unknown',
        },
      ],
      lines: [3],
      notes: matching(/^1: The column “Date”/),
    });
  });

  it('of Takeout gives its numbered tags, and what is not public as a status', async () => {
    const header = 'Video ID,Approx Duration (ms),Tag 1,Tag 2,Video Title (Original),Privacy';
    const { videos, notes } = await read(`${header}\naaaBBBccc11,"190,400","a, b",c,A,Unlisted\n`);
    expect([videos, notes]).toEqual([
      [{ title: 'A', playerUrl: WATCH, duration: 190, tags: ['a, b', 'c'], status: 'Unlisted' }],
      [],
    ]);
  });

  it.each(['１９００００', '190000 ms', '190 000', '190000.0'])(
    'gives %s milliseconds as 190 seconds',
    async (cell) => {
      expect((await read(`title,url,Duration (ms)\nA,/a,${cell}\n`)).videos).toMatchObject([
        { duration: 190 },
      ]);
    },
  );

  it('of another program gives no YouTube player for its own ids', async () => {
    const { videos } = await read(
      'Video ID,title,page\nhello-world,A,/a\n12345678901,B,/b\naaaBBBccc11,C,/c\n',
    );
    expect(videos.map(({ playerUrl }) => playerUrl)).toEqual([undefined, undefined, WATCH]);
  });

  it('has lists as Python prints them', () => {
    const reprOf = (text: string) => {
      const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
      return (
        quote + text.replaceAll('\\', '\\\\').replaceAll(quote, `\\${quote}`).replaceAll('é', '\\xe9') + quote
      );
    };
    const tag = fc
      .string({ unit: fc.constantFrom(...'\'"\\,[]( uaé😀', 'None'), minLength: 1 })
      .map(cleanText)
      .filter(Boolean);
    fc.assert(
      fc.property(
        fc.array(tag, { minLength: 1 }),
        fc.constantFrom('[]', '()', '{}'),
        (tags, [open, close]) => {
          expect(readList(open + tags.map(reprOf).join(', ') + close, LIST_SEPARATOR)).toEqual(tags);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
    expect(readList("(u'a', None,)", LIST_SEPARATOR)).toEqual(['a']);
    expect(readList(`[${"'\\".repeat(300_000)}]`, LIST_SEPARATOR)).toHaveLength(1);
  });
});

describe('JSON', () => {
  const INFO = {
    title: 'A',
    webpage_url: WATCH,
    url: 'https://media.example.org/videoplayback?expire=1',
    language: 'de',
    duration: 190.125,
    timestamp: 1_772_618_400,
    upload_date: '20260304',
    age_limit: 18,
    availability: 'unlisted',
    thumbnails: [{ url: '/small.jpg' }, { url: '/large.jpg' }],
    chapters: [{ start_time: 0, end_time: 9, title: 'Start' }],
    formats: [{ url: '/1.mp4', title: 'No video', data: [{}] }],
  };
  const VIDEO = {
    title: 'A',
    pageUrl: WATCH,
    duration: 190,
    publicationDate: '2026-03-04T10:00:00.000Z',
    familyFriendly: false,
    status: 'unlisted',
    thumbnailUrl: '/large.jpg',
    chapters: [{ name: 'Start', start: 0 }],
  };
  const playlistOf = (...entries) => ({ title: 'List', entries, webpage_url: '/list', _type: 'playlist' });

  it.each(
    Object.entries({
      'one on each line': `${JSON.stringify(INFO)}\r\n\r\n${JSON.stringify(INFO)}\r\n`,
      'a list': `\ufeff${JSON.stringify([INFO, INFO], null, 2)}`,
      'a playlist': JSON.stringify(playlistOf(INFO, null, INFO)),
      'a channel’s playlists': JSON.stringify(playlistOf(playlistOf(INFO), playlistOf(INFO))),
    }),
  )('of yt-dlp is read as %s', async (_, json) => {
    expect(await read(json)).toEqual({ videos: [VIDEO, VIDEO], lines: [1, 2], notes: [] });
  });

  it('of a feed, as PeerTube has one, gives its items', async () => {
    const item = { url: WATCH, title: 'A', summary: 'Text', date_published: '2026-03-04T10:00:00.000Z' };
    const { videos } = await read(JSON.stringify({ title: 'Channel', description: 'Ours', items: [item] }));
    expect(videos).toEqual([
      { pageUrl: WATCH, title: 'A', description: 'Text', publicationDate: item.date_published },
    ]);
  });

  it('of any other kind is read as a table, whose unknown columns are named once', async () => {
    const video = { Title: 'A', url: '/a', tags: ['x'], owner: { id: 1 } };
    expect(await read(JSON.stringify({ videos: [video, video] }))).toMatchObject({
      videos: Array(2).fill({ title: 'A', pageUrl: '/a', tags: ['x'] }),
      notes: matching(/^1: The column “owner”/),
    });
  });

  it.each([
    ['holds no video', '{"name":"app","version":"1"}', /JSON holds no video/],
    ['is printed by Python', "{\n'title': 'A'}", /not well formed at line 2/],
    ['is cut short', JSON.stringify([INFO]).slice(0, -30), /cut short/],
    ['nests too deep', `{"a":${'['.repeat(64)}`, /more than 64 deep/],
    ['has an endless entry', `{"a":[${'{},'.repeat(250_000)}`, /line 1 is too large/],
  ])('is refused if it %s', (_, json, message) => expect(read(json)).rejects.toThrow(message));
});

describe('a workbook', () => {
  const HEADER = ['Title', 'Page', 'Duration', 'Publication date', 'Expiry date', 'Rating', 'Live stream'];
  const sheetOf = (rows: string) => workbookOf({ Videos: rows });

  it('gives its numbers, dates and times as they are shown, by their rows', async () => {
    const rows = [
      ['Our videos'],
      [],
      HEADER,
      [
        'Two\nlines',
        '/a',
        ['h:mm:ss', 190 / 86_400],
        ['date and time', 46_085 + 10 / 24],
        ['date', 46_085],
        4.2,
        true,
      ],
      [],
      [2026, '/b', 1.208],
      ['C', '/c', ['[h]:mm:ss', 45.5 / 24]],
      ['D', '/d', ['h:mm:ss', 180 / 86_400]],
    ];
    const book = workbookOf({ Notes: [['To do']], Videos: rows, Old: [['title', 'url']] });
    expect(await read(book, { decimalMark: 'comma', dateOrder: 'dmy' })).toEqual({
      videos: [
        {
          title: 'Two lines',
          pageUrl: '/a',
          duration: 190,
          publicationDate: '2026-03-04T10:00:00.000Z',
          expirationDate: '2026-03-04T23:59:59.999Z',
          rating: 4.2,
          live: true,
        },
        { title: '2026', pageUrl: '/b', duration: 1 },
        { title: 'C', pageUrl: '/c' },
        { title: 'D', pageUrl: '/d', duration: 180 },
      ],
      lines: [4, 6, 7, 8],
      notes: matching(/Only the sheet “Videos”.*“Old”/, /^7: Duration “45:30:00” is ambiguous.*write 2730/),
    });
  });

  it('does not take the 3:10 that Excel holds as hours for hours', async () => {
    const { videos, notes } = await read(
      workbookOf({ Videos: [HEADER, ['A', '/a', ['h:mm', 190 / 1_440]]] }),
    );
    expect([videos, notes]).toEqual([[{ title: 'A', pageUrl: '/a' }], matching(/hours of 3:10.*write 190/)]);
  });

  const cell = (r: string) => `<row><c r="${r}"><v>1</v></c></row>`;
  it.each([
    ['has no header', () => workbookOf({ Videos: [['a', 'b']] }), /No sheet/],
    ['is another archive', () => zipOf({ 'Table data.csv': 'title,url' }), /unpack the archive/],
    ['is cut short', () => workbookOf({ Videos: [HEADER] }).subarray(0, 500), /cut short or damaged/],
    ['claims to be huge', () => zipOf(workbookFiles({ Videos: [] }), 2 ** 31), /more than 100 MiB/],
    [
      'is huge, and claims not to be',
      () => zipOf({ 'a.xml': Buffer.alloc(IMPORT_LIMITS.workbookBytes + 1, ' ') }, 9),
      /more than 100 MiB/,
    ],
    ['has a row far below', () => sheetOf('<row r="2000000000"/>'), /more than 1,100,000 rows/],
    ['has a cell far out', () => sheetOf(cell('XFD1') + cell('A1000000')), /more than 10,000,000 cells/],
    ['has a cell at no address', () => sheetOf(cell('A1e9')), /damaged/],
    ['nests too deep', () => sheetOf('<a>'.repeat(99)), /damaged/],
    [
      'shows one long text in every cell',
      () => workbookOf({ Videos: Array(600).fill(['a'.repeat(1e6)]) }),
      /more than 500 MiB/,
    ],
  ])('is refused if it %s', (_, book, message) => expect(read(book())).rejects.toThrow(message), 20_000);
});

describe('every format', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'",;<&\\[{\n aé1😀'), maxLength: 8 })
    .map((it) => `T${it}.`);
  const videos = fc.sample(
    fc.record({
      title: text.map(cleanText),
      description: text,
      duration: fc.nat(28_800),
      pageUrl: fc.constant('/a'),
    }),
    {
      seed: 1,
      numRuns: 2_000,
    },
  );
  const filesOf = (some: typeof videos) => ({
    csv: Buffer.from(csvOf(some)),
    json: Buffer.from(JSON.stringify(some)),
    xlsx: workbookOf({ Videos: [Object.keys(some[0]), ...some.map(Object.values)] }),
  });

  it.each(Object.entries(filesOf(videos)))('gives the same videos: %s', async (_, file) => {
    expect((await read(file)).videos).toEqual(videos);
  });

  it('is read or refused, whichever byte of it is changed', async () => {
    const feed = `<rss><channel><item><link>${WATCH}</link><media:group><media:content url="/a.mp4" height="0"/></media:group><itunes:image href="/a"/></item></channel></rss>`;
    const files = [...Object.values(filesOf(videos.slice(0, 2))), Buffer.from(feed)];
    const change = fc.tuple(fc.constantFrom(...files), fc.noBias(fc.nat()), fc.noBias(fc.nat(127)));
    for (const [file, at, byte] of fc.sample(change, { seed: 1, numRuns: 200 })) {
      const changed = Buffer.from(file).fill(byte, at % file.length, (at % file.length) + 1);
      const error = await read(changed).then(
        () => null,
        (thrown) => thrown,
      );
      expect(error === null || error.name === 'ImportRefusal', String(error?.stack)).toBe(true);
    }
  });
});

describe('a page’s locale', () => {
  it.each([
    [{ pagePattern: '/{locale}/videos/{slug}' }, '/fr-ca/videos/a', ['fr-CA']],
    [{ locales: { fr: { pagePattern: '/films/{slug}' } } }, '/films/a', ['fr']],
    [{ locales: { fr: { pagePattern: '/{slug}' } } }, '/videos/a', []],
    [{ locales: { fr: { siteUrl: 'https://www.example.fr' } } }, 'https://www.example.fr/a', ['fr']],
    [{}, '/fr/a', ['fr']],
    [{}, 'https://fr.example.com/a', ['fr']],
    [{}, '/french/a', []],
  ])('with %j, is for %s %j', (settings, page, locales) => {
    expect(createPageLocales(sitesOf(settings), ['en', 'fr', 'fr-CA'])(page)).toEqual(locales);
  });

  it('is the nearest to the hreflang by which it links to itself', async () => {
    const link = (hreflang, href) =>
      `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${SITE_URL}${href}"/>`;
    const links = link('x-default', '/b') + link('en', '/a') + link('fr-FR', '/b/');
    const { videos } = await read(urlsetOf([`<url><loc>${SITE_URL}/b</loc>${links}<video:video/></url>`]));
    expect(videos).toMatchObject([{ hreflang: 'fr-FR' }]);
    const nearest = [['fr', 'fr-FR'], ['fr', 'fr-CA'], ['fr-CA'], ['fr-CA', 'fr-BE']].map((codes) =>
      localeOfHreflang('fr-fr', codes),
    );
    expect(nearest).toEqual(['fr-FR', 'fr', 'fr-CA', undefined]);
  });
});

it('reads the file at an address, and names why it cannot', async () => {
  const host = await startLoopbackServer(({ url }, response) =>
    response.writeHead(url === '/a' ? 200 : 404).end('title,url\nA,/a\n'),
  );
  onTestFinished(host.stop);
  const from = (path: string, allowHosts = [host.host]) =>
    withDownload(createWebClient({ allowHosts }), host.url + path, (file) => readPath(file.path));
  expect((await from('/a')).videos).toEqual([{ title: 'A', pageUrl: '/a' }]);
  await expect(from('/b')).rejects.toThrow('status 404');
  await expect(from('/a', [])).rejects.toThrow('private network');
});
