import type { Finding } from '../findings';
import { en } from './en';
import { fr } from './fr';
import type { FindingText, FindingTexts } from './types';

export const isFrench = (language: string): boolean => /^fr\b/i.test(language);

/** French for any French locale, otherwise English. */
export function textsFor(language: string): FindingTexts {
  return isFrench(language) ? fr : en;
}

export function describeFinding(finding: Finding, language = 'en'): FindingText {
  const texts = textsFor(language);
  const values: Record<string, string | number> = {
    field: finding.field ? texts.fields[finding.field] : '',
    from: finding.from?.map((path) => texts.origin.quote.replace('{path}', () => path)).join(', ') ?? '',
    ...finding.values,
  };
  const fill = (text: string): string => text.replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`);
  const { problem, fix } = texts.findings[finding.kind];
  if (!finding.from || problem.includes('{from}')) return { problem: fill(problem), fix: fill(fix) };
  const { mapped, unmapped } = texts.origin;
  return { problem: fill(problem), fix: fill(`${fix} ${finding.from.length > 0 ? mapped : unmapped}`) };
}

export function messageOf(finding: Finding, language?: string): string {
  const { problem, fix } = describeFinding(finding, language);
  return `${problem} ${fix}`;
}
