import { textsFor } from '../finding-texts/describe';
import type { Remark } from '../import';
import type { VideoField } from '../video';
import { en } from './en';
import { fr } from './fr';

export function describeRemark({ kind, values = {} }: Remark, language = 'en'): string {
  const texts = /^fr\b/i.test(language) ? fr : en;
  return texts[kind].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    if (name === 'field') return textsFor(language).fields[value as VideoField];
    return name === 'limit' ? Number(value).toLocaleString(language) : String(value);
  });
}
