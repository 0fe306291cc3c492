import { mapValues } from 'es-toolkit';

import type { Translated } from '../messages';

/** Gravest first. An error leaves a video out, a warning lists it repaired, an info is a deliberate absence. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/**
 * `en` and `fr` each have two lines in ICU message format: what is wrong, then how to fix it.
 * `{field}` is the field's label, `{from}` a source's attributes, and any other argument a value of the finding.
 * A code also has a short name. `code.cause` words one cause of that code differently, and has none.
 */
type Description<Kind> = Kind extends `${string}.${string}` ? Translated : Translated & { name: Translated };

export type Descriptions<Kind extends string> = { [Key in Kind]: Description<Key> };

export function defineFindings<Kind extends string>(
  severity: Severity,
  descriptions: Descriptions<Kind>,
): { [Key in Kind]: Description<Key> & { severity: Severity } } {
  return mapValues(descriptions, (description) => ({ ...description, severity }));
}
