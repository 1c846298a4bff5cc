import { Option } from 'commander';
import { HERO_IDS } from '../../game/sim/tuning.ts';

/** Takes a hero's name in any letter case. */
export function heroOption(description: string, ...otherChoices: string[]): Option {
  const option = new Option('--hero <name>', description);
  const parseChoice = option.choices([...HERO_IDS, ...otherChoices]).parseArg!;
  return option.argParser((typed) => parseChoice(typed.toLowerCase(), undefined));
}
