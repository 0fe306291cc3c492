import { useDocumentRBAC, useForm, useQueryParams } from '@strapi/strapi/admin';
import { useEffect, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { useParams } from 'react-router-dom';

import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { UncheckedVideo } from '../../../../server/src/contracts/video';
import { useAdminMutation } from '../../api/hooks';
import { Filler, type FillerParts, type Outcome } from './filler';
import { readVideo } from './video-file';

const CONSUMER = 'VideoSitemapFillIn';

/** The box and the side panel share their form's filler. A form is known by its `setErrors`, which never changes. */
const fillers = new WeakMap<object, { entry: string; filler: Filler }>();

function fillerOf(form: object, entry: string, parts: FillerParts): Filler {
  const last = fillers.get(form);
  const filler = last?.entry === entry ? last.filler : new Filler(parts);
  filler.parts = parts;
  fillers.set(form, { entry, filler });
  return filler;
}

const dataOf = <Data>(answer: { data: Data } | { error: unknown }): Data | null =>
  'data' in answer ? answer.data : null;

export interface Filling {
  filler: Filler;
  outcome: Outcome | null;
  /** Names the entry and its locale. */
  entry: string;
  /** Whether the form takes no changes at all. */
  isLocked: boolean;
}

export function useFiller(): Filling {
  const { id } = useParams();
  const [{ query }] = useQueryParams<{ plugins?: { i18n?: { locale?: string } } }>();
  const locale = query.plugins?.i18n?.locale;
  const { disabled, modified, onChange, setErrors, getValues, values } = useForm(CONSUMER, (form) => form);
  const rights = useDocumentRBAC(CONSUMER, (all) => all);
  const [findStale] = useAdminMutation('POST /filled-values/stale');
  const [record] = useAdminMutation('POST /filled-values');
  const [lookUp] = useAdminMutation('POST /entries/:uid/lookup');
  const isSaved = id !== undefined && id !== 'create';
  const entry = `${id} ${locale}`;

  const parts: FillerParts = {
    // Strapi 5.27 has no `getValues`.
    values: () => (getValues?.() ?? values) as UncheckedVideo,
    change: (changes) =>
      flushSync(() => Object.entries(changes).forEach(([field, value]) => onChange(field, value))),
    // The form outlives a change of entry or locale, and must not take a late answer about the last one.
    mayEdit: (field) =>
      fillers.get(setErrors)?.entry === entry &&
      !disabled &&
      rights.canUserAction(field, isSaved ? rights.canUpdateFields : rights.canCreateFields, 'string'),
    findStale: async (input) => dataOf(await findStale({ ...input, locale })),
    record,
    lookUp: async (field, url) => dataOf(await lookUp({ locale, [field]: url }, { uid: VIDEO_UID })),
    readVideo,
  };
  const filler = fillerOf(setErrors, entry, parts);

  // React allows no `flushSync` inside an effect.
  useEffect(() => queueMicrotask(() => filler.observe(modified)), [filler, modified, values]);
  const outcome = useSyncExternalStore(filler.subscribe, () => filler.outcome);
  return { filler, outcome, entry, isLocked: disabled || !(isSaved ? rights.canUpdate : rights.canCreate) };
}
