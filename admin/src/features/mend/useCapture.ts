import { useFetchClient } from '@strapi/strapi/admin';
import { useEffect, useRef, useState } from 'react';

import type { Capture, FileToCapture } from '../../../../server/src/features/mend/contract';
import { requestFor } from '../../api/request';
import { captureOpeningFrame, readVideo, uploadFrame } from '../lookups';

export interface Capturing {
  /** How many files have been read. `null` while none is. */
  done: number | null;
  /** Reads the files of a preview, and tells the server what they gave. It throws if the server refuses. */
  capture(mendId: number): Promise<void>;
  stop(): void;
}

export function useCapture(): Capturing {
  // Past the panel's cache, where each write would have every list read again.
  const { get, post } = useFetchClient();
  const [done, setDone] = useState<number | null>(null);
  const isStopped = useRef(false);
  const stop = (): void => void (isStopped.current = true);
  useEffect(() => stop, []);

  async function read({ url, title, needsThumbnail }: FileToCapture): Promise<Omit<Capture, 'id'>> {
    const reading = await readVideo({ url });
    const frame = needsThumbnail && reading?.isCapturable ? await captureOpeningFrame(reading) : null;
    const name = url.split('/').at(-1) ?? 'video';
    const uploaded = frame && (await uploadFrame(post, frame, { name, alternativeText: title }));
    return { thumbnail: uploaded?.id, duration: reading?.duration ?? undefined };
  }

  async function capture(mendId: number): Promise<void> {
    // Translations often show the same file, whose frame is uploaded once.
    const known = new Map<string, Omit<Capture, 'id'>>();
    const params = { id: String(mendId) };
    isStopped.current = false;
    setDone(0);
    try {
      for (let after = 0; ;) {
        const { data: files } = await get<FileToCapture[]>(
          requestFor('GET /mends/:id/files', { after }, params).url,
        );
        if (files.length === 0) return;
        for (const file of files) {
          if (isStopped.current) return;
          const key = `${file.needsThumbnail} ${file.url}`;
          known.set(key, known.get(key) ?? (await read(file)));
          const { url, data } = requestFor(
            'POST /mends/:id/captures',
            { id: file.id, ...known.get(key) },
            params,
          );
          await post(url, data);
          setDone((count) => (count ?? 0) + 1);
          after = file.id;
        }
      }
    } finally {
      setDone(null);
    }
  }

  return { done, capture, stop };
}
