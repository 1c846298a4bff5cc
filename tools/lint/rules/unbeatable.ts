import { NO_CELL, tileAt, type Cell } from '../../../game/level/level.ts';
import { prove } from '../../../game/level/proof.ts';
import { listed } from '../../../game/level/words.ts';
import { blameOf } from '../blame.ts';
import { chainBehind, explain, type Chain } from '../explain.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import { gateWithoutTrigger } from './unpaired.ts';

/** The goals that the hero cannot reach, grouped by the cause that they share. */
function lostGoals(subject: Subject): { goals: Cell[]; chain: Chain }[] {
  const { level } = subject;
  const { reached } = prove(level);
  const groups = new Map<Cell, { goals: Cell[]; chain: Chain }>();
  for (const goal of [level.exit, level.key, level.boss]) {
    if (goal === NO_CELL || reached[goal]) continue;
    const chain = chainBehind(subject, blameOf(level).obstacle[goal]);
    const key = chain.links.at(0)?.gate ?? chain.obstacle;
    groups
      .set(key, groups.get(key) ?? { goals: [], chain })
      .get(key)!
      .goals.push(goal);
  }
  return [...groups.values()];
}

/** Whether another rule's error already names the gate at fault. */
function isReported({ isError }: Subject, { cause }: Chain): boolean {
  return cause === 'no trigger' && isError(gateWithoutTrigger);
}

export const unbeatable: LevelRule = {
  name: 'unbeatable',
  severity: 'error',
  summary: 'The exit, the key or the boss cannot be reached.',
  explanation:
    'The proof floods the map from the start, firing each trigger that it comes to. The message follows the gates in the way to the cause. If that is a gate without a trigger, only that rule reports it.',
  example: 'WWWWWWWW\nWP..G.LW\nW...G.XW\nWWWWWWWW',
  check(subject) {
    const { level, at, name } = subject;
    if (level.start === NO_CELL || level.exit === NO_CELL || prove(level).beatable) return [];
    return lostGoals(subject)
      .filter(({ chain }) => !isReported(subject, chain))
      .map(({ goals, chain }) => {
        const needsPlace = goals.length > 1 || chain.cause === 'wall';
        const words = needsPlace ? listed(goals.map(name)) : `the ${tileAt(level, goals[0]).name}`;
        const { because, ...rest } = explain(subject, goals, words, chain);
        return { ...at(...goals), ...rest, message: `The level cannot be beaten: ${because}.` };
      });
  },
};
