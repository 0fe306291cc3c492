import { NO_PLAYER, embed, file } from '../provider';
import type { Provider } from '../provider';

export default {
  key: 'apivideo',
  name: 'api.video',
  domains: ['api.video'],
  forms: [
    embed(/^embed\.api\.video\/vod\/(?<id>\w+)/),
    embed(/^embed\.api\.video\/live\/(?<id>\w+)/, { ...NO_PLAYER, startTime: null }),
    file(/^(?:vod|cdn)\.api\.video\/vod\/(?<id>\w+)\/(?:hls|mp4)\//),
  ],
  bareId: /^vi\w+$/,
  player: ({ id }) => `https://embed.api.video/vod/${id}`,
  thumbnail: ({ id }) => `https://vod.api.video/vod/${id}/thumbnail.jpg`,
  startTime: '#t={t}',
  optionSeparator: ';',
  samples: {
    players: {
      'https://embed.api.video/vod/vi0AbCd': ['https://vod.api.video/vod/vi0AbCd/hls/manifest.m3u8'],
    },
    embeds: ['https://embed.api.video/vod/vi0AbCd#autoplay', 'https://embed.api.video/live/li0AbCd'],
    files: ['https://vod.api.video/vod/vi0AbCd/mp4/source.mp4'],
    others: ['https://dashboard.api.video/videos'],
  },
} satisfies Provider;
