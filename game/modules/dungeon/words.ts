import { inOwnWords } from '../../level/own-words.ts';
import { ROLES } from '../../level/registry.ts';
import { capitalised, roleName } from '../../level/words.ts';
import { formatTime } from '../../host/save/scores.ts';
import type { LevelDetails } from '../../level/details.ts';
import { sideOf, SIDES, type Level } from '../../level/level.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import type { Solution } from '../../proof/puzzle/solve.ts';
import type { Step } from '../../proof/reach.ts';
import type { GameEvent, Harm } from '../../sim/events.ts';
import { ABILITY, FULL_RATE, TICKS_PER_SECOND, type AbilityId } from '../../sim/tuning.ts';
import type { BossState } from '../../mechanics/boss/play.ts';
import type { World } from '../../sim/world.ts';
import type { Advice } from '../advice/adviser.ts';

export const ABILITY_WORDS: Record<AbilityId, { readonly name: string; readonly effect: string }> = {
  slow: { name: 'Slow', effect: `Enemies crawl at ${ABILITY.slowRate}% speed` },
  shield: { name: 'Shield', effect: 'Nothing can hurt you' },
  volley: { name: 'Volley', effect: `Shoot ${ABILITY.volleyRate / FULL_RATE} times as fast` },
  dash: { name: 'Dash', effect: 'Dart through danger unhurt' },
  sprint: { name: 'Sprint', effect: `Run ${ABILITY.sprintRate / FULL_RATE} times as fast` },
};

export const BOSS_STATE_WORDS: Record<BossState, string> = {
  asleep: '',
  chase: 'Chasing',
  'wind-up': 'Winding up!',
  dash: 'Charging!',
  recover: 'Recovering',
  aim: 'Taking aim!',
  dead: '',
};

function stepWords({ kind }: Step, { registry }: Level, bossName: string, which = 'the'): string {
  if (kind === 'boss') return `Defeat ${bossName}`;
  if (kind === 'exit') return inOwnWords('Reach the exit', registry);
  return `${capitalised(ROLES[kind].verb!)} ${which} ${inOwnWords(roleName(kind), registry)}`;
}

/** A puzzle's goals are named by their kind, and left to the player to find. */
export function objectiveWords(step: Step | undefined, level: Level, bossName: string): string {
  if (!step) return 'There is no way out';
  return stepWords(step, level, bossName, ROLES[step.kind].group === 'puzzle' ? 'every' : 'the');
}

const ADVICE_WORDS = {
  thinking: 'Thinking…',
  unknown: 'Too hard to tell from here',
  unavailable: 'Help could not be loaded',
};

export function adviceWords(advice: Advice, { level, moves, changes }: World, bossName: string): string {
  if (advice.kind === 'stuck') return moves + changes > 0 ? 'You are stuck: undo' : 'There is no way out';
  if (advice.kind !== 'hint') return ADVICE_WORDS[advice.kind];
  const { step } = advice;
  const words = stepWords(step, level, bossName);
  return step.kind === 'block' ? `${words} ${SIDES[sideOf(level, step.from, step.cell)]}` : words;
}

/** A puzzle's counts. Par is the fewest that can win: in pushes if it has blocks, and otherwise in moves. */
export function puzzleScores(world: World, best?: Solution): { name: string; count: number; par?: number }[] {
  const moves = { name: 'Moves', count: world.moves };
  if (world.blocks.size === 0) return [{ ...moves, par: best?.moves ?? undefined }];
  return [{ name: 'Pushes', count: world.pushes, par: best?.pushes ?? undefined }, moves];
}

/** What ended a run, from the events of its last tick. */
export function defeatWords(events: readonly GameEvent[], details: LevelDetails): string {
  const boss = bossNameOf(details);
  const words: Record<Harm, string> = {
    spikes: 'Killed by spikes',
    chaser: 'Caught by a chaser',
    boss: `Struck down by ${boss}`,
    'boss-shot': `Shot by ${boss}`,
  };
  const death = events.find((event) => event.type === 'hero-died');
  return death ? words[death.cause] : 'You fell';
}

export function timeOfTicks(ticks: number): string {
  return formatTime(ticks / TICKS_PER_SECOND);
}
