import { codeOf, severityOf } from '../../server/src/contracts/findings';
import { DEFAULT_SETTINGS } from '../../server/src/contracts/settings';
import { judgeVideo } from '../../server/src/video/judge-video';
import { resolveSites } from '../../server/src/video/sites';

export const NOW = Date.parse('2026-06-01T12:00:00Z');
export const PAGE = 'https://www.example.com/videos/knot';

export const GOOD_VIDEO = {
  title: 'Knot',
  slug: 'knot',
  description: 'How to tie it.',
  contentUrl: 'https://cdn.example.com/knot.mp4',
  thumbnailUrl: 'https://cdn.example.com/knot.jpg',
};

export function sourceVideo(video, rest = {}): any {
  const identity = { uid: 'video', rowId: 1, documentId: 'doc', locale: 'en', item: null };
  return { ...identity, createdAt: 0, updatedAt: 0, entry: {}, video: { ...GOOD_VIDEO, ...video }, ...rest };
}

export function sitesOf(settings = {}) {
  return resolveSites(
    { ...DEFAULT_SETTINGS, siteUrl: 'https://www.example.com', ...settings },
    'https://cms.example.com/cms',
  )!;
}

/** The rules on a good video with `video` laid over it. */
export function judge(video, { settings = {}, privateProvider = null as string | null, ...source } = {}) {
  const judgement = judgeVideo(
    sourceVideo(video, source),
    { sites: sitesOf(settings), privateProvider },
    NOW,
  );
  const { findings } = judgement;
  return {
    ...judgement,
    codes: findings.map(({ kind }) => codeOf(kind)),
    listable: findings.every((finding) => severityOf(finding) === 'warning'),
  };
}
