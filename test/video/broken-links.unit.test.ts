import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findEmbeds } from '../../server/src/video/embeds/find-embeds';
import { recognizePasted } from '../../server/src/video/embeds/recognize-pasted';
import { judge, sitesOf } from '../support/judge';
import { addresses } from './fixtures/from-tools.json';

const kindsOf = (video: object) => judge({ contentUrl: null, ...video }).findings.map(({ kind }) => kind);

it.each(addresses)('$name is not listed', ({ video }) => {
  expect(judge({ contentUrl: null, ...video })).toMatchObject({ codes: ['video-invalid'], listable: false });
});

it.each([
  ['https://youtu.be/aaaBBBccc11Watch', 'id'],
  ['https://www.youtube.com/embed/aaaBBB…', 'id'],
  ['https://vimeo.com/knots/review/100200/0a1b2c3d4e', 'review'],
  ['https://vimeo.com/reviews/0a1b2c3d-4e5f/videos/100200', 'review'],
  ['https://fr.wikipedia.org/wiki/Fichier:Nœud.webm', 'page'],
  ['https://wiki.example.org/index.php?title=File:Bowline.webm', 'page'],
  ['https://en.wikipedia.org/wiki/Bowline#/media/File:Bowline.webm', 'page'],
  ['https://archive.org/details/knots', 'page'],
  ['https://web.archive.org/web/20260304100000/https://cdn.example.com/a.mp4', 'page'],
  ['https://github.com/knots/site/blob/main/a.mp4', 'page'],
  ['https://git.example.org/knots/site/-/blob/main/a.mp4', 'page'],
  ['https://bitbucket.org/knots/site/src/main/a.mp4', 'page'],
  ['https://codeberg.org/knots/site/src/branch/main/a.mp4', 'page'],
  ['https://huggingface.co/datasets/knots/site/blob/main/a.mp4', 'page'],
  ['https://www.mediafire.com/file/0a1b2c/a.mp4', 'page'],
])('%s is refused for its %s, wherever it is given', (url, cause) => {
  const [embed] = findEmbeds(`<video src="${url}"></video>`);
  for (const video of [{ playerUrl: url }, { contentUrl: url }, embed])
    expect(kindsOf(video)).toEqual([`video-invalid.${cause}`]);
  expect(recognizePasted(url, sitesOf())).toMatchObject({ kind: `no-video.${cause}`, values: {} });
});

it.each([
  'https://upload.wikimedia.org/wikipedia/commons/0/0a/Bowline.webm',
  'https://commons.wikimedia.org/wiki/Special:FilePath/Bowline.webm',
  'https://archive.org/download/knots/bowline.mp4',
  'https://web.archive.org/web/20260304100000id_/https://cdn.example.com/a.mp4',
  'https://github.com/knots/site/blob/main/a.mp4?raw=true',
  'https://cdn.example.com/blob/details/a.mp4',
])('%s is a file', (contentUrl) => expect(kindsOf({ contentUrl })).toEqual([]));

it('a page about a picture is no thumbnail, and a link to one about a video is no embed', () => {
  const page = 'https://commons.wikimedia.org/wiki/File:Bowline';
  expect(judge({ thumbnailUrl: `${page}.jpg` }).codes).toEqual(['thumbnail-invalid']);
  expect(findEmbeds(`<p>${page}.webm</p>`)).toEqual([]);
});

it('a YouTube link is listed only with an id of 11 characters, and rich text does not hide the others', () => {
  const id = fc.string({ unit: fc.constantFrom(...'aZ09_-'), minLength: 1, maxLength: 16, size: 'max' });
  const start = fc.constantFrom(
    'youtu.be/',
    ...['watch?v=', 'embed/', 'shorts/'].map((it) => `youtube.com/${it}`),
  );
  fc.assert(
    fc.property(start, id, (link, typed) => {
      const [embed] = findEmbeds(`<p>https://${link}${typed}</p>`);
      expect(kindsOf(embed)).toEqual(typed.length === 11 ? [] : ['video-invalid.id']);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it.each([
  'https://v5.airtableusercontent.com/v3/u/33/33/1772618400000/a/b',
  'https://file.notion.so/f/f/a/b.jpg?table=block&expirationTimestamp=1772618400000&signature=x',
])('the upload %s expires', (thumbnailUrl) =>
  expect(judge({ thumbnailUrl }).codes).toEqual(['url-expiring']),
);
