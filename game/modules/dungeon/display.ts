import type { Stage } from '../../host/module.ts';
import { h } from '../../host/ui/dom.ts';
import { isBossAwake } from '../../mechanics/boss/play.ts';
import type { Hero, World } from '../../sim/world.ts';
import type { Dungeon } from './context.ts';
import type { Panel } from './panels.ts';
import './hud.css';

/** A world as it is seen and heard. */
export interface Display {
  /** Call after every step. */
  tick(ghost?: Hero): void;
  /** Jumps to another world of the same level, as after a seek or an undo. */
  cut(world: World): void;
  draw(fraction: number): void;
}

export function startDisplay({ view, entry }: Dungeon, first: World, stage: Stage, panels: Panel[]): Display {
  const { audio } = stage;
  const clear = h('div', { class: 'wo-clear' });
  const hud = h('div', { class: 'wo-hud' }, clear);
  for (const { element, floats } of panels) (floats ? clear : hud).append(element);
  let world = first;
  const playMusic = (): void => audio.music(isBossAwake(world.boss) ? 'boss' : entry.details.music);

  stage.element.prepend(hud);
  view.show(stage.element, world, entry.details, {
    clear,
    reducedMotion: () => stage.settings().reducedMotion,
  });
  playMusic();
  return {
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
      for (const panel of panels) panel.update?.(world);
    },
  };
}
