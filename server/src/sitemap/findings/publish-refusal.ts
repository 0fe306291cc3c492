import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';
import { groupBy } from 'es-toolkit';

import { messageOf } from '../../contracts/findings/describe';
import { severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import { formatMessage, languageOf } from '../../contracts/messages';
import type { Language } from '../../contracts/messages';
import type { Ability } from '../../platform/admin/ability';
import { findingsOf } from '../entries/entry';
import type { Entry } from '../entries/entry';
import type { Source } from '../read/source';
import type { AccessReader, ReadAccess } from './read-access';

const REFUSAL = {
  en: '{names} – Search engines could not list {count, plural, one {this video} other {these videos}}. {reasons}',
  fr: '{names} – Les moteurs de recherche ne pourraient pas lister {count, plural, one {cette vidéo} other {ces vidéos}}. {reasons}',
};

interface RefusedVideo {
  name: string;
  language: Language;
  problems: { message: string }[];
}

const videosOfRefusal = new WeakMap<object, RefusedVideo[]>();

/** Videos with the same errors are named together, so that a hundred of them still give a short message. */
function refusalOf(videos: RefusedVideo[]): Error {
  const alike = groupBy(videos, ({ problems }) => problems.map(({ message }) => message).join(' '));
  const language = videos[0]?.language ?? 'en';
  const sentences = Object.entries(alike).map(([reasons, group]) => {
    const names = group.map(({ name }) => name).join(', ');
    return formatMessage(REFUSAL[language], { names, count: group.length, reasons }, language);
  });
  const details = { errors: videos.flatMap(({ problems }) => problems) };
  const refusal = new errors.ValidationError(sentences.join(' '), details);
  videosOfRefusal.set(refusal, videos);
  return refusal;
}

/** One refusal for the videos of all that are among `failures`. An `error` that is no refusal stays as it is. */
export function joinRefusals(error: unknown, failures: unknown[]): unknown {
  const videosOf = (failure: unknown): RefusedVideo[] => videosOfRefusal.get(failure as object) ?? [];
  return videosOf(error).length > 0 ? refusalOf(failures.flatMap(videosOf)) : error;
}

const NO_RIGHTS: Ability = { can: () => false, rulesFor: () => [] };

export const errorsOf = (entry: Entry): Finding[] =>
  findingsOf(entry).filter((finding) => severityOf(finding) === 'error');

/** The error for videos that may not be published. Each is named, since a bulk publish shows nothing but the message. */
export type WriteRefusal = (entries: Entry[], source: Source) => Promise<Error>;

/** For a user of the admin panel, a refusal is in their language, and quotes only what they may read. */
export function createRefusalWriter(strapi: Core.Strapi, accessTo: AccessReader): WriteRefusal {
  async function accessToEntry(ability: Ability, source: Source, entry: Entry): Promise<ReadAccess> {
    const { uid, documentId, locale } = entry;
    const access = accessTo(ability, source);
    const where = { $and: [{ documentId, ...(locale && { locale }) }, access.where] };
    return (await strapi.db.query(uid).count({ where })) > 0 ? access : accessTo(NO_RIGHTS, source);
  }

  return async (entries, source) => {
    const { user, userAbility } = strapi.requestContext.get()?.state ?? {};
    const language = languageOf(user?.preferedLanguage ?? 'en');
    const videos: RefusedVideo[] = [];
    for (const entry of entries) {
      const { documentId, locale } = entry;
      const access = userAbility ? await accessToEntry(userAbility, source, entry) : undefined;
      const title = (access?.coversField('title', locale) ?? true) && entry.title;
      const problems = errorsOf(entry).map((error) => {
        const finding = access?.conceal(error, locale) ?? error;
        const path = (finding.from ? finding.from[0]?.split('.') : finding.field && [finding.field]) ?? [];
        const message = messageOf(finding, language);
        return { name: 'ValidationError', path, message, finding, documentId, locale };
      });
      videos.push({ name: `${title || documentId}${locale ? ` (${locale})` : ''}`, language, problems });
    }
    return refusalOf(videos);
  };
}
