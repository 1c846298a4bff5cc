import { eventAt } from './events.ts';
import { atRate } from './geometry.ts';
import { FACINGS, inputX, inputY, USE_ABILITY, type Input } from './input.ts';
import { ABILITY, FULL_RATE, HEROES, type AbilityId } from './tuning.ts';
import type { Hero, World } from './state.ts';

export function activeAbility(hero: Hero): AbilityId | null {
  return hero.abilityFor > 0 ? HEROES[hero.id].ability : null;
}

export function isAbilityReady(hero: Hero): boolean {
  return hero.abilityFor === 0 && hero.cooldown === 0;
}

/** How fast chasers, the boss and its shots run. */
export function enemyRate(world: World): number {
  return activeAbility(world.hero) === 'slow' ? ABILITY.slowRate : FULL_RATE;
}

function heroSpeedRate(hero: Hero): number {
  const ability = activeAbility(hero);
  if (ability === 'dash') return ABILITY.dashRate;
  return ability === 'sprint' ? ABILITY.sprintRate : FULL_RATE;
}

/** How far the hero walks in a tick. */
export function strideOf(hero: Hero): number {
  return atRate(HEROES[hero.id].speed, heroSpeedRate(hero));
}

export function startAbility(world: World, input: Input): void {
  const { hero } = world;
  if (!(input & USE_ABILITY) || !isAbilityReady(hero)) return;
  const { ability, abilityTicks } = HEROES[hero.id];
  hero.abilityFor = abilityTicks;
  if (ability === 'dash') {
    const steered = inputX(input) !== 0 || inputY(input) !== 0;
    hero.dashX = steered ? inputX(input) : FACINGS[hero.facing].x;
    hero.dashY = steered ? inputY(input) : FACINGS[hero.facing].y;
    hero.safeFor = Math.max(hero.safeFor, abilityTicks + ABILITY.safeTicksAfterDash);
  }
  world.events.push(eventAt(hero, { type: 'ability', ability }));
}

export function countDownAbility(hero: Hero): void {
  if (hero.abilityFor > 0) {
    if (--hero.abilityFor === 0) hero.cooldown = HEROES[hero.id].cooldownTicks;
  } else if (hero.cooldown > 0) {
    hero.cooldown--;
  }
}
