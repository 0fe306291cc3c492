import { TextInput, type TextInputProps } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';

import { formatClockTime, parseClockTime } from '../../components/clock-time';

interface ClockTimeInputProps extends Pick<
  TextInputProps,
  'aria-label' | 'disabled' | 'placeholder' | 'hasError'
> {
  /** `NaN` stands for a text that is no time. */
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}

export function ClockTimeInput({ seconds, onChange, ...props }: ClockTimeInputProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  // What was typed is shown only while it still means the value, which the form may also set.
  const current = typed !== null && Object.is(parseClockTime(typed), seconds);
  const formatted = seconds === null || Number.isNaN(seconds) ? '' : formatClockTime(seconds);

  return (
    <TextInput
      {...props}
      autoComplete="off"
      value={current ? typed : formatted}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(parseClockTime(target.value));
      }}
      onBlur={() => Number.isNaN(seconds) || setTyped(null)}
    />
  );
}
