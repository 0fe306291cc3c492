import { afterAll, beforeEach, describe, expect, it } from 'vitest';

import { OEMBED_PROVIDERS } from '../../server/src/video/providers/providers';
import { questionAbout } from '../../server/src/features/lookups/oembed';
import { parseConfig } from '../support/settings-schema';
import { createWebClient } from '../../server/src/platform/http/client';
import { createAskProvider } from '../../server/src/features/lookups/ask-provider';
import { completed, openQuestionOf } from '../../server/src/features/lookups/completion';
import { judge, sitesOf, sourceVideo } from '../support/judge';
import { pourEndlessly } from '../support/loopback-server.mjs';
import { answer, startSmallSite, status } from '../support/small-site.mjs';

// A provider's address is only ever a parameter here. Every endpoint is on loopback, and no name resolves.
const site = await startSmallSite();
afterAll(site.stop);
beforeEach(site.reset);

const web = createWebClient({
  allowHosts: [site.host],
  resolve: () => Promise.reject(new Error('No names here.')),
});
const askProvider = createAskProvider(web, site.oembedEndpoints);
const json = (value: unknown) => answer(JSON.stringify(value));

function ask(playerUrl: string, route: unknown) {
  const question = questionAbout({ playerUrl }, 'https://site.test')!;
  site.routes.set(`/oembed/${question.key}`, route);
  return askProvider(question, new AbortController().signal);
}

describe('oEmbed', () => {
  it.each([
    ['https://youtu.be/aaaBBBccc11?t=4', 'youtube', { url: 'https://www.youtube.com/watch?v=aaaBBBccc11' }],
    [
      '<iframe src="//www.youtube-nocookie.com/embed/aaaBBBccc11">',
      'youtube',
      { url: 'https://www.youtube.com/watch?v=aaaBBBccc11' },
    ],
    ['https://player.vimeo.com/video/12?h=f0&autoplay=1', 'vimeo', { url: 'https://vimeo.com/12/f0' }],
    ['https://vimeo.com/channels/staff/12', 'vimeo', { url: 'https://vimeo.com/12' }],
    ['https://dai.ly/x8a', 'dailymotion', { url: 'https://www.dailymotion.com/video/x8a' }],
    [
      'https://geo.dailymotion.com/player/xp1.html?video=x8a',
      'dailymotion',
      { url: 'https://www.dailymotion.com/video/x8a', player: 'xp1' },
    ],
    ['https://acme.wistia.com/medias/e4a', 'wistia', { url: 'https://home.wistia.com/medias/e4a' }],
    [
      'https://iframe.mediadelivery.net/play/7/a-b',
      'bunny',
      { url: 'https://player.mediadelivery.net/embed/7/a-b' },
    ],
    [
      'https://loom.com/embed/0123456789abcdef0123456789abcdef',
      'loom',
      { url: 'https://www.loom.com/share/0123456789abcdef0123456789abcdef' },
    ],
    ['rumble.com/v0abc1-knot.html', 'rumble', { url: 'https://rumble.com/v0abc1-knot.html' }],
  ])('asks about %s at %s', async (playerUrl, key, query) => {
    expect(await ask(playerUrl, json({ title: 'T' }))).toEqual({ state: 'found', details: { title: 'T' } });
    const { pathname, searchParams } = new URL(site.requests[0].url, site.url);
    expect([pathname, Object.fromEntries(searchParams)]).toEqual([
      `/oembed/${key}`,
      { format: 'json', ...query },
    ]);
    expect(site.requests[0].headers.referer).toBe('https://site.test/');
  });

  it.each([
    'https://site.test/a.mp4',
    'https://player.mux.com/abc',
    'https://www.youtube.com/@channel',
    'nonsense',
  ])('has no question about %s', (playerUrl) => expect(questionAbout({ playerUrl }, undefined)).toBeNull());

  it.each([
    [
      'https://vimeo.com/12',
      {
        description: ' 1 <b> 2\n&amp; ',
        duration: 62,
        upload_date: '2013-02-11 09:44:03',
        thumbnail_url: 'https://i.test/a b',
      },
      {
        description: '1 <b> 2 &amp;',
        duration: 62,
        publicationDate: '2013-02-11T09:44:03.000Z',
        thumbnailUrl: 'https://i.test/a%20b',
      },
    ],
    ['https://acme.wistia.com/medias/e4a', { duration: 40.6 }, { duration: 41 }],
    ['https://dai.ly/x8a', { description: 'One<br />two &amp; three' }, { description: 'One two & three' }],
    [
      'https://iframe.mediadelivery.net/play/7/a',
      { thumbnailUrl: 'https://i.test/a' },
      { thumbnailUrl: 'https://i.test/a' },
    ],
    [
      'https://vimeo.com/12',
      { title: 'T', description: {}, duration: 0, thumbnail_url: 'javascript:x', upload_date: 'then' },
      { title: 'T' },
    ],
    [
      'https://rumble.com/v0abc1-a.html',
      { html: '<iframe src="https://rumble.com/embed/v9x/"></iframe>' },
      { playerUrl: 'https://rumble.com/embed/v9x/' },
    ],
    [
      'https://rumble.com/v0abc1-a.html',
      {
        title: 'T',
        html: '<iframe src="https://player.vimeo.com/video/1"></iframe>',
        thumbnail_url: 'https://i.test/a?Expires=1&Signature=x',
      },
      { title: 'T' },
    ],
    [
      'https://www.facebook.com/watch/?v=100200',
      { type: 'video', provider_name: 'Facebook', width: 500, html: '<div class="fb-video"></div>' },
      {},
    ],
  ])('reads the answer about %s', async (playerUrl, body, details) => {
    expect(await ask(playerUrl, json(body))).toEqual({ state: 'found', details });
  });

  it.each([
    ['unknown', answer('Bad Request', {}, 400)],
    ['restricted', answer('Unauthorized', {}, 401)],
    ['restricted', json({ type: 'video', html: '<iframe></iframe>', domain_status_code: 403 })],
    ['failed', json({ error: 'Try again' })],
    ['failed', status(500)],
    ['failed', answer('<html>')],
    ['failed', json(null)],
    ['failed', (response) => pourEndlessly(response, Buffer.alloc(65_536, '['))],
  ])('takes an odd answer for %s', async (state, route) => {
    expect(await ask('https://vimeo.com/12', route)).toEqual({ state });
  });

  it.each([404, 410])('takes a %i for the end of the video', async (code) => {
    expect(await ask('https://vimeo.com/12', status(code))).toEqual({ state: 'unknown', isGone: true });
  });

  it('asks for the player of a link that tells none, though the video lacks nothing else', () => {
    const source = sourceVideo({
      contentUrl: null,
      playerUrl: 'https://rumble.com/v0abc1-a.html',
      duration: 60,
    });
    const playerUrl = 'https://rumble.com/embed/v9x/';
    const { video } = completed(source, openQuestionOf(source, sitesOf())!, { playerUrl });
    expect(judge(video)).toMatchObject({ codes: [], video: { playerUrl } });
  });

  it('has endpoints that the config can override, and refuses a bad one by name', () => {
    expect(Object.keys(site.oembedEndpoints)).toEqual(OEMBED_PROVIDERS);
    const oembedEndpoints = { dailymotion: 'https://proxy.test/oembed?player=x1' };
    expect(parseConfig({ oembedEndpoints })).toEqual({ oembedEndpoints });
    expect(() => parseConfig({ oembedEndpoints: { vimeo: 'proxy' } })).toThrow(
      /^oembedEndpoints.vimeo must be a full/,
    );
    expect(() => parseConfig({ oembedEndpoints: { vimoe: 'https://a.test' } })).toThrow(
      /^oembedEndpoints.vimoe is not/,
    );
  });
});
