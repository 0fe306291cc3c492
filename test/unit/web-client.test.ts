import { gzipSync } from 'node:zlib';

import { afterEach, describe, expect, it } from 'vitest';

import { createWebClient } from '../../server/src/web/client';
import { pourEndlessly, startLoopbackServer } from '../support/loopback-server.mjs';

// Every request goes to a server started here, and names are resolved here: a broken guard reaches nothing else.
const toLoopback = async () => [{ address: '127.0.0.1', family: 4 }];
const clientFor = (...allowHosts: string[]) => createWebClient({ allowHosts, resolve: toLoopback });

const servers: any[] = [];
async function serve(handle: (request: any, response: any) => unknown) {
  servers.push(await startLoopbackServer(handle));
  return servers.at(-1);
}
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

describe('the web client', () => {
  it('connects to no private host, by address or by name, unless it is listed', async () => {
    const server = await serve((_, response) => response.end('hello'));
    const byName = `http://site.test:${server.port}/`;
    expect(await clientFor().request({ url: server.url })).toMatchObject({ failure: 'refused' });
    expect(await clientFor().request({ url: byName })).toMatchObject({ failure: 'refused' });
    expect(await clientFor('other.test').request({ url: byName })).toMatchObject({ failure: 'refused' });
    expect(server.traffic.connections).toBe(0);

    const answer: any = await clientFor('site.test').request({ url: byName, maxBytes: 100 });
    expect([answer.status, String(answer.body), answer.cut]).toEqual([200, 'hello', false]);
  });

  it('guards every redirect', async () => {
    const inner = await serve((_, response) => response.end());
    const targets = { '/address': inner.url, '/name': `http://inner.test:${inner.port}` };
    const outer = await serve(({ url }, response) =>
      response.writeHead(302, { location: targets[url] }).end(),
    );
    for (const path of Object.keys(targets)) {
      expect(await clientFor(outer.host).request({ url: outer.url + path })).toMatchObject({
        failure: 'refused',
      });
    }
    expect(inner.traffic.connections).toBe(0);

    const client = clientFor(outer.host, inner.host);
    const url = `${outer.url}/address`;
    expect(await client.request({ url })).toMatchObject({ status: 200, url: `${inner.url}/` });
    expect(await client.request({ url, follow: false })).toMatchObject({ status: 302 });
  });

  it('gives up on a redirect loop, and on a redirect that leaves HTTP', async () => {
    const server = await serve(({ url }, response) =>
      response.writeHead(301, { location: url === '/data' ? 'data:text/plain,x' : '/loop' }).end(),
    );
    const client = clientFor(server.host);
    expect(await client.request({ url: `${server.url}/loop` })).toMatchObject({ failure: 'redirects' });
    expect(server.requests).toHaveLength(6);
    expect(await client.request({ url: `${server.url}/data` })).toMatchObject({ failure: 'unreachable' });
  });

  it('posts JSON, and reads the status and Retry-After', async () => {
    const server = await serve((_, response) => response.writeHead(429, { 'retry-after': '7' }).end());
    const answer = await clientFor(server.host).request({ url: server.url, json: { a: 'é' } });
    expect(answer).toMatchObject({ status: 429, retryAfter: 7000 });
    expect(server.requests).toMatchObject([{ method: 'POST', body: '{"a":"é"}' }]);
  });

  it('hangs up on an endless body', async () => {
    let poured: Promise<number> | undefined;
    const server = await serve((_, response) => (poured = pourEndlessly(response, Buffer.alloc(65_536))));
    const answer: any = await clientFor(server.host).request({ url: server.url, maxBytes: 1000 });
    expect([answer.body.length, answer.cut]).toEqual([1000, true]);
    expect(await poured).toBeLessThan(32 * 2 ** 20);
  });

  it('counts a body after decompression', async () => {
    const packed = gzipSync(Buffer.alloc(2 ** 24, 'a'));
    const server = await serve((_, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed),
    );
    const answer: any = await clientFor(server.host).request({ url: server.url, maxBytes: 5 });
    expect(String(answer.body)).toBe('aaaaa');
  });

  it('times out on a name, on headers and on a body that never come', async () => {
    const server = await serve(({ url }, response) => url === '/body' && response.write('a'));
    const limits = { maxBytes: 100, timeout: 150 };
    const stalled = createWebClient({ allowHosts: [], resolve: () => new Promise(() => undefined) });
    const outcomes = await Promise.all([
      stalled.request({ url: `http://site.test:${server.port}`, ...limits }),
      clientFor(server.host).request({ url: `${server.url}/headers`, ...limits }),
      clientFor(server.host).request({ url: `${server.url}/body`, ...limits }),
    ]);
    expect(outcomes.map(({ failure }) => failure)).toEqual(['timeout', 'timeout', 'timeout']);
  });

  it('reports a dropped connection, and rejects when its caller aborts', async () => {
    const caller = new AbortController();
    const server = await serve(({ url }, response) =>
      url === '/drop' ? response.destroy() : caller.abort(),
    );
    const client = clientFor(server.host);
    expect(await client.request({ url: `${server.url}/drop` })).toMatchObject({ failure: 'unreachable' });
    await expect(client.request({ url: server.url, signal: caller.signal })).rejects.toThrow(/abort/);
  });
});
