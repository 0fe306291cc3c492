import { describe, expect, it } from 'vitest';
import { messageOf } from '../../server/src/contracts/findings/describe';
import { inspectionAnswer } from '../../server/src/features/search-console/answers';
import { findingsOfPage, readInspection } from '../../server/src/features/search-console/inspection';
import { coverageOf, coversSite, readProperty } from '../../server/src/features/search-console/property';
import {
  DAY_MS,
  pacificDayOf,
  prioritiesAfter,
  PRIORITY,
  priorityAfterChange,
  turnAfterInspection,
} from '../../server/src/features/search-console/schedule';
import { VERDICTS } from '../support/search-console.mjs';
import { pageOf, SITE_URL } from '../support/videos.mjs';

const NOW = Date.parse('2026-06-15T12:30:00Z');
const PAGE = pageOf('%C3%A9t%C3%A9');
const LONG_AGO = NOW - 30 * DAY_MS;

const read = (inspectionResult) =>
  readInspection(PAGE, inspectionAnswer.parse({ inspectionResult }).inspectionResult, NOW);
const changed = (verdict, status) => ({
  indexStatusResult: { ...verdict(PAGE).indexStatusResult, ...status },
});
const richResult = (richResultType, severity) => ({
  ...VERDICTS.indexed(PAGE),
  richResultsResult: {
    detectedItems: [{ richResultType, items: [{}, { issues: [{ issueMessage: 'Odd', severity }] }] }],
  },
});

describe('verdicts', () => {
  it.each([
    [[], VERDICTS.indexed(PAGE)],
    [[], changed(VERDICTS.indexed, { googleCanonical: pageOf('été') })],
    [[], {}],
    [[], changed(VERDICTS.unknown, { verdict: 'VERDICT_UNSPECIFIED' })],
    [[], richResult('Videos', 'WARNING')],
    [[], richResult('Breadcrumbs', 'ERROR')],
    [['google-rich-result'], richResult('Videos', 'ERROR')],
    [['google-canonical'], VERDICTS.copy(PAGE)],
    [['google-not-indexed'], VERDICTS.passedOver(PAGE)],
    [['google-not-indexed'], changed(VERDICTS.passedOver, { pageFetchState: 'A_LATER_STATE' })],
    [['google-not-indexed.uncrawled'], VERDICTS.unknown()],
    [['google-not-indexed.robots'], changed(VERDICTS.unknown, { robotsTxtState: 'DISALLOWED' })],
    [['google-not-indexed.noindex'], changed(VERDICTS.copy, { indexingState: 'BLOCKED_BY_HTTP_HEADER' })],
    [
      ['google-not-indexed.missing'],
      changed(VERDICTS.passedOver, { verdict: 'FAIL', pageFetchState: 'NOT_FOUND' }),
    ],
    [['google-not-indexed.empty'], changed(VERDICTS.passedOver, { pageFetchState: 'SOFT_404' })],
    [['google-not-indexed.denied'], changed(VERDICTS.passedOver, { pageFetchState: 'BLOCKED_4XX' })],
  ])('gives %j (%#)', (kinds, result) => {
    expect(findingsOfPage(read(result), LONG_AGO).map(({ kind }) => kind)).toEqual(kinds);
  });

  it('says when Google was asked, what it prefers, and what to do', () => {
    const [finding] = findingsOfPage(read(VERDICTS.copy(PAGE)), LONG_AGO);
    expect(messageOf(finding)).toContain(
      `copy of ${SITE_URL}/videos, and shows that URL in its place (asked 2026-06-15 12:30 UTC). If`,
    );
  });

  it('is silent about a page in its first week, and asks again when that is over', () => {
    const inspection = read(VERDICTS.unknown());
    expect(findingsOfPage(inspection, NOW - 7 * DAY_MS + 1)).toEqual([]);
    expect(findingsOfPage(inspection, NOW - 7 * DAY_MS)).toHaveLength(1);
    expect(turnAfterInspection(inspection, NOW - 6 * DAY_MS).dueAt).toBe(NOW + DAY_MS);
  });

  it('keeps a link only if it leads to Search Console', () => {
    expect(read({ inspectionResultLink: 'javascript:void 0' }).link).toBeNull();
    expect(read({ inspectionResultLink: 'https://search.google.com/a' }).link).toBe(
      'https://search.google.com/a',
    );
  });
});

describe('the schedule', () => {
  it('takes a page that has not changed this week for an old one', () => {
    expect([NOW - DAY_MS, LONG_AGO].map((time) => priorityAfterChange(time, NOW))).toEqual([
      PRIORITY.changed,
      PRIORITY.routine,
    ]);
  });

  it('gives the end of the day’s share to the oldest', () => {
    expect([1_599, 1_600].map((used) => prioritiesAfter(used)[0])).toEqual([
      PRIORITY.changed,
      PRIORITY.routine,
    ]);
  });

  it.each([
    ['2026-01-01T07:59:59Z', '2025-12-31'],
    ['2026-01-01T08:00:00Z', '2026-01-01'],
    ['2026-07-01T07:00:00Z', '2026-07-01'],
  ])('counts %s to the day %s', (time, day) => expect(pacificDayOf(Date.parse(time))).toBe(day));
});

describe('properties', () => {
  it.each([
    [' SC-Domain: Example.com ', 'sc-domain:example.com'],
    ['https://WWW.example.com', 'https://www.example.com/'],
    ['https://example.com/videos', 'https://example.com/videos/'],
    ['example.com', null],
    ['sc-domain:https://example.com', null],
    ['https://example.com/?a', null],
    ['https://me@example.com/', null],
  ])('reads %j as %j', (text, property) => expect(readProperty(text)).toBe(property));

  it.each([
    ['sc-domain:example.com', 'http://a.b.example.com:8080/x', true],
    ['sc-domain:bücher.example', 'https://xn--bcher-kva.example/x', true],
    ['sc-domain:example.com', 'https://notexample.com/x', false],
    ['https://example.com/', 'https://www.example.com/x', false],
    ['https://example.com/fr/', 'https://example.com/fr/x', true],
  ])('%s holds %s: %s', (property, page, holds) => expect(coverageOf(property)(page)).toBe(holds));

  it('takes a folder’s property for one of its site', () => {
    expect([`${SITE_URL}/fr/`, `${SITE_URL}.au/`].map((property) => coversSite(property, SITE_URL))).toEqual([
      true,
      false,
    ]);
  });
});
