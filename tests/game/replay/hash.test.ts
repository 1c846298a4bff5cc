import { expect, test } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { levelHash } from '../../../game/replay/hash.ts';
import { verifyReplay } from '../../../game/replay/verify.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';

const MAP = `
W W W W W W W W W W W W W W W
W P . L W . . Y W . . . . . W
W . S . G . . . G . . B . . W
W K . . W N . . W . . . . X W
W W W W W W W W W W W W W W W`;
const level = readLevel(MAP);
const { replay } = solve(level, 'penguin');
const tileWith = (solid: boolean) =>
  BUILT_IN_REGISTRY.tiles.find((tile) => tile.role === 'prop' && tile.solid === solid)!.glyph;
const [SOLID_PROP, DECORATION] = [tileWith(true), tileWith(false)];
const numbered = (lever: number, plate: number) =>
  MAP.replace('L', `L${lever}`)
    .replace('Y', `Y${plate}`)
    .replace('. G . . . G', `. G${lever} . . . G${plate}`);

test.each(
  Object.entries({
    'dense rows and CRLF': writeLevel(level, 'dense').replaceAll('\n', '\r\n'),
    decoration: MAP.replace('P .', `P ${DECORATION}`),
    'a solid prop for a wall away from the arena': MAP.replace('W K', `${SOLID_PROP} K`),
    'a gate that nothing opens for a wall': MAP.replace('W K', 'G7 K'),
    'pair numbers': numbered(9, 2),
  }),
)('a run survives %s', (_, text) => {
  expect(verifyReplay(readLevel(text), replay!).result).toBe('won');
});

test("a run survives another registry's glyphs and order", () => {
  const tiles = BUILT_IN_REGISTRY.data.tiles.map((tile) =>
    tile.role === 'wall' ? { ...tile, glyph: '#' } : tile,
  );
  const registry = createRegistry({ desktop: false, tiles: tiles.toReversed() });
  expect(verifyReplay(readLevel(MAP.replaceAll('W', '#'), registry), replay!).result).toBe('won');
});

test.each(
  Object.entries({
    'the start': MAP.replace('P .', '. P'),
    'the exit': MAP.replace('. X', 'X .'),
    'the key': MAP.replace('K .', '. K'),
    'the boss': MAP.replace('B .', '. B'),
    'a chaser': MAP.replace('N', '.'),
    spikes: MAP.replace('S', '.'),
    'a plate for a lever': MAP.replace('L', 'Y'),
    'a solid prop': MAP.replace('P .', `P ${SOLID_PROP}`),
    'crossed wiring': numbered(1, 2).replace('L1', 'L2').replace('Y2', 'Y1'),
    'one circuit for two': numbered(1, 1),
    'a solid prop for a wall that bounds the arena': MAP.replace('Y W', `Y ${SOLID_PROP}`),
  }),
)('the hash changes with %s', (_, text) => {
  expect(levelHash(readLevel(text))).not.toBe(levelHash(level));
});
