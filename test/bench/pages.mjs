// Usage: npm run bench:pages -- [--databases sqlite,postgres] [--sizes 1000,500000] [--rounds 5]
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import connect from 'knex';
import { startDatabaseServer } from '../support/database-server.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { createSite } from '../support/site.mjs';
import { spawnStrapi } from '../support/strapi-process.mjs';
import { SITE_URL } from '../support/videos.mjs';
import { documentIdOf, seedCatalogue } from './catalogue.mjs';
import { answersInARound } from './load.mjs';
import { median, medianTimeOf, spellSpread } from './timing.mjs';

const API = '/api/video-sitemap';
const SLUGS = 1_000;
const WARM_UP_ROUNDS = 2;

const { values: options } = parseArgs({
  options: {
    databases: { type: 'string', default: 'sqlite,postgres' },
    sizes: { type: 'string', default: '1000,500000' },
    rounds: { type: 'string', default: '5' },
  },
});

const createToken = ({ strapi }) =>
  strapi.service('admin::api-token').create({ name: crypto.randomUUID(), type: 'read-only', lifespan: null });

async function measure({ origin }, knex, size, authorization) {
  const documentIds = Array.from({ length: SLUGS }, (_, i) => documentIdOf(Math.floor((i * size) / SLUGS)));
  const slugs = await knex(VIDEO_TABLE)
    .whereIn('document_id', documentIds)
    .whereNull('published_at')
    .pluck('slug');
  const media = ['file', 'thumbnail', 'captions'].map((field, i) => `populate[${i}]=${field}`).join('&');
  const routes = {
    '/page': slugs.map((slug) => `${API}/page?url=/videos/${slug}`),
    'Strapi’s /videos by slug': slugs.map((slug) => `${API}/videos?filters[slug][$eq]=${slug}&${media}`),
    '/pages': [`${API}/pages`],
  };
  async function get(path) {
    const answer = (await request(origin, path, { headers: { authorization } })).json();
    assert.ok(
      (answer.videos ?? answer.data).length > 0,
      `${path} finds nothing, so its time would say little.`,
    );
    return answer;
  }
  assert.equal((await get(`${API}/pages`)).meta.pagination.total, size);

  const rates = Object.values(routes).map(() => []);
  for (let round = 0; round < WARM_UP_ROUNDS + Number(options.rounds); round += 1)
    for (const [position, paths] of Object.values(routes).entries())
      rates[position].push(await answersInARound(origin, paths, `Authorization: ${authorization}\r\n`, 200));
  const [ours, theirs] = rates.map((all) => all.slice(WARM_UP_ROUNDS));

  for (const [position, [name, paths]] of Object.entries(routes).entries()) {
    const ms = await medianTimeOf(101, (run) => get(paths[(run * 7) % paths.length]));
    console.log(`  ${name}: ${ms.toFixed(1)} ms, ${median(rates[position].slice(WARM_UP_ROUNDS))} a second`);
  }
  const last = await medianTimeOf(5, () => get(`${API}/pages?page=${Math.ceil(size / 25)}`));
  console.log(`  /pages, its last page: ${last.toFixed(1)} ms`);
  const ratios = ours.map((rate, round) => rate / theirs[round]);
  console.log(`  /page against Strapi’s: ${spellSpread(ratios, (ratio) => `${ratio.toFixed(2)}×`)}`);
}

for (const kind of options.databases.split(',')) {
  const server = kind === 'sqlite' ? null : await startDatabaseServer(kind);
  const site = await createSite({ databaseUrl: server?.url ?? null });
  const instance = await spawnStrapi({ site, url: 'https://cms.example.com', config: { siteUrl: SITE_URL } });
  const knex = connect(site.database.knexConfig);
  const analyze = () => kind === 'postgres' && knex.raw('vacuum analyze');
  try {
    const { accessKey } = await instance.run(createToken);
    let seeded = 0;
    for (const size of options.sizes.split(',').map(Number)) {
      await instance.run(({ sitemap }) => sitemap.sync());
      await seedCatalogue(knex, seeded, size);
      seeded = size;
      await analyze();
      await instance.run(({ sitemap }) => sitemap.rebuild({ timeout: 3_600_000 }));
      await analyze();
      console.log(`${kind}, ${size.toLocaleString('en')} videos`);
      await measure(instance, knex, size, `Bearer ${accessKey}`);
    }
  } finally {
    await knex.destroy();
    await instance.stop();
    await site.remove();
    await server?.remove();
  }
}
