import { NO_CELL } from '../../level/level.ts';
import { getsAt } from '../../sim/contact.ts';
import { meetGoal } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { half } from '../../sim/tuning.ts';
import { sendFrom, type Play } from '../play.ts';

declare module '../../sim/state.ts' {
  interface World {
    keyHeld: boolean;
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    key: { type: 'key' };
  }
}

const KEY = { half: half(54) };

function takeKey(world: World): void {
  const { level, hero } = world;
  if (world.keyHeld || level.key === NO_CELL || !getsAt(level, hero, level.key, KEY.half)) return;
  world.keyHeld = true;
  meetGoal(world, level.key);
  sendFrom(world, level.key, { type: 'key' });
}

export default {
  state: { start: () => ({ keyHeld: false }), copy: ({ keyHeld }) => ({ keyHeld }) },
  beforeShots: takeKey,
  hashLevel: { key: (level) => level.key },
  hashState: (world) => world.keyHeld,
} satisfies Play<'keyHeld'>;
