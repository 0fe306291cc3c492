import type { LiveSetupCode } from '../../../../server/src/features/live-checks/contract';
import { defineTexts, type Texts } from '../../translations/define-texts';

export const texts = defineTexts({
  en: {
    'live.title': 'On the site',
    'live.entry.check': 'Check the page',
    'live.entry.unchecked': 'A check fetches the published page, thumbnail and file, as a crawler would.',
    'live.setup.check': 'Check the setup',
    'live.setup.unchecked': 'A check tells whether crawlers can find and fetch the sitemap.',
    'live.problems':
      '{count, plural, =0 {No problem found.} one {# problem found.} other {# problems found.}}',
    'live.undecided':
      'Not everything could be checked: a URL did not answer, or is not there yet. Check again later.',
    'live.partial': 'This covers {checked} of {videos} videos.',
    'live.error': 'The check could not be run.',
    'live.loadError': 'The last check could not be loaded.',
    'settings.liveChecks': 'Check the site regularly',
    'settings.liveChecks.hint':
      'Fetches each video’s page, thumbnail and file about once a week, new ones first, and warns of what would keep it from being indexed.',
    'setup.sitemap-unannounced':
      '{robots} does not name the sitemap. Add the line “Sitemap: {url}” there, or have the site serve the sitemap and make the site its URL in the settings.',
    'setup.sitemap-unreachable':
      'The sitemap’s URL {url} answered with status {status}. Correct it in the settings, or correct the site’s rewrite to Strapi, which must cover all of /video-sitemap*.',
    'setup.sitemap-silent':
      'The sitemap’s URL {url} gave no answer, twice in a row. Correct it in the settings, or check the server and its firewall.',
    'setup.sitemap-foreign':
      '{url} does not lead to this Strapi’s present sitemap. Correct it in the settings, or correct the site’s cache or its rewrite to Strapi, which must cover all of /video-sitemap*.',
    'setup.sitemap-blocked':
      'Line {line} of {robots} forbids Googlebot to fetch the sitemap {url}. Allow that URL there.',
    'setup.address-private':
      '{url} leads to a private network, so it was not checked. If it is public for everyone but this server, add its host to “allowHosts” in config/plugins.',
    'setup.robots-unreachable':
      '{robots} fails to answer, and Google crawls nothing there meanwhile. Make it answer with the file, or with status 404.',
    'live.setup.title': 'Setup',
    'live.setup.again': 'Check again',
  },
  fr: {
    'live.title': 'Sur le site',
    'live.entry.check': 'Vérifier la page',
    'live.entry.unchecked':
      'La vérification consulte la page, la miniature et le fichier publiés, comme le ferait un robot.',
    'live.setup.check': 'Vérifier l’installation',
    'live.setup.unchecked': 'La vérification indique si les robots peuvent trouver et lire le sitemap.',
    'live.problems':
      '{count, plural, =0 {Aucun problème trouvé.} one {# problème trouvé.} other {# problèmes trouvés.}}',
    'live.undecided':
      'Tout n’a pas pu être vérifié : une URL n’a pas répondu, ou n’existe pas encore. Recommencez plus tard.',
    'live.partial': 'Cela couvre {checked} des {videos} vidéos.',
    'live.error': 'La vérification n’a pas pu être lancée.',
    'live.loadError': 'La dernière vérification n’a pas pu être chargée.',
    'settings.liveChecks': 'Vérifier le site régulièrement',
    'settings.liveChecks.hint':
      'Consulte la page, la miniature et le fichier de chaque vidéo environ une fois par semaine, les nouvelles d’abord, et signale ce qui empêcherait leur indexation.',
    'setup.sitemap-unannounced':
      '{robots} ne mentionne pas le sitemap. Ajoutez-y la ligne « Sitemap: {url} », ou faites servir le sitemap par le site et indiquez le site comme son URL dans les paramètres.',
    'setup.sitemap-unreachable':
      'L’URL du sitemap {url} a répondu par le statut {status}. Corrigez-la dans les paramètres, ou corrigez la réécriture du site vers Strapi, qui doit couvrir tout /video-sitemap*.',
    'setup.sitemap-silent':
      'L’URL du sitemap {url} n’a pas répondu, deux fois de suite. Corrigez-la dans les paramètres, ou vérifiez le serveur et son pare-feu.',
    'setup.sitemap-foreign':
      '{url} ne mène pas au sitemap actuel de ce Strapi. Corrigez-la dans les paramètres, ou corrigez le cache du site ou sa réécriture vers Strapi, qui doit couvrir tout /video-sitemap*.',
    'setup.sitemap-blocked':
      'La ligne {line} de {robots} interdit à Googlebot de lire le sitemap {url}. Autorisez-y cette URL.',
    'setup.address-private':
      '{url} mène à un réseau privé, et n’a donc pas été vérifiée. Si elle est publique pour tous sauf pour ce serveur, ajoutez son hôte à « allowHosts » dans config/plugins.',
    'setup.robots-unreachable':
      '{robots} ne répond pas, et Google n’y explore rien en attendant. Faites-le répondre par le fichier, ou par le statut 404.',
    'live.setup.title': 'Installation',
    'live.setup.again': 'Vérifier de nouveau',
  },
}) satisfies Texts<`setup.${LiveSetupCode}`>;
