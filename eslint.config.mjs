import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The server's layers, top first. A folder imports from lower rows only, never from its own row. */
const LAYERS = [
  ['content-types', 'routes', 'controllers', 'command'],
  ['triggers'],
  ['services'],
  ['sources', 'storage', 'web', 'formats'],
  ['domain'],
  ['contracts'],
];
const WIRING = ['index', 'register', 'bootstrap', 'destroy', 'config', 'compose'];
const FREE_OF_STRAPI = ['formats', 'domain', 'contracts'];

const restrictImports = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const above = [...WIRING, ...LAYERS.slice(0, depth + 1).flat()].filter((name) => name !== folder);
    return restrictImports(
      [`server/src/${folder}/**`],
      [
        { regex: `^(\\.\\./)+(${above.join('|')})(/|$)`, message: `${folder}/ imports lower layers only.` },
        ...(FREE_OF_STRAPI.includes(folder)
          ? [{ regex: '^(@strapi/|knex$)', message: `${folder}/ knows nothing of Strapi.` }]
          : []),
      ],
    );
  }),
);

export default tseslint.config(
  { ignores: ['**/dist', '**/build', '**/.strapi', '**/.tmp'] },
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
    [{ regex: '/server/(?!src/contracts/)', message: 'The admin imports only contracts/ from the server.' }],
  ),
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
