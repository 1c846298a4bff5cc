import type { Stage } from '../../host/module.ts';
import { h, setAttributes, setText } from '../../host/ui/dom.ts';
import { NO_CELL } from '../../level/level.ts';
import { isBossAwake, BOSS } from '../../mechanics/boss/play.ts';
import { centreOf } from '../../sim/geometry.ts';
import { nextStep } from '../../sim/goals.ts';
import { leverInReach } from '../../mechanics/gates/play.ts';
import { HEROES, type HeroId } from '../../sim/tuning.ts';
import type { Hero, World } from '../../sim/world.ts';
import { bar, setFill } from './bar.ts';
import type { Dungeon } from './context.ts';
import { portrait, spriteImage } from './sprite-image.ts';
import { ABILITY_WORDS, BOSS_STATE_WORDS, objectiveWords } from './words.ts';

const LOW_HEALTH = 0.3;

/** A part of the HUD. */
export interface Panel {
  readonly element: HTMLElement;
  update(world: World): void;
}

function abilityPhase({ id, abilityFor, cooldown }: Hero): [phase: string, fill: number] {
  if (abilityFor > 0) return ['active', abilityFor / HEROES[id].abilityTicks];
  return cooldown > 0 ? ['charging', 1 - cooldown / HEROES[id].cooldownTicks] : ['ready', 1];
}

/** Health, the ability's ring and the key. */
export function heroPanel({ atlas, level }: Dungeon, id: HeroId): Panel {
  const stats = HEROES[id];
  const number = h('span');
  const healthBar = bar();
  const health = h(
    'div',
    { class: 'wo-health' },
    h('span', { class: 'wo-caption' }, stats.name, number),
    healthBar,
  );
  const ring = h('div', { class: 'wo-ring', role: 'img' }, spriteImage(atlas, `ability/${stats.ability}`));
  const key = h(
    'div',
    { class: 'wo-key', role: 'img', hidden: level.key === NO_CELL },
    spriteImage(atlas, 'key'),
  );
  return {
    element: h('div', { class: 'wo-vitals wo-plate' }, portrait(atlas, id), health, ring, key),
    update({ hero, keyHeld }) {
      const share = hero.health / stats.health;
      const [phase, fill] = abilityPhase(hero);
      setText(number, `${hero.health}`);
      setFill(healthBar, share);
      health.classList.toggle('wo-low', share <= LOW_HEALTH);
      setFill(ring, fill);
      setAttributes(ring, {
        'data-phase': phase,
        'aria-label': `${ABILITY_WORDS[stats.ability].name}: ${phase}`,
      });
      key.classList.toggle('wo-got', keyHeld);
      setAttributes(key, { 'aria-label': keyHeld ? 'Key taken' : 'Key not yet taken' });
    },
  };
}

export function bossPanel(name: string): Panel {
  const state = h('span');
  const healthBar = bar();
  const element = h(
    'div',
    { class: 'wo-boss wo-plate' },
    h('span', { class: 'wo-caption' }, h('span', {}, name), state),
    healthBar,
  );
  return {
    element,
    update({ boss }) {
      setAttributes(element, { hidden: !isBossAwake(boss), 'data-phase': boss?.state });
      if (!boss) return;
      setText(state, BOSS_STATE_WORDS[boss.state]);
      setFill(healthBar, Math.max(0, boss.health) / BOSS.health);
    },
  };
}

/** The next step of the proof, with a needle that points to it. */
export function objectivePanel(bossName: string, stage: Stage): Panel {
  const needle = h('span', { class: 'wo-needle' });
  const words = h('span');
  return {
    element: h('p', { class: 'wo-goal wo-plate' }, needle, words),
    update(world) {
      const step = nextStep(world);
      const text = objectiveWords(step, bossName);
      if (text !== words.textContent) stage.announce(text);
      setText(words, text);
      setAttributes(needle, { hidden: !step });
      if (!step) return;
      const { x, y } = step.kind === 'boss' && world.boss ? world.boss : centreOf(world.level, step.cell);
      needle.style.rotate = `${Math.atan2(y - world.hero.y, x - world.hero.x).toFixed(1)}rad`;
    },
  };
}

export function leverPrompt({ view }: Dungeon, stage: Stage): Panel {
  const key = h('kbd');
  const element = h('p', { class: 'wo-prompt wo-plate', hidden: true }, key, ' Pull');
  return {
    element,
    update(world) {
      const lever = leverInReach(world);
      setAttributes(element, { hidden: lever === NO_CELL });
      if (lever === NO_CELL) return;
      const { x, y } = view.placeOf(lever);
      setText(key, stage.labelOf('use'));
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    },
  };
}
