import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Layout } from '../../server/src/sitemap/place/layout';
import { judgePage } from '../../server/src/sitemap/place/judge-page';
import { judgePages, mayChangeHidden } from '../../server/src/sitemap/place/judge-pages';
import { placePages } from '../../server/src/sitemap/place/place-pages';
import { Pace, Schedule } from '../../server/src/sitemap/schedule';
import { pageFormat } from '../../server/src/sitemap/write/sitemap-xml';
import { SEED } from '../support/random.mjs';

const CAPACITY = { videos: 4, bytes: 700 };

function entryOf(id, page, media, xml = 'x', updatedAt = id): any {
  const identity = { uid: 'video', rowId: id, documentId: `doc${id}`, locale: 'en', item: null };
  return {
    ...identity,
    createdAt: id,
    updatedAt,
    page,
    xml: `<video:player_loc>${media}<${xml}`,
    videoHash: media,
    findings: [],
    rejection: null,
    position: null,
    placement: null,
  };
}

/** The entries table in memory, updated as the worker does it. */
function createListing(capacity = CAPACITY, filesPerIndex?) {
  const layout = new Layout([], capacity, filesPerIndex);
  const schedule = new Schedule(layout, new Pace(), true, 0);
  const entries = new Map();

  function update(ids, incoming, now = 1_000) {
    const outgoing = ids.map((id) => entries.get(id)).filter(Boolean);
    const on = (pages, isShown) =>
      [...entries.values()].filter(
        (entry) =>
          !ids.includes(entry.rowId) && pages.includes(entry.page) && (entry.position !== null) === isShown,
      );
    const neighbours = on(
      [...outgoing, ...incoming].map(({ page }) => page),
      true,
    );
    const reopened = judgePages({ outgoing, incoming, neighbours }, 'en').filter(mayChangeHidden);
    neighbours.push(
      ...on(
        reopened.map(({ page }) => page),
        false,
      ),
    );
    const placed = placePages(judgePages({ outgoing, incoming, neighbours }, 'en'), layout, now);
    for (const [file, how] of placed.changes) schedule.note(file, how, true, now);
    for (const id of ids) entries.delete(id);
    for (const entry of placed.entries) entries.set(entry.rowId, entry);
  }

  const dirtyFiles = () => layout.usages.filter(({ priority }) => priority > 0);

  /** Returns the files that were dirty. */
  function serve(files = dirtyFiles()) {
    for (const { number, nextSlot } of files) {
      schedule.written(number);
      schedule.served(number, nextSlot);
    }
    return files.map(({ number }) => number);
  }

  const fileOf = (number) =>
    [...entries.values()]
      .filter(({ placement }) => placement?.file === number)
      .sort((a, b) => a.placement.slot - b.placement.slot);
  return { layout, entries, update, dirtyFiles, serve, fileOf };
}

const pageOf = (n) => `https://${n % 4 === 0 ? 'example.fr' : 'example.com'}/${n}`;
const change = fc.record({
  id: fc.nat(24),
  page: fc.option(fc.nat(11)),
  media: fc.nat(5),
  size: fc.integer({ min: 1, max: 70 }),
  kind: fc.constantFrom(...Array(5).fill(null), 'description-missing', 'excluded'),
});
const batch = fc.uniqueArray(change, { selector: ({ id }) => id, minLength: 1, maxLength: 5 });

it('keeps every limit, count and verdict right through any run of changes', () => {
  const run = (batches) => {
    const { layout, entries, update, serve, fileOf } = createListing();
    const textOf = (number) =>
      JSON.stringify(fileOf(number).map(({ page, xml, placement }) => [page, xml, placement.lastmod]));
    for (const [now, changes] of batches.entries()) {
      const before = new Map(layout.usages.map(({ number }) => [number, textOf(number)]));
      const incoming = changes
        .filter(({ page }) => page !== null)
        .map(({ id, page, media, size, kind }) => ({
          ...entryOf(id, pageOf(page), media, 'x'.repeat(size)),
          findings: kind ? [{ kind }] : [],
        }));
      update(
        changes.map(({ id }) => id),
        incoming,
        1_000 + now,
      );
      const dirty = serve();

      const pagesInFiles = layout.usages.flatMap((usage) => {
        const held = fileOf(usage.number);
        const pages = held.map(({ page }) => page).filter((page, n, all) => page !== all[n - 1]);
        const bytes =
          held.map(({ xml }) => xml).join('').length +
          pages.reduce((sum, page) => sum + pageFormat.overhead(page), 0);
        expect(usage).toMatchObject({ videos: held.length, bytes });
        expect(pages.length <= 1 || (held.length <= CAPACITY.videos && bytes <= CAPACITY.bytes)).toBe(true);
        expect(pages.every((page) => new URL(page).host === usage.host)).toBe(true);
        if (!dirty.includes(usage.number)) expect(textOf(usage.number)).toBe(before.get(usage.number));
        return pages;
      });
      expect(new Set(pagesInFiles).size).toBe(pagesInFiles.length);

      for (const entry of entries.values()) {
        const onPage = [...entries.values()].filter(({ page }) => page === entry.page);
        const { listed, unlisted } = judgePage(onPage, 'en');
        expect([Boolean(entry.placement), Boolean(entry.rejection), entry.position ?? -1]).toEqual([
          listed.includes(entry),
          !listed.includes(entry) && entry.findings.length === 0,
          [...listed, ...unlisted].indexOf(entry),
        ]);
      }
    }
  };
  fc.assert(fc.property(fc.array(batch, { maxLength: 25, size: 'max' }), run), { seed: SEED, numRuns: 80 });
});

it('lists each video once when a file is served with no other than those linked to it', () => {
  const run = (batches) => {
    const { entries, update, dirtyFiles, serve, fileOf } = createListing();
    const served = new Map();
    let listedSinceServed = new Set();
    for (const [changes, number] of batches) {
      const incoming = changes
        .filter(({ page }) => page !== null)
        .map(({ id, page, media, size }) => entryOf(id, pageOf(page), media, 'x'.repeat(size)));
      update(
        changes.map(({ id }) => id),
        incoming,
      );
      listedSinceServed = new Set([...listedSinceServed].filter((id) => entries.get(id)?.placement));

      const chosen = dirtyFiles()[number % dirtyFiles().length];
      for (const usage of dirtyFiles().filter((one) => one === chosen || (chosen.linked && one.linked))) {
        const ids = fileOf(usage.number).map(({ rowId }) => rowId);
        served.set(usage.number, ids);
        serve([usage]);
        // A video that was withdrawn and came back may still be in its old file.
        for (const id of ids)
          if ([...served.values()].flat().filter((one) => one === id).length === 1) listedSinceServed.add(id);
      }
      for (const id of listedSinceServed)
        expect([...served.values()].flat().filter((one) => one === id)).toEqual([id]);
    }
  };
  const batches = fc.array(fc.tuple(batch, fc.nat()), { maxLength: 25, size: 'max' });
  fc.assert(fc.property(batches, run), { seed: SEED, numRuns: 80 });
});

describe('view counts', () => {
  const viewed = (views, title = 'a') =>
    entryOf(1, pageOf(1), 1, `${title}<video:view_count>${views}</video:view_count>`);

  it('make a file due ten minutes after the first of them', () => {
    const { layout, update, serve } = createListing();
    update([1], [viewed(1)]);
    serve();
    update([1], [viewed(2)], 5_000);
    update([1], [viewed(300)], 9_000);
    expect(layout.usages).toMatchObject([{ priority: 0, dueAt: 605_000 }]);
    update([1], [viewed(301, 'b')]);
    expect(serve()).toEqual([1]);
  });
});

describe('a page', () => {
  it('lists its oldest 1,000 videos', () => {
    const { listed, hidden: refused } = judgePage(
      [...Array(1_002).keys()].reverse().map((id) => entryOf(id, pageOf(1), id)),
      'en',
    );
    expect(listed).toHaveLength(1_000);
    expect(refused.map(({ entry, rejection }) => [entry.rowId, rejection!.kind])).toEqual([
      [1_000, 'page-full'],
      [1_001, 'page-full'],
    ]);
  });

  it('never outgrows a file', () => {
    const xml = 'x'.repeat(60_000);
    const { bytes, hidden: refused } = judgePage(
      [...Array(1_000).keys()].map((id) => entryOf(id, pageOf(1), id, xml)),
      'en',
    );
    expect(bytes).toBeLessThan(52_428_800);
    expect(refused.at(-1)?.rejection?.kind).toBe('page-full');
  });

  it('starts with its entry’s date, which then moves for all but views and rating', () => {
    const { entries, update, serve } = createListing();
    const lastmodAfter = (title, views, now) => {
      update(
        [1],
        [entryOf(1, pageOf(1), 1, `${title}<video:view_count>${views}</video:view_count>`, now - 1)],
        now,
      );
      serve();
      return entries.get(1).placement.lastmod;
    };
    expect([lastmodAfter('a', 1, 100), lastmodAfter('a', 2, 200), lastmodAfter('b', 2, 300)]).toEqual([
      99, 99, 300,
    ]);
  });
});

it('lets videosPerFile give way once an index is full', () => {
  const { layout, update } = createListing({ videos: 1, bytes: 10_000 }, 2);
  for (const id of [1, 2, 3]) update([id], [entryOf(id, pageOf(id), id)]);
  expect(layout.usages.map(({ videos }) => videos).sort()).toEqual([1, 2]);
});
