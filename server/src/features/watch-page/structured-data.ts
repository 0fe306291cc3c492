import type { StructuredDataService } from '../../contracts/sitemap';
import { writeStructuredData } from './json-ld';
import type { ReadPageVideos } from './page-videos';

export function createStructuredData(readPageVideos: ReadPageVideos): StructuredDataService {
  return {
    async forPage(url) {
      const found = await readPageVideos(url);
      return found ? writeStructuredData(found.page, found.videos, found.setup.settings) : '[]';
    },
  };
}
