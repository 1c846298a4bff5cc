import { cssColour, generate, mix, type Rgb } from '../art/bitmap.ts';
import { PALETTE } from '../art/palette.ts';
import { NO_CELL, roleAt, type Area, type Level } from '../level/level.ts';
import { isSolid } from '../level/rules.ts';
import type { MinimapMark } from '../mechanics/look.ts';
import { LOOKS, ROLE_LOOKS } from '../scene/looks.ts';
import { ownGroundColours } from '../scene/picture.ts';
import type { Scene } from '../scene/scene.ts';
import { cellUnder, laneOf, type Point } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import { BEACON_TICKS, type Beacon } from './beacons.ts';
import { createCanvas } from './canvas.ts';
import { areaOfCell, clamp, isWithin } from './space.ts';

export interface Minimap {
  readonly canvas: HTMLCanvasElement;
  draw(world: World, beacons?: readonly Beacon[]): void;
}

/** Of a larger map, it shows this much around the hero. */
const MOST_CELLS = { width: 80, height: 60 };
/** About this many pixels wide, whatever the map, so that marks keep one size. */
const CANVAS_WIDTH = 240;
const REDRAW_TICKS = 6;
const MARK_PIXELS = 7;
const BEACON_MARK = 'M-.5-.5h1v1h-1zM-.3-.3v.6h.6v-.6z';
const HERO_MARK = 'M-.5 0a.5 .5 0 0 0 1 0a.5 .5 0 0 0-1 0';

export function minimapArea(level: Level, hero: Point): Area {
  const width = Math.min(level.width, MOST_CELLS.width);
  const height = Math.min(level.height, MOST_CELLS.height);
  const x = clamp(laneOf(hero.x) - (width >> 1), 0, level.width - width);
  const y = clamp(laneOf(hero.y) - (height >> 1), 0, level.height - height);
  return { x, y, width, height };
}

type Ground = Record<'floor' | 'wall', Rgb>;

/** A skin's colours are dimmed so that the marks stand out, and its walls more, so that they differ from any floor. */
function groundOf(scene: Scene): Ground {
  const own = ownGroundColours(scene);
  if (!own) return { floor: PALETTE.D, wall: PALETTE.d };
  return {
    floor: mix(mix(own.floor, PALETTE.D, 0.35), PALETTE.k, 0.15),
    wall: mix(own.wall, PALETTE.k, 0.65),
  };
}

/** One pixel for each cell. */
function terrainOf(world: World, area: Area, { floor, wall }: Ground): ImageData {
  const { pixels } = generate(area.width, area.height, (x, y) => {
    const cell = (area.y + y) * world.level.width + area.x + x;
    const own = ROLE_LOOKS[roleAt(world.level, cell)].minimapColour?.(world, cell);
    return own ?? (isSolid(world.wiring, world.open, cell) ? wall : floor);
  });
  return new ImageData(pixels, area.width);
}

/** From the least to the most important. */
function marksOf(world: World, area: Area, beacons: readonly Beacon[]): MinimapMark[] {
  const { level, tick } = world;
  const gates = beacons.filter(({ cell }) => roleAt(level, cell) === 'gate');
  return [
    ...LOOKS.flatMap((look) => look.minimapMarks?.(world, area) ?? []).sort((a, b) => a.size - b.size),
    ...gates.map(({ cell, colour, lastTick }) => ({
      cell,
      colour,
      path: BEACON_MARK,
      size: 1.5 + (3 * (lastTick - tick)) / BEACON_TICKS,
    })),
    { cell: cellUnder(level, world.hero), colour: PALETTE.w, path: HERO_MARK, size: 1.6 },
  ].filter(({ cell }) => cell !== NO_CELL);
}

export function createMinimap(scene: Scene): Minimap {
  const { level } = scene;
  const ground = groundOf(scene);
  const { width, height } = minimapArea(level, { x: 0, y: 0 });
  const scale = Math.floor(CANVAS_WIDTH / Math.max(width, (height * MOST_CELLS.width) / MOST_CELLS.height));
  const terrain = createCanvas({ width, height });
  const context = createCanvas({ width: width * scale, height: height * scale });
  context.imageSmoothingEnabled = false;
  const paths: Record<string, Path2D> = {};
  let drawn = { tick: -Infinity, changes: 0, cell: NO_CELL };

  const drawMark = ({ cell, colour, size, path }: MinimapMark, area: Area): void => {
    const place = areaOfCell(level, cell);
    if (!isWithin(area, place)) return;
    context.translate((place.x - area.x + 0.5) * scale, (place.y - area.y + 0.5) * scale);
    context.scale(size * MARK_PIXELS, size * MARK_PIXELS);
    context.fillStyle = cssColour(colour);
    context.fill((paths[path] ??= new Path2D(path)));
    context.resetTransform();
  };
  return {
    canvas: context.canvas,
    draw(world, beacons = []) {
      const { tick, changes } = world;
      const cell = cellUnder(level, world.hero);
      const isFresh = Math.abs(tick - drawn.tick) < REDRAW_TICKS;
      if (isFresh && changes === drawn.changes && cell === drawn.cell) return;
      drawn = { tick, changes, cell };
      const area = minimapArea(level, world.hero);
      terrain.putImageData(terrainOf(world, area, ground), 0, 0);
      context.drawImage(terrain.canvas, 0, 0, width * scale, height * scale);
      for (const mark of marksOf(world, area, beacons)) drawMark(mark, area);
    },
  };
}
