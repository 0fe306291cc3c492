const AMOUNT = String.raw`(\d{1,9}(?:[.,]\d\d?)?)`;
const unit = (names: string): string =>
  String.raw`(?:${AMOUNT} ?(?:${names})(?![a-z])\.?(?:,? (?:and |et |und |y )?)?)?`;

/** In English, French, German and Spanish. A last number without a unit is in the next smaller one, as in `1h03`. */
const WORDED = new RegExp(
  `^${unit('d|days?|jours?')}${unit('h|hrs?|hours?|heures?|std|stunden?|horas?')}` +
    `${unit("m|mn|mins?|minut(?:es?|en|os?)|['′’]")}${unit(`s|secs?|sek|second(?:es?|s)?|sekunden?|segundos?|["″”]|''`)}` +
    String.raw`([0-5]?\d)?$`,
  'i',
);
const SECONDS_PER_UNIT = [86_400, 3_600, 60, 1];

/** Seconds, from `1 hour, 3 minutes`, `3 min 10` or `3'10"`. */
export function readWordedDuration(text: string): number | undefined {
  const [, ...amounts] = WORDED.exec(text.replace(/\s+/g, ' ')) ?? [];
  const rest = amounts.pop();
  const last = amounts.findLastIndex(Boolean);
  if (last === -1 || (rest && last === SECONDS_PER_UNIT.length - 1)) return undefined;
  if (rest) amounts[last + 1] = rest;
  return SECONDS_PER_UNIT.reduce(
    (sum, seconds, position) => sum + seconds * Number(amounts[position]?.replace(',', '.') ?? 0),
    0,
  );
}
