import type { ReactNode } from 'react';
import type { DocumentPage, PageVideo } from 'strapi-plugin-video-sitemap/page';

import { Player } from './Player';

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function Video({ video, isFirst }: { video: PageVideo<string | null>; isFirst: boolean }) {
  const Heading = isFirst ? 'h1' : 'h2';
  const { title, description, chapters, transcript, liveStart } = video;
  return (
    <article lang={video.locale ?? undefined}>
      <Player video={video} />
      <Heading>{title}</Heading>
      {liveStart && (
        <p>
          Live: <time dateTime={liveStart}>{new Date(liveStart).toUTCString()}</time>
        </p>
      )}
      {description && <p className="description">{description}</p>}
      <ol>
        {chapters.map(({ name, start }) => (
          <li key={start}>
            <a href={`?t=${start}`}>
              {clock(start)} {name}
            </a>
          </li>
        ))}
      </ol>
      {transcript && <p className="transcript">{transcript}</p>}
    </article>
  );
}

export function Watch({ page: { videos, head }, children }: { page: DocumentPage; children?: ReactNode }) {
  return (
    <main>
      {/* React moves the title, the links and the meta tags into the head. */}
      <title>{videos[0].title}</title>
      {head.canonical && <link rel="canonical" href={head.canonical} />}
      {head.alternates.map(({ hreflang, href }) => (
        <link key={hreflang} rel="alternate" hrefLang={hreflang} href={href} />
      ))}
      {head.meta.map((tag, position) => (
        <meta key={position} {...tag} />
      ))}
      <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: head.jsonLd }} />

      {videos.map((video, position) => (
        <Video key={position} video={video} isFirst={position === 0} />
      ))}
      {children}
    </main>
  );
}
