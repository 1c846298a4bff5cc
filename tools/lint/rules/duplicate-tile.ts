import { cellsWithRole, SINGLETON_ROLES } from '../../../game/level/level.ts';
import { firstFew } from '../../../game/level/source.ts';
import type { LevelRule } from '../level-rule.ts';
import { secondMap } from './second-map.ts';

export const duplicateTile: LevelRule = {
  name: 'duplicate-tile',
  severity: 'error',
  summary: 'There is a second start, exit, key or boss.',
  explanation:
    'Only the last in reading order counts, and the others are floor. A level with two keys needs only that one.',
  example: 'WWWWWWW\nWP.K.XW\nW..K..W\nWWWWWWW',
  runsOnGuessedMap: true,
  check({ map, level, at, name, related, isError }) {
    if (isError(secondMap) && map.slips.some(({ kind }) => kind === 'second map')) return [];
    return SINGLETON_ROLES.flatMap((role) =>
      firstFew([...cellsWithRole(level, role).subarray(0, -1)], (cell) => ({
        ...at(cell),
        message: `A map has one ${role}. This one is ignored, and ${name(level[role])} counts, as the last in reading order.`,
        help: `Remove every ${role} but one.`,
        related: [related(level[role], `the ${role} that counts`)],
      })),
    );
  },
};
