// Builds the plugin, unless dist is newer than all that goes into it.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './site.mjs';

const SIDES = ['server', 'admin'];

const modifiedAt = (file) => fs.statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const treeOf = (dir) => [
  dir,
  ...fs.readdirSync(path.join(ROOT, dir), { recursive: true }).map((name) => path.join(dir, name)),
];

const inputs = ['package.json', ...SIDES.flatMap((side) => treeOf(`${side}/src`))];
const builtAt = Math.min(...SIDES.map((side) => modifiedAt(`dist/${side}/index.mjs`)));
if (inputs.some((file) => modifiedAt(file) > builtAt))
  execSync('npm run build', { cwd: ROOT, stdio: 'inherit' });
