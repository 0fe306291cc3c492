import { expect, it } from 'vitest';
import { funnelSteps } from '../../server/src/features/funnel/steps';
import { mergeDays } from '../../server/src/features/funnel/trend-days';

const COUNTS = {
  listed: 100,
  leftOut: 7,
  faulty: 10,
  checked: 40,
  outside: 3,
  google: [
    { progress: 'not-indexed', videos: 9, inspected: 9, faulty: 4 },
    { progress: 'indexed', videos: 20, inspected: 20, faulty: 0 },
    { progress: 'seen', videos: 12, inspected: 2, faulty: 1 },
    { progress: 'clicked', videos: 30, inspected: 30, faulty: 0 },
  ],
};
const videosOf = (counts, withFigures) => funnelSteps(counts, withFigures).map(({ videos }) => videos);

it('loses each video at its first failed step, and tells unknown from not indexed', () => {
  expect(videosOf(COUNTS, true)).toEqual([107, 100, 40, 61, 41, 30]);
  expect(funnelSteps(COUNTS, true)[3].drops).toEqual([
    { drop: 'not-indexed', videos: 5 },
    { drop: 'not-inspected', videos: 21 },
    { drop: 'outside-property', videos: 3 },
  ]);
});

it('ends before the figures, and without Search Console before Google', () => {
  expect(videosOf(COUNTS, false)).toEqual([107, 100, 40, 61]);
  expect(videosOf({ ...COUNTS, google: null }, true)).toEqual([107, 100, 40]);
});

it('adds late clicks to a counted day, and keeps 16 months', () => {
  const history = [
    { day: '2025-01-31', listed: 1 },
    { day: '2025-02-28', listed: 2 },
    { day: '2026-06-27', listed: 3, clicks: 1 },
  ];
  const news = [
    { day: '2026-06-30', listed: 4 },
    { day: '2026-06-27', clicks: 5 },
    { day: '2026-06-26', clicks: 0 },
  ];
  expect(mergeDays(history, news, Date.parse('2026-06-30T10:00Z'))).toEqual([
    { day: '2025-02-28', listed: 2 },
    { day: '2026-06-26', clicks: 0 },
    { day: '2026-06-27', listed: 3, clicks: 5 },
    { day: '2026-06-30', listed: 4 },
  ]);
});
