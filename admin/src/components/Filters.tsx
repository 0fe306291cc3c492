// One button with chips, as in Strapi's lists. Strapi's own `Filters` writes `filters[$and]` and operators into the URL,
// and our lists take plain keys, which sent alerts link to.
import { Box, Button, Popover, SingleSelect, SingleSelectOption, Tag } from '@strapi/design-system';
import { Cross, Filter as FilterIcon, Plus } from '@strapi/icons';
import { createContext, type ReactElement, type ReactNode, useContext, useRef, useState } from 'react';

import { useText } from '../translations/useText';
import { Stack } from './Layout';
import { Select } from './inputs';

/** Every filter is drawn in three places: as its chip, among the names to choose from, and once chosen, as its input. */
type Place =
  { kind: 'chip'; onRemoved(): void } | { kind: 'name' } | { kind: 'input'; chosen: string; close(): void };

const PlaceContext = createContext<Place>({ kind: 'name' });

/** Below the calendar of a date, as in Strapi's own. */
const POPOVER_LAYER = 499;

export interface FilterProps<Value extends string> {
  label: string;
  /** With none, and no `input`, the filter shows only where a link has set it. */
  options?: { value: Value; label: string }[];
  /** In place of a choice among `options`. */
  input?(choose: (value: Value | undefined) => void): ReactNode;
  value: Value | undefined;
  /** How the chip spells a value that is no option. */
  describe?(value: Value): string;
  /** `undefined` removes the filter. */
  onChange(value: Value | undefined): void;
}

function FilterInput<Value extends string>({
  label,
  options = [],
  input,
  onChange,
}: FilterProps<Value>): ReactElement {
  const t = useText();
  const [value, choose] = useState<Value>();
  return (
    <>
      {input?.(choose) ?? (
        <Select
          aria-label={label}
          placeholder={t('filters.value')}
          value={value}
          onChange={(chosen) => choose(chosen as Value)}
          options={options.map((option) => [option.value, option.label])}
        />
      )}
      <Button
        size="L"
        variant="secondary"
        startIcon={<Plus />}
        fullWidth
        disabled={!value}
        onClick={() => onChange(value)}
      >
        {t('filters.add')}
      </Button>
    </>
  );
}

/** One of the children of `Filters`. */
export function Filter<Value extends string>(props: FilterProps<Value>): ReactNode {
  const t = useText();
  const place = useContext(PlaceContext);
  const { label, options = [], input, value, describe = String, onChange } = props;

  if (place.kind === 'name')
    return (input || options.length > 0) && <SingleSelectOption value={label}>{label}</SingleSelectOption>;
  if (place.kind === 'input') {
    const apply = (next: Value | undefined): void => {
      onChange(next);
      place.close();
    };
    return place.chosen === label && <FilterInput {...props} onChange={apply} />;
  }
  if (!value) return null;
  const name = t('filters.chip', {
    label,
    value: options.find((one) => one.value === value)?.label ?? describe(value),
  });
  const remove = (): void => {
    onChange(undefined);
    place.onRemoved();
  };
  return (
    <Tag
      icon={<Cross aria-hidden />}
      label={t('remove', { name })}
      height="auto"
      minHeight="3.2rem"
      onClick={remove}
    >
      {name}
    </Tag>
  );
}

/** `first` is the label of the filter that is offered at first. */
export function Filters({ first, children }: { first: string; children: ReactNode }): ReactElement {
  const t = useText();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState(first);
  const drawnAs = (place: Place): ReactElement => (
    <PlaceContext.Provider value={place}>{children}</PlaceContext.Provider>
  );

  return (
    <>
      <Popover.Root open={isOpen} onOpenChange={setOpen}>
        <Popover.Trigger>
          <Button ref={button} variant="tertiary" startIcon={<FilterIcon />}>
            {t('filters')}
          </Button>
        </Popover.Trigger>
        <Popover.Content aria-label={t('filters')} style={{ zIndex: POPOVER_LAYER }}>
          <Box padding={3} width="28rem">
            <Stack gap={2}>
              <SingleSelect
                aria-label={t('filters.name')}
                value={chosen}
                onChange={(label) => setChosen(String(label))}
              >
                {drawnAs({ kind: 'name' })}
              </SingleSelect>
              {drawnAs({ kind: 'input', chosen, close: () => setOpen(false) })}
            </Stack>
          </Box>
        </Popover.Content>
      </Popover.Root>
      {drawnAs({ kind: 'chip', onRemoved: () => button.current?.focus() })}
    </>
  );
}
