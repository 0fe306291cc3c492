import { errors } from '@strapi/utils';

import type { PageOptions, WatchPage } from '../../contracts/page';
import type { SetupReader } from '../../sitemap/setup';
import { writeStructuredData } from './json-ld';
import { metaTagsOf } from './meta-tags';
import type { ReadAlternates } from './page-alternates';
import { toPageVideo } from './page-video';
import type { ReadPageVideos } from './page-videos';

/** `findable` narrows `include` to some content types. Code on the server is trusted with all. */
export interface Pages {
  forPage(url: string, options?: PageOptions, findable?: string[]): Promise<WatchPage | null>;
}

export function includesMembers(include: unknown = []): boolean {
  const names = String(include).split(',').filter(Boolean);
  if (names.some((name) => name !== 'members')) throw new errors.ValidationError('include takes members.');
  return names.length > 0;
}

export function createPageService(
  readPageVideos: ReadPageVideos,
  readAlternates: ReadAlternates,
  setupReader: SetupReader,
): Pages {
  return {
    async forPage(url, { include } = {}, findable) {
      const forMembers = includesMembers(include);
      const found = await readPageVideos(url);
      if (!found) return null;
      const { page, setup } = found;
      const { settings, sites } = setup;
      const host = sites.hosts.find(({ name }) => name === new URL(page).host);
      const sitemapUrl = host?.sitemapUrl ?? setupReader.publicUrl;
      const [first, ...others] = found.videos.map((entry) => {
        const members = forMembers && (findable?.includes(entry.uid) ?? true) ? entry.video.members : null;
        return toPageVideo(page, { ...entry, video: { ...entry.video, ...members } }, sitemapUrl);
      });
      if (!first || !found.videos[0]) return null;
      const alternates = await readAlternates(found);
      return {
        url: page,
        videos: [first, ...others],
        head: {
          canonical: page,
          alternates: alternates.map(({ locale, page: href }) => ({ hreflang: locale, href })),
          meta: metaTagsOf(toPageVideo(page, found.videos[0], sitemapUrl), settings.publisher),
          jsonLd: writeStructuredData(page, found.videos, settings),
        },
      };
    },
  };
}
