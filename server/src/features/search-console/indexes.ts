import type { IndexReport } from './contract';
import type { PoliteClient } from '../../platform/http/polite-client';
import { fetchRobots } from '../live-checks';
import type { Connection } from './connection';
import { failedFor } from './failure';
import { coverageOf } from './property';

const UNSUBMITTED = {
  submittedAt: null,
  refusal: null,
  isAnnounced: null,
  readAt: null,
  errors: 0,
  warnings: 0,
  videos: null,
};

/** An index outside the property is offered too: Google takes it where the same account has verified both hosts. */
export async function submitIndex(
  { client, property, signal }: Connection,
  url: string,
): Promise<IndexReport> {
  try {
    await client.submit(property, url, signal);
    return { ...UNSUBMITTED, url, submittedAt: new Date().toISOString() };
  } catch (error) {
    if (!failedFor(error, 'rejected', 'no-access')) throw error;
    if (!coverageOf(property)(url)) return { ...UNSUBMITTED, url, refusal: 'outside' };
    if (error.failure.reason === 'rejected') throw error;
    return { ...UNSUBMITTED, url, refusal: 'permission' };
  }
}

/** An index that we could not submit may have been submitted by hand, and then has a report all the same. */
export async function readIndex(
  { client, property, signal }: Connection,
  index: IndexReport,
): Promise<IndexReport> {
  try {
    const { lastDownloaded, errors, warnings, contents } = await client.sitemap(property, index.url, signal);
    return {
      ...index,
      submittedAt: index.submittedAt ?? new Date().toISOString(),
      refusal: null,
      readAt: lastDownloaded === null ? null : new Date(lastDownloaded).toISOString(),
      errors,
      warnings,
      videos: contents.find(({ type }) => type === 'VIDEO')?.submitted ?? null,
    };
  } catch (error) {
    if (failedFor(error, 'rejected') || (index.refusal === 'outside' && failedFor(error, 'no-access')))
      return index;
    throw error;
  }
}

/** Google finds an index outside the property only through the site's robots.txt. `null` if that cannot be read. */
export async function isNamedInRobots(
  web: PoliteClient,
  { signal }: Connection,
  siteUrl: string,
  indexUrl: string,
): Promise<boolean | null> {
  const reading = await fetchRobots(web, siteUrl, signal);
  return reading.state === 'read' ? reading.robots.namesSitemap(indexUrl) : null;
}
