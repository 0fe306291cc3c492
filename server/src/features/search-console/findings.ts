import { defineFindings } from '../../contracts/findings/define';

/** Search Console's verdicts on a page. Always warnings: Google's opinion never takes a video out. */
export const GOOGLE_FINDINGS = defineFindings('warning', {
  'google-not-indexed': {
    name: { en: 'Page not indexed by Google', fr: 'Page non indexée par Google' },
    en: `Google has read the page, but has not indexed it (asked {date}).
      Give the page a title and a text of its own, put the video at its top, and link to it from other pages.`,
    fr: `Google a lu la page, mais ne l’a pas indexée (demandé le {date}).
      Donnez à la page un titre et un texte qui lui sont propres, placez la vidéo en haut, et ajoutez des liens vers elle depuis d’autres pages.`,
  },
  'google-not-indexed.uncrawled': {
    en: `Google has not visited the page yet, so it is not indexed (asked {date}).
      Link to the page from other pages of the site. For an important one, request indexing in Search Console.`,
    fr: `Google n’a pas encore visité la page, qui n’est donc pas indexée (demandé le {date}).
      Ajoutez des liens vers la page depuis d’autres pages du site. Si elle est importante, demandez son indexation dans la Search Console.`,
  },
  'google-not-indexed.robots': {
    en: `Google has not indexed the page, because robots.txt forbids it to read the page (asked {date}).
      Ask a developer to allow the page in the site’s robots.txt.`,
    fr: `Google n’a pas indexé la page, car robots.txt lui interdit de la lire (demandé le {date}).
      Demandez à un développeur d’autoriser la page dans le fichier robots.txt du site.`,
  },
  'google-not-indexed.noindex': {
    en: `Google has not indexed the page, because it was marked “noindex” (asked {date}).
      Remove “noindex” from the page’s SEO settings or headers, or exclude this video from the sitemap.`,
    fr: `Google n’a pas indexé la page, car elle était marquée « noindex » (demandé le {date}).
      Retirez « noindex » des paramètres SEO ou des en-têtes de la page, ou excluez cette vidéo du sitemap.`,
  },
  'google-not-indexed.missing': {
    en: `Google has not indexed the page, because it found nothing at its URL (asked {date}).
      Correct the page URL, or have the page published on the site.`,
    fr: `Google n’a pas indexé la page, car il n’a rien trouvé à son URL (demandé le {date}).
      Corrigez l’URL de la page, ou faites publier la page sur le site.`,
  },
  'google-not-indexed.empty': {
    en: `Google has not indexed the page, because it looked empty or like an error page (asked {date}).
      Check that the page shows the video and its text without a click, a login or a consent.`,
    fr: `Google n’a pas indexé la page, car elle semblait vide ou en erreur (demandé le {date}).
      Vérifiez que la page montre la vidéo et son texte sans clic, sans connexion et sans consentement.`,
  },
  'google-not-indexed.denied': {
    en: `Google has not indexed the page, because the site turned it away (asked {date}).
      Ask a developer whether a login or a firewall keeps Googlebot out.`,
    fr: `Google n’a pas indexé la page, car le site lui en a refusé l’accès (demandé le {date}).
      Demandez à un développeur si une connexion ou un pare-feu bloque Googlebot.`,
  },
  'google-not-indexed.server': {
    en: `Google has not indexed the page, because the site answered with an error (asked {date}).
      Open the page yourself. If it works now, Google will try again. If not, tell a developer.`,
    fr: `Google n’a pas indexé la page, car le site a répondu par une erreur (demandé le {date}).
      Ouvrez la page vous-même. Si elle fonctionne, Google réessaiera. Sinon, prévenez un développeur.`,
  },
  'google-not-indexed.redirect': {
    en: `Google has not indexed the page, because it could not follow its redirects (asked {date}).
      Open the page, and use the URL at which you arrive.`,
    fr: `Google n’a pas indexé la page, car il n’a pas pu suivre ses redirections (demandé le {date}).
      Ouvrez la page, et utilisez l’URL à laquelle vous arrivez.`,
  },
  'google-canonical': {
    name: { en: 'Google prefers another page', fr: 'Google préfère une autre page' },
    en: `Google takes the page for a copy of {canonical}, and shows that URL in its place (asked {date}).
      If that is the same page, enter its URL in “Page URL”. If not, give this page a text and a canonical link of its own.`,
    fr: `Google voit dans la page une copie de {canonical}, et affiche cette URL à sa place (demandé le {date}).
      S’il s’agit de la même page, saisissez son URL dans « URL de la page ». Sinon, donnez à cette page un texte et un lien canonique qui lui sont propres.`,
  },
  'google-rich-result': {
    name: { en: 'Structured data refused by Google', fr: 'Données structurées refusées par Google' },
    en: `Google cannot use the page’s structured data for a video. It says: {issues} (asked {date}).
      Ask a developer to put the plugin’s structured data into the page, in place of any other for this video.`,
    fr: `Google ne peut pas utiliser les données structurées de la page pour une vidéo. Il indique : {issues} (demandé le {date}).
      Demandez à un développeur de placer dans la page les données structurées du plugin, à la place de toutes les autres pour cette vidéo.`,
  },
});

export type GoogleKind = keyof typeof GOOGLE_FINDINGS;

export default GOOGLE_FINDINGS;

declare module '../../contracts/findings' {
  interface FeatureFindings {
    searchConsole: typeof GOOGLE_FINDINGS;
  }
}
