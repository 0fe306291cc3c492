import { uniqBy } from 'es-toolkit';

import type { Embed } from '../../../video/embeds/embed';
import { playerOfId, providerNamedIn } from '../../../video/providers/providers';
import { videoKeyOf } from '../../../video/providers/recognize';
import { withoutHtml } from '../rows/html-text';
import type { Cells, FileItem } from '../rows/row';
import { readFlag } from '../rows/typed-values';
import { embedsOfPost, textOfPost, videosOfPost } from './post-videos';
import { statusOf } from './status-columns';
import type { NamedText } from './status-columns';

/** A post, a page or an entry of any other type, as WordPress's export or its REST API gives it. Texts are HTML. */
export interface Post {
  title: string;
  link: string;
  content: string;
  excerpt: string;
  date: string;
  status: string;
  hasPassword: boolean;
  tags: string[];
  image: string | undefined;
  /** Custom fields, and what plugins store. */
  fields: NamedText[];
}

/** A file of WordPress's media library. */
export interface Upload extends Pick<Post, 'title' | 'date'> {
  url: string;
  description: string;
  seconds: string | undefined;
}

/** Cached players outlast the links that they were made for. */
const VIDEO_FIELD = /^(?!.*(?:_oembed_|thumb|poster|image|background|_bg)).*(?:video|embed|player|mp4)/i;
const DESCRIPTION_FIELD = /^(?:_yoast_wpseo_metadesc|rank_math_description|_aioseo_description)$/;
const MEMBERS_FIELD =
  /^(?:_members_access_role|_is_paid|rcp_subscription_level|_jetpack_newsletter_tier_id)$/;
/** WordPress makes an excerpt of the text's start where the author has written none. */
const CUT_SHORT = /(?:…|\.\.\.)\]?$|(?:continue reading|read more)\b.{0,200}$/i;

const isNoIndex = ([key, value]: NamedText): boolean =>
  key.endsWith('noindex') ? readFlag(value) === true : key.includes('robots') && value.includes('noindex');

function embedsOfField([key, value]: NamedText, uploadOf: (id: string) => string | undefined): Embed[] {
  const provider = providerNamedIn(key);
  if (key.startsWith('_oembed_') || !(provider || VIDEO_FIELD.test(key))) return [];
  return embedsOfPost((provider ? playerOfId(provider, value) : uploadOf(value)) ?? value);
}

function descriptionOf({ excerpt, content, fields }: Post): string {
  const summary = textOfPost(excerpt);
  if (summary && !CUT_SHORT.test(summary)) return summary;
  // A template, such as `%%excerpt%%`, is filled in only when the page is shown.
  const [, described] =
    fields.find(([key, value]) => DESCRIPTION_FIELD.test(key) && !/%\w+%/.test(value)) ?? [];
  return textOfPost(described || content) || summary;
}

/** The videos that a post shows. `uploadOf` gives the URL of the upload that has an id. */
export function videosOfWordPress(
  post: Post,
  uploadOf: (id: string) => string | undefined = () => undefined,
): Cells[] {
  const { title, link, content, date, status, hasPassword, tags, image, fields } = post;
  const found = [...embedsOfPost(content), ...fields.flatMap((field) => embedsOfField(field, uploadOf))];
  const embeds = uniqBy(
    found,
    ({ contentUrl, playerUrl = '' }) => contentUrl ?? videoKeyOf(playerUrl) ?? playerUrl,
  );
  if (embeds.length === 0) return [];
  const isForMembers = fields.some(
    ([key, value]) => MEMBERS_FIELD.test(key) && value && readFlag(value) !== false,
  );
  const cells: Cells = {
    title: withoutHtml(title),
    pageUrl: link,
    description: descriptionOf(post),
    thumbnailUrl: image,
    publicationDate: date,
    tags: JSON.stringify(tags.map(withoutHtml)),
    excludeFromSitemap: fields.some(isNoIndex) ? 'yes' : undefined,
    status: hasPassword
      ? 'password'
      : (statusOf([['status', status]]) ?? (isForMembers ? 'members' : undefined)),
  };
  return videosOfPost(cells, content, embeds);
}

/** That a file was uploaded does not say that anyone was meant to see it. */
export const videoOfUpload = ({ title, description, url, seconds, date }: Upload): Cells => ({
  title: withoutHtml(title),
  description: textOfPost(description),
  contentUrl: url,
  duration: seconds,
  publicationDate: date,
  status: 'upload',
});

/** Most posts of a site show no video, so they get one warning together. */
export function createPostCounter(): { add(line: number): void; warnings(): FileItem[] } {
  let [line, count] = [0, 0];
  return {
    add(at) {
      line ||= at;
      count += 1;
    },
    warnings: () => (count > 0 ? [{ line, warning: { kind: 'posts-no-video', values: { count } } }] : []),
  };
}
