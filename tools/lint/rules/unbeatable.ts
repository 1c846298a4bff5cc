import { NO_CELL, tileAt, type Cell } from '../../../game/level/level.ts';
import { prove } from '../../../game/proof/proof.ts';
import { listed } from '../../../game/level/words.ts';
import { blameOf } from '../blame.ts';
import { chainBehind, explain, type Chain } from '../explain.ts';
import type { LevelRule, Subject } from '../level-rule.ts';
import { gateWithoutTrigger } from './unpaired.ts';

interface Loss {
  readonly chain: Chain;
  /** The goals at the head of the chain. */
  readonly goals: Cell[];
  /** Those that are lost to the same cause by way of other gates. */
  readonly others: Cell[];
}

/** The goals that the hero cannot reach, grouped by cause. */
function lossesOf(subject: Subject): Loss[] {
  const { level } = subject;
  const { reached } = prove(level);
  const losses = new Map<Cell, Loss>();
  for (const goal of [level.exit, level.key, level.boss]) {
    if (goal === NO_CELL || reached[goal]) continue;
    const chain = chainBehind(subject, blameOf(level).obstacle[goal]);
    const loss = losses.get(chain.obstacle) ?? { chain, goals: [], others: [] };
    losses.set(chain.obstacle, loss);
    (chain.links.at(0)?.gate === loss.chain.links.at(0)?.gate ? loss.goals : loss.others).push(goal);
  }
  return [...losses.values()];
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
    return lossesOf(subject)
      .filter(({ chain }) => !isReported(subject, chain))
      .map(({ goals, others, chain }) => {
        const needsPlace = goals.length > 1 || chain.cause === 'wall';
        const words = needsPlace ? listed(goals.map(name)) : `the ${tileAt(level, goals[0]).name}`;
        const { because, ...rest } = explain(subject, goals, words, chain);
        const also = others.length > 0 ? ` That also shuts off ${listed(others.map(name))}.` : '';
        return {
          ...at(...goals, ...others),
          ...rest,
          message: `The level cannot be beaten: ${because}.${also}`,
        };
      });
  },
};
