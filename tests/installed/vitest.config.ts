import { defineConfig } from 'vitest/config';
import { startingWith } from '../support/longest-first.ts';

export default defineConfig({
  test: {
    include: ['tests/installed/*.test.ts'],
    globalSetup: ['tests/support/run-folder.ts'],
    maxWorkers: 2,
    sequence: { sequencer: startingWith(({ moduleId }) => Number(moduleId.endsWith('/git.test.ts'))) },
    // Only there to end a hang. An install from git builds the whole package.
    testTimeout: 1_200_000,
    hookTimeout: 300_000,
  },
});
