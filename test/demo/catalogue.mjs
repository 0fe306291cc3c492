// Each video has a title and a description in two languages, and plays a `clip` of test/support/media.

const GOOD = [
  {
    clip: 'mandelbrot',
    en: ['Diving into the Mandelbrot set', 'A short zoom towards the edge of the best-known fractal.'],
    fr: [
      'Plongée dans l’ensemble de Mandelbrot',
      'Un court zoom vers le bord de la plus célèbre des fractales.',
    ],
    fields: { tags: ['fractals', 'Mandelbrot'], rating: 4.8, viewCount: '12840' },
  },
  {
    clip: 'mandelbrot',
    en: ['Why fractals have colours', 'Each colour tells how soon a point escapes to infinity.'],
    fr: [
      'Pourquoi les fractales ont des couleurs',
      'Chaque couleur dit à quelle vitesse un point part à l’infini.',
    ],
    fields: { tags: ['fractals'], rating: 4.1, viewCount: '3310' },
  },
  {
    clip: 'life',
    en: ['The Game of Life in four seconds', 'Cells are born, survive and die by counting their neighbours.'],
    fr: [
      'Le jeu de la vie en quatre secondes',
      'Les cellules naissent, vivent et meurent selon leurs voisines.',
    ],
    fields: { tags: ['Conway'], uploader: 'Patterns in motion', uploaderUrl: '/videos' },
  },
  {
    clip: 'life',
    en: ['Blocks, blinkers & gliders', 'The shapes that remain once a random grid settles.'],
    fr: ['Blocs, clignotants & planeurs', 'Les formes qui restent quand une grille aléatoire se calme.'],
    fields: { countries: ['FR', 'BE', 'CA', 'GB'], countriesRule: 'allow' },
  },
  {
    clip: 'automaton',
    en: ['Rule 30', 'One cell and one simple rule give a pattern that looks random.'],
    fr: ['La règle 30', 'Une cellule et une règle simple donnent un motif qui semble aléatoire.'],
    fields: { tags: ['Wolfram'], viewCount: '905' },
  },
  {
    clip: 'automaton',
    en: ['Reading an automaton row by row', 'Each row follows from the one above it.'],
    fr: ['Lire un automate ligne par ligne', 'Chaque ligne découle de celle du dessus.'],
    fields: { platforms: ['tv'], platformsRule: 'deny' },
  },
  {
    clip: 'gradient',
    en: ['Three colours turning', 'A gradient makes a slow turn around the frame.'],
    fr: ['Trois couleurs qui tournent', 'Un dégradé fait lentement le tour de l’image.'],
  },
];

const WITH_FINDINGS = [
  {
    clip: 'gradient',
    en: ['Blending colours, for members', 'How a gradient passes from one colour to the next.'],
    fr: ['Mélanger les couleurs, pour les abonnés', 'Comment un dégradé passe d’une couleur à la suivante.'],
    fields: { requiresSubscription: true },
  },
  {
    clip: 'life',
    en: ['A grid with nothing to say', ''],
    fr: ['Une grille sans un mot', ''],
  },
  {
    clip: 'automaton',
    en: ['The triangle without a picture', 'Its thumbnail was forgotten.'],
    fr: ['Le triangle sans image', 'Sa miniature a été oubliée.'],
    fields: { thumbnail: null },
  },
  {
    clip: 'gradient',
    en: ['Colours for the United Kingdom', 'The country code is GB, but UK was typed.'],
    fr: ['Des couleurs pour le Royaume-Uni', 'Le code du pays est GB, mais UK a été saisi.'],
    fields: { countries: ['UK'] },
  },
  {
    clip: 'mandelbrot',
    en: ['A zoom behind a signed link', 'The address of its file stops working after fifteen minutes.'],
    fr: ['Un zoom derrière un lien signé', 'L’adresse de son fichier expire au bout de quinze minutes.'],
    fields: { contentUrl: 'https://files.example.com/zoom.mp4?X-Amz-Expires=900&X-Amz-Signature=0' },
  },
  {
    clip: 'mandelbrot',
    en: [
      'Everything that you ever wanted to know about the Mandelbrot set, its bulbs, its valleys and its spirals, in one zoom',
      'Its title is too long for a sitemap.',
    ],
    fr: [
      'Tout ce que vous avez toujours voulu savoir sur l’ensemble de Mandelbrot, ses bulbes, ses vallées et ses spirales',
      'Son titre est trop long pour un sitemap.',
    ],
  },
  {
    clip: 'life',
    en: ['Nine out of ten', 'It was rated out of ten, where a sitemap counts to five.'],
    fr: ['Neuf sur dix', 'Elle est notée sur dix, alors qu’un sitemap note sur cinq.'],
    fields: { rating: 9 },
  },
  {
    clip: 'gradient',
    en: ['Last season’s colours', 'Its expiry date has passed.'],
    fr: ['Les couleurs de la saison passée', 'Sa date d’expiration est passée.'],
    fields: { publicationDate: '2024-09-01T08:00:00Z', expirationDate: '2025-03-01T08:00:00Z' },
  },
];

export const CATALOGUE = [...GOOD, ...WITH_FINDINGS];
export const CLIP_SECONDS = 4;
