import { Divider, Flex, Typography } from '@strapi/design-system';
import { Fragment, type ReactElement, useEffect, useRef } from 'react';

import type { VideoSteps as Steps } from '../../../../server/src/features/funnel/contract';
import { useAdminQuery } from '../../api/hooks';
import { useLiveListings } from '../../api/live';
import { Failure, Part } from '../../components/PanelParts';
import { ToneIcon } from '../../components/ToneIcon';
import type { Tone } from '../../components/tones';
import { type EntryProps } from '../../slots';
import { useText } from '../../translations/useText';
import { AskGoogleButton, PageVerdict } from '../search-console';

/** Few viewers are no fault, and neither is a page that Google has had no time for. */
function toneOf({ step, state }: Steps['steps'][number], isNew: boolean): Tone {
  if (state === 'passed') return 'success';
  const isFault = step === 'listed' || step === 'sound' || (step === 'indexed' && !isNew);
  return state === 'failed' && isFault ? 'warning' : 'neutral';
}

/** The steps of the published version. An entry without a published video has no such part. */
export default function VideoSteps({ uid, locale, saved, ...entry }: EntryProps): ReactElement | null {
  const documentId = saved ? entry.documentId : undefined;
  const t = useText();
  const {
    currentData: report,
    error,
    refetch,
  } = useAdminQuery(
    'GET /entries/:uid/steps',
    { documentId: documentId ?? '', locale },
    { params: { uid }, skip: !documentId },
  );

  // The steps are those of the last build, so they are read again once a change has been built.
  const isPending =
    useLiveListings(uid, { documentIds: documentId ? [documentId] : [], locale }).data?.[0]?.state ===
    'pending';
  const wasPending = useRef(false);
  useEffect(() => {
    if (wasPending.current && !isPending && documentId) refetch();
    wasPending.current = isPending;
  }, [isPending, documentId, refetch]);

  if (!documentId || (!error && !report?.videos.length)) return null;
  return (
    <>
      <Divider />
      <Part title={t(report?.isSample ? 'steps.sampleTitle' : 'funnel.title')}>
        {!report && <Failure onRetry={refetch}>{t('steps.error')}</Failure>}
        {report?.videos.map(({ steps, google }, position, { length: count }) => (
          <Fragment key={position}>
            {count > 1 && (
              <Typography variant="pi" fontWeight="bold">
                {t('panel.video', { number: position + 1, count })}
              </Typography>
            )}
            <ol>
              {steps.map(({ step, state }) => (
                <Flex key={step} tag="li" gap={2}>
                  <ToneIcon tone={toneOf({ step, state }, google?.isNew ?? false)} />
                  <Typography variant="pi">{t(`steps.${step}`, { state })}</Typography>
                </Flex>
              ))}
            </ol>
            {google && <PageVerdict report={google} />}
          </Fragment>
        ))}
        {report?.videos.some(({ google }) => google) && (
          <AskGoogleButton uid={uid} documentId={documentId} locale={locale} />
        )}
      </Part>
    </>
  );
}
