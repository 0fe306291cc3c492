import { expect, it } from 'vitest';
import { heldUntil, judgeAnswer } from '../../server/src/features/index-now/protocol';
import { parseConfig } from '../support/settings-schema';

const REQUEST = { host: 'www.example.com', pages: 3 };
const answer = (status: number, retryAfter: number | null = null): any => ({
  failure: null,
  status,
  retryAfter,
  body: '',
});
const judge = (outcome, previous?) => judgeAnswer(REQUEST, outcome, previous, 0);

function waitsAfter(outcome, count: number) {
  let last;
  return Array.from({ length: count }, () => (last = judge(outcome, last)).retryAt! / 1_000);
}

it.each([
  [answer(200), 'accepted', null],
  [answer(202), 'received', null],
  [answer(400), 'bad-request', null],
  [answer(403), 'bad-key', 60_000],
  [{ ...answer(403), body: '{"errorCode":"UserForbiddedToAccessSite"}' }, 'bad-key', 60_000],
  [{ ...answer(403), body: '{"errorCode":"SiteVerificationNotCompleted"}' }, 'verifying', 60_000],
  [answer(422), 'bad-pages', null],
  [answer(429), 'slow-down', 60_000],
  [answer(503), 'unexpected', 60_000],
  [answer(301), 'unexpected', 60_000],
  [{ failure: 'timeout' }, 'no-answer', 60_000],
  [{ failure: 'refused' }, 'private-endpoint', 60_000],
])('takes %j as %s', (given, outcome, retryAt) => {
  expect(judge(given)).toMatchObject({ outcome, retryAt });
});

it('doubles its wait up to an hour, and starts over after a success', () => {
  expect(waitsAfter(answer(429), 8)).toEqual([60, 120, 240, 480, 960, 1_920, 3_600, 3_600]);
  const recovered = judge(answer(200), judge(answer(429)));
  expect(judge(answer(429), recovered).retryAt).toBe(60_000);
});

it('waits as long as Retry-After says, and longer if that keeps failing', () => {
  expect(waitsAfter(answer(429, 7_200_000), 2)).toEqual([7_200, 7_200]);
  expect(waitsAfter(answer(429, 0), 4)).toEqual([1, 2, 4, 8]);
});

it('holds back every host after a 429, and only its own after another failure', () => {
  const may = (status: number, host: string, now: number) => heldUntil(host, [judge(answer(status))]) <= now;
  expect([may(429, 'example.fr', 59_999), may(429, 'example.fr', 60_000)]).toEqual([false, true]);
  expect([may(500, REQUEST.host, 0), may(500, 'example.fr', 0)]).toEqual([false, true]);
});

it.each([
  [{ indexNowKey: 'short' }, 'indexNowKey must be 8 to 128'],
  [{ indexNowKey: 'with/a/slash' }, 'indexNowKey must be 8 to 128'],
  [{ indexNowEndpoint: 'indexnow.example.com' }, 'indexNowEndpoint must be a full address'],
])('refuses %j', (config, message) => {
  expect(() => parseConfig(config)).toThrow(message);
});
