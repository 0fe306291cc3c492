import type { IndexNow } from '../../services/other-hosts/index-now';
import type { Endpoints } from './endpoint';

export function indexNowEndpoints(indexNow: IndexNow): Endpoints<'GET /index-now'> {
  return {
    'GET /index-now': {
      permission: 'readStatus',
      handle: async () => ({ status: await indexNow.status() }),
    },
  };
}
