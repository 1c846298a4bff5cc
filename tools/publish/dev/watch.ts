import { EventEmitter, once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { watch } from 'chokidar';
import { CONFIG_NAME } from '../../../game/level/file-names.ts';
import { foldersUpFrom, isInside } from '../../files/paths.ts';
import type { Pack } from '../../pack/pack.ts';
import { realPathOf } from '../output/folder.ts';

const POLL_MS = 300;
/** An editor's save, or a change of branch, is several changes in a row. */
const SETTLE_MS = 50;
const PACK_FILE = /\.(txt|json)$/i;
const SKIPPED_FOLDER = /^(\.|node_modules$)/;

export interface PackWatcher {
  /** Also watches the files that the pack has come to name. */
  follow(pack: Pack): void;
  /** Waits for a change, and gives the real path of each file that has changed since the last call. */
  changes(): Promise<string[]>;
  close(): Promise<void>;
}

/** These may lie outside the pack's folder, or have any extension. */
function filesNamedBy({ root, levels, art, tilesPath, skinPath, branding }: Pack): string[] {
  return [
    ...foldersUpFrom(root).map((folder) => join(folder, CONFIG_NAME)),
    ...levels.map(({ path }) => path),
    ...[tilesPath ?? [], skinPath ?? [], art?.plan.files ?? [], branding?.files ?? []].flat(),
  ].map(realPathOf);
}

export async function watchPack(first: Pack): Promise<PackWatcher> {
  const root = realPathOf(first.root);
  const named = new Set(filesNamedBy(first));
  const leadingThere = new Set([root, ...named].flatMap(foldersUpFrom));
  const matters = (path: string): boolean =>
    named.has(path) || (isInside(root, path) && PACK_FILE.test(path));
  const isWorthEntering = (path: string): boolean =>
    isInside(root, path) && !SKIPPED_FOLDER.test(basename(path));

  // Watching from above the pack outlives a folder that is removed and made again.
  const above = [dirname(root), realPathOf(dirname(first.configPath ?? root)), realPathOf(process.cwd())];
  const top = foldersUpFrom(root).findLast((folder) => above.includes(folder))!;
  const watcher = watch([top, ...[...named].filter((path) => !isInside(top, path) && existsSync(path))], {
    ignored: (path, stats) =>
      !leadingThere.has(resolve(path)) && !(stats?.isFile() ? matters : isWorthEntering)(resolve(path)),
    ignoreInitial: true,
    followSymlinks: false,
    // Unlike the system's events, polling also works in containers and on network drives.
    usePolling: true,
    interval: POLL_MS,
    binaryInterval: POLL_MS,
  });
  const changed = new Set<string>();
  const events = new EventEmitter();
  const note = (_event: string, path: string): void => {
    if (!matters(resolve(path))) return;
    changed.add(resolve(path));
    events.emit('change');
  };
  // Only `raw` tells of a file that is replaced by an older one of the same size.
  // A file that cannot be read is no reason to stop: loading the pack reports it.
  watcher
    .on('all', note)
    .on('raw', note)
    .on('error', () => {});
  await new Promise<void>((ready) => watcher.once('ready', ready));

  return {
    follow(pack) {
      for (const path of filesNamedBy(pack).filter((file) => !named.has(file))) {
        const unwatched = foldersUpFrom(path).filter((folder) => !leadingThere.has(folder));
        const wasWatched = matters(path);
        named.add(path);
        for (const folder of unwatched) leadingThere.add(folder);
        if (!wasWatched) watcher.add(unwatched.at(-1) ?? path);
      }
    },
    async changes() {
      if (changed.size === 0) await once(events, 'change');
      await setTimeout(SETTLE_MS);
      const paths = [...changed];
      changed.clear();
      return paths;
    },
    close: () => watcher.close(),
  };
}
