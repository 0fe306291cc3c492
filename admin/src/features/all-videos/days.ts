// The URL of a view holds a day. It begins at the user's midnight, since the list shows dates in the user's time zone.

const DAY = /^\d{4}-\d\d-\d\d$/;

/** Some versions of the design system's date picker give midnight in UTC, and others the user's. */
export function dayOf(picked: Date): string {
  const isUtc = picked.toISOString().endsWith('T00:00:00.000Z');
  const offset = isUtc ? 0 : picked.getTimezoneOffset() * 60_000;
  return new Date(picked.getTime() - offset).toISOString().slice(0, 10);
}

/** Any other text stays as it is, for the server to take or refuse. */
export function startOfDay(text: string): string {
  const start = new Date(`${text}T00:00`);
  return DAY.test(text) && start.getDate() === Number(text.slice(-2)) ? start.toISOString() : text;
}
