// Shows that an import's memory stays flat, and its time grows in line, as files grow.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { createSite } from '../support/site.mjs';
import { spawnStrapi } from '../support/strapi-process.mjs';
import { pageOf, SITE_URL } from '../support/videos.mjs';

const { values: sizes } = parseArgs({
  options: {
    preview: { type: 'string', default: '10000,100000' },
    store: { type: 'string', default: '250,1000' },
  },
});
const DESCRIPTION = 'What the video shows, in a sentence or two. '.repeat(8).trim();

const FORMATS = {
  csv: {
    start: 'pageUrl,title,description,contentUrl,thumbnailUrl,duration,publicationDate\n',
    video: (name) =>
      `${pageOf(name)},Video ${name},"${DESCRIPTION}",/${name}.mp4,/${name}.jpg,2:05,2026-03-04\n`,
    end: '',
  },
  xml: {
    start:
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:v="http://www.google.com/schemas/sitemap-video/1.1">\n',
    video: (name) =>
      `<url><loc>${pageOf(name)}</loc><v:video><v:thumbnail_loc>/${name}.jpg</v:thumbnail_loc>` +
      `<v:title>Video ${name}</v:title><v:description>${DESCRIPTION}</v:description>` +
      `<v:content_loc>/${name}.mp4</v:content_loc><v:duration>125</v:duration>` +
      '<v:publication_date>2026-03-04</v:publication_date></v:video></url>\n',
    end: '</urlset>\n',
  },
};

function* textOf({ start, video, end }, count) {
  yield start;
  for (let number = 0; number < count; number += 1) yield video(`${count}-${number}`);
  yield end;
}

/** Runs in Strapi's process. The heap is weighed after a collection, at each quarter of each phase. */
async function measure({ strapi }, { file, options }) {
  process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
  const collect = process.getBuiltinModule('vm').runInNewContext('gc');
  const cpuMs = () => Object.values(process.cpuUsage()).reduce((sum, time) => sum + time) / 1_000;
  let weighingMs = 0;
  function weigh() {
    const start = cpuMs();
    collect();
    weighingMs += cpuMs() - start;
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  }
  const start = cpuMs();
  const before = weigh();
  const weights = new Map();
  const onProgress = ({ phase, share }) => {
    const quarter = `${phase} ${Math.floor(4 * share)}`;
    if (!weights.has(quarter)) weights.set(quarter, weigh());
  };
  const importer = strapi.plugin('video-sitemap').service('importer');
  const report = await importer.importFile(file, { ...options, onProgress });
  return { report, ms: cpuMs() - start - weighingMs, grown: Math.max(...weights.values()) - before };
}

const site = await createSite();
const app = await spawnStrapi({ site, listen: false, config: { siteUrl: SITE_URL } });
const mib = (bytes) => (bytes / 2 ** 20).toFixed(1);

async function run(label, format, count, options, outcome) {
  const file = path.join(site.dir, `videos.${format}`);
  await pipeline(textOf(FORMATS[format], count), fs.createWriteStream(file));
  const { report, ms, grown } = await app.run(measure, { file, options });
  if (report[outcome] !== count) throw new Error(`${label}: ${JSON.stringify(report).slice(0, 500)}`);
  const cells = [
    label,
    format,
    count,
    mib(fs.statSync(file).size),
    (ms / 1_000).toFixed(1),
    (ms / count).toFixed(3),
  ];
  return `| ${[...cells, mib(grown)].join(' | ')} |`;
}

try {
  console.log(`${os.availableParallelism()} cores, ${os.cpus()[0].model}, Node ${process.version}\n`);
  console.log(
    `| Run | Format | Videos | File, MiB | CPU, s | CPU a video, ms | Memory added, MiB |\n${'|---'.repeat(7)}|`,
  );
  const counts = (list) => list.split(',').filter(Boolean).map(Number);
  await run('Warm-up', 'csv', 50, { publish: true }, 'created');
  for (const format of Object.keys(FORMATS)) {
    for (const count of counts(sizes.preview))
      console.log(await run('Preview', format, count, { dryRun: true }, 'created'));
  }
  for (const count of counts(sizes.store)) {
    console.log(await run('Import and publish', 'xml', count, { publish: true }, 'created'));
    console.log(await run('The same again', 'xml', count, { publish: true }, 'unchanged'));
  }
} finally {
  await app.stop();
  await site.remove();
}
