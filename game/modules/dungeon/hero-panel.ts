// The panels in the corner: the hero's health and ability, what it has gathered, and a puzzle's score.
import { h, setAttributes, setText } from '../../host/ui/dom.ts';
import { isPuzzle } from '../../level/rules.ts';
import type { Counter } from '../../mechanics/look.ts';
import { LOOKS } from '../../scene/looks.ts';
import { HEROES } from '../../sim/tuning.ts';
import type { Hero, World } from '../../sim/world.ts';
import { demandsOf } from './demands.ts';
import type { Display, Panel } from './display.ts';
import { gauge, portrait, setFill, spriteImage } from './widgets.ts';
import { ABILITY_WORDS, puzzleScores } from './words.ts';

const LOW_HEALTH = 0.3;

function abilityPhase({ id, abilityFor, cooldown }: Hero): [phase: string, fill: number] {
  if (abilityFor > 0) return ['active', abilityFor / HEROES[id].abilityTicks];
  return cooldown > 0 ? ['charging', 1 - cooldown / HEROES[id].cooldownTicks] : ['ready', 1];
}

function counters(display: Display): HTMLElement {
  const element = h('div', { class: 'wo-counters' });
  const render = ({ frame, text, label, isEmpty }: Counter): HTMLElement => {
    const picture = spriteImage(display.dungeon.surface.atlas, frame);
    return h(
      'div',
      { class: 'wo-counter', role: 'img', 'aria-label': label, 'data-empty': isEmpty },
      picture,
      text,
    );
  };
  let shown: { world: World; changes: number } | undefined;
  display.onDraw((world) => {
    if (shown?.world === world && shown.changes === world.changes) return;
    shown = { world, changes: world.changes };
    element.replaceChildren(...LOOKS.flatMap((look) => look.counter?.(world) ?? []).map(render));
  });
  return element;
}

export const vitalsPanel: Panel = (display, { level, surface: { atlas } }) => {
  if (!demandsOf(level).hasDanger) return false;
  const { id } = display.world.hero;
  const { name, ability, health: fullHealth } = HEROES[id];
  const number = h('span');
  const health = h('div', { class: 'wo-health' }, ...gauge(name, number));
  const ring = h('div', { class: 'wo-ring', role: 'img' }, spriteImage(atlas, `ability/${ability}`));
  display.onDraw(({ hero }) => {
    setText(number, `${hero.health}`);
    setFill(health, hero.health / fullHealth);
    health.classList.toggle('wo-low', hero.health / fullHealth <= LOW_HEALTH);
    const [phase, fill] = abilityPhase(hero);
    setFill(ring, fill);
    setAttributes(ring, { 'data-phase': phase, 'aria-label': `${ABILITY_WORDS[ability].name}: ${phase}` });
  });
  const parts = [portrait(atlas, id), health, ring, !isPuzzle(level) && counters(display)];
  return h('div', { class: 'wo-vitals wo-plate' }, ...parts);
};

/** A puzzle has more to count, and gives that a plate of its own. */
export const tallyPanel: Panel = (display, { level }) => {
  if (!isPuzzle(level)) return false;
  const scores = h('p', { class: 'wo-scores' });
  display.onDraw((world) => {
    const lines = puzzleScores(world, display.adviser?.best).map(
      ({ name, count, par }) => `${name} ${count}${par === undefined ? '' : ` (par ${par})`}`,
    );
    setText(scores, lines.join('\n'));
  });
  return h('div', { class: 'wo-tally wo-plate' }, counters(display), scores);
};
