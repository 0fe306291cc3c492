import { fieldLabel } from '../fields';
import { formatMessage, languageOf } from '../messages';
import { FINDINGS } from '.';
import type { Finding } from '.';

export interface FindingText {
  /** What is wrong. */
  problem: string;
  /** How to fix it. */
  fix: string;
}

/** For a video of a source: which of the entry's attributes the field is read from. */
const ORIGIN = {
  en: {
    quote: '“{path}”',
    mapped: 'It is read from {from}.',
    unmapped:
      'No field of this content type gives it: an administrator can map one in the sitemap’s sources.',
  },
  fr: {
    quote: '« {path} »',
    mapped: 'La valeur provient de {from}.',
    unmapped:
      'Aucun champ de ce type de contenu ne fournit cette valeur : un administrateur peut en associer un dans les sources du sitemap.',
  },
};

export function describeFinding({ kind, field, from, values }: Finding, locale = 'en'): FindingText {
  const language = languageOf(locale);
  const { quote, mapped, unmapped } = ORIGIN[language];
  const filling = {
    field: field ? fieldLabel(field, language) : '',
    from: from?.map((path) => formatMessage(quote, { path }, language)).join(', ') ?? '',
    ...values,
  };
  const [problem = '', fix = ''] = FINDINGS[kind][language].split(/\n */);
  const origin = !from || problem.includes('{from}') ? '' : ` ${from.length > 0 ? mapped : unmapped}`;
  return {
    problem: formatMessage(problem, filling, language),
    fix: formatMessage(fix + origin, filling, language),
  };
}

export function messageOf(finding: Finding, locale?: string): string {
  const { problem, fix } = describeFinding(finding, locale);
  return `${problem} ${fix}`;
}
