import { NO_PLAYER, embed, page } from '../provider';
import type { Provider } from '../provider';

export default {
  key: 'tiktok',
  name: 'TikTok',
  domains: ['tiktok.com', 'tiktokv.com'],
  forms: [
    embed(/^tiktok\.com\/(?:player\/v1|embed(?:\/v\d)?)\/(?<id>\d+)/),
    page(/^[^/]+\/(?:(?:@(?<user>[\w.-]*)|share)\/video|v)\/(?<id>\d+)/),
    page(/^(?:v[mt]\.tiktok\.com|tiktok\.com\/t)\/\w/, NO_PLAYER),
  ],
  bareId: /^\d{15,20}$/,
  player: ({ id }) => `https://www.tiktok.com/player/v1/${id}`,
  oembed: {
    endpoint: 'https://www.tiktok.com/oembed',
    address: ({ id, user = '' }) => `https://www.tiktok.com/@${user}/video/${id}`,
    // Its thumbnails are signed, and expire within days.
    givesThumbnail: false,
  },
  upright: /^/,
  samples: {
    players: {
      'https://www.tiktok.com/player/v1/7000000000000000001': [
        'https://www.tiktok.com/@knot.desk/video/7000000000000000001?is_from_webapp=1',
        'https://m.tiktok.com/v/7000000000000000001.html',
        '<blockquote class="tiktok-embed" data-video-id="7000000000000000001"></blockquote>',
        '<tiktok-video src="https://www.tiktok.com/@knots/video/7000000000000000001"></tiktok-video>',
      ],
    },
    embeds: ['https://www.tiktok.com/embed/v2/7000000000000000001'],
    withoutPlayer: ['https://vm.tiktok.com/ZMAbCdEf/', 'https://www.tiktok.com/t/ZTAbCdEf/'],
    others: [
      'https://www.tiktok.com/@knots',
      'https://www.tiktok.com/@knots/photo/7000000000000000001',
      'https://www.tiktok.com/tag/knots',
      'https://www.tiktok.com/music/shanty-7000000000000000001',
      '<blockquote class="tiktok-embed" cite="https://www.tiktok.com/@knots" data-unique-id="knots"></blockquote>',
      '<blockquote class="tiktok-embed" cite="https://www.tiktok.com/@knots/photo/7000000000000000001" data-video-id="7000000000000000001"></blockquote>',
    ],
  },
} satisfies Provider;
