import { activeAbility } from '../../sim/abilities.ts';
import { HEROES, TICKS_PER_SECOND } from '../../sim/tuning.ts';
import { HERO_COLOURS } from '../colours.ts';
import { along, drawDot, drawRing } from '../figures.ts';
import { sway, type Drawing } from '../effects.ts';
import { pointToArt } from '../space.ts';

/** An ability fades as it runs out. */
const FADE_TICKS = TICKS_PER_SECOND / 2;
const ORBITERS = 3;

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
    const angle = 2 * Math.PI * (orbiter / ORBITERS + (effects.isCalm() ? 0 : 1.5 * effects.now()));
    for (const size of [1, 2, 3]) {
      const turned = angle + size / 4;
      drawDot(pen, along(chest, { x: Math.cos(turned), y: Math.sin(turned) }, 13), size, pale, strength);
    }
  }
}
