import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { toHtml } from '../../server/src/features/sources/mapping/markup';
import { plainTextOf } from '../../server/src/video/embeds/plain-text';
import { findEmbeds } from '../../server/src/video/embeds/find-embeds';
import { recognizePasted } from '../../server/src/video/embeds/recognize-pasted';
import { PROVIDERS } from '../../server/src/video/providers/providers';
import cases from './fixtures/pasted-videos.json';
import { judge, sitesOf } from '../support/judge';

const ID = 'aaaBBB-cc_1';
const WATCH = `https://www.youtube.com/watch?v=${ID}`;
const PLAYER = `https://www.youtube.com/embed/${ID}`;
const FRAME = `<iframe src="${PLAYER}"></iframe>`;
const FILE = 'https://cdn.example.com/a.mp4';
const quoted = (text: string) => text.replaceAll('"', '&quot;');
const base64 = Buffer.from(FRAME).toString('base64');

/** As Markdown and as an HTML editor store it. */
function expectEmbeds(text: string, expected: object[]) {
  expect(findEmbeds(toHtml(text)), 'in Markdown').toEqual(expected);
  expect(findEmbeds(text), 'in HTML').toEqual(expected);
}

it.each([
  `<iframe src="about:blank" data-lazy-src="${PLAYER}"></iframe><noscript>${FRAME}</noscript>`,
  `<iframe src="/cmplz/placeholder.mp4" data-src-cmplz="${PLAYER}"></iframe>`,
  `<iframe consent-original-src-_="${PLAYER}"></iframe>`,
  `<iframe data-suppressedsrc="${PLAYER}" class="_iub_cs_activate"></iframe>`,
  `<iframe src="data:text/html,x" nitro-lazy-src="${PLAYER}" title="Embedded YouTube video"></iframe>`,
  `<div class="BorlabsCookie"><p>Load it?</p><script type="text/template">${base64}</script></div>`,
  `<div data-borlabs-cookie-content="${base64}"></div>`,
  `<div class="sqs-video-wrapper" data-html="${quoted(FRAME)}"></div>`,
  `<div class="rll-youtube-player" data-src="${PLAYER}" data-id="${ID}"></div><noscript>${FRAME}</noscript>`,
  `<div data-settings="${quoted(JSON.stringify({ youtube_url: WATCH }).replaceAll('/', '\\/'))}"></div>`,
  `<div data-service="youtube" data-id="${ID}"></div>`,
  `<div class="youtube" data-embed="${ID}"></div>`,
  `<div class="youtube_player" videoID="${ID}" width="640"></div>`,
  `<div data-youtube="${ID}"></div>`,
  `<div data-oembed-url="${WATCH}"><div>${FRAME}</div></div>`,
  `<div class="vimeo-wrapper" data-id="12">${FRAME}</div>`,
  `<video class="video-js" data-setup='{"sources":[{"type":"video/youtube","src":"${WATCH}"}]}'></video>`,
  `<video controls><source type="video/youtube" src="${WATCH}"></video>`,
  `<!-- wp:embed {"url":"${WATCH}","type":"video"} /-->`,
  `<figure class="wp-block-embed"><div class="wp-block-embed__wrapper">\n${WATCH}\n</div><figcaption>Knots</figcaption></figure>`,
  `Before\n\n${WATCH}\n\nAfter`,
  `<p><strong><a href="${WATCH}">Watch</a></strong></p>`,
  `<iframe src="/media/oembed?url=${encodeURIComponent(WATCH)}&amp;hash=x"></iframe>`,
  `[embed]${WATCH}[/embed]`,
  `See [embed width="640"]${WATCH}[/embed] here.`,
  `[youtube ${WATCH}]`,
  `[youtube=${WATCH}&w=640]`,
  `[youtube id=”${ID}”]`,
  `[youtube]${ID}[/youtube]`,
  `[embedyt] ${WATCH} [/embedyt]`,
  `[vc_video link="${WATCH}"]`,
  `[video src="${WATCH}"]`,
  `{{< youtube ${ID} >}}`,
  `{% embed ${WATCH} %}`,
])('%s is one YouTube video', (text) => expectEmbeds(text, [{ playerUrl: PLAYER }]));

it.each([
  [`[video width="640" mp4="${FILE}" poster="/a.jpg"][/video]`, { thumbnailUrl: '/a.jpg' }],
  [`<figure class="wp-block-video"><video controls src="${FILE}"></video></figure>`, {}],
  [
    `<video><source src="/a.mp3" type="audio/mpeg"><source src="${FILE}"><a href="/b.mp4">Get it</a></video>`,
    {},
  ],
  [`<hls-video src="${FILE}"></hls-video>`, {}],
  [`<media-controller><video slot="media" src="${FILE}"></video></media-controller>`, {}],
  [`<script>jwplayer("stage").setup({ image: "/a.jpg", file: "${FILE}" });</script>`, {}],
  [`<p><img src="${FILE}" alt="a.mp4"></p>`, {}],
])('%s is one file', (text, details) => expectEmbeds(text, [{ contentUrl: FILE, ...details }]));

it.each([
  '<iframe src="https://open.spotify.com/embed/episode/1" allowfullscreen allow="autoplay"></iframe>',
  '<iframe src="https://forms.example.com/embed/1" allowfullscreen></iframe>',
  '<iframe src="https://www.example.com/podcast/1/embed" allow="autoplay"></iframe>',
  '<oembed url="https://open.spotify.com/track/1"></oembed>',
  '[embed]https://soundcloud.com/knots/shanty[/embed]',
  '[audio mp3="https://cdn.example.com/a.mp3"]',
  `[[youtube ${WATCH}]]`,
  `<blockquote class="twitter-tweet"><p><a href="${WATCH}">Look</a></p></blockquote>`,
  `<button class="share" data-url="${WATCH}">Share</button>`,
  `<section data-settings="${quoted(JSON.stringify({ background_video_link: WATCH }))}"></section>`,
  `<ul><li><a href="${WATCH}">Further viewing</a></li></ul>`,
  `<p>Get <a href="${FILE}">the file</a>.</p>`,
  '<p><a href="/uploads/guide.pdf">guide.pdf</a></p>',
  '<p>https://www.instagram.com/p/AbCd/</p>',
])('%s is no video', (text) => expectEmbeds(text, []));

it('finds each of several uploads, and what follows a tag that was never closed', () => {
  expect(findEmbeds(toHtml('[a](/uploads/a.mp4)\n[b](/uploads/b.webm)\n\n![c](/uploads/c.mov)'))).toEqual(
    ['a.mp4', 'b.webm', 'c.mov'].map((name) => ({ contentUrl: `/uploads/${name}` })),
  );
  expect(findEmbeds(`<lite-youtube videoid="${ID}" /><lite-vimeo videoid="12" />`)).toHaveLength(2);
});

it('passes on what WordPress calls a video, though its host is unknown', () => {
  const link = 'https://talks.example.org/knots';
  const block = (type) =>
    `<figure class="wp-block-embed is-type-${type}"><div class="wp-block-embed__wrapper">\n${link}\n</div></figure>`;
  expectEmbeds(block('video'), [{ playerUrl: link }]);
  expectEmbeds(block('rich'), []);
  expectEmbeds(`[video src="${link}"]`, [{ contentUrl: link }]);
});

it('asks the site about an unknown frame', () => {
  const html =
    '<iframe src="https://a.example.org/1"></iframe><iframe src="https://b.example.org/1" allowfullscreen></iframe>';
  expect(findEmbeds(html)).toEqual([{ playerUrl: 'https://b.example.org/1' }]);
  expect(findEmbeds(html, { 'a.example.org': true, 'b.example.org': false })).toEqual([
    { playerUrl: 'https://a.example.org/1' },
  ]);
});

it('keeps a video’s shortcode out of a description', () => {
  expect(plainTextOf(toHtml(`Tie it [sic].\n\n[embed]${WATCH}[/embed]`))).toBe('Tie it [sic].');
});

describe('any address or embed code', () => {
  const samples = [
    ...PROVIDERS.flatMap(({ samples: { players, ...rest } }) =>
      [...Object.values(players), ...Object.values(rest)].flat(),
    ),
    ...cases.embeds.map(({ text }) => text),
    `[video a="b" src="${FILE}"][/video] {{< youtube ${ID} >}} {% embed x %}`,
    `<!-- wp:embed {"url":"${WATCH}"} /--><div data-html="${base64}" data-a='{"a":"/a.mp4"}'>`,
    `https://www.google.com/url?q=${encodeURIComponent(WATCH)}&amp;utm_a=b`,
  ];
  /** A sample, and a piece of it. */
  const cutUp = fc
    .tuple(fc.constantFrom(...samples), fc.nat(), fc.integer({ min: 1, max: 24 }))
    .map(([sample, place, length]) => {
      const start = place % sample.length;
      return {
        before: sample.slice(0, start),
        piece: sample.slice(start, start + length),
        after: sample.slice(start + length),
      };
    });
  const sites = sitesOf();

  function read(text: string) {
    const { video } = judge({ contentUrl: text, playerUrl: text, thumbnailUrl: text });
    for (const address of [video.contentUrl, video.playerUrl]) {
      if (address !== null) expect(address).toMatch(/^https?:\/\/[!#-;=?-_a-z~]{1,2040}$/);
    }
    recognizePasted(text, sites);
    plainTextOf(text);
  }

  it('gives a well-formed address or none, and never throws', () => {
    const noise = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('%', '%ff', '&', '"', ' ', '<', '//', '..', '\ud800'),
    );
    fc.assert(
      fc.property(cutUp, noise, ({ before, after }, inserted) => read(before + inserted + after)),
      { seed: 12, numRuns: 3_000 },
    );
  });

  // At this length, work that grows with the square of the input would outlast the test's time limit.
  it.each([
    [1_900, 600],
    [200_000, 60],
  ])('is read when a piece of it is repeated to %i characters', (length, numRuns) => {
    fc.assert(
      fc.property(cutUp, ({ before, piece, after }) =>
        read(before + piece.repeat(length / piece.length) + after),
      ),
      { seed: 12, numRuns },
    );
  });

  it.each(['[video ', '[video a', '{{< a ', '{% a', '"/', ' ', '\n\n', 'YT.Player(', '&amp;', 'a', 'a-'])(
    'is read when %j fills half a megabyte of any place',
    (piece) => {
      const long = piece.repeat(500_000 / piece.length);
      for (const text of [
        long,
        `[video ${long}]`,
        `<script>jwplayer(${long}</script>`,
        `<a-b ${long} class='${long}' data-id='{${long}'>`,
        `<!-- wp:embed ${long}-->`,
      ])
        expect(findEmbeds(text)).toEqual([]);
    },
  );
});
