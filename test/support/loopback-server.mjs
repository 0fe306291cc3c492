import { once } from 'node:events';
import { createServer } from 'node:http';

/** An HTTP server on 127.0.0.1 that stands in for another host, and keeps what it was asked. */
export async function startLoopbackServer(handle) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const seen = { method: request.method, url: request.url, headers: request.headers, body };
    requests.push(seen);
    handle(seen, response);
  });
  const traffic = { connections: 0 };
  server.on('connection', () => traffic.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return {
    port,
    host: `127.0.0.1:${port}`,
    url: `http://127.0.0.1:${port}`,
    requests,
    traffic,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Writes `chunk` for as long as the other side reads. Resolves with the bytes written once it hangs up. */
export async function pourEndlessly(response, chunk) {
  let bytes = 0;
  const pour = () => {
    do bytes += chunk.length;
    while (response.write(chunk));
  };
  response.on('drain', pour);
  pour();
  await once(response, 'close');
  return bytes;
}
