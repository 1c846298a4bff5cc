import { spawnSync } from 'node:child_process';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { contentHash } from '../files/cache.ts';
import { FINGERPRINT_FILE } from '../files/package.ts';
import { writeAtomic } from '../files/write.ts';
import { licencesOf } from './licences.ts';

/**
 * These run on every save and commit, and one precompiled script starts sooner than Node's loader for ES modules.
 * Each has the arguments of a usual run, given a folder to write in.
 */
const QUICK_COMMANDS: Record<string, (out: string) => string[]> = {
  lint: () => [],
  preview: (out) => ['tools/scaffold/template/levels', '--out', out],
};

/** Bytecode is of use only to the Node that made it. Any other compiles the source. */
const LAUNCHER = `#!/usr/bin/env node
const command = process.argv[2];
if (${JSON.stringify(Object.keys(QUICK_COMMANDS))}.includes(command) && !process.argv.includes('--watch')) {
  const { existsSync, readFileSync } = require('node:fs');
  const filename = __dirname + '/quick/' + command + '.js';
  const bytecode = [filename, process.version, process.platform, process.arch].join('-');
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
const leaveOutAllBut = (command: string): Plugin => ({
  name: 'leave-out-unused',
  setup(bundler) {
    bundler.onResolve(
      { filter: /^\.\/commands\/|^\.\.\/watch\.ts$|^node:child_process$|^\.\/string-intern$/ },
      ({ path }) => (path.endsWith(`/${command}.ts`) ? null : { path, namespace: 'unused' }),
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
});

const scriptFor = (command: string): BuildOptions => ({
  ...FOR_NODE,
  entryPoints: ['tools/cli/main.ts'],
  outfile: `dist/quick/${command}.js`,
  banner: { js: '(require, scriptUrl) => {' },
  footer: { js: '}' },
  format: 'cjs',
  plugins: [leaveOutAllBut(command)],
  // These literals are costly to compile. As `new RegExp` they wait until they are used.
  supported: { 'regexp-unicode-property-escapes': false, 'dynamic-import': false },
  minify: true,
  define: { 'import.meta.url': 'scriptUrl' },
});

async function saveBytecode(): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'wayout-'));
  const env = { ...process.env, WAYOUT_CACHE_DIR: scratch };
  for (const [command, argumentsFor] of Object.entries(QUICK_COMMANDS))
    spawnSync(
      process.execPath,
      ['-e', SAVE_BYTECODE, resolve('dist/wayout.js'), command, ...argumentsFor(scratch)],
      { env },
    );
  await rm(scratch, { recursive: true });
}

/** Bundles the command line and the API into `dist/`, where a `.js` file is CommonJS. */
export async function bundleCode(): Promise<void> {
  const bundles = await Promise.all(
    [EVERY_COMMAND, ...Object.keys(QUICK_COMMANDS).map(scriptFor), API].map((options) =>
      build({ ...options, write: false, metafile: true }),
    ),
  );
  const files = bundles.flatMap(({ outputFiles }) => outputFiles);
  // V8 would take old bytecode for new source of the same length.
  for (const folder of ['cli', 'quick']) await rm(join('dist', folder), { recursive: true, force: true });
  for (const { path, contents } of files) writeAtomic(path, contents);
  writeAtomic(FINGERPRINT_FILE, contentHash(...files.map(({ contents }) => contents)));
  writeAtomic(
    'dist/licences.txt',
    licencesOf(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
  writeAtomic('dist/package.json', '{ "type": "commonjs" }\n');
  writeAtomic('dist/wayout.js', LAUNCHER);
  await chmod('dist/wayout.js', 0o755);
  await saveBytecode();
}
