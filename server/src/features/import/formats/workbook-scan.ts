import { createReadStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import { Parser } from 'htmlparser2';
import { Parse } from 'unzipper-esm';
import type { Entry } from 'unzipper-esm';

import { IMPORT_LIMITS } from '../contract';
import { ImportRefusal } from '../rows/refusal';
import { createWorkbookLinks } from './workbook-links';
import type { WorkbookLinks } from './workbook-links';

export interface WorkbookFacts {
  /** Whether some cells show a time as `3:10`, which then is hours and minutes to Excel. */
  hidesSeconds: boolean;
  /** Whether its days count from 1904, as in old versions of Excel for the Mac. */
  countsFrom1904: boolean;
  links: WorkbookLinks;
}

/** The parts that the library unpacks. It passes over pictures and the like. */
const XML_PART = /\.xml(?:\.rels)?$/;
const CELL = /^([A-Z]{0,3})(\d+)$/;
const BUILT_IN_HOURS_AND_MINUTES = ['18', '20'];
const HOURS_AND_MINUTES = /^[^dys]*h[^dys]*$/i;

const tooLarge = (): ImportRefusal =>
  new ImportRefusal('file-large.workbook', { limit: IMPORT_LIMITS.workbookBytes / 2 ** 20 });

const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

/** `onCells` gets what a sheet adds to the cells that the library makes: it fills every gap up to the last value. */
function createPartScanner(part: string, facts: WorkbookFacts, onCells: (added: number) => void): Parser {
  let [depth, row, column, rows, width, counted] = [0, 0, 0, 0, 0, 0];
  let filledRows = 0;
  let cell = '';
  let formula: string | null = null;
  return new Parser(
    {
      onopentag(tag, attributes) {
        const { r, numFmtId = '', formatCode = '', date1904 } = attributes;
        if (++depth > IMPORT_LIMITS.nesting) throw new ImportRefusal('file-damaged');
        const name = tag.slice(tag.indexOf(':') + 1);
        if (name === 'xf' || name === 'numFmt')
          facts.hidesSeconds ||=
            BUILT_IN_HOURS_AND_MINUTES.includes(numFmtId) || HOURS_AND_MINUTES.test(formatCode.slice(0, 99));
        facts.countsFrom1904 ||= date1904 === '1' || date1904 === 'true';
        facts.links.onTag(part, name, attributes);
        if (name === 'c') cell = r ?? '';
        if (name === 'f') formula = '';
        if (name === 'row') rows += 1;
        if ((name === 'row' || name === 'c') && r !== undefined) {
          const [, letters = '', number] = CELL.exec(r) ?? [];
          if (!number) throw new ImportRefusal('file-damaged');
          [row, column] = [Number(number), columnOf(letters)];
        }
        rows = Math.max(rows, row);
        if (rows > IMPORT_LIMITS.rows) throw new ImportRefusal('file-rows', { limit: IMPORT_LIMITS.rows });
        if (name === 'v' || name === 'is') [filledRows, width] = [rows, Math.max(width, column)];
        const cells = rows + filledRows * width;
        if (cells > counted) onCells(cells - counted);
        counted = cells;
      },
      ontext(text) {
        if (formula !== null) formula += text;
      },
      onclosetag() {
        depth -= 1;
        if (formula) facts.links.onFormula(part, cell, formula);
        formula = null;
      },
    },
    { xmlMode: true, decodeEntities: false },
  );
}

/**
 * The library holds a whole workbook in memory, and trusts the sizes and cell addresses in it. So it is first
 * unpacked as a stream, by the same unzipper, and refused as soon as it passes a limit.
 */
export async function scanWorkbook(path: string): Promise<WorkbookFacts> {
  const facts = { hidesSeconds: false, countsFrom1904: false, links: createWorkbookLinks() };
  const file = createReadStream(path);
  let [parts, bytes, declared, cells] = [0, 0, 0, 0];
  let isWorkbook = false;

  function onCells(added: number): void {
    if ((cells += added) > IMPORT_LIMITS.workbookCells)
      throw new ImportRefusal('file-cells', { limit: IMPORT_LIMITS.workbookCells });
  }

  async function scan(entry: Entry): Promise<void> {
    if (++parts > IMPORT_LIMITS.workbookParts) throw new ImportRefusal('file-workbook');
    if (!XML_PART.test(entry.path)) return entry.autodrain().promise();
    isWorkbook ||= entry.path === 'xl/workbook.xml';
    declared += (entry.vars as { uncompressedSize?: number }).uncompressedSize ?? 0;
    if (declared > IMPORT_LIMITS.workbookBytes) throw tooLarge();
    const scanner = createPartScanner(entry.path, facts, onCells);
    for await (const chunk of entry as AsyncIterable<Buffer>) {
      if ((bytes += chunk.length) > IMPORT_LIMITS.workbookBytes) throw tooLarge();
      scanner.write(chunk.toString('latin1'));
    }
  }

  try {
    const archive = file.pipe(Parse());
    const scans: Promise<void>[] = [];
    await new Promise((resolve, reject) => {
      file.on('error', reject);
      archive.on('error', reject).on('entry', (entry: Entry) => scans.push(scan(entry).catch(reject)));
      finished(archive, { readable: false })
        .then(() => Promise.all(scans))
        .then(resolve, reject);
    });
  } catch (error) {
    throw error instanceof ImportRefusal ? error : new ImportRefusal('file-damaged');
  } finally {
    file.destroy();
  }
  if (!isWorkbook) throw new ImportRefusal('file-workbook');
  return facts;
}
