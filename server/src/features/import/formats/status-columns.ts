import { isPrivate, isPublic, isTelling } from '../rows/statuses';
import { isNoValue, readFlag } from '../rows/typed-values';
import { isGroup, isOtherRecord, onceForEachName, pathOf } from './column-keys';

/** A cell with the name of its column, or a value of JSON or XML with the path to it. */
export type NamedText = [name: string, text: string];

interface Role {
  /** The status that a filled or empty cell gives. */
  read(text: string): string | undefined;
  /** The path of the status or privacy that it is a part of. */
  within?: string;
  /** Such a part as `privacy.comments`, which says nothing of who may watch. */
  isDetail?: boolean;
}

const PRIVACY =
  /^(?!.*(?:policy|politique|notice|url|link|date|comment))(?:.*(?:privacy|visibilit|confidentialit|sichtbarkeit|privacidad|visibilidad)|(?:video)?(?:availability|access(?:level)?|acces|sharing|whocan(?:view|watch|see))$)/;
const STATUS =
  /^(?:(?:video|post|page|publish|publishing|published|publication)?status|(?:publish|publication)state|statut(?:depublication)?|estado)$/;
/** The keys under which an object holds the status itself. */
const STATUS_ITSELF = /^(?:view|value|label|name|type|level|state|status|privacy|privacystatus|visibility)$/;
const FREE_ACCESS = /^(?:free|open|all)$/i;

export const looksLikeDate = (text: string): boolean => /\d{4}|\d[/.-]\d/.test(text);

/** An answer that is neither yes nor no becomes the status. */
const ifYes = (status: string) => (text: string) => {
  const flag = text !== '' && readFlag(text);
  return flag === undefined ? text : flag ? status : undefined;
};
/** A spreadsheet's box that is not checked is an empty cell. */
const ifNo = (status: string, ifEmpty?: string) => (text: string) => {
  if (text === '') return ifEmpty;
  const flag = readFlag(text) ?? ((isPublic(text) || looksLikeDate(text)) && true);
  return flag ? undefined : readFlag(text) === false ? status : text;
};
/** The cell is never quoted: it may be a password. */
const ifFilled = (status: string) => (text: string) =>
  text === '' || readFlag(text) === false ? undefined : status;

const FLAGS: [RegExp, Role['read']][] = [
  [/^(?:private|privee?|privat|protected|internal(?:only)?|confidential|hidden|hide)$/, ifYes('private')],
  [/^unlisted$/, ifYes('unlisted')],
  [/^(?:draft|brouillon|unpublished|disabled|inactive|donotpublish)$/, ifYes('draft')],
  [/^(?:public|publique|visible|listed)$/, ifNo('private', 'draft')],
  [/^(?:publish|published|publiee?|active|enabled|online)$/, ifNo('draft', 'draft')],
  [/^(?:embeddable|allowembed)$/, ifNo('not-embeddable')],
  [/^archived(?:at)?$/, ifFilled('archived')],
  [/^(?:(?:deleted|trashed)(?:at)?|intrash)$/, ifFilled('deleted')],
  [/^(?:(?:post|has)?password(?:protected)?|motdepasse|passwort)$/, ifFilled('password')],
];

const unlessPublic = (text: string): string | undefined =>
  text === '' || isPublic(text) || FREE_ACCESS.test(text) ? undefined : text;

const roleOf = onceForEachName((name): Role | null => {
  const path = pathOf(name);
  const leaf = path.at(-1) ?? '';
  if (path.slice(0, -1).some(isOtherRecord)) return null;
  const isOwn = (position: number): boolean =>
    path.slice(0, position).every((key) => isGroup(key) || key === 'file');
  const start = path.findIndex((key, at) => PRIVACY.test(key) || (STATUS.test(key) && isOwn(at)));
  const within = start === -1 ? undefined : path.slice(0, start + 1).join('.');

  const [, flag] = FLAGS.find(([names]) => names.test(leaf.replace(/^(?:video)?(?:is)?/, ''))) ?? [];
  if (flag && (within || isOwn(-1))) return { read: flag, within };
  if (!within)
    return /^stat(?:e|us)$/.test(leaf) ? { read: (text) => hintIn(name, text), isDetail: true } : null;
  if (path.slice(start + 1).every((key) => STATUS_ITSELF.test(key))) return { read: unlessPublic, within };
  if (leaf === 'embed')
    return { read: (text) => (isPrivate(text) ? 'not-embeddable' : undefined), within, isDetail: true };
  return { read: () => undefined, within, isDetail: true };
});

/** Whether the column, or the key, says who may see the video. */
export const isStatusColumn = (name: string): boolean => {
  const role = roleOf(name);
  return role !== null && (role.within !== undefined || !role.isDetail);
};

/** The status in a column that is not known. With the column's name in it, it unpublishes nothing. */
export const hintIn = (name: string, text: string): string | undefined =>
  isTelling(text) ? `${name}: ${text.trim()}` : undefined;

/** Every column counts, so one that says `public` never outweighs one that says otherwise. */
export function statusOf(cells: Iterable<NamedText>): string | undefined {
  const statuses: string[] = [];
  const [mentioned, answered] = [new Set<string>(), new Set<string>()];
  for (const [name, typed] of cells) {
    const role = roleOf(name);
    if (!role) continue;
    // `None` may be meant: seen by no one.
    const text = isNoValue(typed.trim()) && !(role.within && /none/i.test(typed)) ? '' : typed.trim();
    const status = role.read(text);
    if (status) statuses.push(status);
    if (role.within && text) (role.isDetail ? mentioned : answered).add(role.within);
  }
  if ([...mentioned].some((within) => !answered.has(within))) statuses.push('unreadable');
  return statuses.find(isPrivate) ?? statuses[0];
}
