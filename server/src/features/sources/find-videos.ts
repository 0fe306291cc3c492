import { chunk, range } from 'es-toolkit';

import type { Ability } from '../../platform/admin/ability';
import { readInParts } from '../../platform/content/text-budget';
import { cleanText } from '../../platform/text';
import type { PluginCore } from '../../sitemap/core';
import type { Source } from '../../sitemap/read/source';
import { canPlay } from '../../video/source-video';
import type { SourceVideo } from '../../video/source-video';
import type { FoundVideos } from './contract';
import type { MappedSources } from './mapped-sources';
import { canBeSource } from './mapping/compile';
import type { Model } from './mapping/models';
import { suggestSources } from './mapping/suggest';
import { visibleTypesOf } from './reading/models';
import { unreadableIn } from './source-access';

/** A larger type is read in runs that are spread from its oldest entry to its newest. */
const SAMPLE = { runs: 10, entriesPerRun: 50 };
const SAMPLE_SIZE = SAMPLE.runs * SAMPLE.entriesPerRun;

interface Sample {
  ids: number[];
  total: number;
}

async function sampleOf({ strapi }: PluginCore, { uid, hasDrafts }: Model): Promise<Sample> {
  const where = hasDrafts ? { publishedAt: { $notNull: true } } : {};
  const rows = strapi.db.query(uid);
  const total = await rows.count({ where });
  const lastOffset = total - SAMPLE.entriesPerRun;
  const runs =
    total <= SAMPLE_SIZE
      ? [{ offset: 0, limit: SAMPLE_SIZE }]
      : range(SAMPLE.runs).map((run) => ({
          offset: Math.round((run * lastOffset) / (SAMPLE.runs - 1)),
          limit: SAMPLE.entriesPerRun,
        }));
  const ids: number[] = [];
  for (const run of runs) {
    const found: { id: number }[] = await rows.findMany({
      select: ['id'],
      where,
      orderBy: { id: 'asc' },
      ...run,
    });
    ids.push(...found.map(({ id }) => id));
  }
  return { ids, total };
}

const placeholdersOf = ({ documentId, locale, video, mapped }: SourceVideo): FoundVideos['example'] => ({
  documentId,
  locale: locale ?? '',
  slug: cleanText(video.slug),
  ...mapped?.placeholders,
});

async function countVideos(
  source: Source,
  { ids, total }: Sample,
): Promise<Pick<FoundVideos, 'videos' | 'isEstimate' | 'example'>> {
  let videos = 0;
  let example = {};
  for (const run of chunk(ids, SAMPLE.entriesPerRun)) {
    for await (const { result } of readInParts(run, (part, budget) => source.read(part, budget))) {
      const playing = result.filter(({ video }) => canPlay(video));
      const last = playing.at(-1);
      videos += playing.length;
      if (last) example = placeholdersOf(last);
    }
  }
  const isEstimate = ids.length < total && videos > 0;
  return { videos: isEstimate ? Math.round((videos * total) / ids.length) : videos, isEstimate, example };
}

/** Tries each suggested mapping on the published entries. It stores nothing, and needs no site URL. */
export async function findVideos(
  core: PluginCore,
  { models, tryOut }: MappedSources,
  ability: Ability,
): Promise<FoundVideos[]> {
  const { embedHosts } = await core.setupReader.settings();
  const all = (await core.locales.all()).map(({ code }) => code);
  const found: FoundVideos[] = [];

  for (const model of visibleTypesOf(core.strapi).map(models).filter(canBeSource)) {
    const suggestions = suggestSources(models, model).filter(
      ({ kind, source }) =>
        kind !== 'none' &&
        unreadableIn(core.strapi, models, ability, source, { listed: all, all }).length === 0,
    );
    if (suggestions.length === 0) continue;
    const sample = await sampleOf(core, model);
    for (const suggestion of sample.total > 0 ? suggestions : []) {
      const outcome = await tryOut(suggestion.source, embedHosts);
      if ('problems' in outcome) continue;
      const count = await countVideos(outcome.source, sample);
      if (count.videos > 0) found.push({ ...suggestion, displayName: model.displayName, ...count });
    }
  }
  return found.sort((a, b) => b.videos - a.videos);
}
