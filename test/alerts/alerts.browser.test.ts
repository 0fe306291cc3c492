import { expect, test } from 'vitest';
import { expectText, input, OVERVIEW, SETTINGS, todo, usePanel } from '../support/browser/panel';
import { checkView } from '../support/browser/views';
import { publishVideo, SITE_URL } from '../support/videos.mjs';
import { startWebhook, useMailbox } from './receivers';

const webhook = await startWebhook();
const panel = usePanel({ config: { siteUrl: SITE_URL, allowHosts: [webhook.host] } });

test('alerts are set up and tested, and a failing webhook shows in the overview, in French', async () => {
  const mailbox = useMailbox(panel.app);
  webhook.status = 404;
  const page = await panel.open(`${SETTINGS}/alerts`, { failing: /video-sitemap\/settings/ });
  const section = page.getByRole('main');
  const sendTest = section.getByRole('button', { name: 'Send a test' });
  await input(page, 'alerts.emails').fill('seo@example.com; nobody');
  await input(page, 'alerts.webhookUrl').fill(webhook.url);
  await input(page, 'alerts.weekly').check();
  expect(await sendTest.isDisabled()).toBe(true);
  await input(page, 'alerts.emails').press('Enter');
  await expectText(section, 'Enter at most 20 email addresses');

  await input(page, 'alerts.emails').fill('seo@example.com;ops@example.com SEO@example.com');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The settings are saved.').waitFor();
  expect(await input(page, 'alerts.emails').inputValue()).toBe('seo@example.com, ops@example.com');
  await sendTest.click();
  await expectText(section, 'ops@example.com: the test was sent.');
  await expectText(section.getByRole('alert'), 'answers with the status 404');
  expect(mailbox.mails).toHaveLength(2);
  await checkView('alerts', section.getByRole('alert'), section);

  await publishVideo(panel.app, 'one');
  await expect
    .poll(async () => (await panel.app.sitemap.status()).warnings.map(({ code }) => code))
    .toContain('alerts-webhook-status');
  const overview = await panel.open(OVERVIEW, { language: 'fr' });
  const warning = todo(overview, 'webhook');
  await expectText(warning, /statut 404\.\s+Vérifiez son URL\. Prochain essai le \d/);
  await checkView('alerts-warning', warning);
  await warning.getByRole('link', { name: 'Ouvrir les paramètres' }).click();
  await input(overview, 'alerts.webhookUrl').waitFor();
});
