import { codeOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import type { RepairableCode } from './contract';
import type { UncheckedVideo } from '../../contracts/video';
import type { Judgement } from '../../video/judge-video';
import { pathOnSite, slugOfPage } from '../../video/page-fields';
import type { Site } from '../../video/sites';
import type { SourceVideo } from '../../video/source-video';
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

export interface Repaired {
  video: SourceVideo;
  site: Site;
  /** Set once another video has turned out to have the slug, as the second video of a page does. */
  isSlugTaken?: boolean;
  judge(): Judgement;
}

function pageRepairOf({ video: source, site, isSlugTaken }: Repaired): UncheckedVideo {
  const { video } = source;
  const slug = isSlugTaken ? null : slugOfPage(video, source, site);
  return slug ? { slug, pageUrl: null } : { pageUrl: pathOnSite(video.pageUrl, site) ?? video.pageUrl };
}

/** The values with which a video no longer has this warning, and is listed as before. */
export function repairsOf(code: RepairableCode, subject: Repaired): UncheckedVideo {
  const judgement = subject.judge();
  const findings = judgement.findings.filter(({ kind }) => codeOf(kind) === code);
  if (code === 'page-absolute' && findings.length > 0) return pageRepairOf(subject);
  return Object.assign({}, ...findings.map((finding) => repairOf(finding, judgement)));
}
