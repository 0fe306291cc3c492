import 'server-only';
import { createHmac, timingSafeEqual } from 'node:crypto';

export const sign = (secret: string, text: string) => createHmac('sha256', secret).update(text).digest('hex');

/** In constant time. A secret that is not set matches nothing. */
export function matches(given: unknown, secret: string | undefined): boolean {
  if (!secret || typeof given !== 'string') return false;
  return timingSafeEqual(Buffer.from(sign(secret, given)), Buffer.from(sign(secret, secret)));
}
