// Strapi's Preview button opens this, with a link that `strapi/preview.cjs` has signed for one entry.
import { notFound } from 'next/navigation';

import { Watch } from '@/components/Watch';
import { matches, sign } from '@/lib/secrets';
import { getPreview } from '@/lib/strapi';

export const metadata = { robots: 'noindex', referrer: 'strict-origin' };

export default async function Page({ searchParams }: { searchParams: Promise<Record<string, string>> }) {
  const { entry: signed, signature } = await searchParams;
  const secret = process.env.PREVIEW_SECRET;
  if (!secret || !matches(signature, sign(secret, String(signed)))) notFound();
  const { expires, ...entry } = Object.fromEntries(new URLSearchParams(signed));
  if (Number(expires) < Date.now()) return <p>This link has expired. Press Preview again.</p>;
  const page = await getPreview(entry);
  return 'reason' in page ? <p>This entry has no video to show.</p> : <Watch page={page} />;
}
