import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RegionSearch } from '../../../game/proof/puzzle/regions.ts';
import { solvePuzzle, startOf } from '../../../game/proof/puzzle/solve.ts';
import { isSokoban } from '../../../game/proof/pushes/room.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { readMap } from '../../../tools/pack/read.ts';
import { importCollection } from '../../../tools/sokoban/import.ts';
import { tempFolder, wayout, writeFiles } from '../../support/cli.ts';
import { generateSokoban, hasMicroban, MICROBAN, MICROBAN_PUSHES } from '../../support/sokoban.ts';

const SET = `Title: Yard\nAuthor: A. Maker\n\nFirst\n  ####\n###  #\n#@$ .#\n######\n\nSecond\n######\n#+$  #\n#    #\n######\nAuthor: Guest\n`;

async function levelsOf(path: string) {
  const out = tempFolder();
  importCollection(path, { out });
  return (await loadPack(join(out, 'levels'))).levels.map((entry) => readMap(entry).map.level);
}

test('a collection becomes a pack that lints clean, in order, with titles and credit', () => {
  const cwd = tempFolder({ 'My set.sok': SET });
  expect(wayout(['import', 'My set.sok', '--out', 'yard'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(JSON.parse(readFileSync(join(cwd, 'yard/levels/manifest.json'), 'utf8'))).toMatchObject({
    title: 'Yard',
    levels: [
      { id: 'my_set_1', title: 'First', author: 'A. Maker' },
      { id: 'my_set_2', title: 'Second', author: 'Guest' },
    ],
  });
  expect(wayout(['lint', 'yard'], { cwd }).stdout).toContain('Checked 2 maps: no problems');
});

test('a .txt file is a collection too, and lost letters are told of', () => {
  const cwd = tempFolder({ 'a.txt': Buffer.from(SET.replace('Maker', 'Müller'), 'latin1') });
  expect(wayout(['import', 'a.txt', '--out', 'yard'], { cwd })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('is not UTF-8'),
  });
});

test('a bad board is left out and named, and nothing is overwritten unasked', () => {
  const out = tempFolder({ 'a.xsb': `${SET}\n#####\n#@?.#\n#####\n`, 'wayout.config.json': '{}' });
  const path = join(out, 'a.xsb');
  expect(() => importCollection(path, { out })).toThrow('wayout.config.json is already there');
  expect(readdirSync(out).sort()).toEqual(['a.xsb', 'wayout.config.json']);
  expect(importCollection(path, { out, force: true })).toMatchObject({
    count: 2,
    faults: [expect.stringMatching(/a\.xsb:18: "\?"/)],
  });
  writeFiles(out, { 'a.xsb': 'Just words.' });
  expect(() => importCollection(path, { out })).toThrow('holds no Sokoban board');
});

test('the search for pushes agrees with the plain search over states, which leaves out far less', async () => {
  const boards = Array.from({ length: 240 }, (_, seed) =>
    generateSokoban(7, 2 + (seed % 2), seed + 1, seed % 3 ? 150 : 0),
  );
  const levels = await levelsOf(join(tempFolder({ 'a.xsb': boards.join('\n\n') }), 'a.xsb'));
  const verdicts = levels.map((level, index) => {
    expect(isSokoban(level, startOf(level)), boards[index]).toBe(true);
    const plain = new RegionSearch(level, { budget: { left: 1e9 }, wantsFewestPushes: true });
    const beatable = plain.canWin(startOf(level));
    const pushes = beatable ? plain.trail().steps.length : null;
    expect(solvePuzzle(level), boards[index]).toMatchObject({ beatable, pushes, exact: true });
    return beatable;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test.skipIf(!hasMicroban)(
  'all of Microban imports, and its first 90 take the fewest pushes known',
  async () => {
    const levels = await levelsOf(MICROBAN);
    const known = Object.entries(JSON.parse(readFileSync(MICROBAN_PUSHES, 'utf8'))).slice(0, 90);
    expect(levels).toHaveLength(155);
    expect(known.map(([number]) => [number, solvePuzzle(levels[Number(number) - 1]).pushes])).toEqual(known);
  },
);
