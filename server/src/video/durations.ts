import { isDottedTime } from '../contracts/dotted-time';
import { readNumber } from './rules/values';

/** The first part may run past 59, as in 90:00. Seconds of one digit need hours before them: `2:5` may be a cut 2:50. */
const CLOCK = /^(?!\d+:\d(?:[.,]|$))(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]?\d(?:[.,]\d+)?)$/;
const AMOUNT = String.raw`(\d+(?:[.,]\d+)?)`;
/** Years and months have no fixed length, so they pass only as zero, which some libraries write. */
const ISO = new RegExp(
  `^P(?=.*\\d)(?:0+Y)?(?:0+M)?(?:${AMOUNT}D)?(?:T(?=\\d)(?:${AMOUNT}H)?(?:${AMOUNT}M)?(?:${AMOUNT}S)?)?$`,
  'i',
);
const SECONDS_PER_UNIT = [1, 60, 3_600, 86_400];

/** Seconds, from `125`, `2:05`, `00:02:05` or `PT2M5S`. The range is for the rules to judge. */
export function readDuration(value: unknown): number | undefined {
  if (typeof value !== 'string') return readNumber(value);
  const amounts = (CLOCK.exec(value.trim()) ?? ISO.exec(value.trim()))?.slice(1).reverse();
  if (!amounts) return readNumber(value);
  return SECONDS_PER_UNIT.reduce(
    (seconds, unit, position) => seconds + unit * Number(amounts[position]?.replace(',', '.') ?? 0),
    0,
  );
}

export function readChapterStart(value: unknown): number | undefined {
  return typeof value === 'string' && isDottedTime(value) ? undefined : readDuration(value);
}
