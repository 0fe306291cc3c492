import type { Provider } from './provider';

export const PROVIDERS: Provider[] = Object.values(
  import.meta.glob<Provider>('./records/*.ts', { eager: true, import: 'default' }),
);

/** By key. */
export const PROVIDER_NAMES = new Map(PROVIDERS.map(({ key, name }) => [key, name]));

export const OEMBED_PROVIDERS = PROVIDERS.filter(({ oembed }) => oembed).map(({ key }) => key);

const BY_WORD = new Map(
  PROVIDERS.flatMap((provider) =>
    [provider.key, ...(provider.aliases ?? [])].map((word) => [word, provider] as const),
  ),
);

/** `youtubeId`, `youtube_id` and `YouTubeID` all give `youtube` and `id`. */
export function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/you[ _-]tube/g, 'youtube')
    .split(/[^a-z0-9]+/)
    .filter(Boolean);
}

/** The provider that a name such as `lite-youtube`, `vimeoId` or `ytid` speaks of. */
export function providerNamedIn(name: string): Provider | undefined {
  const words = wordsOf(name);
  // `JW Player` and `api.video` are keys without their separators.
  for (const word of [...words, words.join('')]) {
    const provider =
      BY_WORD.get(word) ?? BY_WORD.get(word.replace(/(?:video|player|embed)?(?:id|url)?$/, ''));
    if (provider) return provider;
  }
  return undefined;
}

/** The player of a video of which only the id is known. */
export function playerOfId({ bareId, player }: Provider, id: string): string | undefined {
  return bareId?.test(id) ? player?.({ id }) : undefined;
}
