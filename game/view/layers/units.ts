import { PALETTE } from '../../art/palette.ts';
import { toArt } from '../../scene/scene.ts';
import { bossPlacement, heroPlacement, unitPlacements, type UnitPlacement } from '../../scene/units.ts';
import { activeAbility } from '../../sim/abilities.ts';
import type { Boss } from '../../mechanics/boss/play.ts';
import { CHASER } from '../../mechanics/chasers/play.ts';
import { FACINGS } from '../../sim/input.ts';
import { HEROES } from '../../sim/tuning.ts';
import { FADE_TICKS, HERO_COLOURS, sway, type Drawing } from '../effects.ts';
import { along, drawDot, drawRing } from '../figures.ts';
import { movedBy, pointToArt } from '../space.ts';
import { warningOf } from './telegraph.ts';

const FLASH_SECONDS = 0.16;
const FAREWELL_SECONDS = 0.7;
const BOSS_ENTRANCE_SECONDS = 0.5;
const BOSS_DEATH_SECONDS = 1.3;
const HEALTH_BAR = 14;
const ORBITERS = 3;
/** A crowd hides its own shadows, which are half of the work of drawing it. So they fade as it grows from this size. */
const CROWD = 50;

function drawFlash({ pen, effects }: Drawing, unit: UnitPlacement): void {
  pen.silhouette(unit, PALETTE.w, 1.5 * (1 - effects.progress(`${unit.id} hit`, FLASH_SECONDS)));
}

function drawHero(drawing: Drawing, unit: UnitPlacement): void {
  const { pen, world, effects } = drawing;
  const { hero, status } = world;
  if (status === 'won') {
    const progress = effects.progress('won', FAREWELL_SECONDS);
    const rise = effects.isCalm() ? 0 : 14 * progress ** 2;
    const rising = { ...unit, y: unit.y - rise, alpha: 1 - 2 * progress };
    pen.silhouette(rising, PALETTE.w, 2 * (1 - progress));
    return pen.place(rising);
  }
  if (status === 'lost') {
    pen.place(unit, effects.progress('hero-died', FAREWELL_SECONDS) ** 2);
  } else {
    const isReeling =
      hero.safeFor > 0 && hero.health < HEROES[hero.id].health && activeAbility(hero) !== 'dash';
    pen.place(isReeling ? { ...unit, alpha: 0.7 + 0.3 * Math.sign(sway(drawing, 6)) } : unit);
  }
  drawFlash(drawing, unit);
}

function drawEnemy(drawing: Drawing, unit: UnitPlacement): void {
  drawing.pen.place(unit);
  if (activeAbility(drawing.world.hero) === 'slow') drawing.pen.silhouette(unit, PALETTE.c, 0.35);
  drawFlash(drawing, unit);
}

function drawBoss(drawing: Drawing, unit: UnitPlacement, boss: Boss): void {
  const { pen, effects } = drawing;
  // Until it wakes it is only a shape in the dark, which shots pass through.
  if (boss.state === 'asleep') return pen.silhouette(unit, PALETTE.k, 0.45);
  const warning = warningOf(boss);
  const trembling = { ...unit, x: unit.x + (warning ? 1.5 * warning.progress * sway(drawing, 16) : 0) };
  if (warning)
    for (const side of Object.values(FACINGS)) pen.silhouette(movedBy(trembling, side), warning.colour, 1);
  drawEnemy(drawing, trembling);
  if (warning) pen.silhouette(trembling, warning.colour, 0.1 + 0.35 * warning.progress);
  pen.silhouette(trembling, PALETTE.k, 1 - effects.progress('boss-woke', BOSS_ENTRANCE_SECONDS));
}

function drawDyingBoss(drawing: Drawing, boss: Boss): void {
  const { pen, scene, effects } = drawing;
  const progress = effects.progress('boss-died', BOSS_DEATH_SECONDS);
  const unit = bossPlacement(scene, boss, 0);
  const trembling = { ...unit, x: unit.x + 2 * sway(drawing, 13) };
  pen.place(trembling, progress ** 3);
  pen.silhouette(trembling, PALETTE.w, 1 - 2.5 * progress);
}

function drawGhost({ pen, scene, world, ghost }: Drawing): void {
  if (!ghost) return;
  const unit = heroPlacement(scene, ghost, world.tick);
  pen.place({ ...unit, alpha: 0.35 });
  pen.silhouette(unit, PALETTE.c, 0.25);
}

function drawHealthBars({ pen, world }: Drawing): void {
  for (const chaser of world.chasers) {
    if (chaser.health === CHASER.health) continue;
    const { x, y } = pointToArt(chaser);
    const [left, top] = [x - HEALTH_BAR / 2, y - toArt(CHASER.half) - 8];
    pen.box(left - 1, top - 1, HEALTH_BAR + 2, 4, PALETTE.k);
    pen.box(left, top, Math.ceil((HEALTH_BAR * chaser.health) / CHASER.health), 2, PALETTE.R);
  }
}

export function drawUnits(drawing: Drawing): void {
  const { pen, scene, world } = drawing;
  const { boss } = world;
  const [colour] = HERO_COLOURS[world.hero.id];
  const units = unitPlacements(scene, world);
  const alpha = Math.min(1, 2 - units.length / CROWD);
  if (alpha > 0) for (const { shadow } of units) if (shadow) pen.place({ ...shadow, alpha });
  for (const shot of world.shots) {
    pen.glow(pointToArt(shot), 14, shot.byBoss ? PALETTE.R : colour, 0.45);
  }
  if (activeAbility(world.hero)) pen.glow(pointToArt(world.hero), 24, colour, 0.35);
  drawGhost(drawing);
  if (boss?.state === 'dead') drawDyingBoss(drawing, boss);
  for (const unit of units) {
    if (unit.id === 'hero') drawHero(drawing, unit);
    else if (unit.id === 'boss' && boss) drawBoss(drawing, unit, boss);
    else if (unit.id.startsWith('chaser')) drawEnemy(drawing, unit);
    else pen.place(unit);
  }
  drawHealthBars(drawing);
}

/** What surrounds the hero while an ability lasts. Dash and Sprint also leave a trail. */
export function drawAbility(drawing: Drawing): void {
  const { pen, world, effects } = drawing;
  const { hero } = world;
  const ability = activeAbility(hero);
  if (!ability || world.status !== 'playing') return;
  const [main, pale] = HERO_COLOURS[hero.id];
  const { x, y } = pointToArt(hero);
  const chest = { x, y: y - 2 };
  const strength = Math.min(1, 0.25 + hero.abilityFor / FADE_TICKS);
  if (ability === 'shield') pen.shape('bubble', chest, main, strength * (0.85 + 0.15 * sway(drawing, 2)));
  if (ability === 'slow') drawRing(pen, chest, 15, pale, 0.7, hero.abilityFor / HEROES[hero.id].abilityTicks);
  if (ability !== 'volley') return;
  for (let orbiter = 0; orbiter < ORBITERS; orbiter++) {
    const angle = 2 * Math.PI * (orbiter / ORBITERS + (effects.isCalm() ? 0 : 1.5 * effects.now));
    for (const size of [1, 2, 3]) {
      const turned = angle + size / 4;
      drawDot(pen, along(chest, { x: Math.cos(turned), y: Math.sin(turned) }, 13), size, pale, strength);
    }
  }
}
