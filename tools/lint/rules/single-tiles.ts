// Tiles of which a map has just one.
import { cellsWithRole, NO_CELL, SINGLETON_ROLES } from '../../../game/level/level.ts';
import { hasEnding } from '../../../game/level/rules.ts';
import { firstFew } from '../../../game/level/source.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';
import { secondMap } from './second-map.ts';

function checkFor(role: 'start' | 'exit'): LevelRule['check'] {
  return ({ level, at }) => {
    if (role === 'exit' ? hasEnding(level) : level.start !== NO_CELL) return [];
    const tile = level.registry.tiles.find((candidate) => candidate.role === role);
    const help = tile
      ? `Put ${quoted(tile.glyph)} on a floor cell.`
      : `Give a tile of the registry the role "${role}".`;
    return [{ ...at(0), cells: [], message: `The map has no ${role}.`, help }];
  };
}

export const missingStart: LevelRule = {
  name: 'missing-start',
  severity: 'error',
  summary: 'The map has no start.',
  explanation:
    'The hero begins at P. Without it there is nothing to prove, so the other rules about reach stay silent.',
  example: 'WWWWW\nW..XW\nWWWWW',
  check: checkFor('start'),
};

export const missingExit: LevelRule = {
  name: 'missing-exit',
  severity: 'error',
  summary: 'The map has no exit.',
  explanation: 'A level is won at X. Only a puzzle with sockets that have no number can do without it.',
  example: 'WWWWW\nWP..W\nW...W\nWWWWW',
  check: checkFor('exit'),
};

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
