import { spellSpread } from './timing.mjs';

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const millis = (ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
const megabytes = (bytes) => `${Math.round(bytes / 1_048_576)} MB`;
const times = (ratio) => `${ratio.toFixed(2)}×`;
const percent = (share) => `${(share * 100).toFixed(1)}%`;
const whole = (count) => Math.round(count).toLocaleString('en');
const hundredths = (number) => number.toFixed(2);

// A row is a label, one run's value, and how to spell it.

function* sizeRows({ build, baseline, floor, publish }) {
  yield ['first build', build.ms, seconds];
  if (baseline) {
    yield ['baseline', baseline, seconds];
    yield ['floor', floor, seconds];
    yield ['speed against the baseline (1.25× or more)', baseline / build.ms, times];
  }
  yield ['event-loop delay, p99 (under 50 ms)', build.delayMs, millis];
  yield ['slowest answer during the build', build.slowestMs, millis];
  yield ['peak memory', build.peakBytes, megabytes];
  if (publish) yield ['publish until served', publish.ms, millis];
}

function* readRows(count, { statusMs, findingsMs, filterMs }) {
  yield ['status()', statusMs, millis];
  yield ['first page of findings', findingsMs, millis];
  for (const [name, ms] of Object.entries(filterMs)) {
    const hasTarget =
      !name.includes('sorted') && count <= (/^(search|repeated)/.test(name) ? 50_000 : 500_000);
    yield [`videos(), ${name}${hasTarget ? ' (under 300 ms)' : ''}`, ms, millis];
  }
}

function* busyRows({ rebuild, comparison, mend, views }, alone) {
  for (const [name, { ms, slowestMs }, target] of [
    ['a rebuild', rebuild, ' (5× or less)'],
    ['comparisons', comparison, ''],
    ['a bulk edit', mend, ''],
    ['view counts', views, ' (3× or less)'],
  ]) {
    yield [`publish during ${name}, against one alone${target}`, ms / alone.ms, times];
    yield [`slowest publish during ${name}`, slowestMs, millis];
  }
  yield ['view counts written in a second (50)', views.viewsPerSecond, whole];
  yield ['files rewritten for view counts alone (none in 10 minutes)', views.rewritten, whole];
  yield ['files rewritten for them by sync()', views.bySync, whole];
}

function* requestRows({ build, baseline, publish, burst, request, serving, idle, restart }) {
  yield ['XML for each video, in bytes', build.bytesPerVideo, whole];
  yield ['publish until served, against the baseline (under 0.10×)', publish.ms / baseline, times];
  yield ['rewrites of one file in 1,000 publishes (a few)', burst, whole];
  yield ['publish request', request.onMs, millis];
  yield ['share of the publish request (10% or less)', 1 - request.offMs / request.onMs, percent];
  for (const [status, { ours, bare }] of Object.entries(serving))
    yield [`serving a ${status}, against a bare route (0.8× or more)`, ours / bare, times];
  yield ['statements on videos or entries in 3 idle seconds (none)', idle, whole];
  yield ['files written at a restart (none)', restart, whole];
}

function* growthRows({ 50_000: small, 100_000: medium, 1_000_000: large }) {
  if (large?.publish && small)
    yield ['1,000,000 against 50,000: publish (1.5× or less)', large.publish.ms / small.publish.ms, times];
  if (!large || !medium) return;
  const growth = (name, read) => [`1,000,000 against 100,000: ${name}`, read(large) / read(medium), times];
  yield growth('build (11× or less)', ({ build }) => build.ms);
  yield growth('memory (1.3× or less)', ({ build }) => build.peakBytes);
  if (!large.reads) return;
  yield growth('status() (2× or less)', ({ reads }) => reads.statusMs);
  yield growth('findings (2× or less)', ({ reads }) => reads.findingsMs);
}

function* rowsOf({ bySize, idle }) {
  for (const [size, result] of Object.entries(bySize)) {
    const count = Number(size);
    const rows = [
      ...sizeRows(result),
      ...(result.reads ? readRows(count, result.reads) : []),
      ...(result.busy ? busyRows(result.busy, result.publish) : []),
      ...(result.serving ? requestRows(result) : []),
    ];
    for (const [label, ...rest] of rows) yield [`${whole(count)}: ${label}`, ...rest];
  }
  yield* growthRows(bySize);
  if (!idle) return;
  yield ['Statements a second of an idle site (2 or fewer)', idle.polling, hundredths];
  yield ['The same with idlePolling: false (none)', idle.silent, hundredths];
}

/** A Markdown table with a column for each database. `results` holds each database's runs. */
export function tableOf(results) {
  const columns = Object.values(results).map((runs) => runs.map((run) => [...rowsOf(run)]));
  const rows = [
    ['Measure (target)', ...Object.keys(results)],
    ...columns[0][0].map(([label, , spell], row) => [
      label,
      ...columns.map((runs) =>
        spellSpread(
          runs.map((run) => run[row][1]),
          spell,
        ),
      ),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  rows.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  return rows
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
