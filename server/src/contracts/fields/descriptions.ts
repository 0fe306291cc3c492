import type { Translated } from '../messages';
import type { FieldType } from '../video';

export interface FieldDescription {
  /** Decides how the field is stored, shown in the form, and read from a file or a source. */
  type: FieldType;
  /** False where all locales of a video share one value. */
  localized?: false;
  /** Further options of its Strapi attribute. Never a limit: a value is saved as typed, and a rule reports it. */
  attribute?: Record<string, unknown>;
  /** Its row in the form. The fields of a row share its width, and each ten rows are a section of `form.ts`. */
  row: number;
  label: Translated;
  /** What the form says below the field. */
  hint?: Translated;
  /** Its tag in a video sitemap, without `video:`. */
  sitemapTag?: string;
  /** What people call its column in a table, besides its name, its labels and its tag. A former label stays here. */
  columns?: string[];
}

/** The fields of a video, in the order of the content type's attributes and of an export's columns. */
export const FIELDS = {
  title: {
    type: 'string',
    attribute: { required: true },
    row: 1,
    label: { en: 'Title', fr: 'Titre' },
    hint: {
      en: 'Ideally the title that the page shows. Search engines read 100 characters.',
      fr: 'De préférence le titre affiché sur la page. Les moteurs de recherche lisent 100 caractères.',
    },
    sitemapTag: 'title',
    columns: ['name'],
  },
  slug: {
    type: 'uid',
    attribute: { targetField: 'title' },
    row: 1,
    label: { en: 'Slug', fr: 'Slug' },
    hint: {
      en: 'The last part of the page’s URL. Left empty, it is made from the title.',
      fr: 'La fin de l’URL de la page. S’il reste vide, il est tiré du titre.',
    },
  },
  pageUrl: {
    type: 'url',
    row: 11,
    label: { en: 'Page URL', fr: 'URL de la page' },
    hint: {
      en: 'Only if the page is not where the slug puts it: a full URL, or a path such as /about.',
      fr: 'Seulement si la page n’est pas là où le slug la place : une URL complète, ou un chemin comme /a-propos.',
    },
    columns: [
      'page',
      'loc',
      'url',
      'link',
      'landing page',
      'permalink',
      'page address',
      'adresse de la page',
    ],
  },
  description: {
    type: 'text',
    row: 2,
    label: { en: 'Description', fr: 'Description' },
    hint: {
      en: 'A sentence or two on what the video shows. Search engines require it.',
      fr: 'Une ou deux phrases sur ce que montre la vidéo. Les moteurs de recherche l’exigent.',
    },
    sitemapTag: 'description',
  },
  file: {
    type: 'media',
    attribute: { allowedTypes: ['videos', 'files'] },
    row: 3,
    label: { en: 'Video file', fr: 'Fichier vidéo' },
    hint: {
      en: 'The file’s URL becomes public. For a paid video, give only a player.',
      fr: 'L’URL du fichier devient publique. Pour une vidéo payante, n’indiquez qu’un lecteur.',
    },
  },
  contentUrl: {
    type: 'url',
    row: 10,
    label: { en: 'File URL', fr: 'URL du fichier' },
    hint: {
      en: 'For a file hosted elsewhere. It replaces the video file, and becomes public.',
      fr: 'Pour un fichier hébergé ailleurs. Elle remplace le fichier vidéo et devient publique.',
    },
    sitemapTag: 'content_loc',
    columns: [
      'file',
      'file url',
      'video file',
      'video url',
      'fichier vidéo',
      'file address',
      'adresse du fichier',
    ],
  },
  playerUrl: {
    type: 'url',
    row: 10,
    label: { en: 'Player URL', fr: 'URL du lecteur' },
    hint: {
      en: 'A link from YouTube, Vimeo or another host, or its embed code.',
      fr: 'Un lien YouTube, Vimeo ou d’un autre hébergeur, ou son code d’intégration.',
    },
    sitemapTag: 'player_loc',
    columns: ['player', 'embed', 'embed url', 'embed code', 'player address', 'adresse du lecteur'],
  },
  thumbnail: {
    type: 'media',
    attribute: { allowedTypes: ['images'] },
    row: 3,
    label: { en: 'Thumbnail', fr: 'Miniature' },
    hint: {
      en: 'Required by search engines, at least 60 × 30 pixels. YouTube links bring their own.',
      fr: 'Exigée par les moteurs, 60 × 30 pixels au moins. Un lien YouTube fournit la sienne.',
    },
  },
  thumbnailUrl: {
    type: 'url',
    row: 11,
    label: { en: 'Thumbnail URL', fr: 'URL de la miniature' },
    hint: {
      en: 'For an image hosted elsewhere. It replaces the thumbnail.',
      fr: 'Pour une image hébergée ailleurs. Elle remplace la miniature.',
    },
    sitemapTag: 'thumbnail_loc',
    columns: [
      'thumbnail',
      'thumb',
      'image',
      'image url',
      'poster',
      'miniature',
      'thumbnail address',
      'adresse de la miniature',
    ],
  },
  duration: {
    type: 'duration',
    row: 4,
    label: { en: 'Duration', fr: 'Durée' },
    hint: { en: 'Such as 2:05 or 1:02:05.', fr: 'Par exemple 2:05 ou 1:02:05.' },
    sitemapTag: 'duration',
    columns: ['length', 'seconds'],
  },
  publicationDate: {
    type: 'datetime',
    row: 30,
    label: { en: 'Publication date', fr: 'Date de publication' },
    hint: {
      en: 'Left empty, it becomes the time of first publishing.',
      fr: 'Si elle reste vide, ce sera la date de la première publication.',
    },
    sitemapTag: 'publication_date',
    columns: ['date', 'upload date', 'publish date', 'published at'],
  },
  expirationDate: {
    type: 'datetime',
    row: 30,
    label: { en: 'Expiry date', fr: 'Date d’expiration' },
    hint: {
      en: 'After it, the video leaves the sitemap.',
      fr: 'Passé cette date, la vidéo quitte le sitemap.',
    },
    sitemapTag: 'expiration_date',
    columns: ['expires'],
  },
  tags: {
    type: 'tags',
    row: 4,
    label: { en: 'Tags', fr: 'Mots-clés' },
    hint: {
      en: 'Press Enter after each tag. The first 32 are listed.',
      fr: 'Appuyez sur Entrée après chaque mot-clé. Les 32 premiers sont listés.',
    },
    sitemapTag: 'tag',
    columns: ['keywords'],
  },
  familyFriendly: {
    type: 'boolean',
    localized: false,
    attribute: { default: true },
    row: 40,
    label: { en: 'Family friendly', fr: 'Tout public' },
    hint: { en: 'If not, SafeSearch hides the video.', fr: 'Sinon, SafeSearch masque la vidéo.' },
    sitemapTag: 'family_friendly',
  },
  rating: {
    type: 'rating',
    localized: false,
    row: 61,
    label: { en: 'Rating', fr: 'Note' },
    hint: { en: 'From 0 to 5.', fr: 'De 0 à 5.' },
    sitemapTag: 'rating',
  },
  viewCount: {
    type: 'count',
    localized: false,
    row: 61,
    label: { en: 'View count', fr: 'Nombre de vues' },
    sitemapTag: 'view_count',
    columns: ['views'],
  },
  countries: {
    type: 'countries',
    localized: false,
    row: 41,
    label: { en: 'Countries', fr: 'Pays' },
    hint: {
      en: 'Leave empty for a video that plays everywhere.',
      fr: 'Laissez vide si la vidéo est lisible partout.',
    },
    sitemapTag: 'restriction',
    columns: ['country'],
  },
  countriesRule: {
    type: 'relationship',
    localized: false,
    row: 41,
    label: { en: 'Country rule', fr: 'Règle des pays' },
    columns: ['restriction relationship'],
  },
  platforms: {
    type: 'platforms',
    localized: false,
    row: 42,
    label: { en: 'Platforms', fr: 'Appareils' },
    hint: {
      en: 'Leave empty for a video that plays on every device.',
      fr: 'Laissez vide si la vidéo est lisible sur tous les appareils.',
    },
    sitemapTag: 'platform',
  },
  platformsRule: {
    type: 'relationship',
    localized: false,
    row: 42,
    label: { en: 'Platform rule', fr: 'Règle des appareils' },
    columns: ['platform relationship'],
  },
  requiresSubscription: {
    type: 'boolean',
    localized: false,
    row: 40,
    label: { en: 'Requires a subscription', fr: 'Abonnement requis' },
    hint: {
      en: 'Viewers must log in or pay. The file, captions and transcript are kept from the public.',
      fr: 'Il faut se connecter ou payer. Le fichier, les sous-titres et la transcription restent privés.',
    },
    sitemapTag: 'requires_subscription',
  },
  live: {
    type: 'boolean',
    localized: false,
    row: 50,
    label: { en: 'Live stream', fr: 'En direct' },
    sitemapTag: 'live',
  },
  uploader: {
    type: 'string',
    localized: false,
    row: 60,
    label: { en: 'Uploader', fr: 'Auteur' },
    sitemapTag: 'uploader',
  },
  uploaderUrl: {
    type: 'url',
    localized: false,
    row: 60,
    label: { en: 'Uploader’s page', fr: 'Page de l’auteur' },
    hint: {
      en: 'A page about the uploader, on your own site.',
      fr: 'Une page sur l’auteur, sur votre propre site.',
    },
    columns: ['uploader info'],
  },
  chapters: {
    type: 'chapters',
    row: 20,
    label: { en: 'Chapters', fr: 'Chapitres' },
    hint: {
      en: 'The key moments of the video, each with the time at which it starts.',
      fr: 'Les moments clés de la vidéo, chacun avec son instant de début.',
    },
  },
  excludeFromSitemap: {
    type: 'boolean',
    row: 31,
    label: { en: 'Exclude from the sitemap', fr: 'Exclure du sitemap' },
    hint: { en: 'Stays published, but is not listed.', fr: 'Reste publiée, sans être listée.' },
  },
  captions: {
    type: 'mediaList',
    attribute: { allowedTypes: ['files'] },
    row: 21,
    label: { en: 'Captions', fr: 'Sous-titres' },
    hint: {
      en: 'WebVTT or SRT files of up to 2 MB. Name one in another language as talk.fr.vtt.',
      fr: 'Fichiers WebVTT ou SRT de 2 Mo au plus. Pour une autre langue, nommez-le comme film.en.vtt.',
    },
    columns: ['subtitles'],
  },
  transcript: {
    type: 'text',
    row: 21,
    label: { en: 'Transcript', fr: 'Transcription' },
    hint: {
      en: 'What is said, as plain text. Left empty, it is made from the captions when you save.',
      fr: 'Ce qui est dit, en texte brut. Si elle reste vide, elle est tirée des sous-titres à l’enregistrement.',
    },
  },
  liveStart: {
    type: 'datetime',
    localized: false,
    row: 51,
    label: { en: 'Start of the live stream', fr: 'Début du direct' },
    hint: {
      en: 'Lets Google mark the video as live while it is.',
      fr: 'Permet à Google de signaler la vidéo pendant le direct.',
    },
  },
  liveEnd: {
    type: 'datetime',
    localized: false,
    row: 51,
    label: { en: 'End of the live stream', fr: 'Fin du direct' },
    hint: {
      en: 'The expected end. Correct it once the stream is over.',
      fr: 'La fin prévue. Corrigez-la une fois le direct terminé.',
    },
  },
} satisfies Record<string, FieldDescription>;
