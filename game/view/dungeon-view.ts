import type { Rect } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';
import { cellAt, type Cell } from '../level/level.ts';
import type { Scene } from '../scene/scene.ts';
import { thingPlacements } from '../scene/things.ts';
import type { Point } from '../sim/geometry.ts';
import type { Hero, World } from '../sim/world.ts';
import { barrierBeacons, beaconsFor, type Beacon } from './beacons.ts';
import { cameraOn, follow, sightOf, type Camera } from './camera.ts';
import { Effects, type Drawing } from './effects.ts';
import { drawTarget, drawWalk, type Pointing } from './layers/hint.ts';
import { drawBeacons, drawFadeIn, drawVignette } from './layers/overlay.ts';
import { drawTelegraph } from './layers/telegraph.ts';
import { drawLights, drawPlateProgress, drawThings } from './layers/things.ts';
import { drawAbility, drawUnits } from './layers/units.ts';
import { interpolate, positionsOf, type Positions } from './motion.ts';
import { leaveTrails, react } from './reactions.ts';
import { cellsUnder, isWithin, middleOfCell, mixPoints, movedBy, pointToArt } from './space.ts';
import type { Surface } from './surface.ts';
import type { Viewport } from './viewport.ts';

/** Sprites and glows reach at most this many cells beyond their own. */
const OVERHANG = 2;

/** After a stall, effects go on from where they were. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Draws an unbroken stretch of a run, and never changes its world. An undo or a seek takes a new view. */
export class DungeonView {
  readonly effects: Effects;
  beacons: Beacon[] = [];
  readonly #surface: Surface;
  readonly #scene: Scene;
  readonly #world: World;
  #ghost?: Hero;
  #positions: Positions;
  #earlier: Positions;
  #camera: Camera;
  /** The viewport that the camera was set up for. */
  #framed: Viewport;
  #fraction = 1;
  #seen: Pick<World, 'changes' | 'open'>;
  /** What was last painted, without the shake. */
  #sight: Rect;
  #drawnAt = performance.now();

  constructor(surface: Surface, world: World, details: Scene['details'], isCalm: () => boolean) {
    this.effects = new Effects(isCalm);
    this.#surface = surface;
    this.#scene = { atlas: surface.atlas, level: world.level, details };
    this.#world = world;
    this.#earlier = this.#positions = positionsOf({ world });
    this.#framed = surface.viewport;
    this.#camera = cameraOn(world, this.#framed);
    this.#seen = { changes: world.changes, open: world.open.slice() };
    this.#sight = this.#sightNow();
  }

  /** Call it after every step. The ghost is the hero of another run. */
  tick(ghost?: Hero): void {
    const world = this.#world;
    this.#ghost = ghost;
    this.#fraction = 0;
    this.#earlier = this.#positions;
    this.#positions = positionsOf({ world, ghost });
    this.#camera = follow(this.#camera, world, this.#surface.viewport);
    this.beacons = this.beacons.filter(({ lastTick }) => world.tick < lastTick);
    if (world.changes !== this.#seen.changes) this.#noteCircuits();
    for (const event of world.events) {
      react(this.effects, world, event);
      this.beacons.push(...beaconsFor(world, event));
    }
    if (world.status === 'playing') leaveTrails(this.effects, this.#scene, world);
  }

  /** `fraction` is how far time has gone from the last tick to the next. */
  draw(fraction: number, pointing?: Pointing): void {
    const { effects } = this;
    const { pen, viewport } = this.#surface;
    const now = performance.now();
    effects.advance(Math.min((now - this.#drawnAt) / 1000, LONGEST_FRAME_SECONDS));
    this.#drawnAt = now;
    // Frames go on while ticks are held back, as at the end of a hit-pause. Nothing may slide back then.
    this.#fraction = Math.max(this.#fraction, fraction);
    // Where time stands still, as between turns, no tick would bring the hero back into a resized view.
    if (viewport !== this.#framed) this.#camera = cameraOn(this.#world, (this.#framed = viewport));
    const sight = (this.#sight = this.#sightNow());
    const isNear = (unit: Point): boolean => isWithin(sight, pointToArt(unit), OVERHANG * ART_CELL);
    const actors = interpolate(
      { world: this.#world, ghost: this.#ghost },
      this.#earlier,
      this.#fraction,
      isNear,
    );
    const drawing = { ...actors, pen, scene: this.#scene, effects };
    pen.paint(this.#scene, movedBy(sight, effects.shakeOffset()), viewport.zoom, () =>
      this.#drawLayers(drawing, pointing),
    );
    this.#surface.render();
  }

  /** Whether the whole map lies in the clear part. */
  showsAll(): boolean {
    const [{ clear }, { level }] = [this.#surface.viewport, this.#world];
    return level.width * ART_CELL <= clear.width && level.height * ART_CELL <= clear.height;
  }

  /** The middle of a cell's top edge, in CSS pixels from the corner of the clear part. */
  placeOf(cell: Cell): Point {
    const { zoom, density, clear } = this.#surface.viewport;
    const corner = movedBy(clear, this.#sight);
    const { x, y } = middleOfCell(this.#world.level, cell);
    return { x: ((x - corner.x) * zoom) / density, y: ((y - ART_CELL / 2 - corner.y) * zoom) / density };
  }

  /** The cell at a place that is given from 0 to 1 across and down the surface, or `NO_CELL`. */
  cellAt(place: Point): Cell {
    const { x, y, width, height } = this.#sight;
    const lane = (at: number): number => Math.floor(at / ART_CELL);
    return cellAt(this.#world.level, lane(x + place.x * width), lane(y + place.y * height));
  }

  #sightNow(): Rect {
    const { hero, level } = this.#world;
    const between = mixPoints(this.#earlier.get('hero')!, hero, this.#fraction);
    return sightOf(this.#camera, this.#fraction, pointToArt(between), level, this.#surface.viewport);
  }

  /** Whatever has opened or shut is set moving, whichever mechanic did it. */
  #noteCircuits(): void {
    const { changes, open } = this.#world;
    const hasMoved = (circuit: number): boolean => open[circuit] !== this.#seen.open[circuit];
    for (const circuit of open.keys()) if (hasMoved(circuit)) this.effects.mark(`circuit ${circuit}`);
    this.beacons.push(...barrierBeacons(this.#world, hasMoved));
    this.#seen = { changes, open: open.slice() };
  }

  #drawLayers(drawing: Drawing, pointing?: Pointing): void {
    const { pen, scene, world, effects } = drawing;
    const things = thingPlacements(scene, cellsUnder(scene.level, pen.sight, OVERHANG), world);
    this.#surface.chunks.draw(pen, scene);
    drawThings(drawing, things);
    drawLights(drawing, things);
    effects.drawLingering(pen);
    drawTelegraph(pen, world);
    drawPlateProgress(drawing);
    if (pointing) drawWalk(drawing, pointing);
    drawUnits(drawing);
    if (pointing) drawTarget(drawing, pointing);
    drawAbility(drawing);
    effects.particles.draw(pen);
    drawVignette(drawing);
    drawBeacons(drawing, this.beacons, movedBy(this.#surface.viewport.clear, pen.sight));
    drawFadeIn(drawing);
  }
}
