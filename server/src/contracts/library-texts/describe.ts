import { fieldLabel } from '../fields';
import type { Remark } from '../import';
import { describeRemark } from '../import-texts/describe';
import type { LibraryRemark } from '../libraries';
import { formatMessage, languageOf } from '../messages';
import type { VideoField } from '../video';
import { en } from './en';
import type { LibraryRemarkKind } from './en';
import { fr } from './fr';

/** A run also passes on what import has to say of a video. */
export function describeLibraryRemark(remark: LibraryRemark, locale = 'en'): string {
  if (!(remark.kind in en)) return describeRemark(remark as Remark, locale);
  const language = languageOf(locale);
  const values = { ...remark.values };
  if (values.field) values.field = fieldLabel(values.field as VideoField, language);
  return formatMessage({ en, fr }[language][remark.kind as LibraryRemarkKind], values, language);
}
