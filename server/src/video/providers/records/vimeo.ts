import { NO_PLAYER, embed, file, other, page } from '../provider';
import type { Parts, Provider } from '../provider';

const eventPlayer = ({ event, hash }: Parts): string =>
  `https://vimeo.com/event/${event}/embed${hash ? `/${hash}` : ''}`;
const EVENT = { player: eventPlayer, startTime: null };

/** An unlisted video plays only with its hash, which is in the path or in `h`. */
const hashOf = ({ hash, href = '' }: Parts): string | undefined => hash ?? /[?&]h=(\w+)/i.exec(href)?.[1];

export default {
  key: 'vimeo',
  name: 'Vimeo',
  domains: ['vimeo.com', 'vimeopro.com'],
  forms: [
    embed(/^player\.vimeo\.com\/video\/(?<id>\d+)\/?(?:[?#]|$)/),
    file(/^player\.vimeo\.com\/(?:external|play|progressive_redirect)\//, NO_PLAYER),
    // Whoever has this link can comment on a video that may be private. Its hash is not the player's.
    other(/^[^/]+\/(?:[^/?]+\/review\/\d|reviews\/[^/?]+\/videos?\/)/, { fault: 'review' }),
    embed(/^vimeo\.com\/(?<id>event\/(?<event>\d+))\/embed(?:\/(?<hash>[\da-f]+)\b)?/, EVENT),
    page(/^vimeo\.com\/(?<id>event\/(?<event>\d+))(?:\/(?<hash>[\da-f]+))?\/?(?:[?#]|$)/, EVENT),
    page(
      /^[^/]+(?:\/(?:channels|ondemand)\/[^/?]+|\/manage(?:\/videos)?|\/m)?\/(?<id>\d+)(?:\/(?<hash>[a-f]+|[a-z]*\d[a-z\d]*))?(?![\w-])/,
    ),
    page(/^[^/]+(?:\/[^/?]+){0,3}\/videos?\/(?<id>\d+)(?:\/(?<hash>[a-f]+|[a-z]*\d[a-z\d]*))?(?![\w-])/),
    page(/^[^/]+\/(?:channels\/[^/#]+#|[^?]*\?(?:.*?&)?(?:clip_id|video)=)(?<id>\d+)/),
    other(
      /^[^/]+\/(?:channels|groups|album|showcase|event|categories|manage|user|blog|features|solutions|help|search|watch|settings|create|tag)\//,
    ),
    other(
      /^[^/]+\/[^/]+\/(?:videos|likes|albums|channels|groups|collections|following|followers|about|browse)\/?(?:[?#]|$)/,
    ),
    // A video under a name of its owner's choice, or one on demand.
    page(/^vimeo\.com\/[\w-]+\/[\w-]+\/?(?:[?#]|$)/, NO_PLAYER),
  ],
  bareId: /^\d+$/,
  script: /Vimeo\.Player\([^()]{0,500}?\bid["']?\s{0,9}:\s{0,9}["']?(?<id>\d{1,20})/,
  player: (parts) =>
    `https://player.vimeo.com/video/${parts.id}${hashOf(parts) ? `?h=${hashOf(parts)}` : ''}`,
  startTime: '#t={t}s',
  oembed: {
    // Without a width, the thumbnail is the smallest.
    endpoint: 'https://vimeo.com/api/oembed.json?width=1280',
    address: (parts) => ['https://vimeo.com', parts.id, hashOf(parts)].filter(Boolean).join('/'),
    givesThumbnail: true,
  },
  samples: {
    players: {
      'https://player.vimeo.com/video/100200': [
        'https://vimeo.com/100200',
        'https://vimeo.com/channels/staffpicks/100200',
        'https://vimeo.com/showcase/7/video/100200',
        'https://vimeo.com/showcase/7?video=100200',
        'https://vimeo.com/groups/knots/videos/100200',
        'https://vimeo.com/event/7/videos/100200/',
        'https://vimeo.com/ondemand/knots/100200',
        'https://vimeo.com/100200/likes',
        'https://vimeo.com/moogaloop.swf?server=vimeo.com&clip_id=100200',
        'https://vimeopro.com/knots/lessons/video/100200',
        'https://player.vimeo.com/video/100200/config',
        'https://www.player.vimeo.com/video/100200',
        '<lite-vimeo videoid="100200"></lite-vimeo>',
        '<div data-vimeo-id="100200" data-vimeo-width="640"></div>',
        `<script>new Vimeo.Player('stage', { id: 100200 })</script>`,
      ],
      'https://player.vimeo.com/video/100200?h=0a1b2c': [
        'https://vimeo.com/100200/0a1b2c?share=copy',
        'https://vimeo.com/100200?h=0a1b2c',
        'https://vimeo.com/manage/videos/100200/0a1b2c',
        '<div data-vimeo-url="https://vimeo.com/100200/0a1b2c"></div>',
      ],
      'https://vimeo.com/event/7/embed': ['https://vimeo.com/event/7'],
      'https://vimeo.com/event/7/embed/0a1b2c': ['https://vimeo.com/event/7/0a1b2c'],
    },
    embeds: [
      'https://player.vimeo.com/video/100200?h=0a1b2c&dnt=1',
      'https://vimeo.com/event/7/embed/interaction',
    ],
    files: [
      'https://player.vimeo.com/progressive_redirect/playback/100200/rendition/720p/file.mp4?loc=external',
    ],
    withoutPlayer: ['https://vimeo.com/knots/bowline', 'https://vimeo.com/ondemand/knots'],
    others: [
      'https://vimeo.com/knots',
      'https://vimeo.com/user100200',
      'https://vimeo.com/knots/videos',
      'https://vimeo.com/channels/100200',
      'https://vimeo.com/showcase/7',
      'https://vimeo.com/showcase/7/embed',
      'https://vimeo.com/event/7/chat/',
      'https://vimeo.com/search?q=knots',
      'https://player.vimeo.com/api/player.js',
    ],
  },
} satisfies Provider;
