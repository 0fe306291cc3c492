// Our requests and the stand-in's replies, against the descriptions that the providers publish of their APIs.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { parse } from 'yaml';
import { adaptersAt } from './connect';
import { CHANNEL_ID, FOLDER_ID, PLAYLIST_ID } from './provider-replies.mjs';
import { startStandIn, videosAt } from './stand-in.mjs';

const standIn = await startStandIn();
afterAll(standIn.stop);
beforeEach(standIn.reset);
const { list, askById, complete } = adaptersAt(standIn);

const fileOf = (name) => path.join(process.env.SITEMAP_FIXTURES ?? '', 'schemas', name);
const testWith = (name) => (title, check) =>
  test.runIf(fs.existsSync(fileOf(name)))(title, () => check(fs.readFileSync(fileOf(name), 'utf8')), 60_000);

/** Where a value departs from its schema. A key that the schema does not name counts, unlike in JSON Schema. */
function faultsOf(value, given, resolve, at = '') {
  const flatten = (one) =>
    one.$ref ? flatten(resolve(one.$ref)) : [one, ...(one.allOf ?? []).flatMap(flatten)];
  const parts = flatten(given);
  const schema = Object.assign({}, ...parts);
  if (value === null && parts.some(({ nullable }) => nullable)) return [];
  if (schema.oneOf) {
    const faults = schema.oneOf.map((one) => faultsOf(value, one, resolve, at));
    return faults.some(({ length }) => length === 0) ? [] : faults.flat();
  }
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  const types = [schema.type ?? 'object'].flat();
  if (!types.includes(type) && !(Number.isInteger(value) && types.includes('integer')))
    return [`${at} is ${type}`];
  if (schema.enum && !schema.enum.includes(value)) return [`${at} is ${value}`];
  if (type === 'array') return value.flatMap((item) => faultsOf(item, schema.items, resolve, `${at}[]`));
  if (type !== 'object') return [];

  const properties = Object.assign({}, ...parts.map((one) => one.properties));
  const lacking = parts.flatMap(({ required = [] }) => required).filter((name) => !(name in value));
  return [
    ...lacking.map((name) => `${at}.${name} is missing`),
    ...Object.entries(value).flatMap(([name, member]) => {
      // Wistia's description has been through YAML 1.1, in which `on` is `true`.
      const inner = properties[name] || (name === 'on' && properties.true) || schema.additionalProperties;
      return inner ? faultsOf(member, inner, resolve, `${at}.${name}`) : [`${at}.${name} is unknown`];
    }),
  ];
}

/** `operations` has the `path`, the `query` by name, and the `replies` by status of each GET. Gives the paths that were used. */
function expectToKeepTo(operations, resolve) {
  const used = new Set();
  for (const { path: asked, query, status, body } of standIn.exchanges.filter(
    (one) => !one.path.endsWith('.jpg'),
  )) {
    const operation = operations.find((one) =>
      new RegExp(`^${one.path.replace(/{\w+}/g, '[^/]+')}$`).test(asked),
    );
    expect(operation, asked).toBeDefined();
    used.add(operation.path);
    for (const [key, text] of Object.entries(query)) {
      const [name, member] = key.split(/[[\]]/);
      const schema = member ? operation.query[name]?.properties[member] : operation.query[name];
      expect(schema, `${asked}?${key}`).toBeDefined();
      expect(faultsOf(schema.type === 'integer' ? Number(text) : text, schema, resolve, key)).toEqual([]);
      if (schema.maximum) expect(Number(text)).toBeLessThanOrEqual(Number(schema.maximum));
    }
    expect(operation.replies, asked).toHaveProperty(String(status));
    const reply = operation.replies[status];
    if (status === 200) expect(faultsOf(JSON.parse(JSON.stringify(body)), reply, resolve), asked).toEqual([]);
  }
  return [...used].sort();
}

function expectToKeepToOpenApi(description, base = '') {
  const resolve = (ref) =>
    ref
      .split('/')
      .slice(1)
      .reduce((part, name) => part[name], description);
  const operations = Object.entries(description.paths)
    .filter(([, { get }]) => get)
    .map(([own, { get }]) => ({
      path: base + own,
      query: Object.fromEntries(
        (get.parameters ?? []).filter((one) => one.in === 'query').map(({ name, schema }) => [name, schema]),
      ),
      replies: Object.fromEntries(
        Object.entries(get.responses).map(([status, { content }]) => [
          status,
          content?.['application/json']?.schema,
        ]),
      ),
    }));
  return expectToKeepTo(operations, resolve);
}

/** Makes each of the adapter's requests, for videos in these states and with all that a video may have. */
async function exercise(provider, states, addresses) {
  const more = {
    chapters: [{ name: 'Rope', start: 0 }],
    regions: { blocked: ['DE'] },
    translations: { fr: { title: 'Nœud', description: 'Une boucle.' } },
    language: 'en',
  };
  const videos = videosAt(provider, states.length + 1).map((video, at) => ({
    ...{ ...video, ...more, state: states[at] ?? 'public' },
    ...(at === states.length && { broadcast: 'live', isOutside: true }),
  }));
  Object.assign(standIn, { videos: { [provider]: videos }, pageSize: 2, exchanges: [] });
  for (const address of addresses) await list(provider, { address });
  await askById(provider, [videos[0].id, videosAt(provider, 20).at(-1).id]);
  return videos;
}

testWith('youtube-v3.json')('keeps to YouTube’s description', async (text) => {
  const { resources, schemas, parameters } = JSON.parse(text);
  const states = [
    'public',
    'private',
    'unlisted',
    'not-embeddable',
    'age-restricted',
    'failed',
    'unfinished',
  ];
  await exercise('youtube', states, ['@knots', 'youtube.com/user/knots', CHANNEL_ID, PLAYLIST_ID]);
  const operations = Object.values(resources).flatMap(({ methods }) => {
    const { path: own, parameters: query, response } = methods?.list ?? {};
    return own ? { path: `/${own}`, query: { ...parameters, ...query }, replies: { 200: response } } : [];
  });
  expect(expectToKeepTo(operations, (name) => schemas[name])).toHaveLength(3);
  for (const { path: asked, query } of standIn.exchanges) {
    const resource = { channels: 'Channel', playlistItems: 'PlaylistItem', videos: 'Video' }[
      path.basename(asked)
    ];
    expect(Object.keys(schemas[resource].properties)).toEqual(expect.arrayContaining(query.part.split(',')));
  }
});

testWith('bunny-stream-openapi.json')('keeps to Bunny’s description', async (text) => {
  await exercise('bunny', ['public', 'failed', 'unfinished'], ['4711']);
  expect(expectToKeepToOpenApi(JSON.parse(text))).toHaveLength(3);
});

testWith('wistia-openapi.yaml')('keeps to Wistia’s description', async (text) => {
  const videos = await exercise(
    'wistia',
    ['public', 'password', 'archived', 'failed', 'unfinished'],
    ['', FOLDER_ID],
  );
  for (const video of videos) await complete('wistia', video);
  expect(expectToKeepToOpenApi(parse(text), '/modern')).toHaveLength(3);
});

test('the comparison notices a wrong type, an unknown key, a missing one and a value out of its list', () => {
  const properties = { a: { type: 'integer' }, b: { type: 'string', enum: ['x'] } };
  expect(
    faultsOf({ a: 1.5, b: 'y', c: 1 }, { allOf: [{ $ref: 'it' }] }, () => ({ properties, required: ['d'] })),
  ).toEqual(['.d is missing', '.a is number', '.b is y', '.c is unknown']);
});
