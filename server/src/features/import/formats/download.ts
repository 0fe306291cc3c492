import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { IMPORT_LIMITS } from '../contract';
import type { WebClient, WebRequest } from '../../../platform/http/client';
import { ImportRefusal } from '../rows/refusal';
import { openImportFile } from './file-text';
import type { ImportFile } from './file-text';

const TIMEOUT_MS = 120_000;

/** Hands `use` the file at an address, which is kept until `use` ends. A refusal never quotes the address. */
export async function withDownload<Result>(
  web: WebClient,
  url: string,
  use: (file: ImportFile) => Promise<Result>,
  { signal }: Pick<WebRequest, 'signal'> = {},
): Promise<Result> {
  const limit = IMPORT_LIMITS.downloadBytes;
  const answer = await web.request({ url, signal, maxBytes: limit + 1, timeout: TIMEOUT_MS });
  if (answer.failure)
    throw new ImportRefusal(answer.failure === 'refused' ? 'address-private' : 'address-silent');
  if (answer.status !== 200) throw new ImportRefusal('address-status', { status: answer.status });
  if (answer.cut) throw new ImportRefusal('file-large', { limit: limit / 2 ** 20 });

  const folder = await mkdtemp(join(tmpdir(), 'video-sitemap-'));
  try {
    const path = join(folder, 'download');
    await writeFile(path, answer.body);
    return await use(await openImportFile(path));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
