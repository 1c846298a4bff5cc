import { PALETTE } from '../art/palette.ts';
import { toArt, type Placement, type Scene } from '../scene/scene.ts';
import { bossPlacement, heroPlacement } from '../scene/units.ts';
import { activeAbility } from '../sim/abilities.ts';
import { HERO } from '../sim/tuning.ts';
import type { World } from '../sim/world.ts';
import { DUST, FIRE, HERO_COLOURS } from './colours.ts';
import type { Effects } from './effects.ts';
import { pointToArt } from './space.ts';

const FOOTSTEP_TICKS = 9;

function leaveAfterimage(effects: Effects, unit: Placement, colour: number): void {
  effects.linger(0.22, (pen, progress) => pen.silhouette(unit, colour, 0.4 * (1 - progress)));
}

/** What things that move leave behind them in one tick. */
export function leaveTrails(effects: Effects, scene: Scene, { hero, boss, shots, tick }: World): void {
  const colours = HERO_COLOURS[hero.id];
  const ability = activeAbility(hero);
  if (ability === 'dash' || (ability === 'sprint' && hero.moving && tick % 2 === 0)) {
    leaveAfterimage(effects, heroPlacement(scene, hero, tick), colours[0]);
  }
  if (boss?.state === 'dash' && tick % 3 === 0)
    leaveAfterimage(effects, bossPlacement(scene, boss, tick), PALETTE.R);
  if (hero.moving && tick % FOOTSTEP_TICKS === 0) {
    const feet = { x: toArt(hero.x), y: toArt(hero.y + HERO.half) - 1 };
    effects.burst(feet, { count: 2, colours: DUST, speed: 18, seconds: 0.4, scatter: 2, gravity: -25 });
  }
  for (const shot of shots) {
    const behind = pointToArt({ x: shot.x - shot.dx, y: shot.y - shot.dy });
    effects.burst(behind, {
      count: 1,
      colours: shot.byBoss ? FIRE : colours,
      speed: 16,
      seconds: 0.25,
      size: 3,
      scatter: 1,
    });
  }
}
