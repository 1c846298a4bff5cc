import type { Rect } from '../art/bitmap.ts';
import { ART_CELL } from '../art/frames.ts';
import type { Scene } from '../scene/scene.ts';
import { thingPlacements } from '../scene/things.ts';
import type { Point } from '../sim/geometry.ts';
import type { World } from '../sim/world.ts';
import { barrierBeacons, beaconsFor, type Beacon } from './beacons.ts';
import { cameraOn, follow, sightOf } from './camera.ts';
import type { Chunks } from './chunks.ts';
import { createEffects, type Drawing } from './effects.ts';
import { drawAbility } from './layers/ability.ts';
import { drawTarget, drawWalk, type Pointing } from './layers/hint.ts';
import { drawLights } from './layers/lights.ts';
import { drawBeacons, drawFadeIn, drawVignette } from './layers/overlay.ts';
import { drawTelegraph } from './layers/telegraph.ts';
import { drawPlateProgress, drawThings } from './layers/things.ts';
import { drawUnits } from './layers/units.ts';
import { interpolate, positionsOf, type Actors } from './motion.ts';
import { react } from './reactions.ts';
import { cellsUnder, isWithin, mixPoints, pointToArt } from './space.ts';
import type { SpritePool } from './sprite-pool.ts';
import { leaveTrails } from './trails.ts';
import type { Viewport } from './viewport.ts';

/** What every segment is made with. */
export interface ViewParts {
  readonly chunks: Chunks;
  readonly pool: SpritePool;
  viewport(): Viewport;
}

/** An unbroken stretch of a run, with its camera and effects. A restart or a seek begins another. */
export interface Segment {
  fadeIn(): void;
  tick(actors: Actors): void;
  /** Lets some seconds pass for the effects, and deals out the sprites. */
  paint(fraction: number, seconds: number, pointing?: Pointing): void;
  /** What was last painted, without the shake. */
  sight(): Rect;
}

/** Sprites and glows reach at most this many cells beyond their own. */
const OVERHANG = 2;

function drawLayers(
  drawing: Drawing,
  chunks: Chunks,
  beacons: readonly Beacon[],
  clear: Rect,
  pointing?: Pointing,
): void {
  const { pen, scene, world, effects } = drawing;
  const things = thingPlacements(scene, cellsUnder(scene.level, pen.sight, OVERHANG), world);
  chunks.draw(pen, scene);
  drawThings(drawing, things);
  drawLights(drawing, things);
  effects.drawLingering(pen);
  drawTelegraph(pen, world);
  drawPlateProgress(drawing);
  if (pointing) drawWalk(drawing, pointing);
  drawUnits(drawing);
  if (pointing) drawTarget(drawing, pointing);
  drawAbility(drawing);
  effects.drawParticles(pen);
  drawVignette(drawing);
  drawBeacons(drawing, beacons, clear);
  drawFadeIn(drawing);
}

export function startSegment(
  { chunks, pool, viewport }: ViewParts,
  scene: Scene,
  first: Actors,
  isCalm: () => boolean,
): Segment {
  const effects = createEffects(isCalm);
  let actors = first;
  let positions = positionsOf(actors);
  let earlier = positions;
  let framed = viewport();
  let camera = cameraOn(actors.world, framed);
  let beacons: Beacon[] = [];
  let fraction = 1;
  let seen = { changes: first.world.changes, open: first.world.open.slice() };

  const sightNow = (): Rect => {
    const { hero, level } = actors.world;
    const between = mixPoints(earlier.get('hero') ?? hero, hero, fraction);
    return sightOf(camera, fraction, pointToArt(between), level, viewport());
  };
  /** Where time stands still, as between turns, no tick would bring the hero back into a resized view. */
  const reframe = (): void => {
    const view = viewport();
    if (view !== framed) camera = cameraOn(actors.world, view);
    framed = view;
  };
  /** Whatever has opened or shut is set moving, whichever mechanic did it. */
  const noteCircuits = (world: World): void => {
    if (world.changes === seen.changes) return;
    const hasMoved = (circuit: number): boolean => world.open[circuit] !== seen.open[circuit];
    for (const circuit of world.open.keys()) if (hasMoved(circuit)) effects.mark(`circuit ${circuit}`);
    beacons.push(...barrierBeacons(world, hasMoved));
    seen = { changes: world.changes, open: world.open.slice() };
  };
  let sight = sightNow();
  const isNear = (unit: Point): boolean => isWithin(sight, pointToArt(unit), OVERHANG * ART_CELL);

  return {
    fadeIn: () => effects.mark('start'),
    tick(next) {
      const { world } = (actors = next);
      fraction = 0;
      earlier = positions;
      positions = positionsOf(actors);
      camera = follow(camera, world, viewport());
      beacons = beacons.filter(({ lastTick }) => world.tick < lastTick);
      noteCircuits(world);
      for (const event of world.events) {
        react(effects, world, event);
        beacons.push(...beaconsFor(world, event));
      }
      if (world.status === 'playing') leaveTrails(effects, scene, world);
    },
    paint(reached, seconds, pointing) {
      // Frames go on while ticks are held back, as at the end of a hit-pause. Nothing may slide back then.
      fraction = Math.max(fraction, reached);
      effects.advance(seconds);
      reframe();
      sight = sightNow();
      const shake = effects.shakeOffset();
      const shaken = { ...sight, x: sight.x + shake.x, y: sight.y + shake.y };
      const between = interpolate(actors, earlier, fraction, isNear);
      const { zoom, clear } = viewport();
      const clearOnMap = { ...clear, x: shaken.x + clear.x, y: shaken.y + clear.y };
      pool.paint(scene, shaken, zoom, (pen) =>
        drawLayers({ ...between, pen, scene, effects }, chunks, beacons, clearOnMap, pointing),
      );
    },
    sight: () => sight,
  };
}
