import type { VideoResult, VideoRow, VideoWhere } from '../../contracts/all-videos';
import { SEVERITIES, codeOf, severityOf } from '../../contracts/findings';
import type { Finding } from '../../contracts/findings';
import type { ImageCheck } from '../../platform/admin/content-security-policy';
import { entriesWithIds } from '../../sitemap/entries/entries-table';
import { findingsOf } from '../../sitemap/entries/entry';
import type { StoredEntry } from '../../sitemap/entries/entry';
import { withoutMuted } from '../../sitemap/findings/muted';
import type { Hooks } from '../../sitemap/hooks';
import { readVideo } from '../../sitemap/write/video-xml';
import { PROVIDER_NAMES } from '../../video/providers/providers';
import type { Match } from './order';
import type { Scope, Value } from './scope';

export interface FoundVideo {
  /** Whole: only `result`, `findings` and `shared` are limited to what the user may read. */
  entry: StoredEntry;
  result: VideoResult;
  findings: Finding[];
  shared?: string | null;
}

const gravityOf = (finding: Finding): number => SEVERITIES.indexOf(severityOf(finding));

function describe(
  entry: StoredEntry,
  match: Match,
  { code, repeated }: VideoWhere,
  scope: Scope,
): FoundVideo {
  const { uid, documentId, locale, item, title } = entry;
  const video = readVideo(entry.xml);
  const shown = <Given>(value: Value, given: Given): Given | null =>
    scope.mayRead(entry, value) ? given : null;
  const muted = scope.settings.mutedFindings.filter((one) => one !== code);
  const findings = withoutMuted(findingsOf(entry), muted)
    .map((finding) => scope.accessOf(uid)?.conceal(finding, locale) ?? finding)
    .sort((a, b) => gravityOf(a) - gravityOf(b));
  const result: VideoResult = {
    uid,
    documentId,
    locale,
    item,
    title,
    page: shown('page', entry.page),
    state: entry.placement ? 'listed' : 'left-out',
    codes: [...new Set(findings.map(({ kind }) => codeOf(kind)))],
    provider: shown('video', entry.provider),
    thumbnailUrl: shown('thumbnail', video.thumbnailUrl),
    expirationDate: shown(
      'expirationDate',
      entry.expirationDate === null ? null : new Date(entry.expirationDate).toISOString(),
    ),
  };
  if (!repeated) return { entry, result, findings };
  const values = {
    title,
    description: video.description,
    thumbnail: video.thumbnailUrl,
    video: video.playerUrl ?? video.contentUrl,
  };
  result.group = { key: Number(match.group_key).toString(36), size: Number(match.group_size) };
  return { entry, result, findings, shared: shown(repeated, values[repeated]) };
}

/** In the order of the matches. A build may have come between, so each entry is checked again. */
export async function readFound(
  matches: Match[],
  where: VideoWhere,
  scope: Scope,
  hooks: Hooks[],
): Promise<FoundVideo[]> {
  const stored = await entriesWithIds(
    scope.sql,
    matches.map(({ id }) => id),
  );
  const entries = new Map(stored.map((entry) => [entry.id, entry]));
  const found = matches.flatMap((match) => {
    const entry = entries.get(match.id);
    return entry?.rowId === match.row_id && scope.mayRead(entry, 'title')
      ? describe(entry, match, where, scope)
      : [];
  });
  for (const { videoValues } of hooks) {
    const values = await videoValues?.(
      found.map(({ entry }) => entry),
      scope,
    );
    values?.forEach((more, position) => Object.assign(found[position]?.result ?? {}, more));
  }
  return found;
}

/** An upload is loaded from Strapi, since its public address may be on a host that the admin may not use. */
function thumbnailSrcOf(url: string, mediaUrl: string, mayLoad: ImageCheck): string | null {
  const path = url.slice(url.indexOf('/uploads/'));
  if (url.startsWith(`${new URL(mediaUrl).origin}/`) && path.startsWith('/uploads/')) return path;
  return mayLoad(url) ? url : null;
}

export function rowOf(
  { entry, result, findings, shared }: FoundVideo,
  mediaUrl: string,
  mayLoad: ImageCheck,
): VideoRow {
  return {
    ...result,
    id: entry.id,
    findings,
    shared,
    providerName: PROVIDER_NAMES.get(result.provider ?? '') ?? null,
    thumbnailSrc: result.thumbnailUrl && thumbnailSrcOf(result.thumbnailUrl, mediaUrl, mayLoad),
  };
}
