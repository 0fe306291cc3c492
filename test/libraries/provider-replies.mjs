/*
 * How each provider's API answers for a list of plain videos. A video's `state` is `public`, `private`, `unlisted`,
 * `not-embeddable`, `signed`, `failed` or `unfinished`, as far as its provider knows that state.
 *
 * `routes` maps a path to a function of `{ videos, query, pageSize, params }` that gives the reply, or nothing for 404.
 */

export const CHANNEL_ID = 'UCstandin0123456789abcde';
export const PLAYLIST_ID = 'PLstandin0123456789abcdefghijklmno';
const UPLOADS_ID = CHANNEL_ID.replace('UC', 'UU');
const ACCOUNT_ID = '023e105f4ecef8ad9ca31a8372d0c353';
const CLOUDFLARE_HOST = 'https://customer-standin.cloudflarestream.com';

const bearer = (secret) => (request) => request.headers.authorization === `Bearer ${secret}`;
const pageOf = (videos, number, size) =>
  videos.slice((Number(number ?? 1) - 1) * size, Number(number ?? 1) * size);
const escapeXml = (text = '') => text.replace(/[<&"]/g, (character) => `&#${character.charCodeAt(0)};`);

function youTubeVideo(video) {
  const thumbnail = (name, width) => ({
    url: video.thumbnail ?? `https://i.ytimg.com/vi/${video.id}/${name}.jpg`,
    width,
  });
  return {
    kind: 'youtube#video',
    id: video.id,
    snippet: {
      title: video.title,
      description: video.description ?? '',
      publishedAt: video.date,
      channelTitle: 'The knot desk',
      tags: video.tags,
      defaultLanguage: video.language,
      liveBroadcastContent: video.broadcast ?? 'none',
      thumbnails: {
        default: thumbnail('default', 120),
        maxres: thumbnail('maxresdefault', 1280),
        high: thumbnail('hqdefault', 480),
      },
    },
    contentDetails: {
      duration: video.broadcast ? 'P0D' : `PT${Math.floor(video.duration / 60)}M${video.duration % 60}S`,
      regionRestriction: video.regions,
      contentRating: video.isAdult ? { ytRating: 'ytAgeRestricted' } : {},
    },
    status: {
      privacyStatus: video.state === 'unlisted' ? 'unlisted' : 'public',
      uploadStatus:
        { failed: 'failed', unfinished: 'uploaded' }[video.state] ??
        (video.broadcast ? 'uploaded' : 'processed'),
      embeddable: video.state !== 'not-embeddable',
    },
    statistics: { viewCount: String(video.views) },
    liveStreamingDetails: video.broadcast && { scheduledStartTime: video.date },
    localizations: video.translations,
  };
}

const youTubeEntry = (
  video,
) => `<entry><yt:videoId>${video.id}</yt:videoId><title>${escapeXml(video.title)}</title>
<link rel="alternate" href="https://www.youtube.com/watch?v=${video.id}"/><published>${video.date}</published>
<media:group><media:title>${escapeXml(video.title)}</media:title>
<media:content url="https://www.youtube.com/v/${video.id}?version=3" type="application/x-shockwave-flash"/>
<media:thumbnail url="https://i1.ytimg.com/vi/${video.id}/hqdefault.jpg"/>
<media:description>${escapeXml(video.description)}</media:description>
<media:community><media:statistics views="${video.views}"/></media:community></media:group></entry>`;

const youtube = {
  address: 'https://www.youtube.com/@knots',
  secret: 'youtube-key-Zq81',
  idOf: (number) => `yt${String(number).padStart(9, '0')}`,
  accepts: ({ path, query }) => !path.startsWith('/youtube/') || query.key === youtube.secret,
  refusal: [400, { error: { code: 400, message: 'API key not valid.', errors: [{ reason: 'badRequest' }] } }],
  routes: {
    '/youtube/v3/channels': ({ query }) =>
      query.forHandle === '@knots' || query.forUsername === 'knots' || query.id === CHANNEL_ID
        ? { items: [{ id: CHANNEL_ID, contentDetails: { relatedPlaylists: { uploads: UPLOADS_ID } } }] }
        : { pageInfo: { totalResults: 0 } },
    '/youtube/v3/playlistItems'({ videos, query, pageSize }) {
      if (![UPLOADS_ID, PLAYLIST_ID].includes(query.playlistId)) return undefined;
      const size = Math.min(query.maxResults ?? 5, pageSize, 50);
      const number = Number(query.pageToken?.replace('page', '') ?? 1);
      return {
        items: pageOf(videos, number, size).map(({ id }) => ({ contentDetails: { videoId: id } })),
        nextPageToken: number * size < videos.length ? `page${number + 1}` : undefined,
        pageInfo: { totalResults: videos.length, resultsPerPage: size },
      };
    },
    '/youtube/v3/videos'({ videos, query }) {
      const ids = new Set(query.id.split(',').slice(0, 50));
      const parts = ['kind', 'id', ...query.part.split(',')];
      const shown = videos.filter(({ id, state }) => ids.has(id) && state !== 'private').map(youTubeVideo);
      return { items: shown.map((item) => Object.fromEntries(parts.map((part) => [part, item[part]]))) };
    },
    '/(?:@|c/)knots': () =>
      `<!doctype html><link rel="canonical" href="https://www.youtube.com/channel/${CHANNEL_ID}">`,
    '/feeds/videos.xml'({ videos, query }) {
      if (query.channel_id !== CHANNEL_ID && query.playlist_id !== PLAYLIST_ID) return undefined;
      const newest = videos.filter(({ state }) => state === 'public').slice(-15);
      return `<feed xmlns="http://www.w3.org/2005/Atom" xmlns:yt="http://www.youtube.com/xml/schemas/2015" xmlns:media="http://search.yahoo.com/mrss/">${newest.map(youTubeEntry).join('')}</feed>`;
    },
  },
};

const vimeoVideo = (video) => ({
  uri: `/videos/${video.id}`,
  name: video.title,
  description: video.description ?? null,
  duration: video.duration,
  link: `https://vimeo.com/${video.id}`,
  release_time: video.date,
  modified_time: video.modified ?? video.date,
  player_embed_url: `https://player.vimeo.com/video/${video.id}?h=3b01`,
  status: { failed: 'transcoding_error', unfinished: 'transcoding' }[video.state] ?? 'available',
  content_rating: [video.isAdult ? 'nudity' : 'safe'],
  pictures: {
    sizes: [100, 1280, 640].map((width) => ({
      width,
      link: `https://i.vimeocdn.com/video/${video.id}-d_${width}.jpg`,
    })),
  },
  privacy: {
    view: { private: 'nobody', unlisted: 'unlisted' }[video.state] ?? 'anybody',
    embed: video.state === 'not-embeddable' ? 'private' : 'public',
  },
  tags: (video.tags ?? []).map((name) => ({ name })),
  stats: { plays: video.views },
  user: { name: 'The knot desk' },
});

const vimeo = {
  secret: 'vimeo-token-Zq82',
  idOf: (number) => String(700_000_000 + number),
  accepts: bearer('vimeo-token-Zq82'),
  routes: {
    '/me/videos'({ videos, query, pageSize }) {
      const size = Math.min(query.per_page ?? 25, pageSize, 100);
      const number = Number(query.page ?? 1);
      const next = number * size < videos.length ? `/me/videos?page=${number + 1}` : null;
      return { total: videos.length, paging: { next }, data: pageOf(videos, number, size).map(vimeoVideo) };
    },
    '/videos/(\\d+)/chapters': ({ videos, params: [id] }) => ({
      data: (videos.find((it) => it.id === id)?.chapters ?? []).map(({ name, start }) => ({
        title: name,
        timecode: start,
      })),
    }),
  },
};

const muxAsset = (video) => ({
  id: video.id,
  status: { failed: 'errored', unfinished: 'preparing' }[video.state] ?? 'ready',
  duration: video.duration + 0.25,
  created_at: String(Date.parse(video.date) / 1_000),
  meta: { title: video.title },
  playback_ids:
    video.state === 'private'
      ? undefined
      : [{ id: `play${video.id}`, policy: video.state === 'signed' ? 'signed' : 'public' }],
});

const mux = {
  secret: 'token-id:mux-secret-Zq83',
  idOf: (number) => `asset${number}`,
  accepts: ({ headers }) => headers.authorization === `Basic ${btoa(mux.secret)}`,
  routes: {
    '/video/v1/assets'({ videos, query, pageSize }) {
      const size = Math.min(query.limit ?? 25, pageSize, 100);
      const number = Number(query.cursor?.replace('cursor', '') ?? 1);
      const next_cursor = number * size < videos.length ? `cursor${number + 1}` : null;
      return { data: pageOf(videos, number, size).map(muxAsset), next_cursor };
    },
  },
};

const bunnyVideo = (video) => ({
  videoLibraryId: 4711,
  guid: video.id,
  title: video.title,
  description: video.description ?? null,
  length: video.duration,
  dateUploaded: video.date.replace('Z', ''),
  views: video.views,
  isPublic: video.isPublic ?? false,
  status: { failed: 5, unfinished: 3 }[video.state] ?? 4,
  thumbnailFileName: 'thumbnail.jpg',
  chapters: (video.chapters ?? []).map(({ name, start }) => ({ title: name, start, end: start + 10 })),
});

const bunny = {
  address: '4711',
  secret: 'bunny-key-Zq84',
  idOf: (number) => `1e246d41-b219-41a5-be0e-${String(number).padStart(12, '0')}`,
  accepts: ({ headers }) => headers.accesskey === bunny.secret,
  routes: {
    '/library/4711/videos'({ videos, query, pageSize }) {
      const itemsPerPage = Math.min(query.itemsPerPage ?? 100, pageSize);
      const items = pageOf(videos, query.page, itemsPerPage).map(bunnyVideo);
      return { totalItems: videos.length, currentPage: Number(query.page), itemsPerPage, items };
    },
    '/library/4711/videos/([\\w-]+)/play': ({ videos, params: [id] }) => ({
      thumbnailUrl: `https://vz-standin.b-cdn.net/${id}/thumbnail.jpg`,
      videoPlaylistUrl: `https://vz-standin.b-cdn.net/${id}/playlist.m3u8`,
      tokenAuthEnabled: videos.some(({ state }) => state === 'signed'),
    }),
  },
};

const cloudflareVideo = (video) => ({
  uid: video.id,
  created: video.date,
  meta: { name: video.title },
  duration: video.state === 'unfinished' ? -1 : video.duration,
  thumbnail: `${CLOUDFLARE_HOST}/${video.id}/thumbnails/thumbnail.jpg`,
  preview: `${CLOUDFLARE_HOST}/${video.id}/watch`,
  playback: { hls: `${CLOUDFLARE_HOST}/${video.id}/manifest/video.m3u8` },
  readyToStream: !['failed', 'unfinished'].includes(video.state),
  status: { state: { failed: 'error', unfinished: 'inprogress' }[video.state] ?? 'ready' },
  requireSignedURLs: video.state === 'signed',
  scheduledDeletion: null,
});

const cloudflare = {
  address: ACCOUNT_ID,
  secret: 'cloudflare-token-Zq85',
  idOf: (number) => String(number).padStart(32, 'a'),
  accepts: bearer('cloudflare-token-Zq85'),
  routes: {
    [`/client/v4/accounts/${ACCOUNT_ID}/stream`]({ videos, query, pageSize }) {
      const later = videos.filter(({ date }) => !query.start || Date.parse(date) > Date.parse(query.start));
      const ordered = query.asc === 'true' ? later : later.toReversed();
      return {
        success: true,
        errors: [],
        result: ordered.slice(0, Math.min(pageSize, 1_000)).map(cloudflareVideo),
      };
    },
  },
};

const wistiaMedia = (video) => ({
  hashed_id: video.id,
  name: video.title,
  description: (video.description ?? '')
    .replace(/.+/g, (line) => `<p>${escapeXml(line)}</p>`)
    .replaceAll('\n', ''),
  duration: video.duration + 0.25,
  created: video.date,
  updated: video.modified ?? video.date,
  archived: video.state === 'archived',
  status: { failed: 'failed', unfinished: 'processing' }[video.state] ?? 'ready',
  thumbnail: { url: `https://embed-ssl.wistia.com/deliveries/${video.id}.jpg?image_crop_resized=200x120` },
  tags: (video.tags ?? []).map((name) => ({ name })),
});

const wistia = {
  secret: 'wistia-token-Zq86',
  idOf: (number) => `w${String(number).padStart(9, '0')}`,
  accepts: (request) =>
    bearer(wistia.secret)(request) && request.headers['x-wistia-api-version'] === '2026-03',
  routes: {
    '/modern/medias': ({ videos, query, pageSize }) =>
      pageOf(videos, query.page, Math.min(query.per_page ?? 100, pageSize, 100)).map(wistiaMedia),
    '/modern/medias/(\\w+)/customizations'({ videos, params: [id] }) {
      const chapters = videos.find((it) => it.id === id)?.chapters ?? [];
      const chapterList = chapters.map(({ name, start }) => ({
        title: name,
        time: String(start),
        deleted: 'false',
      }));
      return { plugin: { chapters: { on: 'true', chapterList } } };
    },
  },
};

const feedItem = (video) => `<item><title>${escapeXml(video.title)}</title><pubDate>${video.date}</pubDate>
<media:content url="https://cdn.example.com/${video.id}.mp4${video.state === 'signed' ? `?expires=${Date.now()}&amp;sig=1` : ''}" type="video/mp4" duration="${video.duration}"/>
<media:thumbnail url="https://cdn.example.com/${video.id}.jpg"/>
<media:description>${escapeXml(video.description)}</media:description></item>`;

const feed = {
  idOf: (number) => `clip${number}`,
  accepts: () => true,
  routes: {
    '/videos.rss': ({ videos }) =>
      `<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/"><channel>${videos.map(feedItem).join('')}</channel></rss>`,
  },
};

export const PROVIDERS = { youtube, vimeo, mux, bunny, cloudflare, wistia, feed };
