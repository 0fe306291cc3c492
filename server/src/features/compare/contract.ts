import type { FindingCode } from '../../contracts/findings';
import type { Translated } from '../../contracts/messages';

/** A video of the earlier sitemap that is no longer served on its page. */
export interface LostVideo {
  page: string;
  title: string;
  reason: string;
  /** The page on which it is served now. */
  movedTo?: string;
  /** Of the findings that leave it out. */
  codes?: FindingCode[];
}

export interface Comparison {
  kept: number;
  /** The listed videos that are not among `kept`, those that moved included. */
  added: number;
  lost: LostVideo[];
  warnings: string[];
}

export interface CompareOptions {
  signal?: AbortSignal;
}

export interface CompareApi {
  /** Without an `address`, the file is uploaded as for an import. `lost` holds the first of `lostCount`. */
  'POST /compare': {
    input: { address?: string; language?: string };
    output: Comparison & { lostCount: number };
  };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends CompareApi {}
}

export const COMPARE_TEXTS = {
  moved: {
    en: 'It has moved to {page}. Redirect the old page there.',
    fr: 'Elle a été déplacée vers {page}. Redirigez-y l’ancienne page.',
  },
  unknown: {
    en: 'No published video was found for it. Publish or import it.',
    fr: 'Aucune vidéo publiée ne lui correspond. Publiez-la ou importez-la.',
  },
  unseen: {
    en: 'None of the videos that you may read matches it. Ask someone who may read them all.',
    fr: 'Aucune des vidéos que vous pouvez lire ne lui correspond. Voyez avec une personne qui peut toutes les lire.',
  },
  replaced: {
    en: 'Its page now has another video, “{title}”.',
    fr: 'Sa page contient désormais une autre vidéo, « {title} ».',
  },
  skipped: {
    en: '{count, plural, one {# video has no page or cannot be read, and was} other {# videos have no page or cannot be read, and were}} not compared.',
    fr: '{count, plural, one {# vidéo sans page ou illisible n’a pas été comparée} other {# vidéos sans page ou illisibles n’ont pas été comparées}}.',
  },
  downloaded: {
    en: '{count, plural, one {# file of the index was} other {# files of the index were}} downloaded just now, and may have changed since the index was saved.',
    fr: '{count, plural, one {# fichier de l’index vient d’être téléchargé, et a} other {# fichiers de l’index viennent d’être téléchargés, et ont}} pu changer depuis son enregistrement.',
  },
  unbuilt: {
    en: 'No sitemap has been built yet, so there is nothing to compare with. Set the site’s address, and wait for the build.',
    fr: 'Aucun sitemap n’a encore été généré : il n’y a rien à comparer. Indiquez l’adresse du site, puis attendez la génération.',
  },
  empty: {
    en: 'This holds no video with a page. Give a video sitemap, or an index that lists one.',
    fr: 'Ce fichier ne contient aucune vidéo avec sa page. Indiquez un sitemap vidéo, ou un index qui en cite un.',
  },
  nested: {
    en: 'The index lists another index, {file}. Compare that one by itself.',
    fr: 'L’index cite un autre index, {file}. Comparez celui-ci séparément.',
  },
  listedFile: {
    en: 'The index lists {file}, which cannot be read. {cause}',
    fr: 'L’index cite {file}, qui ne peut pas être lu. {cause}',
  },
  unsaved: {
    en: 'The index lists {file}, which is on this site and may already be the new sitemap. Compare a saved copy of that file. If the old site still runs, give the index’s URL.',
    fr: 'L’index cite {file}, qui se trouve sur ce site et peut déjà être le nouveau sitemap. Comparez une copie enregistrée de ce fichier. Si l’ancien site est encore en ligne, indiquez l’URL de l’index.',
  },
  address: {
    en: 'Give a full address that starts with https:// or http://, or a file.',
    fr: 'Indiquez une adresse complète, commençant par https:// ou http://, ou un fichier.',
  },
  busy: {
    en: 'Another comparison is running. Try again in a moment.',
    fr: 'Une autre comparaison est en cours. Réessayez dans un instant.',
  },
} satisfies Record<string, Translated>;

declare module '../../contracts/sitemap' {
  interface SitemapService {
    /** An earlier sitemap or index, as a path or an address, against what is served now. */
    compare(pathOrUrl: string, options?: CompareOptions): Promise<Comparison>;
  }
}
