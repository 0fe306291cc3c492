import type { ReactElement } from 'react';

import { Filter } from '../../components/Filters';
import type { VideoFilterProps } from '../../slots';
import { useText } from '../../translations/useText';

/** A library's card sets this filter: naming the other libraries would need their permission. */
export function LibraryFilter({ where, change }: VideoFilterProps): ReactElement {
  const t = useText();
  return (
    <Filter label={t('libraries.filter')} value={where.library} onChange={(library) => change({ library })} />
  );
}
