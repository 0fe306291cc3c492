import { useFetchClient } from '@strapi/strapi/admin';
import { useEffect, useState } from 'react';
import { useIntl } from 'react-intl';

import type { OutputOf } from '../../../../server/src/contracts/admin-api';
import { IMPORT_FILE_FIELD } from '../../../../server/src/features/import/contract';
import type { RequestError } from '../../api/hooks';
import { requestFor } from '../../api/request';

export type Outcome = { data: OutputOf<'POST /compare'> } | { error: RequestError };

/** A file, or an address. Each new object is compared anew. */
export interface Question {
  earlier: File | string;
}

/** `null` until the question is answered. The server stops when the question is withdrawn. */
export function useComparison(question: Question | null): Outcome | null {
  const { post } = useFetchClient();
  const { locale } = useIntl();
  const [answer, setAnswer] = useState<{ question: Question; outcome: Outcome } | null>(null);

  useEffect(() => {
    if (!question) return;
    const { earlier } = question;
    const form = new FormData();
    form.set('language', locale);
    form.set(typeof earlier === 'string' ? 'address' : IMPORT_FILE_FIELD, earlier);
    const request = new AbortController();
    const settle = (outcome: Outcome) => request.signal.aborted || setAnswer({ question, outcome });
    post<OutputOf<'POST /compare'>>(requestFor('POST /compare', {}).url, form, {
      signal: request.signal,
    }).then(settle, (error: RequestError) => settle({ error }));
    return () => request.abort();
  }, [question, locale, post]);

  return answer?.question === question ? answer.outcome : null;
}
