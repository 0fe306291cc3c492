import { fieldLabel } from './fields';
import { formatMessage, languageOf } from './messages';
import type { Language, MessageValues } from './messages';
import { VIDEO_FIELDS } from './video';

/** What a task has to say, in no language yet. A value named `field` is shown by its label, if it has one. */
export interface Remark<Kind extends string = string> {
  kind: Kind;
  values?: MessageValues;
}

export type Describe = (remark: Remark, locale?: string) => string;

/** A kind that has no text here is passed on to `otherwise`. */
export function describerOf(
  texts: Record<Language, Record<string, string>>,
  otherwise: Describe = ({ kind }) => kind,
): Describe {
  return (remark, locale = 'en') => {
    const language = languageOf(locale);
    const text = texts[language][remark.kind];
    if (text === undefined) return otherwise(remark, locale);
    const field = VIDEO_FIELDS.find((name) => name === remark.values?.field);
    return formatMessage(
      text,
      { ...remark.values, ...(field && { field: fieldLabel(field, locale) }) },
      language,
    );
  };
}
