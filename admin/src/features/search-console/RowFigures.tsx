import type { ReactElement } from 'react';

import type { VideoRow } from '../../../../server/src/contracts/all-videos';
import { FIGURE_DAYS } from '../../../../server/src/features/search-console/contract';
import { Hint } from '../../components/Layout';
import { useText } from '../../translations/useText';

export function RowFigures({ video: { google } }: { video: VideoRow }): ReactElement | null {
  const t = useText();
  if (!google?.impressions) return null;
  return (
    <Hint style={{ whiteSpace: 'normal' }}>
      {t('google.page.figures', {
        impressions: google.impressions,
        clicks: google.clicks ?? 0,
        days: FIGURE_DAYS,
      })}
    </Hint>
  );
}
