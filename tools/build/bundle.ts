import { spawnSync } from 'node:child_process';
import { chmod, mkdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { contentHash } from '../files/cache.ts';
import { FINGERPRINT_FILE } from '../files/package.ts';
import { writeAtomic } from '../files/write.ts';
import { licencesOf } from './licences.ts';

/** V8's bytecode for `lint`, which is of use only to the Node that made it. Any other compiles the source. */
const BYTECODE_FOLDER = 'bytecode';

const LAUNCHER = `#!/usr/bin/env node
if (process.argv[2] === 'lint' && !process.argv.includes('--watch')) {
  const { existsSync, readFileSync } = require('node:fs');
  const filename = __dirname + '/lint.js';
  const bytecode = __dirname + '/${BYTECODE_FOLDER}/' + [process.version, process.platform, process.arch].join('-');
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new (require('node:vm').Script)(readFileSync(filename, 'utf8'), { filename, cachedData });
  module.exports = { script, bytecode };
  script.runInThisContext()(require, require('node:url').pathToFileURL(filename).href);
} else import('./cli/main.mjs');
`;

/** Saves the bytecode after a run, when it holds the functions that a run needs. */
const SAVE_BYTECODE = `
const { script, bytecode } = require(process.argv[1]);
process.on('exit', () => require('node:fs').writeFileSync(bytecode, script.createCachedData()));
`;

/** Every package is bundled but sharp, which is native code. */
const FOR_NODE = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['sharp'],
} satisfies BuildOptions;

export const NODE_MODULE: BuildOptions = {
  ...FOR_NODE,
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  // Bundled CommonJS packages require Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

const EVERY_COMMAND: BuildOptions = {
  ...NODE_MODULE,
  entryPoints: { main: 'tools/cli/main.ts', 'study-thread': 'tools/publish/levels/study.ts' },
  outdir: 'dist/cli',
  splitting: true,
};

const API: BuildOptions = { ...NODE_MODULE, entryPoints: { api: 'tools/api/index.ts' }, outdir: 'dist' };

/** The other commands, `--watch`, and what commander needs only to run other programs, and jsonc-parser only to write. */
const leaveOutUnused: Plugin = {
  name: 'leave-out-unused',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^\.\/commands\/|^\.\.\/watch\.ts$|^node:child_process$|^\.\/string-intern$/ },
      ({ path }) => (path.endsWith('/lint.ts') ? null : { path, namespace: 'unused' }),
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

/** `lint` runs on every save and commit, and one precompiled script starts sooner than Node's loader for ES modules. */
const LINT_ALONE: BuildOptions = {
  ...FOR_NODE,
  entryPoints: ['tools/cli/main.ts'],
  outfile: 'dist/lint.js',
  banner: { js: '(require, scriptUrl) => {' },
  footer: { js: '}' },
  format: 'cjs',
  plugins: [leaveOutUnused],
  // These literals are costly to compile. As `new RegExp` they wait until they are used.
  supported: { 'regexp-unicode-property-escapes': false, 'dynamic-import': false },
  minify: true,
  define: { 'import.meta.url': 'scriptUrl' },
};

/** Bundles the command line and the API into `dist/`, where a `.js` file is CommonJS. */
export async function bundleCode(): Promise<void> {
  const bundles = await Promise.all(
    [EVERY_COMMAND, LINT_ALONE, API].map((options) => build({ ...options, write: false, metafile: true })),
  );
  const files = bundles.flatMap(({ outputFiles }) => outputFiles);
  // V8 would take old bytecode for new source of the same length.
  for (const folder of ['cli', BYTECODE_FOLDER])
    await rm(join('dist', folder), { recursive: true, force: true });
  for (const { path, contents } of files) writeAtomic(path, contents);
  writeAtomic(FINGERPRINT_FILE, contentHash(...files.map(({ contents }) => contents)));
  writeAtomic(
    'dist/licences.txt',
    licencesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
  writeAtomic('dist/package.json', '{ "type": "commonjs" }\n');
  writeAtomic('dist/wayout.js', LAUNCHER);
  await chmod('dist/wayout.js', 0o755);
  await mkdir(join('dist', BYTECODE_FOLDER), { recursive: true });
  spawnSync(process.execPath, ['-e', SAVE_BYTECODE, resolve('dist/wayout.js'), 'lint']);
}
