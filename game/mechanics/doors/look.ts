import { PALETTE } from '../../art/palette.ts';
import { run, slide } from '../../art/voices.ts';
import type { Cell } from '../../level/level.ts';
import { isSolid } from '../../level/rules.ts';
import { plural } from '../../level/words.ts';
import type { World } from '../../sim/state.ts';
import { fill, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR } from '../../turn/index.ts';
import { SPENT, type Look } from '../look.ts';
import { smallKeysOf } from './deeds.ts';
import { doorsAround } from './play.ts';

const SMALL_KEY = shape('.... #... #### #..#', COLOUR.orange);
const DOOR = shape('#### #oo# ##o# ####', COLOUR.orange);
/** Each key that the hero holds is a dot in the status bar. */
const DOTS = { x: 1, y: 63, most: 16 };

function isLocked({ wiring, open }: World, cell: Cell): boolean {
  return isSolid(wiring, open, cell);
}

export default {
  roles: {
    'small-key': {
      thing: (_, cell, world) => (world?.taken.has(cell) ? undefined : { frame: 'small-key', alpha: 1 }),
      icon: 'small-key',
      turnShape: ({ taken }, cell) => (taken.has(cell) ? undefined : SMALL_KEY),
      minimapColour: ({ taken }, cell) => (taken.has(cell) ? undefined : PALETTE.l),
    },
    'locked-door': {
      thing: (_, cell, world) =>
        !world || isLocked(world, cell)
          ? { frame: 'locked-door/shut', alpha: 1 }
          : { frame: 'locked-door/open', alpha: SPENT / 2 },
      icon: 'locked-door/shut',
      help: 'Unlocking a door uses up one small key.',
      isUsed: true,
      turnShape: (world, cell) => (isLocked(world, cell) ? DOOR : undefined),
      minimapColour: (world, cell) => (isLocked(world, cell) ? PALETTE.N : undefined),
    },
  },
  events: {
    'small-key': { words: 'You take a small key.', sound: run('triangle', 'e6 b5 g#6', 0.05, 0.16, 0.2) },
    'door-unlocked': {
      words: 'You unlock the door.',
      undoable: true,
      sound: [
        slide('noise', 4200, 3000, 0.03, 0.4),
        slide('square', 520, 390, 0.05, 0.14, 0.07),
        slide('sawtooth', 110, 170, 0.3, 0.1, 0.16),
        slide('sine', 110, 55, 0.18, 0.4, 0.44),
      ],
    },
  },
  counter({ level, smallKeys }) {
    if (smallKeysOf(level).length === 0) return undefined;
    const label = `${plural(smallKeys, 'small key')} held`;
    return { frame: 'small-key', text: `${smallKeys}`, label, isEmpty: smallKeys === 0 };
  },
  drawStatus(frame, { smallKeys }) {
    for (let key = 0; key < Math.min(smallKeys, DOTS.most); key++)
      fill(frame, { x: DOTS.x + 2 * key, y: DOTS.y, width: 1, height: 1 }, COLOUR.orange);
  },
  whatIsNear: ({ smallKeys }) => (smallKeys > 0 ? `You hold ${plural(smallKeys, 'small key')}.` : undefined),
  advice: (world) => (doorsAround(world).length > 0 ? 'You can unlock a door.' : undefined),
} satisfies Look;
