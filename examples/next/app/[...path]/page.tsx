// Every path is asked for, so the site follows any page pattern, and redirects from an earlier one.
import { notFound, permanentRedirect } from 'next/navigation';

import { Watch } from '@/components/Watch';
import { getWatchPage } from '@/lib/strapi';

/** Each page is made at its first visit, and then cached. */
export const generateStaticParams = () => [];

export default async function Page({ params }: { params: Promise<{ path: string[] }> }) {
  const path = `/${(await params).path.join('/')}`;
  const page = await getWatchPage(path);
  if ('movedTo' in page) permanentRedirect(page.movedTo);
  if ('reason' in page) notFound();
  return (
    <Watch page={page}>
      {page.videos.some(({ requiresSubscription }) => requiresSubscription) && (
        <a href={`/members${path}`} rel="nofollow">
          Watch the whole video as a member
        </a>
      )}
    </Watch>
  );
}
