'use client';
import { useEffect, useState } from 'react';
import type { PageVideo } from 'strapi-plugin-video-sitemap/page';

/** In the page's HTML from the start, since Google does not click. */
export function Player({ video }: { video: PageVideo<string | null> }) {
  const { title, playerUrl, playerUrlAt, playerSize, contentUrl, thumbnailUrl, captions } = video;
  // The browser reads `?t=`, so that one cached page serves every key moment.
  const [start, setStart] = useState(0);
  useEffect(() => setStart(parseInt(new URLSearchParams(location.search).get('t') ?? '', 10) || 0), []);

  if (playerUrl) {
    const src = start > 0 && playerUrlAt ? playerUrlAt.replace('{t}', String(start)) : playerUrl;
    const style = playerSize ? { aspectRatio: playerSize.width / playerSize.height } : undefined;
    return (
      <iframe
        className="player"
        style={style}
        src={src}
        title={title}
        allow="fullscreen; picture-in-picture"
      />
    );
  }
  if (!contentUrl) return thumbnailUrl && <img className="player" src={thumbnailUrl} alt="" />;
  return (
    <video
      className="player"
      src={start > 0 ? `${contentUrl}#t=${start}` : contentUrl}
      poster={thumbnailUrl ?? undefined}
      // A browser shows captions from another origin only so. The file's host must then allow CORS too.
      crossOrigin={captions.length > 0 ? 'anonymous' : undefined}
      controls
      playsInline
    >
      {captions.map(
        ({ trackUrl, language, label }) =>
          trackUrl && (
            <track
              key={trackUrl}
              kind="captions"
              src={trackUrl}
              srcLang={language ?? undefined}
              label={label ?? undefined}
            />
          ),
      )}
    </video>
  );
}
