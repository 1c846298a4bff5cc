import { plural } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { exportLevel } from '../../tiled/export.ts';
import type { Command } from '../command.ts';
import { forEachLevel, openLevels } from '../each-level.ts';
import { print, safe } from '../output.ts';

async function run(paths: string[], { out, force }: { out: string; force?: boolean }): Promise<void> {
  const { levels } = openLevels(paths, { writesFiles: true });
  const written = await forEachLevel(levels, 'Exporting', (entry) => exportLevel(entry, out, force));
  if (written.length > 0) print(`Exported ${plural(written.length, 'map')} to ${safe(displayPath(out))}.`);
}

export function define(command: Command): void {
  command
    .pathsArgument()
    .choiceOption('--to <format>', 'the format to write', ['tiled'], 'tiled')
    .outOption('where to write <id>.tmj and <id>.tileset.png for each level', { required: true })
    .option('--force', 'replace maps that were changed in Tiled')
    .examples('wayout export --to tiled --out tiled', 'wayout export levels/custom/keep.txt --out tiled')
    .action(run);
}
