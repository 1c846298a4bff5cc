// What the commands that work on levels share.
import { remembered } from '../../game/level/collections.ts';
import { collisionKey } from '../../game/level/file-names.ts';
import { UserError } from '../files/errors.ts';
import type { FileTree } from '../files/tree.ts';
import { isError, type Diagnostic } from '../lint/diagnostic.ts';
import { loadProject } from '../pack/load.ts';
import type { LevelEntry, Project } from '../pack/pack.ts';
import { defaultPack } from '../pack/settings.ts';
import { fail, printError, reportFailure, startProgress } from './output.ts';
import { formatBrief } from './reporters/brief.ts';

/** Loads what the command line names, and says which paths could not be read. */
export function openProject(paths: readonly string[], tree?: FileTree): Project {
  const project = loadProject(paths, tree);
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
export function warnOfPackErrors({ packs }: Pick<Project, 'packs'>): boolean {
  const lines = packs
    .flatMap(({ reports }) => reports)
    .flatMap(({ file, diagnostics }) => diagnostics.filter(isError).map((error) => formatBrief(file, error)));
  for (const line of new Set(lines)) printError(line);
  return lines.length > 0;
}

/**
 * Also names the errors of the packs' own files, which make the exit code 1.
 * For a command that writes files, the first of the levels that would share a name keeps it.
 */
export function openLevels(paths: readonly string[], { writesFiles }: { writesFiles: boolean }): Project {
  const project = openProject(paths);
  if (warnOfPackErrors(project)) fail(1);
  if (!writesFiles) return project;
  const owners = new Map<string, LevelEntry>();
  for (const entry of project.levels) {
    const { path, file, slug } = remembered(owners, collisionKey(entry.slug), () => entry);
    if (path !== entry.path)
      reportFailure(new UserError(`${entry.file} is left out, as ${file} already has the name ${slug}.`, 1));
  }
  return { ...project, levels: [...owners.values()] };
}

/** For a command that goes on with a map in spite of its errors: names them, and makes the exit code 1. */
export function reportErrors(file: string, diagnostics: readonly Diagnostic[]): void {
  for (const error of diagnostics.filter(isError)) {
    printError(formatBrief(file, error));
    fail(1);
  }
}

const TURN_MS = 10;

async function oneByOne(indices: Iterable<number>, work: (index: number) => Promise<void>): Promise<void> {
  let lastTurn = Date.now();
  for (const index of indices) {
    await work(index);
    // Signals are heard only between turns of the event loop.
    if (Date.now() - lastTurn < TURN_MS) continue;
    await new Promise(setImmediate);
    lastTurn = Date.now();
  }
}

/**
 * Works through levels with progress shown, and gives in their order what the work returned for those that it did.
 * One that fails is reported, and does not stop the others.
 */
export async function forEachLevel<Result>(
  levels: readonly LevelEntry[],
  label: string,
  work: (entry: LevelEntry, index: number) => Result,
  loop = oneByOne,
): Promise<NonNullable<Awaited<Result>>[]> {
  const progress = startProgress(label, levels.length);
  const results: Awaited<Result>[] = [];
  await loop(levels.keys(), async (index) => {
    try {
      results[index] = await work(levels[index], index);
    } catch (error) {
      reportFailure(error, levels[index].path);
    }
    progress.tick();
  });
  progress.stop();
  return results.filter((result) => result !== undefined && result !== null);
}
