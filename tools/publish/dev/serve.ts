import { setTimeout } from 'node:timers/promises';
import { artOf } from '../../preview/art.ts';
import { describeError } from '../../files/errors.ts';
import { loadPack } from '../../pack/load.ts';
import type { FileReport, LevelEntry, Pack } from '../../pack/pack.ts';
import { displayPath } from '../../files/paths.ts';
import { lintPack } from '../../pack/read.ts';
import { MAP_EXTENSION } from '../../../game/level/file-names.ts';
import { assembleSite } from '../site/assemble.ts';
import type { Problem } from '../catalog.ts';
import { startDevServer } from './server.ts';
import { hashOf, urlOfPath } from '../files.ts';
import type { PreparedLevel } from '../levels/prepare.ts';
import { prepareLevels, withOwnPages } from '../prepare-pack.ts';
import { withCatalog, type Site } from '../site.ts';
import { changedPaths, stampsOf } from './watch.ts';

const POLL_MS = 300;
const BASE = '/';

export interface DevListener {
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
        clearance: { author },
      },
    ]): Problem[] => {
      if (!author || author.replay) return [];
      const message = `This run is not used. ${author.message}`;
      return [{ severity: 'warning', place: displayPath(author.path), message, pageUrl: pages.get(path) }];
    },
  );
}

const errorsFirst = (a: Problem, b: Problem): number => a.severity.localeCompare(b.severity, 'en');

function withFailure(site: Site, place: string, message: string): Site {
  const problems: Problem[] = [{ severity: 'error', place, message }];
  return withCatalog(site, { ...site.catalog, problems, buildId: hashOf(site.catalog.buildId, message) });
}

const keyOf = ({ path, slug }: LevelEntry): string => `${path}\0${slug}`;

/** Makes a pack's site again and again, working only on the levels that a change may have touched. */
class SiteMaker {
  readonly #prepared = new Map<string, PreparedLevel>();

  forget(pack: Pack, changed: readonly string[]): void {
    if (!changed.every((path) => MAP_EXTENSION.test(path))) this.#prepared.clear();
    for (const entry of pack.levels) if (changed.includes(entry.path)) this.#prepared.delete(keyOf(entry));
  }

  async make(pack: Pack, reports: readonly FileReport[]): Promise<Site> {
    const art = await artOf(pack);
    const entries = withOwnPages(pack.levels);
    const unknown = entries.filter((entry) => !this.#prepared.has(keyOf(entry)));
    const fresh = await prepareLevels(unknown, art);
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
  let stamps = stampsOf(pack);
  const make = (): Promise<Site> => {
    const reports = lintPack(pack);
    listener.onLinted(pack, reports);
    return maker.make(pack, reports);
  };
  let site = await make();
  const server = await startDevServer(site, port);
  listener.onListening(server.url);
  for (;;) {
    await setTimeout(POLL_MS);
    const now = stampsOf(pack);
    const changed = changedPaths(stamps, now);
    stamps = now;
    if (changed.length === 0) continue;
    try {
      maker.forget(pack, changed);
      pack = await loadPack(path);
      server.show((site = await make()));
    } catch (error) {
      listener.onFailure(describeError(error));
      server.show(withFailure(site, path, describeError(error)));
    }
  }
}
