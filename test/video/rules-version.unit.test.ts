import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { SEVERITY_OF } from '../../server/src/contracts/findings';
import { LIVE_FINDINGS } from '../../server/src/features/live-checks/contract';
import { GOOGLE_FINDINGS } from '../../server/src/features/search-console/contract';
import { RULES_VERSION } from '../../server/src/video/judge-video';
import { writeFileStart, writePageStarts } from '../../server/src/sitemap/write/sitemap-xml';
import { writeVideos } from '../../server/src/sitemap/write/video-xml';
import { judge, NOW, PAGE } from '../support/judge';
import { CORPUS } from '../unit/rules-corpus';

const judgements = CORPUS.map((video) => judge(video, { privateProvider: 'bucket' }));

const WHAT_TO_DO = `Sites keep what earlier rules stored until RULES_VERSION changes. If this change is meant:
1. Raise RULES_VERSION in judge-video.ts, unless it has been raised since the last release or only the corpus changed.
2. Run: npx vitest run --project unit rules-version --update
`;

it('gives the results that are pinned to this version of the rules', () => {
  const results = [
    judgements.map((judgement) => ({ ...judgement, hosting: undefined })),
    writeFileStart(false),
    writePageStarts([{ page: PAGE, lastmod: NOW }]),
    writeVideos(judgements.filter(({ listable }) => listable).map(({ video }) => video)),
  ];
  const digest = createHash('sha256').update(JSON.stringify(results)).digest('hex').slice(0, 16);
  expect(`version ${RULES_VERSION}: ${digest}`, WHAT_TO_DO).toMatchInlineSnapshot(
    `"version 4: 80f615e1b5c64b6d"`,
  );
});

it('has a video in the corpus for every finding of the rules', () => {
  const foundElsewhere = [
    'duplicate',
    'page-full',
    'translation-same-page',
    'transform-failed',
    'value-outdated',
    'draft-missing',
    ...Object.keys({ ...LIVE_FINDINGS, ...GOOGLE_FINDINGS }),
  ];
  const covered = new Set([...judgements.flatMap(({ codes }) => codes), ...foundElsewhere]);
  expect(Object.keys(SEVERITY_OF).filter((code) => !covered.has(code))).toEqual([]);
});
