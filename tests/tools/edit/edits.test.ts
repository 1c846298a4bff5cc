import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { clearArea, copyArea, paste, turned, TURNS } from '../../../tools/edit/clip.ts';
import { amended, pushed, redone, undone } from '../../../tools/edit/history.ts';
import { floodFill, paint, wallBorder } from '../../../tools/edit/paint.ts';
import { droppedCells, resize } from '../../../tools/edit/resize.ts';
import { changedArea, lineCells, pointOf } from '../../../tools/edit/shapes.ts';

const map = (rows) => readLevel(rows.replaceAll('/', '\n'));
const rows = (level) => writeLevel(level, 'dense').trim().replaceAll('\n', '/');
const brush = (glyph, digits = 0) => ({ tile: BUILT_IN_REGISTRY.byGlyph.get(glyph), digits });

describe('painting', () => {
  it('leaves the old level as it was', () => {
    const level = map('.../...');
    expect(rows(paint(level, [1, 5], brush('T', 3)))).toBe('. T3 ./. .  T3');
    expect(rows(level)).toBe('.../...');
  });

  it('gives back the same level when nothing changes', () => {
    const level = map('WP.');
    expect(paint(level, [0], brush('W'))).toBe(level);
    expect(paint(level, [1], brush('P'))).toBe(level);
  });

  it.each(['P', 'X', 'K', 'B'])('keeps only one %s', (glyph) => {
    const inside = (row) => `....../.${row}./......`;
    const level = map(inside(`${glyph}W${glyph}W`));
    expect(rows(paint(level, [8, 10], brush(glyph)))).toBe(inside(`.W.${glyph}`));
    expect(rows(floodFill(map(inside(`${glyph}...`)), 9, brush(glyph)))).toBe(inside(`..${glyph}.`));
  });

  it('leaves wall where an exit stood in the border', () => {
    expect(rows(paint(map('WXWW/WP.W/WWWW'), [7], brush('X')))).toBe('WWWW/WP.X/WWWW');
    expect(rows(clearArea(map('WXWW/WP.W/WWWW'), { x: 1, y: 0, width: 1, height: 2 }))).toBe(
      'WWWW/W..W/WWWW',
    );
  });

  it('fills only joined cells of the same tile and variant', () => {
    expect(rows(floodFill(map('..W./.W../W...'), 0, brush('S')))).toBe('SSW./SW../W...');
    expect(rows(floodFill(map('M2 M2 M3 M2'), 0, brush('W')))).toBe('W W M3 M2');
  });

  it('walls the border but spares an exit in it', () => {
    expect(rows(wallBorder(map('..S./.P.X/....')))).toBe('WWWW/WP.X/WWWW');
  });

  it('draws lines that join both ends with no diagonal step', () => {
    const level = map(Array(9).fill('.........').join('/'));
    const point = fc.record({ x: fc.nat(8), y: fc.nat(8) });
    fc.assert(
      fc.property(point, point, (from, to) => {
        const line = lineCells(level, from, to).map((cell) => pointOf(level, cell));
        expect([line[0], line.at(-1)]).toEqual([from, to]);
        line
          .slice(1)
          .forEach(({ x, y }, i) => expect(Math.abs(x - line[i].x) + Math.abs(y - line[i].y)).toBe(1));
      }),
    );
    expect(lineCells(level, { x: -2, y: 1 }, { x: 1, y: 1 })).toEqual([9, 10]);
  });

  it('finds the area that changed', () => {
    const level = map('..../..../....');
    expect(changedArea(level, paint(level, [6, 9], brush('W')))).toEqual({ x: 1, y: 1, width: 2, height: 2 });
    expect(changedArea(level, level)).toBeNull();
  });
});

describe('clips', () => {
  const level = map('PS../WW../....');
  const area = { x: 0, y: 0, width: 2, height: 2 };

  it('pastes a copy, with the start moved and not doubled', () => {
    expect(rows(paste(level, copyArea(level, area), { x: 2, y: 1 }))).toBe('.S../WWPS/..WW');
  });

  it('keeps only the last of many keys, quickly', () => {
    const room = map(`${'.'.repeat(512)}/`.repeat(512));
    const keys = { ...room, tiles: room.tiles.slice().fill(brush('K').tile.index) };
    expect(paste(room, keys, { x: 0, y: 0 }).tiles.indexOf(keys.tiles[0])).toBe(512 * 512 - 1);
  });

  it('moves onto its own place', () => {
    expect(rows(paste(clearArea(level, area), copyArea(level, area), { x: 1, y: 0 }))).toBe('.PS./.WW./....');
  });

  it.each([
    ['mirror', 'KSP/..W'],
    ['flip', 'W../PSK'],
    ['clockwise', 'WP/.S/.K'],
  ])('can be turned: %s', (turn, expected) => {
    expect(rows(turned(map('PSK/W..'), TURNS[turn]))).toBe(expected);
  });

  it('does not wrap round the edge', () => {
    expect(rows(paste(level, map('KN'), { x: 3, y: 0 }))).toBe('PS.K/WW../....');
  });
});

describe('resizing', () => {
  const level = map('WWWWW/WP.SX/W...W/WWWWW');
  const to = (width, height, across = 'right', down = 'bottom') => ({ width, height, across, down });

  const resized = (from, ...change) => resize(from, to(...change)).level;
  const dropped = (...change) => [...droppedCells(level, to(...change), resize(level, to(...change)))];

  it('moves the border, and an exit in it', () => {
    expect(rows(resized(level, 7, 5))).toBe('WWWWWWW/WP.S..X/W.....W/W.....W/WWWWWWW');
    expect(rows(resized(level, 6, 5, 'left', 'top'))).toBe('WWWWWW/W....W/W.P.SX/W....W/WWWWWW');
  });

  it('continues furniture as wall only where it keeps two areas apart', () => {
    expect(rows(resized(map('WWWWW/WPOXW/WWWWW'), 5, 4))).toBe('WWWWW/WPOXW/W.W.W/WWWWW');
    expect(rows(resized(map('WWWWW/WP.XW/W.O.W/WWWWW'), 5, 5))).toBe('WWWWW/WP.XW/W.O.W/W...W/WWWWW');
  });

  it('names what shrinking drops, and nothing when only floor goes', () => {
    expect(dropped(4, 4)).toEqual([cellAt(level, 3, 1)]);
    expect(dropped(5, 3)).toEqual([]);
    expect(resized(level, 4, 4, 'left').start).toBe(NO_CELL);
    expect(dropped(4, 4, 'left')).toEqual([level.start]);
  });

  it('drops nothing by growing, and opens no way round anything', () => {
    const row = fc.string({ unit: fc.constantFrom(...'...WOG'), minLength: 3, maxLength: 3 });
    const growth = [fc.nat(3), fc.nat(3), fc.constantFrom('left', 'right'), fc.constantFrom('top', 'bottom')];
    fc.assert(
      fc.property(row, row, row, ...growth, (a, b, c, dx, dy, across, down) => {
        const room = map(`WWWWWWW/WP${a}.W/W.${b}.W/W.${c}XW/WWWWWWW`);
        const change = to(7 + dx, 5 + dy, across, down);
        const edit = resize(room, change);
        expect([...droppedCells(room, change, edit)]).toEqual([]);
        expect(prove(edit.level).beatable).toBe(prove(room).beatable);
      }),
      { numRuns: 500, seed: 1 },
    );
  });
});

describe('history', () => {
  const begun = (present) => ({ past: [], present, future: [] });

  it('undoes and redoes, and a new step ends the redo', () => {
    const typed = amended(
      pushed(begun('a'), 'b', () => 1),
      'bc',
    );
    expect(undone(typed).present).toBe('a');
    expect(undone(undone(typed))).toEqual(undone(typed));
    expect(redone(undone(typed))).toEqual({ past: ['a'], present: 'bc', future: [] });
    expect(redone(pushed(undone(typed), 'd', () => 1))).toEqual({ past: ['a'], present: 'd', future: [] });
  });

  it.each([
    [1, 500],
    [16 * 1024 * 1024, 4],
    [1e9, 1],
  ])('keeps, of snapshots of %d bytes, the last %d', (bytes, kept) => {
    let history = begun(0);
    for (let step = 1; step <= 600; step++) history = pushed(history, step, () => bytes);
    for (let step = 1; step <= 600; step++) history = undone(history);
    expect(history.present).toBe(600 - kept);
  });
});
