import { cellsWithRole, roleAt } from '../../level/level.ts';
import { cellUnder } from '../../sim/geometry.ts';
import { meetGoal } from '../../sim/goals.ts';
import type { World } from '../../sim/state.ts';
import { sendFrom, type Play } from '../play.ts';

declare module '../../sim/events.ts' {
  interface Events {
    coins: { type: 'coin' };
  }
}

function takeCoin(world: World): void {
  const { level, hero } = world;
  const cell = cellUnder(level, hero);
  if (roleAt(level, cell) !== 'coin' || !world.goalsLeft.has(cell)) return;
  meetGoal(world, cell);
  sendFrom(world, cell, { type: 'coin' });
}

export default {
  beforeShots: takeCoin,
  hashLevel: { coin: (level) => cellsWithRole(level, 'coin') },
  hashState: (world) => [...world.goalsLeft],
} satisfies Play;
