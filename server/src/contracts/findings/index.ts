import type { MessageValues } from '../messages';
import type { VideoField } from '../video';
import type { Severity } from './define';
import { ERRORS } from './errors';
import { FILLED_VALUE_FINDINGS } from './filled-values';
import { INFOS } from './infos';
import { PLAYER_WARNINGS } from './players';
import { WARNINGS } from './warnings';
import { WATCH_PAGE_FINDINGS } from './watch-page';

export { SEVERITIES, type Severity } from './define';

/** The default exports of the features' `findings.ts`, each of which adds its type here. */
export interface FeatureFindings {
  core: typeof CORE_FINDINGS;
}

type Joined<Parts> = {
  [Kind in Parts extends unknown ? keyof Parts : never]: Extract<Parts, Record<Kind, unknown>>[Kind];
};

const CORE_FINDINGS = {
  ...ERRORS,
  ...WARNINGS,
  ...PLAYER_WARNINGS,
  ...FILLED_VALUE_FINDINGS,
  ...WATCH_PAGE_FINDINGS,
  ...INFOS,
};

export const FINDINGS: Joined<FeatureFindings[keyof FeatureFindings]> = Object.assign(
  {},
  CORE_FINDINGS,
  ...Object.values(
    import.meta.glob<object>('../../features/*/findings.ts', { eager: true, import: 'default' }),
  ),
);

/** A code, or a code with the cause that needs words of its own. */
export type FindingKind = keyof typeof FINDINGS;
export type FindingCode = Exclude<FindingKind, `${string}.${string}`>;

export const FINDING_CODES = Object.keys(FINDINGS).filter((kind) => !kind.includes('.')) as FindingCode[];

export const SEVERITY_OF = Object.fromEntries(
  FINDING_CODES.map((code) => [code, FINDINGS[code].severity]),
) as Record<FindingCode, Severity>;

/** What a rule found. It holds no sentence, so that each reader gets it in their own language. */
export interface Finding {
  kind: FindingKind;
  field: VideoField | null;
  /** Fills the arguments of the finding's message. */
  values?: MessageValues;
  /** For a video of a source: the entry's attributes that the field is read from. Empty if none is mapped. */
  from?: string[];
}

export function codeOf(kind: FindingKind): FindingCode {
  return kind.split('.')[0] as FindingCode;
}

export function severityOf(finding: Finding): Severity {
  return SEVERITY_OF[codeOf(finding.kind)];
}
