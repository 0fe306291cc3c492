import { oncePerCore } from '../feature';
import type { Feature } from '../feature';
import { allVideosEndpoints } from './endpoints';
import { createVideoSearch } from './search';
import { createVideosService } from './service';

export type { FoundVideo } from './results';
export { readScope } from './scope';
export type { VideoSearch } from './search';
export { sortSchema } from './where';

/** It is made from every feature's hooks, so call it at its first use, and not while making those. */
export const videoSearchOf = oncePerCore(createVideoSearch);

export const allVideos: Feature = {
  services: { sitemap: (core) => createVideosService(() => videoSearchOf(core)) },
  endpoints: (core) => allVideosEndpoints(core, () => videoSearchOf(core)),
};
