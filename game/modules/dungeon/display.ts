import { h, type Child } from '../../host/ui/dom.ts';
import { isBossAwake } from '../../mechanics/boss/play.ts';
import type { Hero, World } from '../../sim/world.ts';
import { DungeonView } from '../../view/dungeon-view.ts';
import { adviserFor, type Adviser } from '../advice/adviser.ts';
import { isMapHidden, type Dungeon } from './context.ts';
import { demandsOf } from './demands.ts';
import './panels.css';
import './hud.css';

/** Makes a part of the HUD, unless the level has no use for it. It is on show before the first frame fills it. */
export type Panel = (display: Display, dungeon: Dungeon) => Child;

/** A world as it is seen and heard. It keeps a puzzle's adviser up to date, and shows its hints on the map. */
export class Display {
  readonly dungeon: Dungeon;
  readonly adviser?: Adviser;
  /** The part that the panels leave clear. */
  readonly clear = h('div', { class: 'wo-clear' });
  world: World;
  view!: DungeonView;
  readonly #updates: ((world: World) => void)[] = [];

  constructor(dungeon: Dungeon, world: World, panels: Panel[], { isAdvised = true } = {}) {
    const { stage, surface, entry, level, store } = dungeon;
    this.dungeon = dungeon;
    this.world = world;
    if (isAdvised) this.adviser = adviserFor(world, stage.signal);
    stage.element.prepend(
      h('div', { class: 'wo-hud' }, this.clear, ...panels.map((panel) => panel(this, dungeon))),
    );
    // Seeing farther would make a fight easier on one screen than on another.
    const fitsRoom = !demandsOf(level).hasDanger && !isMapHidden(entry, store);
    surface.moveTo(stage.element, this.clear, fitsRoom ? level : undefined);
    this.cut(world);
    this.view.effects.mark('start');
  }

  /** Has a panel brought up to date with each frame. */
  onDraw(update: (world: World) => void): void {
    this.#updates.push(update);
  }

  /** Call after every step. */
  tick(ghost?: Hero): void {
    this.view.tick(ghost);
    this.dungeon.stage.audio.playEvents(this.world.events);
    this.#follow();
  }

  /** Jumps to another world of the same level, as after a seek or an undo. */
  cut(world: World): void {
    const { surface, entry, stage } = this.dungeon;
    this.world = world;
    this.view = new DungeonView(surface, world, entry.details, () => stage.settings().reducedMotion);
    this.#follow();
  }

  readonly draw = (fraction: number): void => {
    const advice = this.adviser?.advice;
    this.view.draw(fraction, advice?.kind === 'hint' ? advice : undefined);
    for (const update of this.#updates) update(this.world);
  };

  #follow(): void {
    const { stage, entry } = this.dungeon;
    this.adviser?.follow(this.world);
    stage.audio.music(isBossAwake(this.world.boss) ? 'boss' : entry.details.music);
  }
}
