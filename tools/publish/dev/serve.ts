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
import { prepareLevels, withOwnPages, type PreparedLevel, type PreparedLevels } from '../levels/prepare.ts';
import { realPathOf } from '../output/folder.ts';
import { watchPack } from './watch.ts';

interface DevListener {
  onListening(url: string): void;
  /** The pack has been read, at first or after a change. */
  onLinted(pack: Pack, reports: readonly FileReport[]): void;
  /** It could not be read, and the pages stay as they were. */
  onFailure(message: string): void;
}

/** What lint found and the authors' runs that are not used, with the errors first. */
function problemsOf(reports: readonly FileReport[], levels: PreparedLevels): Problem[] {
  const pages = new Map([...levels.keys()].map(({ path, slug }) => [path, encodeURI(`/levels/${slug}/`)]));
  const problems = reports.flatMap(({ path, file, diagnostics }) =>
    diagnostics.map(({ severity, line, column, rule, message, help }): Problem => {
      return { severity, place: `${file}:${line}:${column}`, rule, message, help, pageUrl: pages.get(path) };
    }),
  );
  for (const [{ path }, { assessment }] of levels) {
    const { author } = assessment;
    if (!author || author.replay) continue;
    const message = `This run is not used. ${author.message}`;
    problems.push({
      severity: 'warning',
      place: displayPath(author.path),
      message,
      pageUrl: pages.get(path),
    });
  }
  return problems.sort((a, b) => a.severity.localeCompare(b.severity, 'en'));
}

const keyOf = ({ path, slug }: LevelEntry): string => `${path}\0${slug}`;

/** Serves a pack, and follows its changes until the process ends. */
export async function serveAndWatch(path: string, port: number, listener: DevListener): Promise<never> {
  let pack = await loadPack(path);
  const watcher = await watchPack(pack);
  const prepared = new Map<string, PreparedLevel>();

  /** Works only on the levels that the change may have touched. */
  async function siteAfter(changed: readonly string[]): Promise<Site> {
    if (!changed.every((file) => MAP_EXTENSION.test(file))) prepared.clear();
    for (const entry of pack.levels)
      if (changed.includes(realPathOf(entry.path))) prepared.delete(keyOf(entry));
    pack = await loadPack(path);
    watcher.follow(pack);
    const reports = lintPack(pack);
    listener.onLinted(pack, reports);
    const art = await artOf(pack);
    const entries = withOwnPages(pack.levels);
    const unknown = entries.filter((entry) => !prepared.has(keyOf(entry)));
    const fresh = await prepareLevels(unknown, art, { lint: (entry) => lintLevel(entry).diagnostics });
    for (const [entry, level] of fresh) prepared.set(keyOf(entry), level);
    const shown = entries.filter((entry) => prepared.has(keyOf(entry)));
    const levels = new Map(shown.map((entry) => [entry, prepared.get(keyOf(entry))!]));
    return assembleSite({
      pack,
      art,
      levels,
      base: '/',
      offline: false,
      problems: problemsOf(reports, levels),
    });
  }

  try {
    let site = await siteAfter([]);
    const server = await startDevServer(site, port);
    listener.onListening(server.url);
    for (;;) {
      site = await siteAfter(await watcher.changes()).catch((error: unknown) => {
        const message = describeError(error);
        listener.onFailure(message);
        return site.withProblems([{ severity: 'error', place: path, message }]);
      });
      server.show(site);
    }
  } finally {
    await watcher.close();
  }
}
