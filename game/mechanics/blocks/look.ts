import { PALETTE } from '../../art/palette.ts';
import { run, slide } from '../../art/voices.ts';
import type { Cell, Level } from '../../level/level.ts';
import { bareSocketsOf } from '../../level/rules.ts';
import { wiringOf } from '../../level/wiring.ts';
import { plural } from '../../level/words.ts';
import { circuitStyle, type CircuitStyle } from '../../scene/circuits.ts';
import { cellUnder, centreOf } from '../../sim/geometry.ts';
import type { World } from '../../sim/state.ts';
import { CELL } from '../../sim/tuning.ts';
import { shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, type Image } from '../../turn/index.ts';
import { badge, wiredShape, type Look, type Pose, type ThingState } from '../look.ts';
import { isSocket } from './deeds.ts';
import { BLOCK } from './play.ts';

const BLOCK_SHAPE = 'o##o #oo# #oo# o##o';
const LOOSE = shape(BLOCK_SHAPE, COLOUR.orange, COLOUR.maroon);
const SEATED = shape(BLOCK_SHAPE, COLOUR.green, COLOUR.maroon);
const BARE_SOCKET = shape('#..# .... .... #..#', COLOUR.green);
const wiredSocket = wiredShape('#..# .oo. .oo. #..#');

/** Nothing for a bare socket. */
function styleOf(level: Level, socket: Cell): CircuitStyle | undefined {
  const trigger = wiringOf(level).triggerAt.get(socket);
  return trigger && circuitStyle(level, trigger.circuit);
}

function socketState(level: Level, cell: Cell): ThingState {
  const style = styleOf(level, cell);
  return { frame: `socket/${style?.ink ?? 'bare'}`, alpha: 1, badge: style && badge(style, 0, 1) };
}

function socketShape({ wiring }: World, cell: Cell): Image {
  const trigger = wiring.triggerAt.get(cell);
  return trigger ? wiredSocket(trigger.circuit) : BARE_SOCKET;
}

function poseOf({ level, slide: push }: World, cell: Cell): Pose {
  const end = centreOf(level, cell);
  if (push?.to !== cell) return { ...end, facing: 'down', moving: false };
  const start = centreOf(level, push.from);
  const left = push.ticksLeft / BLOCK.slideTicks;
  const [x, y] = [end.x + (start.x - end.x) * left, end.y + (start.y - end.y) * left];
  return { x, y, facing: 'down', moving: true };
}

export default {
  roles: {
    block: {
      mover: {
        present: (world) => [...world.blocks].map(([cell, home]) => ({ home, pose: poseOf(world, cell) })),
        frame: (pose, _tick, _id, level) =>
          !pose.moving && isSocket(level, cellUnder(level, pose))
            ? `block/seated/${styleOf(level, cellUnder(level, pose))?.ink ?? 'bare'}`
            : 'block/loose',
        half: CELL / 2,
        fillsCell: true,
      },
      icon: 'block/loose',
      help: 'Walk into a block to push it. You cannot pull one, or push two.',
      turnShape: ({ level, blocks }, cell) =>
        !blocks.has(cell) ? undefined : isSocket(level, cell) ? SEATED : LOOSE,
    },
    socket: {
      thing: socketState,
      icon: 'socket/bare',
      help: 'Every plain socket needs a block on it.',
      turnShape: socketShape,
      minimapColour: ({ blocks }, cell) => (blocks.has(cell) ? PALETTE.G : PALETTE.E),
      stateInWords: ({ blocks }, cell) => (blocks.has(cell) ? 'filled' : 'empty'),
    },
  },
  events: {
    push: {
      words: 'You push the block.',
      undoable: true,
      sound: [slide('noise', 320, 220, 0.2, 0.6), slide('sawtooth', 62, 55, 0.18, 0.12)],
    },
    'socket-filled': {
      words: 'The block settles in a socket.',
      sound: [slide('sine', 150, 60, 0.14, 0.5), ...run('triangle', 'c5 g5', 0.07, 0.3, 0.18, 0.04)],
    },
  },
  counter({ level, blocks }) {
    const { length } = bareSocketsOf(level);
    if (length === 0) return undefined;
    const filled = bareSocketsOf(level).filter((cell) => blocks.has(cell)).length;
    return {
      frame: 'block/seated/bare',
      text: `${filled}/${length}`,
      label: `${filled} of ${plural(length, 'socket')} filled`,
    };
  },
} satisfies Look;
