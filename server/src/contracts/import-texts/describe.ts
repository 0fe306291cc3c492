import { fieldLabel } from '../fields';
import type { ImportNote, Remark } from '../import';
import { formatMessage, languageOf } from '../messages';
import type { VideoField } from '../video';
import { en, enStatuses } from './en';
import { fr, frStatuses } from './fr';

export function describeRemark({ kind, values = {} }: Remark, locale = 'en'): string {
  const language = languageOf(locale);
  const filling = { ...values };
  if (values.field) filling.field = fieldLabel(values.field as VideoField, language);
  const statuses = { en: enStatuses, fr: frStatuses }[language];
  if (Object.hasOwn(statuses, values.status ?? ''))
    filling.status = statuses[values.status as string] as string;
  if (values.limit) filling.limit = Number(values.limit).toLocaleString(locale);
  return formatMessage({ en, fr }[language][kind], filling, language);
}

/** In English, after the title of its video. */
export const describeNote = (note: ImportNote): string =>
  (note.title ? `“${note.title}”: ` : '') + describeRemark(note);
