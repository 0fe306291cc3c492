import { Button, Divider } from '@strapi/design-system';
import { Magic } from '@strapi/icons';
import { useRBAC } from '@strapi/strapi/admin';
import { type ReactElement, useState } from 'react';

import { cleanText } from '../../../../server/src/contracts/clean-text';
import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import { Hint, Stack } from '../../components/Layout';
import type { EntryProps } from '../../slots';
import { useText } from '../../translations/useText';
import { FrameDialog, type FrameSource } from './FrameDialog';
import { OutcomeText } from './OutcomeText';
import { useFiller } from './useFiller';
import type { LibraryFile } from './video-file';

const UPLOAD = [{ action: 'plugin::upload.assets.create', subject: null }];

/** Fills the form's empty fields from the video's provider and its uploaded file. */
export function FillIn({ uid, documentId, locale }: EntryProps): ReactElement | null {
  return uid === VIDEO_UID ? <FillInButton key={`${documentId} ${locale}`} /> : null;
}

function FillInButton(): ReactElement | null {
  const t = useText();
  const { filler, outcome, isLocked } = useFiller();
  const mayUpload = useRBAC(UPLOAD).allowedActions.canCreate;
  const [frames, setFrames] = useState<FrameSource | null>(null);

  async function fillIn(): Promise<void> {
    if (outcome?.isWorking) return;
    const reading = await filler.fillIn();
    if (!reading) return;
    if (!mayUpload) return filler.meet({ state: 'mayNotUpload' });
    if (!reading.isCapturable) return filler.meet({ state: 'uncapturable' });
    const { file, title } = filler.parts.values();
    setFrames({
      src: reading.src,
      name: (file as LibraryFile).name ?? 'video',
      alternativeText: cleanText(title),
    });
  }

  if (isLocked) return null;
  const shown = outcome?.shownIn === 'panel' && !frames ? outcome : null;
  const lacksFrame = shown?.removed.includes('thumbnail') && Boolean(filler.parts.values().file);
  return (
    <Stack gap={2}>
      <Button
        variant="secondary"
        fullWidth
        startIcon={<Magic />}
        aria-busy={shown?.isWorking}
        onClick={fillIn}
      >
        {t('fill.button')}
      </Button>
      <div aria-live="polite">
        {shown ? (
          <OutcomeText
            filler={filler}
            outcome={shown}
            after={lacksFrame ? t('fill.newFrame') : undefined}
            otherwise={t('fill.nothing')}
          />
        ) : (
          <Hint tag="p">{t('fill.hint')}</Hint>
        )}
      </div>
      <Divider marginTop={1} />
      {frames && (
        <FrameDialog
          source={frames}
          onClose={() => setFrames(null)}
          onCapture={(thumbnail) => {
            filler.takeFrame(thumbnail);
            setFrames(null);
          }}
        />
      )}
    </Stack>
  );
}
