import type { Action, Controls, GameModule } from '../../host/module.ts';
import { INPUT, type Input } from '../../sim/input.ts';

export function heldInput({ held }: Controls): Input {
  const inputs: Partial<Record<Action, Input>> = INPUT;
  return [...held].reduce((input, action) => input | (inputs[action] ?? 0), 0);
}

export const DUNGEON_HELP = {
  helpTitle: 'Find the way out',
  helpLines: [
    'Levers and plates open the gates that share their colour and mark.',
    'The exit opens once you hold the key and the boss is dead, if the level has them.',
    'Spikes give a warning before they strike. Cross while they are down.',
    'You shoot the way you face. A red boss is about to charge; a gold one, to shoot.',
  ],
  actions: { move: 'Move', shoot: 'Shoot', ability: 'Ability', use: 'Use' },
} satisfies Partial<GameModule>;
