import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';

import { compile } from '../../server/src/features/sources/mapping/compile';
import { mapEntry } from '../../server/src/features/sources/mapping/map-entry';
import { modelOf } from '../../server/src/features/sources/mapping/models';
import { suggestSources } from '../../server/src/features/sources/mapping/suggest';
import { parseSettings } from '../support/settings-schema';
import { ARTICLE, COURSE, HOME, LABEL, SOURCES_OVERLAY } from '../support/sources.mjs';

const scalars = (type: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { type }]));
const FILE = {
  kind: 'collectionType',
  attributes: { ...scalars('string', 'url', 'caption'), ...scalars('json', 'formats') },
};

function schemaOf(uid: string) {
  if (uid === 'plugin::upload.file') return FILE;
  const [group, name] = uid.replace('api::', '').split('.');
  const file = uid.startsWith('api::')
    ? `api/${group}/content-types/${name}/schema`
    : `components/${group}/${name}`;
  return JSON.parse(fs.readFileSync(path.join(SOURCES_OVERLAY, `src/${file}.json`), 'utf8'));
}

function models(uid: string) {
  const schema = schemaOf(uid);
  return modelOf({ uid, ...schema }, (name) => schema.attributes[name].private === true);
}

function videosOf(source: object, entry: object) {
  const { mapping, problems } = compile({ uid: ARTICLE, pagePattern: '/x', fields: {}, ...source }, models);
  expect(problems).toEqual([]);
  return mapEntry(mapping!, models, { id: 1, documentId: 'doc', ...entry });
}

const PLAYS = { playerUrl: { value: 'https://player.example.com/1' } };
const image = { url: '/uploads/a.jpg', mime: 'image/jpeg', provider: 'local', width: 640, height: 360 };

describe('the forms of a field', () => {
  test.each([
    [
      'description',
      ['summary', 'seo.metaDescription'],
      { summary: ' ', seo: { metaDescription: 'SEO' } },
      'SEO',
    ],
    ['description', ['body', { value: 'None' }], { body: '<p><br></p>' }, 'None'],
    ['description', 'summary', { summary: '*a* <b>' }, '*a* <b>'],
    ['title', '{title} – {category.name}', { title: 'A', category: { name: 'B' } }, 'A – B'],
    ['title', '{title} – {category.name}', { title: 'A', category: null }, null],
    ['title', 'labels.name', { labels: [{ name: null }, { name: 'B' }, { name: 'C' }] }, 'B'],
    ['title', 'summary.a.1.b', { summary: '{"a":[{"b":"first"},{"b":"second"}]}' }, 'second'],
    ['title', 'summary.constructor.name', { summary: '{}' }, null],
    ['title', 'summary.a', { summary: '{cut short' }, null],
    [
      'tags',
      'labels.name',
      { labels: [{ name: 'Paris, France' }, { name: 'Food' }] },
      ['Paris, France', 'Food'],
    ],
    ['tags', 'seo.keywords', { seo: { keywords: 'rain, snow' } }, ['rain', 'snow']],
    ['tags', 'summary', { summary: '["a, b", "c"]' }, ['a, b', 'c']],
    ['countries', { value: 'FR DE' }, {}, ['FR', 'DE']],
    ['live', [{ value: false }, { value: true }], {}, false],
    ['duration', 'video.duration', { video: { duration: 'PT2M5S' } }, 125],
    ['duration', 'video.duration', { video: { duration: 'long' } }, 'long'],
    ['chapters', 'summary', { summary: '[{"name":"End","start":"2:05"}]' }, [{ name: 'End', start: 125 }]],
    [
      'playerUrl',
      'https://www.youtube.com/embed/{title}',
      { title: 'https://youtu.be/aaaBBBccc11' },
      'https://youtu.be/aaaBBBccc11',
    ],
    ['file', ['cover', 'video.url'], { cover: image, video: { url: '/a.mp4' } }, { url: '/a.mp4' }],
  ])('%s from %j in %j', (field, form, entry, expected) => {
    const [{ video }] = videosOf({ fields: { ...PLAYS, [field]: form } }, entry);
    expect(video[field]).toEqual(expected);
  });

  test.each([
    ['/a.mp4?v=2', 'contentUrl', 'playerUrl'],
    ['https://stream.mux.com/abc', 'contentUrl', 'playerUrl'],
    ['https://youtu.be/aaaBBBccc11', 'playerUrl', 'contentUrl'],
    ['https://player.example.com/1', 'playerUrl', 'contentUrl'],
  ])('%s, mapped to both file and player, is the %s', (url, kept, dropped) => {
    const [{ video }] = videosOf(
      { fields: { contentUrl: 'video.url', playerUrl: 'video.url' } },
      { video: { url } },
    );
    expect(video).toMatchObject({ [kept]: url, [dropped]: null });
  });

  test.each(['cover', 'cover.url'])('a Media Library file stays one as the address %s', (thumbnailUrl) => {
    const [{ video }] = videosOf({ fields: { ...PLAYS, thumbnailUrl } }, { cover: image });
    expect(video).toMatchObject({ thumbnail: image, thumbnailUrl: null });
  });
});

test.each([
  ['noindex', true],
  ['max-image-preview: large noindex', true],
  ['googlebot: noindex', true],
  ['bingbot: noindex', false],
  ['NoIndex, follow', true],
  ['googlebot: none', true],
  ['index, max-image-preview: none', false],
  ['noimageindex', false],
  [true, true],
  ['Yes', true],
  [1, true],
  [false, false],
])('robots “%s” excludes: %s', (metaRobots, excludes) => {
  const [{ refusal }] = videosOf({ fields: PLAYS, robots: 'seo.metaRobots' }, { seo: { metaRobots } });
  expect(refusal?.kind).toBe(excludes ? 'excluded.robots' : undefined);
});

test('an embed takes from the fields what it does not give, but never their file', () => {
  const fields = { title: 'title', thumbnail: 'cover', contentUrl: 'video.url' };
  const body =
    '<video src="/uploads/b.mp4" title="B"></video>\n\nhttps://youtu.be/aaaBBBccc11\n\nhttps://youtu.be/aaaBBBccc11';
  const videos = videosOf(
    { fields, discover: ['body'] },
    { title: 'A', cover: image, video: { url: '/a.mp4' }, body },
  );
  expect(videos).toMatchObject([
    { item: null, video: { title: 'A', contentUrl: '/a.mp4' } },
    {
      item: 'body.0',
      video: { title: 'B', contentUrl: null, file: { url: '/uploads/b.mp4' }, thumbnail: image },
    },
    {
      item: 'body.1',
      video: { title: 'A', contentUrl: null, playerUrl: 'https://www.youtube.com/embed/aaaBBBccc11' },
    },
  ]);
});

describe('the shape of the setting', () => {
  const source = { uid: ARTICLE, pagePattern: '/{slug}', fields: {} };
  const deep = Array.from({ length: 30 }).reduce((inner) => ({ $not: inner }), {});

  test.each([
    [{}, 'sources must be a list'],
    [[{ ...source, uid: undefined }], 'sources.0.uid must name a content type'],
    [[{ ...source, pagePattern: undefined }], 'sources.0.pagePattern must be a path'],
    [[{ ...source, pagePattern: '/{slug' }], 'sources.0.pagePattern must be a path'],
    [[{ ...source, feilds: {} }], 'sources.0.feilds is not a setting'],
    [[{ ...source, fields: { titel: 'title' } }], 'sources.0.fields.titel is not a setting'],
    [[{ ...source, fields: { live: true } }], 'sources.0.fields.live must be a path, a template, a constant'],
    [[{ ...source, filters: deep }], 'sources.0.filters must be an object of at most 20 levels'],
    [[source, source], 'sources.1.name must differ'],
  ])('%j is refused', (sources, message) => {
    expect(() => parseSettings({ sources })).toThrow(message);
  });

  test('empty values are left out, and one path may stand for a list', () => {
    const given = { ...source, name: ' ', each: null, discover: 'body', populate: [], fields: { title: '' } };
    expect(parseSettings({ sources: [given] }).sources).toStrictEqual([{ ...source, discover: ['body'] }]);
  });
});

describe('suggestions', () => {
  const suggested = (uid: string) => suggestSources(models, models(uid));
  const at = (uid: string, place: string) => suggested(uid).find((one) => one.place === place)?.source;

  test.each([ARTICLE, COURSE, HOME, LABEL])('those for %s are valid sources', (uid) => {
    expect(suggested(uid)).not.toEqual([]);
    for (const { source } of suggested(uid)) {
      expect(parseSettings({ sources: [source] }).sources).toEqual([source]);
      expect(compile(source, models).problems).toEqual([]);
    }
  });

  test('there is one for each place that holds a video', () => {
    const places = (uid: string) => suggested(uid).map(({ kind, place }) => `${kind}: ${place}`);
    expect(places(ARTICLE)).toEqual([
      'fields: video',
      'fields: asset',
      'each: sections (media.video)',
      'discover: body, story, sections.body',
    ]);
    expect(places(COURSE)).toEqual(['fields: youtubeId, oembed, video', 'each: lessons', 'each: clips']);
    expect(places(LABEL)).toEqual(['none: ']);
  });

  test('a component’s own attributes come before its entry’s', () => {
    expect(at(ARTICLE, 'video')).toEqual({
      uid: ARTICLE,
      pagePattern: '/{url_alias.url_path}',
      robots: 'seo.metaRobots',
      fields: {
        title: ['video.title', 'title'],
        description: ['summary', 'seo.metaDescription', 'body'],
        file: 'video.file',
        contentUrl: 'video.url',
        playerUrl: 'video.url',
        thumbnail: ['video.poster', 'cover'],
        duration: 'video.duration',
        captions: 'video.subtitles',
        tags: ['labels.name', 'seo.keywords'],
      },
    });
  });

  test('bare ids get their player', () => {
    expect(at(COURSE, 'lessons')?.fields.playerUrl).toBe('https://www.youtube.com/embed/{youtubeId}');
    expect(at(ARTICLE, 'asset')).toMatchObject({
      fields: {
        title: 'title',
        playerUrl: 'https://player.mux.com/{asset.playback_id}',
        duration: 'asset.duration',
      },
    });
  });
});
