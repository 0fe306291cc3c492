import type { ReactElement } from 'react';

import { DEFAULT_SETTINGS } from '../../../server/src/contracts/settings';
import { Columns, Stack } from '../components/Layout';
import { Slot } from '../components/Slot';
import { inOrder, type LabelledSetting, type SettingsProps, slots } from '../slots';
import { useText } from '../translations/useText';
import { ExamplePage } from './ExamplePage';
import { LocaleRows } from './LocaleRows';
import { SettingInput } from './SettingInput';
import { SettingSelect } from './SettingSelect';
import { SettingsSection } from './SettingsSection';
import { SiteRows } from './SiteRows';
import { PATTERN_EXAMPLES } from './refusals';

export function SettingsFields({ page, values }: SettingsProps): ReactElement {
  const t = useText();
  const defaultLocale = page.contentLocales.find(({ isDefault }) => isDefault)?.code ?? 'en';
  const setting = (name: LabelledSetting) => ({
    name,
    label: t(`settings.${name}`),
    hint: t(`settings.${name}.hint`, PATTERN_EXAMPLES),
    locked: page.locked.includes(name),
  });
  const inputsIn = (section: 'publishing' | 'background') =>
    inOrder(slots.settingsInputs)
      .filter((input) => input.section === section)
      .map(({ name, kind }) => <SettingInput key={name} {...setting(name)} kind={kind} />);
  const sectionsAt = (place: 'content' | 'end') => (
    <Slot
      items={slots.settingsSections.filter((section) => section.place === place)}
      props={{ page, values }}
    />
  );

  return (
    <Stack gap={6}>
      <SettingsSection title="settings.pages">
        <Columns $min="28rem">
          <SettingInput {...setting('siteUrl')} placeholder="https://www.example.com" />
          <SettingInput {...setting('pagePattern')} placeholder={DEFAULT_SETTINGS.pagePattern} />
        </Columns>
        <ExamplePage siteUrl={values.siteUrl} pagePattern={values.pagePattern} locale={defaultLocale} />
      </SettingsSection>
      {sectionsAt('content')}
      <SettingsSection title="settings.addresses">
        <Columns $min="28rem">
          <SettingInput {...setting('sitemapUrl')} placeholder={page.publicUrl} />
          <SettingInput {...setting('mediaUrl')} placeholder={page.publicUrl} />
        </Columns>
      </SettingsSection>
      <SettingsSection
        title="settings.sites"
        hint="settings.sites.hint"
        locked={page.locked.includes('sites')}
      >
        <SiteRows page={page} values={values} />
      </SettingsSection>
      <SettingsSection title="settings.publishing">
        <Columns $min="28rem">
          <SettingInput {...setting('videosPerFile')} kind="number" />
          <SettingInput {...setting('blockInvalid')} kind="switch" />
          <SettingInput {...setting('listSubscriptionFiles')} kind="switch" />
          {inputsIn('publishing')}
        </Columns>
      </SettingsSection>
      <SettingsSection
        title="settings.locales"
        hint="settings.locales.hint"
        locked={page.locked.includes('locales')}
      >
        <LocaleRows page={page} values={values} />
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
      <SettingsSection title="settings.background" hint="settings.background.hint">
        <Columns $min="28rem">{inputsIn('background')}</Columns>
      </SettingsSection>
      {sectionsAt('end')}
    </Stack>
  );
}
