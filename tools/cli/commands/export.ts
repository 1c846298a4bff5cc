import { Option, type Command } from 'commander';
import { plural } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { exportLevel } from '../../tiled/export.ts';
import { forEachLevel, openLevels, withOwnFiles } from '../each-level.ts';
import { examples, outOption, pathsArgument } from '../options.ts';
import { print, safe } from '../output.ts';

async function run(paths: string[], { out, force }: { out: string; force?: boolean }): Promise<void> {
  const project = await openLevels(paths);
  let count = 0;
  await forEachLevel(withOwnFiles(project.levels), 'Exporting', async (entry) => {
    await exportLevel(entry, out, force);
    count++;
  });
  if (count > 0) print(`Exported ${plural(count, 'map')} to ${safe(displayPath(out))}.`);
}

export function define(command: Command): void {
  command
    .addArgument(pathsArgument())
    .addOption(new Option('--to <format>', 'the format to write').choices(['tiled']).default('tiled'))
    .addOption(outOption('where to write <id>.tmj and <id>.tileset.png for each level').makeOptionMandatory())
    .option('--force', 'replace maps that were changed in Tiled')
    .addHelpText(
      'after',
      examples('wayout export --to tiled --out tiled', 'wayout export levels/custom/keep.txt --out tiled'),
    )
    .action(run);
}
