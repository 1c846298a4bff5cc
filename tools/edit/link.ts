// The link tool: makes one trigger open one panel, and leaves every other trigger opening what it did.
import { roleAt, type Cell, type Level } from '../../game/level/level.ts';
import { PAIR_ORDER } from '../../game/level/registry.ts';
import { wiringOf } from '../../game/level/wiring.ts';
import { flood } from '../../game/proof/flood.ts';
import { edited } from './paint.ts';
import { cellsOf, numbersFor, pairAt, pairsOf, type Pair } from './pairs.ts';

/** A socket is in no pair until it has a number. */
const UNPAIRED: Pair = { number: 0, controls: [], panels: [], verb: 'open' };

function numbered(level: Level, cells: Iterable<Cell>, number: number): Level {
  return edited(level, (grid) => {
    for (const cell of cells) grid.digits[cell] = number;
  });
}

function freeGateNumber(level: Level): number | undefined {
  const { triggers, panels } = wiringOf(level);
  const used = new Set([...triggers, ...panels].map(({ pair }) => pair));
  return PAIR_ORDER.find((pair) => !used.has(pair));
}

/** The other controls of a pair stay together, so one of them speaks for all. */
function rewiresOthers(before: Level, after: Level, control: Cell): boolean {
  return pairsOf(before).some(({ controls, panels }) => {
    const other = controls.find((cell) => cell !== control);
    return other !== undefined && pairAt(after, other)?.panels.join() !== panels.join();
  });
}

/**
 * The trigger leaves its own gates for the panel, unless it alone opens them and the panel has no
 * trigger yet: then it opens them all.
 */
function linkGate(level: Level, trigger: Cell, gate: Cell): Level | null {
  const [from, to] = [trigger, gate].map((cell) => pairAt(level, cell) ?? UNPAIRED);
  const keepsGates = from === to || (from.controls.length === 1 && to.controls.length === 0);
  const number = (keepsGates && from.number) || to.number || freeGateNumber(level);
  if (!number) return from === to ? level : null;
  const linked = numbered(level, [...cellsOf(to), ...(keepsGates ? cellsOf(from) : [trigger])], number);
  if (!rewiresOthers(level, linked, trigger)) return linked;

  // The bare gate that the trigger left would go to the next bare trigger, so it gets a number of its own.
  const spare = freeGateNumber(linked);
  return spare ? numbered(linked, from.panels.flat(), spare) : null;
}

/** By the same rule as a gate. The panel is the shutter and those of its number that it touches. */
function linkShutter(level: Level, control: Cell, shutter: Cell): Level | null {
  const [from, to] = [control, shutter].map((cell) => pairAt(level, cell) as Pair);
  if (from === to && from.number) return level;
  const isOfPanel = (cell: Cell): boolean =>
    roleAt(level, cell) === roleAt(level, shutter) && level.digits[cell] === to.number;
  const keepsPanels = from.controls.length === 1 && (!to.number || to.controls.length === 0);
  const free = (): number | undefined =>
    numbersFor(level, [control]).find(({ holder }) => holder === undefined)?.number;
  const number = (keepsPanels && from.number) || to.number || free();
  if (!number) return from === to ? level : null;
  return numbered(level, [control, ...flood(level, shutter, isOfPanel)], number);
}

/** The two cells must be of one family. Null when the link needs a pair number and none is free. */
export function link(level: Level, control: Cell, panel: Cell): Level | null {
  return (roleAt(level, panel) === 'gate' ? linkGate : linkShutter)(level, control, panel);
}
