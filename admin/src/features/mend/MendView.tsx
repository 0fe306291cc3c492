import { Button } from '@strapi/design-system';
import type { ReactElement } from 'react';

import type { Mend } from '../../../../server/src/contracts/mend';
import { Stack } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { Progress } from '../../components/Progress';
import { type Translate, useText } from '../../translations/useText';
import { Attributes, Samples, SkippedVideos } from './ReportLists';
import type { FollowedMend } from './useMend';

function detailsOf({ step, state, publish, report, failure }: Mend, t: Translate): string {
  const { listed, leftOut, skippedCount, done, total } = report;
  const listing = step === 'preview' && publish ? 'preview' : publish ? 'run' : 'drafts';
  return [
    state !== 'done' && state !== 'running' && t(`mend.${state}`, { done, total, failure: failure ?? '' }),
    step !== 'undo' && report.changed > 0 && t(`mend.listing.${listing}`, { listed, leftOut }),
    skippedCount > 0 &&
      t(step === 'undo' ? 'mend.count.kept' : 'mend.count.skipped', { count: skippedCount }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A mend's progress, or how it ended. */
export function MendView({ mend }: { mend: Mend }): ReactElement {
  const t = useText();
  const { step, state, report } = mend;
  if (state === 'running')
    return (
      <Progress label={t(`mend.running.${step}`)} share={report.total > 0 ? report.done / report.total : 0} />
    );

  const hasTrouble = state !== 'done' || report.leftOut > 0 || report.skippedCount > 0;
  return (
    <Stack gap={6}>
      <Notice
        tone={
          state === 'failed'
            ? 'danger'
            : hasTrouble
              ? 'warning'
              : step === 'preview'
                ? 'secondary'
                : 'success'
        }
        detail={detailsOf(mend, t)}
      >
        {t(`mend.count.${step}`, { count: report.changed })}
      </Notice>
      {report.attributes && <Attributes attributes={report.attributes} />}
      {report.samples.length > 0 && <Samples samples={report.samples} isPreview={step === 'preview'} />}
      {report.skippedCount > 0 && <SkippedVideos report={report} />}
    </Stack>
  );
}

/** What can be done with a mend that is more than a preview. One button stays, and so keeps the keyboard's focus. */
export function MendButtons({ mend, send }: { mend: Mend; send: FollowedMend['send'] }): ReactElement {
  const t = useText();
  const { step, state, report } = mend;
  const isRunning = state === 'running';
  const isUndone = step === 'undo' && state === 'done' && report.skippedCount === 0;
  // After a crash, the report may not count the last videos that were changed.
  const isUnchanged = step === 'run' && state === 'done' && report.changed === 0;
  const command = isRunning ? 'stop' : 'undo';
  return (
    <>
      {step === 'run' && !isRunning && state !== 'done' && (
        <Button onClick={() => send('run')}>{t('mend.goOn')}</Button>
      )}
      {!isUndone && !isUnchanged && (
        <Button variant="secondary" onClick={() => send(command)}>
          {t(`mend.${command}`)}
        </Button>
      )}
    </>
  );
}
