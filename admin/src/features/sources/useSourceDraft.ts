import { useDebounce } from '@strapi/strapi/admin';
import { useEffect, useMemo, useState } from 'react';

import type { SourceSetting } from '../../../../server/src/contracts/sources';
import type {
  SourcePreview,
  Suggestion,
  TypeDetails,
} from '../../../../server/src/features/sources/contract';
import { type Query, useAdminQuery } from '../../api/hooks';
import { reasonOf } from '../../settings/refusals';
import { useText } from '../../translations/useText';
import {
  type Draft,
  type DraftProps,
  isTwin,
  parseJson,
  sameVideos,
  toDraft,
  toSetting,
  withFreeName,
} from './draft';

const TYPING_PAUSE_MS = 350;

interface SourceDraft {
  uid: string | undefined;
  chooseType: (uid: string) => void;
  details: Query<TypeDetails>;
  /** The suggestion that the draft started from. */
  suggestion: Suggestion | undefined;
  follow: (suggestion: Suggestion) => void;
  /** Absent until a type is chosen and its suggestions have come. */
  form: DraftProps | undefined;
  preview: Query<SourcePreview>;
  /** The source, unless something is known to be wrong with it. */
  result: SourceSetting | undefined;
  /** Whether closing the dialog would lose a mapping. */
  isChanged: boolean;
}

export function useSourceDraft(initial: SourceSetting | undefined, others: SourceSetting[]): SourceDraft {
  const t = useText();
  const [uid, setUid] = useState(initial?.uid);
  const [draft, setDraft] = useState<Draft | undefined>(initial && toDraft(initial));
  const [suggestion, setSuggestion] = useState<Suggestion>();
  const details = useAdminQuery('GET /sources/types/:uid', undefined, {
    params: { uid: uid ?? '' },
    skip: !uid,
  });

  const follow = (chosen: Suggestion) => {
    setSuggestion(chosen);
    setDraft(toDraft(withFreeName({ ...chosen.source, name: draft?.name }, others)));
  };
  useEffect(() => {
    const suggestions = draft ? [] : (details.currentData?.suggestions ?? []);
    const unused = suggestions.find(({ source }) => !others.some((other) => sameVideos(source, other)));
    const first = unused ?? suggestions[0];
    if (first) follow(first);
  });

  const setting = useMemo(() => draft && toSetting(draft), [draft]);
  const source = useDebounce(setting, TYPING_PAUSE_MS);
  const preview = useAdminQuery('POST /sources/preview', { source }, { skip: !source });
  const problems = preview.data?.state === 'refused' ? preview.data.problems : [];

  const errors = new Map(problems.map((problem) => [problem.path.join('.'), reasonOf(problem, t)]));
  if (draft?.filters.trim() && parseJson(draft.filters) === undefined)
    errors.set('filters', t('sources.filters.syntax'));
  if (draft && others.some((other) => isTwin(other, draft))) errors.set('name', t('reason.source-twin'));

  return {
    uid,
    chooseType(chosen) {
      setUid(chosen);
      setDraft(undefined);
    },
    details,
    suggestion,
    follow,
    form: draft && {
      draft,
      paths: details.currentData?.paths ?? [],
      change: (changes) => setDraft({ ...draft, ...changes }),
      errorAt: (...keys) => [...errors].find(([at]) => `${at}.`.startsWith(`${keys.join('.')}.`))?.[1],
    },
    preview,
    isChanged: JSON.stringify(setting) !== JSON.stringify(initial && toSetting(toDraft(initial))),
    result: errors.size === 0 ? setting : undefined,
  };
}
