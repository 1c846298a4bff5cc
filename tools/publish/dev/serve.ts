import { artOf } from '../../preview/art.ts';
import { describeError } from '../../files/errors.ts';
import { loadPack } from '../../pack/load.ts';
import type { FileReport, LevelEntry, Pack } from '../../pack/pack.ts';
import { displayPath } from '../../files/paths.ts';
import { lintLevel, lintPack } from '../../pack/read.ts';
import { MAP_EXTENSION } from '../../../game/level/file-names.ts';
import { assembleSite, type Site } from '../site/assemble.ts';
import type { Problem } from '../catalog.ts';
import { startDevServer } from './server.ts';
import { urlOfPath } from '../files.ts';
import { prepareLevels, withOwnPages, type PreparedLevel } from '../levels/prepare.ts';
import { realPathOf } from '../output/folder.ts';
import { watchPack } from './watch.ts';

const BASE = '/';

interface DevListener {
  onListening(url: string): void;
  /** The pack has been read, at first or after a change. */
  onLinted(pack: Pack, reports: readonly FileReport[]): void;
  /** It could not be read, and the pages stay as they were. */
  onFailure(message: string): void;
}

function problemsOf(reports: readonly FileReport[], pages: ReadonlyMap<string, string>): Problem[] {
  return reports.flatMap(({ path, file, diagnostics }) =>
    diagnostics.map(({ severity, line, column, rule, message, help }) => {
      return { severity, place: `${file}:${line}:${column}`, rule, message, help, pageUrl: pages.get(path) };
    }),
  );
}

function unusedRuns(
  levels: ReadonlyMap<LevelEntry, PreparedLevel>,
  pages: ReadonlyMap<string, string>,
): Problem[] {
  return [...levels].flatMap(
    ([
      { path },
      {
        assessment: { author },
      },
    ]): Problem[] => {
      if (!author || author.replay) return [];
      const message = `This run is not used. ${author.message}`;
      return [{ severity: 'warning', place: displayPath(author.path), message, pageUrl: pages.get(path) }];
    },
  );
}

const errorsFirst = (a: Problem, b: Problem): number => a.severity.localeCompare(b.severity, 'en');

const keyOf = ({ path, slug }: LevelEntry): string => `${path}\0${slug}`;

/** Makes a pack's site again and again, working only on the levels that a change may have touched. */
class SiteMaker {
  readonly #prepared = new Map<string, PreparedLevel>();

  forget(pack: Pack, changed: readonly string[]): void {
    if (!changed.every((path) => MAP_EXTENSION.test(path))) this.#prepared.clear();
    for (const entry of pack.levels)
      if (changed.includes(realPathOf(entry.path))) this.#prepared.delete(keyOf(entry));
  }

  async make(pack: Pack, reports: readonly FileReport[]): Promise<Site> {
    const art = await artOf(pack);
    const entries = withOwnPages(pack.levels);
    const unknown = entries.filter((entry) => !this.#prepared.has(keyOf(entry)));
    const fresh = await prepareLevels(unknown, art, { lint: (entry) => lintLevel(entry).diagnostics });
    for (const [entry, level] of fresh) this.#prepared.set(keyOf(entry), level);
    const shown = entries.filter((entry) => this.#prepared.has(keyOf(entry)));
    const levels = new Map(shown.map((entry) => [entry, this.#prepared.get(keyOf(entry))!]));
    const pages = new Map(shown.map(({ path, slug }) => [path, urlOfPath(BASE, `levels/${slug}/`)]));
    const problems = [...problemsOf(reports, pages), ...unusedRuns(levels, pages)].sort(errorsFirst);
    return assembleSite({ pack, art, levels, base: BASE, offline: false, problems });
  }
}

/** Serves a pack, and follows its changes until the process ends. */
export async function serveAndWatch(path: string, port: number, listener: DevListener): Promise<never> {
  const maker = new SiteMaker();
  let pack = await loadPack(path);
  const watcher = await watchPack(pack);
  const make = async (): Promise<Site> => {
    pack = await loadPack(path);
    watcher.follow(pack);
    const reports = lintPack(pack);
    listener.onLinted(pack, reports);
    return maker.make(pack, reports);
  };
  try {
    let site = await make();
    const server = await startDevServer(site, port);
    listener.onListening(server.url);
    for (;;) {
      const changed = await watcher.changes();
      try {
        maker.forget(pack, changed);
        site = await make();
      } catch (error) {
        const message = describeError(error);
        listener.onFailure(message);
        site = site.withProblems([{ severity: 'error', place: path, message }]);
      }
      server.show(site);
    }
  } finally {
    await watcher.close();
  }
}
