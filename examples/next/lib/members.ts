// All members share one code here. A site with accounts asks its own session in `isMember`.
import 'server-only';
import { cookies } from 'next/headers';

import { matches, sign } from './secrets';

const { MEMBERS_CODE, SITE_URL } = process.env;
const COOKIE = 'member';
const PASS = MEMBERS_CODE && sign(MEMBERS_CODE, COOKIE);

export const isMember = async () => matches((await cookies()).get(COOKIE)?.value, PASS);

export async function signIn(code: unknown): Promise<boolean> {
  if (!PASS || !matches(code, MEMBERS_CODE)) return false;
  (await cookies()).set(COOKIE, PASS, {
    httpOnly: true,
    sameSite: 'lax',
    secure: SITE_URL?.startsWith('https:'),
  });
  return true;
}
