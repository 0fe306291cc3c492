import { defineTexts } from '../../translations/define-texts';

export const texts = defineTexts({
  en: {
    'redirects.moves': 'Publishing moves this page.',
    'redirects.moves.detail':
      'Its URL changes from {from} to {to}. The move is remembered, so that your site can redirect.',
  },
  fr: {
    'redirects.moves': 'La publication déplace cette page.',
    'redirects.moves.detail':
      'Son URL passe de {from} à {to}. Le déplacement est mémorisé, pour que votre site puisse rediriger.',
  },
});
