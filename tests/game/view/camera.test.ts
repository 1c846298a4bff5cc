import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ART_CELL } from '../../../game/art/frames.ts';
import { ALL_INPUTS, RIGHT } from '../../../game/sim/input.ts';
import { step } from '../../../game/sim/step.ts';
import type { World } from '../../../game/sim/world.ts';
import { cameraOn, follow, sightOf, type Camera } from '../../../game/view/camera.ts';
import { isWithin } from '../../../game/view/space.ts';
import { fitViewport } from '../../../game/view/viewport.ts';
import { field } from '../../support/fields.ts';
import { room } from '../../support/rooms.ts';

const VIEW = fitViewport(1280, 720, 1);

/** The camera after each tick. */
function* film(world: World, holds: [input: number, ticks: number][], view = VIEW) {
  let camera = cameraOn(world, view);
  for (const [input, ticks] of holds) {
    for (let tick = 0; tick < ticks; tick++) {
      step(world, input);
      yield (camera = follow(camera, world, view));
    }
  }
}

const leadOf = ({ centre, hero }: Camera) => centre.x - hero.x;

test('it eases after the hero, leads a little, and settles when the hero stops', () => {
  const shots = [
    ...film(room(field(200, 60)), [
      [RIGHT, 120],
      [0, 180],
    ]),
  ];
  expect(leadOf(shots[3])).toBeLessThan(0);
  expect(leadOf(shots[119])).toBeGreaterThan(ART_CELL / 2);
  expect(leadOf(shots[119])).toBeLessThan(3 * ART_CELL);
  expect(leadOf(shots[299])).toBeCloseTo(0, 1);
});

test('a running hero does not tremble on the screen', () => {
  const world = room(field(300, 60), 'elf');
  const places = [...film(world, [[RIGHT, 400]])].slice(300).map((camera) => {
    const sight = sightOf(camera, 1, camera.hero, world.level, VIEW);
    return Math.round(camera.hero.x * VIEW.zoom) - Math.round(sight.x * VIEW.zoom);
  });
  expect(new Set(places).size).toBe(1);
});

test('a small map is centred, each way by itself', () => {
  const world = room(field(10, 100, { P: [[0, 0]] }));
  const camera = cameraOn(world, VIEW);
  const sight = sightOf(camera, 1, camera.hero, world.level, VIEW);
  expect(sight.x + sight.width / 2).toBeCloseTo(5 * ART_CELL, 0);
  expect(sight.y).toBe(0);
});

test('on any screen, the fastest heroes stay in view and the view stays inside the map', () => {
  const holds = fc.array(fc.tuple(fc.nat(ALL_INPUTS), fc.nat(90)), { maxLength: 8 });
  const side = fc.integer({ min: 300, max: 1400 });
  fc.assert(
    fc.property(holds, side, side, fc.constantFrom('wolf', 'shiggy'), (holds, width, height, hero) => {
      const view = fitViewport(width, height, 2);
      const world = room(field(64, 64), hero);
      const map = { x: 0, y: 0, width: 64 * ART_CELL, height: 64 * ART_CELL };
      return [...film(world, holds, view)].every((camera) => {
        const sight = sightOf(camera, 1, camera.hero, world.level, view);
        const farCorner = { x: sight.x + sight.width - 1, y: sight.y + sight.height - 1 };
        return isWithin(sight, camera.hero) && isWithin(map, sight) && isWithin(map, farCorner);
      });
    }),
  );
});

test('the hero is never under a panel or a thumb, anywhere in a map of any size', () => {
  const holds = fc.array(fc.tuple(fc.nat(ALL_INPUTS), fc.nat(120)), { maxLength: 6 });
  const cells = fc.integer({ min: 3, max: 60 });
  const covered = fc.record({ left: fc.nat(170), right: fc.nat(170), top: fc.nat(140), bottom: fc.nat(110) });
  const hero = fc.constantFrom('wolf', 'shiggy');
  fc.assert(
    fc.property(
      holds,
      cells,
      cells,
      covered,
      hero,
      (holds, across, down, { left, right, top, bottom }, id) => {
        const view = fitViewport(568, 320, 2, {
          x: left,
          y: top,
          width: 568 - left - right,
          height: 320 - top - bottom,
        });
        const world = room(field(across, down), id);
        return [...film(world, holds, view)].every((camera) => {
          const { x, y } = sightOf(camera, 1, camera.hero, world.level, view);
          return isWithin(view.clear, { x: camera.hero.x - x, y: camera.hero.y - y }, -ART_CELL / 4);
        });
      },
    ),
  );
});
