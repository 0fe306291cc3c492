import { afterAll, beforeEach, describe, expect, it } from 'vitest';

import { describeFinding } from '../../server/src/contracts/findings/describe';
import { conclude, faultsOf, isUndecided } from '../../server/src/features/live-checks/rules/check';
import { mentions, readPage } from '../../server/src/features/live-checks/rules/page';
import { standingFindings } from '../../server/src/features/live-checks/rules/targets';
import { createWebClient } from '../../server/src/platform/http/client';
import { createPoliteClient } from '../../server/src/platform/http/polite-client';
import { startVisit } from '../../server/src/features/live-checks/visit';
import { FILE_START, writeIndex } from '../../server/src/sitemap/write/sitemap-xml';
import { pourEndlessly } from '../support/loopback-server.mjs';
import { answer, startSmallSite, status, watchPage } from '../support/small-site.mjs';

const site = await startSmallSite();
const other = await startSmallSite();
afterAll(() => Promise.all([site.stop(), other.stop()]));
beforeEach(() => [site, other].forEach((server) => server.reset()));

const web = createWebClient({ allowHosts: [site.host] });
const hang = () => undefined;
const hangs = (url: string) => site.routes.get(new URL(url).pathname) === hang;
const impatient = {
  request: (request) => web.request({ ...request, ...(hangs(request.url) && { timeout: 100 }) }),
};
const visit = (client = impatient) => startVisit(client, new AbortController().signal, site.oembedEndpoints);

const targets = site.addressesOf('a');
const [PAGE, IMAGE, FILE, ROBOTS] = ['/videos/a', '/media/a.jpg', '/media/a.webm', '/robots.txt'];
const check = async (last?) => conclude(last, await visit().video(targets), Date.now());
const kindsOf = (result, addresses = targets) => standingFindings(result, addresses).map(({ kind }) => kind);

const head = (html: string) => answer(watchPage('a', html));
const headed = (headers: object) => answer(watchPage('a'), headers);
const robots = (...lines: string[]) => answer(lines.join('\r\n'));
const gif = (width: number, height: number) =>
  answer(Buffer.from([...Buffer.from('GIF89a'), width, 0, height, 0, 0, 0, 0]));
const tagged = (body: string, tag: string) =>
  answer(body, { 'content-type': 'image/svg+xml', 'x-robots-tag': tag });
const drop = (response) => response.destroy();

describe('a live check', () => {
  it.each([
    ['live-page-unreachable', PAGE, status(404)],
    ['live-page-unreachable', PAGE, status(503)],
    ['live-page-redirect', PAGE, status(308, { location: '/videos/a/' })],
    ['live-page-redirect', PAGE, head('<meta http-equiv="Refresh" content="0; URL=/b">')],
    ['live-page-noindex', PAGE, head('<META NAME="Robots" CONTENT="follow,NOINDEX">')],
    ['live-page-noindex', PAGE, head('<meta name=googlebot content=none>')],
    ['live-page-noindex.header', PAGE, headed({ 'x-robots-tag': 'max-snippet: 20, noindex' })],
    [
      'live-page-noindex.header',
      PAGE,
      headed({ 'x-robots-tag': ['bingbot: nofollow', 'googlebot: noindex'] }),
    ],
    ['live-page-noindex', PAGE, head('<meta name=robots content="unavailable_after: 2999-01-01 noindex">')],
    ['live-page-noindex.header', PAGE, headed({ a: 'a'.repeat(100_000), 'x-robots-tag': 'noindex' })],
    ['live-page-expired', PAGE, head('<meta name=robots content="unavailable_after: 2020-09-21T10:00:00Z">')],
    [
      'live-page-expired',
      PAGE,
      headed({ 'x-robots-tag': 'unavailable_after: Wed, 3 Nov 2010 15:00:00 PST, nofollow' }),
    ],
    [
      'live-page-expired',
      PAGE,
      headed({ 'x-robots-tag': 'googlebot: unavailable_after: Friday, 25-Jun-10 15:00:00 GMT' }),
    ],
    ['live-page-nosnippet', PAGE, head('<meta name=googlebot content="NoSnippet">')],
    ['live-page-nosnippet', PAGE, headed({ 'x-robots-tag': 'max-snippet: 0' })],
    ['live-thumbnail-noindex', IMAGE, tagged('<svg/>', 'googlebot-image: noindex')],
    ['live-thumbnail-noindex.expired', IMAGE, tagged('<svg/>', 'unavailable_after: 2020-01-01')],
    ['live-file-noindex', FILE, tagged('#EXTM3U', 'noindex, nofollow')],
    ['live-file-noindex.expired', FILE, tagged('#EXTM3U', 'unavailable_after: 25 Jun 2010 15:00:00 PST')],
    ['live-page-canonical', PAGE, head('<link rel="canonical" href="/videos/a/">')],
    ['live-page-canonical', PAGE, headed({ link: '</s.css>; rel=preload, </b>; rel="canonical"' })],
    ['live-page-no-video', PAGE, answer('<div id="app"></div><!-- /media/a.webm -->')],
    ['live-thumbnail-unreachable', IMAGE, status(403)],
    ['live-thumbnail-unreachable.loop', IMAGE, status(302, { location: IMAGE })],
    ['live-thumbnail-invalid', IMAGE, answer('<html>Not found</html>', { 'content-type': 'image/jpeg' })],
    ['live-thumbnail-small', IMAGE, gif(59, 30)],
    ['live-thumbnail-small', IMAGE, gif(60, 29)],
    ['live-file-unreachable', FILE, status(410)],
    ['live-file-unreachable.loop', FILE, status(302, { location: FILE })],
    ['live-file-invalid', FILE, answer('<!doctype html>', { 'content-type': 'application/octet-stream' })],
    ['live-file-invalid', FILE, answer('ID3', { 'content-type': 'audio/mpeg' })],
    ['live-file-invalid', FILE, answer('', { 'content-type': 'video/mp4' })],
    ['live-robots-blocked', ROBOTS, robots('\ufeffUser-agent: *', 'Disallow: /videos/')],
    ['live-robots-blocked', ROBOTS, robots('User-agent: Googlebot-Image', 'Disallow: /')],
    ['live-robots-blocked', ROBOTS, robots('User-agent: googlebot', 'Disallow: /*.webm$')],
    ['live-robots-blocked', ROBOTS, robots('User-agent: Googlebot*', 'Disallow: /videos/')],
    [
      'live-robots-blocked',
      ROBOTS,
      robots('User-agent: *', 'Crawl-delay: 5', 'User-agent: BadBot', 'Disallow: /videos/'),
    ],
    [
      'live-robots-blocked',
      ROBOTS,
      robots('User-agent: *', 'Sitemap: /s.xml', 'User-agent: BadBot', 'Disallow: /videos/'),
    ],
    ['live-robots-blocked', ROBOTS, robots('useragent: * all', 'Dissallow /videos/ # typed in haste')],
    ['live-robots-unreachable', ROBOTS, status(500)],
    ['live-address-private', IMAGE, status(302, { location: other.url + IMAGE })],
  ])('finds %s at %s, until it is mended', async (kind, path, route) => {
    site.routes.set(path, route);
    const faulty = await check();
    expect(kindsOf(faulty)).toEqual([kind]);
    for (const language of ['en', 'fr']) {
      const { problem, fix } = describeFinding(faultsOf(faulty)[0]!, language);
      expect(problem).toMatch(/http:\/\/127.* \d\d:\d\d UTC/);
      expect(problem + fix).not.toContain('undefined');
    }
    site.routes.clear();
    expect((await check(faulty)).observations).toEqual([]);
    expect(other.traffic.connections).toBe(0);
  });

  it.each([
    ['its own canonical address', PAGE, head('<base href="/videos/"><link rel="canonical" href="%61#top">')],
    ['no image preview', PAGE, head('<meta name="robots" content="index, max-image-preview: none">')],
    ['noindex for others', PAGE, headed({ 'x-robots-tag': 'bingbot: nofollow, noindex', link: '<' })],
    [
      'noindex as text',
      PAGE,
      head('<!-- <meta name=robots content=noindex> --><meta name=a content=noindex>'),
    ],
    ['a date to come', PAGE, headed({ 'x-robots-tag': 'unavailable_after: 2999-01-01, max-snippet: 50' })],
    ['a date that is none', PAGE, headed({ 'x-robots-tag': 'unavailable_after: week 1' })],
    ['a header for images on the file', FILE, tagged('#EXTM3U', 'googlebot-image: noindex')],
    ['a last group without rules', ROBOTS, robots('User-agent: *', 'Disallow: /', 'User-agent: Googlebot')],
    ['the least thumbnail', IMAGE, gif(60, 30)],
    ['a drawing without a size', IMAGE, answer('<svg/>', { 'content-type': 'image/svg+xml' })],
    ['a moved thumbnail', IMAGE, status(301, { location: '/b.jpg' })],
    ['a playlist', FILE, answer('#EXTM3U\n', { 'content-type': 'text/plain' })],
    ['a part of a file', FILE, answer('\0\0\0 ftyp', { 'content-type': 'binary/octet-stream' }, 206)],
    [
      'rules for others',
      ROBOTS,
      robots('User-agent: *', 'Allow: /', 'User-agent: GPTBot', 'Disallow: /videos/a'),
    ],
    ['a forbidden robots.txt', ROBOTS, answer('User-agent: *\nDisallow: /', {}, 403)],
    [
      'leave for Googlebot',
      ROBOTS,
      robots('User-agent: *', 'Disallow: /', 'User-agent: Googlebot', 'Allow: /'),
    ],
  ])('has nothing against %s', async (_, path, route) => {
    site.routes.set(path, route);
    expect((await check()).observations).toEqual([]);
  });

  it('asks robots.txt about the address to which a file redirects, and fetches it once', async () => {
    site.routes.set(FILE, status(302, { location: '/vault/a.webm' }));
    site.routes.set(ROBOTS, robots('User-agent: *', 'Disallow: /vault'));
    expect(faultsOf(await check())).toMatchObject([{ values: { url: `${site.url}/vault/a.webm`, line: 2 } }]);
    expect(site.requests.filter(({ url }) => url === ROBOTS)).toHaveLength(1);
  });

  it.each([
    ['live-page-unreachable.silent', PAGE, hang],
    ['live-thumbnail-unreachable.silent', IMAGE, drop],
    ['live-file-unreachable.silent', FILE, drop],
    ['live-robots-unreachable.silent', ROBOTS, drop],
  ])('finds %s only the second time', async (kind, path, route) => {
    site.routes.set(path, route);
    const first = await check();
    expect([kindsOf(first), isUndecided(first)]).toEqual([[], true]);
    expect(kindsOf(await check(first))).toEqual([kind]);
  });

  it('keeps a finding through a silence and a change of another address, and not of its own', async () => {
    site.routes.set(PAGE, head('<meta name=robots content=noindex>'));
    const faulty = await check();
    site.routes.set(PAGE, drop);
    expect(kindsOf(await check(faulty))).toEqual(['live-page-noindex']);
    expect(kindsOf(faulty, { ...targets, thumbnailUrl: `${site.url}/b.jpg` })).toEqual(['live-page-noindex']);
    expect(kindsOf(faulty, { ...targets, pageUrl: `${site.url}/b` })).toEqual([]);
  });

  it('comes back to a fault ever less often, and to a sound video after a week', () => {
    const minutes: number[] = [];
    for (let last, round = 0; round < 8; round++) {
      last = conclude(last, [{ subject: 1, faults: round < 7 ? ['fault'] : [] }], 0);
      minutes.push(last.dueAt / 60_000);
    }
    expect(minutes).toEqual([1, 4, 16, 64, 256, 1024, 1440, 10_080]);
  });

  // Without their bounds, these take minutes or all the memory.
  it.each([
    ['tags that never close', PAGE, '<b>'.repeat(600_000), []],
    ['a run of backslashes', PAGE, '\\'.repeat(2_000_000), ['live-page-no-video']],
    ['a run of escapes', PAGE, '%41'.repeat(600_000), ['live-page-no-video']],
    [
      'rules for a crowd',
      ROBOTS,
      'User-agent:*\n'.repeat(18_000) + 'Disallow:/v\n'.repeat(18_000),
      ['live-robots-blocked'],
    ],
  ])('copes with %s', async (_, path, body, kinds) => {
    site.routes.set(path, answer(body));
    expect(kindsOf(await check())).toEqual(kinds);
  });

  it('hangs up on endless answers, and claims nothing of what it did not read', async () => {
    const poured: Promise<number>[] = [];
    const types = {
      [PAGE]: 'text/html',
      [IMAGE]: 'image/jpeg',
      [FILE]: 'video/webm',
      [ROBOTS]: 'text/plain',
    };
    for (const [path, type] of Object.entries(types)) {
      site.routes.set(path, (response) =>
        poured.push(
          pourEndlessly(response.writeHead(200, { 'content-type': type }), Buffer.alloc(65_536, 'a')),
        ),
      );
    }
    expect(conclude(undefined, await visit(web).video(targets), 0).observations).toEqual([]);
    expect((await Promise.all(poured)).map((bytes) => bytes < 32 * 2 ** 20)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(site.requests.find(({ url }) => url === FILE).headers.range).toBe('bytes=0-1023');
  });
});

describe('the player', () => {
  const YOUTUBE = 'https://www.youtube.com/embed/aaaBBBccc11';
  const OEMBED = '/oembed/youtube';
  const FRAME = `<iframe src="${YOUTUBE}?start=3"></iframe>`;
  const METADATA = `<meta property="og:video" content="${YOUTUBE}">
    <script type="application/ld+json">{"@type":"VideoObject","embedUrl":"${YOUTUBE}"}</script>`;
  const found = answer('{"title":"Knots"}');

  async function kindsWith(body: string, route = found, playerUrl = YOUTUBE, last?) {
    const addresses = { ...targets, contentUrl: null, playerUrl };
    site.routes
      .set(PAGE, answer(METADATA + body))
      .set(OEMBED, route)
      .set('/play', route);
    const result = conclude(last, await visit().video(addresses), Date.now());
    return { kinds: kindsOf(result, addresses), result };
  }

  it.each([
    '',
    `<a href="${YOUTUBE}"><img src="/vi/aaaBBBccc11/0.jpg"></a> ${YOUTUBE}`,
    '<button style="background: url(/vi/aaaBBBccc11/0.jpg)"></button>',
    `<script>self.__next_f.push([1,"${YOUTUBE}"])</script>`,
    `<script type="application/json" id="__NUXT_DATA__">["${YOUTUBE}"]</script>`,
    '<iframe src="https://www.youtube.com/embed/zzzBBBccc11"></iframe><video><source src="/other.mp4"></video>',
  ])('is missing from a page with metadata and %j', async (body) => {
    expect((await kindsWith(body)).kinds).toEqual(['live-page-no-player']);
  });

  it.each([
    FRAME,
    `<iframe data-src="${YOUTUBE}"></iframe>`,
    '<lite-youtube videoid="aaaBBBccc11"></lite-youtube>',
    `<div id="p"></div><script>new YT.Player('p', { videoId: 'aaaBBBccc11' })</script>`,
    '<video controls></video>',
  ])('is found as %j', async (body) => {
    expect((await kindsWith(body)).kinds).toEqual([]);
  });

  it.each([
    [404, ['live-player-unreachable']],
    [401, ['live-player-unreachable.private']],
    [403, ['live-player-unreachable.private']],
    [500, []],
  ])('of a provider that answers %i has the findings %j', async (code, kinds) => {
    expect((await kindsWith(FRAME, status(code))).kinds).toEqual(kinds);
  });

  it('stays reported through the provider’s bad day, until it is back', async () => {
    const { result } = await kindsWith(FRAME, status(404));
    expect((await kindsWith(FRAME, status(500), YOUTUBE, result)).kinds).toEqual(['live-player-unreachable']);
    expect((await kindsWith(FRAME, found, YOUTUBE, result)).kinds).toEqual([]);
  });

  it.each([
    [410, ['live-player-unreachable.status']],
    [403, []],
    [200, []],
  ])('of the site’s own that answers %i has the findings %j', async (code, kinds) => {
    expect(
      (await kindsWith('<iframe src="/play"></iframe>', status(code), `${site.url}/play`)).kinds,
    ).toEqual(kinds);
  });

  it('on a private network is named as not fetched', async () => {
    const { kinds } = await kindsWith('<iframe src="/play"></iframe>', found, `${other.url}/play`);
    expect([kinds, other.requests]).toEqual([['live-address-private'], []]);
  });
});

// These addresses are only compared with a page's text.
describe('a page mentions its video', () => {
  const isMentioned = (html: string, address: string) =>
    mentions(
      readPage({ url: 'https://site.test/v/a', headers: {}, body: Buffer.from(html) } as any, 0).text!,
      address,
    );

  it.each([
    ['https://www.youtube.com/embed/abc_DEF-123', '<lite-youtube videoid="abc_DEF-123">'],
    ['https://stream.mux.com/Xy12.m3u8', '<mux-player playback-id=Xy12>'],
    ['https://cdn.test/up/caf%C3%A9%20b.mp4', '<source src="//other.test/up/café b.mp4?x=1">'],
    ['https://cdn.test/up/a&b.mp4', '<video data-src="/up/a&amp;b.mp4">'],
    [
      'https://cdn.test/up/a.mp4',
      '<script type="application/ld+json">{"contentUrl":"\\/up\\/a.mp4"}</script>',
    ],
    ['https://cdn.test/up/a.mp4', '<script>x="\\u002Fup\\u002Fa.mp4"</script>'],
    ['https://cdn.test/up/a.mp4', '<iframe src="/play?f=%2Fup%2Fa.mp4">'],
    ['https://site.test/v/a.mp4', '<video src="a.mp4">'],
  ])('%s as %s', (address, html) => {
    expect(isMentioned(html, address)).toBe(true);
    expect(
      isMentioned('<iframe src="https://www.youtube.com/embed/x"></iframe><video src=/up/b.mp4>', address),
    ).toBe(false);
  });
});

describe('the polite client', () => {
  it('has two requests at most under way to a host', async () => {
    const load = { now: 0, most: 0 };
    site.routes.set('/slow', (response) => {
      load.most = Math.max(load.most, ++load.now);
      setTimeout(() => response.end(String(load.now--)), 100);
    });
    const polite = createPoliteClient(web);
    const outcomes = await Promise.all(
      Array.from({ length: 6 }, () => polite.request({ url: `${site.url}/slow` })),
    );
    expect(outcomes).toMatchObject(Array(6).fill({ status: 200 }));
    expect(load.most).toBe(2);
  });

  it.each([429, 503])(
    'leaves a host alone for as long as its %i asks, and that is no finding',
    async (code) => {
      site.routes.set(PAGE, status(code, { 'retry-after': '3600' }));
      const polite = createPoliteClient(web);
      await polite.request({ url: targets.pageUrl });
      const result = conclude(undefined, await visit(polite).video(targets), Date.now());
      expect(site.requests).toHaveLength(1);
      expect([kindsOf(result), isUndecided(result)]).toEqual([[], true]);
      expect(result.dueAt).toBeGreaterThan(Date.now() + 3_500_000);
    },
  );
});

describe('the check of the set-up', () => {
  const INDEX = '/cms/video-sitemap.xml';
  const indexUrl = site.url + INDEX;
  const [FIRST, LAST] = ['/video-sitemap-1.xml', '/video-sitemap-2.xml'];
  const WRITTEN_AT = Date.UTC(2020, 0, 1);
  const urlset = answer(FILE_START);
  const index = (paths: string[], lastmod = WRITTEN_AT) =>
    answer(writeIndex(paths.map((path) => ({ url: site.url + path, lastmod }))));
  async function warnings(siteUrl = site.url, paths = [FIRST, LAST], lastmod = WRITTEN_AT) {
    const files = paths.map((path) => ({ url: site.url + path, lastmod }));
    return faultsOf(conclude(undefined, await visit().index({ indexUrl, siteUrls: [siteUrl], files }), 0));
  }
  const codes = async (...given) => [...new Set((await warnings(...given)).map(({ code }) => code))];
  beforeEach(() => {
    site.routes.set(ROBOTS, robots(`sitemap: ${indexUrl}`)).set(INDEX, index([FIRST, LAST]));
    site.routes.set(FIRST, urlset).set(LAST, urlset);
  });

  it.each([
    ['sitemap-unannounced', ROBOTS, robots(`Sitemap: ${site.url}/sitemap.xml`)],
    ['sitemap-blocked', ROBOTS, robots('User-agent: *', 'Disallow: /cms/', `Sitemap: ${indexUrl}`)],
    ['robots-unreachable', ROBOTS, status(502)],
    ['sitemap-unreachable', INDEX, status(404)],
    ['sitemap-foreign', INDEX, index(['/theirs.xml'])],
    ['sitemap-foreign', INDEX, index([FIRST, LAST], WRITTEN_AT - 1_000)],
    ['sitemap-unreachable', LAST, status(404)],
    ['sitemap-foreign', FIRST, answer('<!doctype html>')],
    ['sitemap-blocked', ROBOTS, robots('User-agent: *', `Disallow: ${LAST}`, `Sitemap: ${indexUrl}`)],
    ['sitemap-foreign', INDEX, answer('<!doctype html>')],
    ['address-private', INDEX, status(302, { location: other.url })],
  ])('finds %s at %s', async (code, path, route) => {
    expect(await codes()).toEqual([]);
    site.routes.set(path, route);
    expect(await codes()).toEqual([code]);
  });

  it('allows a cache its time after a change', async () => {
    expect(await codes(site.url, [FIRST, LAST], Date.now())).toEqual([]);
  });

  it('asks robots.txt about the URL to which the index or a file redirects', async () => {
    site.routes.set(ROBOTS, robots('User-agent: *', 'Disallow: /moved/', `Sitemap: ${indexUrl}`));
    site.routes.set(LAST, status(302, { location: '/moved/2.xml' })).set('/moved/2.xml', urlset);
    const blocked = (path) => [{ code: 'sitemap-blocked', values: { url: site.url + path } }];
    expect(await warnings()).toMatchObject(blocked('/moved/2.xml'));
    site.routes.set(LAST, urlset).set('/moved/index.xml', index([FIRST, LAST]));
    site.routes.set(INDEX, status(302, { location: '/moved/index.xml' }));
    expect(await warnings()).toMatchObject(blocked('/moved/index.xml'));
  });

  it('fetches ten of many files, the last among them, and asks robots.txt about all', async () => {
    const paths = Array.from({ length: 200 }, (_, number) => `/video-sitemap-${number + 1}.xml`);
    for (const path of paths.slice(0, -1)) site.routes.set(path, urlset);
    site.routes.set(ROBOTS, robots('User-agent: *', `Disallow: ${LAST}`, `Sitemap: ${indexUrl}`));
    expect(await codes(site.url, paths)).toEqual(['sitemap-unreachable', 'sitemap-blocked']);
    expect(site.requests.filter(({ url }) => paths.includes(url))).toHaveLength(10);
  });

  it('needs no robots.txt where the site serves the sitemap in its own folder', async () => {
    site.routes.delete(ROBOTS);
    expect(await codes(`${site.url}/cms`)).toEqual([]);
  });
});
