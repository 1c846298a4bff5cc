import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PALETTE } from '../../../game/art/palette.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { createRegistry, PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { measure } from '../../../tools/analyze/core/analysis.ts';
import { graphSvg } from '../../../tools/analyze/core/graph.ts';
import { sentencesOf } from '../../../tools/analyze/core/sentences.ts';
import { analyze, lint } from '../../../tools/api/index.ts';
import { tempFolder, wayout } from '../../support/cli.ts';
import { gateChain } from '../../support/gate-chain.ts';
import { puzzle, PUZZLE_CASES, puzzleText } from '../../support/puzzles.ts';

const HOLED = puzzleText('P.L.G...W..', '....W.S.W..', '......SXW..');

test('a hole in a wall shows as a trigger to skip and a gate that guards nothing', () => {
  const analysis = analyze(HOLED);
  expect(analysis).toMatchObject({
    moves: 9,
    requiredTriggers: [],
    optionalTriggers: [[3, 1]],
    idleGates: [[5, 1]],
    depth: 0,
    canGetStuck: false,
    sealedRooms: [{ at: [10, 1], cells: 6 }],
  });
  expect(analysis.summary).toContain('The lever at row 2, column 4 can be skipped.');
});

test('the command lists the optional triggers as the API does, though it never holds them all', () => {
  const text = puzzleText('PLLL.X', '.L..L.');
  const { stdout } = wayout(['analyze', 'a.txt', '--format', 'json'], { cwd: tempFolder({ 'a.txt': text }) });
  const [{ optionalTriggers, summary }] = JSON.parse(stdout).levels;
  expect(optionalTriggers).toEqual(analyze(text).optionalTriggers);
  expect(optionalTriggers).toHaveLength(5);
  expect(summary.join(' ')).toMatch(/none of its 5 triggers.* and 2 more can each be skipped/);
});

test('measures what is walked twice, met and left aside', () => {
  expect(analyze(puzzleText('Y.PGYGSS.NX........'))).toMatchObject({
    moves: 12,
    depth: 2,
    retraced: 0.17,
    met: { chasers: 1, spikes: 1, boss: false },
    floor: { cells: 19, unneeded: 2 },
  });
});

test.each([
  [
    {},
    'The route takes 2 coins, unlocks 1 door and flips a switch once.',
    'On the way the hero meets 1 chaser and 1 stretch of spikes.',
    'or behind a gate that stays shut.',
  ],
  [
    { coin: 'gem', 'locked-door': 'hatch', switch: 'orb', chaser: 'goose', spikes: 'lava', gate: 'arch' },
    'The route takes 2 gem tiles, unlocks 1 hatch tile and flips an orb once.',
    'On the way the hero meets 1 goose tile and 1 stretch of lava.',
    'or behind an arch that stays shut.',
  ],
])('the sentences call things what the project calls them: %j', (names, ...expected) => {
  const tiles = PUZZLE_REGISTRY.data.tiles.map((tile) => ({ ...tile, name: names[tile.role] ?? tile.name }));
  const level = readLevel(puzzleText('..GLP$$!+IUSNX'), createRegistry({ desktop: false, tiles }));
  const summary = sentencesOf(level, measure(level)).join(' ');
  for (const words of expected) expect(summary).toContain(words);
});

test('a level that cannot be won has no route to measure', () => {
  expect(analyze(puzzleText('P.WX'))).toMatchObject({ beatable: false, moves: null, requiredGates: null });
});

test('a puzzle requires the lever of its gate, and not one that a door gets round', () => {
  expect(measure(puzzle('P$.L.G.X'))).toMatchObject({ requiredTriggers: [[4, 1]], requiredGates: [[6, 1]] });
  expect(measure(puzzle('P!.L.G.X', '.....+..'))).toMatchObject({ requiredTriggers: [], requiredGates: [] });
});

test.each([
  [['P!+!+X'], 2],
  [['P!!+.+X'], 1],
  [['P!+.L.GX'], 2],
  [['P!+.X', '.....'], 0],
])('a small key is a step of a chain: %j', (rows, depth) => {
  expect(measure(puzzle(...rows)).depth).toBe(depth);
});

test.each([
  [
    ['P.WX'],
    'The level cannot be won, as the exit at row 2, column 5 cannot be reached. "wayout lint" says why.',
  ],
  [['PLXG.'], 'It requires no trigger and no gate.'],
  [['P Y2 Y2 G2 X'], 'It requires none of its 2 triggers and its one gate.'],
  [['P Y2 Y2 G2 X'], 'but only by using another trigger of the same gate.'],
  [['PYGX', '.WW.', '....'], 'guards nothing, but is a shortcut that the route takes.'],
  [['P..X', 'YG..'], 'guards nothing: all floor can be reached without it.'],
])('says of %j: %s', (rows, words) => {
  expect(analyze(puzzleText(...rows)).summary.join(' ')).toContain(words);
});

test('the two rules are off until asked for', () => {
  const rules = { 'skippable-trigger': 'error', 'sealed-room': 'error' } as const;
  expect(lint(HOLED)).toEqual([]);
  expect(lint(HOLED, { rules }).map(({ rule }) => rule)).toEqual(Object.keys(rules));
  expect(lint(puzzleText('P L2 . Y2 G2 X', '. . . . W W'), { rules })).toEqual([]);
});

test('the command has the answers of a separate search for each puzzle', () => {
  const cwd = tempFolder({
    'wayout.config.json': '{ "tiles": "wayout:puzzle" }',
    ...Object.fromEntries(PUZZLE_CASES.map(({ name, text }) => [`levels/${name}.txt`, text])),
  });
  const { levels } = JSON.parse(wayout(['analyze', '--format', 'json'], { cwd }).stdout);
  expect(levels).toMatchObject(PUZZLE_CASES.map((each) => ({ ...each.expect, exact: true })));
});

test('a gate and the trigger in the area before it share one line, and a title is cut to fit', () => {
  const svg = graphSvg(readLevel(puzzleText('PYGX')), '迷'.repeat(99));
  const paths = Array.from(svg.matchAll(/<path d="([^"]*)"/g), ([, path]) => path);
  expect([paths.length, new Set(paths).size]).toEqual([3, 2]);
  expect(svg).toContain(`>${'迷'.repeat(23)}…<`);
});

test('every puzzle has a graph, and a level with too many gates has a note', () => {
  for (const { level } of PUZZLE_CASES) expect(graphSvg(level, '')).toMatch(/^(?!.*NaN).*>Start</s);
  expect(graphSvg(readLevel(gateChain(60, 200)), '')).toContain('too many');
});

test('--out draws each level and the pack, and a title stays text', async () => {
  const cwd = tempFolder({
    'levels/a.txt': HOLED,
    'levels/a.json': JSON.stringify({ title: '<b>&' }),
    'levels/b.txt': puzzleText('P.WX'),
  });
  expect(wayout(['analyze', '--out', 'out'], { cwd }).status).toBe(0);
  const out = join(cwd, 'out');
  expect(readdirSync(out)).toHaveLength(5);
  for (const file of ['custom_a.graph.svg', 'pack.svg'])
    expect(parseXml(readFileSync(join(out, file), 'utf8')).text).toContain('<b>&');
  const { data, info } = await sharp(join(out, 'custom_a.heat.png'))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const middleOfStart = 48 * info.width + (info.width - 13 * 32) / 2 + 48;
  expect(data.readUIntBE(3 * middleOfStart, 3)).toBe(PALETTE.c);
});
