import { expect, it } from 'vitest';

import { compile } from '../../server/src/features/sources/mapping/compile';
import { mapEntry } from '../../server/src/features/sources/mapping/map-entry';
import { modelOf } from '../../server/src/features/sources/mapping/models';
import { suggestSources } from '../../server/src/features/sources/mapping/suggest';
import { judge } from '../support/judge';
import { parseSettings } from '../support/settings-schema';

const PAGE = 'api::page.page';
const ID = 'aaaBBBccc11';
const YOUTUBE = `https://www.youtube.com/embed/${ID}`;
const VIMEO = 'https://player.vimeo.com/video/12';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const media = (...allowedTypes) => ({ type: 'media', ...(allowedTypes.length > 0 && { allowedTypes }) });
const component = (uid, repeatable = false) => ({ type: 'component', component: uid, repeatable });
const zone = (...components) => ({ type: 'dynamiczone', components });
const relation = (target, kind = 'oneToOne') => ({ type: 'relation', relation: kind, target });
const MUX = 'plugin::mux-video-uploader.mux-asset';

const SCHEMAS = {
  'plugin::upload.file': { url: text },
  [MUX]: {
    title: text,
    playback_id: text,
    signed: { type: 'boolean' },
    isReady: { type: 'boolean' },
    error_message: text,
  },
  'api::video.video': {
    name: text,
    platform: { type: 'enumeration', enum: ['YouTube', 'Vimeo'] },
    externalId: text,
  },
  'api::film.film': { title: text, asset: relation(MUX), pages: relation(PAGE, 'manyToMany') },
  'blocks.youtube': { videoId: text },
  'blocks.vimeo-video': { heading: text, videoId: text },
  'blocks.upload': { video: media('videos'), poster: media('images') },
  'blocks.mux': { asset: relation(MUX) },
  'blocks.button': { url: text },
  'blocks.video-link': { url: text },
  'blocks.promo': { url: text, trailer: media('videos') },
  'blocks.gallery': { items: component('blocks.video-link', true) },
  'blocks.hero': { column: component('blocks.column') },
  'blocks.column': { inner: component('blocks.video-link') },
  'shared.seo': { metaRobots: text, preventIndexing: flag },
  'shared.access': { membersOnly: flag },
  'shared.image': { alt: text, media: media('images') },
};

/** A page with these attributes besides the usual ones. */
function site(attributes: object) {
  const usual = { title: text, slug: { type: 'uid' }, summary: text, cover: component('shared.image') };
  const schemas = { ...SCHEMAS, [PAGE]: { ...usual, ...attributes } };
  const models = (uid: string) =>
    modelOf(
      {
        uid,
        kind: uid.includes('::') ? 'collectionType' : undefined,
        info: { pluralName: 'pages' },
        attributes: schemas[uid],
      },
      () => false,
    );
  const sources = suggestSources(models, models(PAGE)).map(({ source }) => source);

  /** What the first suggestion lists of an entry, each without a finding. */
  function listed(values: object) {
    const { mapping, problems } = compile(parseSettings({ sources: [sources[0]] }).sources![0], models);
    expect(problems).toEqual([]);
    const cover = { media: { url: '/uploads/cover.jpg', mime: 'image/jpeg' } };
    const entry = {
      id: 1,
      documentId: 'doc',
      title: 'Knots',
      slug: 'knots',
      summary: 'All knots.',
      cover,
      ...values,
    };
    return mapEntry(mapping!, models, entry, {}).map(({ video, ...source }) => {
      const judgement = judge(video, source as any);
      return judgement.codes.length > 0
        ? judgement.codes.join()
        : (judgement.video.playerUrl ?? judgement.video.contentUrl);
    });
  }
  return { sources, listed };
}

it('gives one source for all the video components of a zone', () => {
  const { sources, listed } = site({
    blocks: zone('blocks.youtube', 'blocks.button', 'blocks.vimeo-video', 'blocks.upload', 'blocks.hero'),
  });
  expect(sources).toHaveLength(1);
  expect(sources[0]).toMatchObject({ pagePattern: '/{$.slug}', fields: { title: ['heading', '$.title'] } });
  const blocks = [
    { __component: 'blocks.youtube', videoId: ID },
    { __component: 'blocks.button', url: 'https://www.example.com/shop' },
    { __component: 'blocks.vimeo-video', videoId: '12' },
    { __component: 'blocks.upload', video: { url: '/uploads/a.mp4', mime: 'video/mp4' } },
    { __component: 'blocks.hero', column: { inner: { url: `youtu.be/${ID}` } } },
    { __component: 'blocks.youtube', videoId: 'https://vimeo.com/12' },
  ];
  expect(listed({ blocks })).toEqual([
    YOUTUBE,
    VIMEO,
    'https://cms.example.com/cms/uploads/a.mp4',
    YOUTUBE,
    VIMEO,
  ]);
});

it('keeps components apart whose attributes of one name mean different things', () => {
  const { sources } = site({ blocks: zone('blocks.video-link', 'blocks.promo') });
  expect(sources.map(({ components }) => components)).toEqual([['blocks.video-link'], ['blocks.promo']]);
});

it('finds a list within a zone', () => {
  const blocks = [{ __component: 'blocks.gallery', items: [{ url: YOUTUBE }, { url: VIMEO }] }];
  expect(site({ blocks: zone('blocks.gallery') }).listed({ blocks })).toEqual([YOUTUBE, VIMEO]);
});

it('reads a provider and an id from a related type, and tells of an id that does not fit', () => {
  const talks = [
    { platform: 'YouTube', externalId: ID },
    { platform: 'Vimeo', externalId: '12' },
    { platform: null, externalId: VIMEO },
    { platform: 'Vimeo', externalId: ID },
    { platform: null, externalId: ID },
    { platform: 'Vimeo', externalId: null },
  ];
  const { listed } = site({ talks: relation('api::video.video', 'oneToMany') });
  expect(listed({ talks })).toEqual([YOUTUBE, VIMEO, VIMEO, 'video-invalid', 'video-invalid']);
});

it('never takes a video for the thumbnail', () => {
  const { sources } = site({
    previewVideo: media(),
    heroClip: media('images', 'videos'),
    videoPoster: media(),
  });
  expect(sources[0].fields).toMatchObject({
    file: ['previewVideo', 'heroClip'],
    thumbnail: ['videoPoster', 'cover.media'],
  });
});

it('filters out the entries whose Mux asset is signed, failed or not ready', () => {
  const { sources } = site({ film: relation('api::film.film') });
  expect(sources).toHaveLength(1);
  const unsetOr = (name, value) => ({ $or: [{ [name]: value }, { [name]: { $null: true } }] });
  expect(sources[0].filters).toEqual({
    film: { asset: { $and: [unsetOr('signed', false), { isReady: true }, unsetOr('error_message', '')] } },
  });
});

it('lists no such asset as an item', () => {
  const { sources, listed } = site({ blocks: zone('blocks.mux') });
  expect(sources[0].populate).toEqual(['asset.isReady', 'asset.error_message']);
  const blocks = [{}, { isReady: false }, { error_message: 'Bad input' }, { signed: true }].map((state) => ({
    __component: 'blocks.mux',
    asset: { playback_id: 'abc', isReady: true, signed: false, ...state },
  }));
  expect(listed({ blocks })).toEqual(['https://player.mux.com/abc', 'excluded']);
});

it('takes only videos from the oEmbed plugin’s field', () => {
  const { listed } = site({ embed: { type: 'json', customField: 'plugin::oembed.oembed' } });
  const answers = [
    [`https://youtu.be/${ID}`, 'video'],
    ['https://open.spotify.com/episode/1', 'rich'],
    ['https://open.spotify.com/episode/1', 'video'],
    ['https://audio.example.org/1', 'rich'],
    ['https://tv.example.org/1', 'video'],
  ];
  expect(answers.map(([url, type]) => listed({ embed: { url, oembed: { type } } }))).toEqual([
    [YOUTUBE],
    [],
    [],
    [],
    ['player-unknown'],
  ]);
});

it.each([
  'isPremium',
  'premium',
  'membersOnly',
  'members_only',
  'isPaid',
  'requiresSubscription',
  'paywalled',
])('keeps the file of an entry with %s from the public', (name) => {
  const { listed } = site({ video: media('videos'), [name]: flag });
  const video = { url: '/uploads/a.mp4', mime: 'video/mp4' };
  expect(listed({ video, [name]: true })).toEqual(['subscription-file']);
  expect(listed({ video, [name]: false })).toEqual(['https://cms.example.com/cms/uploads/a.mp4']);
});

it('finds such a flag in a component, and takes no description from a text that members pay for', () => {
  const { sources, listed } = site({
    summary: { type: 'integer' },
    body: { type: 'richtext' },
    access: component('shared.access'),
    blocks: zone('blocks.upload'),
  });
  const blocks = [{ __component: 'blocks.upload', video: { url: '/uploads/a.mp4', mime: 'video/mp4' } }];
  expect(listed({ blocks, access: { membersOnly: true } })).toEqual(['subscription-file']);
  expect(sources.map(({ fields }) => fields.description)).toEqual(['$.title', 'title']);
});

it.each([
  [{ noIndex: flag }, { noIndex: true }],
  [{ hideFromSearch: flag }, { hideFromSearch: true }],
  [{ seo: component('shared.seo') }, { seo: { preventIndexing: true, metaRobots: 'follow' } }],
  [{ seo: component('shared.seo') }, { seo: { preventIndexing: false, metaRobots: 'noindex' } }],
  [
    { noIndex: flag, seo: component('shared.seo') },
    { noIndex: false, seo: { preventIndexing: true } },
  ],
])('excludes an entry that asks not to be indexed: %j', (attributes, values) => {
  expect(site({ youtubeId: text, ...attributes }).listed({ youtubeId: ID, ...values })).toEqual(['excluded']);
  const blocks = [{ __component: 'blocks.mux', asset: { playback_id: 'AbCd01EfGh02', signed: false } }];
  expect(site({ blocks: zone('blocks.mux'), ...attributes }).listed({ blocks, ...values })).toEqual([
    'excluded',
  ]);
});
