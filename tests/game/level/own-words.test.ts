import { expect, test } from 'vitest';
import { inOwnWords } from '../../../game/level/own-words.ts';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';

const renamed = (names: Record<string, string>) => ({
  tiles: PUZZLE_REGISTRY.tiles.map((tile) => ({ ...tile, name: names[tile.glyph] ?? tile.name })),
});

test.each([
  [{}, 'The plate clicks. A shutter moves.', 'The plate clicks. A shutter moves.'],
  [{ Y: 'rune' }, 'Stand on the plate', 'Stand on the rune'],
  [{ $: 'acorn' }, 'You take a coin.', 'You take an acorn.'],
  [{ K: 'amulet' }, 'A small key, and the key', 'A small key, and the amulet'],
  [{ U: 'red bar', '=': 'blue bar' }, 'the shutter', 'the shutter'],
])('with the names %j, %j is %j', (names, sentence, expected) =>
  expect(inOwnWords(sentence, renamed(names))).toBe(expected),
);
