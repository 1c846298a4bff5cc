import { PALETTE } from '../../art/palette.ts';
import { run } from '../../art/voices.ts';
import { cellsWithRole, oncePerLevel } from '../../level/level.ts';
import { plural } from '../../level/words.ts';
import type { World } from '../../sim/state.ts';
import { drawMeter, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import type { Look } from '../look.ts';

const COIN = shape('.... .##. .##. ....', COLOUR.yellow);
const METER = { x: 46, y: 63, width: 17, height: 1 };

const coinsOf = oncePerLevel((level) => cellsWithRole(level, 'coin'));

function coinsLeft({ level, goalsLeft }: World): number {
  return coinsOf(level).filter((cell) => goalsLeft.has(cell)).length;
}

export default {
  roles: {
    coin: {
      thing: (_, cell, world) =>
        world && !world.goalsLeft.has(cell) ? undefined : { frame: 'coin', alpha: 1 },
      icon: 'coin',
      help: 'Take every coin.',
      turnShape: ({ goalsLeft }, cell) => (goalsLeft.has(cell) ? COIN : undefined),
      minimapColour: ({ goalsLeft }, cell) => (goalsLeft.has(cell) ? PALETTE.y : undefined),
    },
  },
  events: {
    coin: { words: 'You take a coin.', sound: run('square', 'b5 e6', 0.06, 0.2, 0.1) },
  },
  counter(world) {
    if (coinsOf(world.level).length === 0) return undefined;
    const left = coinsLeft(world);
    return {
      frame: 'coin',
      text: `${left} left`,
      label: `${plural(left, 'coin')} left`,
      isEmpty: left === 0,
    };
  },
  drawStatus(frame, world) {
    const { length } = coinsOf(world.level);
    if (length > 0) drawMeter(frame, METER, coinsLeft(world) / length, COLOUR.yellow);
  },
  whatIsNear: (world) => (coinsLeft(world) > 0 ? `${plural(coinsLeft(world), 'coin')} left.` : undefined),
} satisfies Look;
