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

  test('measures from the nearest of several cells, and forgets the last time', () => {
    const water = new Flood(room);
    water.measure([0, 0, 7], isFloor);
    expect([0, 1, 5, 3, 2].map((cell) => water.movesTo(cell))).toEqual([0, 1, 2, 1, UNREACHED]);
    water.measure([5], isFloor);
    expect([0, 7].map((cell) => water.movesTo(cell))).toEqual([2, UNREACHED]);
  });

  test('finds the way to the nearest goal, and none to one that is shut off', () => {
    const wayTo = (...goals) => [...new Flood(room).seek(0, isFloor, (cell) => goals.includes(cell)).path];
    expect([wayTo(5, 1), wayTo(0), wayTo(7)]).toEqual([[0, 1], [0], []]);
  });
});

test.each([
  [false, [0, 2, 1, 3]],
  [true, [0, 1, 2, 3]],
])('with oldestFirst %s, a search takes places of one cost in the order %j', (oldestFirst, expected) => {
  const order: number[] = [];
  function expand(place, cost) {
    order.push(place);
    for (const next of [[1, 2], [3]][place] ?? []) search.offer(next, cost);
  }
  const search = new Search({ places: 4, dearestStep: 1, expand, oldestFirst });
  search.offer(0, 0);
  search.costOf(3);
  expect(order).toEqual(expected);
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
