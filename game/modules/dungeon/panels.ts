import type { Stage } from '../../host/module.ts';
import { h, setAttributes, setText } from '../../host/ui/dom.ts';
import { hides, type LevelDetails } from '../../level/details.ts';
import { NO_CELL } from '../../level/level.ts';
import { isBossAwake, BOSS } from '../../mechanics/boss/play.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import { centreOf } from '../../sim/geometry.ts';
import { nextStep } from '../../sim/goals.ts';
import { usableInReach } from '../../sim/step.ts';
import { HEROES, type HeroId } from '../../sim/tuning.ts';
import type { Hero, World } from '../../sim/world.ts';
import { createMinimap } from '../../view/minimap.ts';
import { revealMap, type Dungeon } from './context.ts';
import { bar, portrait, setFill, spriteImage } from './widgets.ts';
import { ABILITY_WORDS, BOSS_STATE_WORDS, objectiveWords } from './words.ts';

const LOW_HEALTH = 0.3;

/** A part of the HUD. */
export interface Panel {
  readonly element: HTMLElement;
  /** It floats over the map, inside the part that the other panels leave clear. */
  readonly floats?: boolean;
  update?(world: World): void;
}

function abilityPhase({ id, abilityFor, cooldown }: Hero): [phase: string, fill: number] {
  if (abilityFor > 0) return ['active', abilityFor / HEROES[id].abilityTicks];
  return cooldown > 0 ? ['charging', 1 - cooldown / HEROES[id].cooldownTicks] : ['ready', 1];
}

/** Health, the ability's ring and the key. */
function heroPanel({ atlas, level }: Dungeon, id: HeroId): Panel {
  const stats = HEROES[id];
  const number = h('span');
  const healthBar = bar();
  const health = h(
    'div',
    { class: 'wo-health' },
    h('span', { class: 'wo-caption' }, h('span', {}, stats.name), number),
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

function bossPanel(name: string): Panel {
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
      setAttributes(element, { hidden: !boss, 'data-awake': isBossAwake(boss), 'data-phase': boss?.state });
      if (!boss) return;
      setText(state, BOSS_STATE_WORDS[boss.state]);
      setFill(healthBar, Math.max(0, boss.health) / BOSS.health);
    },
  };
}

/** The next step of the proof, with a needle that points to it. */
function objectivePanel(details: LevelDetails, stage: Stage): Panel {
  const bossName = bossNameOf(details);
  const needle = h('span', { class: 'wo-needle' });
  const words = h('span');
  return {
    element: h('p', { class: 'wo-goal wo-plate' }, needle, words),
    update(world) {
      const step = nextStep(world);
      const text = objectiveWords(step, bossName);
      if (text !== words.textContent) stage.announce(text);
      setText(words, text);
      setAttributes(needle, { hidden: !step || hides(details, 'needle') });
      if (!step) return;
      const { x, y } = step.kind === 'boss' && world.boss ? world.boss : centreOf(world.level, step.cell);
      needle.style.rotate = `${Math.atan2(y - world.hero.y, x - world.hero.x).toFixed(1)}rad`;
    },
  };
}

function minimapPanel({ atlas, level, entry, isMapHidden }: Dungeon): Panel {
  const element = h('div', { class: 'wo-minimap wo-plate', 'aria-hidden': 'true', hidden: isMapHidden });
  if (isMapHidden) return { element, update: ({ status }) => status === 'won' && revealMap(entry) };
  const minimap = createMinimap({ atlas, level, details: entry.details });
  element.append(minimap.canvas);
  return { element, update: minimap.draw };
}

export function leverPrompt({ view }: Dungeon, stage: Stage): Panel {
  const key = h('kbd');
  const element = h('p', { class: 'wo-prompt wo-plate', hidden: true }, key, ' Pull');
  return {
    element,
    floats: true,
    update(world) {
      const lever = usableInReach(world);
      setAttributes(element, { hidden: lever === NO_CELL });
      if (lever === NO_CELL) return;
      const { x, y } = view.placeOf(lever);
      setText(key, stage.labelOf('use'));
      element.style.setProperty('--wo-x', `${Math.round(x)}px`);
      element.style.setProperty('--wo-y', `${Math.round(y)}px`);
    },
  };
}

/** `score` gives the text for the corner: a time, or a count of moves. */
export function hudPanels(
  dungeon: Dungeon,
  hero: HeroId,
  stage: Stage,
  score: (world: World) => string,
): Panel[] {
  const { details } = dungeon.entry;
  const clock = h('p', { class: 'wo-clock wo-plate', role: 'timer' });
  return [
    heroPanel(dungeon, hero),
    objectivePanel(details, stage),
    { element: clock, update: (world) => setText(clock, score(world)) },
    minimapPanel(dungeon),
    bossPanel(bossNameOf(details)),
  ];
}
