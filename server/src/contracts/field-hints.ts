import type { VideoField } from './video';

export type FieldHints = Partial<Record<VideoField, string>>;

const en: FieldHints = {
  title: 'Ideally the title that the page shows. Search engines read 100 characters.',
  slug: 'The last part of the page’s address. Left empty, it is made from the title.',
  description: 'A sentence or two on what the video shows. Search engines require it.',
  file: 'The file’s address becomes public. For a paid video, give only a player.',
  thumbnail: 'Required by search engines, at least 60 × 30 pixels. YouTube links bring their own.',
  playerUrl: 'A link from YouTube, Vimeo or another host, or its embed code.',
  contentUrl: 'For a file hosted elsewhere. It replaces the video file, and becomes public.',
  thumbnailUrl: 'For an image hosted elsewhere. It replaces the thumbnail.',
  pageUrl: 'Only if the page is not at the usual address: a full address, or a path such as /about.',
  duration: 'Such as 2:05 or 1:02:05.',
  publicationDate: 'Left empty, it becomes the time of first publishing.',
  expirationDate: 'After it, the video leaves the sitemap.',
  tags: 'Press Enter after each tag. The first 32 are listed.',
  chapters: 'The key moments of the video, each with the time at which it starts.',
  countries: 'Leave empty for a video that plays everywhere.',
  platforms: 'Leave empty for a video that plays on every device.',
  uploaderUrl: 'A page about the uploader, on your own site.',
  rating: 'From 0 to 5.',
  familyFriendly: 'If not, SafeSearch hides the video.',
  requiresSubscription: 'Viewers must log in or pay.',
  excludeFromSitemap: 'Stays published, but is not listed.',
};

const fr: FieldHints = {
  title: 'De préférence le titre affiché sur la page. Les moteurs de recherche lisent 100 caractères.',
  slug: 'La fin de l’adresse de la page. S’il reste vide, il est tiré du titre.',
  description: 'Une ou deux phrases sur ce que montre la vidéo. Les moteurs de recherche l’exigent.',
  file: 'L’adresse du fichier devient publique. Pour une vidéo payante, n’indiquez qu’un lecteur.',
  thumbnail: 'Exigée par les moteurs, 60 × 30 pixels au moins. Un lien YouTube fournit la sienne.',
  playerUrl: 'Un lien YouTube, Vimeo ou d’un autre hébergeur, ou son code d’intégration.',
  contentUrl: 'Pour un fichier hébergé ailleurs. Elle remplace le fichier vidéo et devient publique.',
  thumbnailUrl: 'Pour une image hébergée ailleurs. Elle remplace la miniature.',
  pageUrl:
    'Seulement si la page n’est pas à l’adresse habituelle : une adresse, ou un chemin comme /a-propos.',
  duration: 'Par exemple 2:05 ou 1:02:05.',
  publicationDate: 'Si elle reste vide, ce sera la date de la première publication.',
  expirationDate: 'Passé cette date, la vidéo quitte le sitemap.',
  tags: 'Appuyez sur Entrée après chaque mot-clé. Les 32 premiers sont listés.',
  chapters: 'Les moments clés de la vidéo, chacun avec son instant de début.',
  countries: 'Laissez vide si la vidéo est lisible partout.',
  platforms: 'Laissez vide si la vidéo est lisible sur tous les appareils.',
  uploaderUrl: 'Une page sur l’auteur, sur votre propre site.',
  rating: 'De 0 à 5.',
  familyFriendly: 'Sinon, SafeSearch masque la vidéo.',
  requiresSubscription: 'Il faut se connecter ou payer.',
  excludeFromSitemap: 'Reste publiée, sans être listée.',
};

/** What the form says below a field. */
export const FIELD_HINTS = { en, fr };
