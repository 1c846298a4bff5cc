import { PALETTE } from '../../art/palette.ts';
import { run, slide, swell } from '../../art/voices.ts';
import { cellUnder } from '../../sim/geometry.ts';
import { nextStep } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { wayTo } from '../../turn-dungeon/bearings.ts';
import { centredOn, drawMeter, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, type Image, type Sprite } from '../../turn/index.ts';
import { ENEMY_MARK, walking, type Look } from '../look.ts';
import { BOSS, isBossAwake, volleyOf, type BossState } from './play.ts';
import { bossIndexOf } from './rules.ts';

const HEALTH_METER = { x: 33, y: 57, width: 30, height: 2 };

const BODY = '##.....## ######### ######### #oo###oo# #oo###oo# ######### ##ooooo## ######### .#######.';

const SHAPES: Record<Exclude<BossState, 'dead'>, Image> = {
  asleep: shape('#..# .##. .##. #..#', COLOUR.maroon),
  chase: shape(BODY, COLOUR.maroon, COLOUR.white),
  'wind-up': shape(BODY, COLOUR.red, COLOUR.white),
  dash: shape(BODY, COLOUR.red),
  recover: shape(BODY, COLOUR.maroon),
  aim: shape(BODY, COLOUR.yellow),
};

/** The dots that show where an attack will go. */
const TELEGRAPH = { 'wind-up': shape('#', COLOUR.red), aim: shape('#', COLOUR.yellow) };

function turnSprites({ boss }: World): Sprite[] {
  if (!boss || boss.state === 'dead') return [];
  const body = centredOn(boss, SHAPES[boss.state]);
  if (boss.state !== 'wind-up' && boss.state !== 'aim') return [body];
  const dot = TELEGRAPH[boss.state];
  const lines = boss.state === 'aim' ? volleyOf(boss) : [{ x: boss.aimX, y: boss.aimY }];
  const dots = lines.flatMap(({ x, y }) =>
    Array.from({ length: BOSS.dashTicks / 3 + 2 }, (_, index) =>
      centredOn({ x: boss.x + x * index * 3, y: boss.y + y * index * 3 }, dot),
    ),
  );
  return [...dots, body];
}

function whatIsNear(world: World): string | undefined {
  const { level, boss } = world;
  if (!isBossAwake(boss)) return undefined;
  return `Boss, with ${boss.health} health: ${wayTo(world, cellUnder(level, boss))}.`;
}

export default {
  roles: {
    boss: {
      mover: {
        present: ({ level, boss }) =>
          boss && boss.state !== 'dead' ? [{ home: level.boss, pose: boss }] : [],
        frame: (pose, tick, details) => walking(`boss/${bossIndexOf(details)}`, pose, tick),
        half: BOSS.half,
      },
      icon: 'boss/0/down/0',
      help: 'The boss keeps the exit shut. When red it is about to charge; when gold, to shoot.',
      turnShape: () => undefined,
    },
  },
  events: {
    'boss-woke': {
      words: 'The boss appears.',
      sound: [
        swell('sawtooth', 55, 98, 0.7, 0.26),
        swell('sawtooth', 58, 104, 0.7, 0.2),
        swell('noise', 150, 700, 0.8, 0.6),
      ],
    },
    'boss-hit': {
      words: 'You hit the boss.',
      sound: [
        slide('square', 170, 70, 0.16, 0.26),
        slide('noise', 900, 300, 0.12, 0.55),
        slide('triangle', 1250, 1100, 0.09, 0.1),
      ],
    },
    'boss-wind-up': {
      words: 'The boss winds up to charge: step aside.',
      sound: [swell('sawtooth', 90, 380, 0.55, 0.22)],
    },
    'boss-dash': {
      sound: [slide('noise', 1800, 250, 0.5, 0.7), slide('sawtooth', 200, 70, 0.35, 0.2)],
    },
    'boss-slam': {
      sound: [slide('sine', 120, 32, 0.5, 0.6), slide('noise', 600, 90, 0.45, 0.9)],
    },
    'boss-aim': {
      words: 'The boss takes aim: step aside.',
      sound: run('triangle', 'e5 g5 a#5 c#6 e6', 0.11, 0.14, 0.22),
    },
    'boss-shot': {
      words: 'The boss fires.',
      sound: [0, 1, 2].map((shot) => slide('sawtooth', 760 - 90 * shot, 140, 0.22, 0.18, 0.035 * shot)),
    },
    'boss-died': {
      words: 'The boss falls.',
      sound: [
        ...[0, 0.2, 0.42].map((delay) => slide('noise', 1600, 150, 0.35, 0.7, delay)),
        slide('sawtooth', 240, 30, 1.5, 0.28),
        slide('noise', 900, 50, 1.5, 1, 0.65),
        slide('sine', 110, 28, 1.2, 0.55, 0.65),
      ],
    },
  },
  minimapMarks: ({ level, boss }) =>
    isBossAwake(boss)
      ? [{ cell: cellUnder(level, boss), path: ENEMY_MARK, colour: PALETTE.R, size: 2.8 }]
      : [],
  turnSprites,
  drawStatus(frame, { boss }) {
    const colour = isBossAwake(boss) ? COLOUR.magenta : COLOUR.maroon;
    if (boss) drawMeter(frame, HEALTH_METER, boss.health / BOSS.health, colour);
  },
  whatIsNear,
  // Once it is awake, `whatIsNear` gives the way to it.
  advice: (world) => (isBossAwake(world.boss) && nextStep(world)?.kind === 'boss' ? '' : undefined),
} satisfies Look;
