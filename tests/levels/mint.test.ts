// What makes each puzzle of the second campaign sound. A level may be redrawn as long as these hold.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../game/level/parse.ts';
import { PUZZLE_REGISTRY } from '../../game/level/registry.ts';
import { isDesktopMap } from '../../game/level/rules.ts';
import { solutionOf } from '../../game/proof/solution.ts';
import { measure } from '../../tools/analyze/core/analysis.ts';
import { walkOf } from '../../tools/analyze/core/walk.ts';
import { ROOT } from '../support/paths.ts';

const textOf = (file: string) => readFileSync(join(ROOT, 'levels', file), 'utf8');
const read = (text: string) => readLevel(text, PUZZLE_REGISTRY);
const manifest = JSON.parse(textOf('manifest.json'));
const puzzles = manifest.campaigns[0].levels.map((entry) => ({ ...entry, text: textOf(entry.file) }));
const mapOf = (id: string) => puzzles.find((puzzle) => puzzle.id === id).text;

const OBSTACLES = { coins: /\$/g, doors: /\+/g, shutters: /[U=]\d/g, arrows: /[<>^V]/g, gates: /G\d/g };
const KEYS_AND_SWITCHES = /!|I\d/g;

test('the desktop game can load all that it finds in the manifest', () => {
  for (const { file } of manifest.levels) expect(isDesktopMap(read(textOf(file))), file).toBe(true);
});

describe.each(puzzles)('$id', ({ text, deadEnds }) => {
  test('has a proved par, no spare gate or sealed room, and dead ends only if it declares them', () => {
    const { exact, pushes, canGetStuck, optionalGates, sealedRooms } = measure(read(text));
    expect([exact, optionalGates, sealedRooms]).toEqual([true, [], []]);
    if (pushes === null) expect(canGetStuck).toBe(deadEnds === 'meant');
  });

  test('is shorter without any one kind of obstacle that it has', () => {
    const { moves } = solutionOf(read(text));
    for (const [name, glyphs] of Object.entries(OBSTACLES)) {
      if (text.match(glyphs))
        expect(solutionOf(read(text.replace(glyphs, '.'))).moves, name).toBeLessThan(moves);
    }
  });
});

test('no puzzle can be won without any one of its keys and switches', () => {
  for (const { id, text } of puzzles) {
    for (const { 0: tool, index } of text.matchAll(KEYS_AND_SWITCHES)) {
      const without = `${text.slice(0, index)}.${text.slice(index + tool.length)}`;
      expect(solutionOf(read(without)).beatable, `${id} without ${tool}`).toBe(false);
    }
  }
});

test.each([
  ['petty_cash', 'the arms of the cross do not touch', /\+( +)\+( +)\+/, '+$1W$2+'],
  ['dead_weight', 'the block that is home stays there', '&', 'W'],
  ['mill_race', 'the hero keeps out of the current', /V/g, 'W'],
])('%s cannot be won if %s', (id, _, glyphs, replacement) => {
  expect(solutionOf(read(mapOf(id).replace(glyphs, replacement))).beatable).toBe(false);
});

test('loose_change leads over its exit while that is shut', () => {
  const level = read(mapOf('loose_change'));
  expect([...walkOf(level)].slice(0, -1)).toContain(level.exit);
});
