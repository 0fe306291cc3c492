// Runs the integration and fault tests on each kind of database server.
// Usage: node test/databases.mjs [postgres | mysql] [arguments for Vitest]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { SERVER_KINDS, startDatabaseServer } from './support/database-server.mjs';
import { ROOT } from './support/site.mjs';

const VITEST = path.join(ROOT, 'node_modules/vitest/vitest.mjs');

const args = process.argv.slice(2);
const kinds = SERVER_KINDS.includes(args[0]) ? [args.shift()] : SERVER_KINDS;

const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

for (const kind of kinds) {
  console.log(`\nTesting on ${kind}\n`);
  const server = await startDatabaseServer(kind);
  try {
    const vitest = spawn(
      process.execPath,
      [VITEST, 'run', '--project=integration', '--project=faults', ...args],
      {
        cwd: ROOT,
        env: { ...process.env, TEST_DATABASE_URL: server.url },
        stdio: 'inherit',
        signal: interruption.signal,
      },
    );
    const [code] = await once(vitest, 'exit');
    if (code !== 0) process.exitCode = 1;
  } finally {
    await server.remove();
  }
}
