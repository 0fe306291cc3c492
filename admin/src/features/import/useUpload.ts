import { useFetchClient } from '@strapi/strapi/admin';
import { useRef, useState } from 'react';

import { IMPORT_FILE_FIELD, type ImportSettings } from '../../../../server/src/features/import/contract';
import { requestFor } from '../../api/request';

/** The id of the task that the latest upload has started, or why there is none. */
type Upload = number | 'sending' | 'large' | 'other' | undefined;

export function useUpload(): [Upload, (file: File, settings: ImportSettings) => Promise<Upload>] {
  const { post } = useFetchClient();
  const [upload, setUpload] = useState<Upload>();
  const latest = useRef<{ upload: Promise<Upload>; isPreview?: boolean }>();

  async function send(file: File, settings: ImportSettings, former: typeof latest.current): Promise<Upload> {
    // Imports take turns, so a preview that nobody will read would hold up this one.
    const id = await former?.upload;
    if (former?.isPreview && typeof id === 'number')
      await post(requestFor('POST /tasks/:id/stop', undefined, { id: String(id) }).url).catch(
        () => undefined,
      );
    const form = new FormData();
    form.set('settings', JSON.stringify(settings));
    form.set(IMPORT_FILE_FIELD, file);
    return post<{ id: number }>(requestFor('POST /import', { settings: '' }).url, form).then(
      ({ data }) => data.id,
      ({ status }: { status?: number }) => (status === 413 ? 'large' : 'other'),
    );
  }

  async function start(file: File, settings: ImportSettings): Promise<Upload> {
    const own = (latest.current = {
      upload: send(file, settings, latest.current),
      isPreview: settings.dryRun,
    });
    setUpload('sending');
    const result = await own.upload;
    if (latest.current === own) setUpload(result);
    return result;
  }
  return [upload, start];
}
