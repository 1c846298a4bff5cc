import { cssColour } from '../art/bitmap.ts';
import { PALETTE } from '../art/palette.ts';
import { NO_CELL, tileAt, type Area, type Cell, type Level } from '../level/level.ts';
import type { Role } from '../level/registry.ts';
import { circuitStyle } from '../scene/circuits.ts';
import { isBossAwake } from '../mechanics/boss/play.ts';
import { cellUnder, laneOf, type Point } from '../sim/geometry.ts';
import { canLeave } from '../sim/goals.ts';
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
const MARK = 7;

const TERRAIN: Partial<Record<Role, number>> = { wall: PALETTE.k, spikes: PALETTE.m };

export function minimapArea(level: Level, hero: Point): Area {
  const width = Math.min(level.width, MOST_CELLS.width);
  const height = Math.min(level.height, MOST_CELLS.height);
  const x = clamp(laneOf(hero.x) - (width >> 1), 0, level.width - width);
  const y = clamp(laneOf(hero.y) - (height >> 1), 0, level.height - height);
  return { x, y, width, height };
}

function colourOf({ level, wiring, open }: World, cell: Cell): number {
  const { role, solid } = tileAt(level, cell);
  if (role !== 'gate') return TERRAIN[role] ?? (solid ? PALETTE.d : PALETTE.D);
  const circuit = wiring.locks[cell];
  return open[circuit] ? PALETTE.D : circuitStyle(level, circuit).colour;
}

/** One pixel for each cell. */
function terrainOf(world: World, area: Area): ImageData {
  const image = new ImageData(area.width, area.height);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const colour = colourOf(world, (area.y + y) * world.level.width + area.x + x);
      pixels.setUint32(4 * (y * area.width + x), (colour << 8) | 0xff);
    }
  }
  return image;
}

/** SVG paths one unit wide, about their middle. Marks differ in shape, as their colours may be alike. */
const SHAPES = {
  square: 'M-.5-.5h1v1h-1z',
  frame: 'M-.5-.5h1v1h-1zM-.3-.3v.6h.6v-.6z',
  disc: 'M-.5 0a.5 .5 0 0 0 1 0a.5 .5 0 0 0-1 0',
  diamond: 'M0-.5L.5 0L0 .5L-.5 0z',
  key: 'M-.5-.22h.4v.14h.6v.34h-.16v-.18h-.44v.14h-.4z',
  door: 'M-.4 .5v-.6a.4 .4 0 0 1 .8 0v.6z',
};

interface Mark {
  readonly cell: Cell;
  readonly colour: number;
  readonly size: number;
  readonly shape: keyof typeof SHAPES;
}

function triggerMarks({ level, wiring, fired }: World, area: Area): Mark[] {
  const marks: Mark[] = [];
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let cell = y * level.width + area.x, end = cell + area.width; cell < end; cell++) {
      const trigger = wiring.triggerAt.get(cell);
      if (trigger && !fired.has(cell))
        marks.push({
          cell,
          colour: circuitStyle(level, trigger.circuit).colour,
          size: MARK,
          shape: 'square',
        });
    }
  }
  return marks;
}

/** From the least to the most important. */
function marksOf(world: World, area: Area, beacons: readonly Beacon[]): Mark[] {
  const { level, boss, tick } = world;
  const mark = (cell: Cell, shape: Mark['shape'], colour: number, size: number): Mark => ({
    cell,
    shape,
    colour,
    size: size * MARK,
  });
  const chased = new Set(world.chasers.map((chaser) => cellUnder(level, chaser)));
  return [
    ...triggerMarks(world, area),
    ...Array.from(chased, (cell) => mark(cell, 'diamond', PALETTE.R, 1.2)),
    mark(world.keyHeld ? NO_CELL : level.key, 'key', PALETTE.y, 2.6),
    mark(level.exit, 'door', canLeave(world) ? PALETTE.G : PALETTE.S, 2),
    mark(isBossAwake(boss) ? cellUnder(level, boss) : NO_CELL, 'diamond', PALETTE.R, 2.8),
    ...beacons.map(({ cell, colour, lastTick }) =>
      mark(cell, 'frame', colour, 1.5 + (3 * (lastTick - tick)) / BEACON_TICKS),
    ),
    mark(cellUnder(level, world.hero), 'disc', PALETTE.w, 1.6),
  ].filter(({ cell }) => cell !== NO_CELL);
}

/** The minimap hears no events, so it goes by the trigger that fired last. */
function latestBeacons(world: World): Beacon[] {
  const trigger = world.wiring.triggerAt.get([...world.fired].at(-1) ?? NO_CELL);
  return trigger ? gateBeacons(world, trigger.circuit) : [];
}

export function createMinimap(level: Level): Minimap {
  const { width, height } = minimapArea(level, { x: 0, y: 0 });
  const scale = Math.floor(CANVAS_WIDTH / Math.max(width, (height * MOST_CELLS.width) / MOST_CELLS.height));
  const terrain = createCanvas({ width, height });
  const context = createCanvas({ width: width * scale, height: height * scale });
  context.imageSmoothingEnabled = false;
  context.canvas.style.objectFit = 'contain';
  const paths: Partial<Record<Mark['shape'], Path2D>> = {};
  let beacons: Beacon[] = [];
  let drawn = { tick: -Infinity, fired: 0, cell: NO_CELL };

  const drawMark = ({ cell, colour, size, shape }: Mark, area: Area): void => {
    const place = areaOfCell(level, cell);
    if (!isWithin(area, place)) return;
    context.setTransform(
      size,
      0,
      0,
      size,
      (place.x - area.x + 0.5) * scale,
      (place.y - area.y + 0.5) * scale,
    );
    context.fillStyle = cssColour(colour);
    context.fill((paths[shape] ??= new Path2D(SHAPES[shape])));
    context.resetTransform();
  };
  return {
    canvas: context.canvas,
    draw(world) {
      const { tick, fired } = world;
      const cell = cellUnder(level, world.hero);
      const isFresh = Math.abs(tick - drawn.tick) < REDRAW_TICKS;
      if (isFresh && fired.size === drawn.fired && cell === drawn.cell) return;
      if (fired.size > drawn.fired) beacons = latestBeacons(world);
      if (tick < drawn.tick) beacons = [];
      beacons = beacons.filter(({ lastTick }) => tick < lastTick);
      drawn = { tick, fired: fired.size, cell };
      const area = minimapArea(level, world.hero);
      terrain.putImageData(terrainOf(world, area), 0, 0);
      context.drawImage(terrain.canvas, 0, 0, width * scale, height * scale);
      for (const mark of marksOf(world, area, beacons)) drawMark(mark, area);
    },
  };
}
