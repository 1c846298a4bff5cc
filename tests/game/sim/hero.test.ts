import { describe, expect, test } from 'vitest';
import { isAbilityReady } from '../../../game/sim/abilities.ts';
import { DOWN, LEFT, RIGHT, SHOOT, UP, USE_ABILITY } from '../../../game/sim/input.ts';
import { hold, px, room, until } from '../../support/rooms.ts';

const FIELD = `P${'.'.repeat(59)}\n${`${'.'.repeat(60)}\n`.repeat(20)}`;
const START = px(32);

describe.each([
  ['wizard', 100, 600, 10, 0.35, 3, 12],
  ['penguin', 140, 480, 12, 0.45, 2.5, 11],
  ['elf', 90, 580, 7, 0.2, 2, 9],
  ['shiggy', 70, 620, 20, 0.4, 0.18, 1.2],
  ['wolf', 85, 760, 9, 0.4, 1.5, 8],
] as const)('%s', (id, health, speed, damage, reload, lasts, cooldown) => {
  test('starts in the middle of the cell, in full health', () => {
    expect(room(FIELD, id).hero).toMatchObject({ x: START, y: START, health });
  });

  test('walks at one speed, straight or slantwise', () => {
    const [straight, slantwise] = [RIGHT, RIGHT | DOWN].map((input) => {
      const world = room(FIELD, id);
      hold(world, input, 60);
      return Math.hypot(world.hero.x - START, world.hero.y - START) / px(1);
    });
    expect(straight).toBe(speed);
    expect(Math.abs(slantwise - speed)).toBeLessThan(1);
  });

  test('deals its damage', () => {
    const world = room('P\n.\n.\n.\n.\nN', id);
    until(world, SHOOT, 'chaser-hit');
    expect(world.chasers[0].health).toBe(45 - damage);
  });

  test('waits between shots', () => {
    const world = room(FIELD, id);
    expect([until(world, SHOOT, 'shot'), until(world, SHOOT, 'shot')]).toEqual([1, Math.round(reload * 60)]);
  });

  test('starts its cooldown when its ability ends', () => {
    const world = room(FIELD, id);
    expect(until(world, USE_ABILITY, () => world.hero.abilityFor === 0)).toBe(Math.round(lasts * 60));
    expect(until(world, USE_ABILITY, () => isAbilityReady(world.hero))).toBe(cooldown * 60);
  });
});

describe('walking', () => {
  test('stops with the 56 px body against a wall, a solid prop, a gate or the edge', () => {
    for (const map of ['P.W.', 'P.A.', 'P.G.', 'P.']) {
      const world = room(map);
      hold(world, RIGHT, 60);
      expect(world.hero).toMatchObject({ x: px(128 - 28), moving: false });
    }
  });

  test('crosses decoration', () => {
    const world = room('PTCDMJF.');
    hold(world, RIGHT, 60);
    expect(world.hero.x).toBe(px(8 * 64 - 28));
  });

  test('stands still when opposite keys are held', () => {
    const world = room('.P.');
    hold(world, LEFT | RIGHT, 5);
    expect(world.hero.x).toBe(px(96));
  });

  test.each([-31, -5, 5, 31])('slides into a one-cell door from %i px off its middle', (offset) => {
    const world = room('..W..\nP....\n..W..');
    world.hero.y += px(offset);
    hold(world, RIGHT, 40);
    expect(world.hero.x).toBeGreaterThan(px(192));
  });

  test('does not slide when more than half of the body meets the wall', () => {
    const world = room('..W..\nP....\n..W..');
    world.hero.y += px(33);
    hold(world, RIGHT, 40);
    expect(world.hero).toMatchObject({ x: px(100), y: px(129) });
  });

  test.each([0, 3, 6, 9, 12, 15])('finds a door while sprinting slantwise along its wall (%i)', (offset) => {
    const world = room('PW.\n.W.\n...\n.W.\n.W.', 'wolf');
    world.hero.y += px(offset);
    hold(world, RIGHT | DOWN | USE_ABILITY, 40);
    expect(world.hero.x).toBeGreaterThan(px(128));
  });

  test('keeps its aim on a slant that includes it', () => {
    const world = room(FIELD);
    const facings = [RIGHT, RIGHT | DOWN, DOWN, RIGHT | DOWN, LEFT | UP, 0].map((input) => {
      hold(world, input);
      return world.hero.facing;
    });
    expect(facings).toEqual(['right', 'right', 'down', 'down', 'left', 'left']);
  });
});

describe('a shot', () => {
  test('flies at 950 the way the hero faces, for 1.6 s', () => {
    const world = room(FIELD);
    hold(world, RIGHT);
    const { x } = world.hero;
    hold(world, SHOOT);
    hold(world, 0, 59);
    expect(world.shots).toMatchObject([{ x: x + px(950), y: START }]);
    expect(60 + until(world, 0, () => world.shots.length === 0)).toBe(96);
  });

  test.each(['W', 'O', 'G'])('ends at %s', (glyph) => {
    const world = room(`P\n${glyph}\nN`);
    expect(hold(world, SHOOT | DOWN, 120).map(({ type }) => type)).toContain('shot-blocked');
    expect(world.chasers[0].health).toBe(45);
  });

  test.each([
    [11, true],
    [12, false],
  ])('is 24 px wide: %i px from a wall, blocked is %s', (gap, blocked) => {
    const world = room('P.\n..\n.W\n..\n..\n..');
    hold(world, SHOOT);
    world.shots[0].x = px(64 - gap);
    expect(hold(world, 0, 12).length > 0).toBe(blocked);
  });

  test('ends at its first target', () => {
    const world = room('P\n.\n.\n.\nN\nN');
    hold(world, SHOOT);
    hold(world, 0, 20);
    expect(world.chasers.map(({ health }) => health)).toEqual([35, 45]);
  });
});

describe('abilities', () => {
  test('Slow holds chasers to 0.35×, and neither the hero nor its shots', () => {
    const world = room(`P${'.'.repeat(38)}N`);
    const { x } = world.chasers[0];
    hold(world, USE_ABILITY | RIGHT | SHOOT, 60);
    expect(x - world.chasers[0].x).toBe(px(105));
    expect(world.hero.x).toBe(START + px(600));
    expect(world.shots[0].x).toBe(START + px(10 + 950));
  });

  test('Slow leaves the spikes alone', () => {
    const world = room('PS');
    expect(until(world, RIGHT | USE_ABILITY, 'hero-hit')).toBe(114 + 1);
  });

  test('Shield stops all damage while it lasts', () => {
    const world = room('PN', 'penguin');
    expect(until(world, USE_ABILITY, 'hero-hit')).toBe(150 + 1);
  });

  test('Volley doubles the rate of fire', () => {
    const shots = (input: number) =>
      hold(room(FIELD, 'elf'), input, 120).filter(({ type }) => type === 'shot');
    expect([shots(SHOOT).length, shots(SHOOT | USE_ABILITY).length]).toEqual([10, 20]);
  });

  test('Dash goes at 3.2× in a locked direction', () => {
    const world = room(FIELD, 'shiggy');
    hold(world, RIGHT | USE_ABILITY);
    hold(world, DOWN, 10);
    expect(world.hero).toMatchObject({ x: START + 11 * 620 * 3.2, y: START });
  });

  test('Dash goes the way the hero faces when no key is held', () => {
    const world = room(FIELD, 'shiggy');
    hold(world, USE_ABILITY, 11);
    expect(world.hero).toMatchObject({ x: START, y: START + 11 * 620 * 3.2 });
  });

  test('Dash protects until 0.05 s after it ends', () => {
    const world = room('PS', 'shiggy');
    hold(world, RIGHT, 110);
    expect(until(world, RIGHT | USE_ABILITY, 'hero-hit')).toBe(11 + 3 + 1);
  });

  test('Sprint doubles the speed and steers freely', () => {
    const world = room(FIELD, 'wolf');
    hold(world, RIGHT | USE_ABILITY, 30);
    hold(world, DOWN, 30);
    expect(world.hero).toMatchObject({ x: START + px(760), y: START + px(760) });
  });
});
