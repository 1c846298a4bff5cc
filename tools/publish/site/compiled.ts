// The site's code, which is the same for every pack and address. It is compiled when the package is built.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../files/package.ts';
import type { PagesOf } from '../catalog.ts';
import type { Files } from '../files.ts';

export const COMPILED_SITE = 'dist/site';

interface CompiledSite {
  /** Of the sources that it was compiled from. */
  readonly hash: string;
  readonly pagesOf: PagesOf;
  /** Scripts, styles and fonts. */
  readonly assets: Files;
  /** The notices of the packages that the assets hold. */
  readonly licences: string;
}

export async function loadCompiledSite(): Promise<CompiledSite> {
  const pathOf = (name: string): string => join(packageRoot(), COMPILED_SITE, name);
  const assets = readdirSync(pathOf('assets')).map((name) => `assets/${name}`);
  const { pagesOf } = (await import(pathToFileURL(pathOf('renderer.mjs')).href)) as { pagesOf: PagesOf };
  return {
    hash: readFileSync(pathOf('fingerprint'), 'utf8'),
    pagesOf,
    assets: new Map(assets.sort().map((name) => [name, readFileSync(pathOf(name))])),
    licences: readFileSync(pathOf('licences.txt'), 'utf8'),
  };
}
