import { describe, expect, test } from 'vitest';

import { findEmbeds } from '../../server/src/video/embeds/find-embeds';
import { toHtml } from '../../server/src/features/sources/mapping/markup';
import { plainTextOf } from '../../server/src/video/embeds/plain-text';

const WATCH = 'https://www.youtube.com/watch?v=dQw4w9WgXcQ';
const PLAYER = 'https://www.youtube.com/embed/dQw4w9WgXcQ';
const FILE = 'https://cdn.example.com/a.mp4';
const CKEDITOR = {
  type: 'richtext',
  targets: [],
  many: false,
  isPrivate: false,
  customField: 'plugin::ckeditor5.CKEditor',
};

const text = (value: string, marks = {}) => ({ type: 'text', text: value, ...marks });
const paragraph = (...children: object[]) => ({ type: 'paragraph', children });
const link = (url: string) => ({ type: 'link', url, children: [text('Watch')] });

describe('plain text', () => {
  test.each([
    [
      'Markdown',
      '# Title\n\nSome **bo**ld and [a link](/x).\n\n- one\n- two\n\n![alt](/a.png)',
      'Title Some bold and a link. one two',
    ],
    [
      'HTML',
      '<h1>Title</h1><p>Fish &amp; chips<br>1 &lt; 2</p><script>track()</script>',
      'Title Fish & chips 1 < 2',
    ],
    ['signs that are no markup', 'a < b, 2 * 3 and snake_case_name', 'a < b, 2 * 3 and snake_case_name'],
    ['a link that becomes a player', `${WATCH}\n\nSee ${WATCH}`, `See ${WATCH}`],
    ['a player’s fallback', `Before <video src="${FILE}">No support.</video> after`, 'Before after'],
    [
      'blocks',
      [
        { type: 'heading', children: [text('Title')] },
        paragraph(text('<b> is bo'), text('ld', { bold: true })),
      ],
      'Title <b> is bold',
    ],
    ['blocks of the wrong shape', [null, 5, { children: 'x' }, paragraph(text('left'))], 'left'],
  ])('of %s', (_, value, expected) => {
    expect(plainTextOf(toHtml(value))).toBe(expected);
  });

  test('an HTML editor’s text is not read as Markdown', () => {
    expect(plainTextOf(toHtml('<p>a</p>\n\n    <p>*b*</p>', CKEDITOR))).toBe('a *b*');
  });

  test('what is nested beyond the limit is not read', () => {
    expect(plainTextOf(`start${'<div>'.repeat(200_000)}end`)).toBe('start');
  });
});

describe('embeds', () => {
  test.each([
    [
      `<video src="${FILE}" poster="/a.jpg" title="A"></video>`,
      { contentUrl: FILE, thumbnailUrl: '/a.jpg', title: 'A' },
    ],
    [
      `<video><source src="${FILE}"><source src="/a.webm"><object data="/a.swf"></object></video>`,
      { contentUrl: FILE },
    ],
    [
      `<iframe src="${PLAYER}?a=1&amp;b=2" title="YouTube video player"></iframe>`,
      { playerUrl: `${PLAYER}?a=1&b=2` },
    ],
    [
      `<IFRAME SRC='//player.vimeo.com/video/1' title="Rain"></IFRAME>`,
      { playerUrl: 'https://player.vimeo.com/video/1', title: 'Rain' },
    ],
    [`<iframe src="about:blank" data-src="${PLAYER}"></iframe>`, { playerUrl: PLAYER }],
    ['<iframe src="https://player.example.com/1"></iframe>', { playerUrl: 'https://player.example.com/1' }],
    ['<iframe src="https://example.org/1" allowfullscreen></iframe>', { playerUrl: 'https://example.org/1' }],
    [`<embed src="${FILE}">`, { contentUrl: FILE }],
    [
      '<object data="https://example.org/1" type="video/mp4"></object>',
      { contentUrl: 'https://example.org/1' },
    ],
    [
      '<object><param name="movie" value="http://www.youtube.com/v/dQw4w9WgXcQ&hl=en"><embed src="/x.swf"></object>',
      { playerUrl: PLAYER },
    ],
    [`<figure class="media"><oembed url="${WATCH}"></oembed></figure>`, { playerUrl: PLAYER }],
    [`Before\n\n${WATCH}\n\nAfter`, { playerUrl: PLAYER }],
    ['https://youtu.be/_bc-efghij_', { playerUrl: 'https://www.youtube.com/embed/_bc-efghij_' }],
    [`[Watch it](${WATCH})`, { playerUrl: PLAYER }],
    [`<p>&nbsp;${WATCH}<br></p>`, { playerUrl: PLAYER }],
    [[paragraph(text(''), link(WATCH), text(''))], { playerUrl: PLAYER }],
    [[paragraph(text(WATCH))], { playerUrl: PLAYER }],
    [[paragraph(text(`<iframe src="${PLAYER}"></iframe>`))], { playerUrl: PLAYER }],
  ])('%j is one video', (value, expected) => {
    expect(findEmbeds(toHtml(value))).toEqual([expected]);
  });

  test.each([
    [`\`\`\`html\n<iframe src="${PLAYER}"></iframe>\n\`\`\``],
    [`    <video src="${FILE}"></video>`],
    [`Write \`<video src="${FILE}">\` there.`],
    [`\`${WATCH}\``],
    [`<pre><code><iframe src="${PLAYER}"></iframe></code></pre>`],
    [`<!-- <iframe src="${PLAYER}"></iframe> -->`],
    [`&lt;iframe src="${PLAYER}"&gt;&lt;/iframe&gt;`],
    [`See ${WATCH} too.`],
    [`[One](${WATCH}) [two](${WATCH})`],
    ['https://www.youtube.com/@channel'],
    ['https://example.org/video'],
    ['<iframe src="https://www.google.com/maps/embed?pb=1" allowfullscreen></iframe>'],
    ['<iframe src="https://example.org/newsletter"></iframe>'],
    ['<embed src="/videos/guide.pdf">'],
    ['<oembed url="https://twitter.com/a/status/1"></oembed>'],
    [`<audio><source src="${FILE}"></audio><picture><source src="/a.webp"></picture>`],
    [[{ type: 'code', children: [text(`<iframe src="${PLAYER}"></iframe>`)] }]],
    [[paragraph(text(`<iframe src="${PLAYER}"></iframe>`, { code: true }))]],
    [[paragraph(text('See '), link(WATCH))]],
  ])('%j is none', (value) => {
    expect(findEmbeds(toHtml(value))).toEqual([]);
  });

  test('several come in the order of the text', () => {
    const html = toHtml(`<video src="${FILE}"></video>\n\n\`code\`\n\n${WATCH}\n\n<embed src="/b.mov">`);
    expect(findEmbeds(html)).toEqual([{ contentUrl: FILE }, { playerUrl: PLAYER }, { contentUrl: '/b.mov' }]);
  });
});
