import { Box, Button, Divider, Flex, IconButton, Switch, TextInput, Typography } from '@strapi/design-system';
import { Plus, Trash } from '@strapi/icons';
import { useField, useForm } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';

import { Columns, Muted, Stack } from '../components/Layout';
import { Labelled } from '../components/inputs';
import type { SettingsProps } from '../slots';
import { useText } from '../translations/useText';
import { ExamplePage } from './ExamplePage';
import { SettingInput } from './SettingInput';
import { INHERITING, type LocaleRow, sameLocale } from './form-values';

interface RowProps extends SettingsProps {
  row: LocaleRow;
  path: string;
  disabled: boolean;
  onRemove: () => void;
}

function Row({ page, values, row, path, disabled, onRemove }: RowProps): ReactElement {
  const t = useText();
  const { error, onChange } = useField(`${path}.code`);
  const name = page.contentLocales.find(({ code }) => sameLocale(code, row.code))?.name;
  const inherited = {
    siteUrl: values.siteUrl,
    pagePattern: values.pagePattern,
    sitemapUrl: values.sitemapUrl ?? page.publicUrl,
  };

  return (
    <Stack role="group" aria-label={name ?? row.code} gap={3}>
      <Divider />
      <Flex justifyContent="space-between" gap={4} paddingTop={1} wrap="wrap">
        <Flex gap={3} wrap="wrap">
          <Typography tag="h3" fontWeight="bold">
            {name ?? row.code}
          </Typography>
          {!name && (
            <Typography variant="pi" textColor={error ? 'danger600' : 'neutral600'}>
              {error ?? t('settings.locale.future')}
            </Typography>
          )}
        </Flex>
        <Flex gap={3}>
          <Flex tag="label" gap={2}>
            <Typography>{t('settings.locale.enabled')}</Typography>
            <Switch
              aria-label={t('settings.locale.enabled')}
              checked={row.enabled}
              disabled={disabled}
              onCheckedChange={(enabled) => onChange(`${path}.enabled`, enabled)}
            />
          </Flex>
          {!name && (
            <IconButton label={t('remove', { name: row.code })} disabled={disabled} onClick={onRemove}>
              <Trash />
            </IconButton>
          )}
        </Flex>
      </Flex>
      <Columns $min="20rem">
        {(['siteUrl', 'pagePattern', 'sitemapUrl'] as const).map((key) => (
          <SettingInput
            key={key}
            name={`${path}.${key}`}
            label={t(`settings.${key}`)}
            placeholder={inherited[key] ?? undefined}
            disabled={disabled}
          />
        ))}
      </Columns>
      {row.enabled ? (
        <ExamplePage
          siteUrl={row.siteUrl ?? inherited.siteUrl}
          pagePattern={row.pagePattern ?? inherited.pagePattern}
          locale={row.code}
        />
      ) : (
        <Muted>{t('settings.locale.off')}</Muted>
      )}
    </Stack>
  );
}

function AddLocale({ taken, onAdd }: { taken: string[]; onAdd: (code: string) => void }): ReactElement {
  const t = useText();
  const [text, setText] = useState('');
  const code = text.trim();
  const isTaken = taken.some((one) => sameLocale(one, code));
  const add = () => {
    if (code === '' || isTaken) return;
    onAdd(code);
    setText('');
  };

  return (
    <Labelled
      label={t('settings.locale.code')}
      hint={t('settings.locale.code.hint')}
      error={isTaken && t('settings.locale.taken')}
    >
      <Flex gap={2}>
        <Box flex="0 1 20rem" minWidth={0}>
          <TextInput
            value={text}
            maxLength={35}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              add();
            }}
          />
        </Box>
        <Button
          variant="secondary"
          size="L"
          startIcon={<Plus />}
          disabled={code === '' || isTaken}
          onClick={add}
        >
          {t('settings.locale.add')}
        </Button>
      </Flex>
    </Labelled>
  );
}

export function LocaleRows({ page, values }: SettingsProps): ReactElement {
  const disabled = useForm('LocaleRows', (form) => form.disabled) || page.locked.includes('locales');
  const setErrors = useForm('LocaleRows', (form) => form.setErrors);
  const { onChange } = useField<LocaleRow[]>('locales');
  const rows = values.locales;

  const add = (code: string) => onChange('locales', [...rows, { code, ...INHERITING }]);
  const remove = (index: number) => {
    onChange('locales', rows.toSpliced(index, 1));
    // Errors are kept by position, and would pass to the next row.
    setErrors({});
  };

  return (
    <>
      {rows.map((row, index) => (
        <Row
          key={row.code}
          page={page}
          values={values}
          row={row}
          path={`locales.${index}`}
          disabled={disabled}
          onRemove={() => remove(index)}
        />
      ))}
      {!disabled && (
        <>
          <Divider />
          <AddLocale taken={rows.map(({ code }) => code)} onAdd={add} />
        </>
      )}
    </>
  );
}
