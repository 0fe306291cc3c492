import { z } from 'zod';

import type { SourcesApi } from './contract';
import { imageCheckOf } from '../../platform/admin/content-security-policy';
import type { Endpoints } from '../../platform/admin/endpoints';
import type { SourceEditor } from './source-editor';

export function sourceEndpoints(editor: SourceEditor): Endpoints<keyof SourcesApi> {
  return {
    'GET /sources/in-use': {
      permission: ({ ability }) => editor.mayReadAnyType(ability),
      handle: (_, { ability }) => editor.typesInUse(ability),
    },
    'GET /sources/types': { permission: 'readSettings', handle: () => editor.types() },
    'GET /sources/found': { permission: 'updateSettings', handle: (_, { ability }) => editor.found(ability) },
    'GET /sources/types/:uid': {
      permission: 'updateSettings',
      handle: async (_, { params }) => editor.detailsOf(String(params.uid)),
    },
    'POST /sources/preview': {
      permission: 'updateSettings',
      input: z.object({ source: z.looseObject({}) }),
      handle: ({ source }, { ability, ctx }) => editor.preview(ability, source, imageCheckOf(ctx)),
    },
  };
}
