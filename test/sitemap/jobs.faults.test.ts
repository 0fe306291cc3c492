import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, it } from 'vitest';
import { startDatabaseServer } from '../support/database-server.mjs';
import { configure, createCluster, retitle, sync, withinAMinute } from '../support/faults/cluster';
import { createJobs, goOn, OWN } from '../support/faults/jobs';
import { VIDEO_TABLE } from '../support/seed.mjs';
import { answer, startSmallSite, watchPage } from '../support/small-site.mjs';

// A server of its own, since one test crashes it.
const server = await startDatabaseServer(new URL(process.env.TEST_DATABASE_URL!).protocol.slice(0, -1));
const web = await startSmallSite();
afterAll(() => Promise.all([server.remove(), web.stop()]));
const cluster = await createCluster({ databaseUrl: server.url });
const { sql } = cluster;
const { smallCluster, catchAtWork, expectJobsDone, undoWholeMend } = await createJobs(cluster, 2, [web.host]);

it('hands the jobs of a frozen builder on, and does none of them twice when it wakes', async () => {
  const { victim, other, wake } = await catchAtWork();
  other.signal('SIGCONT');
  cluster.watch(other);
  await expectJobsDone(other);

  wake();
  await goOn(victim);
  await expectJobsDone(victim);
  expect(await undoWholeMend(other)).toBe(OWN);
  await cluster.expectRecovery();
});

it('finishes every job after the database was away', async () => {
  const { victim, other, wake } = await catchAtWork();
  await server.crash();
  other.signal('SIGCONT');
  cluster.watch(other);
  wake();
  await Promise.all([goOn(victim), setTimeout(3_000)]);
  await server.start();

  await expectJobsDone(victim);
  expect(await undoWholeMend(victim)).toBe(OWN - 1);
  await cluster.expectRecovery();
});

it('finishes every job of an instance that is killed', async () => {
  const { victim, other } = await catchAtWork();
  await victim.stop('SIGKILL');
  other.signal('SIGCONT');
  cluster.watch(other);

  await expectJobsDone(other);
  expect(await undoWholeMend(other)).toBe(OWN - 1);
  await cluster.expectRecovery();
});

// The last, since no other test's addresses are on loopback, and so may not be checked.
it('makes each live check on one of two instances, and goes on when that one is killed', async () => {
  const instances = await smallCluster((number) => web.addressesOf(`seed-${number}`));
  const asked = () => web.requests.map(({ url }) => url).filter((url) => url.startsWith('/videos/'));
  const pages = Array.from({ length: OWN }, (_, number) => `/videos/seed-${number}`);
  const lease = () => sql('video_sitemap_leases').where({ name: 'liveChecks' });
  const allChecked = async () =>
    expect(
      await sql('video_sitemap_checks').whereNotNull('uid').where('due_at', '>', Date.now()),
    ).toHaveLength(OWN);
  /** An idle instance looks for checks only every few minutes. */
  const whileEditing = (instance, check) =>
    withinAMinute(() => retitle(instance, 'seed-0', 'Edited').then(check));
  async function expectFindings(instance, codes) {
    await sync(instance);
    const { results } = await instance.run(({ sitemap }) => sitemap.findings());
    expect(results.map(({ code }) => code)).toEqual(codes);
  }

  expect(await sql(VIDEO_TABLE).whereRaw(`coalesce(page_url, '') not like ?`, [`${web.url}/%`])).toEqual([]);
  web.routes.set(pages[2], answer(watchPage('seed-2', '<meta name="robots" content="noindex">')));
  await configure(instances[0], { siteUrl: web.url, sitemapUrl: web.url, liveChecks: true });
  await withinAMinute(allChecked);
  for (const instance of instances) await expectFindings(instance, ['live-page-noindex']);
  expect(asked().sort()).toEqual(pages);

  // The page is put right, and its next check is cut off. The survivor stands still until then.
  const [doomed, survivor] = instances;
  await withinAMinute(async () => expect(await lease().pluck('token')).toEqual([null]));
  web.reset();
  web.routes.set(pages[2], () => undefined);
  survivor.signal('SIGSTOP');
  await sql('video_sitemap_checks').whereNotNull('uid').update({ due_at: 0 });
  await whileEditing(doomed, () => expect(asked()).toContain(pages[2]));
  await doomed.stop('SIGKILL');
  web.routes.clear();
  survivor.signal('SIGCONT');
  // As if the dead instance's 15 seconds were over.
  await sql('video_sitemap_leases').whereIn('name', ['liveChecks', 'build']).update({ expires_at: 0 });

  await whileEditing(survivor, allChecked);
  await expectFindings(survivor, []);
  expect(asked().sort()).toEqual([...pages, pages[2]].sort());
});
