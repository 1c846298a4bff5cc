// A level as areas, the passages between them, and what opens what.
import { cellsWithRole, NO_CELL, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { cellsBeside } from '../../../game/level/moves.ts';
import { rolesWith } from '../../../game/level/registry.ts';
import { firingCells } from '../../../game/level/rules.ts';
import { SOLID, WALKABLE, wiringOf } from '../../../game/level/wiring.ts';
import { shuttersFlippedBy } from '../../../game/mechanics/switches/deeds.ts';
import { Flood } from '../../../game/proof/flood.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { visitsOf } from './walk.ts';

/** More would not be read, and take long to lay out. */
const MOST_PLACES = 120;
const MOST_LINKS = 300;

const ONE_WAY = -1;

/** An area of floor, or a passage: a gate, a door, a shutter or a one-way. */
export interface Place {
  readonly isArea: boolean;
  /** The first in reading order comes first. */
  readonly cells: Int32Array;
  readonly isOnRoute: boolean;
  /** The cells in it that are worth a word. */
  readonly things: Cell[];
}

/** Two places, by their numbers, that touch, or of which one opens the other, or both. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly touches: boolean;
  /** The trigger or switch in `from` that opens `to`. */
  readonly by?: Cell;
}

/** Only what can be reached or seen from there. Null if that is too much to draw. */
export function progressionOf(level: Level): { places: Place[]; links: Link[] } | null {
  const { locks, triggers, circuits } = wiringOf(level);
  const { reached, cameFrom } = reachOf(level);
  const visits = visitsOf(level);
  const kindAt = (cell: Cell): number => (roleAt(level, cell) === 'one-way' ? ONE_WAY : locks[cell]);
  const placeAt = new Int32Array(locks.length).fill(-1);
  const flood = new Flood(level);
  const places: Place[] = [];
  const entered: number[] = [];
  for (let first = 0; first < locks.length; first++) {
    if (locks[first] === SOLID || flood.reached[first] || (!reached[first] && cameFrom[first] === NO_CELL))
      continue;
    if (places.length === MOST_PLACES) return null;
    flood.enter(first);
    const cells = flood.spread((cell) => kindAt(cell) === kindAt(first));
    for (const cell of cells) placeAt[cell] = places.length;
    entered.push(cells.reduce((least, cell) => Math.min(least, reached[cell] || Infinity), Infinity));
    const isOnRoute = cells.some((cell) => visits[cell] > 0);
    places.push({ isArea: kindAt(first) === WALKABLE, cells, isOnRoute, things: [] });
  }

  const links = new Map<string, Link>();
  const add = (from: number, to: number, by?: Cell): void => {
    if (from < 0 || to < 0 || from === to) return;
    const known = links.get(`${from} ${to}`);
    const touches = known?.touches || by === undefined;
    links.set(`${from} ${to}`, { from, to, touches, by: known?.by ?? by });
  };
  places.forEach(({ isArea, cells }, place) => {
    for (const cell of isArea ? [] : cells) {
      for (const other of cellsBeside(level, cell).map((near) => placeAt[near])) {
        if (entered[other] < entered[place]) add(other, place);
        else add(place, other);
      }
    }
  });
  const switches = cellsWithRole(level, 'switch');
  if (triggers.length + switches.length > MOST_LINKS) return null;
  for (const trigger of triggers) {
    // A lever can be pulled across a corner, from an area that it is not in.
    const from = firingCells(level, trigger).find((cell) => reached[cell]);
    if (from === undefined) continue;
    if (placeAt[trigger.cell] < 0) places[placeAt[from]].things.push(trigger.cell);
    for (const { cells } of circuits[trigger.circuit].panels)
      add(placeAt[from], placeAt[cells[0]], trigger.cell);
  }
  for (const cell of switches)
    for (const { cells } of shuttersFlippedBy(level, cell))
      for (const to of cells) add(placeAt[cell], placeAt[to], cell);

  for (const cell of cellsWithRole(level, 'chaser', 'socket', ...rolesWith('verb')))
    if (places[placeAt[cell]]?.isArea) places[placeAt[cell]].things.push(cell);
  places[placeAt[level.start]]?.things.unshift(level.start);
  return links.size > MOST_LINKS ? null : { places, links: [...links.values()] };
}
