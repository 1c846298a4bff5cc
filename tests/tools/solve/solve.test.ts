import { describe, expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { inputX, inputY } from '../../../game/sim/input.ts';
import { step } from '../../../game/sim/step.ts';
import { HERO_IDS, HEROES, type HeroId } from '../../../game/sim/tuning.ts';
import { cloneWorld, createWorld } from '../../../game/sim/world.ts';
import { Field } from '../../../tools/solve/bot/field.ts';
import { planAhead } from '../../../tools/solve/bot/lookahead.ts';
import { attempt, solve } from '../../../tools/solve/bot/solve.ts';
import { ATTEMPTS } from '../../../tools/solve/bot/tactics.ts';
import { HARD_KINDS, hardMap } from '../../support/hard-maps.ts';
import { correctLevels, wiringCases } from '../../support/samples.ts';

/** The bot's run, once its replay has been seen to win with the health that it reports. */
function win(map: string, hero: HeroId = 'wizard') {
  const level = readLevel(map);
  const run = solve(level, hero);
  expect(run.ending, `${hero} on\n${map}`).toBe('won');
  const { result, world } = verifyReplay(level, run.replay!);
  expect([result, world!.hero.health]).toEqual(['won', HEROES[hero].health - run.damage]);
  return run;
}

test.each(correctLevels)('every hero wins $name, without jitter', ({ text }) => {
  for (const hero of HERO_IDS) {
    const { ticks, replay } = win(text, hero);
    expect(ticks / replay!.inputs.length).toBeGreaterThan(6);
  }
});

test('it wins each beatable wiring case, and no other', () => {
  for (const { text, expect: expected } of wiringCases) {
    if (expected.beatable) win(text);
    else expect(solve(readLevel(text), 'wizard')).toMatchObject({ won: false, ending: 'unbeatable' });
  }
});

test.each(HARD_KINDS)('every hero wins generated maps of the kind: %s', (kind) => {
  const maps = Array.from({ length: 8 }, (_, index) => hardMap(kind, index + 1)).filter(
    (map) => prove(readLevel(map)).beatable,
  );
  expect(maps.length).toBeGreaterThanOrEqual(HERO_IDS.length);
  maps.forEach((map, index) => win(map, HERO_IDS[index % HERO_IDS.length]));
});

describe.each(HERO_IDS)('the %s', (hero) => {
  test.each(
    Object.entries({
      'waits for spikes to drop': `P${'.'.repeat(15)}${'S'.repeat(10)}.X`,
      'rests in niches': `WW${'WWWWWWWW.'.repeat(5)}WW\nP.${'S'.repeat(45)}.X`,
      'rests on a plate among spikes': `P.SSSSSSSSYSSSSSSSS.GX`,
      'pulls a lever across a corner': 'LWWW\nWPGX',
      'pulls the lever that it came for, not a nearer one': 'W W L2 L1\nP . . W\nG1 W W W\nX W W W',
      'stands on a plate beside the lever that it came for': 'W W W L2\nP . Y1 W\nG2 W W W\nX W W W',
      'shoots a chaser that blocks a corridor': 'P.........N.X',
    }),
  )('%s, unhurt', (_, map) => {
    expect(win(map, hero).damage).toBe(0);
  });

  test('opens a gate that the proof does not need, to get round deadly spikes', () => {
    const span = (cell: string) => cell.repeat(150);
    win([`P.${span('S')}.X`, `L.${span('W')}..`, `..G${'.'.repeat(151)}`].join('\n'), hero);
  });

  test('beats a boss that is stuck in a corridor', () => {
    win('P........B.X', hero);
  });
});

test('it takes the steps of the route that it is given, in their order', () => {
  const level = readLevel('K.P......L..G.X');
  const steps = Object.fromEntries(prove(level).steps.map((each) => [each.kind, each]));
  const firstMove = (...route) => {
    const { replay } = solve(level, 'wizard', route);
    expect(verifyReplay(level, replay!).result).toBe('won');
    return inputX(replay!.inputs[0][0]);
  };
  expect(firstMove(steps.key, steps.lever, steps.exit)).toBe(-1);
  expect(firstMove(steps.lever, steps.key, steps.exit)).toBe(1);
});

test('it crosses a room on the diagonal', () => {
  const { replay } = win(['P.......', ...Array(6).fill('........'), '.......X'].join('\n'));
  expect(replay!.inputs.map(([input]) => [inputX(input), inputY(input)])).toEqual([[1, 1]]);
});

test('it reports a level that has a route but kills, and where', () => {
  const run = solve(readLevel(`P${'S'.repeat(300)}X`), 'wizard');
  expect(run).toMatchObject({ won: false, ending: 'died', attempts: ATTEMPTS.length });
  expect(run.replay).toBeUndefined();
  expect(run.endedAt![0]).toBeGreaterThan(17);
});

test('it stops when its work is spent', () => {
  const level = readLevel(`P${'.'.repeat(900)}X\n${'W'.repeat(902)}\n${'N'.repeat(902)}`);
  const { ending, ticks } = attempt(level, 'elf', prove(level).steps, 1, { left: 50_000 });
  expect(ending).toBe('over-limit');
  expect(ticks).toBeLessThan(100);
});

test('it gives the same run each time', () => {
  const map = hardMap('cluttered arena', 1);
  expect(solve(readLevel(map), 'elf')).toEqual(solve(readLevel(map), 'elf'));
});

test("looking ahead neither changes the world nor knows the boss's next choice", () => {
  const level = readLevel(['P......X', '........', '...B....', '........', '........'].join('\n'));
  const planFor = (random: number, timer: number) => {
    const world = createWorld(level, 'wizard', 1);
    for (let tick = 0; tick < 15; tick++) step(world, 0);
    world.random = random;
    Object.assign(world.boss!, { timer, health: 50 });
    const field = new Field(world, 1, { left: Infinity });
    field.leadTo([level.boss]);
    const before = cloneWorld(world);
    const plan = planAhead(
      world,
      { field, tactics: ATTEMPTS[1], goal: prove(level).steps[0] },
      { left: Infinity },
    );
    expect(cloneWorld(world)).toEqual(before);
    return plan;
  };
  expect(planFor(1, 100).evades).toBe(true);
  expect(planFor(1, 100)).toEqual(planFor(2, 9000));
});
