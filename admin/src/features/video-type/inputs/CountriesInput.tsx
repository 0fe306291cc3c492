import { Combobox, ComboboxOption } from '@strapi/design-system';
import { difference } from 'es-toolkit';
import { type KeyboardEvent, type ReactElement, useMemo, useState } from 'react';
import { useIntl } from 'react-intl';

import { type InputProps, Labelled } from '../../../components/inputs';
import { useText } from '../../../translations/useText';
import { Chips } from './Chips';
import { alpha2Of, codesIn, countriesIn, searchCountries } from './countries';
import { useTypedList } from './useListField';

export default function CountriesInput(input: InputProps): ReactElement {
  const t = useText();
  const { locale } = useIntl();
  const countries = useMemo(() => countriesIn(locale), [locale]);
  const apartFrom = (items: string[], codes: string[]): string[] => difference(codes, items.map(alpha2Of));
  const list = useTypedList(input.name, (typed, items) => apartFrom(items, codesIn(countries, typed)));
  const { items, text } = list;
  const [isOpen, setOpen] = useState(false);
  const [dropped, setDropped] = useState('');
  const codes = codesIn(countries, text);
  const matches =
    codes.length > 1
      ? countries.filter(({ code }) => codes.includes(code))
      : searchCountries(countries, text);

  // Also called without a code, when the closed combobox is left. A blur must not clear the text: pressing an
  // option blurs the input too, and another country would be under the pointer by the time it is released.
  const add = (code: string | undefined) => {
    list.add(code && codes.length < 2 ? apartFrom(items, [code]) : undefined);
    if (text) setDropped(code || codes.length > 0 ? '' : text.trim());
    setOpen(false);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    // The open combobox does nothing at Tab.
    if (event.key === 'Tab' && isOpen) return add(undefined);
    // The combobox takes Enter only for a whole name, or for an option that an arrow key has reached.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    if (!text.trim() || event.currentTarget.getAttribute('aria-activedescendant')) return;
    event.preventDefault();
    if (matches[0]) add(matches[0].code);
  };

  return (
    <Labelled
      {...input}
      error={list.error ?? (dropped !== '' && t('field.countries.dropped', { text: dropped }))}
    >
      <Combobox
        value=""
        textValue={text}
        open={isOpen}
        // The combobox knows only the names that it shows, so it must neither filter nor jump to one of them.
        autocomplete="none"
        isPrintableCharacter={() => false}
        aria-autocomplete="list"
        placeholder={t('field.countries.placeholder')}
        noOptionsMessage={() => t('field.countries.noMatch')}
        clearLabel={t('clear')}
        disabled={input.disabled}
        onOpenChange={(open) => setOpen(Boolean(open))}
        onInputChange={(event) => {
          list.type(event.target.value);
          setDropped('');
          setOpen(true);
        }}
        onKeyDown={onKeyDown}
        onChange={add}
      >
        {matches.map(({ code, name }) => (
          <ComboboxOption key={code} value={code}>
            {name}
          </ComboboxOption>
        ))}
      </Combobox>
      <Chips
        names={items
          .map(alpha2Of)
          .map((code) => countries.find((country) => country.code === code)?.name ?? code)}
        disabled={input.disabled}
        onRemove={list.remove}
      />
    </Labelled>
  );
}
