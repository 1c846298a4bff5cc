// Heroes, chasers, the boss and shots. Their places are not rounded, so that a view can draw between ticks.
import { ART_CELL } from '../art/frames.ts';
import { bossIndexOf } from '../mechanics/boss/rules.ts';
import { roleAt, tileAt, type Area, type Cell } from '../level/level.ts';
import { centreOf } from '../sim/geometry.ts';
import { BOSS } from '../mechanics/boss/play.ts';
import { CHASER, type Chaser } from '../mechanics/chasers/play.ts';
import { DEFAULT_HERO, HERO, type HeroId } from '../sim/tuning.ts';
import type { Hero, Shot, Unit, World } from '../sim/world.ts';
import { frameAt, looksItsRole } from './looks.ts';
import { frameOf } from './paint.ts';
import { forEachCell, toArt, type Placement, type Scene } from './scene.ts';

export interface UnitPlacement extends Placement {
  /** The same for as long as the unit lives. */
  readonly id: string;
  /** To be drawn before any unit. */
  readonly shadow?: Placement;
}

type Pose = Omit<Unit, 'health'>;

const WALK_FRAMES = 4;
const TICKS_PER_STEP = 6;

function walking(name: string, { facing, moving }: Pose, tick: number): string {
  return `${name}/${facing}/${moving ? Math.floor(tick / TICKS_PER_STEP) % WALK_FRAMES : 0}`;
}

/** Stands a frame on the lower edge of a body. */
function stand({ atlas }: Scene, id: string, frame: string, pose: Pose, half: number): UnitPlacement {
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
    shadow: { frame: shadow, x: middle - patch.width / 2, y: feet + 2 - patch.height, alpha: 1 },
  };
}

/** An enemy walks in its role's art, unless the tile that it started on has a picture of its own. */
function enemyFrame(scene: Scene, home: Cell, name: string, pose: Pose, tick: number): string {
  return (!looksItsRole(tileAt(scene.level, home)) && frameAt(scene, home)) || walking(name, pose, tick);
}

export function heroPlacement(scene: Scene, hero: Pose & Pick<Hero, 'id'>, tick: number): UnitPlacement {
  return stand(scene, 'hero', walking(`hero/${hero.id}`, hero, tick), hero, HERO.half);
}

function chaserPlacement(scene: Scene, chaser: Pose & Pick<Chaser, 'id'>, tick: number): UnitPlacement {
  const frame = enemyFrame(scene, chaser.id, 'chaser', chaser, tick);
  return stand(scene, `chaser/${chaser.id}`, frame, chaser, CHASER.wallHalf);
}

export function bossPlacement(
  scene: Scene,
  boss: Pose,
  tick: number,
  home = scene.level.boss,
): UnitPlacement {
  const frame = enemyFrame(scene, home, `boss/${bossIndexOf(scene.details.id)}`, boss, tick);
  const half = frameOf(scene.atlas, frame).height > 2 * ART_CELL ? BOSS.half : HERO.half;
  return stand(scene, 'boss', frame, boss, half);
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
export function unitPlacements(scene: Scene, { hero, chasers, boss, shots, tick }: World): UnitPlacement[] {
  const units = [
    heroPlacement(scene, hero, tick),
    ...chasers.map((chaser) => chaserPlacement(scene, chaser, tick)),
  ];
  if (boss && boss.state !== 'dead') units.push(bossPlacement(scene, boss, tick));
  return [...backToFront(scene, units), ...shots.map((shot) => shotPlacement(scene, shot, hero.id))];
}

/** The units of an area before a run starts, each on the cell that the map gives it. */
export function unitsAtRest(scene: Scene, area: Area): UnitPlacement[] {
  const { level } = scene;
  const units: UnitPlacement[] = [];
  const hasUnit = level.registry.tiles.map(
    (tile) => tile.group === 'enemy' || (tile.role === 'start' && looksItsRole(tile)),
  );
  forEachCell(level, area, 0, (cell) => {
    if (!hasUnit[level.tiles[cell]]) return;
    const role = roleAt(level, cell);
    const { x, y } = centreOf(level, cell);
    const pose = { x, y, facing: 'down', moving: false, id: cell } as const;
    if (role === 'chaser') units.push(chaserPlacement(scene, pose, 0));
    else if (role === 'boss') units.push(bossPlacement(scene, pose, 0, cell));
    else units.push(heroPlacement(scene, { ...pose, id: DEFAULT_HERO }, 0));
  });
  return backToFront(scene, units);
}
