import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { ADAPTERS } from '../../server/src/features/libraries/adapters';
import { createProviderClient } from '../../server/src/features/libraries/adapters/provider-client';
import { createWebClient } from '../../server/src/platform/http/client';
import { startLoopbackServer } from '../support/loopback-server.mjs';
import { adaptersAt } from './connect';
import { CHANNEL_ID, FOLDER_ID, PLAYLIST_ID } from './provider-replies.mjs';
import { SECRETS, startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
const elsewhere = await startLoopbackServer((_, response) => response.end('{}'));
afterAll(() => Promise.all([standIn.stop(), elsewhere.stop()]));
beforeEach(standIn.reset);

const { list, askById, complete } = adaptersAt(standIn, [elsewhere.host]);
const requestsTo = (part) => standIn.requests.filter(({ url }) => url.includes(part));
const verdictOf = ({ absence, unavailable, values }) => absence ?? unavailable ?? values.title;

const failureOf = (provider, options?) =>
  list(provider, options).then(
    () => expect.unreachable('The listing came to its end.'),
    (error) => error,
  );

/** Where each provider's reply holds its page of videos. */
const itemsIn = (reply) => (Array.isArray(reply) ? reply : (reply.data ?? reply.result ?? reply.items));
const isListRequest = ({ path }) => !/channels$|v3\/videos$|play$|jpg$/.test(path);

function onPage(number, interfere) {
  let pages = 0;
  standIn.interfere = (request, reply) =>
    isListRequest(request) && ++pages >= number ? interfere(reply, pages - number) : undefined;
}

const CHAPTERS = [
  { name: 'Rope', start: 0 },
  { name: 'Loop', start: 40 },
];
const COMMON = { title: 'Knot 0', duration: 125, publicationDate: '2026-01-01T00:00:00.000Z' };
const DESCRIBED = { ...COMMON, description: 'How to tie knot 0.' };
const EXPECTED = {
  youtube: {
    ...DESCRIBED,
    playerUrl: 'https://www.youtube.com/embed/yt000000000',
    thumbnailUrl: 'https://i.ytimg.com/vi/yt000000000/maxresdefault.jpg',
    tags: ['knots'],
    viewCount: 100,
    uploader: 'The knot desk',
    familyFriendly: true,
  },
  vimeo: {
    ...DESCRIBED,
    playerUrl: 'https://player.vimeo.com/video/700000000?h=3b01',
    thumbnailUrl: 'https://i.vimeocdn.com/video/700000000-d_1280.jpg',
    tags: ['knots'],
    viewCount: 100,
    familyFriendly: true,
  },
  mux: {
    ...COMMON,
    playerUrl: 'https://player.mux.com/playasset0',
    contentUrl: 'https://stream.mux.com/playasset0.m3u8',
    thumbnailUrl: 'https://image.mux.com/playasset0/thumbnail.jpg',
  },
  bunny: {
    ...DESCRIBED,
    playerUrl: 'https://player.mediadelivery.net/embed/4711/1e246d41-b219-41a5-be0e-000000000000',
    thumbnailUrl: 'https://vz-standin.b-cdn.net/1e246d41-b219-41a5-be0e-000000000000/thumbnail.jpg',
    viewCount: 100,
    chapters: CHAPTERS,
  },
  cloudflare: {
    ...COMMON,
    playerUrl: `https://customer-standin.cloudflarestream.com/${'a'.repeat(31)}0/iframe`,
    contentUrl: `https://customer-standin.cloudflarestream.com/${'a'.repeat(31)}0/manifest/video.m3u8`,
  },
  wistia: {
    ...DESCRIBED,
    playerUrl: 'https://fast.wistia.net/embed/iframe/w000000000',
    thumbnailUrl: 'https://embed-ssl.wistia.com/deliveries/w000000000.jpg',
    tags: ['knots'],
  },
};
const STATES = {
  youtube: ['unlisted', 'not-embeddable', 'age-restricted', 'failed', 'unfinished'],
  vimeo: ['private', 'unlisted', 'not-embeddable', 'unplayable', 'failed', 'unfinished'],
  mux: ['private', 'signed', 'audio-only', 'test', 'failed', 'unfinished'],
  bunny: ['signed', 'failed', 'unfinished'],
  cloudflare: ['signed', 'failed', 'unfinished'],
  wistia: ['archived', 'failed', 'unfinished'],
};

describe.each(Object.keys(SECRETS))('%s', (provider) => {
  beforeEach(() => {
    standIn.videos[provider] = videosAt(provider, 11);
    standIn.pageSize = 4;
  });

  test('lists every page, as plain videos', async () => {
    standIn.videos[provider][0].chapters = CHAPTERS;
    const { videos, isComplete } = await list(provider);
    expect(videos.map(({ id }) => id)).toEqual(standIn.videos[provider].map(({ id }) => id));
    expect(videos[0].values).toMatchObject(EXPECTED[provider]);
    expect(isComplete).toBe(true);
  });

  test('says why a video is not to be shown', async () => {
    const states = STATES[provider];
    standIn.videos[provider] = videosAt(provider, states.length).map((video, at) => ({
      ...video,
      state: states[at],
    }));
    expect((await list(provider)).videos.map(({ unavailable }) => unavailable)).toEqual(states);
  });

  test('asks by its id for a video that the listing passes over', async () => {
    const [healthy, failed] = standIn.videos[provider];
    healthy.isSkipped = true;
    failed.state = 'failed';
    const { id: deleted } = standIn.videos[provider].pop();
    const answers = await askById(provider, [healthy.id, failed.id, deleted]);
    expect(answers.map(verdictOf)).toEqual(['Knot 0', 'failed', 'denied']);
    expect(answers[0].values.playerUrl).toBe(EXPECTED[provider].playerUrl);
    standIn.interfere = () => [500];
    await expect(askById(provider, [healthy.id])).rejects.toThrow('HTTP 500');
  });

  test('lists an empty library', async () => {
    standIn.videos[provider] = [];
    expect((await list(provider)).videos).toEqual([]);
  });

  test('names a refused key, and does not quote it', async () => {
    const failure = await failureOf(provider, { secret: 'wrong:key' });
    expect(failure.remark.kind).toBe('secret-refused');
    expect(failure.message).not.toContain('wrong');
  });

  test('goes on after a 429 or a 500 that passes', async () => {
    onPage(2, (_, tries) => [[429, '', { 'retry-after': '0' }], [500]][tries]);
    expect((await list(provider)).videos).toHaveLength(11);
  });

  test('leaves a long Retry-After to a later run', async () => {
    standIn.interfere = () => [429, '', { 'retry-after': '600' }];
    const failure = await failureOf(provider);
    expect(failure.remark.kind).toBe('rate-limited');
    expect((failure.retryAt - Date.now()) / 60_000).toBeCloseTo(10, 0);
    expect(standIn.requests).toHaveLength(1);
  });

  test.each([
    ['a 500', [500, `Error in request with ${SECRETS[provider]}`], 'bad-status'],
    ['a page of HTML', [200, '<html>Sign in</html>'], 'reply-unreadable'],
    ['JSON without a list', [200, { message: 'ok' }], 'reply-unreadable'],
    ['a redirect', [302, '', { location: elsewhere.url }], 'redirected'],
  ])('fails at %s half-way', async (_, answer, kind) => {
    onPage(2, () => answer);
    const failure = await failureOf(provider);
    expect(failure.remark.kind).toBe(kind);
    expect(failure.message).not.toContain('Zq8');
    expect(elsewhere.requests).toEqual([]);
  });

  test('survives the loss, or a wrong type, of any one field', async () => {
    standIn.videos[provider] = videosAt(provider, 2);
    const holdsVideos = ({ path }) =>
      provider === 'youtube' ? path.endsWith('/videos') : isListRequest({ path });
    const change = (edit) => (request, reply) => {
      const first = holdsVideos(request) && itemsIn(reply)[0];
      if (first && JSON.stringify(first).includes('Knot 0')) edit(first);
    };
    let fields;
    standIn.interfere = change((item) => (fields = Object.keys(item)));
    await list(provider);
    expect(fields.length).toBeGreaterThan(5);

    for (const field of fields) {
      for (const value of [undefined, [[7]]]) {
        standIn.interfere = change((item) => (item[field] = value));
        const { videos } = await list(provider);
        expect(
          videos.find(({ values }) => values?.title === 'Knot 1'),
          field,
        ).toBeDefined();
        expect(
          videos.filter(({ unavailable }) => unavailable === 'gone'),
          field,
        ).toEqual([]);
        expect(JSON.stringify(videos), field).not.toMatch(/undefined|NaN|\[7]/);
      }
    }
  });
});

describe('an empty page half-way', () => {
  const emptySecondPage = (provider) => {
    standIn.videos[provider] = videosAt(provider, 11);
    standIn.pageSize = 4;
    onPage(2, (reply, later) => void (later === 0 && itemsIn(reply).splice(0)));
  };

  test.each(['vimeo', 'bunny'])('fails where %s has promised more', async (provider) => {
    emptySecondPage(provider);
    expect((await failureOf(provider)).remark.kind).toBe('cut-short');
  });

  test.each(['youtube', 'mux'])('is passed where %s names a next page', async (provider) => {
    emptySecondPage(provider);
    const { videos, isComplete } = await list(provider);
    expect(videos).toHaveLength(7);
    if (provider === 'youtube') expect(isComplete).toBe(false);
  });
});

test('a listing that changes while it is read is not complete', async () => {
  standIn.videos.vimeo = videosAt('vimeo', 11);
  standIn.pageSize = 4;
  onPage(1, (_, later) => void (later === 0 && standIn.videos.vimeo.shift()));
  expect((await list('vimeo')).isComplete).toBe(false);
});

test('a provider that pages in a circle is given up', async () => {
  standIn.videos.mux = videosAt('mux', 2);
  standIn.interfere = (_, reply) => void (reply.next_cursor = 'cursor1');
  expect((await failureOf('mux')).remark.kind).toBe('cut-short');
});

test('Cloudflare’s videos of one moment are not lost between two requests', async () => {
  const videos = videosAt('cloudflare', 1_500);
  standIn.videos.cloudflare = videos.map((video, at) =>
    at > 995 && at < 1_005 ? { ...video, date: videos[996].date } : video,
  );
  expect((await list('cloudflare')).videos).toHaveLength(1_500);
});

describe('Bunny', () => {
  test('lists ordinary uploads, whichever others are marked isPublic', async () => {
    standIn.videos.bunny = videosAt('bunny', 3);
    standIn.videos.bunny[1].isPublic = true;
    standIn.pageSize = 1;
    expect((await list('bunny')).videos.map(verdictOf)).toEqual(['Knot 0', 'Knot 1', 'Knot 2']);
  });

  test('fetches one thumbnail as a crawler would, and tells when it is refused', async () => {
    standIn.videos.bunny = videosAt('bunny', 3);
    standIn.videos.bunny[0].state = 'unfinished';
    standIn.pageSize = 1;
    expect((await list('bunny')).notices).toEqual([]);
    expect(requestsTo('.jpg').map(({ headers }) => [headers.referer, headers.accesskey])).toEqual([
      [undefined, undefined],
    ]);
    standIn.blocksDirectAccess = true;
    expect((await list('bunny')).notices).toEqual(['thumbnails-blocked']);
  });
});

test.each(['vimeo', 'wistia'])('%s is asked for a video’s chapters', async (provider) => {
  const [video] = (standIn.videos[provider] = videosAt(provider, 1));
  video.chapters = CHAPTERS.toReversed();
  expect((await complete(provider, video)).values.chapters).toEqual(CHAPTERS);
});

const OLDER_MP4S = [
  { name: 'low.mp4', width: 640 },
  { name: 'high.mp4', width: 1920 },
  { name: 'audio.m4a' },
];

test.each([
  [{ status: 'ready', files: OLDER_MP4S }, '/high.mp4'],
  [{ status: 'preparing', files: OLDER_MP4S }, '.m3u8'],
  [
    {
      files: [
        { name: '2160p.mp4', status: 'skipped' },
        { name: '720p.mp4', status: 'ready' },
      ],
    },
    '/720p.mp4',
  ],
])('Mux’s renditions %j give the file %s', async (renditions, ending) => {
  standIn.videos.mux = [{ ...videosAt('mux', 1)[0], renditions }];
  expect((await list('mux')).videos[0].values.contentUrl).toBe(`https://stream.mux.com/playasset0${ending}`);
});

describe('Vimeo', () => {
  beforeEach(() => void (standIn.videos.vimeo = videosAt('vimeo', 3)));

  test.each([{ is_playable: false }, { is_copyright_restricted: true }])(
    'withholds a video with %j',
    async (marks) => {
      standIn.interfere = (_, reply) => void Object.assign(reply.data[0], marks);
      expect((await list('vimeo')).videos.map(verdictOf)).toEqual(['unplayable', 'Knot 1', 'Knot 2']);
    },
  );

  test('leaves open the chapters of only those videos that have some', async () => {
    standIn.videos.vimeo[1].chapters = CHAPTERS;
    expect((await list('vimeo')).videos.map(({ values }) => values.chapters)).toEqual([[], undefined, []]);
  });

  test('waits for the reset of a rate limit that it has used up', async () => {
    standIn.pageSize = 1;
    standIn.rateLimit = { remaining: 1, resetAt: Date.now() + 700 };
    expect((await list('vimeo')).videos).toHaveLength(3);
    expect(standIn.requests).toHaveLength(3);
  });

  test.each([
    ['a date', (time) => new Date(time).toISOString()],
    ['seconds', (time) => time / 1_000],
  ])('sends nothing after a 429 until a reset that is given as %s', async (_, spell) => {
    const [resetAt, memory] = [Math.ceil(Date.now() / 1_000 + 600) * 1_000, {}];
    standIn.interfere = () => [429, '', { 'x-ratelimit-reset': spell(resetAt) }];
    expect((await failureOf('vimeo', { memory })).retryAt).toBe(resetAt);
    expect((await failureOf('vimeo', { memory })).remark.kind).toBe('rate-limited');
    expect(standIn.requests).toHaveLength(1);
  });

  test('leaves chapters to a later run, and does not wait a minute for them', async () => {
    const memory = {};
    standIn.rateLimit = { remaining: 1, resetAt: Date.now() + 60_000 };
    await list('vimeo', { memory });
    await expect(complete('vimeo', standIn.videos.vimeo[0], { memory })).rejects.toThrow('pause');
    expect(requestsTo('/chapters')).toEqual([]);
  });
});

describe('Wistia', () => {
  beforeEach(() => void (standIn.videos.wistia = videosAt('wistia', 5)));

  test.each([
    ['', ''],
    [FOLDER_ID, FOLDER_ID],
    [`https://knots.wistia.com/folders/${FOLDER_ID}?sort=name`, FOLDER_ID],
    [`knots.wistia.com/projects/${FOLDER_ID}/`, FOLDER_ID],
    [`https://knots.wistia.com/medias/${FOLDER_ID}`, null],
    [`https://example.com/folders/${FOLDER_ID}`, null],
    ['My folder', null],
  ])('reads “%s” as a folder', (typed, folder) => expect(ADAPTERS.wistia.readAddress(typed)).toBe(folder));

  test('lists one folder, and names one that it does not know', async () => {
    for (const video of standIn.videos.wistia.slice(2)) video.isOutside = true;
    expect((await list('wistia', { address: FOLDER_ID })).videos.map(verdictOf)).toEqual([
      'Knot 0',
      'Knot 1',
    ]);
    expect((await failureOf('wistia', { address: 'unknown123' })).remark.kind).toBe('not-found');
  });

  test('loses no video when another is deleted between two pages', async () => {
    standIn.pageSize = 2;
    onPage(1, (_, later) => void (later === 0 && standIn.videos.wistia.shift()));
    expect((await list('wistia')).videos).toHaveLength(5);
  });

  test.each([
    [{ plugin: { passwordProtectedVideo: { on: 'true' } } }, 'password'],
    [{ plugin: { passwordProtectedVideo: { on: true } } }, 'password'],
    [{ plugin: { passwordProtectedVideo: { challenge: 'Who goes there?' } } }, 'password'],
    [{ private: { password_protect_on: 'true' } }, 'password'],
    [
      { plugin: { passwordProtectedVideo: { on: 'false' } }, private: { password_protect_on: 'false' } },
      undefined,
    ],
    [{}, undefined],
  ])('takes the customizations %j for %s', async (customizations, reason) => {
    standIn.interfere = () => [200, customizations];
    expect((await complete('wistia', standIn.videos.wistia[0])).unavailable).toBe(reason);
  });
});

describe('YouTube', () => {
  test.each([
    ['@knots', '@knots'],
    ['youtube.com/@knots/videos?si=abc', '@knots'],
    ['https://m.youtube.com/@n%C5%93uds', '@nœuds'],
    [CHANNEL_ID, `channel/${CHANNEL_ID}`],
    [`https://studio.youtube.com/channel/${CHANNEL_ID}/videos`, `channel/${CHANNEL_ID}`],
    [`https://www.youtube.com/feeds/videos.xml?channel_id=${CHANNEL_ID}`, `channel/${CHANNEL_ID}`],
    [`https://www.youtube.com/watch?v=abc&list=${PLAYLIST_ID}`, `playlist/${PLAYLIST_ID}`],
    ['https://www.youtube.com/user/knots', 'user/knots'],
    ['https://www.youtube.com/watch?v=abc', null],
    ['https://example.com/@knots', null],
    ['https://www.youtube.com/playlist?list=a%26key%3Db', null],
    ['knots', null],
  ])('reads %s', (typed, address) => expect(ADAPTERS.youtube.readAddress(typed)).toBe(address));

  test.each(['@knots', CHANNEL_ID, PLAYLIST_ID, 'youtube.com/c/knots'])(
    'lists %s with a key, and 15 videos without, under the same ids',
    async (address) => {
      standIn.videos.youtube = videosAt('youtube', 20);
      const all = (await list('youtube', { address })).videos;
      const { videos: some, notices } = await list('youtube', { address, secret: null });
      const brief = ({ id, values }) => [
        id,
        values.title,
        values.description,
        values.playerUrl,
        values.pageUrl,
      ];
      expect(all).toHaveLength(20);
      expect([some.map(brief), notices]).toEqual(
        address === PLAYLIST_ID
          ? [all.slice(0, 15).map(brief), ['first-only']]
          : [all.slice(5).map(brief), ['newest-only']],
      );
    },
  );

  test('gives limits of region, the player for kids, the live state and translations', async () => {
    const [blocked, allowed, live, hidden] = (standIn.videos.youtube = videosAt('youtube', 4));
    Object.assign(blocked, { regions: { blocked: ['DE'] }, isForKids: true });
    Object.assign(allowed, { regions: { allowed: ['FR'] }, translations: { fr: { title: 'Nœud' } } });
    live.broadcast = 'live';
    hidden.state = 'private';
    expect((await list('youtube')).videos).toMatchObject([
      {
        values: {
          countries: ['DE'],
          countriesRule: 'deny',
          playerUrl: `https://www.youtube-nocookie.com/embed/${blocked.id}`,
        },
      },
      { values: { countries: ['FR'], countriesRule: 'allow' }, translations: { fr: { title: 'Nœud' } } },
      { values: { live: true, liveStart: live.date, duration: undefined } },
      { unavailable: 'gone' },
    ]);
  });

  test('finds by its id a video past the end of the uploads, and tells one of another channel', async () => {
    const [old, moved] = (standIn.videos.youtube = videosAt('youtube', 60));
    moved.channel = 'UCanother00123456789abcde';
    standIn.uploadsEnd = 5;
    const memory = {};
    expect(await list('youtube', { memory })).toMatchObject({ videos: { length: 5 }, isComplete: true });
    standIn.requests.length = 0;
    const answers = await askById(
      'youtube',
      standIn.videos.youtube.map(({ id }) => id),
      { memory },
    );
    expect([answers.length, standIn.requests.length]).toEqual([60, 2]);
    expect(answers.slice(0, 2).map(verdictOf)).toEqual([old.title, 'elsewhere']);
  });

  test('takes a channel without uploads for empty, and an unknown playlist for unknown', async () => {
    expect(await list('youtube')).toEqual({ videos: [], isComplete: true, notices: [] });
    expect((await failureOf('youtube', { address: 'PLunknown0123456789' })).remark.kind).toBe('not-found');
  });

  test.each([null, SECRETS.youtube])(
    'keeps a channel’s id once it is resolved, with the key %s',
    async (secret) => {
      standIn.videos.youtube = videosAt('youtube', 1);
      const options = { secret, address: 'youtube.com/c/knots', memory: {} };
      await list('youtube', options);
      standIn.interfere = ({ path }) => (path === '/c/knots' ? [200, 'Before you continue'] : undefined);
      expect((await list('youtube', options)).videos).toHaveLength(1);
      expect((await failureOf('youtube', { ...options, memory: {} })).remark.kind).toBe('channel-unresolved');
    },
  );

  test('tries its feed again after a 404, and calls that no wrong URL', async () => {
    standIn.videos.youtube = videosAt('youtube', 1);
    const options = { secret: null, address: CHANNEL_ID };
    onPage(1, (_, tries) => (tries === 0 ? [404] : undefined));
    expect((await list('youtube', options)).videos).toHaveLength(1);
    standIn.interfere = () => [404];
    expect((await failureOf('youtube', options)).remark.kind).toBe('feed-missing');
  });

  test('asks oEmbed without a key, and believes no refusal that every video gets', async () => {
    const states = ['public', 'private', 'not-embeddable', 'public'];
    const videos = videosAt('youtube', 4).map((video, at) => ({ ...video, state: states[at] }));
    standIn.videos.youtube = videos.slice(0, 3);
    const ask = () =>
      askById(
        'youtube',
        videos.map(({ id }) => id),
        { secret: null, listedId: videos[0].id },
      );
    expect((await ask()).map(verdictOf)).toEqual(['Knot 0', 'private', 'not-embeddable', 'denied']);
    standIn.interfere = () => [500];
    expect(await ask()).toEqual([]);
    for (const status of [403, 404]) {
      standIn.interfere = () => [status];
      await expect(ask()).rejects.toMatchObject({ remark: { kind: 'oembed-refused' } });
    }
  });

  test('tells a spent quota and an unknown channel from a refused key', async () => {
    expect((await failureOf('youtube', { address: '@nobody' })).remark.kind).toBe('not-found');
    standIn.interfere = () => [403, { error: { errors: [{ reason: 'quotaExceeded' }] } }];
    expect((await failureOf('youtube')).remark.kind).toBe('quota-spent');
    standIn.interfere = () => [401];
    expect((await failureOf('youtube')).remark.kind).toBe('secret-refused');
  });
});

describe('a feed', () => {
  test('keeps its ids from run to run, also where addresses are signed', async () => {
    standIn.videos.feed = videosAt('feed', 150);
    standIn.videos.feed[1].state = 'signed';
    const [first, second] = [await list('feed'), await list('feed')];
    expect(first.videos).toHaveLength(150);
    expect(first.videos.slice(0, 2)).toMatchObject([{ values: DESCRIBED }, { unavailable: 'signed' }]);
    expect(second).toEqual(first);
  });

  const idsIn = async (path) =>
    (await list('feed', { address: standIn.url + path })).videos.map(({ id }) => id);

  test.each(['/videos.rss', '/videos.json'])(
    'knows a video of %s by its own id, whatever its file',
    async (path) => {
      const videos = (standIn.videos.feed = videosAt('feed', 4));
      videos.forEach((video, at) => (video.guid = ['a', 'b', 'shared', 'shared'][at]));
      const before = await idsIn(path);
      for (const video of videos) video.file = `https://new.example.com/${video.id}.mp4`;
      expect(new Set(before).size).toBe(4);
      expect((await idsIn(path)).filter((id) => before.includes(id))).toEqual(before.slice(0, 2));
    },
  );

  test.each([
    [
      'Atom',
      (file) =>
        `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>tag:a</id><title>A</title><link rel="enclosure" type="video/mp4" href="${file}"/></entry></feed>`,
    ],
    ['CSV', (file) => `ID,title,contentUrl\n7,A,${file}\n`],
  ])('knows a video of %s by its own id too', async (_, textOf) => {
    const ids = [];
    for (const host of ['old', 'new']) {
      standIn.interfere = () => [200, textOf(`https://${host}.example.com/a.mp4`)];
      ids.push(...(await idsIn('/videos.rss')));
    }
    expect(ids).toEqual([expect.stringMatching(/^guid-/), ids[0]]);
  });

  test.each([
    [[200, '<!doctype html><p>Sign in'], 'feed-unreadable'],
    [[200, '<rss><channel><item><title>Cut'], 'feed-unreadable'],
    [[401], 'bad-status'],
    [[429], 'rate-limited'],
    [[500], 'bad-status'],
  ])('fails at %j', async (answer, kind) => {
    standIn.interfere = () => answer;
    expect((await failureOf('feed')).remark.kind).toBe(kind);
  });

  test('may be empty', async () => expect((await list('feed')).videos).toEqual([]));

  test('is not fetched from a private host that is not allowed', async () => {
    const client = createProviderClient({
      web: createWebClient({ allowHosts: [] }),
      provider: 'feed',
      signal: new AbortController().signal,
    });
    await expect(client.download(standIn.url)).rejects.toThrow('allowHosts');
    expect(standIn.requests).toEqual([]);
  });
});
