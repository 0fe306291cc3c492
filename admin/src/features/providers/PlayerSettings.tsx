import type { ReactElement } from 'react';

import { Columns } from '../../components/Layout';
import { SettingInput } from '../../settings/SettingInput';
import { SettingsSection } from '../../settings/SettingsSection';
import type { SettingsProps } from '../../slots';
import { useText } from '../../translations/useText';
import { EmbedHostsInput } from './EmbedHostsInput';

export default function PlayerSettings({ page }: SettingsProps): ReactElement {
  const t = useText();
  return (
    <SettingsSection>
      <Columns $min="28rem">
        <EmbedHostsInput locked={page.locked.includes('embedHosts')} />
        <SettingInput
          name="dailymotionPlayer"
          label={t('settings.dailymotionPlayer')}
          hint={t('settings.dailymotionPlayer.hint')}
          placeholder="x1abc"
          locked={page.locked.includes('dailymotionPlayer')}
        />
      </Columns>
    </SettingsSection>
  );
}
