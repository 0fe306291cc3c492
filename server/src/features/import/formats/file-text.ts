import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

import { IMPORT_LIMITS } from '../contract';
import { ImportRefusal } from '../rows/refusal';
import { openWorkbook } from './workbook-rows';
import type { VideoSheet } from './workbook-rows';

export interface ImportFile {
  path: string;
  gzipped: boolean;
  /** After unzipping. */
  bytes: number;
  /** Of an `.xlsx` workbook, which is read at once. */
  sheet?: VideoSheet;
}

const GZIP = '\x1f\x8b';
const ZIP = 'PK\x03\x04';
const WORKBOOKS = [ZIP, '\xd0\xcf\x11\xe0'];
const OTHER_KINDS = { PDF: '%PDF-', PNG: '\x89PNG', JPEG: '\xff\xd8\xff', RTF: '{\\rtf', gzip: GZIP };

async function* bytesOf({ path, gzipped }: Omit<ImportFile, 'bytes'>): AsyncGenerator<Buffer> {
  const file = createReadStream(path);
  try {
    // The pipeline hands its error to the stream that is read here.
    yield* gzipped ? pipeline(file, createGunzip({ chunkSize: 65_536 }), () => undefined) : file;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith('Z_') ? new ImportRefusal('file-gzip') : error;
  }
}

async function peek(path: string): Promise<{ size: number; start: string }> {
  try {
    const handle = await open(path);
    try {
      const { buffer } = await handle.read(Buffer.alloc(ZIP.length), 0, ZIP.length, 0);
      return { size: (await handle.stat()).size, start: buffer.toString('latin1') };
    } finally {
      await handle.close();
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ImportRefusal('file-missing', { path: String(path), cause: code ?? message });
  }
}

function checkSize(bytes: number): void {
  if (bytes > IMPORT_LIMITS.bytes)
    throw new ImportRefusal('file-large', { limit: IMPORT_LIMITS.bytes / 2 ** 20 });
}

function checkKind(firstBytes: Buffer): void {
  const start = firstBytes.toString('latin1', 0, 8);
  if (WORKBOOKS.some((signature) => start.startsWith(signature))) throw new ImportRefusal('file-workbook');
  const [kind] = Object.entries(OTHER_KINDS).find(([, signature]) => start.startsWith(signature)) ?? [];
  if (kind) throw new ImportRefusal('file-other', { kind });
}

/** Refuses what its bytes alone rule out. Unzipping only to count is far quicker than parsing up to the limit. */
export async function openImportFile(path: string): Promise<ImportFile> {
  const { size, start } = await peek(path);
  checkSize(size);
  const file = { path, gzipped: start.startsWith(GZIP) };
  if (start === ZIP) return { ...file, bytes: size, sheet: await openWorkbook(path) };
  let bytes = 0;
  for await (const chunk of bytesOf(file)) {
    if (bytes === 0) checkKind(chunk);
    if (!file.gzipped) return { ...file, bytes: size };
    checkSize((bytes += chunk.length));
  }
  return { ...file, bytes };
}

/** The file's text in pieces, with every line ended by `\n`. `onBytes` gets the bytes read so far. */
export async function* textOf(
  file: ImportFile,
  encoding = 'utf-8',
  onBytes?: (bytes: number) => void,
): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new ImportRefusal(chunk ? 'file-encoding' : 'file-cut', { encoding: decoder.encoding });
    }
  };
  let bytes = 0;
  let afterReturn = false;
  for await (const chunk of bytesOf(file)) {
    const text = decode(chunk);
    yield (afterReturn && text.startsWith('\n') ? text.slice(1) : text).replace(/\r\n?/g, '\n');
    afterReturn = text.endsWith('\r');
    onBytes?.((bytes += chunk.length));
  }
  yield decode();
}
