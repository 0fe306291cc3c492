import {
  type FailureReason,
  SEARCH_CONSOLE_FAILURES,
} from '../../../../server/src/features/search-console/contract';
import { defineTexts } from '../../translations/define-texts';

const en = Object.fromEntries(
  Object.entries(SEARCH_CONSOLE_FAILURES).map(([reason, text]) => [`google.failure.${reason}`, text]),
);

export const failureTexts = defineTexts({
  en: en as Record<`google.failure.${FailureReason}`, string>,
  fr: {
    'google.failure.not-connected': 'Aucune propriété de la Search Console n’est choisie.',
    'google.failure.paused':
      'La Search Console est en pause, car ce site semble être une copie de celui qui l’a connectée.',
    'google.failure.key-missing':
      'La Search Console n’a pas de clé. Donnez-lui le fichier de clé d’un compte de service.',
    'google.failure.key-unreadable':
      'La clé enregistrée est illisible, car la clé de chiffrement de Strapi a changé. Donnez à nouveau le fichier de la clé.',
    'google.failure.key-invalid':
      'Ce n’est pas le fichier de clé d’un compte de service. Dans Google Cloud, ajoutez au compte une clé de type JSON, et utilisez ce fichier en entier.',
    'google.failure.key-refused':
      'Google refuse la clé. Elle ou son compte de service a peut-être été supprimé ou désactivé. Créez une nouvelle clé.',
    'google.failure.clock':
      'Google refuse la connexion, car l’horloge du serveur est fausse. Faites-la régler.',
    'google.failure.api-disabled':
      'L’API Google Search Console n’est pas activée dans le projet Google Cloud de la clé. Activez-la, puis attendez quelques minutes.',
    'google.failure.no-access':
      'Le compte de service n’est pas un utilisateur de la propriété. Ajoutez son e-mail dans la Search Console, sous Paramètres, Utilisateurs et autorisations.',
    'google.failure.quota': 'Le quota de requêtes à Google est épuisé pour le moment. Réessayez plus tard.',
    'google.failure.unreachable': 'Google n’a pas répondu. Réessayez plus tard.',
    'google.failure.private-endpoint':
      'L’URL de Google est sur un réseau privé. Ajoutez son hôte à allowHosts.',
    'google.failure.rejected': 'Google a rejeté la requête.',
    'google.failure.unexpected':
      'Google a donné une réponse que le plugin ne peut pas utiliser. Réessayez plus tard.',
  },
});
