import { Checkbox } from '@strapi/design-system';
import type { ReactElement } from 'react';

import type { ContentLocale } from '../../../../server/src/contracts/admin-api';
import { DATE_ORDERS, DECIMAL_MARKS } from '../../../../server/src/features/import/contract';
import type { ImportSettings } from '../../../../server/src/features/import/contract';
import { Columns } from '../../components/Layout';
import { Labelled, Select } from '../../components/inputs';
import { useText } from '../../translations/useText';

const ENCODINGS = [
  ...['utf-8', 'windows-1252', 'utf-16le', 'utf-16be', 'macintosh', 'iso-8859-2', 'iso-8859-15'],
  ...['windows-1250', 'windows-1251', 'windows-1253', 'windows-1254', 'windows-1255', 'windows-1256'],
  ...['shift_jis', 'euc-kr', 'gb18030', 'big5'],
];
/** A select cannot hold an empty value. */
const NOT_SET = 'not-set';

interface ImportOptionsProps {
  settings: ImportSettings;
  locales: ContentLocale[];
  disabled: boolean;
  onChange(change: ImportSettings): void;
}

export function ImportOptions({ settings, locales, disabled, onChange }: ImportOptionsProps): ReactElement {
  const t = useText();
  const encodingName = (label: string): string =>
    label === 'windows-1252' || label === 'utf-16le' ? t(`import.encoding.${label}`) : label.toUpperCase();
  const choices: Record<'locale' | 'encoding' | 'dateOrder' | 'decimalMark', [string, string][]> = {
    locale: locales.map(({ code, name }) => [code, name]),
    encoding: ENCODINGS.map((label) => [label, encodingName(label)]),
    dateOrder: DATE_ORDERS.map((order) => [order, t(`import.dateOrder.${order}`)]),
    decimalMark: DECIMAL_MARKS.map((mark) => [mark, t(`import.decimalMark.${mark}`)]),
  };
  for (const optional of [choices.dateOrder, choices.decimalMark])
    optional.unshift([NOT_SET, t('import.notSet')]);

  return (
    <>
      <Columns $min="22rem">
        {(Object.keys(choices) as (keyof typeof choices)[]).map((name) => (
          <Labelled key={name} name={name} label={t(`import.${name}`)} hint={t(`import.${name}.hint`)}>
            <Select
              value={settings[name] ?? NOT_SET}
              disabled={disabled}
              onChange={(value) => onChange({ [name]: value === NOT_SET ? undefined : value })}
              options={choices[name]}
            />
          </Labelled>
        ))}
      </Columns>
      <Checkbox
        checked={Boolean(settings.republish || settings.publish)}
        disabled={disabled || settings.publish}
        onCheckedChange={(checked) => onChange({ republish: checked === true })}
      >
        {t('import.republish')}
      </Checkbox>
      <Checkbox
        checked={settings.publish ?? false}
        disabled={disabled}
        onCheckedChange={(checked) => onChange({ publish: checked === true })}
      >
        {t('import.publish')}
      </Checkbox>
    </>
  );
}
