import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IMPORT_LIMITS } from '../../server/src/features/import/contract';
import { cleanText } from '../../server/src/platform/text';
import { openImportFile } from '../../server/src/features/import/formats/file-text';
import { writeVideoCsv } from '../../server/src/features/import/formats/video-csv';
import { urlOf, urlsetOf, useFiles } from '../support/import-files.mjs';
import { pageOf } from '../support/videos.mjs';
import { readPath } from './read';

const fileOf = useFiles();

const read = (content: string | Buffer, options?: object) => readPath(fileOf(content), options);

describe('a video sitemap', () => {
  const TAGS = [
    '<video:thumbnail_loc>https://cdn.example.com/a.jpg</video:thumbnail_loc>',
    '<video:title>Fish &amp; chips</video:title>',
    '<video:description>Crisp,\n    and hot.</video:description>',
    '<video:content_loc>\n  https://cdn.example.com/a.mp4</video:content_loc>',
    '<video:player_loc allow_embed="yes">https://www.example.com/player?v=1</video:player_loc>',
    '<video:duration>125</video:duration>',
    '<video:expiration_date>2099-01-01</video:expiration_date>',
    '<video:rating>4.2</video:rating>',
    '<video:view_count>12345</video:view_count>',
    '<video:publication_date>2026-03-04T18:00:00+08:00</video:publication_date>',
    '<video:tag>fish, fried</video:tag><video:tag>chips</video:tag>',
    '<video:category>Food</video:category>',
    '<video:family_friendly>No</video:family_friendly>',
    '<video:restriction relationship="deny">IE GB</video:restriction>',
    '<video:requires_subscription>yes</video:requires_subscription>',
    '<video:uploader info="https://www.example.com/kitchen">Kitchen</video:uploader>',
    '<video:platform relationship="allow">web tv</video:platform>',
    '<video:live>no</video:live>',
  ];
  const XML = urlsetOf([urlOf('a', TAGS.join(''))]);
  const VIDEO = {
    pageUrl: pageOf('a'),
    thumbnailUrl: 'https://cdn.example.com/a.jpg',
    title: 'Fish & chips',
    description: 'Crisp, and hot.',
    contentUrl: 'https://cdn.example.com/a.mp4',
    playerUrl: 'https://www.example.com/player?v=1',
    duration: 125,
    expirationDate: '2099-01-01T23:59:59.999Z',
    rating: 4.2,
    viewCount: '12345',
    publicationDate: '2026-03-04T10:00:00.000Z',
    tags: ['fish, fried', 'chips'],
    familyFriendly: false,
    countries: ['IE', 'GB'],
    countriesRule: 'deny',
    requiresSubscription: true,
    uploader: 'Kitchen',
    uploaderUrl: 'https://www.example.com/kitchen',
    platforms: ['web', 'tv'],
    platformsRule: 'allow',
    live: false,
  };

  it.each(
    Object.entries({
      'as it is': XML,
      gzipped: gzipSync(XML),
      'with a BOM and CRLF': `\ufeff${XML.replaceAll('\n', '\r\n')}`,
      'of version 1.0': XML.replace('video/1.1', 'video/1.0'),
      'of version 1.0, with https': XML.replace(/http(:[^"]*video\/)1.1/, 'https$11.0'),
      'with another prefix': XML.replaceAll('video:', 'v:').replace('xmlns:video', 'xmlns:v'),
      'with a prefix for its own tags': XML.replace(/<(\/?)(url|loc)/g, '<$1s:$2').replace(
        'xmlns=',
        'xmlns:s=',
      ),
      'with a prefix that it does not declare': XML.replace(/ xmlns:video="[^"]*"/, ''),
      'with its tags in another order': urlsetOf([urlOf('a', TAGS.toReversed().join(''))]),
      'with CDATA': XML.replace('Fish &amp; chips', '\n <![CDATA[Fish & ]]><![CDATA[chips]]> '),
    }),
  )('is read %s', async (_, content) => {
    expect(await read(content)).toEqual({ videos: [VIDEO], lines: [2], notes: [] });
  });

  it('reports by line, and goes on after a bad video', async () => {
    const { videos, lines, notes } = await read(
      urlsetOf([
        urlOf('a', '<video:live>maybe</video:live>'),
        '<url><loc>https://www.example.com/no-video</loc></url>',
        urlOf('b', '<video:titel>B</video:titel><video:player_loc>/p?a=1&b=2</video:player_loc>'),
      ]),
    );
    expect([videos, lines]).toEqual([[{ pageUrl: pageOf('b'), playerUrl: '/p?a=1&b=2' }], [4]]);
    expect(notes.sort()).toEqual([
      expect.stringMatching(/^2 failed: Live stream “maybe”/),
      expect.stringMatching(/^4: An “&”/),
      expect.stringMatching(/^4: The tag “video:titel”/),
    ]);
  });

  it('never widens a restriction', async () => {
    const restriction = (rule, list) =>
      `<video:restriction relationship="${rule}">${list}</video:restriction>`;
    const { videos } = await read(
      urlsetOf([
        urlOf('a', restriction('allow', 'FR DE') + restriction('deny', 'de')),
        urlOf('b', restriction('allow', '')),
      ]),
    );
    expect(videos).toMatchObject([
      { countries: ['FR'], countriesRule: 'allow' },
      { excludeFromSitemap: true },
    ]);
  });

  it('is refused wherever it is cut', async () => {
    for (let end = 1; end < XML.trimEnd().length; end += 7)
      await expect(read(XML.slice(0, end)), `at ${end}`).rejects.toThrow('cut short');
  });
});

describe('Media RSS', () => {
  const feedOf = (...items: string[]) =>
    `<rss version="2.0" xmlns:m="http://search.yahoo.com/mrss/" xmlns:dcterms="http://purl.org/dc/terms/">
    <channel><title>Channel</title><m:rating>adult</m:rating>\n${items.map((it) => `<item>${it}</item>`).join('\n')}</channel></rss>`;

  it('takes the default rendition, and the innermost of each element', async () => {
    const { videos } = await read(
      feedOf(`<title>Outer</title><link>${pageOf('a')}</link><pubDate>Wed, 04 Mar 2026 10:00:00 GMT</pubDate>
        <description>&lt;p>Crisp &amp;amp; &lt;b>h&lt;/b>ot.&lt;/p>&lt;p>Eat.&lt;/p></description>
        <dcterms:valid>start=2026-01-01T00:00Z; end=2099-01-01T00:00Z; scheme=W3C-DTF</dcterms:valid>
        <m:group><m:title>Inner</m:title><m:content url="/low.mp4" type="video/mp4"/>
          <m:content url="/high.mp4" isDefault="true" duration="125"/><m:content url="/still.jpg" medium="image"/>
          <m:player url="/player"/><m:thumbnail url="/s.jpg" width="60"/><m:thumbnail url="/l.jpg" width="640"/>
          <m:keywords>fish, chips</m:keywords><m:restriction relationship="deny" type="country">ie gb</m:restriction>
          <m:community><m:starRating average="8" max="10"/><m:statistics views="7"/></m:community>
          <m:scenes><m:scene><sceneTitle>Batter</sceneTitle><sceneStartTime>00:15</sceneStartTime></m:scene></m:scenes>
        </m:group>`),
    );
    expect(videos).toEqual([
      {
        title: 'Inner',
        description: 'Crisp & hot. Eat.',
        pageUrl: pageOf('a'),
        contentUrl: '/high.mp4',
        playerUrl: '/player',
        thumbnailUrl: '/l.jpg',
        duration: 125,
        publicationDate: '2026-03-04T10:00:00.000Z',
        expirationDate: '2099-01-01T00:00:00.000Z',
        tags: ['fish', 'chips'],
        familyFriendly: false,
        countries: ['ie', 'gb'],
        countriesRule: 'deny',
        rating: 4,
        viewCount: '7',
        chapters: [{ name: 'Batter', start: 15 }],
      },
    ]);
  });

  it('tells videos from renditions, pictures and sound', async () => {
    const { videos, notes } = await read(
      feedOf(
        '<m:content url="/1.mp4"><m:title>One</m:title></m:content><m:content url="/2.mp4"><m:title>Two</m:title></m:content>',
        '<m:content url="/photo.jpg"/><enclosure url="/talk" type="audio/mpeg"/>',
        '<title>Three</title><enclosure url="/3.mp4" type="video/mp4"/>',
        '<title>Four</title><m:content url="/4" type="text/html" medium="video"/>',
      ),
    );
    expect(videos.map(({ title, contentUrl, playerUrl }) => [title, contentUrl, playerUrl])).toEqual([
      ['One', '/1.mp4', undefined],
      ['Two', '/2.mp4', undefined],
      ['Three', '/3.mp4', undefined],
      ['Four', undefined, '/4'],
    ]);
    expect(notes).toEqual([expect.stringMatching(/^4: This item has no video/)]);
  });

  it('is read in an Atom feed too', async () => {
    const { videos } =
      await read(`<feed xmlns="http://www.w3.org/2005/Atom" xmlns:media="http://search.yahoo.com/mrss/">
      <entry><title>A</title><link rel="self" href="/self"/><link href="/a"/><media:content url="/a.mp4"/></entry></feed>`);
    expect(videos).toEqual([{ title: 'A', pageUrl: '/a', contentUrl: '/a.mp4' }]);
  });
});

describe('a table', () => {
  const CLEAN = 'title,pageUrl,duration,rating,live\n"Été, 5 €",/a,125,4.5,yes\nB,/b,,,no\n';
  const VIDEOS = [
    { title: 'Été, 5 €', pageUrl: '/a', duration: 125, rating: 4.5, live: true },
    { title: 'B', pageUrl: '/b', live: false },
  ];

  it.each(
    Object.entries({
      clean: CLEAN,
      gzipped: gzipSync(CLEAN),
      'by a French Excel':
        '\ufeffTitre;Adresse de la page;Durée;Note;En direct\r\nÉté, 5 €;/a;00:02:05;4,5;VRAI\r\nB;/b;;;FAUX\r\n',
      'with tabs': 'title\tpageUrl\tduration\trating\tlive\nÉté, 5 €\t/a\t2:05\t4,5\tTRUE\nB\t/b\t\t\tno',
      'with a title and empty rows': `sep=,\nOur videos; 2026,,,,\n\n${CLEAN.replace('\nB', '\n,,,,\n\nB')}\n\n`,
      'with other headers': CLEAN.replace(/.*/, ' Video Title ,"PAGE\nURL",Duration (s),video:rating,LIVE'),
      'with a separator after each row': CLEAN.replace(/yes|no/g, '$&,'),
      'with today’s label': CLEAN.replace('pageUrl', 'URL de la page'),
      'with a former label': CLEAN.replace('pageUrl', 'Page address'),
      'with a terminal’s colours': CLEAN.replace('\nB', '\n\x1b[32mB\x1b[0m'),
      'with old line ends': CLEAN.replaceAll('\n', '\r'),
      'with spaces and placeholders':
        'title, pageUrl, duration, rating, live\n "Été, 5 €", /a , 125, 4.5, yes\nB, /b, N/A, -, no\n',
      'with its header twice': CLEAN.replace('\nB', '\ntitle,pageUrl,duration,rating,live\nB'),
    }),
  )('is read %s', async (_, content) => {
    expect(await read(content)).toEqual({ videos: VIDEOS, lines: expect.anything(), notes: [] });
  });

  it.each([
    ['windows-1252', Buffer.from(CLEAN.replace('€', '\x80'), 'latin1')],
    ['utf-16le', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['utf-16le', Buffer.from(CLEAN, 'utf16le')],
  ])('in %s is read once that is named', async (encoding, bytes) => {
    await expect(read(bytes)).rejects.toThrow(/not utf-8 text.*encoding option/);
    expect((await read(bytes, { encoding })).videos).toEqual(VIDEOS);
  });

  it('reports columns and rows at the numbers that a spreadsheet shows', async () => {
    const { videos, lines, notes } = await read(
      [
        'sep=,',
        'Videos',
        'title,url,pageUrl,Duration (min),description,',
        'A,,/a,2,"two\r\nlines",x',
        'B, with a comma,,/b,,,',
        '"Best" of 5",,/c,,,',
        '"Open,,/d,,,',
        'Shut",,/e,,,',
        'Total,,,9,,',
        '',
      ].join('\r\n'),
    );
    expect(videos).toEqual([
      { title: 'A', pageUrl: '/a', description: 'two\nlines' },
      { title: '"Best" of 5"', pageUrl: '/c' },
    ]);
    expect(lines).toEqual([3, 5]);
    expect(notes).toEqual(
      [
        /^2: The column “url” gives the same field/,
        /^2: The column “Duration \(min\)” is not known/,
        /^3: Column 6 has values but no name/,
        /^4 failed: The row has 7 cells/,
        /^6 failed: A quote is not closed, so 2 lines/,
        /^7 failed: The row is not a video/,
      ].map((note) => expect.stringMatching(note)),
    );
  });

  it('counts lines and reads characters across the pieces of a large file', async () => {
    const rows = Array.from({ length: 20_000 }, (_, number) => `é${number},/é`);
    const { videos, lines } = await read(['title,pageUrl', ...rows].join('\r\n'));
    expect(videos.map(({ title, pageUrl }) => `${title},${pageUrl}`)).toEqual(rows);
    expect(lines.at(-1)).toBe(20_001);
  });

  it('reads back what an export writes, in which no cell is a formula', async () => {
    const unit = fc.constantFrom(...'\'=+-@",;|[]()\t\n aé1😀');
    const text = fc.string({ unit, maxLength: 6 }).map(cleanText).filter(Boolean);
    const video = fc.record({
      title: text,
      description: text.map((it) => `${it}\n${it}`),
      tags: fc.array(text, { minLength: 1, maxLength: 3 }),
      chapters: fc.array(fc.record({ name: text, start: fc.nat() }), { minLength: 1, maxLength: 2 }),
      duration: fc.integer({ min: -5, max: 99_999 }),
      live: fc.boolean(),
      pageUrl: fc.constant('/a'),
    });
    const videos = fc.sample(video, { seed: 1, numRuns: 1_000 });
    let csv = '';
    for await (const piece of writeVideoCsv([videos] as any)) csv += piece;
    expect(
      parse(csv, { bom: true })
        .flat()
        .filter((cell) => /^\s*[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect(await read(csv)).toEqual({ videos, lines: expect.anything(), notes: [] });
  });
});

describe('a file that cannot be imported', () => {
  const entities = '<!DOCTYPE urlset [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>';
  const table = 'title,pageUrl,description\nA,/a,Text\n';

  it.each([
    ['is empty', ' \n', /is empty/],
    ['is an index', '<sitemapindex><sitemap/></sitemapindex>', /sitemap index.*import each/],
    ['is an error page', '<!DOCTYPE html><html lang=en><p>404', /HTML page/],
    [
      'is an error in XML',
      '<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>',
      /another kind.*<Error>/,
    ],
    ['is an old workbook', Buffer.from('d0cf11e0', 'hex'), /\.xlsx.*CSV UTF-8/],
    ['is prose', 'Not found', /known header/],
    ['is a sitemap of pages', urlsetOf(['<url><loc>/a</loc></url>']), /holds no video/],
    ['is not well formed', urlsetOf([urlOf('a', '<video:title>A</video:tag>')]), /not well formed at line 2/],
    [
      'declares entities',
      entities + urlsetOf([urlOf('a', '<video:title>&b;</video:title>')]),
      /never expanded/,
    ],
    ['is cut inside its gzip', gzipSync(table).subarray(0, -9), /gzipped file is cut short/],
    ['is cut inside a quote', `${table}B,/b,"Te`, /cut short.*row 3/],
    ['is cut inside a row', `${table}B,/`, /cut short.*row 3, has 2 of 3/],
    ['is cut inside a character', Buffer.from(`${table}B,/b,é`).subarray(0, -1), /cut short/],
    ['nests too deep', urlsetOf(['<a>'.repeat(64)]), /more than 64 deep/],
    ['has an endless entry', urlsetOf([`<url>${'<a/>'.repeat(300_000)}`]), /line 2 is too large/],
    ['has an endless row', `${table}B,/b,"${'x'.repeat(5_200_000)}`, /Row 3 is too large/],
    ['has too many rows', table + ',,\n'.repeat(IMPORT_LIMITS.rows), /more than 1,100,000 rows/],
  ])('%s', async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it('is too large, as it is or once unzipped', async () => {
    const sparse = fileOf(table);
    fs.truncateSync(sparse, IMPORT_LIMITS.bytes + 1);
    await expect(openImportFile(sparse)).rejects.toThrow('more than 500 MiB');
    const members = Array(501).fill(gzipSync(Buffer.alloc(2 ** 20, ' ')));
    await expect(openImportFile(fileOf(Buffer.concat(members)))).rejects.toThrow('more than 500 MiB');
  });

  it('is not there, or is a folder', async () => {
    await expect(readPath(`${fileOf('')}.none`)).rejects.toThrow(/\.none cannot be opened \(ENOENT\)/);
    await expect(readPath(import.meta.dirname)).rejects.toThrow('EISDIR');
  });
});
