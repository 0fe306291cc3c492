import { unknownPlaceholderIn } from '../../../../server/src/features/mend/contract';
import type { PanelAction, RepairableCode } from '../../../../server/src/features/mend/contract';
import type { VideoField } from '../../../../server/src/contracts/video';

export const KINDS = [
  'repair',
  'unpublish',
  'set',
  'fill',
  'replace',
  'clear',
  'exclude',
  'include',
  'lookUp',
  'capture',
] as const;

/** What the form holds. */
export interface Choice {
  kind: (typeof KINDS)[number];
  field: VideoField;
  /** A value or a template. */
  text: string;
  fields: VideoField[];
  from: string;
  to: string;
  repair?: RepairableCode;
  publish: boolean;
}

export const FIRST_CHOICE: Choice = {
  kind: 'set',
  field: 'description',
  text: '',
  fields: ['contentUrl', 'playerUrl', 'thumbnailUrl'],
  from: '',
  to: '',
  publish: true,
};

/** The key of what keeps the form from being sent. An empty value would clear the field in every video. */
export function mistakeIn({
  kind,
  text,
  from,
  fields,
}: Choice): 'mend.fields.none' | 'mend.required' | 'mend.template.unknown' | undefined {
  if (kind === 'replace')
    return fields.length === 0 ? 'mend.fields.none' : from ? undefined : 'mend.required';
  if ((kind === 'set' || kind === 'fill') && !text.trim()) return 'mend.required';
  return kind === 'fill' && unknownPlaceholderIn(text) ? 'mend.template.unknown' : undefined;
}

export function actionOf({ kind, field, text, fields, from, to, repair }: Choice): PanelAction {
  if (kind === 'set') return { set: { [field]: text } };
  if (kind === 'clear') return { set: { [field]: null } };
  if (kind === 'fill') return { fill: { [field]: text } };
  if (kind === 'replace') return { replace: { fields, from, to } };
  if (kind === 'repair' && repair) return { repair };
  if (kind === 'exclude' || kind === 'include') return { set: { excludeFromSitemap: kind === 'exclude' } };
  return kind === 'lookUp'
    ? { lookUp: true }
    : kind === 'unpublish'
      ? { unpublish: true }
      : { capture: true };
}

/** What History says of an action. */
export function summaryOf(action: PanelAction): { kind: Choice['kind']; fields: VideoField[] } {
  const fieldsOf = (values: object): VideoField[] => Object.keys(values) as VideoField[];
  if ('fill' in action) return { kind: 'fill', fields: fieldsOf(action.fill) };
  if ('replace' in action) return { kind: 'replace', fields: action.replace.fields };
  if (!('set' in action)) return { kind: Object.keys(action)[0] as Choice['kind'], fields: [] };
  const { excludeFromSitemap } = action.set;
  const isCleared = Object.values(action.set).every((value) => value === null);
  if (typeof excludeFromSitemap !== 'boolean')
    return { kind: isCleared ? 'clear' : 'set', fields: fieldsOf(action.set) };
  return { kind: excludeFromSitemap ? 'exclude' : 'include', fields: [] };
}
