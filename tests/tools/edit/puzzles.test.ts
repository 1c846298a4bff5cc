import { expect, it } from 'vitest';
import { writeLevel } from '../../../game/level/write.ts';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { createLevel } from '../../../game/level/level.ts';
import { solvePuzzle } from '../../../game/proof/puzzle/solve.ts';
import { turned, TURNS } from '../../../tools/edit/clip.ts';
import { consequencesOf } from '../../../tools/edit/consequences.ts';
import { link } from '../../../tools/edit/link.ts';
import { paint, plainBrush } from '../../../tools/edit/paint.ts';
import { resize } from '../../../tools/edit/resize.ts';
import { puzzle, PUZZLE_CASES } from '../../support/puzzles.ts';

const room = (rows) => puzzle(...rows.split('/'));
const inFirstRow = (level, x) => level.width + 1 + x;

it.each([
  ['I . U = . U', 0, 2, 'I2 . U2 =2 . U'],
  ['L2 G2 I . U', 2, 4, 'L2 G2 I2 . U2'],
  ['I4 U4 . U', 0, 3, 'I4 U4 . U4'],
  ['I4 I . U4', 1, 3, 'I4 I4 . U4'],
  ['I2 I2 U2 . U', 0, 4, 'I3 I2 U2 . U3'],
  ['@ . G', 0, 2, '@2 . G2'],
  ['& @3 . G3', 0, 3, '&3 @3 . G3'],
  ['@ L . G', 0, 3, '@2 L2 . G2'],
])('links in %s from %i to %i', (before, control, panel, after) => {
  const level = room(before);
  const linked = link(level, inFirstRow(level, control), inFirstRow(level, panel));
  expect(writeLevel(linked)).toBe(writeLevel(room(after)));
});

it.each(Object.keys(TURNS))('keeps the verdict and the length of a puzzle through %s', (name) => {
  const cases = PUZZLE_CASES.filter(({ text }) => /[<>^V]/.test(text) && !/[LYG](?!\d)|[Q&]/.test(text));
  expect(cases.length).toBeGreaterThan(3);
  for (const { level } of cases) {
    const { beatable, moves } = solvePuzzle(level);
    expect(solvePuzzle(createLevel(turned(level, TURNS[name])))).toMatchObject({ beatable, moves });
  }
});

it.each([
  ['P$X', 'P.X', 'The coin at row 2, column 3 is gone.'],
  ['P&X', 'P.X', 'The block on a socket at row 2, column 3 is gone.'],
  ['P I2 U2 X', 'P I2 U3 X', 'The switch at row 2, column 3 no longer flips the shutter at row 2, column 4.'],
  ['P Q @ X', 'P Q @2 X', 'no longer keeps the exit shut'],
  ['P!+X/..W.', 'P!+X/....', 'There is now a way round the locked door'],
  ['P>X/.W.', 'P>X/...', 'There is now a way round the one-way right'],
  ['..PX', '.<PX', 'The hero can now get stuck.'],
  ['P>X', 'P<X', 'The level can no longer be won.'],
])('%s to %s: %s', (before, after, sentence) =>
  expect(consequencesOf(room(before), { level: room(after) }).join(' ')).toContain(sentence),
);

it('stands a block on the socket that it is painted onto', () => {
  const level = room('P @2 G2 X');
  const painted = paint(level, [inFirstRow(level, 1)], plainBrush(PUZZLE_REGISTRY.byGlyph.get('Q')));
  expect(writeLevel(painted)).toBe(writeLevel(room('P &2 G2 X')));
  expect(consequencesOf(level, { level: painted }).join(' ')).not.toContain('gone');
});

it.each(['>', '=', '+'])('opens no way round %s when the map grows', (glyph) => {
  const { level } = resize(room(`P${glyph}X`), { width: 5, height: 4, across: 'right', down: 'bottom' });
  expect(writeLevel(level)).toBe(writeLevel(room(`P${glyph}X/.W.`)));
});
