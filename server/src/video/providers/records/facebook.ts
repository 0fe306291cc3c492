import { NO_PLAYER, embed, page } from '../provider';
import type { Parts, Provider } from '../provider';

const pageOf = ({ id, reel }: Parts): string =>
  reel ? `https://www.facebook.com/reel/${id}` : `https://www.facebook.com/watch/?v=${id}`;

export default {
  key: 'facebook',
  name: 'Facebook',
  domains: ['facebook.com', 'fb.com', 'fb.watch'],
  forms: [
    embed(
      /^[^/]+(?:\/v[\d.]+)?\/plugins\/video\.php\?.*?(?:\/videos\/(?:[^/&]{1,200}\/)?|\?v=|\/(?<reel>reel)\/)(?<id>\d+)\b/,
    ),
    embed(/^[^/]+(?:\/v[\d.]+)?\/plugins\/video\.php\?(?:.*?&)?href=http/, NO_PLAYER),
    page(
      /^[^/]+\/(?:#!\/)?(?:watch(?:\/live)?\/?|(?:video\/)?video\.php|video\/embed|photo\.php)\?(?:.*?&)?(?:v|video_id)=(?<id>\d+)/,
    ),
    page(/^[^/]+\/(?:(?:[^/?]+\/){0,3}videos\/(?:[^/?]+\/)?|(?<reel>reels?)\/|v\/)(?<id>\d+)\/?(?:[?#]|$)/),
    page(/^(?:fb\.watch|[^/]+\/share\/[vr])\/[\w-]/, NO_PLAYER),
  ],
  player: (parts) => `https://www.facebook.com/plugins/video.php?href=${encodeURIComponent(pageOf(parts))}`,
  startTime: 't={t}',
  oembed: {
    endpoint: 'https://graph.facebook.com/v25.0/oembed_video',
    address: pageOf,
    givesThumbnail: false,
  },
  upright: /\/reels?\//i,
  samples: {
    players: {
      'https://www.facebook.com/plugins/video.php?href=https%3A%2F%2Fwww.facebook.com%2Fwatch%2F%3Fv%3D100200':
        [
          'https://www.facebook.com/watch/?v=100200',
          'https://m.facebook.com/knots/videos/100200/',
          'https://www.facebook.com/knots/videos/tying-a-bowline/100200/?mibextid=x',
          'https://www.facebook.com/knots/videos/vb.300400/100200/?type=2',
          'https://www.facebook.com/video.php?v=100200',
          'https://www.facebook.com/video/embed?video_id=100200',
          '<div class="fb-video" data-href="https://www.facebook.com/knots/videos/100200/"></div>',
        ],
      'https://www.facebook.com/plugins/video.php?href=https%3A%2F%2Fwww.facebook.com%2Freel%2F100200': [
        'https://www.facebook.com/reel/100200',
      ],
    },
    embeds: [
      'https://www.facebook.com/plugins/video.php?height=314&href=https%3A%2F%2Fwww.facebook.com%2Fknots%2Fvideos%2F100200%2F&show_text=false',
    ],
    withoutPlayer: ['https://fb.watch/aBcD-123/', 'https://www.facebook.com/share/v/1AbCdEf/'],
    others: [
      'https://www.facebook.com/knots',
      'https://www.facebook.com/knots/videos',
      'https://www.facebook.com/knots/posts/100200',
      'https://www.facebook.com/plugins/post.php?href=https%3A%2F%2Fwww.facebook.com%2Fknots%2Fposts%2F100200',
      '<div class="fb-like" data-href="https://www.facebook.com/knots/videos/100200/"></div>',
    ],
  },
} satisfies Provider;
