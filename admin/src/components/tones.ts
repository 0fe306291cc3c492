import { CheckCircle, CrossCircle, Information, WarningCircle } from '@strapi/icons';

import type { Severity } from '../../../server/src/contracts/findings';

/** A family of the theme's colours. */
export type Tone = 'success' | 'danger' | 'warning' | 'secondary' | 'neutral';

export const SEVERITY_TONES: Record<Severity, Tone> = {
  error: 'danger',
  warning: 'warning',
  info: 'secondary',
};

/** Colour never carries a meaning alone. */
export const TONE_ICONS: Record<Tone, typeof CheckCircle> = {
  success: CheckCircle,
  danger: CrossCircle,
  warning: WarningCircle,
  secondary: Information,
  neutral: Information,
};

/** For text on the tone's own background. None of the theme's oranges has enough contrast there. */
export function textColorOf(tone: Tone): string {
  return tone === 'warning' ? 'neutral800' : `${tone}700`;
}
