import { cleanText } from '../../platform/text';
import { readLink } from '../links';
import { recognizeProvider } from '../providers/recognize';
import { INLINE, readHtml } from './html';
import { withoutVideoShortcodes } from './shortcodes';

const UNSHOWN = new Set([
  'script',
  'style',
  'template',
  'svg',
  'video',
  'audio',
  'iframe',
  'object',
  'oembed',
]);

export function isProviderLink(text: string): boolean {
  const url = /^\S+$/.test(text) ? readLink(text, null) : null;
  return url !== null && recognizeProvider(url) !== null;
}

/** A provider's link alone in its paragraph is shown as a player. */
function shownTextOf(html: string): string {
  const runs: string[] = [];
  let run = '';
  function endRun(name: string): void {
    if (INLINE.has(name)) return;
    if (name !== 'p' || !isProviderLink(run.trim())) runs.push(run);
    run = '';
  }
  readHtml(html, {
    skips: (tag) => UNSHOWN.has(tag),
    onopentag: endRun,
    onclosetag: endRun,
    ontext: (text) => void (run += text),
  });
  return withoutVideoShortcodes([...runs, run].join('\n'));
}

/** The words that a reader sees, on one line. */
export const plainTextOf = (html: string): string => cleanText(shownTextOf(html));

/** The lines that a reader sees. */
export const plainLinesOf = (html: string): string[] =>
  shownTextOf(html).split('\n').map(cleanText).filter(Boolean);
