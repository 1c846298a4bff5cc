import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { colourAt, createBitmap, crop, generate, paste, type Bitmap } from '../../../game/art/bitmap.ts';
import { cutOf } from '../../../game/scene/paint.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { readMap } from '../../../tools/pack/read.ts';
import { artOf } from '../../../tools/preview/art.ts';
import { renderPreview } from '../../../tools/preview/preview.ts';
import { openBitmap, toBitmap } from '../../../tools/preview/raster.ts';
import { initSkin } from '../../../tools/skin/init.ts';
import { exportLevel } from '../../../tools/tiled/export.ts';
import { tempFolder, writeFiles } from '../../support/cli.ts';
import { REFERENCE_DATA } from '../../support/paths.ts';

const DESKTOP_ART = join(REFERENCE_DATA, 'desktop-art');
const ROOM = 'WWWWWWW\nW.....W\nW.T.O.W\nW.....W\nWP...XW\nWWWWWWW\n';

const png = async (bitmap: Bitmap) => (await openBitmap(bitmap)).png().toBuffer();
const plain = (colour: number, width = 32, height = width) => generate(width, height, () => colour);
/** No two pixels are alike, so any resampling shows. */
const grain = (blue: number, side = 32) =>
  generate(side, side, (x, y) => ((x * 4) << 16) | ((y * 4) << 8) | blue);
function strip(...pictures: Bitmap[]) {
  const sheet = createBitmap(pictures.length * pictures[0].width, pictures[0].height);
  pictures.forEach((picture, index) => paste(sheet, index * picture.width, 0, picture));
  return png(sheet);
}

const skinned = (skin: object, files = {}, map = ROOM) =>
  tempFolder({
    'wayout.config.json': '{"skin": "art/skin.json"}',
    'art/skin.json': JSON.stringify(skin, null, 1),
    'levels/a.txt': map,
    ...files,
  });

async function draw(folder: string, tile = 32, index = 0) {
  const pack = await loadPack(join(folder, 'levels'));
  expect(pack.reports).toEqual([]);
  const entry = pack.levels[index];
  const scene = { atlas: (await artOf(pack)).atlas, level: readMap(entry).map.level, details: entry.details };
  const picture = await toBitmap(sharp(await renderPreview(scene, { tile })));
  const cell = (x: number, y: number) =>
    crop(picture, { x: x * tile, y: y * tile, width: tile, height: tile });
  return { picture, cell, scene, entry };
}

const isSame = (a: Bitmap, b: Bitmap) => Buffer.from(a.pixels).equals(Buffer.from(b.pixels));

describe('a floor and a wall', () => {
  test.each([32, 24, 17])('of %i px are drawn pixel for pixel', async (side) => {
    const [floor, wall] = [grain(1, side), grain(2, side)];
    const pictures = { floor: { rect: [0, 0, side, side] }, wall: { rect: [side, 0, side, side] } };
    const folder = skinned(
      { cell: side, image: 's.png', pictures },
      { 'art/s.png': await strip(floor, wall) },
    );
    const { cell } = await draw(folder, side);
    expect([cell(1, 1), cell(3, 2), cell(2, 4)].map((drawn) => isSame(drawn, floor))).toEqual([
      true,
      true,
      true,
    ]);
    expect([cell(0, 0), cell(3, 0), cell(3, 5)].map((drawn) => isSame(drawn, wall))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("on tiles are the same, and the pack's floor lies under a sprite", async () => {
    const [floor, wall] = [grain(1), grain(2)];
    const dot = generate(32, 32, (x, y) => (x === 9 && y === 9 ? 0xffffff : undefined));
    const tile = (glyph: string, role: string, x: number) => ({
      glyph,
      role,
      image: 's.png',
      rect: [x, 0, 32, 32],
    });
    const folder = tempFolder({
      'wayout.config.json': '{"tiles": "tiles.json"}',
      'tiles.json': JSON.stringify({
        tiles: [tile('.', 'floor', 0), tile('W', 'wall', 32), tile('O', 'prop', 64)],
      }),
      's.png': await strip(floor, wall, dot),
      'levels/a.txt': ROOM,
    });
    const { cell, entry } = await draw(folder);
    const dotted = generate(32, 32, (x, y) => (x === 9 && y === 9 ? 0xffffff : colourAt(floor, x, y)));
    expect([isSame(cell(1, 1), floor), isSame(cell(0, 2), wall), isSame(cell(4, 2), dotted)]).toEqual([
      true,
      true,
      true,
    ]);

    await exportLevel(entry, folder);
    expect(JSON.parse(readFileSync(join(folder, 'custom_a.tmj'), 'utf8')).tilewidth).toBe(32);
  });

  test('can be chosen by neighbours and by theme', async () => {
    const skin = {
      pictures: { wall: 'a.png', 'wall/nsw': 'b.png', floor: 'a.png' },
      themes: { frost: { floor: 'b.png' } },
    };
    const files = {
      'art/a.png': await png(plain(10)),
      'art/b.png': await png(plain(20)),
      'levels/b.txt': ROOM,
      'levels/b.json': '{"theme": "frost"}',
    };
    const folder = skinned(skin, files);
    const [keep, frost] = [await draw(folder), await draw(folder, 32, 1)];
    const cells = [keep.cell(0, 2), keep.cell(6, 2), keep.cell(1, 1), frost.cell(1, 1)];
    expect(cells.map((cell) => colourAt(cell, 5, 5))).toEqual([20, 10, 10, 20]);
  });

  test.each(['shadows', 'light'])('of a skin get %s only if it asks', async (effect) => {
    const files = { 'art/f.png': await png(plain(0x808080)) };
    const { cell } = await draw(skinned({ [effect]: true, pictures: { floor: 'f.png' } }, files));
    expect(isSame(cell(1, 1), plain(0x808080))).toBe(false);
  });
});

test('a tall picture stands on its cell and reaches into the one above', async () => {
  const files = { 'art/f.png': await png(plain(1)), 'art/tree.png': await png(plain(2, 16, 48)) };
  const { picture } = await draw(
    skinned({ cell: 32, pictures: { floor: 'f.png', 'prop/crate': 'tree.png' } }, files),
  );
  const colours = [
    [136, 48],
    [151, 95],
    [135, 48],
    [136, 47],
    [152, 95],
  ].map(([x, y]) => colourAt(picture, x, y));
  expect(colours).toEqual([2, 2, 1, 1, 1]);
});

test('a pattern gives each variant its file, and a more precise name counts first', async () => {
  const torches = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map(async (n) => [`art/t/${n}.png`, await png(plain(n))]),
  );
  const pictures = { 'prop/torch/3': 't/8.png', 'prop/torch': 't/{variant}.png' };
  const map = 'W W W  W  W  W W\nW P T2 T3 T5 X W\nW W W  W  W  W W\n';
  const { cell } = await draw(skinned({ pictures }, Object.fromEntries(torches), map));
  expect([2, 3, 4].map((x) => colourAt(cell(x, 1), 16, 16))).toEqual([2, 8, 5]);
});

test('a unit walks through all its frames, and may rest in another', async () => {
  const files = {
    'art/walk.png': await strip(...[1, 2, 3, 4, 5, 6].map((n) => plain(n))),
    'art/rest.png': await png(plain(9)),
  };
  const pictures = { chaser: { image: 'walk.png', frames: 6 }, 'chaser/up/stand': 'rest.png' };
  const { scene } = await draw(skinned({ pictures }, files));
  const shown = (frame: string, beat?: number) => {
    const { source } = cutOf(scene, frame, beat)!;
    return colourAt(scene.atlas, source.x, source.y);
  };
  expect([
    shown('chaser/up/1', 5),
    shown('chaser/up/2', 6),
    shown('chaser/up/0'),
    shown('chaser/left/0'),
  ]).toEqual([6, 1, 9, 1]);
});

test.each([
  [{ floor: 'gone.png' }, 'missing-file', 3, /no file "gone.png"/],
  [{ 'prop/chest': 'a{variant}.png' }, 'missing-file', 3, /no file "a2.png"/],
  [{ floor: '../../a1.png' }, 'path-escape', 3, /a1.png/],
  [{ key: 'a1.png', floor: { image: 'a1.png', rect: [16, 0, 32, 32] } }, 'schema', 6, /32×32.*off the sheet/],
  [{ key: { image: 'a1.png', frames: 5 } }, 'schema', 4, /cannot be cut into 5/],
  [{ 'lever/upp': 'a1.png' }, 'schema', 3, /"lever\/up"/],
  [{ key: 'skin.json' }, 'schema', 3, /not a PNG/],
  [{ key: { image: 'a1.png', cell: 1 } }, 'schema', 3, /32×32 cells/],
])('%j is an error at its line, and nothing is drawn', async (pictures, rule, line, message) => {
  const pack = await loadPack(join(skinned({ pictures }, { 'art/a1.png': await png(plain(1)) }), 'levels'));
  expect(pack.reports.flatMap(({ diagnostics }) => diagnostics)).toMatchObject([
    { rule, line, severity: 'error', message: expect.stringMatching(message) },
  ]);
  await expect(artOf(pack)).rejects.toThrow(message);
});

test.each([1, 2])('the skin that init writes at zoom %i draws what the built-in art does', async (zoom) => {
  const folder = tempFolder({
    'levels/a.txt': 'WWWWWWWWW\nWP.L.T.NW\nW.Y.S.O.W\nWWGWWWGWW\nW.K.B.F.X\nWWWWWWWWW\n',
  });
  const before = await draw(folder, 16);
  await initSkin(join(folder, 'art'), zoom);
  writeFiles(folder, { 'wayout.config.json': '{"skin": "art/skin.json"}' });
  const after = await draw(folder, 16);
  expect([after.scene.atlas.skin?.cell, isSame(after.picture, before.picture)]).toEqual([16 * zoom, true]);
  await expect(initSkin(join(folder, 'art'), zoom)).rejects.toThrow('already there');
});

describe.skipIf(!existsSync(DESKTOP_ART))('wayout:the-way-out', () => {
  test("draws with the game's own tiles, also those that a manifest names", async () => {
    const levels = [
      { id: 'a', file: 'a.txt' },
      { id: 'b', file: 'b.txt', floor_tile: 'Tile_101', wall_tile: 'Tile_09' },
    ];
    const folder = tempFolder({
      'wayout.config.json': '{"skin": "wayout:the-way-out"}',
      'levels/manifest.json': JSON.stringify({ levels }),
      'levels/a.txt': ROOM,
      'levels/b.txt': ROOM,
    });
    cpSync(DESKTOP_ART, join(folder, 'assets'), { recursive: true });
    const [a, b] = [await draw(folder, 16), await draw(folder, 16, 1)];
    const drawn = {
      Tile_42: a.cell(4, 1),
      Tile_03: a.cell(6, 0),
      Tile_101: b.cell(4, 1),
      Tile_09: b.cell(6, 0),
    };
    for (const [name, cell] of Object.entries(drawn))
      expect(
        isSame(cell, await toBitmap(sharp(join(folder, `assets/tileset/tiles/${name}.png`)))),
        name,
      ).toBe(true);
  });
});

test('wayout:the-way-out without its assets is one error in the config', async () => {
  const folder = tempFolder({ 'wayout.config.json': '{"skin": "wayout:the-way-out"}', 'levels/a.txt': ROOM });
  const { reports } = await loadPack(join(folder, 'levels'));
  expect(reports).toMatchObject([
    { diagnostics: [{ rule: 'missing-file', message: expect.stringContaining('assets/') }] },
  ]);
});

test('beside a wall with a picture of its own, the outside shows nothing of the built-in wall', async () => {
  const tiles = [
    { glyph: 'W', role: 'wall', image: 'wall.png' },
    { glyph: ' ', role: 'floor', image: 'wall.png' },
    { glyph: 'P', role: 'start' },
    { glyph: 'X', role: 'exit' },
  ];
  const { cell } = await draw(
    tempFolder({
      'wayout.config.json': '{"tiles": "tiles.json"}',
      'tiles.json': JSON.stringify({ mode: 'replace', tiles }),
      'wall.png': await png(grain(0)),
      'levels/a.txt': '  WWW\nWWW W\nWP XW\nWWWWW\n',
    }),
  );
  expect(isSame(cell(1, 0), plain(colourAt(cell(0, 0), 0, 0)))).toBe(true);
});
