import { Combobox, ComboboxOption } from '@strapi/design-system';
import isoCountries from 'i18n-iso-countries';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { useIntl } from 'react-intl';

import { useText } from '../../translations/useText';
import { Chips } from './Chips';
import { FieldFrame, type InputProps } from './FieldFrame';
import { asText, useListField } from './useListField';

/** The codes that the rules accept, in the order of their names in this language. */
function countryNames(language: string): Map<string, string> {
  const names = new Intl.DisplayNames([language, 'en'], { type: 'region' });
  const countries = Object.keys(isoCountries.getAlpha2Codes()).map(
    (code) => [code, names.of(code) ?? code] as const,
  );
  return new Map(countries.sort(([, a], [, b]) => a.localeCompare(b, language)));
}

export default function CountriesInput(input: InputProps): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const names = useMemo(() => countryNames(locale), [locale]);
  const { items, error, setItems } = useListField(input.name, asText);
  const chosen = items.map((code) => code.trim().toUpperCase());
  const [text, setText] = useState('');

  const add = (code: string | undefined) => {
    if (code && !chosen.includes(code)) setItems([...items, code]);
    setText('');
  };

  // The combobox takes Enter only for a whole name, or for an option that an arrow key has reached.
  const addFirstMatch = (event: KeyboardEvent) => {
    const typed = text.trim().toLowerCase();
    if (event.key !== 'Enter' || !typed || event.currentTarget.getAttribute('aria-activedescendant')) return;
    const matches = [...names].filter(([, name]) => name.toLowerCase().includes(typed));
    add((matches.find(([, name]) => name.toLowerCase().startsWith(typed)) ?? matches[0])?.[0]);
  };

  return (
    <FieldFrame input={input} error={error}>
      <Combobox
        value=""
        textValue={text}
        autocomplete={{ type: 'list', filter: 'contains' }}
        placeholder={t('field.countries.placeholder')}
        noOptionsMessage={() => t('field.countries.noMatch')}
        clearLabel={t('clear')}
        disabled={input.disabled}
        onInputChange={(event) => setText(event.target.value)}
        onBlur={() => setText('')}
        onKeyDown={addFirstMatch}
        onChange={add}
      >
        {[...names].map(([code, name]) => (
          <ComboboxOption key={code} value={code}>
            {name}
          </ComboboxOption>
        ))}
      </Combobox>
      <Chips
        names={chosen.map((code) => names.get(code) ?? code)}
        disabled={input.disabled}
        onRemove={(index) => setItems(items.toSpliced(index, 1))}
      />
    </FieldFrame>
  );
}
