import { describe, expect, test } from 'vitest';
import { roleAt } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { Flood, flood } from '../../../game/proof/flood.ts';
import { Search, UNREACHED } from '../../../game/proof/search.ts';

describe('a flood', () => {
  const room = readLevel('..W.\n..W.');
  const isFloor = (cell) => roleAt(room, cell) === 'floor';

  test('gives the nearest cells first', () => {
    expect([...flood(room, 0, isFloor)]).toEqual([0, 4, 1, 5]);
  });

  test('enters from another side a cell that it was refused', () => {
    expect([...flood(room, 0, (cell, from) => isFloor(cell) && (cell !== 1 || from === 5))]).toEqual([
      0, 4, 5, 1,
    ]);
  });

  test('goes on through a cell that is opened, and knows the whole way', () => {
    const water = new Flood(room);
    water.enter(0);
    water.spread(isFloor);
    water.enter(2);
    expect([...water.spread(isFloor)]).toEqual([2, 3, 7]);
    expect([...water.pathTo(7)]).toEqual([0, 1, 2, 3, 7]);
  });

  test('stops at its goal, and can start afresh', () => {
    const water = new Flood(room);
    water.restart(0);
    water.spread(isFloor, 1);
    expect(water.reached[5]).toBe(0);
    water.restart(1);
    water.spread(isFloor, 0);
    expect([...water.pathTo(0)]).toEqual([1, 0]);
  });
});

test('a search finds the cheapest way, and looks no further than it is asked', () => {
  const steps = [{ 1: 1, 2: 5 }, { 2: 1 }, { 3: 5 }, {}, {}];
  const expand = (place, cost) =>
    Object.entries(steps[place]).forEach(([next, price]) => search.offer(Number(next), cost + price));
  const budget = { left: 10 };
  const search = new Search({ places: steps.length, dearestStep: 5, expand }, budget);
  search.offer(0, 0);
  expect([search.costOf(2), budget.left]).toEqual([2, 7]);
  expect([search.costOf(3), search.costOf(4)]).toEqual([7, UNREACHED]);
  search.restart();
  search.offer(2, 0);
  expect([search.costOf(3), search.costOf(0)]).toEqual([5, UNREACHED]);
});
