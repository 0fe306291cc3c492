import type { LibraryProvider } from '../contract';
import type { Adapter } from './adapter';
import { bunny } from './bunny';
import { cloudflare } from './cloudflare';
import { feed } from './feed';
import { mux } from './mux';
import { vimeo } from './vimeo';
import { wistia } from './wistia';
import { youtube } from './youtube';

export const ADAPTERS: Record<LibraryProvider, Adapter> = {
  youtube,
  vimeo,
  mux,
  bunny,
  cloudflare,
  wistia,
  feed,
};
