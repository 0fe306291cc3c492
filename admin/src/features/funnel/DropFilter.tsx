import type { ReactElement } from 'react';

import { useAdminQuery } from '../../api/hooks';
import { Filter } from '../../components/Filters';
import type { VideoFilterProps } from '../../slots';
import { useText } from '../../translations/useText';

/** Offers the drops that the user's funnel has. Those that are left out have the state's filter. */
export default function DropFilter({ where, change }: VideoFilterProps): ReactElement {
  const t = useText();
  const { data: funnel } = useAdminQuery('GET /funnel', undefined);
  const drops = funnel?.steps.flatMap((step) => step.drops.map(({ drop }) => drop)) ?? [];
  return (
    <Filter
      label={t('drop.filter')}
      options={drops.flatMap((drop) =>
        drop === 'left-out' ? [] : { value: drop, label: t(`drop.filter.${drop}`) },
      )}
      value={where.drop}
      onChange={(drop) => change({ drop })}
    />
  );
}
