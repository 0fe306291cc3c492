import { defineFindings } from './define';

/** Doubts about a player that is listed all the same. */
export const PLAYER_WARNINGS = defineFindings('warning', {
  'player-unknown': {
    name: { en: 'Player of an unknown host', fr: 'Lecteur d’un hôte inconnu' },
    en: `{host} is not a known video provider, so its URL is listed unchecked. Search engines need a player there, not a page around one.
      Check that the URL opens nothing but the player, as the one in an embed code does. An administrator can then trust {host} in the sitemap’s settings (embedHosts).`,
    fr: `{host} n’est pas un hébergeur vidéo connu : son URL est listée sans vérification. Les moteurs de recherche y attendent un lecteur, pas une page qui en contient un.
      Vérifiez que l’URL n’ouvre que le lecteur, comme celle d’un code d’intégration. Un administrateur peut ensuite approuver {host} dans les paramètres du sitemap (embedHosts).`,
  },
  'player-unknown.ambiguous': {
    en: `This {provider} embed is listed as a video, but its URL may as well show a photo or a document.
      Check what it shows. An administrator can say whether embeds from {host} are videos, in the sitemap’s settings (embedHosts).`,
    fr: `Ce contenu {provider} est listé comme une vidéo, mais son URL peut aussi bien montrer une photo ou un document.
      Vérifiez ce qu’il montre. Un administrateur peut indiquer si les contenus de {host} sont des vidéos, dans les paramètres du sitemap (embedHosts).`,
  },
  'player-not-embeddable': {
    name: { en: 'Link without a working player', fr: 'Lien sans lecteur utilisable' },
    en: `No player can be made of this {provider} link, so search engines may not be able to play the video.
      Open the video there, and paste its embed code or the full URL of its page.`,
    fr: `Ce lien {provider} ne permet pas de former un lecteur : les moteurs de recherche risquent de ne pas pouvoir lire la vidéo.
      Ouvrez-y la vidéo, puis collez son code d’intégration ou l’URL complète de sa page.`,
  },
  'player-not-embeddable.lookup': {
    en: `Only {provider} can tell which player this link stands for, so search engines may not be able to play the video.
      Paste the video’s embed code, use “Fill it in for me” where the form offers it, or ask an administrator to turn on “Ask providers for missing details” (providerLookups).`,
    fr: `Seul {provider} sait à quel lecteur ce lien correspond : les moteurs de recherche risquent de ne pas pouvoir lire la vidéo.
      Collez le code d’intégration de la vidéo, utilisez « Remplir pour moi » si le formulaire le propose, ou demandez à un administrateur d’activer « Demander aux hébergeurs les détails manquants » (providerLookups).`,
  },
  'player-not-embeddable.setting': {
    en: `{provider} may refuse to play the video, because its URL has no Player ID.
      Paste the embed code from your {provider} account, or ask an administrator to enter the Player ID in the sitemap’s settings (dailymotionPlayer).`,
    fr: `{provider} peut refuser de lire la vidéo, car son URL n’a pas d’identifiant de lecteur (Player ID).
      Collez le code d’intégration de votre compte {provider}, ou demandez à un administrateur de saisir cet identifiant dans les paramètres du sitemap (dailymotionPlayer).`,
  },
  'player-not-embeddable.file': {
    en: `{provider} has no player to embed, so the sitemap lists the file itself: {url}
      To fix this, keep only that URL, in “File URL”.`,
    fr: `{provider} n’a pas de lecteur à intégrer : le sitemap liste le fichier lui-même : {url}
      Pour corriger cela, ne gardez que cette URL, dans « URL du fichier ».`,
  },
});
