import { z } from 'zod';

import { count, flag, listOf, maybe, part, text } from '../../../video/provider-items/schemas';
import { playbackAt } from '../rows/addresses';
import type { Cells } from '../rows/row';
import { isObject, textOfValue } from './json-values';
import type { Fields } from './json-values';
import type { NamedText } from './status-columns';
import { videoOfUpload, videosOfWordPress } from './wordpress-posts';

const rendered = part({ rendered: text, protected: flag });
const fields = maybe(z.record(z.string(), z.unknown()));

const reply = z.object({
  title: rendered,
  content: rendered,
  excerpt: rendered,
  caption: rendered,
  link: text,
  date: text,
  date_gmt: text,
  status: text,
  password: text,
  meta: fields,
  acf: fields,
  source_url: text,
  media_details: part({ length: count }),
  jetpack_featured_media_url: text,
  yoast_head_json: part({ robots: part({ index: text }), og_image: listOf({ url: text }) }),
  _embedded: part({
    'wp:featuredmedia': listOf({ source_url: text }),
    'wp:term': maybe(z.array(listOf({ taxonomy: text, name: text }))),
  }),
});

export const isWordPressReply = ({ title }: Fields): boolean => isObject(title) && 'rendered' in title;

/** The videos of a post or an upload, as WordPress's REST API gives it. */
export function videosOfWordPressReply(object: Fields): Cells[] {
  const post = reply.parse(object);
  const { source_url: url, yoast_head_json: yoast, _embedded: embedded } = post;
  const common = { title: post.title?.rendered ?? '', date: post.date_gmt ?? post.date ?? '' };
  if (url) {
    const details = {
      description: post.caption?.rendered ?? '',
      seconds: post.media_details?.length?.toString(),
    };
    return playbackAt(url) === 'file' ? [videoOfUpload({ ...common, ...details, url })] : [];
  }
  return videosOfWordPress({
    ...common,
    link: post.link ?? '',
    content: post.content?.rendered ?? '',
    excerpt: post.excerpt?.rendered ?? '',
    status: post.status ?? '',
    hasPassword: Boolean(post.content?.protected || post.excerpt?.protected || post.password),
    tags: (embedded?.['wp:term'] ?? [])
      .flat()
      .flatMap((term) => (term?.taxonomy?.endsWith('tag') && term.name) || []),
    image:
      embedded?.['wp:featuredmedia']?.[0]?.source_url ||
      post.jetpack_featured_media_url ||
      (yoast?.og_image?.[0]?.url ?? undefined),
    fields: Object.entries({ ...post.meta, ...post.acf, robots: yoast?.robots?.index }).map(
      ([key, value]): NamedText => [key, textOfValue(value, 'contentUrl') ?? ''],
    ),
  });
}
