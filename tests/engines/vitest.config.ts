import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/engines/*.test.ts'],
    globalSetup: ['tests/support/run-folder.ts'],
    // Only there to end a hang: no test measures time.
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
