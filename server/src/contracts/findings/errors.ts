import { defineFindings } from './define';

/** What keeps a video out of the sitemap. */
export const ERRORS = defineFindings('error', {
  'page-missing': {
    name: { en: 'No page URL', fr: 'Pas d’URL de page' },
    en: `This video has no page URL.
      Fill in the slug, or enter the URL of the page that shows the video.`,
    fr: `Cette vidéo n’a pas d’URL de page.
      Renseignez le slug, ou saisissez l’URL de la page qui montre la vidéo.`,
  },
  'page-missing.path': {
    en: `This video has no page URL, because {from} is empty.
      Fill it in. If it belongs to a related entry, choose that entry and publish it.`,
    fr: `Cette vidéo n’a pas d’URL de page, car {from} est vide.
      Renseignez ce champ. S’il appartient à une entrée liée, choisissez cette entrée et publiez-la.`,
  },
  'page-invalid': {
    name: { en: 'Unusable page URL', fr: 'URL de page inutilisable' },
    en: `The page URL “{value}” is not a valid URL.
      Enter a full URL that starts with https://, or a path that starts with /.`,
    fr: `L’URL de la page « {value} » n’est pas valide.
      Saisissez une URL complète commençant par https://, ou un chemin commençant par /.`,
  },
  'page-invalid.long': {
    en: `The page URL is {length} characters long once encoded, and search engines read at most 2,047.
      Give the page a shorter URL.`,
    fr: `L’URL de la page compte {length} caractères une fois encodée, et les moteurs de recherche en lisent 2 047 au plus.
      Donnez à la page une URL plus courte.`,
  },
  'page-invalid.date': {
    en: `The page pattern needs a date for {placeholder}, and “{value}” is not one.
      Enter a date such as 2026-03-04, or give the video a page URL.`,
    fr: `Le modèle de page attend une date pour {placeholder}, et « {value} » n’en est pas une.
      Saisissez une date comme 2026-03-04, ou donnez une URL de page à la vidéo.`,
  },
  'page-invalid.slug': {
    en: `The page pattern makes a slug for {placeholder}, and nothing of “{value}” can go into one.
      Add Latin letters or digits, or give the video a page URL.`,
    fr: `Le modèle de page crée un slug pour {placeholder}, et rien de « {value} » ne peut y figurer.
      Ajoutez des lettres latines ou des chiffres, ou donnez une URL de page à la vidéo.`,
  },
  'page-foreign': {
    name: { en: 'Page on another site', fr: 'Page sur un autre site' },
    en: `The page is on {origin}, and this sitemap lists only pages on {sites}.
      Correct the page URL, or ask an administrator to add that site in the sitemap’s settings.`,
    fr: `La page est sur {origin}, et ce sitemap ne liste que les pages de {sites}.
      Corrigez l’URL de la page, ou demandez à un administrateur d’ajouter ce site dans les paramètres du sitemap.`,
  },
  'page-full': {
    name: { en: 'Too many videos on the page', fr: 'Trop de vidéos sur la page' },
    en: `This video’s page already lists as many videos as a sitemap allows (1,000 at most).
      Give this video a page of its own.`,
    fr: `La page de cette vidéo liste déjà autant de vidéos qu’un sitemap le permet (1 000 au plus).
      Donnez à cette vidéo sa propre page.`,
  },
  'title-missing': {
    name: { en: 'No title', fr: 'Pas de titre' },
    en: `The title is empty.
      Write a title, ideally the one that the page shows.`,
    fr: `Le titre est vide.
      Écrivez un titre, de préférence celui qu’affiche la page.`,
  },
  'description-missing': {
    name: { en: 'No description', fr: 'Pas de description' },
    en: `The description is empty, and search engines require one.
      Write a sentence or two on what the video shows.`,
    fr: `La description est vide, et les moteurs de recherche en exigent une.
      Écrivez une ou deux phrases sur ce que montre la vidéo.`,
  },
  'thumbnail-missing': {
    name: { en: 'No thumbnail', fr: 'Pas de miniature' },
    en: `The video has no thumbnail, and search engines require one.
      Choose an image from the Media Library, or enter the URL of one.`,
    fr: `La vidéo n’a pas de miniature, et les moteurs de recherche en exigent une.
      Choisissez une image dans la médiathèque, ou saisissez l’URL d’une image.`,
  },
  'thumbnail-missing.provider': {
    en: `This {provider} video has no thumbnail, and search engines require one.
      Choose an image, use “Fill it in for me” where the form offers it, or ask an administrator to turn on “Ask providers for missing details” (providerLookups) in the sitemap’s settings.`,
    fr: `Cette vidéo {provider} n’a pas de miniature, et les moteurs de recherche en exigent une.
      Choisissez une image, utilisez « Remplir pour moi » si le formulaire le propose, ou demandez à un administrateur d’activer « Demander aux hébergeurs les détails manquants » (providerLookups) dans les paramètres du sitemap.`,
  },
  'thumbnail-missing.lookup': {
    en: `The video has no thumbnail, and {provider} has not given one so far.
      {provider} is asked for it shortly after publishing. If none comes, check that the link is right and the video is not private there, or choose an image.`,
    fr: `La vidéo n’a pas de miniature, et {provider} n’en a pas donné pour l’instant.
      Elle est demandée à {provider} peu après la publication. Si elle n’arrive pas, vérifiez que le lien est juste et que la vidéo n’y est pas privée, ou choisissez une image.`,
  },
  'thumbnail-invalid': {
    name: { en: 'Unusable thumbnail', fr: 'Miniature inutilisable' },
    en: `The thumbnail “{value}” is not the URL of an image.
      Enter a full URL that starts with https://, or clear it and choose an image from the Media Library.`,
    fr: `La miniature « {value} » n’est pas l’URL d’une image.
      Saisissez une URL complète commençant par https://, ou effacez-la et choisissez une image dans la médiathèque.`,
  },
  'video-missing': {
    name: { en: 'No file or player', fr: 'Ni fichier ni lecteur' },
    en: `The video has neither a file nor a player.
      Choose a video file, or enter the URL of the file or of its player, such as a YouTube link.`,
    fr: `La vidéo n’a ni fichier ni lecteur.
      Choisissez un fichier vidéo, ou saisissez l’URL du fichier ou de son lecteur, par exemple un lien YouTube.`,
  },
  'video-invalid': {
    name: { en: 'Unusable file or player', fr: 'Fichier ou lecteur inutilisable' },
    en: `“{value}” in “{field}” is not the URL of a video.
      Enter the full URL of one video or of its player, starting with https://.`,
    fr: `« {value} » dans « {field} » n’est pas l’URL d’une vidéo.
      Saisissez l’URL complète d’une vidéo ou de son lecteur, commençant par https://.`,
  },
  'video-invalid.type': {
    en: `“{value}” in “{field}” is not a video, but another kind of file, such as an image, audio or a document.
      Choose a video file, or enter the URL of one or of its player.`,
    fr: `« {value} » dans « {field} » n’est pas une vidéo, mais un autre type de fichier : image, audio ou document, par exemple.
      Choisissez un fichier vidéo, ou saisissez son URL ou celle de son lecteur.`,
  },
  'video-invalid.provider': {
    en: `“{value}” in “{field}” is a {provider} page that shows no single video, such as a channel, a playlist or a post.
      Open the video there, and copy its own link or its embed code.`,
    fr: `« {value} » dans « {field} » est une page {provider} qui ne montre pas une vidéo précise : chaîne, playlist ou publication, par exemple.
      Ouvrez-y la vidéo, puis copiez son propre lien ou son code d’intégration.`,
  },
  'video-invalid.service': {
    en: `“{value}” in “{field}” is at a service for podcasts, maps, forms, documents or posts, not for videos.
      Enter the URL of a video. If this is a video’s player, an administrator can trust its host in the sitemap’s settings (embedHosts).`,
    fr: `« {value} » dans « {field} » vient d’un service de podcasts, de cartes, de formulaires, de documents ou de publications, pas de vidéos.
      Saisissez l’URL d’une vidéo. S’il s’agit bien d’un lecteur vidéo, un administrateur peut approuver son hôte dans les paramètres du sitemap (embedHosts).`,
  },
  'video-invalid.host': {
    en: `“{value}” in “{field}” is on a host whose embeds this site does not count as videos.
      Enter another URL, or ask an administrator about that host in the sitemap’s settings (embedHosts).`,
    fr: `« {value} » dans « {field} » est sur un hôte dont ce site ne compte pas les contenus intégrés comme des vidéos.
      Saisissez une autre URL, ou voyez cet hôte avec un administrateur dans les paramètres du sitemap (embedHosts).`,
  },
  'video-invalid.page': {
    en: `“{value}” in “{field}” is a page about a file, as wikis, archives and repositories have, and not the file itself.
      Open that page, and copy the link that downloads the file, or its embed code.`,
    fr: `« {value} » dans « {field} » est une page qui présente un fichier, comme en ont les wikis, les archives et les dépôts, et non le fichier lui-même.
      Ouvrez cette page, puis copiez le lien qui télécharge le fichier, ou son code d’intégration.`,
  },
  'video-invalid.id': {
    en: `“{value}” in “{field}” names no {provider} video: its id is cut short, or has something stuck to it.
      Open the video there, and copy its link again.`,
    fr: `« {value} » dans « {field} » ne désigne aucune vidéo {provider} : son identifiant est tronqué, ou autre chose y est collé.
      Ouvrez-y la vidéo, puis copiez de nouveau son lien.`,
  },
  'video-invalid.review': {
    en: `“{field}” holds a {provider} review link, which is meant for a team and not for the public.
      Once the video is public there, copy its own link or its embed code.`,
    fr: `« {field} » contient un lien de révision {provider}, destiné à une équipe et non au public.
      Une fois que la vidéo y est publique, copiez son propre lien ou son code d’intégration.`,
  },
  'video-is-page': {
    name: { en: 'Page given as the video', fr: 'Page donnée comme vidéo' },
    en: `“{field}” is the same as the URL of the page.
      Enter the URL of the video file or of its player there. The page’s own URL belongs in “Page URL”.`,
    fr: `« {field} » est identique à l’URL de la page.
      Saisissez-y l’URL du fichier vidéo ou de son lecteur. Celle de la page va dans « URL de la page ».`,
  },
  'url-expiring': {
    name: { en: 'Link that expires', fr: 'Lien qui expire' },
    en: `The URL in “{field}” is a signed link that expires, so it would stop working for search engines.
      Use a permanent, public URL.`,
    fr: `L’URL dans « {field} » est un lien signé qui expire : elle cesserait de fonctionner pour les moteurs de recherche.
      Utilisez une URL publique et permanente.`,
  },
  'url-expiring.private': {
    en: `“{field}” is kept in private storage, whose links expire.
      Enter a permanent, public URL for it instead.`,
    fr: `« {field} » est dans un stockage privé, dont les liens expirent.
      Saisissez plutôt une URL publique et permanente.`,
  },
  'subscription-file': {
    name: { en: 'Members-only video without a player', fr: 'Vidéo réservée aux membres, sans lecteur' },
    en: `This members-only video has a file and no player, and listing the file would let anyone watch it.
      Enter the URL of a player that asks viewers to log in. If your site guards the file itself, ask an administrator to turn on “List the files of members-only videos” in the sitemap’s settings.`,
    fr: `Cette vidéo réservée aux membres a un fichier mais pas de lecteur, et lister le fichier permettrait à tous de la regarder.
      Saisissez l’URL d’un lecteur qui demande de se connecter. Si votre site protège lui-même le fichier, demandez à un administrateur d’activer « Lister les fichiers des vidéos réservées aux membres » dans les paramètres du sitemap.`,
  },
  'subscription-file.thumbnail': {
    en: `The thumbnail’s URL holds the URL of this members-only video’s file, so anyone could find the file.
      Clear the thumbnail’s URL, and choose an image from the Media Library.`,
    fr: `L’URL de la miniature contient celle du fichier de cette vidéo réservée aux membres : tout le monde pourrait le trouver.
      Effacez l’URL de la miniature, et choisissez une image dans la médiathèque.`,
  },
  'countries-invalid': {
    name: { en: 'Unknown country', fr: 'Pays inconnu' },
    en: `“{value}” in “{field}” is not understood, and ignoring it could show the video where it is not allowed.
      Choose the countries again (codes such as FR, GB or USA), and whether to allow or deny them.`,
    fr: `« {value} » dans « {field} » n’est pas reconnu, et l’ignorer pourrait montrer la vidéo là où elle n’est pas autorisée.
      Choisissez à nouveau les pays (codes comme FR, GB ou USA), et s’ils sont autorisés ou exclus.`,
  },
  'platforms-invalid': {
    name: { en: 'Unknown platform', fr: 'Appareil inconnu' },
    en: `“{value}” in “{field}” is not understood, and ignoring it could show the video where it is not allowed.
      Choose among web, mobile and tv, and whether to allow or deny them.`,
    fr: `« {value} » dans « {field} » n’est pas reconnu, et l’ignorer pourrait montrer la vidéo là où elle n’est pas autorisée.
      Choisissez parmi web, mobile et tv, et s’ils sont autorisés ou exclus.`,
  },
  duplicate: {
    name: { en: 'Duplicate', fr: 'Doublon' },
    en: `An older entry already lists the same video on the same page.
      Unpublish one of the two, or give this one its own page or video.`,
    fr: `Une entrée plus ancienne liste déjà la même vidéo sur la même page.
      Dépubliez l’une des deux, ou donnez à celle-ci sa propre page ou sa propre vidéo.`,
  },
  'duplicate.locale': {
    en: `The same video is already listed on the same page in the locale “{locale}”.
      Give this translation its own slug, or ask an administrator to give each language its own URLs in the sitemap’s settings (locales).`,
    fr: `La même vidéo est déjà listée sur la même page dans la langue « {locale} ».
      Donnez à cette traduction son propre slug, ou demandez à un administrateur de donner à chaque langue ses URL dans les paramètres du sitemap (locales).`,
  },
  'transform-failed': {
    name: { en: 'The site’s code failed', fr: 'Échec du code du site' },
    en: `The site’s own code failed on this video: {cause}.
      Ask a developer to check the “transform” function in config/plugins.`,
    fr: `Le code du site a échoué sur cette vidéo : {cause}.
      Demandez à un développeur de vérifier la fonction « transform » dans config/plugins.`,
  },
});
