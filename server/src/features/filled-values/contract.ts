import type { UncheckedVideo, VideoField } from '../../contracts/video';

/** The fields that say which video an entry shows. Values are filled in from each of them. */
export const ORIGIN_FIELDS = ['playerUrl', 'contentUrl', 'file'] as const;
export type OriginField = (typeof ORIGIN_FIELDS)[number];

/** What the form fills in from them. */
export const FILLED_FIELDS = [
  'title',
  'description',
  'thumbnail',
  'thumbnailUrl',
  'duration',
  'publicationDate',
] as const;

/** The Media Library's name for a frame that was captured from the video file of this name. */
export const frameNameOf = (videoName: string): string => `${videoName.replace(/\.\w+$/, '')}-thumbnail.jpg`;

/** `video` is the form's values. */
export interface FilledValuesApi {
  /** The fields to empty when the video's origins become `next`: those that hold what another video filled in. */
  'POST /filled-values/stale': {
    input: {
      video: UncheckedVideo;
      next: UncheckedVideo;
      /** Where the box is putting a video, in place of any that it has put elsewhere. */
      pastedInto?: OriginField;
      locale?: string;
    };
    output: VideoField[];
  };
  /** `kept` values came from another video, and an editor has chosen them for this one. */
  'POST /filled-values': {
    input: { video: UncheckedVideo; origin: OriginField; fields: VideoField[]; state: 'filled' | 'kept' };
    output: null;
  };
}

declare module '../../contracts/admin-api' {
  interface AdminApi extends FilledValuesApi {}
}
