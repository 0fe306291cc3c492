import type { Overview } from '../../../../../server/src/contracts/admin-api';
import { useAdminQuery } from '../../../api/hooks';
import { useRefetchAfterBuild } from '../../../api/live';
import { PageButton } from '../../../components/PageButton';
import { RetryButton } from '../../../components/RetryButton';
import type { Todo } from '../../../components/TodoList';
import { useText } from '../../../translations/useText';
import { videosPath } from '../../all-videos';

const REPEATED = ['title', 'description', 'thumbnail'] as const;

/** What breaks no rule, and yet does badly in search. A large site takes seconds to count, so these join the list late. */
export function useQualityTodos(overview: Overview): Todo[] {
  const t = useText();
  const { data: quality, error, refetch } = useAdminQuery('GET /videos/quality', undefined);
  useRefetchAfterBuild(overview, refetch);

  if (error) {
    const action = <RetryButton onRetry={refetch} />;
    return [{ key: 'quality', severity: 'info', title: t('quality.error'), action }];
  }
  if (!quality) return [];
  const weaknesses = [
    { key: 'fileName' as const, count: quality.fileNameTitles, to: videosPath({ hasFileNameTitle: true }) },
    ...REPEATED.map((key) => ({ key, count: quality.repeated[key], to: videosPath({ repeated: key }) })),
  ];
  return weaknesses
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ key, count, to }) => {
      const title = t(`quality.${key}`);
      const action = (
        <PageButton to={to} about={title}>
          {t('todo.show', { count })}
        </PageButton>
      );
      return { key, severity: 'info', title, text: t(`quality.${key}.text`), count, to, action };
    });
}
