import { defineTexts } from '../../translations/define-texts';

const RETRY = { en: '{cause} The next try is on {date}.', fr: '{cause} Prochain essai le {date}.' };

export const texts = defineTexts({
  en: {
    'settings.alerts': 'Alerts',
    'alerts.hint':
      'One message when listed videos are left out by an error, or when the build, a channel, a feed or Search Console begins to fail.',
    'settings.alerts.emails': 'Email addresses',
    'settings.alerts.emails.hint':
      'Up to 20, with commas between them. Strapi’s email provider sends the messages.',
    'settings.alerts.webhookUrl': 'Webhook',
    'settings.alerts.webhookUrl.hint': 'Slack’s incoming webhook, or a URL of your own that takes JSON.',
    'settings.alerts.weekly': 'Weekly summary',
    'settings.alerts.weekly.hint':
      'On Mondays: the videos that are new, lost, about to expire, and most clicked.',
    'reason.emails': 'Enter at most 20 email addresses, such as seo@example.com.',
    'reason.webhook': 'Enter a URL that starts with https://, without a login, of at most 500 characters.',
    'reason.weekly-figures':
      'The summary can hold search figures, which your role may not read, so you cannot send it to someone new. Turn it off, or ask an administrator.',
    'alerts.test': 'Send a test',
    'alerts.test.unsaved': 'Save an email or a webhook first.',
    'alerts.test.sent': '{receiver}: the test was sent.',
    'alerts.test.unsent': '{receiver}: the test could not be sent.',
    'alerts.test.provider': 'The provider says: {detail}',
    'alerts.test.error': 'The test could not be started. Try again.',
    'alerts.test.paused':
      'Nothing was sent: alerts are paused, since this looks like a copy of the site. Resume them on the plugin’s page.',
    'alerts.failure.webhook-private':
      'The alerts’ webhook is on a private network. Name its host in allowHosts.',
    'alerts.failure.webhook-silent': 'The alerts’ webhook gives no answer. Check its URL.',
    'alerts.failure.webhook-status': 'The alerts’ webhook answers with the status {status}. Check its URL.',
    'alerts.failure.email':
      'An alert could not be sent by email. Check the addresses, and Strapi’s email provider.',
    'settings.alerts.revalidateUrl': 'Revalidation URL',
    'settings.alerts.revalidateUrl.hint':
      'A route of your site that is told which pages have changed, so that it can refresh its cache. It gets no alerts.',
    'alerts.failure.revalidate-private':
      'The revalidation URL is on a private network. Name its host in allowHosts.',
    'alerts.failure.revalidate-silent':
      'The revalidation URL gives no answer, so your site may show old pages. Check it.',
    'alerts.failure.revalidate-status':
      'The revalidation URL answers with the status {status}, so your site may show old pages. Check it, and its secret.',
    'setup.alerts-revalidate-private': RETRY.en,
    'setup.alerts-revalidate-silent': RETRY.en,
    'setup.alerts-revalidate-status': RETRY.en,
    'setup.alerts-webhook-private': RETRY.en,
    'setup.alerts-webhook-silent': RETRY.en,
    'setup.alerts-webhook-status': RETRY.en,
    'setup.alerts-email': RETRY.en,
  },
  fr: {
    'settings.alerts': 'Alertes',
    'alerts.hint':
      'Un seul message quand des vidéos listées sont écartées par une erreur, ou quand la génération, une chaîne, un flux ou Search Console commence à échouer.',
    'settings.alerts.emails': 'Adresses e-mail',
    'settings.alerts.emails.hint':
      'Jusqu’à 20, séparées par des virgules. Le fournisseur d’e-mail de Strapi envoie les messages, en anglais.',
    'settings.alerts.webhookUrl': 'Webhook',
    'settings.alerts.webhookUrl.hint': 'Le webhook entrant de Slack, ou une URL à vous qui accepte du JSON.',
    'settings.alerts.weekly': 'Résumé hebdomadaire',
    'settings.alerts.weekly.hint':
      'Le lundi : les vidéos nouvelles, perdues, bientôt expirées et les plus cliquées.',
    'reason.emails': 'Saisissez 20 adresses e-mail au plus, comme seo@example.com.',
    'reason.webhook':
      'Saisissez une URL qui commence par https://, sans identifiants, de 500 caractères au plus.',
    'reason.weekly-figures':
      'Le résumé peut contenir des chiffres de recherche, que votre rôle ne peut pas lire : vous ne pouvez donc pas l’envoyer à un nouveau destinataire. Désactivez-le, ou demandez à un administrateur.',
    'alerts.test': 'Envoyer un test',
    'alerts.test.unsaved': 'Enregistrez d’abord un e-mail ou un webhook.',
    'alerts.test.sent': '{receiver} : le test a été envoyé.',
    'alerts.test.unsent': '{receiver} : le test n’a pas pu être envoyé.',
    'alerts.test.provider': 'Réponse du fournisseur : {detail}',
    'alerts.test.error': 'Le test n’a pas pu être lancé. Réessayez.',
    'alerts.test.paused':
      'Rien n’a été envoyé : les alertes sont en pause, car ceci semble être une copie du site. Reprenez-les sur la page du plugin.',
    'alerts.failure.webhook-private':
      'Le webhook des alertes est sur un réseau privé. Ajoutez son hôte à allowHosts.',
    'alerts.failure.webhook-silent': 'Le webhook des alertes ne répond pas. Vérifiez son URL.',
    'alerts.failure.webhook-status':
      'Le webhook des alertes répond par le statut {status}. Vérifiez son URL.',
    'alerts.failure.email':
      'Une alerte n’a pas pu être envoyée par e-mail. Vérifiez les adresses et le fournisseur d’e-mail de Strapi.',
    'settings.alerts.revalidateUrl': 'URL de revalidation',
    'settings.alerts.revalidateUrl.hint':
      'Une route de votre site, prévenue des pages modifiées pour actualiser son cache. Elle ne reçoit aucune alerte.',
    'alerts.failure.revalidate-private':
      'L’URL de revalidation est sur un réseau privé. Ajoutez son hôte à allowHosts.',
    'alerts.failure.revalidate-silent':
      'L’URL de revalidation ne répond pas : votre site peut afficher d’anciennes pages. Vérifiez-la.',
    'alerts.failure.revalidate-status':
      'L’URL de revalidation répond par le statut {status} : votre site peut afficher d’anciennes pages. Vérifiez-la, ainsi que son secret.',
    'setup.alerts-revalidate-private': RETRY.fr,
    'setup.alerts-revalidate-silent': RETRY.fr,
    'setup.alerts-revalidate-status': RETRY.fr,
    'setup.alerts-webhook-private': RETRY.fr,
    'setup.alerts-webhook-silent': RETRY.fr,
    'setup.alerts-webhook-status': RETRY.fr,
    'setup.alerts-email': RETRY.fr,
  },
});
