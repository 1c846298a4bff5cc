import type { Stage } from '../../host/module.ts';
import { h, setText } from '../../host/ui/dom.ts';
import { BOSS_NAMES, bossIndexOf } from '../../mechanics/boss/rules.ts';
import type { HeroId } from '../../sim/tuning.ts';
import type { World } from '../../sim/world.ts';
import { createMinimap } from '../../view/minimap.ts';
import type { Dungeon } from './context.ts';
import { bossPanel, heroPanel, objectivePanel, type Panel } from './panels.ts';

/** `score` gives the text for the corner: a time, or a count of moves. */
export function hudPanels(
  dungeon: Dungeon,
  hero: HeroId,
  stage: Stage,
  score: (world: World) => string,
): Panel[] {
  const bossName = BOSS_NAMES[bossIndexOf(dungeon.entry.details.id)];
  const clock = h('p', { class: 'wo-clock wo-plate', role: 'timer' });
  const minimap = createMinimap(dungeon.level);
  return [
    heroPanel(dungeon, hero),
    objectivePanel(bossName, stage),
    { element: clock, update: (world) => setText(clock, score(world)) },
    {
      element: h('div', { class: 'wo-minimap wo-plate', 'aria-hidden': 'true' }, minimap.canvas),
      update: minimap.draw,
    },
    bossPanel(bossName),
  ];
}
