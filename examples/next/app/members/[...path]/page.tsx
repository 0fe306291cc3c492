// Made for each visitor, so that no cache holds what members pay for.
import { notFound, redirect } from 'next/navigation';

import { Watch } from '@/components/Watch';
import { isMember, signIn } from '@/lib/members';
import { getMembersPage } from '@/lib/strapi';

export const metadata = { robots: 'noindex' };

interface Props {
  params: Promise<{ path: string[] }>;
  searchParams: Promise<{ refused?: string }>;
}

export default async function Page({ params, searchParams }: Props) {
  const path = `/${(await params).path.join('/')}`;

  async function enter(form: FormData) {
    'use server';
    redirect(`/members${path}${(await signIn(form.get('code'))) ? '' : '?refused=1'}`);
  }

  if (!(await isMember())) {
    return (
      <main>
        <title>For members</title>
        <h1>For members</h1>
        <form action={enter}>
          <label>
            Your code <input name="code" type="password" required />
          </label>{' '}
          <button>Sign in</button>
        </form>
        {(await searchParams).refused && <p role="alert">This code is not valid.</p>}
      </main>
    );
  }
  const page = await getMembersPage(path);
  if ('reason' in page) notFound();
  // The public player may be a trailer, so members get the file.
  for (const video of page.videos) if (video.requiresSubscription && video.contentUrl) video.playerUrl = null;
  return <Watch page={page} />;
}
