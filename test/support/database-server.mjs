import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from './ports.mjs';

const run = promisify(execFile);
/** The folder of MySQL's own `mysqld`, which then takes the place of MariaDB. */
const MYSQL_BIN = process.env.TEST_MYSQL_BIN;
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps the servers' programs off a normal user's PATH. */
export function serverProgram(name) {
  const versions = fs.existsSync(DEBIAN_POSTGRES)
    ? fs.readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a)
    : [];
  const dirs = [
    ...(MYSQL_BIN ? [MYSQL_BIN] : []),
    ...versions.map((version) => path.join(DEBIAN_POSTGRES, version, 'bin')),
    ...process.env.PATH.split(path.delimiter),
    '/usr/sbin',
  ];
  const program = dirs.map((dir) => path.join(dir, name)).find((file) => fs.existsSync(file));
  if (!program) throw new Error(`${name} is missing. On Debian: apt-get install postgresql mariadb-server`);
  return program;
}

/** The servers keep their default settings, except that they do not wait for the disk: only they crash, not the machine. */
const KINDS = {
  postgres: ({ dir, port }) => ({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    create: ['initdb', '-D', `${dir}/data`, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale'],
    serve: ['postgres', '-D', `${dir}/data`, '-h', '127.0.0.1', '-p', `${port}`, '-k', dir, '-F'],
    ready: 'ready to accept connections',
    // Unlike SIGKILL, this takes the server's child processes down too.
    crashSignal: 'SIGQUIT',
  }),
  mysql: ({ dir, port }) => ({
    url: `mysql://root@127.0.0.1:${port}`,
    create: [
      MYSQL_BIN ? 'mysqld' : 'mariadb-install-db',
      '--no-defaults',
      `--datadir=${dir}/data`,
      ...(MYSQL_BIN
        ? ['--initialize-insecure']
        : ['--auth-root-authentication-method=normal', '--skip-test-db']),
    ],
    serve: [
      MYSQL_BIN ? 'mysqld' : 'mariadbd',
      '--no-defaults',
      `--datadir=${dir}/data`,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${dir}/socket`,
      '--innodb-flush-log-at-trx-commit=2',
      ...(MYSQL_BIN
        ? ['--mysqlx=off', '--sync-binlog=0', '--innodb-flush-method=nosync']
        : ['--debug-no-sync']),
    ],
    ready: 'ready for connections',
    crashSignal: 'SIGKILL',
  }),
};

export const SERVER_KINDS = Object.keys(KINDS);

/** Neither server runs as root. */
function unprivilegedOwner() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** Starts a throwaway server of one of `SERVER_KINDS` on loopback. Its `url` suits `createDatabase`. */
export async function startDatabaseServer(kind) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), `video-sitemap-${kind}-`));
  const owner = unprivilegedOwner();
  if (owner) fs.chownSync(dir, owner.uid, owner.gid);
  const { url, create, serve, ready, crashSignal } = KINDS[kind]({ dir, port: await freePort() });
  const launch = (start, [name, ...args]) =>
    start(serverProgram(name), args, { cwd: dir, env: { ...process.env, LC_ALL: 'C' }, ...owner });
  let server;
  let exited;

  async function start() {
    server = launch(spawn, serve);
    exited = once(server, 'exit');
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk));
    server.on('exit', function () {
      if (!this.killed) console.error(`${serve[0]} ended by itself:\n${log.slice(-6_000)}`);
    });
    while (!log.includes(ready)) {
      if (server.exitCode !== null || server.signalCode)
        throw new Error(`${serve[0]} did not start:\n${log}`);
      await setTimeout(50);
    }
  }

  async function crash() {
    server.kill(crashSignal);
    await exited;
  }

  async function remove() {
    await crash();
    fs.rmSync(dir, { recursive: true, force: true });
  }

  await launch(run, create);
  await start();
  return { url, start, crash, remove };
}
