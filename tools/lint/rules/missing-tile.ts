import { NO_CELL } from '../../../game/level/level.ts';
import { hasEnding } from '../../../game/level/rules.ts';
import { quoted } from '../../../game/level/words.ts';
import type { LevelRule } from '../level-rule.ts';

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
