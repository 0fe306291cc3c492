import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { SEVERITY_OF } from '../../server/src/contracts/findings';
import { VIDEO_FIELDS } from '../../server/src/contracts/video';
import * as FEATURES from '../../server/src/features';
import { SITEMAP_ROUTES } from '../../server/src/sitemap/serve/routes';
import { CONFIG_KEYS } from '../support/settings-schema';

const ROOT = path.resolve(__dirname, '../..');
const PAGES = fs
  .readdirSync(path.join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

const read = (page) => fs.readFileSync(path.join(ROOT, page), 'utf8');
const linksOf = (page) => [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each([
  ['setting', CONFIG_KEYS, ['docs/settings.md']],
  ['field', VIDEO_FIELDS, ['docs/fields-and-findings.md']],
  [
    'finding code',
    Object.keys(SEVERITY_OF),
    ['docs/fields-and-findings.md', 'docs/live-checks.md', 'docs/search-console.md'],
  ],
])('gives every %s a row of its own table', (_, names, pages) => {
  const firstCells = pages
    .map(read)
    .join('\n')
    .match(/^\|[^|]+/gm)!
    .join();
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !firstCells.includes(`\`${name}\``))).toEqual([]);
});

it('names every public route', () => {
  const manual = ['docs/sitemap-files.md', 'docs/permissions.md'].map(read).join();
  const routes = Object.values(FEATURES).flatMap(({ rootRoutes = [], contentApiRoutes, contentTypes }) => [
    ...rootRoutes,
    // Strapi makes the Video type's routes, and needs to be running for that.
    ...(contentTypes?.video ? [{ path: '/videos' }] : (contentApiRoutes?.() ?? [])),
  ]);
  const spelled = [...SITEMAP_ROUTES, ...routes].map(({ path }) => path.replace(/:\w+(\([^)]*\))?/g, '<>'));
  expect(spelled.length).toBeGreaterThan(10);
  expect(spelled.filter((route) => !manual.replace(/<\w+>/g, '<>').includes(`\`${route}\``))).toEqual([]);
});

it('names every command and flag', () => {
  const program = read('server/src/cli/program.ts');
  const names = [...program.matchAll(/(?:\.command|[oO]ption)\(\s*'([\w-]+)/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => !read('docs/command-line.md').includes(`\`${name}`))).toEqual([]);
});

it('lists every page in the README', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES));
});

it.each(['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', 'examples/next/README.md', ...PAGES])(
  'has no broken link in %s',
  (page) => {
    const broken = linksOf(page).filter((link) => {
      const [file, anchor] = link.split('#');
      const target = file ? path.join(path.dirname(page), file) : page;
      return !fs.existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  },
);
