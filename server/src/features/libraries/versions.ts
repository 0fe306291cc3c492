import { omitBy } from 'es-toolkit';

import { isEmptyValue } from '../../contracts/clean-text';
import { chaptersInDescription } from '../../contracts/description-chapters';
import { VIDEO_FIELDS } from '../../contracts/video';
import type { VideoField } from '../../contracts/video';
import { isBlank } from '../../platform/text';
import type { ProviderValues } from '../../video/provider-items/item';
import { readVideo } from '../import';
import type { Values } from '../import';
import type { Remark } from '../import/contract';
import type { AvailableVideo } from './adapters/adapter';
import type { LinkSummary } from './links-table';
import { isShared } from './plan';
import { translationsByLocale } from './translations';

/** What a provider says of a video in one locale. */
export interface Version {
  values: Values;
  warnings: Remark[];
  /** Absent where import is to tell it, from the video's page or the library's setting. */
  locale?: string;
  /** Of the Video that it is linked to. */
  documentId?: string;
}

/** Through import's readers, so that what is compared is what a database stores. Throws an `ImportRefusal`. */
function readValues(given: ProviderValues): Pick<Version, 'values' | 'warnings'> {
  const said = Object.entries(given).filter(
    ([field, value]) => value !== undefined && VIDEO_FIELDS.includes(field as VideoField),
  );
  const cells = said
    .filter(([, value]) => !isEmptyValue(value))
    .map(([field, value]) => [field, Array.isArray(value) ? JSON.stringify(value) : String(value)]);
  const { values, warnings } = readVideo(Object.fromEntries(cells), { decimalMark: 'point' });
  const emptied = said.filter(([, value]) => isEmptyValue(value)).map(([field]) => [field, null]);
  return { values: { ...Object.fromEntries(emptied), ...values }, warnings };
}

/** Search engines list no video without a description, so the title stands in for one that is missing. */
function completed(values: ProviderValues, isNew: boolean): ProviderValues {
  const { title, description, duration, chapters } = values;
  const isSaid = description !== undefined;
  const stamped = description && !chapters?.length ? chaptersInDescription(description, duration) : [];
  return {
    ...values,
    description: isBlank(description) && (isSaid || isNew) ? title : description,
    chapters: stamped.length > 0 ? stamped : chapters,
  };
}

interface Site {
  /** The library's. */
  locale: string;
  locales: string[];
}

/** The video's main version, then its translations, then the other locales that are linked to it. */
export function versionsOf(video: AvailableVideo, links: LinkSummary[], site: Site): Version[] {
  const mainLink = links.find(({ translation }) => !translation);
  const mainLocale = mainLink?.locale ?? site.locale;
  const translations = translationsByLocale(video.translations ?? {}, site.locales);
  const valuesIn = (locale: string): ProviderValues => {
    const { title, description } = translations.get(locale) ?? {};
    const texts = title ? { title, description: description || video.values.description } : {};
    return completed({ ...video.values, ...texts }, !mainLink);
  };

  const main = {
    ...readValues(valuesIn(mainLocale)),
    locale: mainLink?.locale ?? video.locale,
    documentId: mainLink?.documentId,
  };
  const linked = links.filter(({ translation, locale }) => translation && site.locales.includes(locale));
  const others = new Set([...translations.keys(), ...linked.map(({ locale }) => locale)]);
  others.delete(mainLocale);
  return [
    main,
    ...[...others].map((locale) => {
      const { values, warnings } = readValues(translations.has(locale) ? valuesIn(locale) : {});
      return {
        values: omitBy(values, (_, field) => isShared(field)),
        warnings,
        locale,
        documentId: linked.find((link) => link.locale === locale)?.documentId ?? main.documentId,
      };
    }),
  ];
}
