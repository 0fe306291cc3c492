import { omit, omitBy, pick } from 'es-toolkit';

import { VIDEO_UID } from '../../contracts/ids';
import type { Remark } from '../../contracts/remarks';
import { excerpt } from '../../platform/text';
import { batchesOf, createIdentifier, placeAddresses, readSites, withMatcher } from '../import';
import type { MatchVideos } from '../import';
import { addChange, addNote } from '../tasks';
import { setFingerprint } from './links-table';
import { valuesOf } from './prepare';
import type { PreparedVideo } from './prepare';
import { namedVideo } from './run';
import type { Run } from './run';
import { createVersionSaver } from './save-version';
import type { SavedVersion, VersionToSave } from './save-version';
import type { Spool } from './spool';

/** A changed video, and what has become of it so far. */
interface VideoToSave extends Omit<PreparedVideo, 'versions'> {
  /** The main one, if it can be saved, and then the translations. */
  versions: VersionToSave[];
  results: SavedVersion[];
  failed: Remark[];
  warnings: Remark[];
}

/** Finds the Video that each changed video is, has the writer save it, and counts it once, whatever its locales. */
export async function saveChanges(
  run: Run,
  changed: Spool<PreparedVideo>,
  listedIds: ReadonlySet<string>,
): Promise<void> {
  const { core, task, library } = run;
  const { report } = task;
  const sites = await readSites(core);
  const identify = createIdentifier(sites, await core.locales.all(), library.locale);
  const saveVersion = createVersionSaver(run, listedIds);
  const isFeed = library.provider === 'feed';
  let [line, undescribed] = [0, 0];

  async function matchVideos(
    batch: PreparedVideo[],
    match: MatchVideos,
    isLast: boolean,
  ): Promise<VideoToSave[]> {
    const videos: VideoToSave[] = [];
    const found = batch.flatMap(({ versions, ...prepared }) => {
      const video: VideoToSave = { ...prepared, versions: [], results: [], failed: [], warnings: [] };
      videos.push(video);
      const playback = pick(versions[0]?.values ?? {}, ['playerUrl', 'contentUrl']);
      return versions.flatMap((version, position) => {
        const given = omitBy(version.values, (value) => value === null);
        const values = isFeed ? placeAddresses(given, sites) : { ...playback, ...given };
        const candidate = identify({ line: ++line, video: { ...version, values, hreflang: video.hreflang } });
        if ('failure' in candidate) video.failed.push(candidate.failure);
        return 'identity' in candidate
          ? { video, version, candidate, isMain: position === 0, isOnly: versions.length === 1 }
          : [];
      });
    });
    const matches = await match(
      found.map(({ candidate }) => ({ ...candidate, ignoresSlug: true })),
      isLast,
    );
    for (const [at, { video, version, candidate, isMain, isOnly }] of found.entries()) {
      const { address, firstLine, isSlugTaken } = matches[at] ?? {};
      const { values: given, warnings } = candidate.video;
      const values = isSlugTaken ? omit(given, ['slug']) : given;
      if (isSlugTaken && !address)
        video.warnings.push({ kind: 'slug-taken', values: { value: excerpt(given.slug) } });
      video.warnings.push(...(firstLine ? [{ kind: 'same-video' }] : warnings));
      if (firstLine || isMain !== (video.versions.length === 0)) continue;
      video.versions.push({
        ...{ uid: VIDEO_UID, item: video.id, linkedId: version.documentId, isMatched: Boolean(address) },
        documentId: address?.documentId ?? version.documentId,
        locale: address?.locale ?? candidate.identity.locale,
        values: isFeed
          ? {
              ...omit(version.values, ['slug', ...Object.keys(candidate.video.values)] as 'slug'[]),
              ...values,
            }
          : version.values,
        fingerprint: isOnly ? video.fingerprint : null,
      });
    }
    return videos;
  }

  /** Gives the videos as their versions are done. */
  async function* save(versions: (VersionToSave & { video: VideoToSave })[]): AsyncGenerator<VideoToSave[]> {
    for await (const outcomes of task.write(versions, saveVersion)) {
      for (const {
        item: { video },
        ...outcome
      } of outcomes) {
        if ('result' in outcome) video.results.push(outcome.result);
        else video.failed.push(outcome.refusal);
      }
      yield outcomes.map(({ item }) => item.video);
    }
  }

  /** With translations, a video is done only when the last of them is. */
  async function saveTranslations(videos: VideoToSave[]): Promise<void> {
    const translations = videos.flatMap((video) => {
      const [main] = video.results;
      const { link } = main ?? {};
      const others = link ? video.versions.slice(1).filter(({ locale }) => locale !== link.locale) : [];
      return others.map((one) => ({
        ...one,
        video,
        main,
        documentId: one.isMatched ? one.documentId : link?.documentId,
      }));
    });
    for await (const done of save(translations)) {
      for (const { results, versions, fingerprint } of task.step === 'run' ? new Set(done) : []) {
        const isSettled = results.length === versions.length && results.every((one) => one.isSettled);
        if (isSettled && results[0]?.link && fingerprint)
          await setFingerprint(core.database.pool, results[0].link, fingerprint);
      }
    }
  }

  function addToReport({ id, title, results, failed, warnings, lacksDescription }: VideoToSave): void {
    const [main] = results;
    const named = namedVideo(id, title, main?.exists ? main.link : undefined);
    for (const remark of failed) addNote(report, 'failed', named, remark);
    const remark = results.find((result) => result.remark)?.remark;
    for (const one of [...warnings, ...(remark ? [remark] : [])]) addNote(report, 'warnings', named, one);
    task.advance({ done: report.done + 1 });
    if (!main) return;
    const outcome =
      main.outcome === 'created'
        ? 'created'
        : results.some((one) => one.outcome !== 'unchanged')
          ? 'updated'
          : 'unchanged';
    report.counts[outcome] += 1;
    if (outcome === 'created' && lacksDescription) undescribed += 1;
    const shown = main.isNewLink ? 'linked' : outcome;
    if (shown !== 'unchanged') addChange(report, { ...named, outcome: shown, fields: main.fields ?? [] });
  }

  await withMatcher(core, task, { sites, anyPage: true }, async (match) => {
    task.advance({ phase: 'saving', done: 0, total: changed.count() });
    for await (const { batch, isLast } of batchesOf(changed.read(), valuesOf)) {
      const videos = await matchVideos(batch, match, isLast);
      videos.filter(({ versions }) => versions.length === 0).forEach(addToReport);
      for await (const done of save(
        videos.flatMap((video) => video.versions.slice(0, 1).map((main) => ({ ...main, video }))),
      ))
        await saveTranslations(done).finally(() => done.forEach(addToReport));
    }
  });
  if (undescribed > 0) report.notices.push({ kind: 'title-as-description', values: { count: undescribed } });
}
