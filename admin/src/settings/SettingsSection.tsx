import type { ReactElement, ReactNode } from 'react';

import { Card, Muted, Section } from '../components/Layout';
import type { TextKey } from '../translations/messages';
import { useText } from '../translations/useText';

interface SettingsSectionProps {
  /** The only section of a topic needs none. */
  title?: TextKey;
  hint?: TextKey;
  locked?: boolean;
  children: ReactNode;
}

export function SettingsSection({ title, hint, locked, children }: SettingsSectionProps): ReactElement {
  const t = useText();
  const subtitle = locked ? t('settings.locked') : hint && t(hint);
  return (
    <Card>
      {title ? (
        <Section title={t(title)} subtitle={subtitle}>
          {children}
        </Section>
      ) : (
        <>
          {subtitle && <Muted>{subtitle}</Muted>}
          {children}
        </>
      )}
    </Card>
  );
}
