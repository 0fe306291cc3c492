import { z } from 'zod';

import type { WebAnswer } from '../../../platform/http/web-answer';
import { cloudflareItem, readCloudflareItem } from '../../../video/provider-items/cloudflare';
import { LibraryFailure } from '../failure';
import type { Adapter, Connection } from './adapter';
import { listedOf, oneByOne } from './listed-video';
import type { ApiRequest } from './provider-client';

const PAGE_SIZE = 1_000;
const provider = 'Cloudflare Stream';

const page = z.object({ success: z.literal(true).optional(), result: z.array(cloudflareItem) });

/** A token of the wrong form is answered with 400. */
const failureIn = ({ status, body }: WebAnswer): LibraryFailure | undefined =>
  status === 400 && /authenticat|authoriz/i.test(body.toString())
    ? new LibraryFailure('secret-refused', { provider, status })
    : undefined;

const requestOf = ({ address, secret }: Connection, path = ''): ApiRequest => ({
  url: `https://api.cloudflare.com/client/v4/accounts/${address}/stream${path}`,
  headers: { authorization: `Bearer ${secret}` },
  failureIn,
});

export const cloudflare: Adapter = {
  readAddress: (typed) => /^[\w-]+$|(?<=cloudflare\.com\/)[0-9a-f]{32}/i.exec(typed)?.[0] ?? null,

  /** There are no pages: each request starts at the last video of the one before. */
  async *list(connection) {
    let start: string | undefined;
    let before = new Set<unknown>();
    for (;;) {
      const query = { asc: 'true', start };
      const { result } = await connection.client.json({ ...requestOf(connection), query }, page);
      const fresh = result.filter(({ uid }) => !before.has(uid));
      const last = result.findLast(({ created }) => created)?.created;
      yield { videos: fresh.map((item) => listedOf('cloudflare', readCloudflareItem(item))) };
      if (fresh.length === 0 || !last) {
        if (result.length >= PAGE_SIZE) throw new LibraryFailure('cut-short', { provider });
        return;
      }
      // A little earlier, so that videos of the same moment are not lost, whether or not `start` counts as within.
      start = new Date(Date.parse(last) - 1).toISOString();
      before = new Set(result.map(({ uid }) => uid));
    }
  },

  inquiryOf: (connection) =>
    oneByOne(async (uid) => {
      const reply = await connection.client.find(
        requestOf(connection, `/${uid}`),
        z.object({ result: cloudflareItem }),
      );
      return reply && listedOf('cloudflare', readCloudflareItem(reply.result));
    }),
};
