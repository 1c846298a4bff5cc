import { h } from '../../game/host/ui/dom.ts';
import type { LevelDetails } from '../../game/level/details.ts';
import type { Level } from '../../game/level/level.ts';
import { paintScene } from '../../game/scene/picture.ts';
import { wholeMap } from '../../game/scene/scene.ts';
import { loadAtlas } from '../../game/view/load-atlas.ts';
import { keptInside, overlap, pointOf } from '../../tools/edit/shapes.ts';
import type { Portal } from '../player/portal.ts';
import { canvasOf } from './canvas/bitmap.ts';

const SIDE = 32;

/** A picture of the cells round a level's start. It stays blank if the art cannot be fetched. */
export function poster(portal: Portal, level: Level, details: LevelDetails): HTMLCanvasElement {
  const canvas = h('canvas', { class: 'shared-poster pixelated' });
  const { x, y } = pointOf(level, level.start);
  const around = keptInside(level, { x: x - SIDE / 2, y: y - SIDE / 2, width: SIDE, height: SIDE });
  const area = overlap(around, wholeMap(level));
  void loadAtlas(portal.atlasUrl)
    .catch(() => null)
    .then((atlas) => atlas && canvasOf(paintScene({ atlas, level, details }, area), canvas));
  return canvas;
}
