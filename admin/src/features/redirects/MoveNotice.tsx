import type { ReactNode } from 'react';

import { Notice } from '../../components/Notice';
import type { VideoProps } from '../../slots';
import { useText } from '../../translations/useText';

export function MoveNotice({ video: { movesFrom, preview } }: VideoProps): ReactNode {
  const t = useText();
  if (!movesFrom || !preview.pageUrl) return null;
  const { origin } = new URL(movesFrom);
  const isSameSite = new URL(preview.pageUrl).origin === origin;
  const spell = (url: string): string => (isSameSite ? url.slice(origin.length) : url);
  return (
    <Notice
      tone="warning"
      detail={t('redirects.moves.detail', { from: spell(movesFrom), to: spell(preview.pageUrl) })}
    >
      {t('redirects.moves')}
    </Notice>
  );
}
