import type { GameModule } from '../../host/module.ts';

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
