import { NO_CELL } from '../../level/level.ts';
import { goalsOf, hasEnding } from '../../level/rules.ts';
import { getsAt } from '../../sim/contact.ts';
import { eventAt } from '../../sim/events.ts';
import { canLeave } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { CELL } from '../../sim/tuning.ts';
import { sendFrom, type Play } from '../play.ts';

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
  // A push is one move, which counts once it is over.
  if (world.slide) return;
  world.exitWasOpen = canLeave(world);
  if (world.status !== 'playing' || !canLeave(world) || !hasEnding(level)) return;
  if (level.exit !== NO_CELL) {
    if (!exitWasOpen) sendFrom(world, level.exit, { type: 'exit-opened' });
    if (!getsAt(level, hero, level.exit, EXIT.half)) return;
  }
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
