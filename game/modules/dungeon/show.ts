import type { Stage } from '../../host/module.ts';
import { h } from '../../host/ui/dom.ts';
import { isBossAwake } from '../../mechanics/boss/play.ts';
import { cellUnder } from '../../sim/geometry.ts';
import type { Hero, World } from '../../sim/world.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';
import type { Dungeon } from './context.ts';
import type { Panel } from './panels.ts';
import './hud.css';

/** A world as it is seen and heard. */
export interface Show {
  /** Holds the picture and the HUD. */
  readonly element: HTMLElement;
  /** Call after every step. */
  tick(ghost?: Hero): void;
  /** Jumps to another world of the same level, as after a seek or an undo. */
  cut(world: World): void;
  draw(fraction: number): void;
}

/** Measuring the page is slow, so it is done only now and then. */
const FRAMES_BETWEEN_MEASURES = 8;

/** Fades each panel that would hide the hero. */
function makeWayForHero(view: DungeonView, world: World, panels: Panel[]): void {
  const cell = cellUnder(world.level, world.hero);
  const { x, y } = view.placeOf(cell);
  const size = Math.abs(view.placeOf(cell + world.level.width).y - y);
  const hides = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): boolean =>
    x + size > offsetLeft &&
    x - size < offsetLeft + offsetWidth &&
    y + size > offsetTop &&
    y < offsetTop + offsetHeight;
  for (const { element } of panels) element.classList.toggle('wo-in-the-way', hides(element));
}

export function startShow({ view, entry }: Dungeon, first: World, stage: Stage, panels: Panel[]): Show {
  const { audio } = stage;
  const scene = h(
    'div',
    { class: 'wo-scene' },
    h('div', { class: 'wo-hud' }, ...panels.map(({ element }) => element)),
  );
  let world = first;
  let frames = 0;
  const playMusic = (): void => audio.music(isBossAwake(world.boss) ? 'boss' : entry.details.music);

  stage.element.prepend(scene);
  view.show(scene, world, entry.details, { reducedMotion: () => stage.settings().reducedMotion });
  playMusic();
  return {
    element: scene,
    tick(ghost) {
      view.tick(world, ghost);
      audio.playEvents(world.events);
      playMusic();
    },
    cut(other) {
      world = other;
      view.cut(world);
      playMusic();
    },
    draw(fraction) {
      view.draw(fraction);
      if (++frames % FRAMES_BETWEEN_MEASURES === 0) makeWayForHero(view, world, panels);
      for (const panel of panels) panel.update(world);
    },
  };
}
