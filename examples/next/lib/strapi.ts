import 'server-only';
import { createHash } from 'node:crypto';
import type {
  DocumentPage,
  PageAbsence,
  PagedData,
  PageSummary,
  WatchPage,
} from 'strapi-plugin-video-sitemap/page';

const { STRAPI_URL, STRAPI_TOKEN, SITE_URL = '' } = process.env;
const PAGE_SIZE = 24;

/** Everything that Next.js caches has `all`, and one more tag. */
export const TAGS = {
  all: 'videos',
  lists: 'video-lists',
  /** The same for each spelling of a path, and short enough for a tag. */
  page: (path: string) => createHash('sha1').update(unescape(path).replace(/\/$/, '')).digest('hex'),
};

/** Without a tag, the answer is for one visitor, and is not cached. */
async function ask<Answer>(
  route: string,
  query: Record<string, string>,
  tag?: string,
): Promise<Answer | PageAbsence> {
  const response = await fetch(`${STRAPI_URL}/api/video-sitemap/${route}?${new URLSearchParams(query)}`, {
    headers: { authorization: `Bearer ${STRAPI_TOKEN}` },
    ...(tag ? { next: { tags: [TAGS.all, tag] } } : { cache: 'no-store' }),
  });
  if (response.ok) return response.json();
  const absence = response.status === 404 && (await response.json().catch(() => null))?.error?.details;
  if (absence?.reason) return absence;
  // Next.js goes on serving the page that it has cached.
  const advice = [401, 403].includes(response.status) ? ' Set STRAPI_TOKEN to a read-only API token.' : '';
  throw new Error(`Strapi answered ${response.status} for /api/video-sitemap/${route}.${advice}`);
}

export const pathOf = (url: string) => new URL(url).pathname;

/** A video that is excluded from the sitemap keeps its page, and a live stream has one before its date. */
export async function getWatchPage(path: string): Promise<WatchPage | PageAbsence> {
  const page = await ask<WatchPage>('page', { url: path, include: 'excluded' }, TAGS.page(path));
  if (!('reason' in page) || page.reason === 'moved') return page;
  const coming = await ask<WatchPage>('page', { url: path, include: 'excluded,scheduled' }, TAGS.page(path));
  return 'videos' in coming && coming.videos.every(({ live, liveStart }) => live || liveStart)
    ? coming
    : page;
}

export const getMembersPage = (path: string) =>
  ask<WatchPage>('page', { url: path, include: 'excluded,members' });

export const getPreview = (entry: Record<string, string>) =>
  ask<DocumentPage>('page', { ...entry, include: 'excluded,scheduled,members' });

export const getPages = (page: number) =>
  ask(
    'pages',
    { host: new URL(SITE_URL).host, page: String(page), pageSize: String(PAGE_SIZE) },
    TAGS.lists,
  ) as Promise<PagedData<PageSummary>>;
