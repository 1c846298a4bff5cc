// The hero, shots and whatever else moves. Their places are not rounded, so that a view can draw between ticks.
import { ART_CELL } from '../art/frames.ts';
import { isSingleton, tileAt, type Area, type Cell } from '../level/level.ts';
import type { Tile } from '../level/tile.ts';
import { stepOf, walking, type Pose } from '../mechanics/look.ts';
import { centreOf } from '../sim/geometry.ts';
import { DEFAULT_HERO, HERO, type HeroId } from '../sim/tuning.ts';
import type { Hero, Shot, World } from '../sim/world.ts';
import { frameAt, looksItsRole, ROLE_LOOKS } from './looks.ts';
import { frameOf } from './paint.ts';
import { cellsIn, toArt, type Placement, type Scene } from './scene.ts';

export interface UnitPlacement extends Placement {
  /** The same for as long as the unit lives. */
  readonly id: string;
  /** To be drawn before any unit. */
  readonly shadow?: Placement;
}

/** Of two that stand level, the one whose mechanic is earlier in the list is drawn in front. */
const MOVERS = Object.values(ROLE_LOOKS)
  .flatMap(({ mover }) => mover ?? [])
  .reverse();

/** Stands a frame on the lower edge of a body. */
function stand(
  { atlas }: Scene,
  id: string,
  frame: string,
  pose: Pose,
  half: number,
  tick: number,
): UnitPlacement {
  const [middle, feet] = [toArt(pose.x), toArt(pose.y + half)];
  const { width, height } = frameOf(atlas, frame);
  const shadow = width > 2 * ART_CELL ? 'shadow/large' : 'shadow/small';
  const patch = frameOf(atlas, shadow);
  return {
    id,
    frame,
    x: middle - width / 2,
    y: feet - height,
    alpha: 1,
    beat: stepOf(pose, tick),
    shadow: { frame: shadow, x: middle - patch.width / 2, y: feet + 2 - patch.height, alpha: 1 },
  };
}

export function heroPlacement(scene: Scene, hero: Pose & Pick<Hero, 'id'>, tick: number): UnitPlacement {
  return stand(scene, 'hero', walking(`hero/${hero.id}`, hero, tick), hero, HERO.half, tick);
}

/** It walks in its role's art, unless the tile that it started on has a picture of its own. */
function moverPlacement(scene: Scene, home: Cell, pose: Pose, tick: number): UnitPlacement {
  const tile = tileAt(scene.level, home);
  const mover = ROLE_LOOKS[tile.role].mover!;
  const frame =
    (!looksItsRole(tile) && frameAt(scene, home)) || mover.frame(pose, tick, scene.details, scene.level);
  const half = mover.fillsCell || frameOf(scene.atlas, frame).height > 2 * ART_CELL ? mover.half : HERO.half;
  return stand(scene, isSingleton(tile.role) ? tile.role : `${tile.role}/${home}`, frame, pose, half, tick);
}

export function bossPlacement(scene: Scene, boss: Pose, tick: number): UnitPlacement {
  return moverPlacement(scene, scene.level.boss, boss, tick);
}

function shotPlacement({ atlas }: Scene, shot: Shot, hero: HeroId): UnitPlacement {
  const frame = `shot/${shot.byBoss ? 'boss' : hero}`;
  const { width, height } = frameOf(atlas, frame);
  return {
    id: `shot/${shot.id}`,
    frame,
    x: toArt(shot.x) - width / 2,
    y: toArt(shot.y) - height / 2,
    alpha: 1,
  };
}

function backToFront({ atlas }: Scene, units: UnitPlacement[]): UnitPlacement[] {
  const feet = ({ frame, y }: Placement): number => y + frameOf(atlas, frame).height;
  return units.sort((a, b) => feet(a) - feet(b));
}

/** Everything that moves, in drawing order. */
export function unitPlacements(scene: Scene, world: World): UnitPlacement[] {
  const { hero, shots, tick } = world;
  const others = MOVERS.flatMap((mover) => mover.present(world));
  const units = [
    heroPlacement(scene, hero, tick),
    ...others.map(({ home, pose }) => moverPlacement(scene, home, pose, tick)),
  ];
  return [...backToFront(scene, units), ...shots.map((shot) => shotPlacement(scene, shot, hero.id))];
}

/** The units of an area before a run starts, each on the cell that the map gives it. */
export function unitsAtRest(scene: Scene, area: Area): UnitPlacement[] {
  const { level } = scene;
  const hasUnit = (tile: Tile): unknown =>
    ROLE_LOOKS[tile.role].mover || (tile.role === 'start' && looksItsRole(tile));
  const units = cellsIn(level, area, 0, hasUnit).map((cell) => {
    const { x, y } = centreOf(level, cell);
    const pose = { x, y, facing: 'down', moving: false } as const;
    const isHero = tileAt(level, cell).role === 'start';
    return isHero
      ? heroPlacement(scene, { ...pose, id: DEFAULT_HERO }, 0)
      : moverPlacement(scene, cell, pose, 0);
  });
  return backToFront(scene, units);
}
