import { Field, SingleSelect, SingleSelectOption, type SingleSelectProps } from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';

export interface LabelledProps {
  name?: string;
  label: string;
  labelAction?: ReactNode;
  hint?: ReactNode;
  error?: string | false;
  required?: boolean;
}

/** What the Content Manager gives an input. */
export type InputProps = LabelledProps & { name: string; disabled?: boolean };

export function Labelled(props: LabelledProps & { children: ReactNode }): ReactElement {
  const { name, label, labelAction, hint, error, required, children } = props;
  return (
    <Field.Root name={name} hint={hint} error={error} required={required} minWidth={0}>
      <Field.Label action={labelAction} style={{ whiteSpace: 'normal' }}>
        {label}
      </Field.Label>
      {children}
      <Field.Hint />
      <Field.Error />
    </Field.Root>
  );
}

type SelectProps = Omit<SingleSelectProps, 'children'> & {
  options: (readonly [value: string, label: string])[];
};

export function Select({ options, ...props }: SelectProps): ReactElement {
  return (
    <SingleSelect {...props}>
      {options.map(([value, label]) => (
        <SingleSelectOption key={value} value={value}>
          {label}
        </SingleSelectOption>
      ))}
    </SingleSelect>
  );
}
