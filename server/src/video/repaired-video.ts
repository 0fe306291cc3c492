import type { Chapter, Relationship } from '../contracts/video';
import type { Caption } from './captions';

export interface Restriction {
  relationship: Relationship;
  values: string[];
}

/** A video after the rules. What is absent, or could not be repaired, is `null`. Times are in milliseconds. */
export interface RepairedVideo {
  title: string | null;
  description: string | null;
  thumbnailUrl: string | null;
  contentUrl: string | null;
  playerUrl: string | null;
  duration: number | null;
  publicationDate: number;
  expirationDate: number | null;
  rating: number | null;
  viewCount: string | null;
  tags: string[];
  familyFriendly: boolean | null;
  countries: Restriction | null;
  platforms: Restriction | null;
  requiresSubscription: boolean;
  live: boolean;
  uploader: string | null;
  uploaderUrl: string | null;
  chapters: Chapter[];
  captions: Caption[];
  transcript: string | null;
  liveStart: number | null;
  liveEnd: number | null;
  /** Of a members-only video: what is withheld from the fields above. */
  members: Pick<RepairedVideo, 'contentUrl' | 'captions' | 'transcript'> | null;
}

export const EMPTY_VIDEO: RepairedVideo = {
  title: null,
  description: null,
  thumbnailUrl: null,
  contentUrl: null,
  playerUrl: null,
  duration: null,
  publicationDate: 0,
  expirationDate: null,
  rating: null,
  viewCount: null,
  tags: [],
  familyFriendly: true,
  countries: null,
  platforms: null,
  requiresSubscription: false,
  live: false,
  uploader: null,
  uploaderUrl: null,
  chapters: [],
  captions: [],
  transcript: null,
  liveStart: null,
  liveEnd: null,
  members: null,
};
