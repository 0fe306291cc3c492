import { posix } from 'node:path';
import { decodeXML } from 'entities';

import type { Attributes } from '../../../video/embeds/html';

/** Gathers the targets of a workbook's links as its parts are scanned. The library gives only a cell's text. */
export interface WorkbookLinks {
  onTag(part: string, name: string, attributes: Attributes): void;
  onFormula(part: string, cell: string, formula: string): void;
  /** By the address of the cell, such as `B2`. */
  ofSheet(name: string): Map<string, string>;
}

const WORKBOOK = 'xl/workbook.xml';

/** The scan reads bytes as Latin-1, and leaves entities alone. */
const textOf = (scanned: string): string => decodeXML(Buffer.from(scanned, 'latin1').toString());

const relationsOf = (part: string): string => `${posix.dirname(part)}/_rels/${posix.basename(part)}.rels`;

export function createWorkbookLinks(): WorkbookLinks {
  const sheetIds = new Map<string, string>();
  /** By a part of relations and an id in it. */
  const targets = new Map<string, string>();
  const links: { part: string; cell: string; id?: string; url?: string }[] = [];

  return {
    onTag(part, name, { 'r:id': id, Id, Target, ref, name: sheet }) {
      if (name === 'sheet' && sheet && id) sheetIds.set(textOf(sheet), id);
      if (name === 'Relationship' && Target) targets.set(`${part} ${Id}`, textOf(Target));
      if (name === 'hyperlink' && ref && id) links.push({ part, cell: ref, id });
    },
    onFormula(part, cell, formula) {
      const url = /^(?:_xlfn\.)?(?:HYPERLINK|IMAGE)\("([^"]+)" ?[,)]/i.exec(textOf(formula))?.[1];
      if (url) links.push({ part, cell, url });
    },
    ofSheet(name) {
      const path = targets.get(`${relationsOf(WORKBOOK)} ${sheetIds.get(name)}`) ?? '';
      const sheet = posix.resolve('/xl', path).slice(1);
      const own = links.filter(({ part }) => part === sheet);
      return new Map(
        own.map(({ cell, id, url }) => [cell, url ?? targets.get(`${relationsOf(sheet)} ${id}`) ?? '']),
      );
    },
  };
}
