import { arenaOf } from '../../../game/mechanics/boss/rules.ts';
import { cellX, cellY, NO_CELL } from '../../../game/level/level.ts';
import type { LevelRule } from '../level-rule.ts';

export const bossAwake: LevelRule = {
  name: 'boss-awake',
  severity: 'warning',
  summary: "The start lies inside the boss's arena.",
  explanation:
    'The arena is the rectangle around all the floor that is joined to the boss, and only walls and gates divide floor. With an open doorway it spreads over the rooms beyond, and the boss attacks at once.',
  example: 'WWWWWWWWWW\nWP.W.B...W\nW........W\nW..W.....W\nW..W....XW\nWWWWWWWWWW',
  check({ level, at, name, related }) {
    const arena = level.start === NO_CELL ? null : arenaOf(level);
    if (!arena) return [];
    const [x, y] = [cellX(level, level.start) - arena.x, cellY(level, level.start) - arena.y];
    if (x < 0 || y < 0 || x >= arena.width || y >= arena.height) return [];
    return [
      {
        ...at(level.start),
        message: `The start is inside the ${arena.width}×${arena.height} arena of ${name(level.boss)}, so it attacks at once.`,
        help: "Shut the boss's room with a gate, and keep the start outside the rectangle around it.",
        related: [related(level.boss, 'awake from the start')],
      },
    ];
  },
};
