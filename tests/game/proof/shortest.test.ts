import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellX, cellY, neighbour, type Level } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { goalsOf, triggersFiredFrom } from '../../../game/level/rules.ts';
import { WALKABLE, wiringOf } from '../../../game/level/wiring.ts';
import { flood } from '../../../game/proof/flood.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { shortestRoute, type Shortest } from '../../../game/proof/shortest/shortest.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { gateChain } from '../../support/gate-chain.ts';
import { manyTriggers } from '../../support/many-triggers.ts';
import { FIXTURES } from '../../support/paths.ts';
import { wiringCases } from '../../support/samples.ts';

const routeCases = readFileSync(join(FIXTURES, 'route-cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** Tries every cell with every set of open circuits and met goals, except that `dead` cells neither fire nor open. */
function bruteForce(level: Level, dead: { trigger?: number; gate?: readonly number[] } = {}) {
  const { locks, circuits } = wiringOf(level);
  const goals = [...goalsOf(level)];
  const allGoals = (2 ** goals.length - 1) << circuits.length;
  const seen = new Set<number>();
  for (let moves = 0, states = [[level.start, 1 << WALKABLE]]; states.length > 0; moves++) {
    const next: number[][] = [];
    for (const [cell, before] of states) {
      let done = before | (goals.includes(cell) ? 1 << (circuits.length + goals.indexOf(cell)) : 0);
      for (const each of triggersFiredFrom(level, cell))
        if (each.cell !== dead.trigger) done |= 1 << each.circuit;
      if (cell === level.exit && (done & allGoals) === allGoals) return moves;
      if (seen.has(done * locks.length + cell)) continue;
      seen.add(done * locks.length + cell);
      for (const to of [0, 1, 2, 3].map((side) => neighbour(level, cell, side)))
        if (to >= 0 && done & (1 << locks[to]) && !dead.gate?.includes(to)) next.push([to, done]);
    }
    states = next;
  }
  return null;
}

/** How many cells can be reached while one gate stays shut. */
function floorWithout(level: Level, gate: readonly number[]) {
  const { locks } = wiringOf(level);
  const open = new Set([WALKABLE]);
  for (let known = 0; ;) {
    const cells = flood(level, level.start, (cell) => open.has(locks[cell]) && !gate.includes(cell));
    if (cells.length === known) return known;
    known = cells.length;
    for (const cell of cells) for (const { circuit } of triggersFiredFrom(level, cell)) open.add(circuit);
  }
}

/** Walks the route, and fires only what its steps name. */
function expectToWin(level: Level, { steps, legs, moves }: Shortest) {
  const { locks, triggerAt } = wiringOf(level);
  const open = new Set([WALKABLE]);
  let [at, walked] = [level.start, 0];
  steps.forEach((step, index) => {
    expect(legs[index][0]).toBe(at);
    for (const cell of legs[index].subarray(1)) {
      expect([0, 1, 2, 3].some((side) => neighbour(level, at, side) === cell) && open.has(locks[cell])).toBe(
        true,
      );
      [at, walked] = [cell, walked + 1];
    }
    expect(step.from).toBe(at);
    const trigger = triggerAt.get(step.cell);
    if (trigger) expect(triggersFiredFrom(level, at)).toContain(trigger);
    if (trigger) open.add(trigger.circuit);
  });
  expect(steps.map(({ cell }) => cell)).toEqual(expect.arrayContaining([...goalsOf(level)]));
  expect([at, walked]).toEqual([level.exit, moves]);
}

test.each(routeCases)('$name has the moves, triggers and gates that a separate search found', (known) => {
  const level = readLevel(wiringCases.find(({ name }) => name === known.name).text);
  const point = (cell: number) => [cellX(level, cell), cellY(level, cell)];
  const { triggers, gates } = requiredOf(level)!;
  expect({
    moves: solutionOf(level).moves,
    requiredTriggers: triggers.map(({ cell }) => point(cell)),
    requiredGates: gates.map(({ cells }) => point(cells[0])),
  }).toEqual(known.expect);
  expect(solutionOf(level).exact).toBe(true);
  expectToWin(level, solutionOf(level));
});

test('random maps have the answers of a brute force', () => {
  const tokens = '. . . . . . . . . . W W W W W W G G G2 G2 G3 G3 G4 G5 G6 L Y L2 Y3 L4 Y5 Y6'.split(' ');
  const cellsOf = fc.array(fc.constantFrom(...tokens), { minLength: 63, maxLength: 63 });
  const places = fc.uniqueArray(fc.nat(62), { minLength: 2, maxLength: 4 });
  fc.assert(
    fc.property(fc.noBias(cellsOf), fc.noBias(places), (cells, singles) => {
      singles.forEach((cell, index) => (cells[cell] = 'PXKB'[index]));
      const level = readLevel(cells.map((token, cell) => token + (cell % 9 === 8 ? '\n' : ' ')).join(''));
      const solution = solutionOf(level);
      expect(solution).toMatchObject({ moves: bruteForce(level), exact: true });
      if (!solution.beatable) return;
      expectToWin(level, solution);
      const { triggers, panels } = wiringOf(level);
      expect(requiredOf(level)).toEqual({
        triggers: triggers.filter(({ cell }) => bruteForce(level, { trigger: cell }) === null),
        gates: panels.filter(({ cells: gate }) => bruteForce(level, { gate }) === null),
      });
      const isIdle = (gate: readonly number[]) =>
        floorWithout(level, gate) === floorWithout(level, []) - gate.length;
      expect(idleGatesOf(level)).toEqual(panels.filter(({ cells: gate }) => isIdle(gate)));
    }),
    { numRuns: 80 },
  );
});

test('each of thousands of gates in a row is known to be required', () => {
  const { triggers, gates } = requiredOf(readLevel(gateChain(256, 8000)))!;
  expect([triggers.length, gates.length]).toEqual([8000, 8000]);
});

test.each(['open', 'cluttered', 'maze', 'shortcuts'] as const)('an estimate loses no route: %s', (layout) => {
  const level = readLevel(manyTriggers(layout, 7, 1, [21, 15]));
  expect(solutionOf(level)).toMatchObject({ moves: bruteForce(level), exact: true });
});

test('16 levers in any order, with a key and a boss, are within the budget', () => {
  const level = readLevel(manyTriggers('open', 16));
  expect(solutionOf(level).exact).toBe(true);
  expectToWin(level, solutionOf(level));
});

test.each([0, 3_000_000, 8_000_000])(
  'a budget of %i still gives a route that wins, marked as not exact',
  (left) => {
    const level = readLevel(manyTriggers('open', 30));
    const route = shortestRoute(level, { left });
    expect(route.exact).toBe(false);
    expectToWin(level, route);
  },
);

test('takes what lies near the start before it sets out', () => {
  const { steps } = solutionOf(readLevel('K . P Y2 G2 . . . . L3 . . G3 X'));
  expect(steps.map(({ kind }) => kind)).toEqual(['key', 'plate', 'lever', 'exit']);
});
