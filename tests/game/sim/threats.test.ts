import { describe, expect, test } from 'vitest';
import { DOWN, RIGHT, SHOOT, USE_ABILITY } from '../../../game/sim/input.ts';
import { launchShot } from '../../../game/sim/shots.ts';
import { spikePhaseAt } from '../../../game/mechanics/spikes/play.ts';
import { hold, px, room, until } from '../../support/rooms.ts';

describe('spikes', () => {
  test('are safe for 1.4 s, warn for 0.5 s and kill for 1.1 s, over and over', () => {
    const cycle = [...Array(84).fill('safe'), ...Array(30).fill('warning'), ...Array(66).fill('deadly')];
    expect(Array.from({ length: 360 }, (_, tick) => spikePhaseAt(tick))).toEqual([...cycle, ...cycle]);
  });

  test('deal 16, and then not again for 0.9 s', () => {
    const world = room('PS');
    until(world, RIGHT, 'hero-hit');
    expect(world.hero.health).toBe(84);
    expect(until(world, 0, 'hero-hit')).toBe(54);
  });

  test.each([
    [52, 100],
    [51, 68],
  ])('are 48 px square: a hero %i px away is left with %i', (distance, health) => {
    const world = room('PS');
    world.hero.x = px(96 - distance);
    hold(world, 0, 180);
    expect(world.hero.health).toBe(health);
  });
});

describe('a chaser', () => {
  test('walks straight at the hero at 300 from the start', () => {
    const world = room(['P.........', ...Array(11).fill('..........'), '.........N'].join('\n'));
    hold(world, 0, 60);
    const [{ x, y }] = world.chasers;
    expect(x / px(1)).toBeCloseTo(9 * 64 + 32 - 180, -0.5);
    expect(y / px(1)).toBeCloseTo(12 * 64 + 32 - 240, -0.5);
  });

  test('hurts nobody in the first 0.22 s, then deals 12 every 0.9 s', () => {
    const world = room('PN');
    expect([until(world, 0, 'hero-hit'), until(world, 0, 'hero-hit')]).toEqual([13 + 1, 54]);
    expect(world.hero.health).toBe(76);
  });

  test('is 70 px to touch', () => {
    const world = room('P...N');
    until(world, 0, 'hero-hit');
    expect(world.chasers[0].x - world.hero.x).toBe(px(256 - 39 * 5));
  });

  test('fits through a one-cell door, but not through a wall', () => {
    const health = (map: string) => {
      const world = room(map);
      hold(world, 0, 60);
      return world.hero.health;
    };
    expect([health('..W..\nP...N\n..W..'), health('..W..\nP.W.N\n..W..')]).toEqual([88, 100]);
  });

  test('dies at the fifth shot of 10, and does not hold the exit shut', () => {
    const duel = room(`P\n${'.\n'.repeat(14)}N`);
    const events = hold(duel, SHOOT, 200).filter(({ type }) => type.startsWith('chaser'));
    expect(events.map(({ type }) => type)).toEqual([...Array(4).fill('chaser-hit'), 'chaser-died']);
    expect(duel.chasers).toEqual([]);
    expect(until(room('PXWN'), RIGHT, 'won')).toBe(1);
  });

  test('ends the run when the hero has no health left, and the world then stands still', () => {
    const world = room('PN');
    until(world, 0, 'hero-died');
    const { tick } = world;
    expect(hold(world, RIGHT, 5)).toEqual([]);
    expect(world).toMatchObject({ status: 'lost', tick, hero: { health: 0 } });
  });
});

describe('the boss', () => {
  const arena = (seed = 1) => {
    const rows = Array.from({ length: 41 }, () => [...'.'.repeat(81)]);
    rows[20][1] = 'P';
    rows[20][40] = 'B';
    const world = room(rows.map((row) => row.join('')).join('\n'), 'wizard', seed);
    hold(world, 0);
    return { world, boss: world.boss! };
  };
  const stateLength = ({ world, boss }: ReturnType<typeof arena>, input = 0) => {
    const { state } = boss;
    return until(world, input, () => boss.state !== state);
  };

  test('appears, with 220 health, when the hero first touches its arena', () => {
    const world = room('WWW.....\nP L G . . B . .\nWWW.....');
    world.open.fill(1, 2);
    hold(world, SHOOT, 60);
    expect(world.boss).toMatchObject({ state: 'asleep', health: 220 });
    until(world, RIGHT, 'boss-woke');
    expect(world.hero.x + px(28) - px(192)).toSatisfy((depth: number) => depth > 0 && depth <= px(10));
  });

  test('chases at 250 for 1.6 to 2.6 s', () => {
    const fight = arena();
    const { x } = fight.boss;
    hold(fight.world, 0, 60);
    expect(x - fight.boss.x).toBe(px(250));
    const lengths = Array.from({ length: 1000 }, (_, seed) => {
      const world = room('P..B', 'wizard', seed);
      return until(world, 0, 'boss-wind-up') - 1;
    });
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([96, 156]);
  });

  test('winds up for 0.55 s, dashes where the hero was for 0.45 s at 3.4×, and recovers for 0.55 s', () => {
    const fight = arena();
    const { boss } = fight;
    stateLength(fight);
    const { x, y } = boss;
    expect([boss.state, stateLength(fight, DOWN), boss.x]).toEqual(['wind-up', 33, x]);
    expect([boss.state, stateLength(fight), boss.x, boss.y]).toEqual(['dash', 27, x - 27 * 850, y]);
    expect([boss.state, stateLength(fight), boss.state]).toEqual(['recover', 33, 'chase']);
  });

  test('ends its dash at a wall', () => {
    const world = room('......\nP...B.\n......');
    world.hero.health = 1000;
    until(world, 0, 'boss-dash');
    expect(until(world, 0, 'boss-slam')).toBeLessThan(27);
    expect(world.boss).toMatchObject({ state: 'recover', x: px(75) });
  });

  test('is 150 px, and deals 18 on touch', () => {
    const world = room('........\nP.....B.\n........');
    until(world, 0, 'hero-hit');
    expect(world.hero.health).toBe(82);
    expect((world.boss!.x - world.hero.x) / px(1)).toSatisfy((gap: number) => gap < 103 && gap > 98);
  });

  test('shoots in half of its attacks, but only at half health or less', () => {
    const shareOfShots = (health: number) => {
      const attacks = Array.from({ length: 300 }, (_, seed) => {
        const fight = arena(seed);
        fight.boss.health = health;
        stateLength(fight);
        return fight.boss.state;
      });
      return attacks.filter((state) => state === 'aim').length / attacks.length;
    };
    expect(shareOfShots(111)).toBe(0);
    expect(shareOfShots(110)).toBeCloseTo(0.5, 0.8);
  });

  test('aims for 0.6 s, then fires at −12°, 0° and 12° at 720', () => {
    const { world, boss } = arena();
    boss.health = 1;
    world.hero.health = 1000;
    until(world, 0, 'boss-aim');
    const aim = Math.atan2(boss.aimY, boss.aimX);
    expect(until(world, 0, 'boss-shot')).toBe(36);
    const turns = world.shots.map(({ dx, dy }) => Math.asin(Math.sin(Math.atan2(dy, dx) - aim)));
    expect(turns.map((turn) => Math.round((turn * 180) / Math.PI) + 0)).toEqual([-12, 0, 12]);
    for (const { dx, dy } of world.shots) expect(Math.abs(Math.hypot(dx, dy) - 720)).toBeLessThan(2);
  });

  test('deals 14 with a shot, which gives no time of safety and passes through a safe hero', () => {
    const world = room('P.......');
    const fire = () => launchShot(world, { x: px(100), y: px(32) }, -720, 0, true);
    fire();
    expect(hold(world, 0, 13).map(({ type }) => type)).toEqual(['shot-blocked']);
    fire();
    fire();
    hold(world, 0, 13);
    expect(world.hero.health).toBe(72);
  });

  test('is held to 0.35× by Slow, in its timing and its shots too', () => {
    const fight = arena();
    stateLength(fight);
    launchShot(fight.world, { x: px(4000), y: px(32) }, -720, 0, true);
    const ticks = stateLength(fight, USE_ABILITY);
    expect(ticks).toBe(Math.ceil(33 / 0.35));
    expect(fight.world.shots[0].x).toBe(px(4000) - ticks * 252);
  });

  test('starts at the nearest place where it fits', () => {
    expect(room('B....\n.....\n....P').boss).toMatchObject({ x: px(75), y: px(75), stuck: false });
  });

  test('stands still and can be shot where it fits nowhere in its room', () => {
    const world = room('PO...\n.O...\n.O...\n.O...\nBO...');
    until(world, SHOOT, 'boss-hit');
    hold(world, 0, 300);
    expect(world.boss).toMatchObject({ x: px(32), y: px(4 * 64 + 32), stuck: true });
  });

  test('cannot be shot across a corner that the proof cannot pass', () => {
    const world = room('PO\n.O\n.O\nOB');
    Object.assign(world.boss!, { state: 'chase' });
    hold(world, SHOOT | RIGHT);
    hold(world, SHOOT | DOWN, 200);
    expect(world.boss!.health).toBe(220);
  });
});
