import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { APP_DIR, createSite, ROOT, STRAPI_CLI } from './site.mjs';

const BUILDS_DIR = path.join(ROOT, '.tmp/admin');
const INPUT_DIRS = [path.join(ROOT, 'dist/admin'), path.join(APP_DIR, 'src/admin')];

async function fingerprint() {
  const hash = createHash('sha256').update(await fs.readFile(path.join(ROOT, 'package-lock.json')));
  for (const dir of INPUT_DIRS) {
    const scripts = (await fs.readdir(dir, { recursive: true })).filter((name) => /\.m?js$/.test(name));
    for (const name of scripts.sort()) hash.update(await fs.readFile(path.join(dir, name)));
  }
  return hash.digest('hex').slice(0, 16);
}

/**
 * The folder of the app's admin panel, with the plugin as it stands in `dist`. A build takes a minute or two,
 * so it is kept until one of its inputs changes; `onBuild` is called before one starts.
 */
export async function buildAdmin({ onBuild } = {}) {
  const buildDir = path.join(BUILDS_DIR, await fingerprint());
  if (existsSync(buildDir)) return buildDir;

  onBuild?.();
  // Outside the project, where Strapi does not take the plugin's tsconfig.json for the app's.
  const site = await createSite({ databaseUrl: null });
  try {
    const { appDir } = await site.installApp();
    const env = { ...process.env, NODE_ENV: 'production' };
    await promisify(execFile)(process.execPath, ['--max-old-space-size=4096', STRAPI_CLI, 'build'], {
      cwd: appDir,
      env,
    });
    await fs.rm(BUILDS_DIR, { recursive: true, force: true });
    // Renamed last, so that an interrupted copy is never taken for a build.
    await fs.cp(path.join(appDir, 'build'), `${buildDir}.partial`, { recursive: true });
    await fs.rename(`${buildDir}.partial`, buildDir);
  } finally {
    await site.remove();
  }
  return buildDir;
}
