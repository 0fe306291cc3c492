import type { ReactElement } from 'react';

import type { SettingsPage } from '../../../server/src/contracts/admin-api';
import { DEFAULT_SETTINGS } from '../../../server/src/contracts/settings';
import { Card, Columns } from '../components/Layout';
import { inOrder, type LabelledSetting, type SettingsProps, slots } from '../slots';
import { useText } from '../translations/useText';
import { ExamplePage } from './ExamplePage';
import { LocaleRows } from './LocaleRows';
import { SettingInput } from './SettingInput';
import { SettingSelect } from './SettingSelect';
import { SettingsSection } from './SettingsSection';
import { SiteRows } from './SiteRows';
import { PATTERN_EXAMPLES } from './refusals';

function useSetting(page: SettingsPage) {
  const t = useText();
  return (name: LabelledSetting) => ({
    name,
    label: t(`settings.${name}`),
    hint: t(`settings.${name}.hint`, PATTERN_EXAMPLES),
    locked: page.locked.includes(name),
  });
}

export function SiteFields({ page, values }: SettingsProps): ReactElement {
  const setting = useSetting(page);
  const defaultLocale = page.contentLocales.find(({ isDefault }) => isDefault)?.code ?? 'en';
  return (
    <>
      <SettingsSection title="settings.pages">
        <Columns $min="28rem">
          <SettingInput {...setting('siteUrl')} placeholder="https://www.example.com" />
          <SettingInput {...setting('pagePattern')} placeholder={DEFAULT_SETTINGS.pagePattern} />
        </Columns>
        <ExamplePage siteUrl={values.siteUrl} pagePattern={values.pagePattern} locale={defaultLocale} />
      </SettingsSection>
      <SettingsSection title="settings.addresses">
        <Columns $min="28rem">
          <SettingInput {...setting('sitemapUrl')} placeholder={page.publicUrl} />
          <SettingInput {...setting('mediaUrl')} placeholder={page.publicUrl} />
        </Columns>
      </SettingsSection>
    </>
  );
}

export function LocaleFields({ page, values }: SettingsProps): ReactElement {
  const t = useText();
  const setting = useSetting(page);
  return (
    <>
      <SettingsSection title="settings.translations">
        <Columns $min="28rem">
          <SettingInput {...setting('hreflang')} kind="switch" />
          <SettingSelect
            {...setting('hreflangDefault')}
            none={t('settings.hreflangDefault.none')}
            options={page.contentLocales.map(({ code, name }) => [code, name])}
            disabled={!values.hreflang}
          />
        </Columns>
      </SettingsSection>
      <SettingsSection
        title="settings.locales.urls"
        hint="settings.locales.hint"
        locked={page.locked.includes('locales')}
      >
        <LocaleRows page={page} values={values} />
      </SettingsSection>
    </>
  );
}

export function BackgroundFields({ page }: SettingsProps): ReactElement {
  const setting = useSetting(page);
  return (
    <Card gap={6}>
      {inOrder(slots.backgroundSwitches).map(({ name }) => (
        <SettingInput key={name} {...setting(name)} kind="switch" />
      ))}
    </Card>
  );
}

export function AdvancedFields({ page, values }: SettingsProps): ReactElement {
  const setting = useSetting(page);
  return (
    <>
      <SettingsSection title="settings.publishing">
        <Columns $min="32rem">
          <SettingInput {...setting('blockInvalid')} kind="switch" />
          <SettingInput {...setting('listSubscriptionFiles')} kind="switch" />
          <SettingInput {...setting('videosPerFile')} kind="number" />
        </Columns>
      </SettingsSection>
      <SettingsSection
        title="settings.sites"
        hint="settings.sites.hint"
        locked={page.locked.includes('sites')}
      >
        <SiteRows page={page} values={values} />
      </SettingsSection>
    </>
  );
}
