import { VolumeMute, VolumeUp } from '@strapi/icons';
import { xor } from 'es-toolkit';
import type { ReactElement } from 'react';

import type { VideoChoices } from '../../../../server/src/features/all-videos/contract';
import { type FindingCode, SEVERITY_OF } from '../../../../server/src/contracts/findings';
import { useMay } from '../../api/permissions';
import { ActionButton } from '../../components/ActionButton';
import { useText } from '../../translations/useText';

export function MuteButton({
  code,
  choices,
}: {
  code: FindingCode;
  choices: VideoChoices;
}): ReactElement | null {
  const t = useText();
  const mayUpdate = useMay('updateSettings');
  if (!mayUpdate || choices.isMutingLocked || SEVERITY_OF[code] !== 'warning') return null;
  const { muted } = choices;
  const action = muted.includes(code) ? 'unmute' : 'mute';
  const kind = t(`kind.${code}`);

  return (
    <ActionButton
      route="PUT /settings"
      input={{ mutedFindings: xor(muted, [code]), previous: { mutedFindings: muted } }}
      notices={{ done: t(`videos.${action}.done`, { kind }), failed: t('videos.mute.failed') }}
      variant="tertiary"
      startIcon={action === 'mute' ? <VolumeMute /> : <VolumeUp />}
      aria-label={t(`videos.${action}.named`, { kind })}
    >
      {t(`videos.${action}`)}
    </ActionButton>
  );
}
