import { defineConfig } from 'vitest/config';

const slow = { testTimeout: 120_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    // strapi.destroy() removes every process listener, which breaks the pool of forks.
    pool: 'threads',
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 } },
      { extends: true, test: { name: 'integration', include: ['test/integration/**/*.test.ts'], ...slow } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          globalSetup: 'test/browser/support/global-setup.mjs',
          fileParallelism: false,
          expect: { poll: { timeout: 20_000 } },
          ...slow,
        },
      },
    ],
  },
});
