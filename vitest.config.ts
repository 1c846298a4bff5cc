import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/run-folder.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Many tests wait on npm or a browser, so even two cores keep three busy.
    maxWorkers: 3,
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
