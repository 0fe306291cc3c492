import { defineFindings } from './define';

const EXPORT_AGAIN = {
  en: 'Export it again as WebVTT (.vtt) or SubRip (.srt), and replace the file.',
  fr: 'Exportez-le de nouveau en WebVTT (.vtt) ou en SubRip (.srt), et remplacez le fichier.',
};

/** Of the values that only the watch page and its structured data show. */
export const WATCH_PAGE_FINDINGS = defineFindings('warning', {
  'captions-unreadable': {
    name: { en: 'Unreadable captions', fr: 'Sous-titres illisibles' },
    en: `“{value}” holds no WebVTT or SRT captions, so the page is not given it.
      ${EXPORT_AGAIN.en}`,
    fr: `« {value} » ne contient pas de sous-titres WebVTT ou SRT : la page ne le reçoit pas.
      ${EXPORT_AGAIN.fr}`,
  },
  'captions-unreadable.time': {
    en: `Line {line} of “{value}” has a time that cannot be read, so the page is not given these captions.
      Write it as 00:01:02.500 --> 00:01:04.000, and replace the file.`,
    fr: `La ligne {line} de « {value} » contient un instant illisible : la page ne reçoit pas ces sous-titres.
      Écrivez-le comme 00:01:02.500 --> 00:01:04.000, et remplacez le fichier.`,
  },
  'captions-unreadable.encoding': {
    en: `“{value}” is not text in UTF-8, so the page is not given these captions.
      Save it again with the encoding UTF-8, and replace the file.`,
    fr: `« {value} » n’est pas un texte en UTF-8 : la page ne reçoit pas ces sous-titres.
      Enregistrez-le de nouveau avec l’encodage UTF-8, et remplacez le fichier.`,
  },
  'captions-unreadable.large': {
    en: `“{value}” has more than 2 MB or 100,000 lines, so the page is not given these captions.
      Export it again without styles or the timing of single words, and replace the file.`,
    fr: `« {value} » dépasse 2 Mo ou 100 000 lignes : la page ne reçoit pas ces sous-titres.
      Exportez-le de nouveau sans styles ni minutage mot à mot, et remplacez le fichier.`,
  },
  'captions-unreadable.storage': {
    en: `Strapi could not fetch “{value}” from where it is stored, so it gives no transcript, and its track may not play.
      Save the video again. If that fails, ask a developer whether the storage’s host must be in allowHosts.`,
    fr: `Strapi n’a pas pu lire « {value} » là où il est stocké : il ne donne pas de transcription, et sa piste risque de ne pas s’afficher.
      Enregistrez de nouveau la vidéo. Sinon, demandez à un développeur si l’hôte du stockage doit figurer dans allowHosts.`,
  },
  'captions-unreadable.expiring': {
    en: `The link to “{value}” expires, so the page is not given these captions.
      Store the file at a permanent, public URL.`,
    fr: `Le lien de « {value} » expire : la page ne reçoit pas ces sous-titres.
      Placez le fichier à une URL publique et permanente.`,
  },
  'transcript-long': {
    name: { en: 'Long transcript', fr: 'Transcription trop longue' },
    en: `The transcript has {length, number} characters, and the page is given the first 50,000.
      Shorten it if its end matters more than its start. The captions stay whole.`,
    fr: `La transcription compte {length, number} caractères, et la page reçoit les 50 000 premiers.
      Raccourcissez-la si sa fin compte plus que son début. Les sous-titres restent entiers.`,
  },
  'value-dropped.captions': {
    en: `There are more than 100 files of captions, so the page is given the first 100.
      Keep one file for each language.`,
    fr: `Il y a plus de 100 fichiers de sous-titres : la page reçoit les 100 premiers.
      Gardez un fichier par langue.`,
  },
  'value-dropped.live-end': {
    en: `The end of the live stream is ignored, because it does not follow a start.
      Enter a start that comes before the end.`,
    fr: `La fin du direct est ignorée, car elle ne suit pas un début.
      Saisissez un début antérieur à la fin.`,
  },
});
