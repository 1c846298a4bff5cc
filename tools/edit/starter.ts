import { cellAt, createLevel, type Level } from '../../game/level/level.ts';
import type { Registry, Tile } from '../../game/level/registry.ts';
import { edited, filledGrid, plainBrush, put, wallBorder } from './paint.ts';

const WIDTH = 16;
const HEIGHT = 11;

/** A small room that can already be won, made of whichever tiles the registry has for the parts. */
export function starterLevel(registry: Registry): Level {
  const room = wallBorder(createLevel(filledGrid({ registry }, WIDTH, HEIGHT)));
  const middle = Math.floor(HEIGHT / 2);
  return edited(room, (grid) => {
    const add = (x: number, y: number, wanted: (tile: Tile) => boolean): void => {
      const tile = registry.tiles.find(wanted);
      if (tile) put(grid, cellAt(grid, x, y), plainBrush(tile));
    };
    add(2, middle, ({ role }) => role === 'start');
    add(WIDTH - 3, middle, ({ role }) => role === 'exit');
    for (const x of [4, WIDTH - 5]) add(x, 1, ({ sprite, solid }) => sprite === 'torch' && !solid);
  });
}
