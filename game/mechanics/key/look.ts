import { mix } from '../../art/bitmap.ts';
import { PALETTE } from '../../art/palette.ts';
import { run } from '../../art/voices.ts';
import { NO_CELL } from '../../level/level.ts';
import { shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, drawOnFrame, Sprite } from '../../turn/index.ts';
import type { Look } from '../look.ts';

const SHAPE = '##.. #### ##.# ....';
const KEY = shape(SHAPE, COLOUR.yellow);
const MISSING_KEY = shape(SHAPE, COLOUR.darkGrey);
const STATUS_SLOT = { x: 25, y: 60 };
const MARK = 'M-.5-.22h.4v.14h.6v.34h-.16v-.18h-.44v.14h-.4z';

export default {
  roles: {
    key: {
      thing: (_, cell, world) =>
        world && !world.goalsLeft.has(cell) ? undefined : { frame: 'key', alpha: 1 },
      icon: 'key',
      help: 'The exit stays shut until you hold the key.',
      glow: { colour: mix(PALETTE.y, PALETTE.k, 0.4), radius: 2 },
      turnShape: ({ goalsLeft }, cell) => (goalsLeft.has(cell) ? KEY : undefined),
    },
  },
  events: {
    key: {
      words: 'You take the key.',
      sound: [...run('square', 'b5 e6 g#6', 0.07, 0.2, 0.12), ...run('sine', 'b6 e7', 0.07, 0.6, 0.16, 0.21)],
    },
  },
  counter: ({ level, keyHeld }) =>
    level.key === NO_CELL
      ? undefined
      : { frame: 'key', label: keyHeld ? 'Key taken' : 'Key not yet taken', isEmpty: !keyHeld },
  minimapMarks: ({ level, keyHeld }) =>
    keyHeld ? [] : [{ cell: level.key, path: MARK, colour: PALETTE.y, size: 2.6 }],
  drawStatus(frame, { level, keyHeld }) {
    if (level.key !== NO_CELL) drawOnFrame(frame, new Sprite(keyHeld ? KEY : MISSING_KEY, STATUS_SLOT));
  },
} satisfies Look;
