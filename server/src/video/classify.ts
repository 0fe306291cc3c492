import type { EmbedHosts } from '../contracts/video';
import { isPageAboutFile } from './file-pages';
import { fileTypeOf } from './file-types';
import { trustIn } from './hosts';
import { isOtherService } from './other-services';
import type { LinkFault } from './providers/provider';
import { recognizeProvider } from './providers/recognize';
import type { ProviderVideo } from './providers/recognize';

export type Classified =
  | { kind: 'provider'; video: ProviderVideo }
  | { kind: 'file' }
  /** A player or a file, for all that the address tells. */
  | { kind: 'unknown'; isPage: boolean }
  | {
      kind: 'no-video';
      cause: 'type' | 'provider' | 'service' | 'host' | 'page' | LinkFault;
      provider?: string;
    };

/** What an address that was given for a video leads to. The rules, rich text and the form all ask here. */
export function classifyAddress(url: URL, embedHosts: EmbedHosts, mime?: unknown): Classified {
  const type = fileTypeOf(url, mime);
  if (type === 'image' || type === 'audio' || type === 'document') return { kind: 'no-video', cause: 'type' };
  if (type === 'page' && isPageAboutFile(url)) return { kind: 'no-video', cause: 'page' };

  const known = recognizeProvider(url);
  if (known?.form === 'file') return { kind: 'provider', video: known };
  if (type === 'video' && (!known || known.form === 'other')) return { kind: 'file' };

  const trust = trustIn(url, embedHosts);
  if (trust === false) return { kind: 'no-video', cause: 'host' };
  if (known && known.form !== 'other') return { kind: 'provider', video: known };
  if (type === 'script') return { kind: 'no-video', cause: 'type' };
  if (known) return { kind: 'no-video', cause: known.fault ?? 'provider', provider: known.provider.name };
  if (!trust && isOtherService(url)) return { kind: 'no-video', cause: 'service' };
  return { kind: 'unknown', isPage: type === 'page' };
}
