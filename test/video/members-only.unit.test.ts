import { expect, it } from 'vitest';
import { writeVideos } from '../../server/src/sitemap/write/video-xml';
import { GOOD_VIDEO, judge } from '../support/judge';

const PLAYER = 'https://www.example.com/player/1';
const PAID = { requiresSubscription: true, transcript: 'Paid words.', captions: ['/paid.vtt'] };
const WITHHELD = { contentUrl: null, captions: [], transcript: null };

it('lists a members-only video by its player, and keeps the rest for members', () => {
  expect(judge({ ...PAID, playerUrl: PLAYER })).toMatchObject({
    codes: [],
    video: {
      ...WITHHELD,
      playerUrl: PLAYER,
      members: {
        contentUrl: GOOD_VIDEO.contentUrl,
        transcript: 'Paid words.',
        captions: [{ format: 'vtt' }],
      },
    },
  });
});

it.each([
  ['an upload', { contentUrl: null, file: { url: '/uploads/knot.mp4' } }],
  ['a file’s URL', {}],
  ['a file in the player’s field', { contentUrl: null, playerUrl: GOOD_VIDEO.contentUrl }],
  ['one URL in both fields', { contentUrl: `${PLAYER}/raw`, playerUrl: `${PLAYER}/raw` }],
  ['a shared file', { contentUrl: null, playerUrl: 'https://www.dropbox.com/s/abc123/knot.mp4?dl=0' }],
])('leaves out a members-only video that has only %s', (_, video) => {
  const judgement = judge({ ...PAID, ...video });
  expect(judgement).toMatchObject({ listable: false, video: { ...WITHHELD, playerUrl: null } });
  expect(judgement.codes).toContain('subscription-file');
});

it('frees the file alone with listSubscriptionFiles', () => {
  expect(judge(PAID, { settings: { listSubscriptionFiles: true } })).toMatchObject({
    codes: [],
    video: { ...WITHHELD, contentUrl: GOOD_VIDEO.contentUrl },
  });
});

it.each([
  ['https://stream.mux.com/SecretId0001.m3u8', null],
  ['https://res.cloudinary.com/knots/video/upload/SecretId0001.mp4', null],
  ['https://cdn.example.com/SecretId0001.mp4', 'https://cdn.example.com/SecretId0001.mp4?vframe/jpg'],
])('gives no thumbnail from which the file %s can be told', (contentUrl, thumbnailUrl) => {
  const { video, listable } = judge({ ...PAID, playerUrl: PLAYER, contentUrl, thumbnailUrl });
  expect([listable, writeVideos([video])[0].includes('SecretId0001')]).toEqual([false, false]);
});

it.each([
  ['Yes', true, []],
  ['premium', true, []],
  ['Free', false, []],
  ['gold tier', true, ['value-dropped']],
])('reads “%s” as members-only: %s', (requiresSubscription, expected, codes) => {
  expect(judge({ requiresSubscription, playerUrl: PLAYER })).toMatchObject({
    codes,
    video: { requiresSubscription: expected },
  });
});
