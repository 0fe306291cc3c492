// What is measured from outside the Strapi process.
import assert from 'node:assert/strict';
import net from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { request } from '../support/http.mjs';
import { median, timeOf } from './timing.mjs';

const CONNECTIONS = 8;
const ROUNDS = 11;
const ROUND_MS = 1_000;

/** Asks again as soon as an answer is whole. On a bare socket, so that the server is the slower side. */
function askRepeatedly(port, nextMessage, status, until) {
  return new Promise((resolve, reject) => {
    let answers = 0;
    let missing = 0;
    const socket = net.connect(port, '127.0.0.1', () => socket.write(nextMessage())).on('error', reject);
    socket.on('data', (chunk) => {
      if (missing === 0) {
        const head = chunk.toString('latin1', 0, chunk.indexOf('\r\n\r\n') + 4);
        assert.ok(head.startsWith(`HTTP/1.1 ${status}`), head);
        missing = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
      }
      missing -= chunk.length;
      if (missing > 0) return;
      answers += 1;
      if (performance.now() < until) socket.write(nextMessage());
      else socket.end(() => resolve(answers));
    });
  });
}

/** Asks for the paths in turn. */
export async function answersInARound(origin, paths, header, status) {
  let asked = 0;
  const message = () =>
    `GET ${paths[asked++ % paths.length]} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n${header}\r\n`;
  const until = performance.now() + ROUND_MS;
  const ask = () => askRepeatedly(Number(new URL(origin).port), message, status, until);
  return (await Promise.all(Array.from({ length: CONNECTIONS }, ask))).reduce((sum, count) => sum + count);
}

/** Requests a second for our route and the bare one, in turn, as the median of the rounds. */
export async function serving(origin, { path, etag }) {
  const results = {};
  for (const [status, header] of [
    [200, ''],
    [304, `If-None-Match: ${etag}\r\n`],
  ]) {
    const [ours, bare] = [[], []];
    for (let round = 0; round < ROUNDS; round += 1) {
      ours.push(await answersInARound(origin, [path], header, status));
      bare.push(await answersInARound(origin, ['/bare.xml'], header, status));
    }
    results[status] = { ours: median(ours), bare: median(bare) };
  }
  return results;
}

/** The slowest answer to a crawler, and to an admin request that reads the database, while `work` runs. */
export async function slowestAnswerDuring(origin, work) {
  let isDone = false;
  let slowestMs = 0;
  const done = work().finally(() => (isDone = true));
  while (!isDone) {
    for (const path of ['/video-sitemap.xml', '/admin/init']) {
      slowestMs = Math.max(slowestMs, await timeOf(() => request(origin, path)));
    }
    await setTimeout(500);
  }
  return { ...(await done), slowestMs };
}
