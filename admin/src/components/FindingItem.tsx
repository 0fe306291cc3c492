import { Flex, TextButton, Typography } from '@strapi/design-system';
import type { ReactElement, ReactNode } from 'react';

import { codeOf, type Severity, severityOf } from '../../../server/src/contracts/findings';
import type { FindingText } from '../../../server/src/contracts/findings/describe';
import { type FindingProps, slots } from '../slots';
import { useFindingText, useText } from '../translations/useText';
import { Hint, Stack } from './Layout';
import { Slot } from './Slot';
import { ToneIcon } from './ToneIcon';
import { SEVERITY_TONES } from './tones';

type FormField = NonNullable<FindingProps['field']>;

/** Within a group, such as the chapters, what needs fixing comes first. A media input has only buttons. */
const GROUP_TARGETS = ['input[aria-invalid="true"]', 'input[value=""]', 'input:not([aria-hidden])', 'button'];

function focusField({ name, label }: FormField): void {
  const labelId = [...document.querySelectorAll('main form label')].find(
    ({ firstChild }) => firstChild?.textContent === label,
  )?.id;
  // A date and its time have no name, and their group points to its label.
  const group = `:is([aria-label="${CSS.escape(label)}"], [aria-labelledby="${CSS.escape(labelId ?? '')}"])`;
  const input = [`[name="${CSS.escape(name)}"]`, ...GROUP_TARGETS.map((target) => `${group} ${target}`)]
    .map((selector) => document.querySelector<HTMLElement>(`main form ${selector}`))
    .find(Boolean);
  input?.scrollIntoView({ block: 'center' });
  input?.focus({ preventScroll: true });
}

interface ProblemItemProps extends FindingText {
  severity: Severity;
  field: FormField | undefined;
  children?: ReactNode;
}

export function ProblemItem({ severity, problem, fix, field, children }: ProblemItemProps): ReactElement {
  const t = useText();
  return (
    <Flex tag="li" gap={2} alignItems="flex-start">
      <ToneIcon tone={SEVERITY_TONES[severity]} label={t(`severity.${severity}`)} />
      <Stack gap={1} alignItems="flex-start" paddingTop="0.2rem">
        <Typography variant="pi" fontWeight="bold">
          {problem}
        </Typography>
        <Hint>{fix}</Hint>
        {children}
        {field && (
          <TextButton textAlign="left" onClick={() => focusField(field)}>
            {t('panel.goTo', { field: field.label })}
          </TextButton>
        )}
      </Stack>
    </Flex>
  );
}

export function FindingItem({ finding, field }: FindingProps): ReactElement {
  const actions = slots.findingActions.filter(({ code }) => code === codeOf(finding.kind));
  return (
    <ProblemItem {...useFindingText(finding)} severity={severityOf(finding)} field={field}>
      <Slot items={actions} props={{ finding, field }} />
    </ProblemItem>
  );
}
