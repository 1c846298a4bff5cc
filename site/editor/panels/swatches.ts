import { DEFAULT_THEME, type Theme } from '../../../game/level/themes.ts';
import { paintScene, paintTile } from '../../../game/scene/picture.ts';
import type { Brush } from '../../../tools/edit/paint.ts';
import { starterLevel } from '../../../tools/edit/starter.ts';
import { canvasOf } from '../canvas/bitmap.ts';
import type { Editor } from '../editor.ts';

const ROOM_CORNER = { x: 0, y: 0, width: 6, height: 4 };

export function tileSwatch({ atlas, registry }: Editor, { tile, digits }: Brush): HTMLCanvasElement {
  return canvasOf(paintTile(atlas, registry, tile, digits, DEFAULT_THEME));
}

export function themeSwatch({ atlas, registry }: Editor, theme: Theme): HTMLCanvasElement {
  return canvasOf(
    paintScene({ atlas, level: starterLevel(registry), details: { id: '', theme } }, ROOM_CORNER),
  );
}
