import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { builtOf } from '../../server/src/features/alerts/events';
import { enqueue } from '../../server/src/features/alerts/outbox-table';
import { createRecorder } from '../../server/src/features/alerts/recorder';
import { createDatabase } from '../../server/src/platform/database/database';
import { adminHeaders, apiTokenHeaders, createAdmin } from '../support/accounts.mjs';
import { crawl } from '../support/crawler.mjs';
import { request } from '../support/http.mjs';
import { VIDEO_UID } from '../support/load-strapi.mjs';
import { createUserWith, pluginPermission } from '../support/roles.mjs';
import { PROPERTY, search, startSearchConsole } from '../support/search-console.mjs';
import { seedVideos, tablesOf } from '../support/seed.mjs';
import { sharedStrapi, soon } from '../support/shared-strapi';
import { pageOf, publishVideo, SITE_URL, videoNamed } from '../support/videos.mjs';
import { startWebhook, useMailbox } from './receivers';

const EMAIL = 'seo@example.com';
const DAY_MS = 86_400_000;

const google = await startSearchConsole();
afterAll(google.stop);
const webhook = await startWebhook();
const app = await sharedStrapi({
  config: {
    ...google.config,
    allowHosts: [...google.config.allowHosts, webhook.host],
    credentials: { searchConsole: google.key },
  },
});
const mailbox = useMailbox(app);
const table = tablesOf(app);
const outbox = () => table('video_sitemap_outbox');
const ALERTS = { emails: [EMAIL], webhookUrl: webhook.url };
const PANEL = `${app.origin}/admin/plugins/video-sitemap`;

const emitted: [string, any][] = [];
let onEvent: (() => unknown) | null = null;
app.strapi.eventHub.subscribe(async (name, data) => {
  if (!name.startsWith('video-sitemap.')) return;
  emitted.push([name, data]);
  await onEvent?.();
});
const eventsOf = (name) => emitted.filter(([one]) => one === `video-sitemap.${name}`).map(([, data]) => data);

async function callerAs(login?) {
  const headers = await adminHeaders(app, login);
  return (method, path, json?) => request(app.origin, `/video-sitemap${path}`, { method, headers, json });
}
await createAdmin(app);
const admin = await callerAs();
const sendTest = async () => (await admin('POST', '/alerts/test')).json();
const warnings = async () => (await app.sitemap.status()).warnings.filter(({ code }) => /^alerts/.test(code));
const edit = ({ documentId }, data) => app.videos.update({ documentId, data, status: 'published' });
const refresh = () => app.strapi.plugin('video-sitemap').service('search-console').refresh();

/** Builds, and forgets the events of what came before. */
async function begin(settings = {}) {
  await app.settings.update(settings);
  await app.sitemap.rebuild();
  await outbox().whereNot({ queue: 'summary' }).delete();
  emitted.length = mailbox.mails.length = 0;
  webhook.reset();
}

async function allTold() {
  await app.sitemap.sync();
  await vi.waitFor(async () => expect(await outbox().whereNot({ queue: 'summary' })).toEqual([]), 20_000);
}

beforeEach(async () => {
  await outbox().delete();
  [onEvent, mailbox.refuses] = [null, null];
  google.reset();
});
afterEach(() => void vi.restoreAllMocks());

describe('events', () => {
  it('names the pages that came, changed or went, once they are served, and nothing else', async () => {
    const [changed, gone, same] = [
      await publishVideo(app, 'changed'),
      await publishVideo(app, 'gone'),
      await publishVideo(app, 'same'),
    ];
    await begin({ alerts: ALERTS });
    let served;
    onEvent = async () => (served = (await crawl(app.origin)).videos.map(({ title }) => title));
    await app.strapi.db.transaction(async () => {
      await edit(changed, { title: 'New' });
      await edit(same, {});
      await app.videos.unpublish({ documentId: gone.documentId });
      await publishVideo(app, 'new');
      await publishVideo(app, 'left-out', { description: null });
      await publishVideo(app, 'never-shown', { expirationDate: '2020-01-01' });
      await publishVideo(app, 'excluded', { excludeFromSitemap: true });
    });
    const undone = app.strapi.db.transaction(async () => {
      await publishVideo(app, 'undone');
      throw new Error('Rolled back');
    });
    await expect(undone).rejects.toThrow('Rolled back');
    await allTold();

    expect(emitted.map(([name]) => name)).toEqual(['video-sitemap.built']);
    const [built] = eventsOf('built');
    expect(built.pages.toSorted()).toEqual(['changed', 'excluded', 'gone', 'left-out', 'new'].map(pageOf));
    expect(built.truncated).toBe(false);
    expect(served.sort()).toEqual(['New', 'Video new', 'Video same']);
    expect(webhook.got('built')).toEqual([
      { event: 'video-sitemap.built', createdAt: expect.stringMatching(/^\d{4}-.+Z$/), ...built },
    ]);
    expect(mailbox.mails).toEqual([]);
  });

  it('names a page whose transcript has changed, but not one with a new view count', async () => {
    const [worded, viewed] = [await publishVideo(app, 'worded'), await publishVideo(app, 'viewed')];
    await begin();
    await app.strapi.db.transaction(async () => {
      await edit(worded, { transcript: 'Other words.' });
      await edit(viewed, { viewCount: 12, rating: 4 });
    });
    await allTold();
    expect(eventsOf('built')).toEqual([{ pages: [pageOf('worded')], truncated: false }]);
  });

  it('holds back an event whose file changed while the swap was prepared, for one round', async () => {
    await publishVideo(app, 'a');
    await begin();
    const beginRound = () => createRecorder(() => {}).buildListener!({ settings: {} } as any, {} as any)!;
    await createDatabase(app.strapi).transaction(async (sql) => {
      const round = beginRound();
      await enqueue(sql, 'events', [{ event: { name: 'built', data: builtOf([pageOf('a')]) }, dueAt: null }]);
      await sql.table('file_usages').update({ priority: 1 });
      await round.swapped(sql);
      expect(await sql.table('outbox').pluck('due_at')).toEqual([null]);
      await setTimeout(5);
      await beginRound().swapped(sql);
      expect(await sql.table('outbox').pluck('due_at')).toEqual([expect.any(Number)]);
    });
  });

  it('tells of a loss with its reason and a link, keeps a title text, and outlives a listener that throws', async () => {
    const title = '<!channel> <a href="https://example.org">R&D</a>\r\nBcc: x@example.org';
    const [lost, excluded] = [await publishVideo(app, 'lost'), await publishVideo(app, 'excluded')];
    await begin({ alerts: ALERTS });
    onEvent = () => Promise.reject(new Error('A bug in the app'));
    await edit(lost, { title, thumbnailUrl: null });
    await edit(excluded, { excludeFromSitemap: true });
    await allTold();

    const video = { uid: VIDEO_UID, documentId: lost.documentId, locale: 'en', codes: ['thumbnail-missing'] };
    expect(eventsOf('left-out')).toEqual([
      { count: 1, videos: [{ ...video, host: 'www.example.com', title: expect.any(String) }] },
    ]);
    const subject = 'Video sitemap of www.example.com: 1 video is no longer listed';
    const link = `${PANEL}/videos?severity=error`;
    expect(mailbox.mails).toMatchObject([{ to: EMAIL, subject }]);
    const [{ text, html }] = mailbox.mails;
    expect(text.split('\n')).toEqual([
      expect.stringMatching(/^- “<!channel>.+” \(en\): .*thumbnail/i),
      '',
      link,
    ]);
    expect(html.match(/<[^>]*>/g)).toEqual(['<p>', '</p>', '<p>', `<a href="${link}">`, '</a>', '</p>']);
    const [message] = webhook.got('left-out');
    expect(message).toMatchObject({ ...eventsOf('left-out')[0], mrkdwn: false });
    expect(message.text.split('\n')).toEqual([subject, expect.stringContaining('&lt;!channel&gt;'), link]);
    expect(message.text).not.toMatch(/[<>]/);
  });

  it('names the host on which each lost video was listed', async () => {
    await app.settings.update({ sites: [{ siteUrl: 'https://shop.example.org' }] });
    const inShop = (name) => publishVideo(app, name, { pageUrl: `https://shop.example.org/${name}` });
    const [a, b, main] = [await inShop('a'), await inShop('b'), await publishVideo(app, 'main')];
    await begin({ alerts: ALERTS });
    await edit(a, { pageUrl: 'https://elsewhere.example.org/a' });
    await allTold();
    for (const video of [b, main]) await edit(video, { description: null }).then(() => app.sitemap.sync());
    await allTold();

    expect(mailbox.mails).toMatchObject([
      {
        subject: 'Video sitemap of shop.example.org: 1 video is no longer listed',
        text: expect.stringContaining('“Video a” (en): Page on another site'),
      },
      {
        subject: 'Video sitemap of shop.example.org, www.example.com: 2 videos are no longer listed',
        text: expect.stringMatching(
          /“Video b” \(en, shop.example.org\)[^]*“Video main” \(en, www.example.com\)/,
        ),
      },
    ]);
  });

  it('gives one message for a bulk change, though it takes several builds', async () => {
    await seedVideos(table, 1_200);
    const others = [await publishVideo(app, 'a'), await publishVideo(app, 'b')];
    await begin({ alerts: ALERTS });
    const where = { slug: { $startsWith: 'seed' } };
    await app.strapi.db.query(VIDEO_UID).updateMany({ where, data: { description: null } });
    await soon(() => expect(eventsOf('left-out')).not.toEqual([]));
    for (const video of others) await edit(video, { description: null }).then(() => app.sitemap.sync());
    await allTold();

    expect(eventsOf('built')[0].pages).toHaveLength(1_000);
    expect(eventsOf('built')[0].truncated).toBe(true);
    expect(webhook.got('left-out').map(({ count, videos }) => [count, videos.length])).toEqual([
      [1_202, 100],
    ]);
    expect(mailbox.mails).toMatchObject([
      {
        subject: expect.stringContaining('1,202 videos are'),
        text: expect.stringContaining('and 1,192 more'),
      },
    ]);
  });

  it('tells once that the build has begun to fail, and of its pages only when they are served', async () => {
    await begin({ alerts: ALERTS });
    vi.spyOn(app.strapi.log, 'error').mockImplementation(() => app.strapi.log);
    const rename = (from, to) => app.strapi.db.getSchemaConnection().renameTable(from, to);
    await rename('video_sitemap_chunks', 'moved_away');
    try {
      await publishVideo(app, 'a');
      await expect(app.sitemap.sync()).rejects.toThrow('chunks');
      await expect(app.sitemap.sync()).rejects.toThrow('chunks');
      await soon(() => expect(mailbox.mails).toHaveLength(1));
      expect(eventsOf('built')).toEqual([]);
    } finally {
      await rename('moved_away', 'video_sitemap_chunks');
    }
    await allTold();
    expect(eventsOf('failed')).toEqual([{ job: 'build', message: expect.stringContaining('chunks') }]);
    expect(mailbox.mails).toMatchObject([{ subject: expect.stringContaining('cannot be built') }]);
    expect(eventsOf('built')).toEqual([{ pages: [pageOf('a')], truncated: false }]);
  });

  it('tells once that Search Console has begun to fail', async () => {
    await publishVideo(app, 'a');
    await begin({ alerts: ALERTS });
    google.isApiEnabled = false;
    await app.settings.update({ sitemapUrl: SITE_URL, searchConsole: { property: PROPERTY } });
    await expect(refresh()).rejects.toThrow('API');
    await expect(refresh()).rejects.toThrow('API');
    await allTold();
    expect(webhook.got('failed')).toMatchObject([
      { job: 'search-console', text: expect.stringContaining(`${PANEL}/search-console`) },
    ]);
  });
});

describe('receivers', () => {
  it('retries one that fails, shows it in the status, and holds up neither the others nor a build', async () => {
    const video = await publishVideo(app, 'a');
    await begin({ alerts: { ...ALERTS, emails: [EMAIL, 'gone@example.com'] } });
    const log = vi.spyOn(app.strapi.log, 'warn');
    [webhook.status, mailbox.refuses] = [503, 'gone@example.com'];
    await edit(video, { description: null });
    await vi.waitFor(async () => {
      expect(await warnings()).toHaveLength(2);
      expect(webhook.got('left-out')).toHaveLength(1);
    }, 20_000);
    expect(await warnings()).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ code: 'alerts-email' }),
        expect.objectContaining({ code: 'alerts-webhook-status', message: expect.stringContaining('503') }),
      ]),
    );
    expect(JSON.stringify([await app.sitemap.status(), log.mock.calls])).not.toContain('secret-path');
    expect(JSON.stringify(await app.sitemap.status())).not.toContain('gone@');
    await publishVideo(app, 'b');
    await app.sitemap.sync();
    expect((await crawl(app.origin)).videos).toHaveLength(1);

    [webhook.status, mailbox.refuses] = [200, null];
    await soon(async () => {
      // As if each pause were over.
      await outbox().where({ queue: 'messages' }).update({ due_at: 1 });
      expect(await outbox()).toEqual([]);
    });
    expect(await warnings()).toEqual([]);
    expect(mailbox.mails.map(({ to }) => to)).toEqual([EMAIL, 'gone@example.com']);
    const [first, ...retries] = webhook.got('left-out');
    expect(retries.at(-1)).toEqual(first);
  });

  /** Resolves once the webhook has refused a message, whose next try is then a day away. */
  async function refusedOnce(name) {
    await app.sitemap.sync();
    await vi.waitFor(async () => {
      const failed = outbox().whereNotNull('failure').where('event', 'like', `{"name":"${name}"%`);
      expect(await failed.update({ due_at: Date.now() + DAY_MS })).toBe(1);
    }, 20_000);
  }
  async function recover() {
    await app.sitemap.sync();
    await soon(async () => expect(await outbox().where({ queue: 'events' })).toEqual([]));
    webhook.reset();
    await soon(async () => {
      await sendTest();
      expect(await outbox()).toEqual([]);
    });
  }

  it('waits out a failing webhook’s pause, however much is published meanwhile', async () => {
    await begin({ alerts: ALERTS });
    webhook.status = 503;
    await publishVideo(app, 'a');
    await refusedOnce('built');
    const tries = webhook.got('built').length;
    // A test that only the mailbox takes is no sign that the webhook is back.
    await sendTest();
    await publishVideo(app, 'b');
    await app.sitemap.sync();
    await soon(async () =>
      expect(await outbox()).toMatchObject([{ queue: 'messages', event: expect.stringContaining('/b') }]),
    );
    expect(webhook.got('built')).toHaveLength(tries);
    expect(await warnings()).toHaveLength(1);
    await recover();
    expect(webhook.got('built').map(({ pages }) => pages)).toEqual([['a', 'b'].map(pageOf)]);
  });

  it('tells in a delayed alert only of the videos that are still left out, each once and as it is now', async () => {
    await seedVideos(table, 150);
    const [twice, fixed] = [await publishVideo(app, 'twice'), await publishVideo(app, 'fixed')];
    await begin({ alerts: { webhookUrl: webhook.url } });
    webhook.status = 503;
    const where = { slug: { $startsWith: 'seed' } };
    const describeSeeds = (description) =>
      app.strapi.db.query(VIDEO_UID).updateMany({ where, data: { description } });
    for (const video of [twice, fixed]) await edit(video, { description: null });
    await describeSeeds(null);
    await refusedOnce('left-out');
    for (const video of [twice, fixed]) await edit(video, { description: 'Back again.' });
    await describeSeeds('Back again.');
    await app.sitemap.sync();
    await edit(twice, { thumbnailUrl: null });
    await recover();
    expect(webhook.got('left-out')).toMatchObject([
      { count: 1, videos: [{ title: 'Video twice', codes: ['thumbnail-missing'] }] },
    ]);
  });

  it('drops a delayed alert whose video is listed again, and dates one about a failure', async () => {
    const { documentId } = await publishVideo(app, 'a');
    await begin({ alerts: ALERTS });
    const videos = [{ uid: VIDEO_UID, documentId, locale: 'en', title: 'A', codes: ['title-missing'] }];
    const events = [
      { name: 'left-out', data: { count: 1, videos } },
      { name: 'failed', data: { job: 'build', message: 'The disk is full.' } },
    ];
    const delayed = { receiver: EMAIL, createdAt: Date.UTC(2026, 0, 2, 3, 4), dueAt: 1 };
    await enqueue(
      createDatabase(app.strapi).pool,
      'messages',
      events.map((event: any) => ({ event, ...delayed })),
    );
    await allTold();
    expect(mailbox.mails).toMatchObject([{ text: expect.stringMatching(/disk[^]*2026-01-02 03:04 UTC/) }]);
  });

  it('shows the webhook’s URL, which is a secret, only to a user who may change it', async () => {
    const alerts = { ...ALERTS, revalidateUrl: webhook.url };
    await app.settings.update({ alerts });
    const reader = await callerAs(await createUserWith(app, 'reader', [pluginPermission('read-settings')]));
    expect((await reader('GET', '/settings')).json().settings.alerts).toEqual({
      emails: [EMAIL],
      webhookUrl: `http://${webhook.host}/…`,
      revalidateUrl: `http://${webhook.host}/…`,
    });
    expect((await admin('GET', '/settings')).json().settings.alerts).toEqual(alerts);
  });

  it('tells the revalidation URL of changed pages alone, and says when it refuses them', async () => {
    const video = await publishVideo(app, 'a');
    await begin({ alerts: { emails: [EMAIL], revalidateUrl: webhook.url } });
    webhook.status = 400;
    await edit(video, { description: null });
    await soon(async () =>
      expect(await warnings()).toMatchObject([
        { code: 'alerts-revalidate-status', values: { status: '400' } },
      ]),
    );
    webhook.reset();
    expect((await sendTest()).results).toContainEqual({ email: null, isRevalidation: true, failure: null });
    await allTold();
    expect([webhook.got('built'), webhook.got('left-out')]).toMatchObject([[{ pages: [pageOf('a')] }], []]);
  });

  it('sends a test, and says of each receiver how it went', async () => {
    await begin({ alerts: { ...ALERTS, emails: `${EMAIL}; gone@example.com, ${EMAIL}` } });
    mailbox.refuses = 'gone@example.com';
    expect((await sendTest()).results).toEqual([
      { email: EMAIL, failure: null },
      { email: 'gone@example.com', failure: { reason: 'email', detail: expect.stringContaining('550') } },
      { email: null, failure: null },
    ]);
    expect(webhook.got('test')).toMatchObject([{ text: expect.stringContaining('a test') }]);

    // The same server, by a name that allowHosts lacks.
    await begin({ alerts: { webhookUrl: webhook.url.replace('127.0.0.1', 'localhost') } });
    expect((await sendTest()).results).toMatchObject([{ failure: { reason: 'webhook-private' } }]);
    expect(webhook.got('test')).toEqual([]);
  });

  it('stays silent in a copy of the site, whose own listeners still hear', async () => {
    const video = await publishVideo(app, 'a');
    await begin({ alerts: ALERTS });
    const place = { type: 'plugin', name: 'video-sitemap', key: 'settings' };
    const turnedOnAt = { alerts: 'https://cms.example.com' };
    await app.strapi.store.set({ ...place, value: { ...(await app.strapi.store.get(place)), turnedOnAt } });
    await edit(video, { description: null });
    await allTold();
    expect(await sendTest()).toEqual({ isPaused: true, results: [] });
    expect(eventsOf('left-out')).toHaveLength(1);
    expect([...mailbox.mails, ...webhook.got('left-out'), ...webhook.got('built')]).toEqual([]);

    await admin('POST', '/resume', { setting: 'alerts' });
    await sendTest();
    expect(mailbox.mails).toMatchObject([{ subject: expect.stringContaining('a test') }]);
  });

  it.each([
    [{ emails: ['seo'] }, 'alerts.emails'],
    [{ emails: Array.from({ length: 21 }, (_, number) => `a${number}@example.com`) }, 'at most 20'],
    [{ webhookUrl: 'hooks' }, 'alerts.webhookUrl'],
    [{ webhookUrl: 'https://me:word@example.com/' }, 'without a login'],
    [{ weekly: 'yes' }, 'alerts.weekly'],
    [{ email: EMAIL }, 'is not a setting'],
  ])('refuses the setting %j', async (alerts, cause) => {
    await expect(app.settings.update({ alerts })).rejects.toThrow(cause);
  });
});

describe('the weekly summary', async () => {
  const settler = await callerAs(await createUserWith(app, 'settler', [pluginPermission('update-settings')]));
  const refusalOf = async (changes) =>
    (await settler('PUT', '/settings', changes)).json().error?.details.errors[0].reason;
  const planned = () => outbox().where({ queue: 'summary' }).whereNotNull('due_at');

  it('gives the new, lost, expiring and most clicked videos, and plans the next for a Monday', async () => {
    const expirationDate = new Date(Date.now() + 3 * DAY_MS).toISOString();
    await seedVideos(table, 2);
    const lost = await publishVideo(app, 'lost');
    const fixed = await publishVideo(app, 'new', { expirationDate });
    google.searches = [search(pageOf('seed-1'), 70, 9)];
    const alerts = { emails: [EMAIL], weekly: true };
    await begin({ alerts, sitemapUrl: SITE_URL, searchConsole: { property: PROPERTY } });
    await refresh();
    for (const [round, description] of [null, 'Back again.', null].entries()) {
      await app.strapi.db.transaction(async () => {
        await edit(lost, { description });
        if (round < 2) await edit(fixed, { description });
      });
      await app.sitemap.sync();
      await soon(async () => expect(await outbox().where({ queue: 'events' })).toEqual([]));
    }
    await planned().update({ due_at: 1 });
    // The job sleeps until the Monday that it knows of, and looks again after a build.
    await app.sitemap.rebuild();

    const summaries = () => mailbox.mails.filter(({ subject }) => subject.includes('week'));
    await soon(() => expect(summaries()).toHaveLength(1));
    expect(summaries()[0].text.split('\n')).toEqual([
      'Listed: 3. Left out: 1.',
      'New this week: 1',
      expect.stringMatching(/^Lost to an error this week.*: 1$/),
      expect.stringMatching(/^- “Video lost” \(en\): .*description/i),
      'Expiring within 14 days: 1',
      `- “Video new”: ${expirationDate.slice(0, 10)}`,
      'Most clicked in Google:',
      '- “Video seed-1”: 9 clicks',
      '',
      PANEL,
    ]);
    const [next, ...more] = await outbox().where({ queue: 'summary' });
    expect([new Date(next.due_at).toUTCString(), more]).toEqual([
      expect.stringMatching(/^Mon.+ 08:00:00/),
      [],
    ]);
    expect(Math.ceil((next.due_at - Date.now()) / (7 * DAY_MS))).toBe(1);
  });

  it.each([
    ['a mailbox', { emails: [EMAIL] }],
    ['a webhook', { webhookUrl: webhook.url }],
  ])('is not sent to %s by a user who may not read its figures, in any order of saves', async (_, own) => {
    const [connected, weekly] = [{ property: PROPERTY }, { ...own, weekly: true }];
    expect(await refusalOf({ alerts: weekly }), 'before a property is connected').toBe('weekly-figures');
    await app.settings.update({ searchConsole: connected });
    expect(await refusalOf({ alerts: weekly })).toBe('weekly-figures');
    expect(await refusalOf({ alerts: weekly, searchConsole: null })).toBe('weekly-figures');
    expect(await refusalOf({ alerts: { ...own, weekly: false } })).toBeUndefined();
    expect(await refusalOf({ alerts: weekly })).toBe('weekly-figures');

    const others = { emails: ['a@example.com', 'b@example.com'], webhookUrl: `${webhook.url}/theirs` };
    await app.settings.update({ alerts: { ...others, weekly: true } });
    expect(await refusalOf({ alerts: { ...others, ...weekly } })).toBe('weekly-figures');
    expect(await refusalOf({ alerts: { emails: ['a@example.com'], weekly: true } })).toBeUndefined();
  });

  it('does not follow the webhook to a new URL once it is turned off', async () => {
    await begin({ alerts: { webhookUrl: webhook.url, weekly: true } });
    webhook.status = 503;
    await planned().update({ due_at: 1 });
    await soon(async () => expect(await warnings()).toHaveLength(1));
    expect(await refusalOf({ alerts: { webhookUrl: `${webhook.url}/own`, weekly: false } })).toBeUndefined();
    webhook.reset();
    await sendTest();
    await allTold();
    expect(webhook.got('weekly')).toEqual([]);
  });
});

describe('monitoring', async () => {
  const headers = await apiTokenHeaders(app, 'read-only');
  const get = (path, options = { headers }) => request(app.origin, `/api/video-sitemap${path}`, options);

  it('answers a read-only token as the services do, and no stranger', async () => {
    await publishVideo(app, 'sound');
    for (const name of ['a', 'b']) await publishVideo(app, name, { thumbnailUrl: null });
    await app.videos.create({ data: videoNamed('draft', { thumbnailUrl: null }) });
    await app.sitemap.sync();

    const status = await get('/status');
    expect(status.json()).toEqual({ ...(await app.sitemap.status()), state: 'fresh', listed: 1, leftOut: 2 });
    expect(status.headers['cache-control']).toBe('no-store');
    const findings = (await get('/findings?severity=error&locale=en&page=2&pageSize=1')).json();
    expect(findings).toEqual(await app.sitemap.findings({ severity: 'error', page: 2, pageSize: 1 }));
    expect(findings).toMatchObject({ results: [{ code: 'thumbnail-missing' }], pagination: { total: 2 } });
    for (const path of ['/status', '/findings']) expect((await get(path, { headers: {} })).status).toBe(403);
  });

  it.each(['severity=grave', 'page=0', 'code=a&code=b', 'documentId[$ne]=x', 'documentId=%00'])(
    'refuses the query %s',
    async (query) => {
      const { error } = (await get(`/findings?${query}`)).json();
      expect(error).toMatchObject({ status: 400, message: expect.stringContaining(/^\w+/.exec(query)![0]) });
    },
  );
});
