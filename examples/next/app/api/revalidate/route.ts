// The plugin's `alerts.revalidateUrl` is this route, with `?secret=`.
import { revalidateTag } from 'next/cache';
import type { NextRequest } from 'next/server';

import { matches } from '@/lib/secrets';
import { pathOf, TAGS } from '@/lib/strapi';

export async function POST(request: NextRequest) {
  if (!matches(request.nextUrl.searchParams.get('secret'), process.env.REVALIDATE_SECRET))
    return new Response(null, { status: 401 });
  const { pages = [], truncated }: { pages?: string[]; truncated?: boolean } = await request.json();
  const tags = truncated ? [TAGS.all] : [TAGS.lists, ...pages.map((url) => TAGS.page(pathOf(url)))];
  // Without a time of grace, so that nobody is served a video that was withdrawn.
  for (const tag of tags) revalidateTag(tag, { expire: 0 });
  return new Response(null, { status: 204 });
}
