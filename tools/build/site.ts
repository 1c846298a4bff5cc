import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle, type BuildOptions } from 'esbuild';
import { globSync } from 'tinyglobby';
import type { Plugin } from 'vite';
import { contentHash } from '../files/cache.ts';
import { relativePath } from '../files/paths.ts';
import { COMPILED_SITE } from '../publish/site/compiled.ts';
import { NODE_MODULE } from './bundle.ts';
import { licencesOf } from './licences.ts';

const ASTRO_OUTPUT = '.astro/output';
const FINGERPRINT = `${COMPILED_SITE}/fingerprint`;

/** The files outside `site` that the last compile read. */
const IMPORTED = '.astro/imported.json';

function fingerprintOf(imported: readonly string[]): string {
  const sources = [...globSync(['site/**', 'tools/build/*', 'package*.json']), ...imported].filter(
    existsSync,
  );
  return contentHash(...[...new Set(sources)].sort().flatMap((path) => [path, readFileSync(path)]));
}

function isUpToDate(): boolean {
  if (![FINGERPRINT, IMPORTED].every(existsSync)) return false;
  const imported = JSON.parse(readFileSync(IMPORTED, 'utf8')) as string[];
  return readFileSync(FINGERPRINT, 'utf8') === fingerprintOf(imported);
}

/** Gives the files that went into the pages, scripts and styles. */
async function runAstro(): Promise<string[]> {
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  const { build } = await import('astro');
  const inputs: string[] = [];
  const noteInputs = (): Plugin => ({
    name: 'wayout:note-inputs',
    load: (id) => void inputs.push(id.replace(/\?.*/, '')),
    enforce: 'pre',
  });
  await build({
    configFile: 'site/astro.config.ts',
    outDir: ASTRO_OUTPUT,
    logLevel: 'error',
    vite: { plugins: [noteInputs()], worker: { plugins: () => [noteInputs()] } },
  });
  return inputs;
}

/** Makes scripts that stand alone, and gives the files that went into them. */
async function bundleScripts(options: BuildOptions): Promise<string[]> {
  const { metafile } = await bundle({ ...options, bundle: true, outdir: COMPILED_SITE, metafile: true });
  return Object.keys(metafile.inputs);
}

/** Compiles the site into assets, a renderer of pages and the service workers, unless its sources are unchanged. */
export async function compileSite(): Promise<void> {
  if (isUpToDate()) return;
  const ofAssets = await runAstro();
  rmSync(COMPILED_SITE, { recursive: true, force: true });
  cpSync(`${ASTRO_OUTPUT}/client/assets`, `${COMPILED_SITE}/assets`, { recursive: true });
  const ofWorkers = await bundleScripts({
    entryPoints: ['site/offline/worker.ts', 'site/offline/retiring-worker.ts'],
    minify: true,
  });
  const ofRenderer = await bundleScripts({
    ...NODE_MODULE,
    entryPoints: { renderer: `${ASTRO_OUTPUT}/server/entry.mjs` },
  });
  const inputs = [...ofAssets, ...ofWorkers, ...ofRenderer];
  writeFileSync(`${COMPILED_SITE}/licences.txt`, licencesOf(inputs));
  const imported = inputs
    .map((path) => relativePath('.', path))
    .filter((path) => /^(schema|game|tools)\//.test(path));
  writeFileSync(IMPORTED, JSON.stringify(imported));
  writeFileSync(FINGERPRINT, fingerprintOf(imported));
}
