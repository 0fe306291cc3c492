import type { FetchClient } from '@strapi/strapi/admin';
import { delay } from 'es-toolkit';

import { frameNameOf } from '../../../../server/src/features/filled-values/contract';
import { uploadUrl } from '../../paths';

const LOAD_TIMEOUT_MS = 20_000;
/** A browser announces no frames in a tab that is hidden. */
const FRAME_TIMEOUT_MS = 1_000;
const LONGEST_SIDE = 1920;
const JPEG_QUALITY = 0.9;
/** As a share of its length. Many videos open on black. */
export const FIRST_SHOWN = 0.1;

/** A video of the Media Library, as the form holds it. */
export interface LibraryFile {
  url: string;
  name?: string;
}

export interface VideoReading {
  src: string;
  /** In seconds. `null` if the file does not tell. */
  duration: number | null;
  /** False for a file without a picture, or one that its host lets this page play but not read. */
  isCapturable: boolean;
}

/** Resolves with whether the event came, before an error and in time. */
function awaitEvent(video: HTMLVideoElement, name: string): Promise<boolean> {
  return new Promise((resolve) => {
    video.addEventListener(name, () => resolve(true), { once: true });
    video.addEventListener('error', () => resolve(false), { once: true });
    setTimeout(resolve, LOAD_TIMEOUT_MS, false);
  });
}

/** As `awaitEvent`. The frame may come later than `seeked`, and a picture that is taken before it is black. */
async function awaitSeek(video: HTMLVideoElement): Promise<boolean> {
  const shown = new Promise<void>(function watch(resolve) {
    video.requestVideoFrameCallback((_, { mediaTime }) => (mediaTime > 0 ? resolve() : watch(resolve)));
  });
  const hasSeeked = await awaitEvent(video, 'seeked');
  if (hasSeeked) await Promise.race([shown, delay(FRAME_TIMEOUT_MS)]);
  return hasSeeked;
}

function endDownload(video: HTMLVideoElement): void {
  video.removeAttribute('src');
  video.load();
}

async function load(src: string, crossOrigin: 'anonymous' | null): Promise<VideoReading | null> {
  const video = Object.assign(document.createElement('video'), { preload: 'metadata', crossOrigin, src });
  const isLoaded = await awaitEvent(video, 'loadedmetadata');
  // A screen recording states no duration, which the browser learns by seeking to its end.
  if (isLoaded && video.duration === Infinity) {
    video.currentTime = Number.MAX_SAFE_INTEGER;
    await awaitEvent(video, 'seeked');
  }
  const duration = Number.isFinite(video.duration) ? Math.max(1, Math.round(video.duration)) : null;
  const isCapturable = crossOrigin !== null && video.videoWidth > 0;
  endDownload(video);
  return isLoaded ? { src, duration, isCapturable } : null;
}

/** `null` if this browser cannot play the file. */
export async function readVideo({ url }: LibraryFile): Promise<VideoReading | null> {
  const src = uploadUrl(url);
  return (await load(src, 'anonymous')) ?? load(src, null);
}

/** The frame that the player shows, as a JPEG. */
export async function captureFrame(video: HTMLVideoElement): Promise<Blob> {
  video.pause();
  if (video.seeking) await awaitSeek(video);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const canvas = new OffscreenCanvas(
    Math.round(video.videoWidth * scale),
    Math.round(video.videoHeight * scale),
  );
  canvas.getContext('2d')?.drawImage(video, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}

/** The frame that the form's dialog opens on. `null` if the file gives none. */
export async function captureOpeningFrame({ src, duration }: VideoReading): Promise<Blob | null> {
  const video = Object.assign(document.createElement('video'), { crossOrigin: 'anonymous', src });
  try {
    if (!(await awaitEvent(video, 'loadedmetadata'))) return null;
    video.currentTime = (duration ?? 0) * FIRST_SHOWN;
    return (await awaitSeek(video)) ? await captureFrame(video) : null;
  } finally {
    endDownload(video);
  }
}

/** Puts a frame into the Media Library, named after its video's file. */
export async function uploadFrame(
  post: FetchClient['post'],
  frame: Blob,
  source: { name: string; alternativeText: string },
): Promise<LibraryFile & { id: number }> {
  const name = frameNameOf(source.name);
  const form = new FormData();
  form.append('files', frame, name);
  form.append('fileInfo', JSON.stringify({ name, alternativeText: source.alternativeText }));
  return (await post<[LibraryFile & { id: number }]>('/upload', form)).data[0];
}
