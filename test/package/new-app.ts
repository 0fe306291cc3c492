import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../package.json';
import { APP_DIR, ROOT } from '../support/site.mjs';

const { env } = process;
const DEVELOPED_ON = manifest.devDependencies['@strapi/strapi'];

const NAMED_VERSIONS = {
  oldest: () => manifest.peerDependencies['@strapi/strapi'].replace('^', ''),
  newest: () => execFileSync('npm', ['view', '@strapi/strapi', 'version'], { encoding: 'utf8' }).trim(),
};

/** See CONTRIBUTING.md. */
export const VARIANT = {
  strapi: NAMED_VERSIONS[String(env.TEST_STRAPI)]?.() ?? env.TEST_STRAPI ?? DEVELOPED_ON,
  database: env.TEST_DATABASE ?? 'sqlite',
  language: env.TEST_LANGUAGE ?? 'js',
  manager: env.TEST_MANAGER ?? 'npm',
  source: env.TEST_SOURCE ?? 'tarball',
};

/** Without what npm and Vitest have put there, which would reach the app's own commands. */
export const APP_ENV = {
  ...Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV$|VITEST)/.test(name)),
  ),
  STRAPI_TELEMETRY_DISABLED: 'true',
};

export async function run(cwd: string, [program, ...args]: string[], more = {}): Promise<string> {
  const options = { cwd, env: { ...APP_ENV, ...more }, maxBuffer: Infinity };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function pack(spec: string, dir: string) {
  const printed = await run(ROOT, ['npm', 'pack', spec, '--ignore-scripts', '--pack-destination', dir]);
  // npm 10 runs the prepare script all the same, and its output comes first.
  const tarball = path.join(dir, printed.trim().split('\n').at(-1)!);
  const listed = (await run(dir, ['tar', '-tzf', tarball])).trim().split('\n');
  return { tarball, files: listed.map((file) => file.replace('package/', '')) };
}

/** From Strapi's own template. Its generator is not run, as that reports to Strapi's servers. */
async function writeApp(dir: string, appDir: string) {
  const { strapi, language } = VARIANT;
  const { tarball } = await pack(`create-strapi-app@<=${strapi}`, dir);
  const template = `package/templates/${language === 'ts' ? 'vanilla' : 'vanilla-js'}`;
  await run(appDir, ['tar', '-xzf', tarball, '--strip-components=3', template]);
  await fs.cp(path.join(import.meta.dirname, language), appDir, { recursive: true });

  const write = (name, text) => fs.writeFile(path.join(appDir, name), text);
  const exporting = language === 'ts' ? 'export default' : 'module.exports =';
  const server = { proxy: { koa: true }, logger: { updates: { enabled: false } } };
  await write(`config/env/production/server.${language}`, `${exporting} ${JSON.stringify(server)};`);
  await fs.copyFile(
    path.join(APP_DIR, 'src/admin/app.js'),
    path.join(appDir, `src/admin/app.${language === 'ts' ? 'tsx' : 'js'}`),
  );
  const dependencies = {
    '@strapi/strapi': strapi,
    '@strapi/database': strapi,
    '@strapi/plugin-users-permissions': strapi,
    react: '^18.0.0',
    'react-dom': '^18.0.0',
    'react-router-dom': '^6.0.0',
    'styled-components': '^6.0.0',
    ...(language === 'ts' && {
      typescript: '^5',
      '@types/node': '^20',
      '@types/react': '^18',
      '@types/react-dom': '^18',
    }),
  };
  await write(
    'package.json',
    JSON.stringify({ name: 'new-app', private: true, dependencies, strapi: { telemetryDisabled: true } }),
  );
}

/** Makes and installs an app, and then adds the plugin to it, as a user does. */
export async function installApp(dir: string, appDir: string, plugin: string) {
  await fs.mkdir(appDir);
  await writeApp(dir, appDir);
  if (VARIANT.manager === 'pnpm') {
    const builds = ['@swc/core', 'core-js-pure', 'esbuild', 'sharp'].map((name) => [name, true]);
    const workspace = { allowBuilds: Object.fromEntries(builds), strictDepBuilds: false };
    await fs.writeFile(path.join(appDir, 'pnpm-workspace.yaml'), JSON.stringify(workspace));
    await run(appDir, ['pnpm', 'install']);
    await run(appDir, ['pnpm', 'add', plugin]);
  } else {
    // Our lock file spares npm the search for Strapi's dependencies. It drops the rest, ours included.
    if (VARIANT.strapi === DEVELOPED_ON)
      await fs.copyFile(path.join(ROOT, 'package-lock.json'), path.join(appDir, 'package-lock.json'));
    const install = ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund'];
    await run(appDir, install);
    await run(appDir, [...install, plugin]);
  }
  // Borrowed, since SQLite's driver takes minutes to compile.
  for (const driver of ['better-sqlite3', 'pg', 'mysql2'].map((name) => `node_modules/${name}`)) {
    await fs.rm(path.join(appDir, driver), { recursive: true, force: true });
    await fs.symlink(path.join(ROOT, driver), path.join(appDir, driver), 'junction');
  }
}
