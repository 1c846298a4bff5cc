// What stays in its cell but changes during a run.
import { noise } from '../art/noise.ts';
import { cellAt, NO_CELL, roleAt, tileAt, type Area, type Cell, type Level } from '../level/level.ts';
import { isTrigger, type Role } from '../level/registry.ts';
import { goalsOf } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';
import { spikePhaseAt, type SpikePhase } from '../mechanics/spikes/play.ts';
import type { World } from '../sim/world.ts';
import { circuitStyle, type CircuitStyle } from './circuits.ts';
import { frameAt, frameCount, isStill, looksItsRole } from './looks.ts';
import { centred } from './paint.ts';
import { forEachCell, type Placement, type Scene } from './scene.ts';

export interface Thing extends Placement {
  readonly cell: Cell;
}

/** A frame for the state that a thing is in, and the strength that says the same of a single picture. */
interface State {
  readonly frame: string;
  readonly alpha: number;
  readonly badge?: { readonly style: CircuitStyle; readonly y: number; readonly alpha: number };
}

const TICKS_PER_FLICKER = 8;
const SPENT = 0.35;
const SPIKE_ALPHAS: Record<SpikePhase, number> = { safe: SPENT, warning: 0.65, deadly: 1 };

/** The way that a gate's panel runs. A single cell follows the wall that it stands in. */
function gateShape(level: Level, x: number, y: number): 'across' | 'down' | 'block' {
  const is = (role: Role, dx: number, dy: number): boolean => {
    const cell = cellAt(level, x + dx, y + dy);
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

function gateState(level: Level, cell: Cell, x: number, y: number, world?: World): State {
  const circuit = wiringOf(level).locks[cell];
  const style = circuitStyle(level, circuit);
  const shape = gateShape(level, x, y);
  if (world?.open[circuit]) return { frame: `gate/${shape}/open/${style.ink}`, alpha: SPENT / 2 };
  return { frame: `gate/${shape}/shut/${style.ink}`, alpha: 1, badge: { style, y: 0, alpha: 1 } };
}

function triggerState(level: Level, cell: Cell, world?: World): State | undefined {
  const trigger = wiringOf(level).triggerAt.get(cell);
  if (!trigger) return undefined;
  const style = circuitStyle(level, trigger.circuit);
  const fired = world?.fired.has(cell) ?? false;
  const down = fired || (world?.plates.some((plate) => plate.cell === cell) ?? false);
  const [frame, y] =
    trigger.role === 'lever'
      ? [fired ? 'lever/pulled' : 'lever/up', 4]
      : down
        ? ['plate/down', 1]
        : ['plate/up', -1];
  const badge = { style, y, alpha: fired ? 0.6 : 1 };
  return { frame: `${frame}/${style.ink}`, alpha: fired ? SPENT : 1, badge };
}

function stateAt(level: Level, cell: Cell, x: number, y: number, world?: World): State | undefined {
  const role = roleAt(level, cell);
  if (role === 'gate') return gateState(level, cell, x, y, world);
  if (isTrigger(role)) return triggerState(level, cell, world);
  if (role === 'key')
    return world && (world.keyHeld || cell !== level.key) ? undefined : { frame: 'key', alpha: 1 };
  if (role === 'spikes') {
    // The world's tick is that of the next step; what hurt in the last one is what must show.
    const phase = world ? spikePhaseAt(Math.max(0, world.tick - 1)) : 'deadly';
    return { frame: `spikes/${phase}`, alpha: SPIKE_ALPHAS[phase] };
  }
  if (role !== 'exit') return undefined;
  const open = cell === level.exit && (world?.goalsLeft ?? goalsOf(level)).size === 0;
  return open ? { frame: 'exit/open', alpha: 1 } : { frame: 'exit/shut', alpha: world ? 0.5 : 1 };
}

/** The frame that a flame shows at a tick, or none if the cell holds no flame. */
function flameAt(scene: Scene, cell: Cell, tick: number): string | undefined {
  const frame = frameAt(scene, cell);
  const count = frame ? frameCount(scene, frame) : 1;
  if (count === 1) return undefined;
  const turn = Math.floor(tick / TICKS_PER_FLICKER + noise(cell, 0) * count) % count;
  return turn === 0 ? frame : `${frame}/${turn}`;
}

/** The spikes, triggers, gates, key, exit and flames of an area, in drawing order. With no world, at rest. */
export function thingPlacements(scene: Scene, area: Area, world?: World): Thing[] {
  const { atlas, level } = scene;
  const things: Thing[] = [];
  const isPlain = level.registry.tiles.map(
    (tile) => isStill(tile) && ['wall', 'floor'].includes(tile.sprite),
  );
  forEachCell(level, area, 0, (cell, x, y) => {
    if (isPlain[level.tiles[cell]]) return;
    const add = (frame: string | undefined, alpha = 1, dy = 0): void => {
      if (!frame) return;
      const place = centred(atlas, frame, x, y);
      things.push({ frame, x: place.x, y: place.y + dy, alpha, cell });
    };
    const tile = tileAt(level, cell);
    if (isStill(tile)) return add(flameAt(scene, cell, world?.tick ?? 0));
    const state = stateAt(level, cell, x, y, world);
    if (!state) return;
    if (looksItsRole(tile)) add(state.frame);
    else add(frameAt(scene, cell), state.alpha);
    const { badge } = state;
    if (badge) add(`badge/${badge.style.mark}/${badge.style.ink}`, badge.alpha, badge.y);
  });
  return things;
}
