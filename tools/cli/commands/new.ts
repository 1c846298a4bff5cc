import { THEMES, type Theme } from '../../../game/level/themes.ts';
import { addLevel } from '../../scaffold/new-level.ts';
import type { Command } from '../command.ts';
import { printWritten } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<name>', "the level's name")
    .argument(
      '[pack]',
      'the pack to add it to, in its custom folder (default: ./levels, or the one you are in)',
    )
    .choiceOption('--theme <theme>', 'its look', THEMES)
    .examples('wayout new vault', 'wayout new "Rat cellar" --theme cellar')
    .action(async (name: string, pack: string | undefined, { theme }: { theme?: Theme }) => {
      printWritten(await addLevel(name, pack, theme));
    });
}
