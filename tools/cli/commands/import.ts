import type { Command } from 'commander';
import { listed } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { tiledMapsAt, type FoundMap } from '../../tiled/find-maps.ts';
import { importMap, type ImportOptions } from '../../tiled/import-map.ts';
import { examples } from '../options.ts';
import { outOption } from '../out-option.ts';
import { print, reportFailure, safe, warn } from '../output.ts';

async function importAndTell({ path, notes }: FoundMap, options: ImportOptions): Promise<void> {
  const tell = (note: string): void => warn(`${displayPath(path)}: ${note}`);
  notes.forEach(tell);
  const result = await importMap(path, options);
  result.notes.forEach(tell);
  print(safe(`Wrote ${listed(result.paths.map(displayPath))}.`));
}

async function run(paths: string[], options: ImportOptions): Promise<void> {
  for (const given of paths) {
    try {
      for (const map of tiledMapsAt(given))
        await importAndTell(map, options).catch((error: unknown) => reportFailure(error, map.path));
    } catch (error) {
      reportFailure(error, given);
    }
  }
}

export function define(command: Command): void {
  command
    .argument('<maps...>', 'Tiled maps (.tmx or .tmj), or folders of them')
    .addOption(outOption('where to write the map and its sidecar (default: over the map that was exported)'))
    .option('--force', 'replace files that are already there')
    .addHelpText(
      'after',
      examples('wayout import tiled/guardroom.tmj', 'wayout import tiled/vault.tmx --out levels/custom'),
    )
    .action(run);
}
