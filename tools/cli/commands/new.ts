import { Option, type Command } from 'commander';
import { THEMES, type Theme } from '../../../game/level/themes.ts';
import { listed } from '../../../game/level/words.ts';
import { displayPath } from '../../files/paths.ts';
import { addLevel } from '../../scaffold/new-level.ts';
import { examples } from '../options.ts';
import { print, safe } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<name>', "the level's name")
    .argument(
      '[pack]',
      'the pack to add it to, in its custom folder (default: ./levels, or the one you are in)',
    )
    .addOption(new Option('--theme <theme>', 'its look').choices(THEMES))
    .addHelpText('after', examples('wayout new vault', 'wayout new "Rat cellar" --theme cellar'))
    .action(async (name: string, pack: string | undefined, { theme }: { theme?: Theme }) => {
      const paths = await addLevel(name, pack, theme);
      print(safe(`Wrote ${listed(paths.map(displayPath))}.`));
    });
}
