import type { ReactElement } from 'react';

import { useMay } from '../../api/permissions';
import { Columns } from '../../components/Layout';
import { SettingInput } from '../../settings/SettingInput';
import { SettingsSection } from '../../settings/SettingsSection';
import type { SettingsProps } from '../../slots';
import { useText } from '../../translations/useText';
import { TestAlert } from './TestAlert';

export default function AlertSettings({ page, values }: SettingsProps): ReactElement {
  const t = useText();
  const mayTest = useMay('updateSettings');
  const saved = page.settings.alerts;
  const isSaved = JSON.stringify(values.alerts) === JSON.stringify(saved);
  const setting = (key: 'emails' | 'webhookUrl' | 'revalidateUrl' | 'weekly') => ({
    name: `alerts.${key}`,
    label: t(`settings.alerts.${key}`),
    hint: t(`settings.alerts.${key}.hint`),
    locked: page.locked.includes('alerts'),
  });

  return (
    <SettingsSection>
      <Columns $min="28rem">
        <SettingInput {...setting('emails')} placeholder="seo@example.com" />
        <SettingInput {...setting('webhookUrl')} placeholder="https://hooks.slack.com/services/…" />
      </Columns>
      <SettingInput {...setting('weekly')} kind="switch" />
      <SettingInput
        {...setting('revalidateUrl')}
        placeholder="https://www.example.com/api/revalidate?secret=…"
      />
      {mayTest && (
        <TestAlert
          // The results of a test are not those of other receivers.
          key={JSON.stringify(saved)}
          isReady={isSaved && Boolean(saved?.emails?.length || saved?.webhookUrl || saved?.revalidateUrl)}
        />
      )}
    </SettingsSection>
  );
}
