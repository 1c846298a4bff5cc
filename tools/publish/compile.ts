import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { dependencies } from '../../package.json';
import { openCache } from '../files/cache.ts';
import { packageRoot } from '../files/package.ts';
import { dependencyFolder, runAstro, type Sources } from './astro.ts';
import { cached } from './cached.ts';
import type { Catalog } from './catalog.ts';
import { hashOf, type Files } from './files.ts';

/** What site/server/entry.ts exports. Paths are relative to the base, and a folder's ends with a slash. */
export interface Renderer {
  paths(catalog: Catalog): string[];
  render(path: string, catalog: Catalog): Promise<string>;
}

/** The site's code, which is the same for every pack and address. */
export interface CompiledSite {
  readonly hash: string;
  readonly renderer: Renderer;
  /** Scripts, styles and fonts. */
  readonly assets: Files;
  readonly worker: string;
  readonly retiringWorker: string;
}

function readFiles(folder: string, patterns: string[]): Map<string, Buffer> {
  const paths = globSync(patterns, { cwd: folder }).sort();
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

function readSources(): Sources & { hash: string } {
  const root = packageRoot();
  const files = readFiles(root, ['{schema,game,tools,site}/**', 'package.json']);
  const packages = new Map(Object.keys(dependencies).map((name) => [name, dependencyFolder(root, name)]));
  const installed = [...packages.values()].map((folder) => readFileSync(join(folder, 'package.json')));
  return { files, packages, hash: hashOf(...[...files].flat(), ...installed) };
}

/** From memory, so that a cache that cannot be written costs only time. The name keeps stack traces short. */
async function loadRenderer(code: string): Promise<Renderer> {
  const encoded = Buffer.from(`${code}\n//# sourceURL=wayout-renderer.js`).toString('base64');
  return ((await import(`data:text/javascript;base64,${encoded}`)) as { renderer: Renderer }).renderer;
}

/** Compiles the site with Astro, unless the cache holds it already. */
export async function compileSite(): Promise<CompiledSite> {
  const sources = readSources();
  const { assets, scripts } = await cached(openCache('site'), sources.hash, () =>
    runAstro(sources, (folder) => ({
      assets: readFiles(join(folder, 'client'), ['assets/**']),
      scripts: readFiles(folder, ['*.js']),
    })),
  );
  const script = (name: string): string => String(scripts.get(`${name}.js`));
  return {
    hash: sources.hash,
    renderer: await loadRenderer(script('renderer')),
    assets,
    worker: script('worker'),
    retiringWorker: script('retiring-worker'),
  };
}
