import type { Database } from '../../platform/database/database';
import { rootRoute } from '../../sitemap/serve/routes';
import type { CaptionFacts } from '../../video/captions';
import type { SourceVideo } from '../../video/source-video';
import type { Feature } from '../feature';
import { captionFileSchema, findCaptionFiles } from './caption-files-table';
import { createCaptionsController } from './controller';
import { createCatchUpJob, watchFiles } from './follow-files';
import { watchSaves } from './follow-save';

/** A source or a `transform` may give a bare URL in place of a file. */
const membersOf = ({ video }: SourceVideo): unknown[] => (video.captions ? [video.captions].flat() : []);
const urlOf = (member: unknown): string => String(Object(member).url ?? member);

async function withCaptionFacts(database: Database, videos: SourceVideo[]): Promise<SourceVideo[]> {
  const urls = videos.flatMap(membersOf).map(urlOf);
  if (urls.length === 0) return videos;
  const files = await findCaptionFiles(await database.current(), urls);
  function withFacts(member: unknown): unknown {
    const file = files.get(urlOf(member));
    if (!file) return member;
    const facts: CaptionFacts = { flaw: file.flaw, language: file.headerLanguage ?? file.firstLocale };
    return { ...(typeof member === 'object' ? member : { url: member }), facts };
  }
  return videos.map((source) =>
    source.video.captions
      ? { ...source, video: { ...source.video, captions: membersOf(source).map(withFacts) } }
      : source,
  );
}

export const captions: Feature = {
  contentTypes: { 'caption-file': { schema: captionFileSchema } },
  controllers: { captions: createCaptionsController },
  rootRoutes: [rootRoute('/video-sitemap-captions-:id(\\d{1,9})-:key.vtt', 'captions.serve')],
  hooks: ({ database }) => ({ completeVideos: (videos) => withCaptionFacts(database, videos) }),
  jobs: (core) => [createCatchUpJob(core)],
  bootstrap(core) {
    watchFiles(core);
    watchSaves(core);
  },
};
