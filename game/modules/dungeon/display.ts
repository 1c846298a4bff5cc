import type { Stage } from '../../host/module.ts';
import { h } from '../../host/ui/dom.ts';
import { isBossAwake } from '../../mechanics/boss/play.ts';
import type { Hero, World } from '../../sim/world.ts';
import type { Pointing } from '../../view/layers/hint.ts';
import { isPush, type Adviser } from '../advice/adviser.ts';
import type { Dungeon } from './context.ts';
import { demandsOf } from './demands.ts';
import './panels.css';
import './hud.css';

/** A part of the HUD. */
export interface Panel {
  readonly element: HTMLElement;
  /** It floats over the map, inside the part that the other panels leave clear. */
  readonly floats?: boolean;
  update?(world: World): void;
}

/** A world as it is seen and heard. */
export interface Display {
  /** Call after every step. */
  tick(ghost?: Hero): void;
  /** Jumps to another world of the same level, as after a seek or an undo. */
  cut(world: World): void;
  draw(fraction: number): void;
}

function pointingOf({ advice }: Adviser): Pointing | undefined {
  return advice?.kind === 'hint'
    ? { walk: advice.walk, cell: advice.step.cell, isPush: isPush(advice.step) }
    : undefined;
}

/** It keeps a puzzle's adviser up to date, and shows its hints on the map. */
export function startDisplay(
  { view, entry, level, isMapHidden }: Dungeon,
  first: World,
  stage: Stage,
  panels: Panel[],
  adviser?: Adviser,
): Display {
  const { audio } = stage;
  const clear = h('div', { class: 'wo-clear' });
  const hud = h('div', { class: 'wo-hud' }, clear);
  for (const { element, floats } of panels) (floats ? clear : hud).append(element);
  let world = first;
  const playMusic = (): void => audio.music(isBossAwake(world.boss) ? 'boss' : entry.details.music);

  stage.element.prepend(hud);
  view.show(stage.element, world, entry.details, {
    clear,
    // Seeing farther would make a fight easier on one screen than on another.
    fitsRoom: !demandsOf(level).hasDanger && !isMapHidden,
    reducedMotion: () => stage.settings().reducedMotion,
  });
  playMusic();
  return {
    tick(ghost) {
      view.tick(world, ghost);
      adviser?.follow(world);
      audio.playEvents(world.events);
      playMusic();
    },
    cut(other) {
      world = other;
      view.cut(world);
      adviser?.follow(world);
      playMusic();
    },
    draw(fraction) {
      view.draw(fraction, adviser && pointingOf(adviser));
      for (const panel of panels) panel.update?.(world);
    },
  };
}
