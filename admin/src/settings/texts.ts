import type { MistakeReason } from '../../../server/src/contracts/settings';
import { defineTexts, type Texts } from '../translations/define-texts';

export const settings = defineTexts({
  en: {
    'settings.save': 'Save',
    'settings.saved': 'The settings are saved. The sitemap follows in a moment.',
    'settings.saved.offline': 'The settings are saved. There is no sitemap until the site’s URL is set.',
    'settings.offline.title':
      '{count, plural, one {Take the sitemap offline?} other {Take # sitemaps offline?}}',
    'settings.offline.text':
      'These settings take every video out of {count, plural, one {the sitemap} other {the sitemaps}} below. Search engines get an error from a sitemap without videos.',
    'settings.refused': 'Nothing was saved. Correct the marked fields.',
    'settings.conflict':
      'Nothing was saved. Someone else has changed this since you opened the page: {names}. Reload the page to see their change, or save again to replace it.',
    'settings.failed': 'The settings could not be saved.',
    'settings.error': 'The settings could not be loaded.',
    'settings.locked': 'Locked: set in config/plugins.',
    'settings.background': 'Background work',
    'settings.background.hint': 'These tasks call other hosts, so they are off until you turn them on.',
    'settings.pages': 'Pages',
    'settings.siteUrl': 'Site URL',
    'settings.siteUrl.hint': 'The public site that shows the videos. Its URL may have a path.',
    'settings.pagePattern': 'Page pattern',
    'settings.pagePattern.hint': 'A video’s path on that site. It can use any field, as in {placeholders}.',
    'settings.example': 'Example page',
    'settings.example.slug': 'my-video',
    'settings.example.none': 'Enter the site’s URL to see one.',
    'settings.addresses': 'Public URLs',
    'settings.sitemapUrl': 'Sitemap URL',
    'settings.sitemapUrl.hint':
      'The folder where search engines find the files, or the sitemap’s own URL. Left empty, it is Strapi’s URL.',
    'settings.mediaUrl': 'Media URL',
    'settings.mediaUrl.hint': 'Put before the paths of Media Library files. Left empty, it is Strapi’s URL.',
    'settings.publishing': 'Files and publishing',
    'settings.videosPerFile': 'Videos per file',
    'settings.videosPerFile.hint': 'From 1 to 50,000. Smaller files are quicker to update.',
    'settings.blockInvalid': 'Refuse to publish a video that has an error',
    'settings.blockInvalid.hint': 'One refused video fails a whole release.',
    'settings.listSubscriptionFiles': 'List the files of members-only videos',
    'settings.listSubscriptionFiles.hint':
      'Their URLs become public. Turn this on only if your site refuses these files to non-members.',
    'settings.locales': 'Locales',
    'settings.locales.hint':
      'Give a language its own site or path. An empty field takes the main site’s value.',
    'settings.locale.enabled': 'In the sitemap',
    'settings.locale.off': 'Videos in this locale are ignored.',
    'settings.locale.future': 'Not yet among Strapi’s locales',
    'settings.locale.code': 'Prepare another locale',
    'settings.locale.code.hint': 'Its code, such as de or pt-BR.',
    'settings.locale.add': 'Add',
    'settings.locale.taken': 'This locale is already in the list.',
    'reason.unknown': 'This is not a setting.',
    'reason.locked': 'This is set in config/plugins, and can be changed only there.',
    'reason.address': 'Enter a full URL, such as https://www.example.com.',
    'reason.address-extras': 'Leave out any login, query (?) or fragment (#).',
    'reason.long': 'Keep it to 500 characters.',
    'reason.pattern': 'Enter a path on the site, such as {pattern}.',
    'reason.placeholder': '{value} names no public text, number or date field of a video.',
    'reason.placeholder-unreadable':
      '{value} would publish a field that your role may not read in every video.',
    'reason.pattern-time': 'This puts a time of day into each URL. Write {value}',
    'setup.pattern-time':
      'The page pattern {given} ({setting}) puts a time of day into each URL. Write {value}',
    'reason.file-size': 'Enter a whole number from 1 to 50,000.',
    'reason.switch': 'Choose yes or no.',
    'reason.warnings': 'Only warnings can be muted.',
    'reason.object': 'This must be a set of keys and values.',
    'reason.locale-code': 'Enter a locale code, such as fr or fr-CA.',
    'reason.hosts': 'List hosts without a scheme or a path, such as cms.internal.',
    'reason.property': 'Enter a Search Console property, such as sc-domain:example.com.',
    'reason.secret': 'This must be text.',
    'reason.function': 'This must be a function.',
    'reason.changed': 'Someone else has changed this since you opened the page.',
    'reason.source-unreadable':
      'A source makes public what it reads, and your role may not read {value} in every entry.',
    'reason.pattern-spelling': 'A placeholder stands between braces. Write {value}',
    'reason.pattern-one-page': 'This gives every video the same page. Write {value}',
    'reason.pattern-row-id': 'An id changes at each publish, and the page would move. Write {value}',
    'reason.address-placeholder':
      'Only a page pattern takes placeholders. Enter a fixed URL, such as {value}',
    'reason.shared-host':
      '{value} has one sitemap for all its locales. Set the main sitemap URL, or give this locale a host of its own.',
    'setup.pattern-spelling':
      'The page pattern {given} ({setting}) is listed letter for letter. Write {value}',
    'setup.pattern-one-page':
      'The page pattern {given} ({setting}) gives every video the same page. Write {value}',
    'setup.pattern-row-id':
      'With the page pattern {given} ({setting}), a page moves at each publish. Write {value}',
    'setup.address-placeholder':
      'The URL {given} ({setting}) holds a placeholder, which only a page pattern takes. Enter a fixed URL, such as {value}',
    'setup.shared-host':
      '{value} has one sitemap for all its locales, so {given} ({setting}) either moves it for all of them or is ignored. Set the main sitemap URL, or give that locale a host of its own.',
    'settings.hreflang': 'Link the languages of a video',
    'settings.hreflang.hint':
      'Tells search engines which pages are translations of each other (hreflang), so that people get their own language.',
    'setup.hreflang-unsupported':
      'Google takes no hreflang for the locale {locale}, so its pages are listed without links to their translations. Only a locale whose language has a two-letter code can have them.',
    'setup.hreflang-shared':
      'Google does not take {locale} as hreflang, and the nearest code, {hreflang}, stands for another locale too. Where a video has both, its {locale} page is not linked. Use a locale with a country instead.',
    'reason.key': 'Enter 8 to 128 letters, digits or hyphens.',
    'settings.sites': 'Further sites',
    'settings.sites.hint':
      'Other sites whose pages may be listed. Each host gets its own sitemap. A video is on one of them if its page URL, or its source, says so.',
    'settings.sites.site': 'Further site {number}',
    'settings.sites.add': 'Add a site',
    'settings.hreflangDefault': 'Language for all other visitors',
    'settings.hreflangDefault.hint':
      'Its page is linked as x-default, for those whose language a video lacks.',
    'settings.hreflangDefault.none': 'None',
    'reason.sites': 'Keep it to 100 sites.',
    'reason.site-shared-host': '{value} has one sitemap for all its sites. Give them the same sitemap URL.',
    'reason.site-unknown': 'Add {value} to the further sites, or choose another site.',
    'setup.site-shared-host':
      '{value} has one sitemap for all its sites, so {given} ({setting}) is ignored. Give them the same sitemap URL.',
    'setup.site-unknown':
      '{given} ({setting}) is not one of the sites, so none of its pages can be listed. Add it to the further sites.',
    'settings.topic.site': 'Site',
    'settings.topic.site.text': 'Where your videos’ pages and the sitemap are',
    'settings.topic.locales.text': 'How the translations of a video are listed',
    'settings.topic.players.text': 'Video players that the plugin does not know by itself',
    'settings.topic.advanced': 'Advanced',
    'settings.topic.advanced.text': 'Most sites need none of these',
    'settings.translations': 'Links between languages',
    'settings.locales.urls': 'URLs by locale',
    'settings.refused.elsewhere': 'Nothing was saved, because of the setting “{name}”. {reason}',
    'settings.config': 'Copy as config',
    'settings.config.title': 'The saved settings as config',
    'settings.config.text':
      'Add this to config/plugins to keep the settings of every topic in git. They are then locked in the panel. Defaults, keys and what the config already sets are left out.',
    'reason.site-repeated': '{value} is already one of the sites.',
    'setup.site-repeated': '{given} is among the sites twice. Remove it from the further sites ({setting}).',
  },
  fr: {
    'settings.save': 'Enregistrer',
    'settings.saved': 'Les paramètres sont enregistrés. Le sitemap suit dans un instant.',
    'settings.saved.offline':
      'Les paramètres sont enregistrés. Il n’y a pas de sitemap tant que l’URL du site n’est pas indiquée.',
    'settings.offline.title':
      '{count, plural, one {Mettre le sitemap hors ligne ?} other {Mettre # sitemaps hors ligne ?}}',
    'settings.offline.text':
      'Ces paramètres retirent toutes les vidéos {count, plural, one {du sitemap} other {des sitemaps}} ci-dessous. Un sitemap sans vidéo renvoie une erreur aux moteurs de recherche.',
    'settings.refused': 'Rien n’a été enregistré. Corrigez les champs signalés.',
    'settings.conflict':
      'Rien n’a été enregistré. Quelqu’un d’autre a modifié ceci depuis l’ouverture de la page : {names}. Rechargez la page pour voir sa modification, ou enregistrez de nouveau pour la remplacer.',
    'settings.failed': 'Les paramètres n’ont pas pu être enregistrés.',
    'settings.error': 'Les paramètres n’ont pas pu être chargés.',
    'settings.locked': 'Verrouillé : défini dans config/plugins.',
    'settings.background': 'Tâches de fond',
    'settings.background.hint':
      'Ces tâches appellent d’autres hôtes : elles restent désactivées tant que vous ne les activez pas.',
    'settings.pages': 'Pages',
    'settings.siteUrl': 'URL du site',
    'settings.siteUrl.hint': 'Le site public qui montre les vidéos. Son URL peut comporter un chemin.',
    'settings.pagePattern': 'Modèle de page',
    'settings.pagePattern.hint':
      'Le chemin d’une vidéo sur ce site. Il peut utiliser tout champ, comme {placeholders}.',
    'settings.example': 'Exemple de page',
    'settings.example.slug': 'ma-video',
    'settings.example.none': 'Saisissez l’URL du site pour en voir un.',
    'settings.addresses': 'URL publiques',
    'settings.sitemapUrl': 'URL du sitemap',
    'settings.sitemapUrl.hint':
      'Le dossier où les moteurs trouvent les fichiers, ou l’URL du sitemap lui-même. Par défaut, l’URL de Strapi.',
    'settings.mediaUrl': 'URL des médias',
    'settings.mediaUrl.hint':
      'Placée devant le chemin des fichiers de la médiathèque. Par défaut, l’URL de Strapi.',
    'settings.publishing': 'Fichiers et publication',
    'settings.videosPerFile': 'Vidéos par fichier',
    'settings.videosPerFile.hint': 'De 1 à 50 000. Un petit fichier se met à jour plus vite.',
    'settings.blockInvalid': 'Refuser de publier une vidéo en erreur',
    'settings.blockInvalid.hint': 'Une seule vidéo refusée fait échouer toute une release.',
    'settings.listSubscriptionFiles': 'Lister les fichiers des vidéos réservées aux membres',
    'settings.listSubscriptionFiles.hint':
      'Leurs URL deviennent publiques. N’activez ceci que si votre site refuse ces fichiers aux non-membres.',
    'settings.locales': 'Langues',
    'settings.locales.hint':
      'Donnez à une langue son propre site ou chemin. Un champ vide reprend la valeur du site principal.',
    'settings.locale.enabled': 'Dans le sitemap',
    'settings.locale.off': 'Les vidéos de cette langue sont ignorées.',
    'settings.locale.future': 'Pas encore parmi les langues de Strapi',
    'settings.locale.code': 'Préparer une autre langue',
    'settings.locale.code.hint': 'Son code, comme de ou pt-BR.',
    'settings.locale.add': 'Ajouter',
    'settings.locale.taken': 'Cette langue figure déjà dans la liste.',
    'reason.unknown': 'Ce paramètre n’existe pas.',
    'reason.locked': 'Cette valeur est définie dans config/plugins et ne peut être modifiée que là.',
    'reason.address': 'Saisissez une URL complète, comme https://www.example.com.',
    'reason.address-extras': 'Retirez tout identifiant, requête (?) ou fragment (#).',
    'reason.long': 'Ne dépassez pas 500 caractères.',
    'reason.pattern': 'Saisissez un chemin du site, comme {pattern}.',
    'reason.placeholder': '{value} ne désigne aucun champ public d’une vidéo (texte, nombre ou date).',
    'reason.placeholder-unreadable':
      '{value} publierait un champ que votre rôle ne peut pas lire dans toutes les vidéos.',
    'reason.pattern-time': 'Chaque URL contiendrait une heure. Écrivez {value}',
    'setup.pattern-time':
      'Le modèle de page {given} ({setting}) met une heure dans chaque URL. Écrivez {value}',
    'reason.file-size': 'Saisissez un nombre entier de 1 à 50 000.',
    'reason.switch': 'Choisissez oui ou non.',
    'reason.warnings': 'Seuls les avertissements peuvent être masqués.',
    'reason.object': 'Un ensemble de clés et de valeurs est attendu.',
    'reason.locale-code': 'Saisissez un code de langue, comme fr ou fr-CA.',
    'reason.hosts': 'Indiquez des hôtes sans protocole ni chemin, comme cms.internal.',
    'reason.property': 'Saisissez une propriété de la Search Console, comme sc-domain:example.com.',
    'reason.secret': 'Ce doit être du texte.',
    'reason.function': 'Une fonction est attendue.',
    'reason.changed': 'Quelqu’un d’autre a modifié ceci depuis l’ouverture de la page.',
    'reason.source-unreadable':
      'Une source rend public ce qu’elle lit, et votre rôle ne peut pas lire {value} dans toutes les entrées.',
    'reason.pattern-spelling': 'Une variable s’écrit entre accolades. Écrivez {value}',
    'reason.pattern-one-page': 'Toutes les vidéos auraient la même page. Écrivez {value}',
    'reason.pattern-row-id':
      'Un id change à chaque publication, et la page changerait d’URL. Écrivez {value}',
    'reason.address-placeholder':
      'Seul un modèle de page accepte des variables. Saisissez une URL fixe, comme {value}',
    'reason.shared-host':
      '{value} a un seul sitemap pour toutes ses langues. Indiquez l’URL principale du sitemap, ou donnez à cette langue son propre hôte.',
    'setup.pattern-spelling': 'Le modèle de page {given} ({setting}) est repris à la lettre. Écrivez {value}',
    'setup.pattern-one-page':
      'Le modèle de page {given} ({setting}) donne la même page à toutes les vidéos. Écrivez {value}',
    'setup.pattern-row-id':
      'Avec le modèle de page {given} ({setting}), une page change d’URL à chaque publication. Écrivez {value}',
    'setup.address-placeholder':
      'L’URL {given} ({setting}) contient une variable, que seul un modèle de page accepte. Saisissez une URL fixe, comme {value}',
    'setup.shared-host':
      '{value} a un seul sitemap pour toutes ses langues : {given} ({setting}) le déplace pour toutes, ou reste sans effet. Indiquez l’URL principale du sitemap, ou donnez à cette langue son propre hôte.',
    'settings.sites': 'Autres sites',
    'settings.sites.hint':
      'D’autres sites dont les pages peuvent être listées. Chaque hôte a son propre sitemap. Une vidéo est sur l’un d’eux si l’URL de sa page, ou sa source, l’indique.',
    'settings.sites.site': 'Autre site {number}',
    'settings.sites.add': 'Ajouter un site',
    'settings.hreflangDefault': 'Langue pour tous les autres visiteurs',
    'settings.hreflangDefault.hint':
      'Sa page est liée comme x-default, pour ceux dont la langue manque à une vidéo.',
    'settings.hreflangDefault.none': 'Aucune',
    'reason.sites': 'Ne dépassez pas 100 sites.',
    'reason.site-shared-host':
      '{value} a un seul sitemap pour tous ses sites. Donnez-leur la même URL de sitemap.',
    'reason.site-unknown': 'Ajoutez {value} aux autres sites, ou choisissez un autre site.',
    'setup.site-shared-host':
      '{value} a un seul sitemap pour tous ses sites : {given} ({setting}) reste sans effet. Donnez-leur la même URL de sitemap.',
    'setup.site-unknown':
      '{given} ({setting}) ne fait pas partie des sites : aucune de ses pages ne peut être listée. Ajoutez-le aux autres sites.',
    'settings.hreflang': 'Relier les langues d’une vidéo',
    'settings.hreflang.hint':
      'Indique aux moteurs quelles pages sont des traductions les unes des autres (hreflang), pour que chacun trouve sa langue.',
    'setup.hreflang-unsupported':
      'Google n’accepte aucun hreflang pour la langue {locale} : ses pages sont listées sans lien vers leurs traductions. Seule une langue qui a un code à deux lettres peut en avoir.',
    'setup.hreflang-shared':
      'Google n’accepte pas {locale} comme hreflang, et le code le plus proche, {hreflang}, désigne aussi une autre langue du site. Quand une vidéo a les deux, sa page {locale} n’est pas reliée. Utilisez plutôt une langue avec un pays.',
    'reason.key': 'Saisissez de 8 à 128 lettres, chiffres ou traits d’union.',
    'settings.topic.site': 'Site',
    'settings.topic.site.text': 'Où se trouvent les pages de vos vidéos et le sitemap',
    'settings.topic.locales.text': 'Comment les traductions d’une vidéo sont listées',
    'settings.topic.players.text': 'Les lecteurs vidéo que le plugin ne connaît pas de lui-même',
    'settings.topic.advanced': 'Avancé',
    'settings.topic.advanced.text': 'La plupart des sites n’en ont pas besoin',
    'settings.translations': 'Liens entre les langues',
    'settings.locales.urls': 'URL par langue',
    'settings.refused.elsewhere': 'Rien n’a été enregistré, à cause du paramètre « {name} ». {reason}',
    'settings.config': 'Copier en config',
    'settings.config.title': 'Les paramètres enregistrés, en config',
    'settings.config.text':
      'Ajoutez ceci à config/plugins pour garder tous les paramètres dans git. Ils sont alors verrouillés dans le panneau. Les valeurs par défaut, les clés et ce que la config définit déjà sont omis.',
    'reason.site-repeated': '{value} fait déjà partie des sites.',
    'setup.site-repeated':
      '{given} figure deux fois parmi les sites. Retirez-le des autres sites ({setting}).',
  },
}) satisfies Texts<`setup.${MistakeReason}`>;
