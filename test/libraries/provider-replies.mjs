/*
 * How each provider's API answers for a list of plain videos. A video's `state` is `public`, or a reason for which a
 * library withholds it, as far as its provider knows that state. A listing passes over a video that `isSkipped`, which
 * still answers to its id. One that `isOutside` is not in the playlist, or the folder.
 *
 * `routes` maps a path to a function of `{ videos, listed, query, headers, params }` and the stand-in's settings. It gives
 * the reply, a `withStatus`, or nothing for 404.
 */

export const CHANNEL_ID = 'UCstandin0123456789abcde';
export const PLAYLIST_ID = 'PLstandin0123456789abcdefghijklmno';
export const FOLDER_ID = 'f0lder1234';
const UPLOADS_ID = CHANNEL_ID.replace('UC', 'UU');
const ACCOUNT_ID = '023e105f4ecef8ad9ca31a8372d0c353';
const CLOUDFLARE_HOST = 'https://customer-standin.cloudflarestream.com';

const bearer = (secret) => (request) => request.headers.authorization === `Bearer ${secret}`;
const pageOf = (videos, number, size) =>
  videos.slice((Number(number ?? 1) - 1) * size, Number(number ?? 1) * size);
export const withStatus = (status, body) => ({ answer: [status, body] });
const byId =
  (reply) =>
  ({ videos, params: [id] }) => {
    const video = videos.find((one) => one.id === id);
    return video && reply(video);
  };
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
      channelId: video.channel ?? CHANNEL_ID,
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
      contentRating: video.state === 'age-restricted' ? { ytRating: 'ytAgeRestricted' } : {},
    },
    status: {
      privacyStatus: video.state === 'unlisted' ? 'unlisted' : 'public',
      uploadStatus:
        { failed: 'failed', unfinished: 'uploaded' }[video.state] ??
        (video.broadcast ? 'uploaded' : 'processed'),
      embeddable: video.state !== 'not-embeddable',
      madeForKids: video.isForKids ?? false,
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

/** A channel's uploads end at the newest 20,000. */
function youTubeList(listed, isPlaylist, end) {
  if (isPlaylist) return listed.filter(({ isOutside }) => !isOutside);
  return listed.filter(({ channel }) => !channel).slice(-end);
}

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
    '/youtube/v3/playlistItems'({ listed, query, pageSize, uploadsEnd }) {
      const isPlaylist = query.playlistId === PLAYLIST_ID;
      const videos = youTubeList(listed, isPlaylist, uploadsEnd);
      if (!isPlaylist && (query.playlistId !== UPLOADS_ID || videos.length === 0))
        return withStatus(404, { error: { code: 404, errors: [{ reason: 'playlistNotFound' }] } });
      const size = Math.min(query.maxResults ?? 5, pageSize, 50);
      const number = Number(query.pageToken?.replace('page', '') ?? 1);
      return {
        items: pageOf(videos, number, size).map(({ id }) => ({ contentDetails: { videoId: id } })),
        nextPageToken: number * size < videos.length ? `page${number + 1}` : undefined,
        pageInfo: { totalResults: isPlaylist ? videos.length : listed.length, resultsPerPage: size },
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
    '/feeds/videos.xml'({ listed, query }) {
      if (query.channel_id !== CHANNEL_ID && query.playlist_id !== PLAYLIST_ID) return undefined;
      const shown = listed.filter(({ state }) => state === 'public');
      const entries = query.playlist_id
        ? youTubeList(shown, true).slice(0, 15)
        : youTubeList(shown, false, 15);
      return `<feed xmlns="http://www.w3.org/2005/Atom" xmlns:yt="http://www.youtube.com/xml/schemas/2015" xmlns:media="http://search.yahoo.com/mrss/">${entries.map(youTubeEntry).join('')}</feed>`;
    },
    '/oembed'({ videos, query }) {
      const video = videos.find(({ id }) => query.url === `https://www.youtube.com/watch?v=${id}`);
      if (video?.state === 'private') return withStatus(403, 'Forbidden');
      if (video?.state === 'not-embeddable') return withStatus(401, 'Unauthorized');
      return video && { type: 'video', title: video.title };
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
  status:
    { failed: 'transcoding_error', unfinished: 'transcoding', unplayable: 'unavailable' }[video.state] ??
    'available',
  is_playable: !['failed', 'unfinished', 'unplayable'].includes(video.state),
  is_copyright_restricted: false,
  has_chapters: video.chapters?.length > 0,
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

const withFields = (item, { fields }) =>
  Object.fromEntries(Object.entries(item).filter(([name]) => !fields || fields.split(/[,.]/).includes(name)));

const vimeo = {
  secret: 'vimeo-token-Zq82',
  idOf: (number) => String(700_000_000 + number),
  accepts: bearer('vimeo-token-Zq82'),
  routes: {
    '/me/videos'({ listed: videos, query, pageSize }) {
      const size = Math.min(query.per_page ?? 25, pageSize, 100);
      const number = Number(query.page ?? 1);
      const next = number * size < videos.length ? `/me/videos?page=${number + 1}` : null;
      const data = pageOf(videos, number, size).map((video) => withFields(vimeoVideo(video), query));
      return { total: videos.length, paging: { next }, data };
    },
    '/videos/(\\d+)': byId(vimeoVideo),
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
  resolution_tier: video.state === 'audio-only' ? 'audio-only' : '1080p',
  test: video.state === 'test' || undefined,
  static_renditions: video.renditions,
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
    '/video/v1/assets/(\\w+)': byId((video) => ({ data: muxAsset(video) })),
    '/video/v1/assets'({ listed: videos, query, pageSize }) {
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
  ...{
    width: 1280,
    height: 720,
    framerate: 25,
    outputCodecs: 'x264',
    hasMP4Fallback: false,
    storageSize: 1_000,
  },
  ...{ thumbnailCount: 1, encodeProgress: 100, averageWatchTime: 0, totalWatchTime: 0 },
  chapters: (video.chapters ?? []).map(({ name, start }) => ({ title: name, start, end: start + 10 })),
});

const bunny = {
  address: '4711',
  secret: 'bunny-key-Zq84',
  idOf: (number) => `1e246d41-b219-41a5-be0e-${String(number).padStart(12, '0')}`,
  accepts: ({ path, headers }) => !path.startsWith('/library/') || headers.accesskey === bunny.secret,
  routes: {
    '/library/4711/videos/([\\w-]+)': byId(bunnyVideo),
    '/[\\w-]+/thumbnail\\.jpg': ({ headers, blocksDirectAccess }) =>
      blocksDirectAccess && !headers.referer ? withStatus(403, 'Forbidden') : 'An image',
    '/library/4711/videos'({ listed: videos, query, pageSize }) {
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
    [`/client/v4/accounts/${ACCOUNT_ID}/stream/(\\w+)`]: byId((video) => ({
      success: true,
      errors: [],
      result: cloudflareVideo(video),
    })),
    [`/client/v4/accounts/${ACCOUNT_ID}/stream`]({ listed: videos, query, pageSize }) {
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
  type: 'Video',
  folder: video.isOutside ? null : { id: 1, name: 'Knots', hashedId: FOLDER_ID },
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
    '/modern/medias'({ listed, query, pageSize }) {
      const { folder_id: folder, 'cursor[after]': after } = query;
      const hasCursor = query['cursor[enabled]'] === '1' || after !== undefined;
      if ((folder && folder !== FOLDER_ID) || (hasCursor && query.page))
        return withStatus(400, { error: 'Bad request' });
      const videos = listed.filter(
        ({ id, isOutside }) => !(folder && isOutside) && `after-${id}` > (after ?? ''),
      );
      return pageOf(videos, query.page, Math.min(query.per_page ?? 100, pageSize, 100)).map((video) => ({
        ...wistiaMedia(video),
        cursor: hasCursor ? `after-${video.id}` : null,
      }));
    },
    '/modern/medias/(\\w+)': byId(wistiaMedia),
    '/modern/medias/(\\w+)/customizations': byId(({ chapters = [], state }) => {
      const chapterList = chapters.map(({ name, start }) => ({
        title: name,
        time: String(start),
        deleted: 'false',
      }));
      const on = String(state === 'password');
      return {
        plugin: { chapters: { on: 'true', chapterList }, passwordProtectedVideo: { on } },
        private: { password_protect_on: on },
      };
    }),
  },
};

const fileOf = ({ id, state, file = `https://cdn.example.com/${id}.mp4` }) =>
  state === 'signed' ? `${file}?expires=${Date.now()}&sig=1` : file;

const feedItem = (video) => `<item><title>${escapeXml(video.title)}</title><pubDate>${video.date}</pubDate>
${video.guid ? `<guid isPermaLink="false">${video.guid}</guid>` : ''}${video.page ? `<link>${video.page}</link>` : ''}
<media:content url="${escapeXml(fileOf(video))}" type="video/mp4" duration="${video.duration}"/>
<media:thumbnail url="https://cdn.example.com/${video.id}.jpg"/>
<media:description>${escapeXml(video.description)}</media:description></item>`;

const feed = {
  idOf: (number) => `clip${number}`,
  accepts: () => true,
  routes: {
    '/videos.json': ({ videos }) =>
      videos.map((video) => {
        const { guid: id, title, description, slug, page: pageUrl } = video;
        const thumbnailUrl = `https://cdn.example.com/${video.id}.jpg`;
        return { id, title, description, slug, pageUrl, thumbnailUrl, contentUrl: fileOf(video) };
      }),
    '/videos.rss': ({ videos }) =>
      `<rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/"><channel>${videos.map(feedItem).join('')}</channel></rss>`,
  },
};

export const PROVIDERS = { youtube, vimeo, mux, bunny, cloudflare, wistia, feed };
