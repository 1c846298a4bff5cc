import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt, NO_CELL } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { prove } from '../../../game/proof/proof.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { clearArea, copyArea, paste } from '../../../tools/edit/clip.ts';
import { History } from '../../../tools/edit/history.ts';
import { floodFill, paint, wallBorder } from '../../../tools/edit/paint.ts';
import { lossesOf, resize } from '../../../tools/edit/resize.ts';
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
    expect(rows(paint(map(`${glyph}W${glyph}WW`), [3, 4], brush(glyph)))).toBe(`.W.W${glyph}`);
    expect(rows(floodFill(map(`${glyph}...`), 2, brush(glyph)))).toBe(`..${glyph}.`);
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

  it('does not wrap round the edge', () => {
    expect(rows(paste(level, map('KN'), { x: 3, y: 0 }))).toBe('PS.K/WW../....');
  });
});

describe('resizing', () => {
  const level = map('WWWWW/WP.SX/W...W/WWWWW');
  const to = (width, height, across = 'right', down = 'bottom') => ({ width, height, across, down });

  it('moves the border, and an exit in it', () => {
    expect(rows(resize(level, to(7, 5)))).toBe('WWWWWWW/WP.S..X/W.....W/W.....W/WWWWWWW');
    expect(rows(resize(level, to(6, 5, 'left', 'top')))).toBe('WWWWWW/W....W/W.P.SX/W....W/WWWWWW');
  });

  it('opens no way round a wall or gate that met the border', () => {
    const divided = map('WWWWWWW/WP.W.XW/W..G..W/WWWWWWW');
    expect(prove(resize(divided, to(9, 7))).beatable).toBe(false);
    expect(prove(resize(divided, to(9, 7, 'left', 'top'))).beatable).toBe(false);
  });

  it('names what shrinking drops, and nothing when only floor goes', () => {
    expect([...lossesOf(level, to(4, 4)).dropped]).toEqual([cellAt(level, 3, 1)]);
    expect([...lossesOf(level, to(5, 3)).dropped]).toEqual([]);
    expect(resize(level, to(4, 4, 'left')).start).toBe(NO_CELL);
    expect([...lossesOf(level, to(4, 4, 'left')).dropped]).toEqual([level.start]);
  });

  it('names a trigger that loses its gate because an earlier one is dropped', () => {
    const two = map('WWWWWW/WG..LW/WL.G.W/WWWWWW');
    expect(lossesOf(two, to(5, 4)).displaced.map(({ cell }) => cell)).toEqual([cellAt(two, 1, 2)]);
    expect(lossesOf(two, to(8, 6)).displaced).toEqual([]);
  });

  it('drops nothing by growing', () => {
    const grown = fc.tuple(
      fc.nat(5),
      fc.nat(5),
      fc.constantFrom('left', 'right'),
      fc.constantFrom('top', 'bottom'),
    );
    fc.assert(
      fc.property(
        grown,
        ([dx, dy, across, down]) => lossesOf(level, to(5 + dx, 4 + dy, across, down)).dropped.length === 0,
      ),
    );
  });
});

describe('history', () => {
  const undoAll = (history) => {
    let steps = 0;
    for (; history.canUndo; steps++) history.undo();
    return steps;
  };

  it('undoes and redoes, and a new step ends the redo', () => {
    const history = new History('a', () => 1);
    history.push('b');
    history.amend('bc');
    history.undo();
    expect(history.present).toBe('a');
    history.redo();
    expect(history.present).toBe('bc');
    history.undo();
    history.push('d');
    expect(history.canRedo).toBe(false);
  });

  it.each([
    [1, 500],
    [16 * 1024 * 1024, 4],
    [1e9, 1],
  ])('keeps, of snapshots of %d bytes, the last %d', (bytes, kept) => {
    const history = new History(0, () => bytes);
    for (let step = 1; step <= 600; step++) history.push(step);
    expect(undoAll(history)).toBe(kept);
    expect(history.present).toBe(600 - kept);
  });
});
