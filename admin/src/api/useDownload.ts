import { useFetchClient, useNotification } from '@strapi/strapi/admin';
import { useState } from 'react';

import type { AdminRoute, InputOf } from '../../../server/src/contracts/admin-api';
import { requestFor } from './request';

/** Saves a route's answer as a file. A plain link cannot carry the admin's token. */
export function useDownload<Route extends AdminRoute>(
  route: Route,
  fileName: string,
  failure: string,
): [download: (input: InputOf<Route>) => Promise<void>, isLoading: boolean] {
  const { get } = useFetchClient();
  const { toggleNotification } = useNotification();
  const [isLoading, setLoading] = useState(false);

  async function download(input: InputOf<Route>): Promise<void> {
    setLoading(true);
    try {
      const { data } = await get(requestFor(route, input).url, { responseType: 'blob' });
      const href = URL.createObjectURL(data);
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
      URL.revokeObjectURL(href);
    } catch {
      toggleNotification({ type: 'danger', message: failure });
    } finally {
      setLoading(false);
    }
  }
  return [download, isLoading];
}
