// For each filter of the Videos list: how long its first page takes, and the longest that Strapi answers nothing else.
// SQLite works on Strapi's own thread, so it is the worst case. The entries are copies of a built one, made by SQL.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { adminHeaders, createAdmin } from '../support/accounts.mjs';
import { request } from '../support/http.mjs';
import { createUserWith, pluginPermission, videoPermission } from '../support/roles.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { startStrapi } from '../support/strapi.mjs';
import { publishVideo, SITE_URL } from '../support/videos.mjs';

const { values } = parseArgs({ options: { size: { type: 'string', default: '500000' } } });
const size = Number(values.size);
const ENTRIES = 'video_sitemap_entries';
const WORDS = 'We start at four in the morning, and reach the summit with the first light. '.repeat(27);

/** As SQL of the copy's number `n`. A tenth have the longest description, and a fifth share a title with another. */
const COPIED = {
  id: 'n',
  row_id: 'n',
  document_id: "printf('%024d', n)",
  page: `'${SITE_URL}/videos/walk-' || n`,
  page_key: 'n',
  slot: 'n * 1000',
  title: "'Walk ' || (n * 7919 % 1000003)",
  title_key: "'walk ' || (n * 7919 % 1000003)",
  description_key: `n || substr('${WORDS.toLowerCase()}', 1, iif(n < ${size / 10}, 2040, 300))`,
  xml: `replace(xml, 'All about a.', substr('${WORDS}', 1, iif(n < ${size / 10}, 2040, 300)))`,
  publication_date: 'publication_date - n * 7919 % 1000003 * 1000',
  expiration_date: `iif(n % 10 = 0, ${Date.now()} + n * 10000, null)`,
  title_hash: '(n - (n % 10 = 0)) * 4503599627',
  description_hash: 'n * 4503599627',
  thumbnail_hash: 'n / 2 * 4503599627',
  video_hash: '(n - (n % 100 = 0)) * 4503599627',
};

const QUERIES = [
  '',
  'state=listed',
  'code=duration-range',
  'hasFileNameTitle=true',
  'provider=none&sort=title',
  'sort=state',
  'sort=page:desc&page=2000',
  'expiresWithin=30&sort=expirationDate',
  'expiresBefore=2100-01-01',
  'search=summit',
  'search=walk-77777',
  'search=/videos/walk-77777',
  'library=seeded',
  'drop=not-checked',
  ...['title', 'thumbnail', 'video'].map((value) => `repeated=${value}`),
];

async function fill({ strapi }, authorId) {
  const knex = strapi.db.connection;
  const numbers = `with recursive numbers(n) as (select 100 union all select n + 1 from numbers where n < ${size + 99})`;
  const insert = (table, cells, from = '') =>
    knex.raw(
      `${numbers} insert into ${table} (${Object.keys(cells)}) select ${Object.values(cells)} from numbers ${from}`,
    );
  const model = await knex(ENTRIES).where({ title: 'Video a' }).first();
  const same = Object.fromEntries(Object.keys(model).map((column) => [column, column]));
  await insert(
    ENTRIES,
    { ...same, ...COPIED },
    `, (select * from ${ENTRIES} where id = ${model.id} limit 1)`,
  );
  await knex('video_sitemap_counters').where({ id: model.counter_id }).increment('count', size);
  // One author has made them all, and one channel has given them all.
  await insert(VIDEO_TABLE, {
    id: 'n',
    document_id: COPIED.document_id,
    locale: "'en'",
    created_by_id: authorId,
  });
  await insert(`${VIDEO_TABLE}_library_links`, {
    library: "'seeded'",
    video_document_id: COPIED.document_id,
  });
}

// Without Strapi's own server no job runs, so nothing removes the copies.
const app = await startStrapi({ listen: false, config: { siteUrl: SITE_URL } });
app.strapi.server.mount();
const server = createServer(app.strapi.server.app.callback()).listen(0, '127.0.0.1');
try {
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  await publishVideo(app, 'camera', { title: 'IMG_4821', duration: 40_000 });
  await publishVideo(app, 'a');
  await app.sitemap.sync();
  await createAdmin(app);
  const own = videoPermission(app, 'read', { conditions: ['admin::is-creator'] });
  const author = await createUserWith(app, 'author', [pluginPermission('read-status'), own]);
  const users = { admin: await adminHeaders({ origin }), author: await adminHeaders({ origin }, author) };
  await fill(app, author.id);

  const lists = QUERIES.map((query) => ['admin', `/videos?${query}`]);
  const others = ['/videos/choices', '/videos/quality'];
  const rows = [];
  for (const [user, path] of [
    ...lists,
    ...others.map((other) => ['admin', other]),
    ...['/videos', '/videos?search=summit', '/videos?repeated=title', '/videos/choices'].map((other) => [
      'author',
      other,
    ]),
  ]) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await setTimeout(5);
    const start = performance.now();
    const answer = await request(origin, `/video-sitemap${path}`, { headers: users[user] });
    const time = performance.now() - start;
    await setTimeout(5);
    delay.disable();
    assert.equal(answer.status, 200, answer.text());
    const total = answer.json().pagination?.total;
    assert.notEqual(total, 0, `${path} finds nothing, so its time would say little.`);
    rows.push({ user, path, total, ms: Math.round(time), 'longest block, ms': Math.round(delay.max / 1e6) });
    console.log(Object.values(rows.at(-1)).join('\t'));
  }
  console.table(rows);
} finally {
  server.close().closeAllConnections();
  await app.stop();
}
