import { defineTexts } from '../../translations/define-texts';

export const pageTexts = defineTexts({
  en: {
    'settings.searchConsole': 'Search Console',
    'setup.search-console-failed':
      'Search Console cannot be read, so what is shown of Google may be out of date. The plugin’s Google page says why, and what to do.',
    'setup.search-console-unsubmitted':
      '{url} could not be submitted to Google. {refusal, select, outside {It is not in the property, and the site’s robots.txt does not name it. Name it there, or serve the sitemap from the site.} other {Give the service account “Full” permission in Search Console, or submit the URL there yourself.}}',
    'setup.search-console-errors':
      'Google reports errors in {url}. Search Console’s Sitemaps report names them.',
    'google.title': 'Google',
    'google.subtitle': 'What Search Console says of the sitemap, and of each video’s page',
    'google.sample': 'Sample data: these figures come from a stand-in on this machine, not from Google.',
    'google.loadError': 'The state of Search Console could not be loaded.',
    'google.actionError': 'That could not be done. Reload the page, and try again.',
    'google.askAdministrator':
      'Search Console is not connected. Someone who may change the plugin’s settings can connect it here.',
    'google.uncovered': 'The property does not hold {site}, so nothing is known of the pages there.',
    'google.details': 'Details',
    'google.refresh': 'Refresh',
    'google.cancel': 'Cancel',
    'google.says': 'Google says: {detail}',
    'google.openApi': 'Enable the API',
    'google.openReport': 'Open in Search Console',
    'google.key.title': 'Give the plugin a key',
    'google.key.text':
      'In Google Cloud, enable the Google Search Console API. Then create a service account, which needs no role, and add a key of type JSON to it. Google downloads the key file.',
    'google.key.saved': 'The key of this service account is saved, encrypted.',
    'google.key.inConfig': 'The key of this service account is set in config/plugins.',
    'google.key.openAccounts': 'Create a service account',
    'google.key.label': 'Text of the key file',
    'google.key.hint': 'Paste all of it, or choose the file. It is saved encrypted, and never shown again.',
    'google.key.choose': 'Choose the key file',
    'google.key.save': 'Save the key',
    'google.key.replace': 'Replace the key',
    'google.key.cannotSave':
      'A key cannot be saved here, because this Strapi has no admin.secrets.encryptionKey. Ask a developer to put the key file’s text into the config.',
    'google.property.title': 'Choose the property',
    'google.property.text':
      'In Search Console, under Settings, Users and permissions, add the service account’s email with “Full” permission. Its property then shows here.',
    'google.property.connected': 'This property is connected.',
    'google.property.inConfig': 'This property is set in config/plugins.',
    'google.property.account': 'The service account’s email',
    'google.property.openUsers': 'Open Users and permissions',
    'google.property.again': 'Look again',
    'google.property.none':
      'The key works, but the service account has not been added to any property. Add its email in Search Console, then look again.',
    'google.property.label': 'Property',
    'google.property.foreign':
      'This property does not hold your site. Add the service account to the one that does. Mind “www” and “https”.',
    'google.property.restricted':
      'The service account has only restricted permission here, so Google may not let it submit the sitemap.',
    'google.property.connect': 'Connect',
    'google.property.change': 'Change the property',
    'google.disconnect': 'Disconnect',
    'google.disconnect.text':
      'The saved key is deleted, and so are the issues that Google reported. The trend stays, and so does the sitemap in Search Console.',
    'google.indexes': 'The sitemap at Google',
    'google.indexes.subtitle': 'It is submitted once. Google then comes back by itself.',
    'google.indexes.none': 'Nothing has been submitted yet. That happens once the sitemap lists a video.',
    'google.index.submitted': 'Submitted {date}.',
    'google.index.read': 'Google last read it {date}.',
    'google.index.unread': 'Google has not read it yet.',
    'google.index.announced':
      'The site’s robots.txt names this sitemap, so Google finds it there. It is outside the property, so Search Console has no report on it.',
    'google.index.outside':
      'This sitemap is outside the property, so Google finds it only if the site’s robots.txt names it. That file could not be read yet.',
    'google.index.problems':
      '{errors, plural, =0 {No errors} one {# error} other {# errors}}, {warnings, plural, =0 {no warnings} one {# warning} other {# warnings}}.',
    'google.index.videos': 'It found {videos, plural, one {# video} other {# videos}}.',
    'google.inspections': 'Pages',
    'google.inspections.subtitle':
      'Google is asked about new and changed pages first, then about those with a problem, then about the oldest.',
    'google.coverage': 'Covered',
    'google.coverage.text':
      'Google has been asked about the pages of {inspected, number} of {listed, plural, one {# listed video} other {# listed videos}}.',
    'google.quota': 'Today’s quota',
    'google.quota.text':
      '{usedToday, number} of {perDay, number} inspections used. The last {reserve, number} are kept for “Ask Google now”.',
    'google.quota.spent':
      'Google says that the quota is spent. Another tool may share it. The plugin tries again {date}.',
    'google.figuresAt': 'Impressions and clicks were last fetched {date}.',
    'google.noFigures': 'Impressions and clicks have not been fetched yet.',
    'google.ask': 'Ask Google now',
    'google.page.asked': 'Google was asked {date}.',
    'google.page.unasked': 'Google has not been asked about this page yet.',
    'google.page.crawled': 'It last visited the page {date}.',
    'google.page.new': 'The page is new, and Google often takes a week.',
    'google.page.notVideo': 'Google tells whether a page is indexed, not whether its video is.',
    'google.page.figures':
      '{impressions, plural, one {# impression} other {# impressions}} and {clicks, plural, one {# click} other {# clicks}} in {days} days.',
    'google.key.remove': 'Remove the key',
    'google.key.remove.text':
      'The saved key is deleted from this Strapi. It stays valid until you delete it in Google Cloud.',
  },
  fr: {
    'settings.searchConsole': 'Search Console',
    'setup.search-console-failed':
      'La Search Console ne peut pas être lue : les données de Google sont peut-être périmées. La page Google du plugin dit pourquoi, et que faire.',
    'setup.search-console-unsubmitted':
      '{url} n’a pas pu être envoyé à Google. {refusal, select, outside {Il ne fait pas partie de la propriété, et le robots.txt du site ne le mentionne pas. Indiquez-l’y, ou faites servir le sitemap par le site.} other {Donnez au compte de service l’accès total dans la Search Console, ou envoyez-y cette URL vous-même.}}',
    'setup.search-console-errors':
      'Google signale des erreurs dans {url}. Le rapport Sitemaps de la Search Console les détaille.',
    'google.title': 'Google',
    'google.subtitle': 'Ce que la Search Console dit du sitemap, et de la page de chaque vidéo',
    'google.sample':
      'Données d’exemple : ces chiffres viennent d’un simulateur sur cette machine, et non de Google.',
    'google.loadError': 'L’état de la Search Console n’a pas pu être chargé.',
    'google.actionError': 'L’opération a échoué. Rechargez la page, puis réessayez.',
    'google.askAdministrator':
      'La Search Console n’est pas connectée. Une personne autorisée à modifier les paramètres du plugin peut la connecter ici.',
    'google.uncovered': 'La propriété ne contient pas {site} : rien n’est donc connu de ses pages.',
    'google.details': 'Détails',
    'google.refresh': 'Actualiser',
    'google.cancel': 'Annuler',
    'google.says': 'Google indique : {detail}',
    'google.openApi': 'Activer l’API',
    'google.openReport': 'Ouvrir dans la Search Console',
    'google.key.title': 'Donner une clé au plugin',
    'google.key.text':
      'Dans Google Cloud, activez l’API Google Search Console. Créez ensuite un compte de service, qui n’a besoin d’aucun rôle, et ajoutez-lui une clé de type JSON. Google télécharge le fichier de la clé.',
    'google.key.saved': 'La clé de ce compte de service est enregistrée, chiffrée.',
    'google.key.inConfig': 'La clé de ce compte de service est définie dans config/plugins.',
    'google.key.openAccounts': 'Créer un compte de service',
    'google.key.label': 'Texte du fichier de la clé',
    'google.key.hint':
      'Collez-le en entier, ou choisissez le fichier. Il est enregistré chiffré, et n’est plus jamais affiché.',
    'google.key.choose': 'Choisir le fichier de la clé',
    'google.key.save': 'Enregistrer la clé',
    'google.key.replace': 'Remplacer la clé',
    'google.key.cannotSave':
      'Une clé ne peut pas être enregistrée ici, car ce Strapi n’a pas de admin.secrets.encryptionKey. Demandez à un développeur de placer le texte du fichier dans la configuration.',
    'google.property.title': 'Choisir la propriété',
    'google.property.text':
      'Dans la Search Console, sous Paramètres, Utilisateurs et autorisations, ajoutez l’e-mail du compte de service avec l’accès total. Sa propriété s’affiche alors ici.',
    'google.property.connected': 'Cette propriété est connectée.',
    'google.property.inConfig': 'Cette propriété est définie dans config/plugins.',
    'google.property.account': 'E-mail du compte de service',
    'google.property.openUsers': 'Ouvrir Utilisateurs et autorisations',
    'google.property.again': 'Chercher à nouveau',
    'google.property.none':
      'La clé fonctionne, mais le compte de service n’a été ajouté à aucune propriété. Ajoutez son e-mail dans la Search Console, puis cherchez à nouveau.',
    'google.property.label': 'Propriété',
    'google.property.foreign':
      'Cette propriété ne contient pas votre site. Ajoutez le compte de service à celle qui le contient. Attention à « www » et à « https ».',
    'google.property.restricted':
      'Le compte de service n’a ici qu’un accès limité : Google peut lui refuser l’envoi du sitemap.',
    'google.property.connect': 'Connecter',
    'google.property.change': 'Changer de propriété',
    'google.disconnect': 'Déconnecter',
    'google.disconnect.text':
      'La clé enregistrée est supprimée, ainsi que les problèmes signalés par Google. La tendance reste, tout comme le sitemap dans la Search Console.',
    'google.indexes': 'Le sitemap chez Google',
    'google.indexes.subtitle': 'Il n’est envoyé qu’une fois. Google revient ensuite de lui-même.',
    'google.indexes.none': 'Rien n’a encore été envoyé. Cela se fait dès que le sitemap contient une vidéo.',
    'google.index.submitted': 'Envoyé le {date}.',
    'google.index.read': 'Google l’a lu pour la dernière fois le {date}.',
    'google.index.unread': 'Google ne l’a pas encore lu.',
    'google.index.announced':
      'Le robots.txt du site mentionne ce sitemap, et Google l’y trouve. Il est hors de la propriété : la Search Console n’a donc pas de rapport à son sujet.',
    'google.index.outside':
      'Ce sitemap est hors de la propriété : Google ne le trouve que si le robots.txt du site le mentionne. Ce fichier n’a pas encore pu être lu.',
    'google.index.problems':
      '{errors, plural, =0 {Aucune erreur} one {# erreur} other {# erreurs}}, {warnings, plural, =0 {aucun avertissement} one {# avertissement} other {# avertissements}}.',
    'google.index.videos': 'Il y a trouvé {videos, plural, one {# vidéo} other {# vidéos}}.',
    'google.inspections': 'Pages',
    'google.inspections.subtitle':
      'Google est interrogé d’abord sur les pages nouvelles ou modifiées, puis sur celles qui ont un problème, puis sur les plus anciennes.',
    'google.coverage': 'Couverture',
    'google.coverage.text':
      'Google a été interrogé sur les pages de {inspected, number} des {listed, number} vidéos du sitemap.',
    'google.quota': 'Quota du jour',
    'google.quota.text':
      '{usedToday, plural, one {# inspection utilisée} other {# inspections utilisées}} sur {perDay, number}. Les {reserve, number} dernières sont réservées à « Interroger Google ».',
    'google.quota.spent':
      'Google indique que le quota est épuisé. Un autre outil le partage peut-être. Le plugin réessaiera le {date}.',
    'google.figuresAt': 'Les impressions et les clics ont été relevés le {date}.',
    'google.noFigures': 'Les impressions et les clics n’ont pas encore été relevés.',
    'google.ask': 'Interroger Google',
    'google.page.asked': 'Google a été interrogé le {date}.',
    'google.page.unasked': 'Google n’a pas encore été interrogé sur cette page.',
    'google.page.crawled': 'Sa dernière visite de la page date du {date}.',
    'google.page.new': 'La page est récente, et Google met souvent une semaine.',
    'google.page.notVideo': 'Google dit si une page est indexée, pas si sa vidéo l’est.',
    'google.page.figures':
      '{impressions, plural, one {# impression} other {# impressions}} et {clicks, plural, one {# clic} other {# clics}} en {days} jours.',
    'google.key.remove': 'Supprimer la clé',
    'google.key.remove.text':
      'La clé enregistrée est supprimée de ce Strapi. Elle reste valide tant que vous ne la supprimez pas dans Google Cloud.',
  },
});
