import { defineFindings } from './define';

/** Why a video is left out on purpose. */
export const INFOS = defineFindings('info', {
  scheduled: {
    name: { en: 'Scheduled', fr: 'Programmée' },
    en: `The video will be listed from its publication date, {date}.
      To list it now, move that date into the past.`,
    fr: `La vidéo sera listée à partir de sa date de publication, le {date}.
      Pour la lister dès maintenant, choisissez une date passée.`,
  },
  expired: {
    name: { en: 'Expired', fr: 'Expirée' },
    en: `The video expired on {date}.
      To list it again, clear the expiry date or move it into the future.`,
    fr: `La vidéo a expiré le {date}.
      Pour la lister de nouveau, effacez la date d’expiration ou repoussez-la.`,
  },
  excluded: {
    name: { en: 'Excluded on purpose', fr: 'Exclue volontairement' },
    en: `The video is kept out of the sitemap on purpose.
      To list it, turn off “{field}”.`,
    fr: `La vidéo est volontairement exclue du sitemap.
      Pour la lister, désactivez « {field} ».`,
  },
  'translation-same-page': {
    name: { en: 'Listed in another language', fr: 'Listée dans une autre langue' },
    en: `This translation has the same page and video as the locale “{locale}”, which is listed for both.
      Nothing needs fixing if your languages share their URLs. To list this one too, give it a slug of its own.`,
    fr: `Cette traduction a la même page et la même vidéo que la langue « {locale} », qui est listée pour les deux.
      Rien n’est à corriger si vos langues partagent leurs URL. Pour lister aussi celle-ci, donnez-lui son propre slug.`,
  },
  'excluded.robots': {
    en: `The page asks search engines not to index it, in {from}.
      To list the video, turn that off, or remove “noindex” or “none” there.`,
    fr: `La page demande aux moteurs de ne pas l’indexer, dans {from}.
      Pour lister la vidéo, désactivez ce champ, ou retirez-en « noindex » ou « none ».`,
  },
  'excluded.transform': {
    en: `The site’s own code keeps this video out of the sitemap.
      To list it, ask a developer about the “transform” function in config/plugins.`,
    fr: `Le code du site exclut cette vidéo du sitemap.
      Pour la lister, voyez avec un développeur la fonction « transform » dans config/plugins.`,
  },
});
