import { readFile } from 'node:fs/promises';
import type { Catalog } from '../../tools/publish/catalog.ts';
import { filesForOffline, type OfflineBuild } from '../offline/protocol.ts';

/** Leaves out single levels, what only other programs read, and the older kind of font file. */
const isNeededOffline = (path: string): boolean => !/^levels\/[^/]+\/|\/atlas\.png$|\.(xml|woff)$/.test(path);

/** The service worker, after a line that tells it which of the site's URLs to keep. */
export async function workerScript(catalog: Catalog, urls: readonly string[]): Promise<string> {
  const { buildId: id, base, levelListUrl, levels, offline } = catalog;
  const campaign = levels
    .filter((level) => !level.custom)
    .flatMap((level) => [level.pageUrl, ...filesForOffline(level)]);
  const core = [...urls.filter((url) => isNeededOffline(url.slice(base.length))), ...campaign];
  const build: OfflineBuild = { id, base, levelListUrl, core: offline ? core : [] };
  // The build leaves both workers beside the renderer.
  const worker = new URL(offline ? 'worker.js' : 'retiring-worker.js', import.meta.url);
  return `self.WAYOUT_BUILD = ${JSON.stringify(build)};\n${await readFile(worker, 'utf8')}`;
}
