import { cssColour, mix, type Rgb } from '../art/bitmap.ts';
import { PALETTE } from '../art/palette.ts';
import { NO_CELL, roleAt, type Area, type Cell, type Level } from '../level/level.ts';
import { allGatesShut, isSolid } from '../level/rules.ts';
import { wiringOf } from '../level/wiring.ts';
import type { MinimapMark } from '../mechanics/look.ts';
import { LOOKS, ROLE_LOOKS } from '../scene/looks.ts';
import { ownGroundColours } from '../scene/picture.ts';
import type { Scene } from '../scene/scene.ts';
import { cellUnder, laneOf, type Point } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import { BEACON_TICKS, gateBeacons, type Beacon } from './beacons.ts';
import { createCanvas } from './canvas.ts';
import { areaOfCell, clamp, isWithin } from './space.ts';

export interface Minimap {
  readonly canvas: HTMLCanvasElement;
  draw(world: World): void;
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

function colourOf(world: World, cell: Cell, { floor, wall }: Ground): number {
  const own = ROLE_LOOKS[roleAt(world.level, cell)].minimapColour?.(world, cell);
  return own ?? (isSolid(world.wiring, world.open, cell) ? wall : floor);
}

/** One pixel for each cell. */
function terrainOf(world: World, area: Area, ground: Ground): ImageData {
  const image = new ImageData(area.width, area.height);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const colour = colourOf(world, (area.y + y) * world.level.width + area.x + x, ground);
      pixels.setUint32(4 * (y * area.width + x), (colour << 8) | 0xff);
    }
  }
  return image;
}

/** From the least to the most important. */
function marksOf(world: World, area: Area, beacons: readonly Beacon[]): MinimapMark[] {
  const { level, tick } = world;
  return [
    ...LOOKS.flatMap((look) => look.minimapMarks?.(world, area) ?? []).sort((a, b) => a.size - b.size),
    ...beacons.map(({ cell, colour, lastTick }) => ({
      cell,
      colour,
      path: BEACON_MARK,
      size: 1.5 + (3 * (lastTick - tick)) / BEACON_TICKS,
    })),
    { cell: cellUnder(level, world.hero), colour: PALETTE.w, path: HERO_MARK, size: 1.6 },
  ].filter(({ cell }) => cell !== NO_CELL);
}

/** The minimap hears no events, so it looks for a circuit that was shut when it last looked. */
function beaconsSince(world: World, wasOpen: Uint8Array): Beacon[] | undefined {
  // Doors and shutters come after the circuits in `open`, and get no beacon.
  const circuit = world.wiring.circuits.findLastIndex((_, index) => world.open[index] && !wasOpen[index]);
  return circuit === -1 ? undefined : gateBeacons(world, circuit);
}

export function createMinimap(scene: Scene): Minimap {
  const { level } = scene;
  const ground = groundOf(scene);
  const { width, height } = minimapArea(level, { x: 0, y: 0 });
  const scale = Math.floor(CANVAS_WIDTH / Math.max(width, (height * MOST_CELLS.width) / MOST_CELLS.height));
  const terrain = createCanvas({ width, height });
  const context = createCanvas({ width: width * scale, height: height * scale });
  context.imageSmoothingEnabled = false;
  context.canvas.style.objectFit = 'contain';
  const paths: Record<string, Path2D> = {};
  let beacons: Beacon[] = [];
  let wasOpen = allGatesShut(wiringOf(level));
  let drawn = { tick: -Infinity, changes: 0, cell: NO_CELL };

  const drawMark = ({ cell, colour, size, path }: MinimapMark, area: Area): void => {
    const place = areaOfCell(level, cell);
    if (!isWithin(area, place)) return;
    context.setTransform(
      size * MARK_PIXELS,
      0,
      0,
      size * MARK_PIXELS,
      (place.x - area.x + 0.5) * scale,
      (place.y - area.y + 0.5) * scale,
    );
    context.fillStyle = cssColour(colour);
    context.fill((paths[path] ??= new Path2D(path)));
    context.resetTransform();
  };
  return {
    canvas: context.canvas,
    draw(world) {
      const { tick, changes } = world;
      const cell = cellUnder(level, world.hero);
      const isFresh = Math.abs(tick - drawn.tick) < REDRAW_TICKS;
      if (isFresh && changes === drawn.changes && cell === drawn.cell) return;
      if (changes !== drawn.changes) {
        beacons = beaconsSince(world, wasOpen) ?? beacons;
        wasOpen = world.open.slice();
      }
      if (tick < drawn.tick) beacons = [];
      beacons = beacons.filter(({ lastTick }) => tick < lastTick);
      drawn = { tick, changes, cell };
      const area = minimapArea(level, world.hero);
      terrain.putImageData(terrainOf(world, area, ground), 0, 0);
      context.drawImage(terrain.canvas, 0, 0, width * scale, height * scale);
      for (const mark of marksOf(world, area, beacons)) drawMark(mark, area);
    },
  };
}
