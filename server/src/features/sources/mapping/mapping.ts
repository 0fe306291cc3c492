import type { SourceSetting } from '../../../contracts/sources';
import type { VideoField } from '../../../contracts/video';
import type { Origins } from '../../../video/source-video';
import type { Path } from './paths';
import type { Hop, Plan } from './plan';

export type Form = { path: Path } | { parts: (string | Path)[] } | { value: unknown };

/** A source whose paths have been checked against the models. */
export interface Mapping {
  setting: SourceSetting;
  each: Path | null;
  /** By the path as the pattern spells it. */
  placeholders: Map<string, Path>;
  fields: Map<VideoField, Form[]>;
  discover: Path[];
  robots: Path | null;
  origins: Origins;
  plan: Plan;
  /** The ways to all that its videos depend on, which is also what its filters look at. */
  routes: Hop[][];
  /** Every path that it reads, from the entry, with the keys of the setting that name it. */
  uses: { at: string[]; names: string[] }[];
}

export const PLAYBACK_FIELDS = ['file', 'contentUrl', 'playerUrl'] as const;
export const THUMBNAIL_FIELDS = ['thumbnail', 'thumbnailUrl'] as const;

export function pathsOfForm(form: Form): Path[] {
  if ('path' in form) return [form.path];
  return 'parts' in form ? form.parts.filter((part) => typeof part !== 'string') : [];
}

/** As an editor finds it, from the entry. */
export function spellPath({ names, fromEntry }: Path, each: Path | null): string {
  return [...(each && !fromEntry ? each.names : []), ...names].join('.');
}

/** A finding about a missing thumbnail names one attribute, and the source may have mapped its twin. */
const TWINS: readonly (readonly VideoField[])[] = [PLAYBACK_FIELDS, THUMBNAIL_FIELDS, ['slug', 'pageUrl']];

export function originsOf({
  fields,
  each,
  placeholders,
}: Pick<Mapping, 'fields' | 'each' | 'placeholders'>): Origins {
  const spell = (paths: Path[]): string[] => [...new Set(paths.map((path) => spellPath(path, each)))];
  const origins: Origins = {};
  for (const [field, forms] of fields) origins[field] = spell(forms.flatMap(pathsOfForm));
  origins['{slug}'] = origins.slug;
  for (const [text, path] of placeholders) origins[`{${text}}`] = spell([path]);
  if (placeholders.size > 0) origins.slug = [...(origins.slug ?? []), ...spell([...placeholders.values()])];
  for (const twins of TWINS) {
    const shared = [...new Set(twins.flatMap((field) => origins[field] ?? []))];
    for (const field of twins) origins[field] ??= shared;
  }
  return origins;
}

const GIVEN_BY_EMBEDS: readonly VideoField[] = [...PLAYBACK_FIELDS, ...THUMBNAIL_FIELDS, 'title'];

/** Every path, from the entry, that can end up in a field. */
export function pathsBehind({ origins, discover, each }: Mapping, field: VideoField): string[] {
  const twins = TWINS.find((fields) => fields.includes(field)) ?? [field];
  const searched = GIVEN_BY_EMBEDS.includes(field) ? discover.map((path) => spellPath(path, each)) : [];
  return [...twins.flatMap((twin) => origins[twin] ?? []), ...searched];
}
