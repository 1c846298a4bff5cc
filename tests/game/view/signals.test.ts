import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellAt } from '../../../game/level/level.ts';
import { volleyOf } from '../../../game/mechanics/boss/play.ts';
import { USE, USE_ABILITY } from '../../../game/sim/input.ts';
import { beaconsFor, pointerTo } from '../../../game/view/beacons.ts';
import { hitPauseTicks } from '../../../game/view/reactions.ts';
import { minimapArea } from '../../../game/view/minimap.ts';
import { dashEnd, shotEnd, warningOf } from '../../../game/view/layers/telegraph.ts';
import { field } from '../../support/fields.ts';
import { hold, room, until } from '../../support/rooms.ts';

function fight(start: number[]) {
  const world = room(
    field(24, 18, {
      P: [start],
      B: [[12, 9]],
      W: [
        [8, 5],
        [17, 12],
      ],
    }),
  );
  world.hero.health = 1e6;
  return { world, boss: world.boss! };
}

describe("the boss's warnings tell the truth", () => {
  const starts = fc.tuple(fc.nat(23), fc.constantFrom(0, 2, 15, 17));

  test('the lane ends where the dash does, at a wall or not', () => {
    fc.assert(
      fc.property(starts, (start) => {
        const { world, boss } = fight(start);
        until(world, 0, 'boss-wind-up');
        const promised = dashEnd(world, boss);
        until(world, 0, () => boss.state === 'recover');
        expect(boss).toMatchObject(promised);
      }),
    );
  });

  test('each line ends where its shot is stopped', () => {
    const { world, boss } = fight([2, 2]);
    boss.health = 1;
    world.hero.safeFor = 1e6;
    until(world, 0, 'boss-aim');
    const promised = volleyOf(boss).map((stride) => shotEnd(world, boss, stride));
    until(world, 0, 'boss-shot');
    const stops = hold(world, 0, 100).filter(({ type }) => type === 'shot-blocked');
    expect(stops.map(({ x, y }) => ({ x, y }))).toEqual(expect.arrayContaining(promised));
  });

  test('a warning fills up as the attack nears, even when slowed', () => {
    const { world, boss } = fight([0, 0]);
    until(world, 0, 'boss-wind-up');
    const progress: number[] = [];
    for (let warning; (warning = warningOf(boss)); hold(world, USE_ABILITY)) progress.push(warning.progress);
    expect(progress[0]).toBe(0);
    expect(progress.at(-1)).toBeGreaterThan(0.98);
  });
});

test('a trigger with many panels points out the nearest few', () => {
  const gates = Array.from({ length: 20 }, (_, index) => [4 + 2 * index, 1]);
  const world = room(field(50, 3, { P: [[49, 0]], L2: [[49, 1]], G2: gates }));
  const cells = hold(world, USE).flatMap((event) => beaconsFor(world, event).map(({ cell }) => cell));
  expect(cells).toEqual([42, 40, 38, 36].map((x) => cellAt(world.level, x, 1)));
});

test('a pointer stays on screen, on the line to a place that is not', () => {
  const sight = { x: 100, y: 100, width: 400, height: 200 };
  expect(pointerTo({ x: 120, y: 290 }, sight)).toBeNull();
  expect(pointerTo({ x: 9000, y: 200 }, sight)).toEqual({ x: expect.closeTo(432), y: 200 });
  expect(pointerTo({ x: 300, y: 99 }, sight)).toEqual({ x: 300, y: expect.closeTo(134) });
});

test('the minimap shows all of a usual map, and of a large one the part around the hero', () => {
  const areaOf = ({ level, hero }: ReturnType<typeof room>) => minimapArea(level, hero);
  expect(areaOf(room(field(80, 55)))).toEqual({ x: 0, y: 0, width: 80, height: 55 });
  expect(areaOf(room(field(300, 300, { P: [[150, 299]] })))).toEqual({
    x: 110,
    y: 240,
    width: 80,
    height: 60,
  });
});

test('blows in one tick pause the game only as long as the heaviest', () => {
  const pause = (...types: ('shot' | 'boss-hit' | 'boss-died')[]) =>
    hitPauseTicks(types.map((type) => ({ type, x: 0, y: 0 })));
  expect(pause('shot')).toBe(0);
  expect(pause('boss-died')).toBeGreaterThan(pause('boss-hit'));
  expect(pause('boss-hit', 'boss-died')).toBe(pause('boss-died'));
});
