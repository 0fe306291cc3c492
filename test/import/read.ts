import { describeRemark } from '../../server/src/features/import/contract';
import { openImportFile } from '../../server/src/features/import/formats/file-text';
import { readVideos } from '../../server/src/features/import/formats/read-videos';

/** A file's videos, their lines, and all that is said about it. */
export async function readPath(path: string, options = {}) {
  const result = { videos: [] as any[], lines: [] as number[], notes: [] as string[] };
  for await (const item of readVideos(await openImportFile(path), options)) {
    if ('video' in item) {
      const { values, status, hreflang, warnings } = item.video;
      result.videos.push({ ...values, ...(status && { status }), ...(hreflang && { hreflang }) });
      result.lines.push(item.line);
      result.notes.push(...warnings.map((warning) => `${item.line}: ${describeRemark(warning)}`));
    } else if ('failure' in item) result.notes.push(`${item.line} failed: ${describeRemark(item.failure)}`);
    else result.notes.push(`${item.line}: ${describeRemark(item.warning)}`);
  }
  return result;
}
