import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The server's folders. Each imports only from those before it. */
const LAYERS = ['contracts', 'platform', 'video', 'settings', 'sitemap', 'features', 'cli'];
const FREE_OF_STRAPI = ['contracts', 'video'];

const restrictImports = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function featureEntryOnly(side) {
  const names = readdirSync(`${import.meta.dirname}/${side}/src/features`).filter(
    (name) => !name.includes('.'),
  );
  return {
    regex: `^(\\.\\./)+(features/)?(${names.join('|')})/(?!contract$)`,
    message: 'Import another feature through its index.ts, or its contract.ts.',
  };
}

const contractsOnly = {
  regex: '/server/(?!src/contracts/|src/features/[\\w-]+/contract$)',
  message: 'The admin imports only contracts/, and each feature’s contract.ts, from the server.',
};

const layerRules = LAYERS.map((folder, depth) =>
  restrictImports(
    [`server/src/${folder}/**`],
    [
      {
        regex: `^(\\.\\./)+((${LAYERS.slice(depth + 1).join('|')})/|(features|index|compose|lifecycle)$)`,
        message: `${folder}/ imports only from ${LAYERS.slice(0, depth).join(', ') || 'itself'}.`,
      },
      ...(depth >= LAYERS.indexOf('features') ? [featureEntryOnly('server')] : []),
      ...(FREE_OF_STRAPI.includes(folder)
        ? [{ regex: '^(@strapi/|knex$)', message: `${folder}/ knows nothing of Strapi.` }]
        : []),
    ],
  ),
);

export default tseslint.config(
  { ignores: ['**/dist', '**/build', '**/.strapi', '**/.tmp', '**/.next', '**/next-env.d.ts'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{js,cjs}'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['server/src/**', 'admin/src/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'with-single-extends' }],
      'no-restricted-globals': ['error', { name: 'strapi', message: 'Take strapi as an argument.' }],
    },
  },
  ...layerRules,
  {
    files: ['admin/src/**'],
    languageOptions: { globals: globals.browser },
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  restrictImports(
    ['admin/src/**'],
    [contractsOnly, { regex: '^\\.[./]*/features(/|$)', message: 'The core imports no feature.' }],
  ),
  restrictImports(
    ['admin/src/index.ts', 'admin/src/features/**'],
    [contractsOnly, featureEntryOnly('admin')],
  ),
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
