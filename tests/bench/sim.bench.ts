import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../../game/level/parse.ts';
import { DOWN, LEFT, RIGHT, SHOOT, UP } from '../../game/sim/input.ts';
import { step } from '../../game/sim/step.ts';
import { TICKS_PER_SECOND } from '../../game/sim/tuning.ts';
import { createWorld } from '../../game/sim/world.ts';
import { generateMap } from '../support/maps.ts';
import { DESKTOP_LEVELS, hasDesktopLevels } from '../support/paths.ts';
import { perSecond, report } from './measure.ts';

const LAP = [RIGHT, RIGHT | DOWN, DOWN, LEFT, LEFT | UP, UP];

/** Runs laps while shooting. A finished run costs nothing to step, so only ticks in play are counted. */
function ticksPerSecond(map: string, ticks: number) {
  const level = readLevel(map);
  return perSecond(() => {
    const world = createWorld(level, 'wizard', 1);
    for (let tick = 0; tick < ticks; tick++) step(world, LAP[(tick >> 5) % LAP.length] | SHOOT);
    return world.tick;
  });
}

const [name, map] = hasDesktopLevels
  ? ['level_4.txt', readFileSync(join(DESKTOP_LEVELS, 'level_4.txt'), 'utf8')]
  : ['a generated 70×50 map', generateMap(70, 50, 1)];
report(`ticks a second on ${name}, moving and shooting`, ticksPerSecond(map, 5000), '', { atLeast: 250_000 });

const field = Array.from({ length: 256 }, () => Array<string>(256).fill('.'));
field[128][128] = 'P';
for (let chaser = 0; chaser < 500; chaser++) field[chaser % 2 ? 10 : 245][3 + (chaser >> 1)] = 'N';
const rate = ticksPerSecond(field.map((row) => row.join('')).join('\n'), 600);
report('a tick with 500 chasers on 256×256, as a share of a frame', (100 * TICKS_PER_SECOND) / rate, '%', {
  atMost: 100 / 30,
});
