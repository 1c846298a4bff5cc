import { BINDING_NAMES } from '../../host/input/keys.ts';
import type { Stage } from '../../host/module.ts';
import { button, h, setAttributes, setText } from '../../host/ui/dom.ts';
import { hides } from '../../level/details.ts';
import { NO_CELL, roleAt } from '../../level/level.ts';
import { ROLES } from '../../level/registry.ts';
import { isPuzzle } from '../../level/rules.ts';
import { capitalised } from '../../level/words.ts';
import { isBossAwake, BOSS } from '../../mechanics/boss/play.ts';
import { bossNameOf } from '../../mechanics/boss/rules.ts';
import { centreOf } from '../../sim/geometry.ts';
import { nextStep } from '../../sim/goals.ts';
import { usableInReach } from '../../sim/step.ts';
import type { HeroId } from '../../sim/tuning.ts';
import type { World } from '../../sim/world.ts';
import { wayTo } from '../../turn-dungeon/bearings.ts';
import { createMinimap } from '../../view/minimap.ts';
import type { Adviser } from '../advice/adviser.ts';
import { revealMap, type Dungeon } from './context.ts';
import type { Panel } from './display.ts';
import { heroPanels } from './hero-panel.ts';
import { bar, setFill } from './widgets.ts';
import { adviceWords, BOSS_STATE_WORDS, objectiveWords } from './words.ts';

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

/** What to do next, with a needle that points to it. In a puzzle, the adviser has the first word. */
function objectivePanel({ entry: { details }, view }: Dungeon, stage: Stage, adviser?: Adviser): Panel {
  const bossName = bossNameOf(details);
  const needle = h('span', { class: 'wo-needle' });
  const words = h('span');
  const element = h('p', { class: 'wo-goal wo-plate' }, needle, words);
  return {
    element,
    update(world) {
      const advice = adviser?.advice;
      const hinted = advice?.kind === 'hint' ? advice.step : undefined;
      const step = advice ? hinted : nextStep(world);
      if (!advice && !step && world.status !== 'playing') return;
      const text = advice
        ? adviceWords(advice, world, bossName)
        : objectiveWords(step, world.level, bossName);
      if (text !== words.textContent)
        stage.announce(hinted ? `${text}. It is ${wayTo(world, hinted.cell)}.` : text);
      setText(words, text);
      setAttributes(element, { 'data-advice': advice?.kind });
      const isNeedless = (!hinted && hides(details, 'needle')) || (isPuzzle(world.level) && view.showsAll());
      setAttributes(needle, { hidden: !step || isNeedless });
      if (!step) return;
      const { x, y } = step.kind === 'boss' && world.boss ? world.boss : centreOf(world.level, step.cell);
      needle.style.rotate = `${Math.atan2(y - world.hero.y, x - world.hero.x).toFixed(1)}rad`;
    },
  };
}

function minimapPanel({ atlas, level, entry, view, isMapHidden }: Dungeon): Panel {
  // A puzzle's starts hidden, so that its room is first fitted to all the space that there is.
  const element = h('div', {
    class: 'wo-minimap wo-plate',
    'aria-hidden': 'true',
    hidden: isMapHidden || isPuzzle(level),
  });
  if (isMapHidden) return { element, update: ({ status }) => status === 'won' && revealMap(entry) };
  const minimap = createMinimap({ atlas, level, details: entry.details });
  element.append(minimap.canvas);
  return {
    element,
    update(world) {
      const isNeedless = isPuzzle(level) && view.showsAll();
      setAttributes(element, { hidden: isNeedless });
      if (!isNeedless) minimap.draw(world);
    },
  };
}

/** Names the key and the deed, over whatever Use would work. */
export function usePrompt({ view, level }: Dungeon, stage: Stage): Panel {
  const key = h('kbd');
  const verb = h('span');
  const element = h('p', { class: 'wo-prompt wo-plate', hidden: true }, key, ' ', verb);
  return {
    element,
    floats: true,
    update(world) {
      const cell = usableInReach(world);
      setAttributes(element, { hidden: cell === NO_CELL });
      if (cell === NO_CELL) return;
      const { x, y } = view.placeOf(cell);
      setText(verb, capitalised(ROLES[roleAt(level, cell)].verb!));
      setText(key, stage.labelOf('use'));
      element.style.setProperty('--wo-x', `${Math.round(x)}px`);
      element.style.setProperty('--wo-y', `${Math.round(y)}px`);
    },
  };
}

/** Undo and Next step for the mouse, each with its key. A touch screen has buttons of its own. */
export function aidsPanel(stage: Stage): Panel {
  const aids = (['undo', 'hint'] as const).map((action) => {
    const key = h('kbd', { 'aria-hidden': 'true' });
    const control = button(key, () => stage.press(action), { 'data-action': action });
    control.append(` ${BINDING_NAMES[action]}`);
    return { control, update: () => setText(key, stage.labelOf(action)) };
  });
  return {
    element: h('div', { class: 'wo-aids' }, ...aids.map(({ control }) => control)),
    update: () => aids.forEach(({ update }) => update()),
  };
}

/** `score` gives the text for the corner, if it has any: a time, or a count of moves. */
export function hudPanels(
  dungeon: Dungeon,
  hero: HeroId,
  stage: Stage,
  score?: (world: World) => string,
  adviser?: Adviser,
): Panel[] {
  const { details } = dungeon.entry;
  const clock = h('p', { class: 'wo-clock wo-plate', role: 'timer' });
  return [
    ...heroPanels(dungeon, hero, adviser),
    objectivePanel(dungeon, stage, adviser),
    ...(score ? [{ element: clock, update: (world: World) => setText(clock, score(world)) }] : []),
    minimapPanel(dungeon),
    bossPanel(bossNameOf(details)),
  ];
}
