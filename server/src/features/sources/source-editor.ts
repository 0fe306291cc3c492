import { errors } from '@strapi/utils';

import type { SettingProblem } from '../../contracts/settings';
import type { SourceSetting } from '../../contracts/sources';
import type {
  FoundVideos,
  PathChoice,
  PreviewedVideo,
  SourcePreview,
  SourceType,
  TypeChoice,
  TypeDetails,
} from './contract';
import { READ_ACTION } from '../../platform/admin/ability';
import type { Ability } from '../../platform/admin/ability';
import type { ImageCheck } from '../../platform/admin/content-security-policy';
import { problemOf } from '../../settings/mistakes';
import { SettingsError, settingProblem, parseWith } from '../../settings/problems';
import type { PluginCore } from '../../sitemap/core';
import { readsEveryEntry } from '../../sitemap/findings/read-access';
import type { ReadAccess } from '../../sitemap/findings/read-access';
import type { Source } from '../../sitemap/read/source';
import type { Setup } from '../../sitemap/setup';
import { presentInspections } from '../panel';
import { findVideos } from './find-videos';
import type { MappedSources } from './mapped-sources';
import { canBeSource } from './mapping/compile';
import { leavesOf } from './mapping/leaves';
import type { Leaf } from './mapping/leaves';
import { isRichText } from './mapping/markup';
import { isLink } from './mapping/models';
import { suggestSources } from './mapping/suggest';
import { sourceMistakes } from './mistakes';
import { visibleTypesOf } from './reading/models';
import { sourceSchema } from './schema';
import { unreadableIn } from './source-access';

const PREVIEW = { videos: 5, entries: 1_000, entriesAtOnce: 50 };

/** What the admin panel asks in order to edit sources, and to know them in the Content Manager. */
export interface SourceEditor {
  mayReadAnyType(ability: Ability): boolean;
  typesInUse(ability: Ability): Promise<SourceType[]>;
  /** Those to choose from, and any other that a source names. */
  types(): Promise<TypeChoice[]>;
  found(ability: Ability): Promise<FoundVideos[]>;
  detailsOf(uid: string): TypeDetails;
  /** Stores nothing, and reads only entries that the user may. */
  preview(ability: Ability, source: unknown, mayLoad: ImageCheck): Promise<SourcePreview>;
}

function choicesOf({ path, attribute }: Leaf): PathChoice[] {
  const { type, many, targets } = attribute;
  if (!isLink(attribute) || type === 'media')
    return [{ path, use: isRichText(attribute) ? 'text' : 'value' }];
  return many ? [{ path, use: 'items', ...(type === 'dynamiczone' && { components: targets }) }] : [];
}

export function createSourceEditor(core: PluginCore, mappedSources: MappedSources): SourceEditor {
  const { strapi, setupReader, inspector, accessTo, locales } = core;
  const { models } = mappedSources;
  const savedSources = async (): Promise<SourceSetting[]> => (await setupReader.settings()).sources;

  const describe = (uids: string[]): SourceType[] =>
    [...new Set(uids)]
      .map(models)
      .filter(canBeSource)
      .map(({ uid, displayName, kind }) => ({ uid, displayName, isSingle: kind === 'singleType' }))
      .sort((a, b) => a.displayName.localeCompare(b.displayName));

  /**
   * A value that may not be read can be concealed. But which entries pass a filter on it would give it away,
   * and a preview without its pages' URLs would look sound.
   */
  async function unreadableKeys(ability: Ability, setting: SourceSetting): Promise<SettingProblem[]> {
    const all = (await locales.all()).map(({ code }) => code);
    const listed = all.filter((code) => readsEveryEntry(ability, { uid: setting.uid, path: null }, code));
    return unreadableIn(strapi, models, ability, setting, { listed, all })
      .filter(({ at }) => at[0] === 'filters' || at[0] === 'pagePattern')
      .map(({ at, reason, value }) => settingProblem(at, reason, value));
  }

  async function readNewest(
    source: Source,
    access: ReadAccess,
    setup: Setup,
    mayLoad: ImageCheck,
  ): Promise<SourcePreview> {
    const published = models(source.uid)?.hasDrafts ? { publishedAt: { $notNull: true } } : {};
    const rows: { id: number; documentId: string }[] = await strapi.db.query(source.uid).findMany({
      select: ['id', 'documentId'],
      where: { $and: [published, access.where] },
      orderBy: { id: 'desc' },
      limit: PREVIEW.entries,
    });

    const videos: PreviewedVideo[] = [];
    let entries = 0;
    while (entries < rows.length && videos.length < PREVIEW.videos) {
      const ids = rows.slice(entries, entries + PREVIEW.entriesAtOnce).map(({ id }) => id);
      const documentIds = rows.slice(entries, entries + ids.length).map((row) => row.documentId);
      // With their translations, since one may hold the page that another would share.
      const read = await source.read(await source.rowIdsOf(documentIds));
      const inspected = await inspector.inspect(read, setup);
      for (const id of ids) {
        if (videos.length >= PREVIEW.videos) break;
        entries += 1;
        const given = read.filter(({ rowId }) => rowId === id).slice(0, PREVIEW.videos - videos.length);
        if (!given[0]) continue;
        const { documentId, locale } = given[0];
        const own = inspected.filter(({ rowId }) => rowId === id);
        const shown = presentInspections(own, given, { access, mayLoad, settings: setup.settings });
        videos.push(...shown.map((video) => ({ ...video, documentId, locale })));
      }
    }
    return { state: 'read', entries, videos };
  }

  return {
    mayReadAnyType: (ability) =>
      Object.keys(strapi.contentTypes).some((uid) => ability.can(READ_ACTION, uid)),
    async typesInUse(ability) {
      const uids = mappedSources.of(await savedSources()).working.map(({ uid }) => uid);
      return describe(uids.filter((uid) => ability.can(READ_ACTION, uid)));
    },
    async types() {
      const uids = [...visibleTypesOf(strapi), ...(await savedSources()).map(({ uid }) => uid)];
      return describe(uids).map((type) => {
        const model = models(type.uid);
        const suggestions = model ? suggestSources(models, model) : [];
        return {
          ...type,
          mayHoldVideos: suggestions.some(({ kind }) => kind === 'fields' || kind === 'each'),
        };
      });
    },
    found: (ability) => findVideos(core, mappedSources, ability),
    detailsOf(uid) {
      const model = models(uid);
      if (!canBeSource(model))
        throw new errors.NotFoundError(`${uid} is not a content type that can be a source.`);
      return { suggestions: suggestSources(models, model), paths: leavesOf(models, uid).flatMap(choicesOf) };
    },
    async preview(ability, given, mayLoad) {
      try {
        const setting = parseWith(sourceSchema, given);
        const outcome = await mappedSources.tryOut(setting, (await setupReader.settings()).embedHosts);
        if ('problems' in outcome) return { state: 'refused', problems: outcome.problems };
        const problems = [
          ...(await unreadableKeys(ability, setting)),
          ...sourceMistakes(setting, models).map(problemOf),
        ];
        if (problems.length > 0) return { state: 'refused', problems };
        const setup = await setupReader.read();
        return setup
          ? await readNewest(outcome.source, accessTo(ability, outcome.source), setup, mayLoad)
          : { state: 'unconfigured' };
      } catch (error) {
        if (error instanceof SettingsError) return { state: 'refused', problems: error.problems };
        throw error;
      }
    },
  };
}
