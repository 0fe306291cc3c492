import type { Database } from '../../platform/database/database';
import type { Hooks } from '../../sitemap/hooks';
import { completed, openQuestionOf } from './completion';
import { lookupsNamed, nameOf } from './lookups-table';

/** Fills the gaps of videos from their providers' stored answers. */
export function createCompleteVideos(database: Database): Hooks['completeVideos'] {
  return async (videos, { settings, sites }) => {
    if (!settings.providerLookups) return videos;
    const questions = videos.map((source) => openQuestionOf(source, sites));
    const names = questions.map((question) => (question ? nameOf(question) : ''));
    const known = await lookupsNamed(await database.current(), names.filter(Boolean));
    return videos.map((source, position) => {
      const [question, lookup] = [questions[position], known.get(names[position] ?? '')];
      return question ? completed(source, question, lookup ? lookup.details : {}) : source;
    });
  };
}
