import { NO_PLAYER, embed, other, page } from '../provider';
import type { Provider } from '../provider';

export default {
  key: 'instagram',
  name: 'Instagram',
  domains: ['instagram.com', 'instagr.am'],
  forms: [
    other(/^[^/]+\/(?:reels\/audio|p\/[\w-]+\/media)\b/),
    page(/^[^/]+\/share\/[\w-]/, { ...NO_PLAYER, isAmbiguous: true }),
    embed(/^instagram\.com\/(?<section>reel|tv)\/(?<id>[\w-]+)\/embed\b/),
    embed(/^instagram\.com\/(?<section>p)\/(?<id>[\w-]+)\/embed\b/, { isAmbiguous: true }),
    page(/^[^/]+(?:\/[\w.]+)?\/(?<section>reel|tv)s?\/(?<id>[\w-]+)/),
    page(/^[^/]+(?:\/[\w.]+)?\/(?<section>p)\/(?<id>[\w-]+)/, { isAmbiguous: true }),
  ],
  player: ({ section, id }) => `https://www.instagram.com/${section?.toLowerCase()}/${id}/embed`,
  upright: /\/reels?\//i,
  samples: {
    players: {
      'https://www.instagram.com/reel/AbCd-Ef_1/embed': [
        'https://www.instagram.com/reel/AbCd-Ef_1/?igsh=x',
        'https://www.instagram.com/knots/reel/AbCd-Ef_1/',
        'https://instagram.com/reels/AbCd-Ef_1',
        '<blockquote class="instagram-media" data-instgrm-permalink="https://www.instagram.com/reel/AbCd-Ef_1/"></blockquote>',
      ],
      'https://www.instagram.com/p/AbCd-Ef_1/embed': ['https://www.instagram.com/p/AbCd-Ef_1/'],
    },
    embeds: ['https://www.instagram.com/tv/AbCd-Ef_1/embed/captioned/'],
    withoutPlayer: ['https://www.instagram.com/share/reel/AbCd'],
    others: [
      'https://www.instagram.com/knots/',
      'https://www.instagram.com/knots/reels/',
      'https://www.instagram.com/reels/audio/100200/',
      'https://www.instagram.com/stories/knots/100200/',
      '<blockquote class="instagram-media" data-instgrm-permalink="https://www.instagram.com/p/AbCd-Ef_1/"></blockquote>',
    ],
  },
} satisfies Provider;
