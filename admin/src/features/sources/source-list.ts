import { getFetchClient, type StrapiApp } from '@strapi/strapi/admin';

import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { SourceType } from '../../../../server/src/features/sources/contract';
import { requestFor } from '../../api/request';

const LIST_VIEW = /\/content-manager\/collection-types\/([^/]+)\/?$/;

/**
 * Returns whether the list on screen is a source's. The hook for columns can neither wait nor tell the type,
 * but the list view does wait for its permissions, so the answer is fetched along with those.
 */
export function watchSourceLists(app: StrapiApp): () => boolean {
  let visit: { pathname: string; isSource: boolean; loaded?: Promise<void> } | undefined;

  async function isSource(uid: string): Promise<boolean> {
    const { url } = requestFor('GET /sources/in-use', undefined);
    try {
      const { data } = await getFetchClient().get<SourceType[]>(url);
      return data.some((type) => type.uid === uid);
    } catch {
      // The list is of use without our column.
      return false;
    }
  }

  app.addRBACMiddleware(({ user }) => (next) => async (permissions) => {
    const { pathname } = window.location;
    const current = (visit = visit?.pathname === pathname ? visit : { pathname, isSource: false });
    const uid = user && LIST_VIEW.exec(pathname)?.[1];
    if (uid && uid !== VIDEO_UID)
      current.loaded ??= isSource(decodeURIComponent(uid)).then((answer) => void (current.isSource = answer));
    await current.loaded;
    return next(permissions);
  });

  return () => visit?.pathname === window.location.pathname && visit.isSource;
}
