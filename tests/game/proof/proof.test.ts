import { describe, expect, test } from 'vitest';
import { arenaOf, BOSS_NAMES, bossIndexOf } from '../../../game/mechanics/boss/rules.ts';
import { cellX, cellY, NO_CELL } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { cellsOpenedBy, wiringOf } from '../../../game/level/wiring.ts';
import { correctLevels, wiringCases } from '../../support/samples.ts';

const samples = [...wiringCases.map(({ expect: facts, ...rest }) => ({ ...rest, facts })), ...correctLevels];
const stepsOf = (text: string) => prove(readLevel(text)).steps.map(({ kind, cell }) => `${kind} ${cell}`);

test.each(samples)('$name means what it does in the desktop game', ({ text, facts }) => {
  const level = readLevel(text);
  const wiring = wiringOf(level);
  const place = (cell: number) => (cell === NO_CELL ? null : [cellX(level, cell), cellY(level, cell)]);
  const arena = arenaOf(level);
  expect(facts).toMatchObject({
    width: level.width,
    height: level.height,
    start: place(level.start),
    exit: place(level.exit),
    key: place(level.key),
    boss: place(level.boss),
    arena: arena && Object.values(arena),
    triggers: wiring.triggers.map((t) => ({ at: place(t.cell), opens: cellsOpenedBy(wiring, t).map(place) })),
    beatable: prove(level).beatable,
  });
});

describe('the steps of a solution', () => {
  test('come in an order that works, with the exit last', () => {
    expect(stepsOf('P X . L2 . . G2 . Y3 . G3 K')).toEqual(['lever 3', 'plate 8', 'key 11', 'exit 1']);
  });

  test('leave out a lever that is not needed', () => {
    expect(stepsOf('PLGX\n....')).toEqual(['exit 3']);
  });
});

test.each([
  ['a lever across a corner', 'PWW\nWLW\nGWW\nXWW', false],
  ['a lever across a corner, with the gate next to the start', 'XGPW\nWWWL', true],
  ['a plate across a corner', 'XGPW\nWWWY', false],
  ['a lever behind a wall', 'XGPWL', false],
  ['pair 1 against a bare gate', 'P L1 G X', false],
  ['a second start, which is the one that counts', 'PWPX', true],
  ['a way round by the edge', 'WWP\nXWW', false],
])('%s', (_name, text, beatable) => {
  expect(prove(readLevel(text)).beatable).toBe(beatable);
});

test('a panel takes the first number met going down, up, right, left', () => {
  expect(wiringOf(readLevel('G G3\nG2 .')).panels[0].pair).toBe(2);
});

test('the boss is chosen by the level id', () => {
  expect(['level_1', 'level_4'].map((id) => BOSS_NAMES[bossIndexOf({ id })])).toEqual([
    'Gen. Frost',
    'Mr. Orange',
  ]);
});
