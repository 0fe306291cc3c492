import type { en } from './en';

export const fr: typeof en = {
  'file-missing': 'Le fichier {path} ne peut pas être ouvert ({cause}). Vérifiez son chemin.',
  'file-empty': 'Le fichier est vide. Enregistrez-le ou téléchargez-le à nouveau.',
  'file-large':
    'Le fichier dépasse {limit, number} Mio une fois décompressé. Scindez-le et donnez chaque partie séparément.',
  'file-large.workbook':
    'Le classeur dépasse {limit, number} Mio une fois décompressé. Enregistrez la feuille en « CSV UTF-8 », et importez ce fichier.',
  'file-cells':
    'Le classeur s’étend sur plus de {limit, number} cellules. Supprimez ce qui est loin du tableau, ou enregistrez la feuille en « CSV UTF-8 », et importez ce fichier.',
  'file-damaged':
    'Le classeur ou l’archive est tronqué ou endommagé. Ouvrez-le dans un tableur, et enregistrez-le à nouveau en .xlsx ou en « CSV UTF-8 ».',
  'file-rows':
    'Le fichier compte plus de {limit, number} lignes. Scindez-le et donnez chaque partie séparément.',
  'file-nesting':
    'La ligne {line} imbrique plus de {limit, number} éléments, ce que ne fait aucun sitemap, flux ou export. Vérifiez que c’est le bon fichier.',
  'file-entry-large':
    'L’entrée qui commence à la ligne {line} est trop grande. Cherchez-y un guillemet ou une balise non fermés.',
  'file-entry-large.row': 'La ligne {line} est trop grande. Cherchez-y un guillemet non fermé.',
  'file-cut': 'Le fichier est tronqué : il s’arrête au milieu de son contenu. Téléchargez-le à nouveau.',
  'file-cut.quote':
    'Le fichier est tronqué, ou un guillemet de la ligne {line} n’est jamais fermé. Enregistrez-le à nouveau, ou fermez le guillemet.',
  'file-cut.row':
    'Le fichier semble tronqué : sa dernière ligne ({line}) a {cells} cellules sur {columns}. Enregistrez-le à nouveau ou, s’il est complet, terminez-le par un saut de ligne.',
  'file-gzip': 'Le fichier gzip est tronqué ou endommagé. Téléchargez-le à nouveau.',
  'file-encoding':
    'Les octets du fichier ne sont pas du texte {encoding}. Enregistrez-le en UTF-8 (« CSV UTF-8 » dans Excel), ou indiquez son encodage : windows-1252 pour le CSV simple d’Excel, utf-16le pour son texte Unicode.',
  'file-malformed': 'Le XML est mal formé à la ligne {line} : {cause}. Corrigez-la, puis réessayez.',
  'file-malformed.json': 'Le JSON est mal formé à la ligne {line} : {cause}. Corrigez-la, puis réessayez.',
  'file-entities':
    'Le fichier déclare ses propres entités, qui ne sont jamais développées. Remplacez-les par leur texte et retirez le DOCTYPE.',
  'file-workbook':
    'C’est une archive zip, ou un classeur verrouillé ou d’un autre type (.xls, .ods). Enregistrez la feuille en .xlsx ou en « CSV UTF-8 », ou décompressez l’archive, et importez ce fichier.',
  'file-index':
    'C’est un index de sitemaps, qui ne fait que lister d’autres fichiers. Téléchargez-les et importez chacun.',
  'file-html':
    'C’est une page HTML, peut-être d’erreur ou de connexion. Téléchargez le sitemap ou le flux lui-même, et utilisez-le.',
  'file-other':
    'C’est un fichier d’un autre type ({kind}). Donnez un sitemap vidéo, un flux, du CSV, du .xlsx ou du JSON.',
  'file-no-videos':
    'Ce sitemap ou ce flux ne contient aucune vidéo. Importez celui qui a des éléments video:video ou media:content, ou des vidéos jointes (enclosure). Pour WordPress, importez le fichier d’Outils → Exporter.',
  'file-no-videos.json':
    'Ce JSON ne contient aucune vidéo. Importez la sortie de yt-dlp, la réponse d’un hébergeur, ou une liste d’objets aux clés telles que title, pageUrl et playerUrl.',
  'file-no-videos.wordpress':
    'Aucun contenu de cet export WordPress ne montre de vidéo, ni dans son texte ni dans un champ personnalisé. Exportez le type de contenu qui a les vidéos, ou importez le sitemap vidéo du site.',
  'file-no-header.workbook':
    'Aucune feuille du classeur n’a d’en-tête connu. Commencez le tableau par une ligne de noms de colonnes, comme Titre, URL de la page, URL du lecteur.',
  'file-no-header':
    'Ce n’est ni du XML, ni du JSON, ni un tableau à l’en-tête connu. Retirez ce qui précède le XML ou le JSON. Commencez le tableau par une ligne de noms de colonnes, comme title, pageUrl, contentUrl, séparés par des virgules, des points-virgules ou des tabulations.',
  'address-private': 'L’URL est sur un réseau privé. Pour la lire, indiquez son hôte dans allowHosts.',
  'address-silent': 'L’URL n’a pas répondu. Vérifiez-la, ou réessayez plus tard.',
  'address-status': 'L’URL a répondu par le statut {status}. Vérifiez qu’elle est juste, et ouverte à tous.',
  'option-invalid': 'L’option {option} ne peut pas valoir « {value} ». Valeurs possibles : {choices}.',
  'option-unknown': 'L’option « {option} » n’existe pas. Les options sont {choices}.',

  'row-wide':
    'La ligne a {cells} cellules, et l’en-tête {columns}. Mettez entre guillemets toute valeur qui contient le séparateur.',
  'row-quote': 'Un guillemet n’est pas fermé : {lines} lignes n’en font qu’une. Fermez-le ou retirez-le.',
  'row-large': 'Les valeurs de la vidéo dépassent {limit, number} caractères. Raccourcissez-les.',
  'row-no-video':
    'La ligne n’est pas une vidéo : il lui faut un fichier ou un lecteur, ou bien un titre et une page. Complétez-la ou retirez-la.',
  'row-not-ours':
    'Aucune vidéo n’a ce documentId ou ce slug, et il faut à une nouvelle un fichier ou un lecteur, ou bien un titre et une page.',
  'row-deleted':
    'La vidéo a été supprimée depuis l’export, et n’est pas recréée. Pour la recréer, videz sa cellule exportRevision.',
  'date-ambiguous':
    '{field} : « {value} » peut se lire de plusieurs façons. Choisissez l’ordre des dates, ou écrivez 2026-12-31.',
  'date-unreadable': '{field} : « {value} » n’est pas une date. Écrivez 2026-12-31 ou 2026-12-31 18:30.',
  'date-order':
    '{field} : « {value} » n’est pas une date dans l’ordre {order}. Vérifiez la valeur et l’ordre des dates.',
  'number-ambiguous':
    '{field} : « {value} » peut avoir des décimales ou des milliers. Choisissez le séparateur décimal, ou écrivez le nombre sans séparateur.',
  'flag-unreadable': '{field} : « {value} » n’est ni oui ni non. Écrivez l’un des deux.',
  'rule-unreadable': '{field} : « {value} » n’est ni allow ni deny. Écrivez l’un des deux.',
  'locale-unknown':
    'La langue « {value} » n’existe pas. Ajoutez-la dans les paramètres de Strapi, ou utilisez {choices}.',

  'column-unknown':
    'La colonne « {name} » est inconnue et ignorée. Pour l’importer, donnez-lui le nom d’un champ.',
  'column-repeated': 'La colonne « {name} » donne le même champ qu’une autre. Elle est ignorée.',
  'column-unnamed': 'La colonne {number} a des valeurs, mais pas de nom. Elle est ignorée.',
  'key-unreadable':
    'La clé « {name} » contient une structure illisible, ici et peut-être plus loin, qui n’est pas importée. Donnez-lui une valeur simple.',
  'html-removed':
    '{field} : la valeur contient du HTML, ici et peut-être plus loin. Elle est importée en texte brut.',
  'upload-path':
    'Les fichiers comme « {value} » sont pris pour ceux de ce Strapi. Si la réponse vient d’un autre, ajoutez son URL devant chaque chemin.',
  'posts-no-video':
    '{count, plural, one {# contenu WordPress ne montre aucune vidéo et est ignoré} other {# contenus WordPress ne montrent aucune vidéo et sont ignorés}}. Voici le premier.',
  'sheet-ignored':
    'Seule la feuille « {read} » est lue. Pour importer « {name} », enregistrez-la dans un fichier à part.',
  'table-empty': 'Le tableau a un en-tête, mais aucune ligne.',
  'tag-unknown': 'La balise « {name} » est inconnue, et ignorée dans tout le fichier.',
  'item-no-video': 'Cet élément n’a ni fichier vidéo ni lecteur. Il est ignoré.',
  'item-torrent':
    'Cet élément ne propose sa vidéo qu’en torrent, ce qu’aucun moteur de recherche ne lit. Il est ignoré.',
  'hreflang-unknown':
    'La langue de la page, « {value} », n’est pas une langue de ce site : la vidéo est importée en {locale}.',
  ampersand: 'Un « & » qui n’ouvre aucune entité connue est gardé tel quel. Vérifiez la valeur.',
  'allowed-nowhere': 'La vidéo n’est autorisée nulle part : elle est importée comme exclue du sitemap.',
  'value-dropped': '{field} : « {value} » est illisible et n’est pas importé. Écrivez par exemple {example}.',
  'duration-ambiguous':
    '{field} : « {value} » est ambigu et n’est pas importé, car un tableur lit {typed} comme des heures. Pour des minutes et des secondes, écrivez {seconds}.',
  'empty-kept': '{field} : la cellule est vide, et la valeur est gardée. Pour la retirer, modifiez la vidéo.',
  'shared-kept':
    '{field} : la valeur est commune à toutes les langues, et la ligne {first} l’a changée. Écrivez la même dans les deux lignes.',
  'captions-unknown':
    'Les sous-titres « {value} » ne sont pas dans la médiathèque : ceux de la vidéo ne changent pas. Importez le fichier, et choisissez-le dans la vidéo.',
  'value-cut': '{field} : la valeur est coupée aux {limit, number} caractères que Strapi enregistre.',
  repeated: 'C’est la même vidéo qu’à la ligne {first}. Elle est ignorée.',
  'repeated.row': 'C’est la même vidéo qu’à la ligne {first}. Elle est ignorée.',
  'id-repeated': 'La ligne {first} a le même documentId : celle-ci est donc prise pour une autre vidéo.',
  'slug-shared': 'Une autre vidéo a le slug « {value} » : celle-ci est placée sur sa page, sans slug.',
  'draft.changes':
    'Les modifications de vidéos publiées ({count} en tout) ne sont enregistrées que dans leurs brouillons : le sitemap garde les anciennes valeurs. Pour les publier, importez à nouveau le fichier avec « Publier les modifications » (republish).',
  'draft.status': 'La vidéo n’est pas publiée, car son statut dans le fichier est « {status} ».',
  'draft.unknown':
    'La vidéo n’est pas publiée, car le fichier ne dit pas si elle est publique. Vérifiez-le, puis publiez-la dans le gestionnaire de contenu.',
  'draft.upload':
    'La vidéo n’est pas publiée, car aucun contenu du fichier ne montre ce média. Si elle est destinée à tous, publiez-la dans le gestionnaire de contenu.',
  'status.unpublished':
    'La vidéo est dépubliée, car son statut dans le fichier est « {status} ». Son brouillon est gardé.',
  'status.stays':
    'La vidéo reste publiée telle quelle, bien que son statut dans le fichier soit « {status} ». Si elle ne doit pas être publique, dépubliez-la dans le gestionnaire de contenu.',
  'status.stand-in':
    'Le fichier n’a qu’un lien vers cette vidéo, dont le statut est « {status} ». Elle est ignorée.',
  'edit-kept':
    '{field} : une modification non publiée est gardée à la place de la valeur du fichier. Publiez-la ou annulez-la, puis réessayez.',
  'edit-conflict':
    '{field} : la valeur a été modifiée dans le fichier, et aussi sur le site depuis l’export. Celle du site est gardée. Exportez à nouveau pour la changer.',
  'export-outdated':
    '{count, plural, one {# vidéo a changé} other {# vidéos ont changé}} depuis l’export. Ces changements sont gardés, car seules les cellules modifiées sont importées. Voici la première.',
  'row-of-source':
    'Cette vidéo appartient à une entrée de {uid}, qu’un import ne modifie pas. Modifiez cette entrée, ou faites une modification en lot.',
  'shared-inherited':
    '{field} : la valeur est commune à toutes les langues, et cette nouvelle traduction la reçoit des autres. Changez-la dans leurs lignes.',
  unlisted: 'À partir de cette ligne, {count} autres ne sont pas listées.',
};

export const frStatuses: Record<string, string> = {
  'not-embeddable': 'non intégrable',
  'age-restricted': 'soumise à une limite d’âge, donc lisible sur YouTube seulement',
  unplayable: 'illisible',
  'audio-only': 'audio seulement',
  password: 'protégée par un mot de passe',
  members: 'réservée aux membres',
  signed: 'URL signées seulement',
  unfinished: 'en cours de traitement',
  private: 'privée',
  unlisted: 'non répertoriée',
  draft: 'brouillon',
  archived: 'archivée',
  deleted: 'supprimée',
  blocked: 'bloquée',
  failed: 'en échec',
  unreadable: 'illisible',
  upload: 'média sans page',
};
