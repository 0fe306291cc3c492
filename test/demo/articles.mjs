import { CLIP_SECONDS } from './catalogue.mjs';

const ARTICLE_UID = 'api::article.article';

const page = { uid: ARTICLE_UID, pagePattern: '/{locale}/articles/{slug}' };
const texts = { title: 'title', description: ['summary', 'body'] };

export const ARTICLE_SOURCES = [
  {
    ...page,
    name: 'component',
    fields: { ...texts, file: 'video.file', thumbnail: 'video.poster', duration: 'video.duration' },
  },
  { ...page, name: 'embeds', fields: texts, discover: ['body'] },
];

/** One with a video component, one with an embed, and one that only quotes an embed's code. `media` is by file name. */
function articlesWith(media) {
  const embed = `<video src="${media['gradient.webm'].url}" poster="${media['gradient.jpg'].url}" controls></video>`;
  const sample = '```html\n<video src="/clip.webm" controls></video>\n```';
  return [
    {
      video: { file: media['life.webm'].id, poster: media['life.jpg'].id, duration: `0:0${CLIP_SECONDS}` },
      en: [
        'Three rules, endless life',
        'three-rules',
        'How **three rules** fill a grid with gliders and blinkers.',
      ],
      fr: [
        'Trois règles, une vie sans fin',
        'trois-regles',
        'Comment **trois règles** peuplent une grille de planeurs.',
      ],
    },
    {
      en: [
        'Between two colours',
        'two-colours',
        `${embed}\n\nA gradient has no edges, and is *hard* to compress.`,
      ],
      fr: [
        'Entre deux couleurs',
        'deux-couleurs',
        `${embed}\n\nUn dégradé n’a pas de bords, et se compresse *mal*.`,
      ],
    },
    {
      en: ['How to embed a clip', 'embed-a-clip', `One element is enough:\n\n${sample}`],
      fr: ['Intégrer un extrait', 'integrer-un-extrait', `Un seul élément suffit :\n\n${sample}`],
    },
  ];
}

export async function publishArticles({ strapi }, media) {
  const articles = strapi.documents(ARTICLE_UID);
  for (const { video, en, fr } of articlesWith(media)) {
    const published = ([title, slug, body]) => ({ data: { title, slug, body, video }, status: 'published' });
    const { documentId } = await articles.create(published(en));
    await articles.update({ documentId, locale: 'fr', ...published(fr) });
  }
}
