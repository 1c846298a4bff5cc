import { spawnSync } from 'node:child_process';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { contentHash } from '../files/cache.ts';
import { FINGERPRINT_FILE } from '../files/package.ts';
import { writeAtomic } from '../files/write.ts';

/** Loaded from node_modules, and only by the commands that need them. */
const HEAVY_PACKAGES = ['astro', 'sharp'];

/** V8's bytecode for `lint`, which is of use only to the Node that made it. Any other compiles the source. */
const BYTECODE_FOLDER = 'bytecode';

const LAUNCHER = `#!/usr/bin/env node
if (process.argv[2] === 'lint') {
  const { existsSync, readFileSync } = require('node:fs');
  const filename = __dirname + '/lint.js';
  const bytecode = __dirname + '/${BYTECODE_FOLDER}/' + [process.version, process.platform, process.arch].join('-');
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new (require('node:vm').Script)(readFileSync(filename, 'utf8'), { filename, cachedData });
  module.exports = { script, bytecode };
  script.runInThisContext()(require);
} else import('./cli/main.mjs');
`;

/** Saves the bytecode after a run, when it holds the functions that a run needs. */
const SAVE_BYTECODE = `
const { script, bytecode } = require(process.argv[1]);
process.on('exit', () => require('node:fs').writeFileSync(bytecode, script.createCachedData()));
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

/** The other commands, and what commander needs only to run other programs, and jsonc-parser only to write. */
const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/commands\/|^node:child_process$|^\.\/string-intern$/ }, ({ path }) =>
      path.endsWith('/lint.ts') ? null : { path, namespace: 'unused' },
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** `lint` runs on every save and commit, and one precompiled script starts sooner than Node's loader for ES modules. */
const LINT_ALONE: BuildOptions = {
  outfile: 'dist/lint.js',
  banner: { js: '(require) => {' },
  footer: { js: '}' },
  format: 'cjs',
  plugins: [leaveOutUnused],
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
  // V8 would take old bytecode for new source of the same length.
  await rm(join(root, 'dist', BYTECODE_FOLDER), { recursive: true, force: true });
  for (const { path, contents } of files) writeAtomic(path, contents);
  writeAtomic(join(root, FINGERPRINT_FILE), contentHash(...files.map(({ contents }) => contents)));
  writeAtomic(join(root, 'dist/package.json'), '{ "type": "commonjs" }\n');
  writeAtomic(join(root, 'dist/wayout.js'), LAUNCHER);
  await chmod(join(root, 'dist/wayout.js'), 0o755);
  await mkdir(join(root, 'dist', BYTECODE_FOLDER), { recursive: true });
  spawnSync(process.execPath, ['-e', SAVE_BYTECODE, join(root, 'dist/wayout.js'), 'lint'], { cwd: root });
}
