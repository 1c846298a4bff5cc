import { describe, expect, test } from 'vitest';
import { remainingSteps } from '../../../game/sim/goals.ts';
import { DOWN, LEFT, RIGHT, SHOOT, USE } from '../../../game/sim/input.ts';
import { cloneWorld } from '../../../game/sim/world.ts';
import { hold, px, room, until } from '../../support/rooms.ts';

const types = (events: { type: string }[]) => events.map(({ type }) => type);

describe('a lever', () => {
  test.each([
    [95, ['lever', 'gates-opened']],
    [96, []],
  ])('from %i px away gives %j', (distance, expected) => {
    const world = room('P.LGX');
    world.hero.x = px(160 - distance);
    expect(types(hold(world, USE))).toEqual(expected);
  });

  test('needs the use key, and fires once', () => {
    const world = room('PLG.X');
    expect(types(hold(world, RIGHT, 30))).toEqual([]);
    expect(types(hold(world, RIGHT | USE, 30))).toEqual(['lever', 'gates-opened', 'won']);
  });

  test('is in reach across a corner, never through a wall', () => {
    expect(types(hold(room('PW\nWL'), USE))).toEqual(['lever']);
    expect(types(hold(room('PWL'), USE | RIGHT, 30))).toEqual([]);
  });

  test('opens every panel with its number, and no other', () => {
    const world = room('P L2 G2 . G2 . G3 X');
    hold(world, RIGHT | USE, 90);
    expect(world.hero.x).toBe(px(6 * 64 - 28));
  });
});

describe('a plate', () => {
  test('trips after 0.25 s of contact with its 52 px', () => {
    const world = room('PYG');
    world.hero.x = px(96 - 54);
    expect(hold(world, 0, 60)).toEqual([]);
    world.hero.x += 1;
    expect(until(world, 0, 'plate')).toBe(15);
    expect(hold(world, 0, 60)).toEqual([]);
  });

  test('starts over when the contact breaks', () => {
    const world = room('.PYG');
    hold(world, RIGHT, 2);
    hold(world, 0, 10);
    hold(world, LEFT, 2);
    hold(world, RIGHT, 1);
    expect(until(world, RIGHT, 'plate')).toBe(15);
  });
});

describe('the exit', () => {
  test('takes the whole cell', () => {
    const world = room('P.X');
    world.hero.x = px(128 - 28);
    expect(hold(world, 0)).toEqual([]);
    world.hero.x += 1;
    expect(types(hold(world, 0))).toEqual(['won']);
  });

  test('stays shut until the 54 px key is touched', () => {
    const world = room('PX.K');
    hold(world, RIGHT, 10);
    world.hero.x = px(224 - 55);
    expect(hold(world, 0)).toEqual([]);
    world.hero.x += 1;
    expect(types(hold(world, 0))).toEqual(['key', 'exit-opened']);
    expect(types(hold(world, LEFT, 10))).toEqual(['won']);
  });

  test('stays shut until the boss is dead', () => {
    const world = room('P\nX\n.\n.\n.\nB');
    hold(world, DOWN, 6);
    const events = types(hold(world, SHOOT, 600));
    expect(events.filter((type) => type === 'boss-hit')).toHaveLength(21);
    expect(events.slice(-3)).toEqual(['boss-died', 'exit-opened', 'won']);
  });

  test('wants only the last of two keys', () => {
    const world = room('PKX.WK');
    expect(hold(world, RIGHT, 60)).toEqual([]);
  });
});

test('the next step follows what has been done', () => {
  const world = room('PLG.YG.K..X');
  const next = () => remainingSteps(world)[0].kind;
  const seen = [next()];
  for (const event of ['lever', 'plate', 'key'] as const) {
    until(world, RIGHT | USE, event);
    seen.push(next());
  }
  expect(seen).toEqual(['lever', 'plate', 'key', 'exit']);
});

test('a copy of a world runs on by itself, and the same way', () => {
  const world = room('.........\nPLG.N..B.\n.........\nWWWWWWWWX');
  hold(world, SHOOT, 3);
  const [copy, untouched] = [cloneWorld(world), cloneWorld(world)];
  const before = JSON.stringify({ ...untouched, fired: [...untouched.fired] });
  expect(hold(copy, RIGHT | USE | SHOOT, 400)).toEqual(hold(world, RIGHT | USE | SHOOT, 400));
  expect(copy).toEqual(world);
  expect(JSON.stringify({ ...untouched, fired: [...untouched.fired] })).toBe(before);
});
