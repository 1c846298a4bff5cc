// The parts of the HUD.
import { h, setAttributes, setText } from '../../host/ui/dom.ts';
import { actionButton } from '../../host/ui/screens.ts';
import { hides } from '../../level/details.ts';
import { NO_CELL, roleAt } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { isPuzzle } from '../../level/rules.ts';
import { capitalised } from '../../level/words.ts';
import { isBossAwake, BOSS } from '../../mechanics/boss/play.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import type { Counter } from '../../mechanics/look.ts';
import { LOOKS } from '../../scene/looks.ts';
import { centreOf } from '../../sim/geometry.ts';
import { nextStep } from '../../sim/goals.ts';
import { usableInReach } from '../../sim/step.ts';
import { HEROES } from '../../sim/tuning.ts';
import type { Hero, World } from '../../sim/world.ts';
import { wayTo } from '../../turn-dungeon/bearings.ts';
import { createMinimap } from '../../view/minimap.ts';
import { isMapHidden, revealed } from './context.ts';
import { demandsOf } from './demands.ts';
import type { Display, Panel } from './display.ts';
import { gauge, portrait, setFill, spriteImage } from './widgets.ts';
import { ABILITY_WORDS, adviceWords, BOSS_STATE_WORDS, objectiveWords, puzzleScores } from './words.ts';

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

const vitalsPanel: Panel = (display, { level, surface: { atlas } }) => {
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
const tallyPanel: Panel = (display, { level }) => {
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

const bossPanel: Panel = (display, { entry }) => {
  const state = h('span');
  const parts = gauge(bossNameOf(entry.details), state);
  const element = h('div', { class: 'wo-boss wo-plate', hidden: !display.world.boss }, ...parts);
  display.onDraw(({ boss }) => {
    setAttributes(element, { hidden: !boss, 'data-awake': isBossAwake(boss), 'data-phase': boss?.state });
    if (!boss) return;
    setText(state, BOSS_STATE_WORDS[boss.state]);
    setFill(element, boss.health / BOSS.health);
  });
  return element;
};

/** A puzzle whose room is wholly in view needs neither the needle nor the minimap. */
function isPlainToSee({ world, view }: Display): boolean {
  return isPuzzle(world.level) && view.showsAll();
}

/** What to do next, with a needle that points to it. In a puzzle, the adviser has the first word. */
const objectivePanel: Panel = (display, { entry: { details }, level, stage }) => {
  const bossName = bossNameOf(details);
  const needle = h('span', { class: 'wo-needle', hidden: true });
  const words = h('span');
  const element = h('p', { class: 'wo-goal wo-plate' }, needle, words);
  display.onDraw((world) => {
    const advice = display.adviser?.advice;
    const hinted = advice?.kind === 'hint' ? advice.step : undefined;
    const step = advice ? hinted : nextStep(world);
    if (!advice && !step && world.status !== 'playing') return;
    const text = advice ? adviceWords(advice, world, bossName) : objectiveWords(step, level, bossName);
    if (text !== words.textContent)
      stage.announce(hinted ? `${text}. It is ${wayTo(world, hinted.cell)}.` : text);
    setText(words, text);
    setAttributes(element, { 'data-advice': advice?.kind });
    setAttributes(needle, {
      hidden: !step || (!hinted && hides(details, 'needle')) || isPlainToSee(display),
    });
    if (!step) return;
    const { x, y } = step.kind === 'boss' && world.boss ? world.boss : centreOf(level, step.cell);
    needle.style.rotate = `${Math.atan2(y - world.hero.y, x - world.hero.x).toFixed(1)}rad`;
  });
  return element;
};

const minimapPanel: Panel = (display, { level, entry, surface, store }) => {
  // A puzzle's starts hidden, so that its room is first fitted to all the space that there is.
  const element = h('div', { class: 'wo-minimap wo-plate', 'aria-hidden': 'true', hidden: isPuzzle(level) });
  if (isMapHidden(entry, store)) {
    display.onDraw(({ status }) => status === 'won' && revealed.add(entry));
    return false;
  }
  const minimap = createMinimap({ atlas: surface.atlas, level, details: entry.details });
  element.append(minimap.canvas);
  display.onDraw((world) => {
    setAttributes(element, { hidden: isPlainToSee(display) });
    if (!element.hidden) minimap.draw(world, display.view.beacons);
  });
  return element;
};

/** Names the key and the deed. It floats in the clear part, over whatever Use would work. */
export const usePrompt: Panel = (display, { level, stage }) => {
  const [key, verb] = [h('kbd'), h('span')];
  const element = h('p', { class: 'wo-prompt wo-plate', hidden: true }, key, ' ', verb);
  display.onDraw((world) => {
    const cell = usableInReach(world);
    setAttributes(element, { hidden: cell === NO_CELL });
    if (cell === NO_CELL) return;
    const { x, y } = display.view.placeOf(cell);
    setText(verb, capitalised(ROLES[roleAt(level, cell)].verb!));
    setText(key, stage.labelOf('use'));
    element.style.setProperty('--wo-x', `${Math.round(x)}px`);
    element.style.setProperty('--wo-y', `${Math.round(y)}px`);
  });
  return void display.clear.append(element);
};

/** Undo and Next step for the mouse, each with its key. A touch screen has buttons of its own. */
export const aidsPanel: Panel = (display, { stage }) => {
  if (!display.adviser) return false;
  const buttons = (['undo', 'hint'] as const).map((action) => {
    const key = h('kbd', { 'aria-hidden': 'true' });
    display.onDraw(() => setText(key, stage.labelOf(action)));
    return actionButton(stage, action, key, ' ');
  });
  return h('div', { class: 'wo-aids' }, ...buttons);
};

/** `score` gives the text for the corner, if it has any: a time, or a count of moves. */
export function hudPanels(score?: (world: World) => string): Panel[] {
  const clockPanel: Panel = (display) => {
    if (!score) return false;
    const clock = h('p', { class: 'wo-clock wo-plate', role: 'timer' });
    display.onDraw((world) => setText(clock, score(world)));
    return clock;
  };
  return [vitalsPanel, tallyPanel, objectivePanel, clockPanel, minimapPanel, bossPanel];
}
