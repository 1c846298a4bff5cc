import { NO_CELL } from '../../level/level.ts';
import { goalsOf } from '../../level/rules.ts';
import { eventAt } from '../../sim/events.ts';
import { centreOf, touchesCell } from '../../sim/geometry.ts';
import { canLeave } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { CELL, HERO } from '../../sim/tuning.ts';
import type { Play } from '../play.ts';

declare module '../../sim/state.ts' {
  interface World {
    /** As it was in the last tick, so that its opening is told once. */
    exitWasOpen: boolean;
  }
}

declare module '../../sim/events.ts' {
  interface Events {
    exit: { type: 'exit-opened' | 'won' };
  }
}

const EXIT = { half: CELL / 2 };

function leaveByExit(world: World): void {
  const { level, hero, exitWasOpen } = world;
  world.exitWasOpen = canLeave(world);
  if (level.exit === NO_CELL || world.status !== 'playing' || !canLeave(world)) return;
  if (!exitWasOpen) world.events.push(eventAt(centreOf(level, level.exit), { type: 'exit-opened' }));
  if (!touchesCell(level, hero, level.exit, HERO.half + EXIT.half)) return;
  world.status = 'won';
  world.events.push(eventAt(hero, { type: 'won' }));
}

export default {
  state: {
    start: (level) => ({ exitWasOpen: goalsOf(level).size === 0 }),
    copy: ({ exitWasOpen }) => ({ exitWasOpen }),
  },
  afterShots: leaveByExit,
  hashLevel: { exit: (level) => level.exit },
  hashState: null,
} satisfies Play<'exitWasOpen'>;
