import { dirname, resolve } from 'node:path';
import { ART_CELL } from '../../../game/art/frames.ts';
import { CONFIG_NAME } from '../../../game/level/file-names.ts';
import { displayPath, relativePath, sortedByName } from '../../files/paths.ts';
import { loadSettings } from '../../pack/settings.ts';
import { readBuiltFrames } from '../../preview/built-atlas.ts';
import { initSkin } from '../../skin/init.ts';
import { allSlots } from '../../skin/slots.ts';
import type { Command } from '../command.ts';
import { print, printWritten, safe } from '../output.ts';

async function init(folder: string, { tile }: { tile: string }): Promise<void> {
  const paths = await initSkin(resolve(folder), Number(tile) / ART_CELL);
  const { configPath = resolve(CONFIG_NAME) } = loadSettings(resolve(folder)).settings;
  const setting = `"skin": ${JSON.stringify(relativePath(dirname(configPath), paths[0]))}`;
  printWritten(paths);
  print(safe(`Add ${setting} to ${displayPath(configPath)}, and paint over the sheet.`));
}

function printNames(): void {
  const names = allSlots(readBuiltFrames(), []).map(({ name }) => name);
  print(sortedByName(names, String).join('\n'));
}

export function define(command: Command): void {
  const sizes = [1, 2, 3, 4].map((zoom) => String(zoom * ART_CELL));
  command
    .command('init')
    .description('write the built-in art out as a sheet and a skin, to paint over')
    .argument('[dir]', 'where to write skin.json and sheet.png', 'skin')
    .choiceOption('--tile <px>', 'pixels to a cell', sizes, sizes[0])
    .examples('wayout skin init', 'wayout skin init art --tile 32')
    .action(init);
  command.command('names').description('list all that a skin can replace').action(printNames);
  command.examples('wayout skin init --tile 32', 'wayout skin names');
}
