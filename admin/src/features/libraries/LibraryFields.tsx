import { Checkbox, TextInput } from '@strapi/design-system';
import type { ReactElement } from 'react';

import { LIBRARY_PROVIDERS } from '../../../../server/src/features/libraries/contract';
import type {
  LibrariesPage,
  LibraryForm,
  LibraryProvider,
  LibraryStatus,
} from '../../../../server/src/features/libraries/contract';
import { Labelled, Select } from '../../components/inputs';
import { Columns } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';
import { useProviderName } from './labels';

interface FieldsProps {
  form: LibraryForm;
  page: LibrariesPage;
  /** Absent for a new library. */
  saved: LibraryStatus | undefined;
  onChange(change: Partial<LibraryForm>): void;
}

function SecretField({ form, page, saved, onChange }: FieldsProps): ReactElement | null {
  const t = useText();
  if (form.provider === 'feed') return null;
  const hint = t(`libraries.secret.${form.provider}`);
  if (page.configuredSecrets.includes(form.name.trim()))
    return <Notice tone="secondary">{t('libraries.secret.config')}</Notice>;
  if (!page.canSaveSecrets) {
    return (
      <Notice tone="warning" detail={hint}>
        {t('libraries.secret.unsavable')}
      </Notice>
    );
  }
  const isKept = saved?.secret === 'saved';
  return (
    <Labelled label={t('libraries.secret')} hint={hint}>
      <TextInput
        type="password"
        autoComplete="new-password"
        placeholder={isKept ? t('libraries.secret.saved') : undefined}
        value={form.secret ?? ''}
        onChange={(event) => onChange({ secret: event.target.value })}
      />
    </Labelled>
  );
}

export function LibraryFields(props: FieldsProps): ReactElement {
  const { form, page, saved, onChange } = props;
  const { provider } = form;
  const t = useText();
  const providerName = useProviderName();

  return (
    <>
      <Columns $min="24rem">
        <Labelled label={t('libraries.provider')}>
          <Select
            value={provider}
            disabled={Boolean(saved)}
            onChange={(chosen) =>
              onChange({ provider: chosen as LibraryProvider, address: undefined, secret: undefined })
            }
            options={(Object.keys(LIBRARY_PROVIDERS) as LibraryProvider[]).map((key) => [
              key,
              providerName(key),
            ])}
          />
        </Labelled>
        <Labelled label={t('libraries.name')} hint={t('libraries.name.hint')}>
          <TextInput
            value={form.name}
            disabled={Boolean(saved)}
            autoComplete="off"
            onChange={(event) => onChange({ name: event.target.value })}
          />
        </Labelled>
      </Columns>
      {provider !== 'vimeo' && provider !== 'mux' && (
        <Labelled label={t(`libraries.address.${provider}`)} hint={t(`libraries.address.${provider}.hint`)}>
          <TextInput
            value={form.address ?? ''}
            disabled={page.isFixed}
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => onChange({ address: event.target.value })}
          />
        </Labelled>
      )}
      <SecretField {...props} />
      {page.locales.length > 1 && (
        <Labelled label={t('libraries.locale')}>
          <Select
            value={form.locale}
            disabled={page.isFixed}
            onChange={(code) => onChange({ locale: String(code) })}
            options={page.locales.map(({ code, name }) => [code, name])}
          />
        </Labelled>
      )}
      <Checkbox
        checked={form.publish ?? false}
        disabled={page.isFixed}
        onCheckedChange={(checked) => onChange({ publish: checked === true })}
      >
        {t('libraries.publish')}
      </Checkbox>
    </>
  );
}
