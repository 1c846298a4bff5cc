// `lint --watch`.
import { remembered } from '../../game/level/collections.ts';
import { loadProject } from '../pack/load.ts';
import { watchPack, type PackWatcher } from '../publish/dev/watch.ts';
import { colors, printError, reportFailure } from './output.ts';
import { exitOnSignals } from './signals.ts';

/** Runs `check` now, and again after each change to the packs that the paths name, until the process is stopped. */
export async function checkOnEveryChange(paths: string[], check: () => Promise<void>): Promise<void> {
  exitOnSignals(0);
  const watchers = new Map<string, PackWatcher>();
  /** A wait that has lost a race is kept, so that the change which ends it is not missed. */
  const waits = new Map<PackWatcher, Promise<PackWatcher>>();
  for (;;) {
    // Watching starts first, so that nothing can change unseen while the check runs.
    for (const pack of loadProject(paths).packs) {
      if (!watchers.has(pack.root)) watchers.set(pack.root, await watchPack(pack));
      watchers.get(pack.root)!.follow(pack);
    }
    if (watchers.size === 0) return check();
    if (process.stdout.isTTY) console.clear();
    await check().catch(reportFailure);
    printError(colors.dim('Watching for changes. Ctrl-C stops it.'));
    for (const watcher of watchers.values())
      remembered(waits, watcher, () => watcher.changes().then(() => watcher));
    waits.delete(await Promise.race(waits.values()));
  }
}
