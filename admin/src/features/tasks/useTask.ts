import { adminApi } from '@strapi/strapi/admin';
import { useEffect, useState } from 'react';

import type { FollowedTask } from '../../../../server/src/features/tasks/contract';
import { type RequestError, useAdminMutation, useAdminQuery } from '../../api/hooks';

const POLL_MS = 500;

/** The Content Manager's own. A form that it had kept would otherwise save the old values again. */
const ENTRY_TAGS = ['Document', 'RecentDocumentList', 'CountDocuments'];

const api = adminApi.enhanceEndpoints({ addTagTypes: ENTRY_TAGS }).injectEndpoints({
  endpoints: (builder) => ({
    videoSitemapForgetEntries: builder.mutation<null, undefined>({
      queryFn: () => ({ data: null }),
      invalidatesTags: ENTRY_TAGS,
    }),
  }),
});

export interface Following {
  task: FollowedTask | undefined;
  error: RequestError | undefined;
  /** Resolves with whether the server has accepted it. */
  send(command: 'run' | 'stop' | 'undo'): Promise<boolean>;
}

/** Follows a task for as long as it runs. */
export function useTask(id: number | undefined): Following {
  const params = { id: String(id) };
  const query = useAdminQuery('GET /tasks/:id', undefined, {
    params,
    skip: id === undefined,
    pollingInterval: (task) => (task?.state === 'running' ? POLL_MS : 0),
  });
  const [[run], [stop], [undo]] = [
    useAdminMutation('POST /tasks/:id/run'),
    useAdminMutation('POST /tasks/:id/stop'),
    useAdminMutation('POST /tasks/:id/undo'),
  ];
  const [forgetEntries] = api.useVideoSitemapForgetEntriesMutation();
  const [refusal, setRefusal] = useState<{ id?: number; error?: RequestError }>({});
  const task = id === undefined ? undefined : query.currentData;

  const endedStep = task && task.step !== 'preview' && task.state !== 'running' && task.step;
  useEffect(() => void (endedStep && forgetEntries(undefined)), [id, endedStep, forgetEntries]);

  async function send(command: 'run' | 'stop' | 'undo'): Promise<boolean> {
    const answer = await { run, stop, undo }[command](undefined, params);
    setRefusal({ id, ...answer });
    return 'data' in answer;
  }
  return { task, error: (refusal.id === id && refusal.error) || query.error, send };
}
