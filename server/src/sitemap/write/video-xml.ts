import { mapValues } from 'es-toolkit';

import { FIELDS } from '../../contracts/fields';
import type { Relationship, VideoField } from '../../contracts/video';
import { element, readLeaves, writeEach } from '../../platform/xml';
import type { XmlElement } from '../../platform/xml';
import { EMPTY_VIDEO } from '../../video/repaired-video';
import type { RepairedVideo, Restriction } from '../../video/repaired-video';
import { writeDate } from './sitemap-xml';

const TAGS = mapValues(FIELDS, ({ sitemapTag }) => `video:${sitemapTag}`);

/** The schema fixes the order of the tags. */
function videoElement(video: RepairedVideo): XmlElement {
  const tags: XmlElement[] = [];
  const add = (
    field: VideoField,
    value: string | number | null,
    attributes?: Record<string, string>,
  ): void => {
    if (value !== null) tags.push(element(TAGS[field], String(value), attributes));
  };
  const addRestriction = (field: VideoField, restriction: Restriction | null): void => {
    if (restriction) add(field, restriction.values.join(' '), { relationship: restriction.relationship });
  };

  add('thumbnailUrl', video.thumbnailUrl);
  add('title', video.title);
  add('description', video.description);
  add('contentUrl', video.contentUrl);
  add('playerUrl', video.playerUrl);
  add('duration', video.duration);
  if (video.expirationDate !== null) add('expirationDate', writeDate(video.expirationDate));
  add('rating', video.rating);
  add('viewCount', video.viewCount);
  add('publicationDate', writeDate(video.publicationDate));
  for (const tag of video.tags) add('tags', tag);
  if (video.familyFriendly !== null) add('familyFriendly', video.familyFriendly ? 'yes' : 'no');
  addRestriction('countries', video.countries);
  if (video.requiresSubscription) add('requiresSubscription', 'yes');
  add('uploader', video.uploader, video.uploaderUrl === null ? undefined : { info: video.uploaderUrl });
  addRestriction('platforms', video.platforms);
  if (video.live) add('live', 'yes');
  return element('video:video', tags);
}

export function writeVideos(videos: RepairedVideo[]): string[] {
  return writeEach(videos.map((video) => [videoElement(video)]));
}

/** The video of an entry's XML. It lacks what a sitemap has no tag for, such as chapters and the transcript. */
export function readVideo(xml: string): RepairedVideo {
  const leaves = readLeaves(xml);
  const leaf = (field: VideoField) => leaves.find(({ name }) => name === TAGS[field]);
  const text = (field: VideoField): string | null => leaf(field)?.text ?? null;
  const parsed = <Value>(field: VideoField, parse: (text: string) => Value): Value | null => {
    const given = text(field);
    return given === null ? null : parse(given);
  };
  const restriction = (field: VideoField): Restriction | null =>
    parsed(field, (list) => ({
      relationship: leaf(field)?.attribute as Relationship,
      values: list.split(' '),
    }));
  return {
    ...EMPTY_VIDEO,
    title: text('title'),
    description: text('description'),
    thumbnailUrl: text('thumbnailUrl'),
    contentUrl: text('contentUrl'),
    playerUrl: text('playerUrl'),
    duration: parsed('duration', Number),
    publicationDate: parsed('publicationDate', Date.parse) ?? 0,
    expirationDate: parsed('expirationDate', Date.parse),
    rating: parsed('rating', Number),
    viewCount: text('viewCount'),
    tags: leaves.filter(({ name }) => name === TAGS.tags).map((tag) => tag.text),
    familyFriendly: parsed('familyFriendly', (flag) => flag === 'yes'),
    countries: restriction('countries'),
    platforms: restriction('platforms'),
    requiresSubscription: text('requiresSubscription') !== null,
    live: text('live') !== null,
    uploader: text('uploader'),
    uploaderUrl: leaf('uploader')?.attribute ?? null,
  };
}

/** The file, or without one the player: what makes two videos of a page the same. */
export const mediaIn = (xml: string): string => /<video:(?:content|player)_loc>([^<]*)/.exec(xml)?.[1] ?? '';
