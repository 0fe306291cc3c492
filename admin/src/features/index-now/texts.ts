import { defineTexts } from '../../translations/define-texts';

export const texts = defineTexts({
  en: {
    'settings.indexNow': 'Announce changes with IndexNow',
    'settings.indexNow.hint':
      'Sends new, changed and removed pages to Bing, Yandex and others. Your site needs a key file: see the guide.',
    'ways.indexNow': 'IndexNow',
    'ways.indexNow.text':
      'It tells Bing, Yandex and others at once when a page is added, changed or removed. Google does not use it.',
    'ways.indexNow.off':
      'It is off. Once it is turned on in the settings, the key file for your site appears here.',
    'ways.indexNow.key':
      'A key file proves that the site is yours. Put a text file at the URL below, holding only the key. Strapi serves the same file, so your site can pass the request on instead.',
    'indexNow.title': 'IndexNow',
    'indexNow.subtitle':
      'Changed pages are announced to Bing, Yandex and others once the sitemap shows them.',
    'indexNow.error': 'The state of IndexNow could not be loaded.',
    'indexNow.keyFile': 'Key file',
    'indexNow.waiting':
      '{count, plural, =0 {No page is waiting} one {# page is waiting} other {# pages are waiting}}',
    'indexNow.none': 'Nothing has been sent yet. The next change to a page will be.',
    'indexNow.sent': 'Last request: {date}, with {pages, plural, one {# page} other {# pages}}.',
    'indexNow.status': 'Answer: HTTP {status}.',
    'indexNow.retry': 'Next try: {date}.',
    'indexNow.accepted': 'The pages were accepted.',
    'indexNow.received': 'The pages were received. The key file is still to be checked.',
    'indexNow.verifying':
      'IndexNow is still checking the key file, which can take hours. The pages will be sent again.',
    'indexNow.dropped':
      '{pages, plural, one {# page was dropped, and is announced again only when it changes.} other {# pages were dropped, and are announced again only when they change.}} The sitemap is not affected.',
    'indexNow.bad-request': 'The request was refused as malformed. Check the site’s URL in the settings.',
    'indexNow.bad-key':
      'The key was refused. Put the key file on your site, as the setup guide shows. The pages will be sent again.',
    'indexNow.bad-pages':
      'The pages were refused as not belonging to this site. Check the site’s URL and the key file.',
    'indexNow.slow-down': 'IndexNow asked to slow down. The pages will be sent again.',
    'indexNow.unexpected': 'IndexNow gave an unexpected answer. The pages will be sent again.',
    'indexNow.no-answer': 'IndexNow did not answer. The pages will be sent again.',
    'indexNow.private-endpoint':
      'Nothing was sent, because the endpoint is on a private network. Add it to allowHosts in config/plugins.',
  },
  fr: {
    'settings.indexNow': 'Annoncer les changements avec IndexNow',
    'settings.indexNow.hint':
      'Envoie les pages ajoutées, modifiées ou retirées à Bing, Yandex et d’autres. Votre site doit servir un fichier de clé : voir le guide.',
    'ways.indexNow': 'IndexNow',
    'ways.indexNow.text':
      'Il prévient aussitôt Bing, Yandex et d’autres quand une page est ajoutée, modifiée ou retirée. Google ne l’utilise pas.',
    'ways.indexNow.off':
      'Il est désactivé. Une fois activé dans les paramètres, le fichier de clé de votre site apparaît ici.',
    'ways.indexNow.key':
      'Un fichier de clé prouve que le site est le vôtre. Placez à l’URL ci-dessous un fichier texte qui ne contient que la clé. Strapi sert le même fichier : votre site peut aussi lui transmettre la demande.',
    'indexNow.title': 'IndexNow',
    'indexNow.subtitle':
      'Les pages modifiées sont annoncées à Bing, Yandex et d’autres dès que le sitemap les montre.',
    'indexNow.error': 'L’état d’IndexNow n’a pas pu être chargé.',
    'indexNow.keyFile': 'Fichier de clé',
    'indexNow.waiting':
      '{count, plural, =0 {Aucune page en attente} one {# page en attente} other {# pages en attente}}',
    'indexNow.none': 'Rien n’a encore été envoyé. La prochaine modification d’une page le sera.',
    'indexNow.sent': 'Dernier envoi : {date}, avec {pages, plural, one {# page} other {# pages}}.',
    'indexNow.status': 'Réponse : HTTP {status}.',
    'indexNow.retry': 'Prochain essai : {date}.',
    'indexNow.accepted': 'Les pages ont été acceptées.',
    'indexNow.received': 'Les pages ont été reçues. Le fichier de clé reste à vérifier.',
    'indexNow.verifying':
      'IndexNow vérifie encore le fichier de clé, ce qui peut prendre des heures. Les pages seront renvoyées.',
    'indexNow.dropped':
      '{pages, plural, one {# page a été abandonnée, et ne sera annoncée qu’à sa prochaine modification.} other {# pages ont été abandonnées, et ne seront annoncées qu’à leur prochaine modification.}} Le sitemap n’est pas touché.',
    'indexNow.bad-request':
      'La demande a été refusée, car mal formée. Vérifiez l’URL du site dans les paramètres.',
    'indexNow.bad-key':
      'La clé a été refusée. Placez le fichier de clé sur votre site, comme l’indique le guide de démarrage. Les pages seront renvoyées.',
    'indexNow.bad-pages':
      'Les pages ont été refusées, car étrangères à ce site. Vérifiez l’URL du site et le fichier de clé.',
    'indexNow.slow-down': 'IndexNow demande de ralentir. Les pages seront renvoyées.',
    'indexNow.unexpected': 'IndexNow a donné une réponse inattendue. Les pages seront renvoyées.',
    'indexNow.no-answer': 'IndexNow n’a pas répondu. Les pages seront renvoyées.',
    'indexNow.private-endpoint':
      'Rien n’a été envoyé, car le point d’accès est sur un réseau privé. Ajoutez-le à allowHosts dans config/plugins.',
  },
});
