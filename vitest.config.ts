import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { ssrModuleExportsKey } from 'vite/module-runner';
import { defineConfig, type Plugin } from 'vitest/config';
import { startingWith } from './tests/support/longest-first.ts';

// The real installs, and the journey in three browsers, have configs of their own.
const files = globSync('tests/**/*.test.{ts,tsx}', { ignore: ['tests/installed', 'tests/engines'] });

/** A file that mocks a module needs a process of its own. The others share one, and so load the code once. */
const needsOwnProcess = (file: string): boolean => /\bvi\.(mock|doMock)\(/.test(readFileSync(file, 'utf8'));

/**
 * Vite keeps a module's exports in an object that V8 treats as a dictionary, so each use of an import is a slow
 * look-up. V8 gives it a fixed shape once it has served as a prototype, and searches then take a quarter less time.
 */
const quickImports: Plugin = {
  name: 'quick-imports',
  enforce: 'post',
  transform: {
    filter: { id: /\.tsx?$/ },
    handler: (code) => ({
      code: `${code}\nfor (const _ in Object.create(${ssrModuleExportsKey}));`,
      map: null,
    }),
  },
};

const project = (name: string, isolate: boolean) => ({
  plugins: [quickImports],
  test: {
    name,
    isolate,
    // With more room for young objects, less time goes on collecting garbage.
    execArgv: ['--max-semi-space-size=96'],
    include: files.filter((file) => needsOwnProcess(file) === isolate),
    experimental: { fsModuleCache: true },
    setupFiles: ['tests/support/seed.ts'],
    // Only there to end a hang: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});

export default defineConfig({
  test: {
    projects: [project('alone', true), project('together', false)],
    globalSetup: ['tests/support/run-folder.ts'],
    // Many tests wait on a browser, so even two cores keep three busy.
    maxWorkers: 3,
    sequence: {
      // A file that runs alone ends a shared process, so those come last.
      sequencer: startingWith(
        ({ moduleId, project }) =>
          Number(moduleId.includes('/tests/browser/')) - Number(project.name === 'alone'),
      ),
    },
  },
});
