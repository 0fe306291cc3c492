import { withTimeout } from 'es-toolkit';

import type { AlertsSetting, Settings } from '../../contracts/settings';
import type { DeliveryFailure } from './contract';
import { causeOf } from '../../platform/database/database';
import { cleanText, formatDate } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import { publicDataOf, publicNameOf } from './events';
import type { AlertEvent } from './events';
import { mailOf, messageOf, slackFieldsOf } from './messages';

/** Any other receiver is an email address. The URLs of these two stay in the settings. */
export const WEBHOOK = 'webhook';
export const REVALIDATE = 'revalidate';

export const isWebhook = (receiver: string): receiver is typeof WEBHOOK | typeof REVALIDATE =>
  receiver === WEBHOOK || receiver === REVALIDATE;

const EMAIL_TIMEOUT_MS = 30_000;
const LATE_MS = 600_000;
const SLACK = 'https://hooks.slack.com/';

/** Those who get `event`, or without one, all. `built` is for programs alone. */
export function receiversOf(
  { emails = [], webhookUrl, revalidateUrl, weekly }: AlertsSetting,
  event?: AlertEvent,
): string[] {
  // With the summary off, any role may change the webhook, so a summary that still waits must not go there.
  if (event?.name === 'weekly' && !weekly) return [];
  const site = revalidateUrl && (!event || event.name === 'built') ? [REVALIDATE] : [];
  if (event?.name !== 'built') return [...emails, ...(webhookUrl ? [WEBHOOK] : []), ...site];
  return webhookUrl && !webhookUrl.startsWith(SLACK) ? [WEBHOOK, ...site] : site;
}

interface Delivery {
  event: AlertEvent;
  receiver: string;
  createdAt: number;
}

/** `null` once the receiver has taken it. */
export async function deliver(
  { strapi, web, setupReader }: PluginCore,
  { alerts, siteUrl }: Settings,
  { event, receiver, createdAt }: Delivery,
  signal: AbortSignal,
): Promise<DeliveryFailure | null> {
  const site = URL.parse(siteUrl ?? setupReader.publicUrl)?.host ?? '';
  const message = messageOf(event, { site, adminUrl: strapi.config.get('admin.absoluteUrl') });
  // Losses are read again before each try. Any other message says what was so when it was made.
  if (event.name !== 'left-out' && Date.now() - createdAt > LATE_MS)
    message?.lines.push(`This message was delayed. It is from ${formatDate(createdAt)}.`);

  if (!isWebhook(receiver)) {
    const mail = { to: receiver, ...(message && mailOf(message)) };
    return withTimeout(async () => strapi.plugin('email').service('email').send(mail), EMAIL_TIMEOUT_MS).then(
      () => null,
      (error: unknown) => ({ reason: 'email', detail: cleanText(causeOf(error)) }),
    );
  }

  const json = {
    event: publicNameOf(event),
    createdAt: new Date(createdAt).toISOString(),
    ...publicDataOf(event),
    ...(message && slackFieldsOf(message)),
  };
  const url = (receiver === WEBHOOK ? alerts?.webhookUrl : alerts?.revalidateUrl) ?? '';
  const answer = await web.request({ url, json, signal });
  if (answer.failure)
    return { reason: `${receiver}-${answer.failure === 'refused' ? 'private' : 'silent'}`, detail: '' };
  // A chat refuses what has no text.
  const isTaken = answer.status < 300 || (answer.status === 400 && !message && receiver === WEBHOOK);
  return isTaken ? null : { reason: `${receiver}-status`, detail: String(answer.status) };
}

/** It names no receiver, and leaves out the email provider's words, which may. */
export function describeFailure({ reason, detail }: DeliveryFailure): string {
  return {
    'webhook-private': 'The alerts’ webhook is on a private network. Name its host in allowHosts.',
    'webhook-silent': 'The alerts’ webhook gives no answer. Check its URL.',
    'webhook-status': `The alerts’ webhook answers with the status ${detail}. Check its URL.`,
    'revalidate-private': 'The revalidation URL is on a private network. Name its host in allowHosts.',
    'revalidate-silent': 'The revalidation URL gives no answer, so your site may show old pages. Check it.',
    'revalidate-status': `The revalidation URL answers with the status ${detail}, so your site may show old pages. Check it, and its secret.`,
    email: 'An alert could not be sent by email. Check the addresses, and Strapi’s email provider.',
  }[reason];
}
