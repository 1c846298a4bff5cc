import { ROLES } from '../../level/registry.ts';
import { roleName } from '../../level/words.ts';
import { formatTime } from '../../host/save/scores.ts';
import type { LevelDetails } from '../../level/details.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import type { Step } from '../../proof/reach.ts';
import type { GameEvent, Harm } from '../../sim/events.ts';
import { ABILITY, FULL_RATE, TICKS_PER_SECOND, type AbilityId } from '../../sim/tuning.ts';
import type { BossState } from '../../mechanics/boss/play.ts';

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

export function objectiveWords(step: Step | undefined, bossName: string): string {
  if (!step) return 'There is no way out';
  if (step.kind === 'boss') return `Defeat ${bossName}`;
  if (step.kind === 'exit') return 'Reach the exit';
  const verb = ROLES[step.kind].verb!;
  return `${verb[0].toUpperCase()}${verb.slice(1)} the ${roleName(step.kind)}`;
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
