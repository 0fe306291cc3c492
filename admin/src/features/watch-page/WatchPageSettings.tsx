import type { ReactElement } from 'react';

import { UPLOADER_TYPES } from '../../../../server/src/contracts/settings';
import { Columns } from '../../components/Layout';
import { SettingInput } from '../../settings/SettingInput';
import { SettingSelect } from '../../settings/SettingSelect';
import { SettingsSection } from '../../settings/SettingsSection';
import type { SettingsProps } from '../../slots';
import { useText } from '../../translations/useText';

const PLACEHOLDERS = {
  name: undefined,
  url: 'https://www.example.com',
  logo: 'https://www.example.com/logo.png',
};

export default function WatchPageSettings({ page }: SettingsProps): ReactElement {
  const t = useText();
  return (
    <SettingsSection>
      <Columns $min="20rem">
        {(['name', 'url', 'logo'] as const).map((key) => (
          <SettingInput
            key={key}
            name={`publisher.${key}`}
            label={t(`settings.publisher.${key}`)}
            placeholder={PLACEHOLDERS[key]}
            locked={page.locked.includes('publisher')}
          />
        ))}
      </Columns>
      <Columns $min="28rem">
        <SettingSelect
          name="uploaderType"
          label={t('settings.uploaderType')}
          hint={t('settings.uploaderType.hint')}
          options={UPLOADER_TYPES.map((type) => [type, t(`settings.uploaderType.${type}`)])}
          locked={page.locked.includes('uploaderType')}
        />
        <SettingInput
          name="seekable"
          kind="switch"
          label={t('settings.seekable')}
          hint={t('settings.seekable.hint')}
          locked={page.locked.includes('seekable')}
        />
      </Columns>
    </SettingsSection>
  );
}
