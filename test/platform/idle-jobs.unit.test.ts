import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createJob } from '../../server/src/platform/jobs/job';

const HOUR = 3_600_000;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function startJob(polls, returns = (): any => undefined) {
  const work = vi.fn(async () => returns());
  const job = createJob({ name: 'a job', intervalMs: 60_000, log: { warn() {}, error() {} }, work });
  job.start(polls);
  async function runsIn(ms) {
    const before = work.mock.calls.length;
    await pass(ms);
    return work.mock.calls.length - before;
  }
  return { job, runsIn };
}

it('runs at the start, and then at its interval', async () => {
  expect(await startJob(true).runsIn(HOUR + 1)).toBe(61);
});

it('runs once for many wakes, at the earliest time that they ask for', async () => {
  const { job, runsIn } = startJob(true);
  await pass(10);
  for (const delayMs of [5_000, 1_000, 9_000]) job.wake(delayMs);
  expect([await runsIn(999), await runsIn(1), await runsIn(50_000)]).toEqual([0, 1, 0]);
});

it('does not run without polling, but for work that is due or asked for', async () => {
  const dueAt = Date.now() + 1_000 * HOUR;
  const { job, runsIn } = startJob(false, () => (Date.now() < dueAt ? dueAt - Date.now() : undefined));
  await pass(10);
  expect(await runsIn(100 * HOUR)).toBe(0);
  job.wake();
  expect(await runsIn(HOUR)).toBe(1);
  await pass(dueAt - Date.now() - 1_000);
  expect(await runsIn(100 * HOUR)).toBe(1);
});

it('tries again soon after a failure, also without polling', async () => {
  const { runsIn } = startJob(false, () => Promise.reject(new Error('The database is away.')));
  expect(await runsIn(11_000)).toBe(3);
});
