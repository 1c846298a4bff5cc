import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLevel, neighbour, roleAt, type Level } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { WALKABLE, wiringOf } from '../../../game/level/wiring.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { prove } from '../../../game/proof/proof.ts';
import { draftOf, lostIn } from '../../../tools/lint/blame/trials.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';
import { ROOT } from '../../support/paths.ts';
import { correctLevels, wiringCases } from '../../support/samples.ts';

const lint = (text: string) => lintMap(text).diagnostics.filter(({ rule }) => !rule.startsWith('desktop'));

const CRATE = `W W  W W  W W  W W W
W P  . O  . L2 W W W
W .  . W  W W  W W W
W .  . G2 . .  . W W
W G3 W W  W W  . W W
W .  X .  . L3 . W W
W W  W W  W W  W W W`;

test('a crate is blamed, and not the lever of a shortcut', () => {
  expect(lint(CRATE)).toMatchObject([
    {
      message: expect.stringMatching(/beaten: the crate at 2:8 .* blocks the only way to the lever at 2:13/),
      help: 'Move the crate at 2:8 (row 2, column 4), which is solid.',
      mend: { cells: [12], affects: [47, 14, 50] },
    },
  ]);
});

test('a wall in the same place is blamed too', () => {
  expect(lint(CRATE.replace('O', 'W'))).toMatchObject([{ mend: { cells: [12] } }]);
});

const LOOP = `WWWWWWWWWWWW
WP.........W
W..WWWWWWW.W
WGGWWWWWWW.W
W..WWWWWWW.W
W.L........W
WX.WWWWWWWWW
WWWWWWWWWWWW`;

test('a wall across the long way round is blamed, and the lever of the shortcut comes second', () => {
  expect(lint(LOOP.replace('WP.........W', 'WP.....W...W'))).toMatchObject([
    { mend: { cells: [19] }, help: expect.stringMatching(/^Open a way.* Or move the lever/) },
  ]);
});

test('a niche is not taken for a blocked corridor', () => {
  const rooms = [
    'WP..WW...W',
    'W...WW...W',
    'W....W...W',
    'W...WW...W',
    'W...WW...W',
    'W...WW...W',
    'W...GG.LXW',
  ];
  const wall = 'WWWWWWWWWW';
  expect(lint([wall, ...rooms, wall].join('\n'))).toMatchObject([{ mend: { cells: [77] } }]);
});

test('each of two faults is told', () => {
  expect(lint('WWWWWWWWWW\nWK.O.PG.LX\nWWWWWWWWWW').map(({ mend }) => mend!.cells)).toEqual([[13], [18]]);
});

test('a mistyped number is one error, with its gates folded in', () => {
  const map = 'W W W W W W W W W\nW P G2 . G2 . G2 X W\nW L8 W W W W W W W\nW W W W W W W W W';
  expect(lint(map)).toMatchObject([
    { rule: 'trigger-without-gate', line: 3, related: [{ cell: 13 }, { cell: 15 }, { cell: 11 }] },
  ]);
});

test('all that one crate shuts off is one warning', () => {
  expect(lint('WWWWWWWWW\nWXP.ONNNW\nWWWWWWWWW')).toMatchObject([
    { rule: 'unreachable', mend: { cells: [13], affects: [14, 15, 16] } },
  ]);
});

function changed(level: Level, changes: [cell: number, glyph: string, digit?: number][]) {
  const [tiles, digits] = [level.tiles.slice(), level.digits.slice()];
  for (const [cell, glyph, digit = 0] of changes)
    [tiles[cell], digits[cell]] = [level.registry.byGlyph.get(glyph)!.index, digit];
  return createLevel({ ...level, tiles, digits });
}

/** Every straight line of up to three floor cells from one solid to another. */
function crossSections(level: Level) {
  const isSolid = (cell: number) => wiringOf(level).locks[cell] !== WALKABLE;
  return [...level.tiles.keys()].flatMap((first) =>
    [0, 2].flatMap((side) => {
      if (!isSolid(neighbour(level, first, side + 1))) return [];
      const cells = [];
      let cell = first;
      for (
        ;
        !isSolid(cell) && ['floor', 'spikes'].includes(roleAt(level, cell));
        cell = neighbour(level, cell, side)
      )
        cells.push(cell);
      return isSolid(cell) && cells.length > 0 && cells.length <= 3 ? [cells] : [];
    }),
  );
}

const adviceFor = (level: Level) => lint(writeLevel(level)).find(({ rule }) => rule === 'unbeatable')?.mend;

/** The circuits that a level cannot be won without. */
function required(level: Level) {
  return wiringOf(level).circuits.flatMap(({ triggers }, circuit) => {
    const gates = wiringOf(level).circuits[circuit].panels.flatMap(({ cells }) => cells);
    const shut = changed(
      level,
      triggers.map(({ cell }) => [cell, '.']),
    );
    return gates.length > 0 && !prove(shut).beatable ? [gates[0]] : [];
  });
}

/** Numbers the pairs, so that moving one trigger does not rewire the others. */
function numbered(level: Level) {
  const { triggers, panels, circuits } = wiringOf(level);
  if (circuits.length > 11) return level;
  const digits = level.digits.slice();
  for (const { cell, circuit } of triggers) digits[cell] = circuit - 1;
  for (const { cells, circuit } of panels) for (const cell of cells) digits[cell] = circuit - 1;
  return createLevel({ ...level, digits });
}

/** Does as a message says: clears the cell, and puts a trigger from there where the hero can get at it. */
function follow(level: Level, cells: readonly number[]) {
  const trigger = wiringOf(level).triggerAt.get(cells[0]);
  const { reached } = prove(level);
  const free = reached.findIndex((when, cell) => when > 0 && roleAt(level, cell) === 'floor');
  const cleared = changed(
    level,
    cells.map((cell) => [cell, '.']),
  );
  return trigger ? changed(cleared, [[free, 'L', trigger.pair]]) : cleared;
}

// The advice is for maps of gates, so the puzzles are left out.
const pack = join(ROOT, 'levels');
const levels = [
  ...readdirSync(pack, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.txt') && !name.startsWith('mint'))
    .map((name) => ({ name, text: readFileSync(join(pack, name), 'utf8') })),
  ...correctLevels,
  ...wiringCases.filter(
    ({ text, expect: facts }) =>
      facts.beatable && lint(text).every(({ rule }) => !/gate|panel|unreach/.test(rule)),
  ),
].map(({ name, text }) => ({ name, level: numbered(readLevel(text)) }));

describe.each(levels)('in $name', ({ name, level }) => {
  test('the advice for a blocked corridor opens all of the level, and skips no gate', () => {
    const needed = required(level);
    for (const cells of crossSections(level)) {
      const blocked = changed(
        level,
        cells.map((cell) => [cell, 'O']),
      );
      if (prove(blocked).beatable) continue;
      const mend = adviceFor(blocked)!.cells;
      if (mend.every((cell) => cells.includes(cell))) continue;
      const mended = follow(blocked, mend);
      // A generated map may have a gap beside a gate. With the gap blocked, the gate's trigger is as likely a fault.
      if (!name.startsWith('case-')) expect(mend.map((cell) => roleAt(blocked, cell))).toEqual(['prop']);
      expect(lostIn(draftOf(mended)), `${cells} mended at ${mend}`).toEqual([]);
      expect(required(mended), `${cells} mended at ${mend}`).toEqual(expect.arrayContaining(needed));
    }
  });

  test('the advice for a trigger moved out of reach is to move it, or one of the same loop', () => {
    const { reached } = prove(level);
    const floor = [...level.tiles.keys()].filter((cell) => reached[cell] && roleAt(level, cell) === 'floor');
    const places = floor.filter((_, index) => index % Math.ceil(floor.length / 6) === 0);
    for (const { cell, role, pair } of wiringOf(level).triggers) {
      for (const place of places) {
        const moved = changed(level, [
          [cell, '.'],
          [place, role === 'lever' ? 'L' : 'Y', pair],
        ]);
        if (prove(moved).beatable) continue;
        const [mend] = adviceFor(moved)!.cells;
        if (mend === place) continue;
        expect(wiringOf(moved).triggerAt.has(mend), `${cell} to ${place} mended at ${mend}`).toBe(true);
        const mended = follow(moved, [mend]);
        expect(lostIn(draftOf(mended)), `${cell} to ${place} mended at ${mend}`).toEqual([]);
      }
    }
  });
});

test('any map that cannot be beaten gets an error that names places, and no other is called unbeatable', () => {
  const tokens = '. . . . . . W W O G G2 G3 L L2 Y3 N K'.split(' ');
  const rows = fc.array(fc.array(fc.constantFrom(...tokens), { minLength: 6, maxLength: 6 }), {
    minLength: 4,
    maxLength: 4,
  });
  fc.assert(
    fc.property(rows, (cells) => {
      const text = cells.map((row, y) => [y ? '.' : 'P', ...row, y < 3 ? 'W' : 'X'].join(' ')).join('\n');
      const { map, diagnostics } = lintMap(text, { rules: { 'gate-without-trigger': 'off' } });
      expect(diagnostics.some(({ rule }) => rule === 'unbeatable')).toBe(!prove(map.level).beatable);
      expect(diagnostics.map(({ message, help }) => message + help).join()).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 300 },
  );
});
