// The link tool: makes one trigger open one panel, and leaves every other trigger opening what it did.
import { cellsWithRole, roleAt, type Cell, type Grid, type Level } from '../../game/level/level.ts';
import { PAIR_ORDER } from '../../game/level/registry.ts';
import { wiringOf, type Circuit, type Trigger } from '../../game/level/wiring.ts';
import { flood } from '../../game/proof/flood.ts';
import { edited } from './paint.ts';
import { familyAt, GATE_FAMILY, numbersFor, pairAt, type Pair } from './pairs.ts';

function pairOf({ triggers, panels }: Circuit): number {
  return (triggers.at(0) ?? panels.at(0))?.pair ?? 0;
}

function numberCircuit(grid: Grid, { triggers, panels }: Circuit, pair: number): void {
  for (const { cell } of triggers) grid.digits[cell] = pair;
  for (const { cells } of panels) for (const cell of cells) grid.digits[cell] = pair;
}

function freePair(level: Level): number | undefined {
  const { triggers, panels } = wiringOf(level);
  const used = new Set([...triggers, ...panels].map(({ pair }) => pair));
  return PAIR_ORDER.find((pair) => !used.has(pair));
}

/** The triggers that open other gates than before. Only triggers and gates that are in both maps count. */
function rewiredTriggers(before: Level, after: Level): Trigger[] {
  const [old, now] = [wiringOf(before), wiringOf(after)];
  const MIXED = -1;
  const becomes = new Map<number, number>();
  const cameFrom = new Map<number, number>();
  const note = (map: Map<number, number>, key: number, value: number): void =>
    void map.set(key, (map.get(key) ?? value) === value ? value : MIXED);
  for (const cell of cellsWithRole(before, 'gate')) {
    if (roleAt(after, cell) !== 'gate') continue;
    note(becomes, old.locks[cell], now.locks[cell]);
    note(cameFrom, now.locks[cell], old.locks[cell]);
  }
  return old.triggers.filter(({ cell, circuit }) => {
    const next = now.triggerAt.get(cell)?.circuit;
    if (next === undefined) return false;
    return (becomes.get(circuit) ?? next) !== next || (cameFrom.get(next) ?? circuit) !== circuit;
  });
}

/**
 * The trigger leaves its own gates for the panel, unless it alone opens them and the panel has no
 * trigger yet: then it opens them all.
 */
function linkGate(level: Level, triggerCell: Cell, gateCell: Cell): Level | null {
  const { circuits, triggerAt, locks } = wiringOf(level);
  const trigger = triggerAt.get(triggerCell);
  // A socket is no trigger until it has a number.
  const from = trigger ? circuits[trigger.circuit] : { triggers: [], panels: [] };
  const to = circuits[locks[gateCell]];
  const keepsGates = from === to || (from.triggers.length === 1 && to.triggers.length === 0);
  const pair = (keepsGates && pairOf(from)) || pairOf(to) || freePair(level);
  if (!pair) return from === to ? level : null;

  const linked = edited(level, (grid) => {
    numberCircuit(grid, to, pair);
    if (keepsGates) numberCircuit(grid, from, pair);
    grid.digits[triggerCell] = pair;
  });
  if (rewiredTriggers(level, linked).every(({ cell }) => cell === triggerCell)) return linked;

  // The bare gate that the trigger left would go to the next bare trigger, so it gets a number of its own.
  const spare = freePair(linked);
  return spare ? edited(linked, (grid) => numberCircuit(grid, { ...from, triggers: [] }, spare)) : null;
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
  return edited(level, (grid) => {
    for (const cell of [control, ...flood(level, shutter, isOfPanel)]) grid.digits[cell] = number;
  });
}

/** The two cells must be of one family. Null when the link needs a pair number and none is free. */
export function link(level: Level, control: Cell, panel: Cell): Level | null {
  return (familyAt(level, control) === GATE_FAMILY ? linkGate : linkShutter)(level, control, panel);
}
