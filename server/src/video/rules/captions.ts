import { uniqBy } from 'es-toolkit';

import { LIMITS } from '../../contracts/limits';
import { cleanText, countCodePoints, cutText, excerpt, isBlank, isLongerThan } from '../../platform/text';
import { extensionOf, readUsableAddress } from '../addresses';
import { languageInName } from '../caption-language';
import { captionFormatOf, fileNameIn } from '../captions';
import type { Caption, CaptionFacts } from '../captions';
import { isExpiring } from '../signed-urls';
import type { Subject } from './subject';

type TypedFile = Partial<Record<'id' | 'url' | 'name' | 'provider', unknown>> & { facts?: CaptionFacts };

/** A member is a file of the Media Library, or from a source or a `transform` also a bare address. */
function captionOf({ site, sites, privateProvider, report }: Subject, member: unknown): Caption[] {
  const isFile = typeof member === 'object';
  const file: TypedFile = isFile ? { ...member } : { url: member };
  const url = readUsableAddress(file.url, isFile ? sites.mediaUrl : site.siteUrl);
  const name = cleanText(file.name) || (url && fileNameIn(url.href));
  const value = excerpt(name || member);
  const format = url && (extensionOf(url) === '' ? 'vtt' : captionFormatOf(url.pathname));
  const flaw = file.facts?.flaw;

  if (!format || flaw?.cause === 'format') {
    report('captions-unreadable', 'captions', { value });
    return [];
  }
  if (isExpiring(url) || (privateProvider !== null && file.provider === privateProvider)) {
    report('captions-unreadable.expiring', 'captions', { value });
    return [];
  }
  if (flaw) {
    const { cause, ...place } = flaw;
    report(`captions-unreadable.${cause}`, 'captions', { value, ...place });
    if (cause !== 'storage') return [];
  }
  const language = languageInName(name ?? '') ?? file.facts?.language;
  const fileId = !flaw && captionFormatOf(url.pathname) && typeof file.id === 'number' ? file.id : undefined;
  return [{ url: url.href, format, ...(language && { language }), ...(fileId && { fileId }) }];
}

export function captionsRule(subject: Subject): Caption[] {
  const { captions } = subject.video;
  if (isBlank(captions)) return [];
  const members = [captions].flat().filter((member) => !isBlank(member));
  if (members.length > LIMITS.captionFiles) subject.report('value-dropped.captions', 'captions');
  return uniqBy(
    members.slice(0, LIMITS.captionFiles).flatMap((member) => captionOf(subject, member)),
    ({ url }) => url,
  );
}

/** Unlike other texts, it keeps its paragraphs: one to a line. */
export function transcriptRule({ video: { transcript }, report }: Subject): string | null {
  if (isBlank(transcript)) return null;
  if (typeof transcript !== 'string') {
    report('value-dropped', 'transcript', { value: excerpt(transcript) });
    return null;
  }
  const text = transcript
    .split(/[\r\n]+/)
    .map(cleanText)
    .filter(Boolean)
    .join('\n');
  if (isLongerThan(text, LIMITS.transcriptLength))
    report('transcript-long', 'transcript', { length: countCodePoints(text) });
  return cutText(text, LIMITS.transcriptLength);
}
