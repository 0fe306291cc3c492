import type { FieldForm, SourceSetting } from '../../../../server/src/contracts/sources';
import type { PathChoice } from '../../../../server/src/features/sources/contract';
import type { VideoField } from '../../../../server/src/contracts/video';

/** A source as it is being typed. */
export interface Draft extends Omit<SourceSetting, 'fields' | 'filters'> {
  fields: Partial<Record<VideoField, string[]>>;
  filters: string;
}

/** What the parts of the dialog share. `errorAt` takes the keys below the source. */
export interface DraftProps {
  draft: Draft;
  paths: PathChoice[];
  change: (changes: Partial<Draft>) => void;
  errorAt: (...keys: string[]) => string | undefined;
}

/** Shown even when nothing is mapped to them, since no video is listed without. */
const ESSENTIAL_FIELDS = { title: [''], description: [''] };

/** `undefined` for a text that is no JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A constant is typed after `=`, as JSON or as a bare text. */
export function spellForm(form: FieldForm): string {
  if (typeof form === 'string') return form;
  const { value } = form;
  return `=${typeof value === 'string' && parseJson(value) === undefined ? value : JSON.stringify(value)}`;
}

function readForm(text: string): FieldForm {
  if (!text.startsWith('=')) return text;
  const value = parseJson(text.slice(1));
  return { value: value === undefined ? text.slice(1).trim() : value };
}

export function toDraft({ fields, filters, ...rest }: SourceSetting): Draft {
  const typed = Object.entries(fields).map(([field, forms]) => [field, [forms].flat().map(spellForm)]);
  const canPlay = fields.file ?? fields.contentUrl ?? fields.playerUrl ?? rest.discover;
  return {
    ...rest,
    fields: { ...ESSENTIAL_FIELDS, ...(!canPlay && { playerUrl: [''] }), ...Object.fromEntries(typed) },
    filters: filters ? JSON.stringify(filters, null, 2) : '',
  };
}

export function toSetting({ fields, filters, ...rest }: Draft): SourceSetting {
  const mapped = Object.entries(fields).flatMap(([field, texts]) => {
    const forms = texts
      .map((text) => text.trim())
      .filter(Boolean)
      .map(readForm);
    return forms.length === 0 ? [] : [[field, forms.length > 1 ? forms : forms[0]]];
  });
  const members = Object.entries({
    ...rest,
    fields: Object.fromEntries(mapped),
    filters: parseJson(filters),
  });
  const given = members.filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return { uid: rest.uid, fields: {}, ...Object.fromEntries(given) };
}

/** The paths to offer for these uses, as they are written beside `each`. */
export function pathsFor(paths: PathChoice[], uses: PathChoice['use'][], each?: string): string[] {
  const all = [...new Set(paths.filter(({ use }) => uses.includes(use)).map(({ path }) => path))];
  if (!each) return all;
  const inItem = all.filter((path) => path.startsWith(`${each}.`));
  const inEntry = all.filter((path) => !inItem.includes(path));
  return [...inItem.map((path) => path.slice(each.length + 1)), ...inEntry.map((path) => `$.${path}`)];
}

export const isTwin = (a: Pick<Draft, 'uid' | 'name'>, b: Pick<Draft, 'uid' | 'name'>): boolean =>
  a.uid === b.uid && (a.name ?? '').trim().toLowerCase() === (b.name ?? '').trim().toLowerCase();

/** The source under a name that none of the others of its type has. */
export function withFreeName(source: SourceSetting, others: SourceSetting[]): SourceSetting {
  let named = source;
  for (let number = 2; others.some((other) => isTwin(other, named)); number += 1) {
    named = { ...source, name: String(number) };
  }
  return named;
}

/** Whether two sources read their videos from the same place. */
export function sameVideos(a: SourceSetting, b: SourceSetting): boolean {
  const placeOf = ({ uid, each, components, discover, fields }: SourceSetting) =>
    JSON.stringify([uid, each, components, discover, fields.file, fields.contentUrl, fields.playerUrl]);
  return placeOf(a) === placeOf(b);
}
