import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { contentHash } from '../project/cache.ts';
import { FINGERPRINT_FILE } from '../project/package.ts';
import { writeAtomic } from '../project/write.ts';

/** Loaded from node_modules, and only by the commands that need them. */
const HEAVY_PACKAGES = ['astro', 'sharp'];

const LAUNCHER = `#!/usr/bin/env node
if (process.argv[2] === 'lint') require('./lint.cjs');
else import('./cli/main.mjs');
`;

const COMMON = {
  entryPoints: ['tools/cli/main.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
} satisfies BuildOptions;

const EVERY_COMMAND: BuildOptions = {
  entryPoints: { main: 'tools/cli/main.ts', 'verifier-thread': 'tools/publish/verifier-thread.ts' },
  outdir: 'dist/cli',
  outExtension: { '.js': '.mjs' },
  format: 'esm',
  splitting: true,
  external: HEAVY_PACKAGES,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

const leaveOutOtherCommands: Plugin = {
  name: 'leave-out-other-commands',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path }) =>
      path.endsWith('/lint.ts') ? null : { external: true },
    ),
};

/** `lint` runs on every save and commit, and one CommonJS file starts sooner than Node's loader for ES modules. */
const LINT_ALONE: BuildOptions = {
  outfile: 'dist/lint.cjs',
  format: 'cjs',
  plugins: [leaveOutOtherCommands],
  external: ['picomatch'],
  // These literals are costly to compile. As `new RegExp` they wait until they are used.
  supported: { 'regexp-unicode-property-escapes': false, 'dynamic-import': false },
  minifyWhitespace: true,
  define: { 'import.meta.url': 'undefined' },
};

/** Bundles the command line into `dist/`, where a `.js` file is CommonJS. */
export async function bundleCli(root: string): Promise<void> {
  const bundles = await Promise.all(
    [EVERY_COMMAND, LINT_ALONE].map((options) =>
      build({ ...COMMON, ...options, absWorkingDir: root, write: false }),
    ),
  );
  const files = bundles.flatMap(({ outputFiles }) => outputFiles);
  for (const { path, contents } of files) writeAtomic(path, contents);
  writeAtomic(join(root, FINGERPRINT_FILE), contentHash(...files.map(({ contents }) => contents)));
  writeAtomic(join(root, 'dist/package.json'), '{ "type": "commonjs" }\n');
  writeAtomic(join(root, 'dist/wayout.js'), LAUNCHER);
  await chmod(join(root, 'dist/wayout.js'), 0o755);
}
