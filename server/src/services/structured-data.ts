import { errors } from '@strapi/utils';

import type { StructuredDataService } from '../contracts/sitemap';
import { readUsableAddress, withoutFragment } from '../domain/addresses';
import { isSeated } from '../domain/entry';
import type { Entry } from '../domain/entry';
import { withoutStartTime } from '../domain/key-moments';
import { writeStructuredData } from '../formats/json-ld';
import { readStoredVideo } from '../formats/stored-video';
import type { Database } from '../storage/database';
import { entriesOnPages } from '../storage/entries';
import type { SetupReader } from './setup';

export function createStructuredData(database: Database, setupReader: SetupReader): StructuredDataService {
  /** Spelled as the sitemap spells it. Only a path needs the settings. */
  async function pageAt(url: string): Promise<string | null> {
    const address =
      readUsableAddress(url, null) ?? readUsableAddress(url, (await setupReader.settings()).siteUrl);
    return address && withoutFragment(address);
  }

  return {
    async forPage(url) {
      if (typeof url !== 'string' || url.trim() === '') {
        throw new errors.ValidationError('url must be given once, as the address or the path of a page.');
      }
      const asked = await pageAt(url);
      if (asked === null) return '[]';
      const pages = new Set([asked, withoutStartTime(asked)]);
      const entries: Entry[] = await entriesOnPages(await database.current(), pages, 'listed');
      const page = entries.some(({ candidate }) => candidate?.page === asked)
        ? asked
        : withoutStartTime(asked);
      const videos = entries
        .filter(isSeated)
        .filter(({ candidate }) => candidate.page === page)
        .sort((a, b) => a.seat.slot - b.seat.slot)
        .map(({ candidate: { xml, chapters } }) => readStoredVideo(xml, chapters));
      return writeStructuredData(page, videos);
    },
  };
}
