import { defineFindings } from './define';

export const FILLED_VALUE_FINDINGS = defineFindings('warning', {
  'upload-overridden': {
    name: { en: 'Upload not used', fr: 'Fichier importé inutilisé' },
    en: `“{field}” is listed in place of the uploaded file.
      Clear this field to list the upload, or remove the upload.`,
    fr: `« {field} » est listé à la place du fichier importé.
      Videz ce champ pour lister le fichier importé, ou retirez ce fichier.`,
  },
  'value-outdated': {
    name: { en: 'Value from a previous video', fr: 'Valeur d’une vidéo précédente' },
    en: `“{field}” was filled in from a link or a file that has been replaced since.
      Open the video and press “Fill it in for me”, or enter the right value.`,
    fr: `« {field} » a été rempli d’après un lien ou un fichier qui a été remplacé depuis.
      Ouvrez la vidéo et appuyez sur « Remplir pour moi », ou saisissez la bonne valeur.`,
  },
});
