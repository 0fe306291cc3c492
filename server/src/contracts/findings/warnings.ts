import { defineFindings } from './define';

/** What is repaired or ignored in a video that is listed all the same. */
export const WARNINGS = defineFindings('warning', {
  'page-absolute': {
    name: { en: 'Page URL names the site', fr: 'URL de page avec le nom du site' },
    en: `The page URL names this site, so it will be wrong on a staging site or after a change of domain.
      Use a slug instead, or a path that starts with /. The page stays where it is.`,
    fr: `L’URL de la page nomme ce site : elle sera fausse en préproduction ou après un changement de domaine.
      Utilisez plutôt un slug, ou un chemin commençant par /. La page reste où elle est.`,
  },
  'title-long': {
    name: { en: 'Long title', fr: 'Titre long' },
    en: `The title has {length} characters, so the sitemap cuts it at 100.
      Shorten it to choose what is kept.`,
    fr: `Le titre compte {length} caractères : le sitemap le coupe à 100.
      Raccourcissez-le pour choisir ce qui est gardé.`,
  },
  'description-long': {
    name: { en: 'Long description', fr: 'Description longue' },
    en: `The description has {length} characters, so the sitemap cuts it at 2,048.
      Shorten it, or put what matters first.`,
    fr: `La description compte {length} caractères : le sitemap la coupe à 2 048.
      Raccourcissez-la, ou mettez l’essentiel au début.`,
  },
  'uploader-long': {
    name: { en: 'Long uploader name', fr: 'Nom d’auteur long' },
    en: `The uploader’s name has {length} characters, so the sitemap cuts it at 255.
      Shorten the name.`,
    fr: `Le nom de l’auteur compte {length} caractères : le sitemap le coupe à 255.
      Raccourcissez ce nom.`,
  },
  'duration-range': {
    name: { en: 'Duration out of range', fr: 'Durée hors limites' },
    en: `The duration ({value} seconds) is not between 1 second and 8 hours, so the video is listed without it.
      Correct the duration, or leave it empty.`,
    fr: `La durée ({value} secondes) n’est pas comprise entre 1 seconde et 8 heures : la vidéo est listée sans elle.
      Corrigez la durée, ou laissez-la vide.`,
  },
  'rating-range': {
    name: { en: 'Rating out of range', fr: 'Note hors limites' },
    en: `The rating {value} is not between 0 and 5, so the video is listed without it.
      Enter the rating out of 5.`,
    fr: `La note {value} n’est pas comprise entre 0 et 5 : la vidéo est listée sans elle.
      Saisissez la note sur 5.`,
  },
  'views-range': {
    name: { en: 'Negative view count', fr: 'Nombre de vues négatif' },
    en: `The view count {value} is below zero, so the video is listed without it.
      Correct the number, or leave it empty.`,
    fr: `Le nombre de vues {value} est négatif : la vidéo est listée sans lui.
      Corrigez ce nombre, ou laissez-le vide.`,
  },
  'tags-many': {
    name: { en: 'Too many tags', fr: 'Trop de mots-clés' },
    en: `The video has {count} tags, and only the first 32 are listed.
      Remove the tags that matter least.`,
    fr: `La vidéo a {count} mots-clés, et seuls les 32 premiers sont listés.
      Retirez les mots-clés les moins importants.`,
  },
  'value-dropped': {
    name: { en: 'Unreadable value', fr: 'Valeur illisible' },
    en: `“{value}” in “{field}” cannot be read, so it is ignored.
      Enter the value again, or leave the field empty.`,
    fr: `« {value} » dans « {field} » est illisible : cette valeur est ignorée.
      Saisissez de nouveau la valeur, ou laissez le champ vide.`,
  },
  'value-dropped.tags': {
    en: `“{value}” is not a usable tag or list of tags, so it is ignored.
      Enter the tags one by one, each as a text of at most 256 characters.`,
    fr: `« {value} » n’est pas un mot-clé ou une liste de mots-clés utilisable : cette valeur est ignorée.
      Saisissez les mots-clés un par un, chacun en 256 caractères au plus.`,
  },
  'value-dropped.chapters': {
    en: `The chapters cannot be read, so they are ignored.
      Give each chapter a name and a start time, and keep to 1,000 chapters.`,
    fr: `Les chapitres sont illisibles : ils sont ignorés.
      Donnez à chaque chapitre un nom et un début, sans dépasser 1 000 chapitres.`,
  },
  'value-dropped.subscription': {
    en: `“{value}” in “{field}” is neither yes nor no, so the video is treated as members-only.
      Set the field to yes or no.`,
    fr: `« {value} » dans « {field} » n’est ni oui ni non : la vidéo est donc traitée comme réservée aux membres.
      Mettez ce champ à oui ou à non.`,
  },
  'value-dropped.uploader': {
    en: `The uploader’s page is ignored, because the uploader has no name.
      Fill in the uploader’s name.`,
    fr: `La page de l’auteur est ignorée, car l’auteur n’a pas de nom.
      Renseignez le nom de l’auteur.`,
  },
  'chapters-dropped': {
    name: { en: 'Chapters without a key moment', fr: 'Chapitres sans moment clé' },
    en: `A chapter without a clear start time gives no key moment: “{value}”.
      Write its start with a colon, such as 20:30 or 1:02:05.`,
    fr: `Un chapitre sans début lisible ne donne pas de moment clé : « {value} ».
      Écrivez son début avec deux-points, comme 20:30 ou 1:02:05.`,
  },
  'chapters-dropped.name': {
    en: `A chapter without a name gives no key moment: number {value}.
      Give it a name, or remove it.`,
    fr: `Un chapitre sans nom ne donne pas de moment clé : numéro {value}.
      Donnez-lui un nom, ou retirez-le.`,
  },
  'chapters-dropped.short': {
    en: `The video lasts under 30 seconds, so its chapters give no key moments: “{value}”.
      Correct the duration if it is wrong (20 minutes are 20:00), or remove the chapters.`,
    fr: `La vidéo dure moins de 30 secondes, donc ses chapitres ne donnent pas de moments clés : « {value} ».
      Corrigez la durée si elle est fausse (20 minutes s’écrivent 20:00), ou retirez les chapitres.`,
  },
  'chapters-dropped.late': {
    en: `A chapter that starts at or after the video’s end gives no key moment: “{value}”.
      Correct its start, or the video’s duration.`,
    fr: `Un chapitre qui commence à la fin de la vidéo, ou après, ne donne pas de moment clé : « {value} ».
      Corrigez son début, ou la durée de la vidéo.`,
  },
  'chapters-dropped.together': {
    en: `A chapter that starts at the same time as another gives no key moment: “{value}”.
      Give it a start of its own, or remove it.`,
    fr: `Un chapitre qui commence en même temps qu’un autre ne donne pas de moment clé : « {value} ».
      Donnez-lui son propre début, ou retirez-le.`,
  },
  'duration-missing': {
    name: { en: 'Chapters without a duration', fr: 'Chapitres sans durée' },
    en: `The video has no duration, so its last key moment, “{value}”, has no end. Search Console warns of that.
      Enter the video’s duration.`,
    fr: `La vidéo n’a pas de durée : son dernier moment clé, « {value} », n’a donc pas de fin, ce que la Search Console signale.
      Saisissez la durée de la vidéo.`,
  },
  'player-rewritten': {
    name: { en: 'Link turned into a player', fr: 'Lien converti en lecteur' },
    en: `“{field}” holds a {provider} page, so the sitemap lists its player instead: {url}
      To fix this, move the link to “Player URL”.`,
    fr: `« {field} » contient une page {provider} : le sitemap liste son lecteur à la place : {url}
      Pour corriger cela, déplacez le lien dans « URL du lecteur ».`,
  },
  'player-rewritten.file': {
    en: `“{field}” holds a {provider} page that previews the file, so the sitemap lists the file itself instead: {url}
      To fix this, keep only that URL, in “File URL”.`,
    fr: `« {field} » contient une page d’aperçu {provider} : le sitemap liste le fichier lui-même à la place : {url}
      Pour corriger cela, ne gardez que cette URL, dans « URL du fichier ».`,
  },
  'url-dropped': {
    name: { en: 'File or player ignored', fr: 'Fichier ou lecteur ignoré' },
    en: `“{value}” in “{field}” is not the URL of a video, so the video is listed without it.
      Enter the full URL of one video, starting with https://, or clear the field.`,
    fr: `« {value} » dans « {field} » n’est pas l’URL d’une vidéo : la vidéo est listée sans elle.
      Saisissez l’URL complète d’une vidéo, commençant par https://, ou videz le champ.`,
  },
  'url-dropped.expiring': {
    en: `The link to “{field}” expires, so the video is listed without it.
      Use a permanent, public URL, or clear the field.`,
    fr: `Le lien de « {field} » expire : la vidéo est listée sans lui.
      Utilisez une URL publique et permanente, ou videz le champ.`,
  },
  'url-dropped.file': {
    en: `“{field}” holds a file, not a player, so the video is listed with its other file only.
      Enter the URL of a player, or clear the field.`,
    fr: `« {field} » contient un fichier, pas un lecteur : la vidéo est listée avec son autre fichier seulement.
      Saisissez l’URL d’un lecteur, ou videz le champ.`,
  },
  'url-dropped.page': {
    en: `“{field}” is the same as the URL of the page, so the video is listed without it.
      Enter the URL of the video itself, or clear the field.`,
    fr: `« {field} » est identique à l’URL de la page : la vidéo est listée sans cette URL.
      Saisissez l’URL de la vidéo elle-même, ou videz le champ.`,
  },
  'url-dropped.provider': {
    en: `“{field}” holds a {provider} page, not a file, so the video is listed with its player only.
      Enter the URL of the video file itself, or clear the field.`,
    fr: `« {field} » contient une page {provider}, pas un fichier : la vidéo est listée avec son lecteur seulement.
      Saisissez l’URL du fichier vidéo lui-même, ou videz le champ.`,
  },
  'format-unsupported': {
    name: { en: 'Unsupported format', fr: 'Format non pris en charge' },
    en: `Google does not read {format} files, so it may not index this video.
      Replace “{field}” with a common format, such as MP4 for a video or JPEG for an image.`,
    fr: `Google ne lit pas les fichiers {format} : il risque de ne pas indexer cette vidéo.
      Remplacez « {field} » par un format courant, comme MP4 pour une vidéo ou JPEG pour une image.`,
  },
  'thumbnail-small': {
    name: { en: 'Small thumbnail', fr: 'Miniature trop petite' },
    en: `The thumbnail is {width} × {height} pixels, and Google needs at least 60 × 30.
      Choose a larger image.`,
    fr: `La miniature mesure {width} × {height} pixels, et Google en demande au moins 60 × 30.
      Choisissez une image plus grande.`,
  },
  'uploader-foreign': {
    name: { en: 'Uploader on another site', fr: 'Auteur sur un autre site' },
    en: `The uploader’s page is on {host}, another domain than the video’s page, so the uploader is listed without it.
      Link to a page on your own site, or clear the field.`,
    fr: `La page de l’auteur est sur {host}, un autre domaine que la page de la vidéo : l’auteur est listé sans elle.
      Indiquez une page de votre site, ou videz le champ.`,
  },
});
