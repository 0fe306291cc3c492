import { codeOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import type { RepairableCode } from './contract';
import type { UncheckedVideo } from '../../contracts/video';
import type { Judgement } from '../../video/judge-video';
import { Skipped } from './skipped';

function repairOf({ kind, field, values }: Finding, { video }: Judgement): UncheckedVideo {
  // Without it, the site's own pages would lose what only the sitemap cannot use.
  if (field === 'file' || field === 'thumbnail' || !field) throw new Skipped('by-hand');
  if (kind === 'player-rewritten') return { playerUrl: values?.url, contentUrl: null };
  if (codeOf(kind) === 'player-rewritten') return { [field]: values?.url };
  const isShortened =
    field === 'title' || field === 'description' || field === 'uploader' || field === 'tags';
  return { [field]: isShortened ? video[field] : null };
}

/** The values with which a video no longer has this warning, and is listed as before. */
export function repairsOf(code: RepairableCode, judgement: Judgement): UncheckedVideo {
  const findings = judgement.findings.filter(({ kind }) => codeOf(kind) === code);
  return Object.assign({}, ...findings.map((finding) => repairOf(finding, judgement)));
}
