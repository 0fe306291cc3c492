import { defineFindings } from '../../contracts/findings/define';

const OPEN_IT = {
  en: 'Open the URL yourself. If it works for you, ask a developer whether a firewall turns crawlers away.',
  fr: 'Ouvrez l’URL vous-même. Si elle fonctionne, demandez à un développeur si un pare-feu repousse les robots.',
};
const NEW_THUMBNAIL = {
  en: 'Correct the URL, or choose another image.',
  fr: 'Corrigez l’URL, ou choisissez une autre image.',
};
const NEW_FILE = {
  en: 'Correct the URL, or upload the file again.',
  fr: 'Corrigez l’URL, ou importez de nouveau le fichier.',
};
const FIX_HEADER = {
  en: 'Ask a developer, or the service that hosts it, to remove that from the X-Robots-Tag header.',
  fr: 'Demandez à un développeur, ou à l’hébergeur, de retirer cette mention de l’en-tête X-Robots-Tag.',
};
const FIX_ROBOTS = {
  en: 'Ask a developer to make it answer with the file, or with status 404.',
  fr: 'Demandez à un développeur de le faire répondre par le fichier, ou par le statut 404.',
};

/** What only a request to the site can tell. Always warnings, since a site can be down for a minute. */
export const LIVE_FINDINGS = defineFindings('warning', {
  'live-page-unreachable': {
    name: { en: 'Page does not answer', fr: 'La page ne répond pas' },
    en: `The page {url} answered with status {status} (checked {date}).
      Correct the page URL, or have the page published on the site without a login.`,
    fr: `La page {url} a répondu par le statut {status} (vérifié le {date}).
      Corrigez l’URL de la page, ou faites publier la page sur le site, sans identification.`,
  },
  'live-page-unreachable.silent': {
    en: `The page {url} gave no answer, twice in a row (checked {date}).
      ${OPEN_IT.en}`,
    fr: `La page {url} n’a pas répondu, deux fois de suite (vérifié le {date}).
      ${OPEN_IT.fr}`,
  },
  'live-page-redirect': {
    name: { en: 'Page redirects', fr: 'La page redirige' },
    en: `The page {url} redirects, and search engines index only the final URL (checked {date}).
      Open the page, and use the URL at which you arrive. Even “www” or a final slash makes a difference.`,
    fr: `La page {url} redirige, et les moteurs de recherche n’indexent que l’URL finale (vérifié le {date}).
      Ouvrez la page, et utilisez l’URL à laquelle vous arrivez. Attention au « www » et à la barre oblique finale.`,
  },
  'live-page-noindex': {
    name: { en: 'Page says “noindex”', fr: 'Page en « noindex »' },
    en: `A “noindex” tag on {url} tells search engines to ignore the page (checked {date}).
      Remove “noindex” from the page’s SEO settings, or exclude this video from the sitemap.`,
    fr: `Une balise « noindex » sur {url} demande aux moteurs de recherche d’ignorer la page (vérifié le {date}).
      Retirez « noindex » des paramètres SEO de la page, ou excluez cette vidéo du sitemap.`,
  },
  'live-page-noindex.header': {
    en: `The server sends {url} with a “noindex” header, so search engines ignore the page (checked {date}).
      Ask a developer to remove “noindex” from the X-Robots-Tag header.`,
    fr: `Le serveur envoie {url} avec un en-tête « noindex » : les moteurs de recherche ignorent la page (vérifié le {date}).
      Demandez à un développeur de retirer « noindex » de l’en-tête X-Robots-Tag.`,
  },
  'live-page-expired': {
    name: { en: 'Page has expired', fr: 'Page expirée' },
    en: `The page {url} has an “unavailable_after” date that has passed, so Google no longer shows it (checked {date}).
      Have that date removed or moved, in the page’s robots tag or X-Robots-Tag header. If the video has ended, give it an expiration date.`,
    fr: `La date « unavailable_after » de la page {url} est passée : Google ne l’affiche plus (vérifié le {date}).
      Faites retirer ou repousser cette date, dans la balise robots de la page ou son en-tête X-Robots-Tag. Si la vidéo a pris fin, donnez-lui une date d’expiration.`,
  },
  'live-page-nosnippet': {
    name: { en: 'Page forbids previews', fr: 'Page sans aperçu autorisé' },
    en: `The page {url} says “nosnippet” or “max-snippet:0”, so Google shows no preview and no key moments (checked {date}).
      Have that removed from the page’s robots tag or X-Robots-Tag header, unless it is there on purpose.`,
    fr: `La page {url} indique « nosnippet » ou « max-snippet:0 » : Google n’affiche ni aperçu ni moments clés (vérifié le {date}).
      Faites retirer cette mention de la balise robots de la page ou de son en-tête X-Robots-Tag, sauf si elle est voulue.`,
  },
  'live-page-canonical': {
    name: { en: 'Another canonical URL', fr: 'Autre URL canonique' },
    en: `The page {url} names another URL as its canonical one, which is indexed instead (checked {date}).
      Enter that one in “Page URL”, or have the page’s canonical link corrected.`,
    fr: `La page {url} désigne une autre URL comme canonique, qui est indexée à sa place (vérifié le {date}).
      Saisissez celle-ci dans « URL de la page », ou faites corriger le lien canonique.`,
  },
  'live-page-no-video': {
    name: { en: 'Video not on its page', fr: 'Vidéo absente de sa page' },
    en: `The HTML of {url} does not mention this video, so crawlers may not find it there (checked {date}).
      Check that the page shows this video. If a script adds it later, ask a developer to put the player into the HTML.`,
    fr: `Le HTML de {url} ne mentionne pas cette vidéo : les robots risquent de ne pas l’y trouver (vérifié le {date}).
      Vérifiez que la page montre cette vidéo. Si un script l’ajoute après coup, demandez à un développeur de placer le lecteur dans le HTML.`,
  },
  'live-page-no-player': {
    name: { en: 'No player on the page', fr: 'Pas de lecteur sur la page' },
    en: `The HTML of {url} names this video, but has no player for it, so Google may not take it for a watch page (checked {date}).
      Ask a developer to put the player into the HTML, so that it shows without a click.`,
    fr: `Le HTML de {url} nomme cette vidéo, mais n’a pas de lecteur pour elle : Google risque de ne pas y voir une page de lecture (vérifié le {date}).
      Demandez à un développeur de placer le lecteur dans le HTML, pour qu’il s’affiche sans clic.`,
  },
  'live-thumbnail-unreachable': {
    name: { en: 'Thumbnail does not answer', fr: 'La miniature ne répond pas' },
    en: `The thumbnail {url} answered with status {status} (checked {date}).
      ${NEW_THUMBNAIL.en}`,
    fr: `La miniature {url} a répondu par le statut {status} (vérifié le {date}).
      ${NEW_THUMBNAIL.fr}`,
  },
  'live-thumbnail-unreachable.silent': {
    en: `The thumbnail {url} gave no answer, twice in a row (checked {date}).
      ${OPEN_IT.en}`,
    fr: `La miniature {url} n’a pas répondu, deux fois de suite (vérifié le {date}).
      ${OPEN_IT.fr}`,
  },
  'live-thumbnail-unreachable.loop': {
    en: `The thumbnail {url} redirects without end (checked {date}).
      ${NEW_THUMBNAIL.en}`,
    fr: `La miniature {url} redirige sans fin (vérifié le {date}).
      ${NEW_THUMBNAIL.fr}`,
  },
  'live-thumbnail-invalid': {
    name: { en: 'Thumbnail is not an image', fr: 'La miniature n’est pas une image' },
    en: `The thumbnail {url} is not an image that Google reads (checked {date}).
      Use the URL of the image itself, in JPEG, PNG, WebP, GIF, AVIF, BMP or SVG.`,
    fr: `La miniature {url} n’est pas une image que Google sait lire (vérifié le {date}).
      Utilisez l’URL de l’image elle-même, en JPEG, PNG, WebP, GIF, AVIF, BMP ou SVG.`,
  },
  'live-thumbnail-small': {
    name: { en: 'Fetched thumbnail too small', fr: 'Miniature en ligne trop petite' },
    en: `The thumbnail {url} is {width} × {height} pixels, and Google needs at least 60 × 30 (checked {date}).
      Choose a larger image.`,
    fr: `La miniature {url} mesure {width} × {height} pixels, et Google en exige au moins 60 × 30 (vérifié le {date}).
      Choisissez une image plus grande.`,
  },
  'live-thumbnail-noindex': {
    name: { en: 'Thumbnail says “noindex”', fr: 'Miniature en « noindex »' },
    en: `The thumbnail {url} is sent with a “noindex” header, so Google may not show it (checked {date}).
      ${FIX_HEADER.en}`,
    fr: `La miniature {url} est envoyée avec un en-tête « noindex » : Google ne peut pas l’afficher (vérifié le {date}).
      ${FIX_HEADER.fr}`,
  },
  'live-thumbnail-noindex.expired': {
    en: `The thumbnail {url} is sent with an “unavailable_after” date that has passed, so Google may not show it (checked {date}).
      ${FIX_HEADER.en}`,
    fr: `La miniature {url} est envoyée avec une date « unavailable_after » passée : Google ne peut pas l’afficher (vérifié le {date}).
      ${FIX_HEADER.fr}`,
  },
  'live-file-unreachable': {
    name: { en: 'File does not answer', fr: 'Le fichier ne répond pas' },
    en: `The video file {url} answered with status {status} (checked {date}).
      ${NEW_FILE.en} A file that only verified crawlers may fetch can stay as it is.`,
    fr: `Le fichier vidéo {url} a répondu par le statut {status} (vérifié le {date}).
      ${NEW_FILE.fr} Un fichier réservé aux robots vérifiés peut rester tel quel.`,
  },
  'live-file-unreachable.silent': {
    en: `The video file {url} gave no answer, twice in a row (checked {date}).
      ${OPEN_IT.en}`,
    fr: `Le fichier vidéo {url} n’a pas répondu, deux fois de suite (vérifié le {date}).
      ${OPEN_IT.fr}`,
  },
  'live-file-unreachable.loop': {
    en: `The video file {url} redirects without end (checked {date}).
      ${NEW_FILE.en}`,
    fr: `Le fichier vidéo {url} redirige sans fin (vérifié le {date}).
      ${NEW_FILE.fr}`,
  },
  'live-file-invalid': {
    name: { en: 'File is not a video', fr: 'Le fichier n’est pas une vidéo' },
    en: `The URL {url} does not answer with a video file (checked {date}).
      Enter the URL of the file itself. If this one is a player, move it to “Player URL”.`,
    fr: `L’URL {url} ne répond pas par un fichier vidéo (vérifié le {date}).
      Saisissez l’URL du fichier lui-même. S’il s’agit d’un lecteur, déplacez-la dans « URL du lecteur ».`,
  },
  'live-file-noindex': {
    name: { en: 'Video file says “noindex”', fr: 'Fichier vidéo en « noindex »' },
    en: `The video file {url} is sent with a “noindex” header, so Google shows no preview and no key moments (checked {date}).
      ${FIX_HEADER.en}`,
    fr: `Le fichier vidéo {url} est envoyé avec un en-tête « noindex », ce qui le prive d’aperçu et de moments clés (vérifié le {date}).
      ${FIX_HEADER.fr}`,
  },
  'live-file-noindex.expired': {
    en: `The video file {url} is sent with an “unavailable_after” date that has passed, so Google no longer shows it (checked {date}).
      ${FIX_HEADER.en}`,
    fr: `Le fichier vidéo {url} est envoyé avec une date « unavailable_after » passée : Google ne l’affiche plus (vérifié le {date}).
      ${FIX_HEADER.fr}`,
  },
  'live-player-unreachable': {
    name: { en: 'Video gone from its provider', fr: 'Vidéo absente chez l’hébergeur' },
    en: `{provider} says that it has no such video. It may have been deleted, or made private.
      Open the link. Correct it, make the video public there, or unpublish this entry.`,
    fr: `{provider} répond que cette vidéo n’existe pas. Elle a peut-être été supprimée, ou rendue privée.
      Ouvrez le lien. Corrigez-le, rendez la vidéo publique chez l’hébergeur, ou dépubliez cette entrée.`,
  },
  'live-player-unreachable.private': {
    en: `{provider} says that this video is private, or may not be embedded on this site (checked {date}).
      Make it public there and allow embedding, or unpublish this entry.`,
    fr: `{provider} répond que cette vidéo est privée, ou ne peut pas être intégrée sur ce site (vérifié le {date}).
      Rendez-la publique chez l’hébergeur et autorisez l’intégration, ou dépubliez cette entrée.`,
  },
  'live-player-unreachable.status': {
    en: `The player {url} answered with status {status} (checked {date}).
      Correct the player URL, or unpublish this entry.`,
    fr: `Le lecteur {url} a répondu par le statut {status} (vérifié le {date}).
      Corrigez l’URL du lecteur, ou dépubliez cette entrée.`,
  },
  'live-robots-blocked': {
    name: { en: 'Blocked by robots.txt', fr: 'Bloqué par robots.txt' },
    en: `Line {line} of {robots} forbids {crawler} to fetch {url} (checked {date}).
      Ask a developer to allow that URL in robots.txt.`,
    fr: `La ligne {line} de {robots} interdit à {crawler} de lire {url} (vérifié le {date}).
      Demandez à un développeur d’autoriser cette URL dans robots.txt.`,
  },
  'live-robots-unreachable': {
    name: { en: 'robots.txt does not answer', fr: 'robots.txt ne répond pas' },
    en: `{robots} answered with status {status}, and Google crawls nothing there meanwhile (checked {date}).
      ${FIX_ROBOTS.en}`,
    fr: `{robots} a répondu par le statut {status}, et Google n’y explore rien en attendant (vérifié le {date}).
      ${FIX_ROBOTS.fr}`,
  },
  'live-robots-unreachable.silent': {
    en: `{robots} gave no answer, twice in a row, and Google crawls nothing there meanwhile (checked {date}).
      ${FIX_ROBOTS.en}`,
    fr: `{robots} n’a pas répondu, deux fois de suite, et Google n’y explore rien en attendant (vérifié le {date}).
      ${FIX_ROBOTS.fr}`,
  },
  'live-address-private': {
    name: { en: 'Private URL', fr: 'URL privée' },
    en: `{url} leads to a private network, so it was not fetched (checked {date}).
      Use a public URL. If it is public for everyone but this server, ask a developer to add its host to “allowHosts” in config/plugins.`,
    fr: `{url} mène à un réseau privé, et n’a donc pas été consultée (vérifié le {date}).
      Utilisez une URL publique. Si elle l’est pour tous sauf pour ce serveur, demandez à un développeur d’ajouter son hôte à « allowHosts » dans config/plugins.`,
  },
});

export type LiveKind = keyof typeof LIVE_FINDINGS;

export default LIVE_FINDINGS;

declare module '../../contracts/findings' {
  interface FeatureFindings {
    liveChecks: typeof LIVE_FINDINGS;
  }
}
