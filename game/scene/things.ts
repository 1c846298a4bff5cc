// What stays in its cell but changes during a run.
import { noise } from '../art/noise.ts';
import { cellX, cellY, tileAt, type Area, type Cell } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import type { World } from '../sim/world.ts';
import { frameAt, frameCount, isAnimated, isStill, looksItsRole, ROLE_LOOKS } from './looks.ts';
import { centred } from './paint.ts';
import { cellsIn, type Placement, type Scene } from './scene.ts';

export interface Thing extends Placement {
  readonly cell: Cell;
}

const TICKS_PER_FLICKER = 8;

const isPlain = (tile: Tile): boolean => isStill(tile) && !tile.on && ['wall', 'floor'].includes(tile.sprite);

/** The things and flames of an area, in drawing order. With no world, at rest. */
export function thingPlacements(scene: Scene, area: Area, world?: World): Thing[] {
  const { atlas, level } = scene;
  const things: Thing[] = [];
  cellsIn(level, area, 0, (tile) => !isPlain(tile)).forEach((cell) => {
    const tile = tileAt(level, cell);
    // At rest only flames are out of step, so that no coin is caught on its edge.
    const phase = world || isStill(tile) ? noise(cell, 0) : 0;
    const add = (frame: string | undefined, alpha = 1, dy = 0): void => {
      if (!frame) return;
      const place = centred(atlas, frame, cellX(level, cell), cellY(level, cell));
      const count = frameCount(scene, frame);
      const beat = Math.floor((world?.tick ?? 0) / TICKS_PER_FLICKER + phase * count);
      const shown = beat % count === 0 ? frame : `${frame}/${beat % count}`;
      things.push({ frame: shown, x: place.x, y: place.y + dy, alpha, beat, cell });
    };
    if (isStill(tile) && !tile.on) {
      const frame = frameAt(scene, cell);
      return frame && isAnimated(scene, frame) ? add(frame) : undefined;
    }
    const state = ROLE_LOOKS[tile.on ?? tile.role].thing?.(level, cell, world);
    if (!state) return;
    if (tile.on || looksItsRole(tile)) add(state.frame);
    else add(frameAt(scene, cell), state.alpha);
    const { badge } = state;
    if (badge) add(badge.frame, badge.alpha, badge.y);
  });
  return things;
}
