import { resolve } from 'node:path';
import { plural } from '../../../game/level/words.ts';
import { UserError } from '../../files/errors.ts';
import { displayPath } from '../../files/paths.ts';
import { importCollection, SOKOBAN_FILE } from '../../sokoban/import.ts';
import { importMap, tiledMapsAt, type FoundMap, type ImportOptions } from '../../tiled/import.ts';
import type { Command } from '../command.ts';
import { fail, print, printWritten, reportFailure, safe, warn } from '../output.ts';

interface Options extends ImportOptions {
  readonly author?: string;
}

async function importAndTell({ path, notes }: FoundMap, options: ImportOptions): Promise<void> {
  const tell = (note: string): void => warn(`${displayPath(path)}: ${note}`);
  notes.forEach(tell);
  const result = await importMap(path, options);
  result.notes.forEach(tell);
  printWritten(result.paths);
}

function importSokoban(path: string, { out, ...options }: Options): void {
  if (out === undefined)
    throw new UserError('A Sokoban collection becomes a pack. Give its folder with --out.');
  const { count, faults, notes } = importCollection(resolve(path), { ...options, out: resolve(out) });
  [...faults, ...notes].forEach(warn);
  if (faults.length > 0) fail(1);
  print(safe(`Wrote a pack of ${plural(count, 'level')} to ${displayPath(out)}.`));
}

async function run(paths: string[], options: Options): Promise<void> {
  if (paths.length > 1 && paths.some((path) => SOKOBAN_FILE.test(path)))
    throw new UserError('A Sokoban collection becomes a pack of its own, so import it alone.');
  for (const given of paths) {
    try {
      if (SOKOBAN_FILE.test(given)) importSokoban(given, options);
      else
        for (const map of tiledMapsAt(given))
          await importAndTell(map, options).catch((error: unknown) => reportFailure(error, map.path));
    } catch (error) {
      reportFailure(error, given);
    }
  }
}

export function define(command: Command): void {
  command
    .argument(
      '<files...>',
      'Tiled maps (.tmx, .tmj) or folders of them, or one Sokoban collection (.xsb, .sok, .txt)',
    )
    .outOption('where to write (default for a Tiled export: over the map that it came from)')
    .option('--force', 'replace files that are already there')
    .option('--author <name>', 'whom to credit, where a Sokoban collection does not say')
    .examples(
      'wayout import tiled/guardroom.tmj',
      'wayout import tiled/vault.tmx --out levels/custom',
      'wayout import puzzles.xsb --out puzzles',
    )
    .action(run);
}
