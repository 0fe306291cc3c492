import { darkTheme } from '@strapi/design-system';
import { CheckCircle, CrossCircle, Information, WarningCircle } from '@strapi/icons';
import { useTheme } from 'styled-components';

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

/** For text on the tone's own background. None of the light theme's oranges has enough contrast there. */
export function useTextColor(tone: Tone): string {
  const isDark = useTheme().colors.neutral0 === darkTheme.colors.neutral0;
  if (isDark) return tone === 'neutral' ? 'neutral800' : `${tone}600`;
  return tone === 'warning' ? 'neutral800' : `${tone}700`;
}
