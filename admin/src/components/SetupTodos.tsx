import type { ReactElement } from 'react';
import { useIntl } from 'react-intl';

import type { Overview } from '../../../server/src/contracts/admin-api';
import { useMay } from '../api/permissions';
import { settingPath } from '../settings/topics';
import { type OverviewProps, slots } from '../slots';
import { hasText } from '../translations/messages';
import { DATE_AND_TIME, useText } from '../translations/useText';
import { PageButton } from './PageButton';
import { gravestFirst, type Todo, TodoList } from './TodoList';

/** A warning's first sentence says what is wrong, and the others what to do. */
export function useSetupTodos({ warnings }: Overview): Todo[] {
  const t = useText();
  const { formatDate, locale } = useIntl();
  const mayReadSettings = useMay('readSettings');

  return warnings.map((warning) => {
    const { code, message, values, checkedAt } = warning;
    const known = slots.setupWarnings.find((one) => one.code === code);
    const { severity = 'warning', setting = values.setting, valuesOf, Action } = known ?? {};
    const key = `setup.${code}`;
    const text = hasText(key) ? t(key, { ...values, ...valuesOf?.(warning, t, locale) }) : message;
    const [title = text, ...rest] = text.split(/(?<=\.) (?=\p{Lu})/u);
    if (checkedAt) rest.push(t('checkedAt', { date: formatDate(checkedAt, DATE_AND_TIME) }));
    const link = setting && mayReadSettings && (
      <PageButton to={settingPath(setting)}>{t('setup.open')}</PageButton>
    );
    return {
      key: message,
      severity,
      title,
      text: rest.join(' '),
      count: Number(values.count) || undefined,
      action: Action ? <Action warning={warning} /> : link,
    };
  });
}

export function SetupTodos({ overview }: OverviewProps): ReactElement {
  return <TodoList todos={gravestFirst(useSetupTodos(overview))} />;
}
