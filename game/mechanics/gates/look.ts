import { run, slide, swell } from '../../art/voices.ts';
import {
  cellAt,
  cellX,
  cellY,
  NO_CELL,
  roleAt,
  type Area,
  type Cell,
  type Level,
} from '../../level/level.ts';
import { isSolid } from '../../level/rules.ts';
import type { Role } from '../../level/tile.ts';
import { wiringOf } from '../../level/wiring.ts';
import { circuitStyle } from '../../scene/circuits.ts';
import type { World } from '../../sim/state.ts';
import { shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, type Image } from '../../turn/index.ts';
import { badge, SPENT, wiredShape, type Look, type MinimapMark, type ThingState } from '../look.ts';
import { leversAround } from './play.ts';

const FIRED = shape('.... .##. .##. ....', COLOUR.darkGrey);
const MARK = 'M-.5-.5h1v1h-1z';

const gateShape = wiredShape('#o#o #o#o #o#o #o#o');

function triggerShape(text: string): (world: World, cell: Cell) => Image {
  const shapeOf = wiredShape(text);
  return ({ wiring, fired }, cell) =>
    fired.has(cell) ? FIRED : shapeOf(wiring.triggerAt.get(cell)!.circuit);
}

/** The way that a gate's panel runs. A single cell follows the wall that it stands in. */
function gateDirection(level: Level, gate: Cell): 'across' | 'down' | 'block' {
  const is = (role: Role, dx: number, dy: number): boolean => {
    const cell = cellAt(level, cellX(level, gate) + dx, cellY(level, gate) + dy);
    return (cell === NO_CELL ? 'wall' : roleAt(level, cell)) === role;
  };
  let across = is('gate', -1, 0) || is('gate', 1, 0);
  let down = is('gate', 0, -1) || is('gate', 0, 1);
  if (!across && !down) {
    across = is('wall', -1, 0) && is('wall', 1, 0);
    down = is('wall', 0, -1) && is('wall', 0, 1);
  }
  return across === down ? 'block' : across ? 'across' : 'down';
}

function gateState(level: Level, cell: Cell, world?: World): ThingState {
  const circuit = wiringOf(level).locks[cell];
  const style = circuitStyle(level, circuit);
  const name = `gate/${gateDirection(level, cell)}`;
  if (world?.open[circuit]) return { frame: `${name}/open/${style.ink}`, alpha: SPENT / 2 };
  return { frame: `${name}/shut/${style.ink}`, alpha: 1, badge: badge(style, 0, 1) };
}

function triggerState(level: Level, cell: Cell, world?: World): ThingState {
  const { role, circuit } = wiringOf(level).triggerAt.get(cell)!;
  const style = circuitStyle(level, circuit);
  const fired = world?.fired.has(cell);
  const down = fired || world?.plates.some((plate) => plate.cell === cell);
  const [name, y] =
    role === 'lever'
      ? [fired ? 'lever/pulled' : 'lever/up', 4]
      : [down ? 'plate/down' : 'plate/up', down ? 1 : -1];
  return { frame: `${name}/${style.ink}`, alpha: fired ? SPENT : 1, badge: badge(style, y, fired ? 0.6 : 1) };
}

function minimapMarks({ level, wiring, fired }: World, area: Area): MinimapMark[] {
  const marks: MinimapMark[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let cell = y * level.width + area.x, end = cell + area.width; cell < end; cell++) {
      const trigger = wiring.triggerAt.get(cell);
      if (!trigger || fired.has(cell)) continue;
      marks.push({ cell, colour: circuitStyle(level, trigger.circuit).colour, size: 1, path: MARK });
    }
  }
  return marks;
}

export default {
  roles: {
    lever: {
      thing: triggerState,
      icon: 'lever/up/white',
      isUsed: true,
      turnShape: triggerShape('..oo ..oo .#.. ####'),
    },
    plate: {
      thing: triggerState,
      icon: 'plate/up/white',
      turnShape: triggerShape('.##. #oo# #oo# .##.'),
    },
    gate: {
      thing: gateState,
      icon: 'gate/block/shut/white',
      help: 'A gate is opened by the lever, plate or sockets that share its colour and mark.',
      turnShape: ({ wiring, open }, cell) =>
        isSolid(wiring, open, cell) ? gateShape(wiring.locks[cell]) : undefined,
      minimapColour: ({ level, wiring, open }, cell) =>
        isSolid(wiring, open, cell) ? circuitStyle(level, wiring.locks[cell]).colour : undefined,
    },
  },
  events: {
    lever: {
      words: 'You pull the lever.',
      sound: [
        slide('noise', 3000, 2000, 0.03, 0.5),
        slide('square', 210, 150, 0.05, 0.2),
        slide('noise', 1300, 700, 0.07, 0.6, 0.09),
        slide('square', 130, 80, 0.13, 0.26, 0.09),
      ],
    },
    plate: {
      words: 'The plate clicks.',
      sound: [
        slide('sine', 170, 60, 0.22, 0.5),
        slide('noise', 500, 250, 0.14, 0.55),
        ...run('triangle', 'g4 d5', 0.07, 0.2, 0.18, 0.06),
      ],
    },
    'gates-opened': {
      words: 'A gate opens.',
      sound: [
        ...run('square', 'a2 a#2 a2 b2 a#2 c3', 0.065, 0.08, 0.16, 0.16),
        swell('noise', 180, 420, 0.55, 0.6),
        slide('sine', 100, 45, 0.3, 0.45, 0.58),
      ],
    },
  },
  minimapMarks,
  advice: (world) => (leversAround(world).length > 0 ? 'A lever is in reach.' : undefined),
} satisfies Look;
