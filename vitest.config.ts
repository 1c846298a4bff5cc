import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** A long file that started last would leave the other cores idle. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      ['/tests/browser/', '/tests/installed/'].findIndex((folder) => moduleId.includes(folder));
    return (await super.sort(files)).sort((a, b) => rank(b) - rank(a));
  }
}

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/run-folder.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Many tests wait on npm or a browser, so even two cores keep three busy.
    maxWorkers: 3,
    sequence: { sequencer: SlowestFirst },
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
