import { restrictionValueOf } from '../../../video/rules/lists';
import type { Cells, CellsItem, FileItem } from '../rows/row';
import { textIn } from './xml-entries';
import type { XmlNode } from './xml-entries';

const relationshipOf = ({ attributes }: XmlNode): string => attributes.relationship?.toLowerCase() || 'allow';

const valuesOf = (nodes: XmlNode[]): string[] =>
  nodes.flatMap((node) => textIn(node)?.split(/[ ,]+/) ?? []).filter((value) => !/^(?:none)?$/i.test(value));

const isAll = (value: string): boolean => value.toLowerCase() === 'all';

/** A video has one list, where a file may have one that allows and one that denies. None of it is ever widened. */
export function restrictionCells(field: 'countries' | 'platforms', nodes: XmlNode[]): Cells {
  if (nodes.length === 0) return {};
  const cells = (values: string[], rule: string): Cells => ({
    [field]: values.join(' '),
    [`${field}Rule`]: rule,
  });
  const [allowing, denying] = ['allow', 'deny'].map((rule) =>
    nodes.filter((node) => relationshipOf(node) === rule),
  ) as [XmlNode[], XmlNode[]];
  const unknown = nodes.map(relationshipOf).find((rule) => rule !== 'allow' && rule !== 'deny');
  if (unknown) return cells([], unknown);

  const [allowed, denied] = [valuesOf(allowing), valuesOf(denying)];
  if (allowing.length === 0 || allowed.some(isAll)) {
    if (denied.some(isAll)) return { excludeFromSitemap: 'yes' };
    return denied.length > 0 ? cells(denied, 'deny') : {};
  }
  const meaningOf = (value: string): string => restrictionValueOf(field, value) ?? value.toLowerCase();
  const excepted = new Set(denied.map(meaningOf));
  const left = allowed.filter((value) => !excepted.has(meaningOf(value)));
  return left.length > 0 ? cells(left, 'allow') : { excludeFromSitemap: 'yes' };
}

/** In XML, only a restriction excludes a video. */
export function* withRestrictionWarning(line: number, item: CellsItem): Generator<FileItem> {
  const { cells } = item;
  if (cells.excludeFromSitemap) yield { line, title: cells.title, warning: { kind: 'allowed-nowhere' } };
  yield { line, ...item };
}
