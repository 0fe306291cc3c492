import { Box } from '@strapi/design-system';
import { type ReactNode, useEffect, useState } from 'react';

import type { ChangedVideo, FieldChange } from '../../../../server/src/features/tasks/contract';
import { formatClockTime } from '../../components/clock-time';
import { useText } from '../../translations/useText';
import { captureOpeningFrame, readVideo } from '../lookups';

/** Each is a download. */
const VIDEOS_READ = 3;

interface CapturedValueProps {
  video: ChangedVideo;
  change: FieldChange;
  position: number;
}

/** What the browser reads from the file, and stores nowhere yet. */
export function CapturedValue({
  video: { fileUrl = '' },
  change: { field },
  position,
}: CapturedValueProps): ReactNode {
  const t = useText();
  const [found, setFound] = useState<string | null>();
  useEffect(() => {
    let url: string | undefined;
    async function read(): Promise<string | null> {
      const reading = await readVideo({ url: fileUrl });
      if (field === 'duration') return reading?.duration ? formatClockTime(reading.duration) : null;
      const frame = reading?.isCapturable ? await captureOpeningFrame(reading) : null;
      return frame && (url = URL.createObjectURL(frame));
    }
    if (position < VIDEOS_READ) void read().then(setFound);
    return () => void (url && URL.revokeObjectURL(url));
  }, [field, fileUrl, position]);

  if (!found || position >= VIDEOS_READ) return t(found === null ? 'mend.unplayable' : 'mend.fromFile');
  return field === 'duration' ? (
    found
  ) : (
    <Box tag="img" src={found} alt={t('mend.frame')} height="7rem" hasRadius />
  );
}
