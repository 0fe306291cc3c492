import { Button, Flex } from '@strapi/design-system';
import { type ReactElement, useState } from 'react';

import type { AlertTest } from '../../../../server/src/features/alerts/contract';
import { useAdminMutation } from '../../api/hooks';
import { Hint } from '../../components/Layout';
import { Notice } from '../../components/Notice';
import { useText } from '../../translations/useText';

function Result({ email, isRevalidation, failure }: AlertTest['results'][number]): ReactElement {
  const t = useText();
  const receiver = email ?? t(`settings.alerts.${isRevalidation ? 'revalidateUrl' : 'webhookUrl'}`);
  if (!failure) return <Notice tone="success">{t('alerts.test.sent', { receiver })}</Notice>;
  const { reason, detail } = failure;
  const cause = t(`alerts.failure.${reason}`, { status: detail });
  return (
    <Notice tone="danger" detail={email ? `${cause} ${t('alerts.test.provider', { detail })}` : cause}>
      {t('alerts.test.unsent', { receiver })}
    </Notice>
  );
}

/** The test goes to the saved receivers, so it `isReady` only while the form shows those. */
export function TestAlert({ isReady }: { isReady: boolean }): ReactElement {
  const t = useText();
  const [send, { isLoading }] = useAdminMutation('POST /alerts/test');
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof send>> | null>(null);
  const test = outcome && 'data' in outcome ? outcome.data : null;

  async function start(): Promise<void> {
    setOutcome(null);
    setOutcome(await send(undefined));
  }

  return (
    <>
      <Flex gap={4} wrap="wrap">
        <Button type="button" variant="secondary" disabled={!isReady} loading={isLoading} onClick={start}>
          {t('alerts.test')}
        </Button>
        {!isReady && <Hint>{t('alerts.test.unsaved')}</Hint>}
      </Flex>
      {outcome && !test && <Notice tone="danger">{t('alerts.test.error')}</Notice>}
      {test?.isPaused && <Notice tone="warning">{t('alerts.test.paused')}</Notice>}
      {test?.results.map((result) => (
        <Result key={result.email ?? String(result.isRevalidation)} {...result} />
      ))}
    </>
  );
}
