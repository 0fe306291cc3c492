import { defineTexts } from '../../../translations/define-texts';

export const guide = defineTexts({
  en: {
    'guide.title': 'Setup guide',
    'guide.subtitle': 'What your site needs, so that search engines find the sitemap',
    'guide.engines': 'Tell search engines where the sitemap is',
    'guide.engines.text':
      'Add this line to the robots.txt of your site, or pass it on to whoever runs the site. It is needed only once.',
    'guide.engines.robots': 'robots.txt of {host}',
    'guide.rewrite': 'Optional: serve the sitemap from your own site',
    'guide.rewrite.text':
      'With this rewrite, your site passes requests for the sitemap on to Strapi. Then set the sitemap URL to your site’s, and copy the line above again.',
    'ways.title': 'Optional: more ways to be found',
    'guide.finish': 'Mark as done',
    'guide.check': 'Go to the checks',
    'checks.title': 'Checks',
    'checks.subtitle': 'Whether search engines can reach the sitemap and your pages',
    'start.subtitle': 'Bring your videos to search engines',
    'start.ask': 'There is no sitemap until the site’s URL is set. Ask an administrator to open this page.',
    'start.ways': 'Add videos from elsewhere',
    'start.libraries': 'Follow a channel on YouTube, Vimeo or another host, or a feed.',
    'start.import': 'Import a spreadsheet, an earlier sitemap or an export.',
    'start.create': 'Create a video',
    'start.create.text': 'Paste a link or upload a file, one video at a time.',
  },
  fr: {
    'guide.title': 'Guide de démarrage',
    'guide.subtitle': 'Ce qu’il faut à votre site pour que les moteurs de recherche trouvent le sitemap',
    'guide.engines': 'Indiquez le sitemap aux moteurs de recherche',
    'guide.engines.text':
      'Ajoutez cette ligne au robots.txt de votre site, ou transmettez-la à la personne qui le gère. Une seule fois suffit.',
    'guide.engines.robots': 'robots.txt de {host}',
    'guide.rewrite': 'Facultatif : servez le sitemap depuis votre site',
    'guide.rewrite.text':
      'Avec cette réécriture, votre site transmet à Strapi les demandes du sitemap. Indiquez ensuite l’URL du site comme URL du sitemap, puis recopiez la ligne ci-dessus.',
    'ways.title': 'Facultatif : d’autres moyens d’être trouvé',
    'guide.finish': 'Marquer comme fait',
    'guide.check': 'Aller aux vérifications',
    'checks.title': 'Vérifications',
    'checks.subtitle': 'Si les moteurs de recherche peuvent atteindre le sitemap et vos pages',
    'start.subtitle': 'Faites connaître vos vidéos aux moteurs de recherche',
    'start.ask':
      'Il n’y a pas de sitemap tant que l’URL du site n’est pas indiquée. Demandez à un administrateur d’ouvrir cette page.',
    'start.ways': 'Ajouter d’autres vidéos',
    'start.libraries': 'Suivez une chaîne YouTube, Vimeo ou d’un autre hébergeur, ou un flux.',
    'start.import': 'Importez un tableur, un ancien sitemap ou un export.',
    'start.create': 'Créer une vidéo',
    'start.create.text': 'Collez un lien ou envoyez un fichier, une vidéo à la fois.',
  },
});
