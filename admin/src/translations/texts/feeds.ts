import { defineTexts } from '../define-texts';

export const feeds = defineTexts({
  en: {
    'settings.hreflang': 'Link the languages of a video',
    'settings.hreflang.hint':
      'Tells search engines which pages are translations of each other (hreflang), so that people get their own language.',
    'settings.indexNow': 'Announce changes with IndexNow',
    'settings.indexNow.hint':
      'Sends new, changed and removed pages to Bing, Yandex and others. Your site needs a key file: see the guide.',
    'reason.key': 'Enter 8 to 128 letters, digits or hyphens.',
  },
  fr: {
    'settings.hreflang': 'Relier les langues d’une vidéo',
    'settings.hreflang.hint':
      'Indique aux moteurs quelles pages sont des traductions les unes des autres (hreflang), pour que chacun trouve sa langue.',
    'settings.indexNow': 'Annoncer les changements avec IndexNow',
    'settings.indexNow.hint':
      'Envoie les pages ajoutées, modifiées ou retirées à Bing, Yandex et d’autres. Votre site doit servir un fichier de clé : voir le guide.',
    'reason.key': 'Saisissez de 8 à 128 lettres, chiffres ou traits d’union.',
  },
});
