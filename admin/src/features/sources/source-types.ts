import { useAuth } from '@strapi/strapi/admin';

import { VIDEO_UID } from '../../../../server/src/contracts/ids';
import type { SourceType } from '../../../../server/src/features/sources/contract';
import { useAdminQuery } from '../../api/hooks';

/** The content type as the sitemap's sources know it. `undefined` for any other, and until the answer has come. */
export function useSourceType(uid: string): SourceType | undefined {
  const mayRead = useAuth('useSourceType', ({ permissions }) =>
    permissions.some(({ subject }) => subject === uid),
  );
  const { data } = useAdminQuery('GET /sources/in-use', undefined, { skip: !mayRead || uid === VIDEO_UID });
  return data?.find((type) => type.uid === uid);
}
