import { expect, test } from 'vitest';
import { dayOf, startOfDay } from '../../admin/src/features/all-videos/days';

test('a picked day stays that day, and begins at the user’s midnight', () => {
  const midnight = new Date(2030, 11, 31);
  expect(startOfDay('2030-12-31')).toBe(midnight.toISOString());
  for (const picked of [midnight, new Date('2030-12-31T00:00Z')]) expect(dayOf(picked)).toBe('2030-12-31');
});

test.each(['2030-02-30', '2030-13-01', '2030-12-31T18:00:00Z', 'soon'])('%s is left to the server', (text) =>
  expect(startOfDay(text)).toBe(text),
);
