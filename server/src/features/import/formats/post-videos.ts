import { LIMITS } from '../../../contracts/limits';
import { cutText } from '../../../platform/text';
import { linkedEmbed } from '../../../video/embeds/embed';
import type { Embed } from '../../../video/embeds/embed';
import { findEmbeds } from '../../../video/embeds/find-embeds';
import { plainLinesOf } from '../../../video/embeds/plain-text';
import type { Cells } from '../rows/row';

/** WordPress shows a link as a player where it stands alone on a line. */
const LONE_LINK = /^[ \t]*https?:\/\/[^\s<>"]+[ \t]*$/gm;
/** A shortcode's tags, such as a page builder's. A word in brackets, such as `[sic]`, is text. */
const SHORTCODE = /\[(?:\/[a-z][\w-]*|[a-z][a-z\d]*_[\w-]*|[a-z][\w-]* [\w-]+=[^[\]]*)\]/gi;
/** The shortcodes and blocks by which WordPress's membership plugins keep a part of a post from visitors. */
const FOR_MEMBERS =
  /\[(?:restrict|private|members?(?:ship|_access|_logged_in)?|mepr-(?:active|show)|s2if|wcm_restrict|pms-restrict|um_loggedin|passster)\b|<!-- wp:(?:premium-content|jetpack\/paywall|pmpro)/i;

export const embedsOfPost = (html: string): Embed[] => findEmbeds(html.replace(LONE_LINK, '\n$&\n'));

/** As much of a post's text as a sitemap takes. */
export function textOfPost(html: string): string {
  const lines = plainLinesOf(html)
    .map((line) => line.replace(SHORTCODE, '').trim())
    .filter((line) => line && !linkedEmbed(line, {}));
  return cutText(lines.join('\n'), LIMITS.descriptionLength);
}

/** A post's cells, once for each of its videos. Where there are several, their own titles and posters tell them apart. */
export function videosOfPost(post: Cells, html: string, embeds: Embed[]): Cells[] {
  const status = post.status ?? (FOR_MEMBERS.test(html) ? 'members' : undefined);
  return embeds.slice(0, LIMITS.videosPerPage).map(({ title, thumbnailUrl, ...playback }) => ({
    ...post,
    ...playback,
    status,
    title: embeds.length > 1 ? (title ?? post.title) : post.title || title,
    thumbnailUrl: embeds.length > 1 ? (thumbnailUrl ?? post.thumbnailUrl) : post.thumbnailUrl || thumbnailUrl,
  }));
}
