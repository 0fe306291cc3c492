import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { metaTagsOf } from '../../server/src/features/watch-page/meta-tags';
import { toPageVideo } from '../../server/src/features/watch-page/page-video';
import { GOOD_VIDEO, judge, PAGE, sourceVideo } from '../support/judge';

const PLAYER = 'https://player.vimeo.com/video/123';
const STREAM = 'https://cdn.example.com/knot.m3u8';

function tagsOf(typed, locale = 'en') {
  const source = sourceVideo(typed, { locale });
  const video = toPageVideo(PAGE, { ...source, source, video: judge(typed).video }, '');
  const tags = metaTagsOf(video, { name: 'Knots' }) as any[];
  return Object.fromEntries(tags.map(({ property, name, content }) => [property ?? name, content]));
}

it('describes a file, and nothing that the video lacks', () => {
  expect(tagsOf({ duration: 90, publicationDate: '2026-01-02T03:04:05Z', tags: ['rope'] }, 'fr-CA')).toEqual({
    description: GOOD_VIDEO.description,
    'og:type': 'video.other',
    'og:url': PAGE,
    'og:title': 'Knot',
    'og:description': GOOD_VIDEO.description,
    'og:site_name': 'Knots',
    'og:locale': 'fr_CA',
    'og:image': GOOD_VIDEO.thumbnailUrl,
    'og:video': GOOD_VIDEO.contentUrl,
    'og:video:secure_url': GOOD_VIDEO.contentUrl,
    'og:video:type': 'video/mp4',
    'video:duration': '90',
    'video:release_date': '2026-01-02T03:04:05.000Z',
    'video:tag': 'rope',
    'twitter:card': 'summary_large_image',
    'twitter:title': 'Knot',
    'twitter:description': GOOD_VIDEO.description,
    'twitter:image': GOOD_VIDEO.thumbnailUrl,
  });
  expect(tagsOf({})).not.toHaveProperty('og:locale');
});

it('gives Open Graph the player in place of a stream, and X only a player over HTTPS', () => {
  expect(tagsOf({ contentUrl: STREAM, playerUrl: PLAYER })).toMatchObject({
    'og:video': PLAYER,
    'og:video:type': 'text/html',
    'twitter:card': 'player',
    'twitter:player': PLAYER,
    'twitter:player:width': '1280',
    'twitter:player:height': '720',
  });
  expect(tagsOf({ playerUrl: PLAYER })['og:video']).toBe(GOOD_VIDEO.contentUrl);
  const plain = tagsOf({ contentUrl: null, playerUrl: 'http://www.example.com/play' });
  expect(Object.keys(plain).filter((key) => /secure|player/.test(key))).toEqual([]);
});

it.each([
  ['https://youtube.com/shorts/aaaBBBccc11', ['1080', '1920']],
  ['https://www.tiktok.com/@knots/video/7000000000000000001', ['1080', '1920']],
  [`<iframe src="${PLAYER}" width="640" height="480"></iframe>`, ['640', '480']],
  [`<iframe src="${PLAYER}" width="100%" height="480"></iframe>`, [undefined, undefined]],
  ['https://youtu.be/aaaBBBccc11', [undefined, undefined]],
])('gives Open Graph the size of %s only if it is known', (playerUrl, size) => {
  const tags = tagsOf({ contentUrl: null, playerUrl });
  expect([tags['og:video:type'], tags['og:video:width'], tags['og:video:height']]).toEqual([
    'text/html',
    ...size,
  ]);
});

it('has types that import nothing', () => {
  const types = fs.readFileSync(
    path.join(import.meta.dirname, '../../server/src/features/watch-page/contract.ts'),
    'utf8',
  );
  expect(types).not.toMatch(/\bfrom '|import\(/);
});
