import type { Core } from '@strapi/strapi';
import { errors } from '@strapi/utils';

import { messageOf } from '../../contracts/findings/describe';
import { severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import { languageOf } from '../../contracts/messages';
import type { Ability } from '../../platform/admin/ability';
import { findingsOf } from '../entries/entry';
import type { Entry } from '../entries/entry';
import type { Source } from '../read/source';
import type { AccessReader, ReadAccess } from './read-access';

const REFUSAL = {
  en: 'Search engines could not list this video.',
  fr: 'Les moteurs de recherche ne pourraient pas lister cette vidéo.',
};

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
    const sentences: string[] = [];
    const problems: object[] = [];
    for (const entry of entries) {
      const { documentId, locale } = entry;
      const access = userAbility ? await accessToEntry(userAbility, source, entry) : undefined;
      const title = (access?.coversField('title', locale) ?? true) && entry.title;
      sentences.push(`${title || documentId}${locale ? ` (${locale})` : ''} – ${REFUSAL[language]}`);
      for (const finding of errorsOf(entry).map((one) => access?.conceal(one, locale) ?? one)) {
        const path = (finding.from ? finding.from[0]?.split('.') : finding.field && [finding.field]) ?? [];
        const message = messageOf(finding, language);
        sentences.push(message);
        problems.push({ name: 'ValidationError', path, message, finding, documentId, locale });
      }
    }
    return new errors.ValidationError(sentences.join(' '), { errors: problems });
  };
}
