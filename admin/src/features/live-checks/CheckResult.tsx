import { Earth } from '@strapi/icons';
import type { ReactElement, ReactNode } from 'react';
import { useIntl } from 'react-intl';

import type { AdminRoute } from '../../../../server/src/contracts/admin-api';
import type { CheckReport } from '../../../../server/src/features/live-checks/contract';
import { ActionButton, type ActionButtonProps } from '../../components/ActionButton';
import { Muted } from '../../components/Layout';
import { DATE_AND_TIME, useText } from '../../translations/useText';

/** The result arrives through the query for the last check, which any mutation repeats. */
export function CheckButton<Route extends AdminRoute>(
  props: Omit<ActionButtonProps<Route>, 'notices'>,
): ReactElement {
  const t = useText();
  return (
    <ActionButton {...props} variant="tertiary" startIcon={<Earth />} notices={{ failed: t('live.error') }} />
  );
}

interface CheckSummaryProps {
  report: CheckReport;
  problems: number;
  /** Shown until there has been a check. */
  unchecked: string;
  variant?: 'pi';
  children?: ReactNode;
}

export function CheckSummary({
  report,
  problems,
  unchecked,
  variant,
  children,
}: CheckSummaryProps): ReactElement {
  const t = useText();
  const { formatDate } = useIntl();
  const { checkedAt, undecided } = report;
  const sentences = checkedAt
    ? [
        t('checkedAt', { date: formatDate(checkedAt, DATE_AND_TIME) }),
        (problems > 0 || !undecided) && t('live.problems', { count: problems }),
        undecided && t('live.undecided'),
      ]
    : [unchecked];
  return (
    <Muted tag="p" variant={variant} aria-live="polite">
      {sentences.filter(Boolean).join(' ')} {children}
    </Muted>
  );
}
