import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';

const CHILD = new URL('./strapi-child.mjs', import.meta.url);

/** Starts a real Strapi on `site` in a process of its own. The options are those of `startStrapi`. */
export async function spawnStrapi({ site, listen = true, execArgv = [], ...options }) {
  const { appDir, origin } = await site.installApp(options);
  const child = fork(CHILD, [appDir, listen ? 'server' : 'script'], {
    cwd: appDir,
    execArgv,
    silent: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));

  const exited = new Promise((resolve) => child.once('close', (code, signal) => resolve(code ?? signal)));
  const waiting = new Map();
  child.on('message', ({ id, ...answer }) => waiting.get(id)(answer));

  async function answerTo(id) {
    const { result, error } = await Promise.race([
      new Promise((resolve) => waiting.set(id, resolve)),
      exited.then((cause) => ({ error: `Strapi ended with ${cause}:\n${output}` })),
    ]);
    if (error) throw new Error(error);
    return result;
  }

  await answerTo('boot');
  return {
    origin,
    exited,
    output: () => output,
    signal: (name) => child.kill(name),
    /** Calls `task({ strapi, videos, sitemap, settings }, argument)` in the process. It travels as its source. */
    run(task, argument) {
      const id = randomUUID();
      // A send to a dead process fails, and its exit is the better report.
      child.send({ id, source: String(task), argument }, () => {});
      return answerTo(id);
    },
    /** Resolves with the exit code, or the signal that ended the process. */
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
