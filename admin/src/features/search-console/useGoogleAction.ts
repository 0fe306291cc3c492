import { useNotification } from '@strapi/strapi/admin';
import { useState } from 'react';

import type { InputOf } from '../../../../server/src/contracts/admin-api';
import type {
  SearchConsoleApi,
  SearchConsoleFailure,
} from '../../../../server/src/features/search-console/contract';
import { useAdminMutation } from '../../api/hooks';
import type { PathParams } from '../../api/request';
import { useText } from '../../translations/useText';

interface GoogleAction<Route extends keyof SearchConsoleApi> {
  /** Tells whether it was done. */
  run(input: InputOf<Route>, params?: PathParams): Promise<boolean>;
  isLoading: boolean;
  /** Why Google refused the last run. */
  failure: SearchConsoleFailure | null;
}

export function useGoogleAction<Route extends keyof SearchConsoleApi>(route: Route): GoogleAction<Route> {
  const t = useText();
  const { toggleNotification } = useNotification();
  const [send, { isLoading }] = useAdminMutation(route);
  const [failure, setFailure] = useState<SearchConsoleFailure | null>(null);

  async function run(input: InputOf<Route>, params?: PathParams): Promise<boolean> {
    setFailure(null);
    const outcome = await send(input, params);
    if ('error' in outcome) {
      toggleNotification({ type: 'danger', message: t('google.actionError') });
      return false;
    }
    const { failure: refusal = null } = outcome.data as { failure?: SearchConsoleFailure | null };
    setFailure(refusal);
    return refusal === null;
  }
  return { run, isLoading, failure };
}
