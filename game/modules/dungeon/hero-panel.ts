// The panels in the corner: the hero's health and ability, what it has gathered, and a puzzle's score.
import { h, setAttributes, setText } from '../../host/ui/dom.ts';
import { isPuzzle } from '../../level/rules.ts';
import type { Counter } from '../../mechanics/look.ts';
import { LOOKS } from '../../scene/looks.ts';
import { HEROES, type HeroId } from '../../sim/tuning.ts';
import type { Hero, World } from '../../sim/world.ts';
import type { Adviser } from '../advice/adviser.ts';
import type { Dungeon } from './context.ts';
import { demandsOf } from './demands.ts';
import type { Panel } from './display.ts';
import { bar, portrait, setFill, spriteImage } from './widgets.ts';
import { ABILITY_WORDS, puzzleScores } from './words.ts';

const LOW_HEALTH = 0.3;

function healthPart(id: HeroId): Panel {
  const stats = HEROES[id];
  const number = h('span');
  const healthBar = bar();
  const caption = h('span', { class: 'wo-caption' }, h('span', {}, stats.name), number);
  const element = h('div', { class: 'wo-health' }, caption, healthBar);
  return {
    element,
    update({ hero }) {
      const share = hero.health / stats.health;
      setText(number, `${hero.health}`);
      setFill(healthBar, share);
      element.classList.toggle('wo-low', share <= LOW_HEALTH);
    },
  };
}

function abilityPhase({ id, abilityFor, cooldown }: Hero): [phase: string, fill: number] {
  if (abilityFor > 0) return ['active', abilityFor / HEROES[id].abilityTicks];
  return cooldown > 0 ? ['charging', 1 - cooldown / HEROES[id].cooldownTicks] : ['ready', 1];
}

function abilityPart({ atlas }: Dungeon, id: HeroId): Panel {
  const { ability } = HEROES[id];
  const element = h('div', { class: 'wo-ring', role: 'img' }, spriteImage(atlas, `ability/${ability}`));
  return {
    element,
    update({ hero }) {
      const [phase, fill] = abilityPhase(hero);
      setFill(element, fill);
      setAttributes(element, {
        'data-phase': phase,
        'aria-label': `${ABILITY_WORDS[ability].name}: ${phase}`,
      });
    },
  };
}

function countersPart({ atlas }: Dungeon): Panel {
  const element = h('div', { class: 'wo-counters' });
  const render = ({ frame, text, label, isEmpty }: Counter): HTMLElement =>
    h(
      'div',
      { class: 'wo-counter', role: 'img', 'aria-label': label, 'data-empty': isEmpty },
      spriteImage(atlas, frame),
      text,
    );
  let shown: { world: World; changes: number } | undefined;
  return {
    element,
    update(world) {
      if (shown?.world === world && shown.changes === world.changes) return;
      shown = { world, changes: world.changes };
      element.replaceChildren(...LOOKS.flatMap((look) => look.counter?.(world) ?? []).map(render));
    },
  };
}

function scoresPart(adviser?: Adviser): Panel {
  const element = h('p', { class: 'wo-scores' });
  return {
    element,
    update(world) {
      const lines = puzzleScores(world, adviser?.best).map(
        ({ name, count, par }) => `${name} ${count}${par === undefined ? '' : ` (par ${par})`}`,
      );
      setText(element, lines.join('\n'));
    },
  };
}

function plateOf(name: string, parts: Panel[]): Panel {
  return {
    element: h('div', { class: `${name} wo-plate` }, ...parts.map(({ element }) => element)),
    update: (world) => parts.forEach((part) => part.update?.(world)),
  };
}

/** A puzzle has more to count, and gives that a plate of its own. Where nothing hurts, it is the only one. */
export function heroPanels(dungeon: Dungeon, id: HeroId, adviser?: Adviser): Panel[] {
  const { atlas, level } = dungeon;
  const vitals = [{ element: portrait(atlas, id) }, healthPart(id), abilityPart(dungeon, id)];
  if (!isPuzzle(level)) return [plateOf('wo-vitals', [...vitals, countersPart(dungeon)])];
  const tally = plateOf('wo-tally', [countersPart(dungeon), scoresPart(adviser)]);
  return demandsOf(level).hasDanger ? [plateOf('wo-vitals', vitals), tally] : [tally];
}
