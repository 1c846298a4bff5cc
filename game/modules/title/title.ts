import type { Run } from '../../host/module.ts';
import { SAVE_EVENT } from '../../host/save/save.ts';
import { button, h, setText } from '../../host/ui/dom.ts';
import type { MenuItem } from '../../host/ui/menus.ts';
import { readLevel } from '../../level/parse.ts';
import { step } from '../../sim/step.ts';
import { createWorld } from '../../sim/world.ts';
import { chosenHero, loadDungeon } from '../dungeon/context.ts';
import type { Dungeon, DungeonContext, DungeonModule } from '../dungeon/context.ts';
import { heldInput } from '../dungeon/controls.ts';
import { HELP, liveGuide } from '../dungeon/demands.ts';
import { usePrompt } from '../dungeon/panels.ts';
import { Display } from '../dungeon/display.ts';
import { TITLE_DETAILS, TITLE_MAP } from './room.ts';
import './title.css';

function startTitle(dungeon: Dungeon, [first, ...others]: readonly MenuItem[]): Run {
  const { stage, entry } = dungeon;
  const world = createWorld(dungeon.level, chosenHero(stage.settings()), 0);
  const primary = button(first.label, first.choose, { class: 'wo-button wo-primary' });
  addEventListener(SAVE_EVENT, () => setText(primary, first.label), { signal: stage.signal });
  const buttons = [primary, ...others.map(({ label, choose }) => button(label, choose))];
  const hint = h('p', { class: 'wo-title-hint' });
  const display = new Display(dungeon, world, [
    usePrompt,
    () => h('h2', { class: 'wo-title', dir: 'auto' }, entry.title),
    () => h('div', { class: 'wo-title-menu' }, ...buttons, hint),
  ]);
  display.onDraw(() => {
    const [move, shoot, pause] = (['move', 'shoot', 'pause'] as const).map(stage.labelOf);
    setText(hint, `Try it here: ${move} to move, ${shoot} to shoot, ${pause} for the menu`);
  });
  return {
    step(controls) {
      step(world, heldInput(controls, world.level));
      display.tick();
      return { status: world.status === 'playing' ? 'continue' : 'stop', score: 0 };
    },
    draw: display.draw,
  };
}

/** A room to try the hero in, under the portal's name and its main menu. */
export function titleModule(
  context: DungeonContext,
  title: string,
  menu: readonly MenuItem[],
): DungeonModule {
  const level = readLevel(TITLE_MAP);
  const room = { id: TITLE_DETAILS.id, title, details: TITLE_DETAILS, stem: '', load: async () => level };
  return {
    name: 'The title scene',
    ...HELP,
    ...liveGuide(level),
    packs: [{ title, levels: [room] }],
    start: async (entry, stage) => startTitle(await loadDungeon(context, entry, stage), menu),
  };
}
