import { expect, test } from 'vitest';
import { canGetStuck } from '../../../game/proof/puzzle/dead-end.ts';
import { solvePuzzle } from '../../../game/proof/puzzle/solve.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';
import { PUZZLE_CASES } from '../../support/puzzles.ts';

test.each(PUZZLE_CASES)('$name has the answers of the separate search', ({ level, expect: answers }) => {
  expect({ ...solvePuzzle(level), canGetStuck: canGetStuck(level) }).toMatchObject({
    ...answers,
    exact: true,
  });
});

test.each(PUZZLE_CASES.filter((each) => each.expect.beatable))(
  'the bot wins $name with every hero',
  ({ level }) => {
    for (const hero of HERO_IDS) {
      const run = solve(level, hero);
      expect(run).toMatchObject({ hero, ending: 'won', attempts: 1 });
      expect(verifyReplay(level, run.replay!).result).toBe('won');
    }
  },
);
