import { notFound } from 'next/navigation';

import { getPages, pathOf } from '@/lib/strapi';

const listPath = (page: number) => (page === 1 ? '/' : `/page/${page}`);

export async function VideoList({ page }: { page: number }) {
  const { data, meta } = await getPages(page);
  const { pageCount } = meta.pagination;
  if (page > Math.max(1, pageCount)) notFound();
  return (
    <main>
      <title>{page === 1 ? 'Videos' : `Videos, page ${page}`}</title>
      <h1>Videos</h1>
      <ul className="videos">
        {data.map(({ url, title, thumbnailUrl, locale }) => (
          <li key={url} lang={locale ?? undefined}>
            <a href={pathOf(url)}>
              {thumbnailUrl && <img src={thumbnailUrl} alt="" loading="lazy" />}
              {title || 'Untitled'}
            </a>
          </li>
        ))}
      </ul>
      <nav aria-label="Pages">
        {page > 1 && <a href={listPath(page - 1)}>Newer videos</a>}
        {page < pageCount && <a href={listPath(page + 1)}>Older videos</a>}
      </nav>
    </main>
  );
}
