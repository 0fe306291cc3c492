import { uniqBy } from 'es-toolkit';

import type { AlertTest, DeliveryFailure } from './contract';
import type { AlertsSetting } from '../../contracts/settings';
import type { SetupWarning } from '../../contracts/sitemap';
import type { Sql } from '../../platform/database/database';
import type { Job } from '../../platform/jobs/job';
import { formatDate } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { readFailures, rescheduleMessages } from './outbox-table';
import { REVALIDATE, deliver, describeFailure, isWebhook, receiversOf } from './receivers';

export async function deliveryWarnings(sql: Sql, alerts: AlertsSetting): Promise<SetupWarning[]> {
  const receivers = receiversOf(alerts);
  const rows = (await readFailures(sql)).filter(({ receiver }) => receivers.includes(receiver));
  return uniqBy(rows, ({ receiver }) => isWebhook(receiver) && receiver).map((row) => {
    const failure: DeliveryFailure = JSON.parse(row.failure);
    return {
      code: `alerts-${failure.reason}`,
      message: `${describeFailure(failure)} The next try is at ${formatDate(row.dueAt)}.`,
      values: {
        retryAt: new Date(row.dueAt).toISOString(),
        ...(failure.reason.endsWith('-status') && { status: failure.detail }),
      },
    };
  });
}

/** Sends a test to each saved receiver. The messages that wait for one that takes it are tried at once. */
export async function sendTest(core: PluginCore, sender: Job): Promise<AlertTest> {
  if (await core.setupReader.isPaused('alerts')) return { isPaused: true, results: [] };
  const settings = await core.setupReader.settings();
  const test = { event: { name: 'test', data: {} }, createdAt: Date.now() } as const;
  const results = await Promise.all(
    receiversOf(settings.alerts ?? {}).map(async (receiver) => {
      const failure = await deliver(core, settings, { ...test, receiver }, core.shutdown);
      if (!failure) await rescheduleMessages(core.database.pool, Date.now(), receiver);
      return {
        email: isWebhook(receiver) ? null : receiver,
        ...(receiver === REVALIDATE && { isRevalidation: true as const }),
        failure,
      };
    }),
  );
  sender.wake();
  return { isPaused: false, results };
}
