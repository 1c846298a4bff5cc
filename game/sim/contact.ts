import { roleAt, type Cell, type Level } from '../level/level.ts';
import type { Role } from '../level/registry.ts';
import { isPuzzle } from '../level/rules.ts';
import { cellUnder, laneOf, touchesCell, type Point } from './geometry.ts';
import { HERO } from './tuning.ts';

const NONE: readonly Cell[] = [];

/** The cells of a role that a hero at this place touches, where the thing in each has the given half side. */
export function touchedCells(level: Level, hero: Point, role: Role, half: number): readonly Cell[] {
  let cells = NONE;
  const left = laneOf(hero.x - HERO.half);
  const right = laneOf(hero.x + HERO.half - 1);
  const bottom = laneOf(hero.y + HERO.half - 1);
  for (let row = laneOf(hero.y - HERO.half); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const cell = row * level.width + column;
      if (roleAt(level, cell) === role && touchesCell(level, hero, cell, HERO.half + half))
        cells = [...cells, cell];
    }
  }
  return cells;
}

/**
 * Whether the hero gets at the thing in a cell, which has the given half side. In a puzzle that takes entering the
 * cell, or a hero could lean over a one-way and take what lies beyond.
 */
export function getsAt(level: Level, hero: Point, cell: Cell, half: number): boolean {
  return (
    touchesCell(level, hero, cell, HERO.half + half) && (!isPuzzle(level) || cellUnder(level, hero) === cell)
  );
}
