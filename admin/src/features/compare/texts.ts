import { defineTexts } from '../../translations/define-texts';

export const texts = defineTexts({
  en: {
    'compare.title': 'Compare with an earlier sitemap',
    'compare.hint': 'After a move or a redesign, see which videos were lost, and why.',
    'compare.text': 'Give the earlier sitemap or index, as a file or a URL. Nothing is changed.',
    'compare.address': 'Or its URL',
    'compare.start': 'Compare',
    'compare.failed': 'Nothing was compared.',
    'compare.failed.large': 'The file is larger than this server accepts. Gzip it, or give its URL.',
    'compare.failed.forbidden': 'Your role may not check the setup.',
    'compare.failed.other':
      'The server did not answer. Try again, or for a large sitemap ask a developer to run the “compare” command.',
    'compare.lost':
      '{count, plural, =0 {No video is lost.} one {# video is no longer served on its page.} other {# videos are no longer served on their pages.}}',
    'compare.counts': '{kept, number} kept, {added, number} added.',
    'compare.first': 'The first {count, number} are shown. The “compare” command names them all.',
    'compare.column.video': 'Video and earlier page',
    'compare.column.reason': 'Reason',
    'compare.section': 'Earlier sitemap',
  },
  fr: {
    'compare.title': 'Comparer avec un ancien sitemap',
    'compare.hint': 'Après une migration ou une refonte, voyez quelles vidéos sont perdues, et pourquoi.',
    'compare.text': 'Donnez l’ancien sitemap ou index, par son fichier ou son URL. Rien n’est modifié.',
    'compare.address': 'Ou son URL',
    'compare.start': 'Comparer',
    'compare.failed': 'Rien n’a été comparé.',
    'compare.failed.large':
      'Le fichier dépasse la taille que ce serveur accepte. Compressez-le en gzip, ou donnez son URL.',
    'compare.failed.forbidden': 'Votre rôle ne permet pas de vérifier la configuration.',
    'compare.failed.other':
      'Le serveur n’a pas répondu. Réessayez ou, pour un grand sitemap, demandez à un développeur de lancer la commande « compare ».',
    'compare.lost':
      '{count, plural, =0 {Aucune vidéo n’est perdue.} one {# vidéo n’est plus servie sur sa page.} other {# vidéos ne sont plus servies sur leur page.}}',
    'compare.counts':
      '{kept, plural, one {# conservée} other {# conservées}}, {added, plural, one {# ajoutée} other {# ajoutées}}.',
    'compare.first':
      'Les {count, number} premières sont affichées. La commande « compare » les nomme toutes.',
    'compare.column.video': 'Vidéo et ancienne page',
    'compare.column.reason': 'Raison',
    'compare.section': 'Ancien sitemap',
  },
});
