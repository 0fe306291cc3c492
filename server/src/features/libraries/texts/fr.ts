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

  'library-unknown': 'Il n’y a ni chaîne ni flux « {name} ». Les chaînes et flux sont : {choices}.',
  'address-invalid.youtube':
    'Ce n’est pas l’URL d’une chaîne ou d’une playlist YouTube. Collez son lien, par exemple https://www.youtube.com/@nom.',
  'address-invalid.bunny': 'Ce n’est pas l’identifiant d’une vidéothèque Bunny Stream, qui est un nombre.',
  'address-invalid.cloudflare': 'Ce n’est pas l’identifiant d’un compte Cloudflare.',
  'address-invalid.feed': 'Ce n’est pas une URL. Collez le lien du flux, qui commence par https://.',
  'secret-missing':
    '{provider} demande une clé, et aucune n’est enregistrée pour cette chaîne. Saisissez-la dans Chaînes et flux, ou sous credentials dans config/plugins.',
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
    '{host} ne connaît pas cette chaîne, cette playlist, cette vidéothèque ou ce flux. Vérifiez l’URL ou l’identifiant.',
  'channel-unresolved':
    'L’identifiant de la chaîne n’a pas pu être lu sur sa page. Collez le lien qui contient /channel/UC…, ou saisissez une clé.',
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
    'Cette chaîne ou ce flux contient plus de {limit, number} vidéos. Suivez-en des parties plus petites.',
  'feed-unreadable': 'Le flux est illisible. {cause}',
  'run-failed': 'La synchronisation s’est interrompue : {cause}. La prochaine reprendra de là.',

  'newest-only':
    'Sans clé, YouTube ne donne que les 15 vidéos les plus récentes, sans leur durée, et aucune n’est jamais retirée. Saisissez une clé pour les suivre toutes.',
  'listing-empty': 'La liste ne contient aucune vidéo : rien n’est donc retiré.',
  'listing-incomplete':
    'La liste a changé pendant sa lecture, ou il y manque des vidéos : rien n’est retiré cette fois.',
  'withdrawals-held':
    '{count} vidéos sur {total} seraient retirées, soit plus d’un cinquième : aucune ne l’est. Vérifiez les vidéos chez l’hébergeur, puis confirmez dans le panneau, ou avec sync --allow-withdrawals {count}.',
  'title-as-description':
    '{count, plural, one {# nouvelle vidéo n’a} other {# nouvelles vidéos n’ont}} pas de description : le titre en tient lieu. Écrivez des descriptions pour les moteurs de recherche.',

  'video-unreadable':
    '{provider} ne dit pas de quelle vidéo il s’agit, ni si elle est publique. Elle reste telle quelle.',
  'other-library': 'La chaîne ou le flux « {name} » suit déjà cette vidéo.',
  'same-video': 'C’est la même vidéo qu’une autre de cette chaîne ou de ce flux : elle est ignorée.',
  'unavailable.gone': 'La vidéo est supprimée ou privée, ou a quitté la chaîne ou le flux.',
  'unavailable.private': 'La vidéo est privée.',
  'unavailable.unlisted': 'La vidéo est non répertoriée.',
  'unavailable.not-embeddable': 'La vidéo ne peut pas être intégrée.',
  'unavailable.signed':
    'La vidéo ne se lit que par des URL signées, que les moteurs de recherche ne peuvent pas utiliser.',
  'unavailable.archived': 'La vidéo est archivée.',
  'unavailable.failed': 'L’hébergeur n’a pas pu traiter la vidéo.',
  'unavailable.unfinished': 'La vidéo est encore en cours d’envoi ou de traitement.',
};
