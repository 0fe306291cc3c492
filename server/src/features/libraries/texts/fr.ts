import type { en } from './en';

export const fr: typeof en = {
  'name-invalid': 'Un nom tient sur une ligne de 1 à {limit} caractères.',
  'libraries-many': 'Il ne peut y avoir que {limit} chaînes et flux.',
  'name-taken': 'Une autre chaîne ou un autre flux porte ce nom.',
  'secret-unsavable':
    'Une clé ne peut pas être enregistrée ici, car admin.secrets.encryptionKey n’est pas défini. Mettez-la dans config/plugins, sous credentials.libraries et ce nom.',
  'forbidden.videos':
    'Votre rôle ne peut pas {action, select, read {lire} create {créer} update {modifier} other {publier}} toutes les vidéos dans la locale {locale}. Une chaîne ou un flux peut modifier n’importe quelle vidéo : ce droit est nécessaire pour en configurer ou en synchroniser.',
  'forbidden.videos.field':
    'Votre rôle ne peut pas {action, select, read {lire} other {renseigner}} « {field} » dans toutes les vidéos de la locale {locale}. Une chaîne ou un flux peut modifier n’importe quelle vidéo : ce droit est nécessaire pour en configurer ou en synchroniser.',

  'library-unknown': 'Il n’y a pas de chaîne ni de flux « {name} ». Les chaînes et flux sont : {choices}.',
  'address-invalid.youtube':
    'Ce n’est pas une chaîne ni une playlist YouTube. Collez son URL, par exemple https://www.youtube.com/@nom.',
  'address-invalid.bunny': 'Ce n’est pas l’identifiant d’une vidéothèque Bunny Stream, qui est un nombre.',
  'address-invalid.cloudflare': 'Ce n’est pas l’identifiant d’un compte Cloudflare.',
  'address-invalid.wistia':
    'Ce n’est pas un dossier Wistia. Ouvrez le dossier chez Wistia, et collez son URL.',
  'address-invalid.feed': 'Ce n’est pas une URL. Collez celle du flux, qui commence par https://.',
  'secret-missing':
    '{provider} demande une clé, et aucune n’est enregistrée pour ces vidéos. Saisissez-la dans Chaînes et flux, ou sous credentials dans config/plugins.',
  'secret-other-address':
    'La clé enregistrée a été saisie pour une autre URL. Saisissez-la de nouveau pour l’utiliser avec celle-ci. Pour vous passer de clé, retirez la chaîne et ajoutez-la de nouveau.',
  'secret-unreadable':
    'La clé enregistrée est illisible, car la clé de chiffrement de Strapi a changé ou disparu. Saisissez-la de nouveau.',
  'secret-invalid': 'La clé contient des espaces ou des caractères qu’aucune clé n’a. Copiez-la de nouveau.',
  'secret-invalid.mux':
    'La clé de Mux a deux parties. Écrivez l’identifiant du jeton, deux-points, puis son secret.',
  'secret-other-provider':
    'La clé que config/plugins donne sous ce nom est celle d’un autre hébergeur, et n’est pas envoyée à {provider}. Choisissez un autre nom, ou changez la clé.',
  'secret-refused':
    '{provider} a refusé la clé (HTTP {status}). Elle est peut-être mal saisie, révoquée, ou sans droit de lire les vidéos. Saisissez-en une nouvelle.',
  'quota-spent':
    'Le quota quotidien de la clé chez {provider} est épuisé. La synchronisation reprendra à son renouvellement, à minuit, heure du Pacifique.',
  'rate-limited':
    '{host} demande une pause (HTTP 429 : trop de requêtes). La synchronisation reprendra ensuite.',
  'not-found':
    '{host} ne connaît pas cette chaîne, cette playlist, ce dossier, cette vidéothèque ou ce flux. Vérifiez l’URL ou l’identifiant.',
  'feed-missing':
    'YouTube n’a pas envoyé le flux (HTTP {status}). Cela passe souvent tout seul. Si cela dure, vérifiez que la chaîne ou la playlist est publique, ou saisissez une clé.',
  'channel-unresolved':
    'L’identifiant de la chaîne n’a pas pu être lu sur sa page. Collez l’URL qui contient /channel/UC…, ou saisissez une clé.',
  'host-refused':
    '{host} est sur un réseau privé. Pour le joindre, ajoutez-le à allowHosts dans config/plugins.',
  unreachable: '{host} est injoignable, ou n’a pas répondu à temps.',
  redirected:
    '{host} a répondu par une redirection, qui n’est pas suivie, afin que la clé n’aille pas ailleurs.',
  'bad-status': '{host} a répondu par une erreur (HTTP {status}).',
  'reply-unreadable': '{host} a répondu par autre chose que la liste de vidéos attendue en JSON.',
  'reply-large': '{host} a répondu par plus de {limit} Mio.',
  'cut-short': '{provider} a cessé de lister les vidéos avant la fin.',
  'library-large':
    'Il y a plus de {limit, number} vidéos. Suivez des parties plus petites, comme des playlists ou des dossiers.',
  'feed-unreadable': 'Le flux est illisible. {cause}',
  'run-failed': 'La synchronisation s’est interrompue : {cause}. La prochaine reprendra de là.',

  'newest-only':
    'Sans clé, YouTube ne donne que les 15 vidéos les plus récentes, sans leur durée, et ne dit pas quand l’une devient non répertoriée. Saisissez une clé pour les suivre toutes.',
  'first-only':
    'Sans clé, YouTube ne donne que les 15 premières vidéos d’une playlist, sans leur durée. Celles qui sont ajoutées à la fin n’arrivent jamais. Saisissez une clé pour les suivre toutes.',
  'oembed-refused':
    'YouTube refuse de dire si les vidéos plus anciennes sont toujours publiques : elles restent telles quelles. Saisissez une clé si cela dure.',
  'thumbnails-blocked':
    'Bunny refuse les miniatures aux moteurs de recherche (HTTP 403), qui ne peuvent donc pas afficher ces vidéos. Dans les réglages de sécurité de la vidéothèque chez Bunny, désactivez « Block Direct URL File Access ».',
  'passwords-unread':
    'Wistia n’a pas dit si {count, plural, one {# vidéo a} other {# vidéos ont}} un mot de passe. {count, plural, one {Elle attend} other {Elles attendent}} la prochaine synchronisation.',
  'listing-empty': 'L’hébergeur ne liste aucune vidéo.',
  'listing-incomplete':
    'La liste a changé pendant sa lecture, ou il y manque des vidéos : aucune vidéo n’est retirée cette fois pour son absence.',
  'missing-unasked':
    '{count, plural, one {# vidéo manque} other {# vidéos manquent}} dans la liste, et l’hébergeur n’a pas pu en dire la raison. La prochaine synchronisation le lui redemandera.',
  'withdrawals-held':
    '{count} vidéos sur {total} manquent chez l’hébergeur. C’est plus d’un cinquième : elles restent donc publiées. Vérifiez l’URL et la clé, puis confirmez dans Chaînes et flux, ou avec sync --allow-withdrawals {count}.',
  'title-as-description':
    '{count, plural, one {# nouvelle vidéo n’a} other {# nouvelles vidéos n’ont}} pas de description : le titre en tient lieu. Écrivez des descriptions pour les moteurs de recherche.',

  'video-unreadable':
    '{provider} ne dit pas de quelle vidéo il s’agit, ni si elle est publique. Elle reste telle quelle.',
  'other-library': 'La chaîne ou le flux « {name} » suit déjà cette vidéo.',
  'same-video': 'C’est la même vidéo qu’une autre de la liste : elle est ignorée.',
  'slug-taken': 'Une autre vidéo a le slug « {value} » : celle-ci reçoit un slug tiré de son titre.',
  unreviewed:
    'La vidéo est de retour, mais a changé depuis sa dernière publication. Relisez-la et publiez-la dans le Content Manager.',
  'unavailable.gone': 'La vidéo est supprimée ou privée, ou a quitté la chaîne, la playlist ou le dossier.',
  'unavailable.private': 'La vidéo est privée.',
  'unavailable.password': 'La vidéo est privée : elle demande un mot de passe.',
  'unavailable.unlisted': 'La vidéo est non répertoriée.',
  'unavailable.not-embeddable': 'La vidéo ne peut pas être intégrée.',
  'unavailable.age-restricted': 'La vidéo est soumise à une limite d’âge, et ne se lit donc que sur YouTube.',
  'unavailable.signed':
    'La vidéo ne se lit que par des URL signées, que les moteurs de recherche ne peuvent pas utiliser.',
  'unavailable.archived': 'La vidéo est archivée.',
  'unavailable.failed': 'L’hébergeur n’a pas pu traiter la vidéo.',
  'unavailable.unplayable': 'L’hébergeur indique que la vidéo est indisponible, ou illisible.',
  'unavailable.audio-only': 'Ce n’est que du son, et pas une vidéo.',
  'unavailable.test': 'C’est une vidéo de test, qui porte un filigrane et sera supprimée au bout d’un jour.',
  'unavailable.double':
    'Le flux a apporté cette vidéo deux fois. L’autre exemplaire reste publié, et vous pouvez supprimer celui-ci.',
  'unavailable.unfinished': 'La vidéo est encore en cours d’envoi ou de traitement.',
};
