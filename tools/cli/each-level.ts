// What the commands that work on levels share.
import type { Level } from '../../game/level/level.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import { UserError } from '../files/errors.ts';
import type { FileTree } from '../files/tree.ts';
import { defaultPack } from '../pack/settings.ts';
import { collisionKey } from '../../game/level/file-names.ts';
import { loadProject } from '../pack/load.ts';
import type { LevelEntry, Project } from '../pack/pack.ts';
import { readMap } from '../pack/read.ts';
import { fail, printError, reportFailure, warn } from './output.ts';
import { startProgress } from './progress.ts';
import { formatBrief } from './reporters/brief.ts';

/** Loads what the command line names, and says which paths could not be read. */
export async function openProject(paths: readonly string[], tree?: FileTree): Promise<Project> {
  const project = await loadProject(paths, tree);
  const { packs, levels, failures } = project;
  for (const failure of failures) reportFailure(new UserError(failure));
  if (paths.length === 0 && packs.length === 0)
    printError(`Name a map or a folder; the default is ./${defaultPack()}.`);
  if (levels.length === 0 && failures.length === 0 && packs.every(({ reports }) => reports.length === 0)) {
    reportFailure(new UserError(`There are no maps (.txt files) in ${paths.join(', ') || defaultPack()}.`));
  }
  return project;
}

/** For commands other than `lint`: names the errors that may have cost a level its id, theme or place. */
export function warnOfPackErrors({ packs }: Project): boolean {
  const lines = packs
    .flatMap(({ reports }) => reports)
    .flatMap(({ file, diagnostics }) => diagnostics.filter(isError).map((error) => formatBrief(file, error)));
  for (const line of new Set(lines)) printError(line);
  return lines.length > 0;
}

/** Also names the errors of the packs' own files, which make the exit code 1. */
export async function openLevels(paths: readonly string[]): Promise<Project> {
  const project = await openProject(paths);
  if (warnOfPackErrors(project)) fail(1);
  return project;
}

/** For a command that goes on with a map in spite of its errors: names them, and makes the exit code 1. */
export function reportErrors(file: string, diagnostics: readonly Diagnostic[]): void {
  for (const error of diagnostics.filter(isError)) {
    printError(formatBrief(file, error));
    fail(1);
  }
}

/** The best reading of a map, with a warning if that is not just what was typed. */
export function readToPlay(entry: LevelEntry): Level {
  const { map } = readMap(entry);
  if (!map.exact) warn(`${entry.file}: The text of the map has errors. Run wayout lint to see them.`);
  return map.level;
}

/** Of levels that would share a file, the first keeps it. */
export function withOwnFiles(levels: readonly LevelEntry[]): LevelEntry[] {
  const owners = new Map<string, LevelEntry>();
  for (const entry of levels) {
    const owner = owners.get(collisionKey(entry.slug));
    if (!owner) owners.set(collisionKey(entry.slug), entry);
    else if (owner.path !== entry.path) {
      reportFailure(
        new UserError(`${entry.file} is left out, as ${owner.file} already has the name ${owner.slug}.`, 1),
      );
    }
  }
  return [...owners.values()];
}

const TURN_MS = 10;

/** Works through levels with progress shown. One that fails is reported, and does not stop the others. */
export async function forEachLevel(
  levels: readonly LevelEntry[],
  label: string,
  work: (entry: LevelEntry) => void | Promise<void>,
): Promise<void> {
  const progress = startProgress(label, levels.length);
  let lastTurn = Date.now();
  for (const entry of levels) {
    try {
      await work(entry);
    } catch (error) {
      reportFailure(error, entry.path);
    }
    progress.tick();
    // Signals are heard only between turns of the event loop.
    if (Date.now() - lastTurn < TURN_MS) continue;
    await new Promise(setImmediate);
    lastTurn = Date.now();
  }
  progress.stop();
}
