import { describe, expect, it } from 'vitest';
import { messageOf } from '../../server/src/contracts/findings/describe';
import { keyMomentsOf } from '../../server/src/video/key-moments';
import { applyTransform } from '../../server/src/video/source-video';
import { restrictionCells } from '../../server/src/features/import/formats/restrictions';
import { judge, PAGE, sourceVideo } from '../support/judge';
import { videos } from './fixtures/from-tools.json';

describe('chapters', () => {
  const intro = { name: 'Intro', start: 0 };

  it.each([
    [{ name: 'Sauce', start: '20.30' }, 'chapters-dropped', 'Sauce'],
    [{ name: 'Sauce', start: '1.5' }, 'chapters-dropped', 'Sauce'],
    [{ name: 'Sauce', start: null }, 'chapters-dropped', 'Sauce'],
    [{ name: 'Sauce', start: -1 }, 'chapters-dropped', 'Sauce'],
    [{ name: ' ', start: 5 }, 'chapters-dropped.name', 'number 2'],
    [7, 'chapters-dropped.name', 'number 2'],
    [{ name: 'Sauce', start: 90 }, 'chapters-dropped.late', 'Sauce'],
    [{ name: 'Sauce', start: 0.2 }, 'chapters-dropped.together', 'Sauce'],
  ])('%j costs only its own key moment, and is named', (chapter, kind, named) => {
    const { findings, listable, video } = judge({ duration: 90, chapters: [intro, chapter] });
    expect(findings).toMatchObject([{ kind, field: 'chapters' }]);
    expect(messageOf(findings[0])).toContain(named);
    expect(listable).toBe(true);
    expect(keyMomentsOf(PAGE, video)).toMatchObject([intro]);
  });

  it.each(videos)('ask for the duration that the last one ends at: $name', ({ video }) => {
    const { findings, listable } = judge(video);
    expect([findings, listable]).toMatchObject([[{ kind: 'duration-missing', field: 'duration' }], true]);
    expect(messageOf(findings[0])).toContain('Tighten');
    expect(judge({ ...video, live: true }).codes).toEqual([]);
    expect(judge({ ...video, duration: 99_999 }).codes).toEqual(['duration-range']);
    const ended = keyMomentsOf(PAGE, judge({ ...video, duration: 190 }).video);
    expect(ended.map(({ end }) => end)).toEqual([45, 130, 190]);
  });

  it('are reported in a video too short for key moments', () => {
    expect(judge({ duration: 29, chapters: [intro] }).codes).toEqual(['chapters-dropped']);
    expect(judge({ duration: 30, chapters: [intro, intro] }).codes).toEqual([]);
    expect(judge({ duration: 29 }).codes).toEqual([]);
  });

  it.each([
    ['20:30', 1230],
    ['20.400', 20],
    [20.3, 20],
  ])('may start at %j', (typed, start) => {
    const { codes, video } = judge({ duration: 1800, chapters: [{ name: 'Sauce', start: typed }] });
    expect([codes, video.chapters]).toEqual([[], [{ name: 'Sauce', start }]]);
  });
});

describe('an expiry date without a time', () => {
  it('keeps the video listed to the end of that day', () => {
    const end = Date.parse('2026-06-01T23:59:59.999Z');
    const transformed = applyTransform(sourceVideo({}), (video) => ({
      ...video,
      expirationDate: '2026-06-01',
    }));
    expect(judge(transformed.video)).toMatchObject({ codes: [], dueAt: end, video: { expirationDate: end } });
    expect(judge({ expirationDate: '2026-05-31' }).codes).toEqual(['expired']);
  });

  it('is not confused with midnight, or with a publication date', () => {
    expect(judge({ expirationDate: '2026-06-01T00:00:00Z' }).codes).toEqual(['expired']);
    expect(judge({ publicationDate: '2026-06-01' }).codes).toEqual([]);
  });
});

describe('a three-letter country code', () => {
  it('is listed as its two-letter one, once', () => {
    const { codes, video } = judge({ countries: ['usa', 'US', 'DEU'] });
    expect([codes, video.countries?.values]).toEqual([[], ['US', 'DE']]);
    expect(judge({ countries: ['XYZ'] }).codes).toEqual(['countries-invalid']);
  });

  it('stays denied in an imported file that also allows it by its other code', () => {
    const node = (relationship, text): any => ({ attributes: { relationship }, text, children: [] });
    expect(restrictionCells('countries', [node('allow', 'FRA USA'), node('deny', 'fr')])).toEqual({
      countries: 'USA',
      countriesRule: 'allow',
    });
  });
});
