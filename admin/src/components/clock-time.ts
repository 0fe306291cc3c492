const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** `2:05` or `1:02:05`. */
export function formatClockTime(totalSeconds: number): string {
  if (totalSeconds < 0) return `-${formatClockTime(-totalSeconds)}`;
  const whole = Math.round(totalSeconds);
  const hours = Math.floor(whole / 3600);
  const minutes = Math.floor(whole / 60) % 60;
  const seconds = twoDigits(whole % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

/** Seconds from `125`, `2:05` or `1:02:05`: `null` for no text, `NaN` for any other. It fits an integer column. */
export function parseClockTime(text: string): number | null {
  const trimmed = text.trim();
  if (trimmed === '') return null;
  if (!/^\d{1,5}(:[0-5]?\d){0,2}$/.test(trimmed)) return NaN;
  return trimmed.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}
