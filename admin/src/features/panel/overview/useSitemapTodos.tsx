import type { Overview } from '../../../../../server/src/contracts/admin-api';
import { useAdminQuery } from '../../../api/hooks';
import { GuideButton } from '../../../components/GuideButton';
import { useSetupTodos } from '../../../components/SetupTodos';
import type { Todo } from '../../../components/TodoList';
import { useText } from '../../../translations/useText';
import { RebuildButton } from '../RebuildButton';
import { useRobotsStep } from '../guide/useRobotsStep';

/** What concerns the sitemap as a whole. */
export function useSitemapTodos(overview: Overview): Todo[] {
  const t = useText();
  const { isDone } = useRobotsStep(overview);
  const { data: check, error } = useAdminQuery('GET /live-check', undefined, { skip: isDone });
  // A finished setup check has read robots.txt, and gives a warning of its own if the line is missing.
  const isUnchecked = check ? !check.checkedAt || check.undecided : Boolean(error);

  const failure: Todo = {
    key: 'build',
    severity: 'error',
    title: t('overview.failed'),
    text: overview.error ?? undefined,
    action: <RebuildButton overview={overview} />,
  };
  const robots: Todo = {
    key: 'robots',
    severity: 'warning',
    title: t('guide.engines'),
    text: t('todo.robots.text'),
    action: <GuideButton />,
  };
  return [
    ...(overview.state === 'failed' ? [failure] : []),
    ...useSetupTodos(overview),
    ...(!isDone && isUnchecked && overview.listed > 0 ? [robots] : []),
  ];
}
