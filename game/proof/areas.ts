// A map as a graph: stretches of floor, and the gates between them.
import { neighbour, NO_CELL, oncePerLevel, roleAt, type Cell } from '../level/level.ts';
import { firingCells } from '../level/rules.ts';
import { SOLID, wiringOf } from '../level/wiring.ts';
import { regionsOf } from './flood.ts';

const NO_PART = -1;

/** Lists of numbers, one for each part, in two arrays. A map can have half a million parts. */
class Lists {
  private readonly ends: Int32Array;
  private readonly items: Int32Array;

  /** `fill` is run twice, to count and then to store. */
  constructor(count: number, fill: (add: (list: number, item: number) => void) => void) {
    const ends = (this.ends = new Int32Array(count + 1));
    fill((list) => ends[list + 1]++);
    for (let list = 0; list < count; list++) ends[list + 1] += ends[list];
    const items = (this.items = new Int32Array(ends[count]));
    const next = ends.slice();
    fill((list, item) => (items[next[list]++] = item));
  }

  of(list: number): Int32Array {
    return this.items.subarray(this.ends[list], this.ends[list + 1]);
  }
}

/** A *part* is a panel, numbered as in the wiring, or after those an area: floor that is joined with all gates shut, and any doors open. */
export interface Parts {
  readonly count: number;
  /** For each cell, its part, or `NO_PART` if it is always solid. */
  readonly partAt: Int32Array;
  /** For each part, those that it touches. */
  readonly touching: Lists;
  /** For each part, the triggers that can be fired from it and open something, by their places in the wiring. */
  readonly firing: Lists;
}

export const partsOf = oncePerLevel((level): Parts => {
  const { panels, triggers, circuits, locks } = wiringOf(level);
  const partAt = new Int32Array(level.tiles.length).fill(NO_PART);
  panels.forEach(({ cells }, part) => cells.forEach((cell) => (partAt[cell] = part)));
  let count = panels.length;
  const isFloor = (cell: Cell): boolean => locks[cell] !== SOLID && roleAt(level, cell) !== 'gate';
  for (const cells of regionsOf(level, isFloor)) {
    for (const cell of cells) partAt[cell] = count;
    count++;
  }
  const distinctParts = (cells: readonly Cell[]): Set<number> =>
    new Set(cells.filter((cell) => cell !== NO_CELL && locks[cell] !== SOLID).map((cell) => partAt[cell]));
  const touching = new Lists(count, (add) =>
    panels.forEach(({ cells }, panel) => {
      const beside = cells.flatMap((cell) => [0, 1, 2, 3].map((side) => neighbour(level, cell, side)));
      for (const part of distinctParts(beside)) {
        if (part !== panel) add(panel, part);
        if (part >= panels.length) add(part, panel);
      }
    }),
  );
  const firing = new Lists(count, (add) =>
    triggers.forEach((trigger, index) => {
      if (circuits[trigger.circuit].panels.length === 0) return;
      for (const part of distinctParts(firingCells(level, trigger))) add(part, index);
    }),
  );
  return { count, partAt, touching, firing };
});
