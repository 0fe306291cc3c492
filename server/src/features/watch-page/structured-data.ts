import type { StructuredDataService } from '../../contracts/sitemap';
import { readQuery } from '../../platform/content/paging';
import type { SetupReader } from '../../sitemap/setup';
import { writeStructuredData } from './json-ld';
import { describedAmong } from './page-answer';
import { pagesMeantBy } from './page-videos';
import type { ReadPageVideos } from './page-videos';
import { URL_QUERY } from './queries';

export function createStructuredData(
  readPageVideos: ReadPageVideos,
  setupReader: SetupReader,
): StructuredDataService {
  return {
    async forPage(given) {
      const { url } = readQuery(URL_QUERY, { url: given });
      const setup = await setupReader.read();
      const found = setup && (await readPageVideos(pagesMeantBy(url, setup), setup));
      return found ? writeStructuredData(found.page, describedAmong(found.listed), setup.settings) : '[]';
    },
  };
}
