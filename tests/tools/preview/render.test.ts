import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { colourAt, crop } from '../../../game/art/bitmap.ts';
import { ownFrame } from '../../../game/art/frames.ts';
import { PALETTE } from '../../../game/art/palette.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { routeCutShort } from '../../../tools/preview/wiring.ts';
import { wiringOverlay } from '../../../tools/publish/levels/wiring-overlay.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { paintFrame, paintScene } from '../../../game/scene/picture.ts';
import { wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { disk } from '../../../tools/files/tree.ts';
import { loadPack } from '../../../tools/pack/load.ts';
import { artOf } from '../../../tools/preview/art.ts';
import { CARD_SIZE, renderCard } from '../../../tools/preview/card.ts';
import { printable } from '../../../tools/preview/font.ts';
import { previewKey, previewSize, renderPreview } from '../../../tools/preview/preview.ts';
import { toBitmap } from '../../../tools/preview/raster.ts';
import { tempFolder } from '../../support/cli.ts';
import { generateMap } from '../../support/maps.ts';

const art = await artOf({ registry: BUILT_IN_REGISTRY, tree: disk });
const details = { id: 'test', theme: 'keep' } as const;
const sceneOf = (text: string): Scene => ({ atlas: art.atlas, level: readLevel(text), details });
const decode = (png: Uint8Array) => toBitmap(sharp(png));
const same = (a: ArrayLike<number>, b: ArrayLike<number>) => Buffer.from(a).equals(Buffer.from(b));

const ROOM = 'WWWWWWWWWW\nWL.....WWW\nW......WWW\nWP.....GXW\nWWWWWWWWWW';
const room = sceneOf(ROOM);

describe('a preview', () => {
  test.each([
    ['one band', ROOM],
    ['several bands', generateMap(130, 70, 1)],
  ])('of %s holds exactly what the game paints', async (_, text) => {
    const scene = sceneOf(text);
    const { pixels } = await decode(await renderPreview(scene));
    expect(same(pixels, paintScene(scene, wholeMap(scene.level)).pixels)).toBe(true);
  });

  test('is not disturbed by others drawn at the same time', async () => {
    const scenes = [1, 2, 3, 4].map((seed) => sceneOf(generateMap(31, 27, seed)));
    const together = await Promise.all(scenes.map((scene) => renderPreview(scene)));
    for (const [index, scene] of scenes.entries())
      expect(same(together[index], await renderPreview(scene))).toBe(true);
  });

  test('is enlarged without smoothing', async () => {
    const [small, large] = await Promise.all(
      [16, 48].map(async (tile) => decode(await renderPreview(room, { tile }))),
    );
    for (let x = 0; x < large.width; x++)
      expect(colourAt(large, x, 170)).toBe(colourAt(small, Math.floor(x / 3), 56));
  });

  test.each([1, 5, 8, 11, 20])('has %i pixels to a cell on request', async (tile) => {
    expect(await decode(await renderPreview(room, { tile }))).toMatchObject({
      width: 10 * tile,
      height: 5 * tile,
    });
  });

  test.each([
    [1, 1],
    [83, 200],
    [120, 60],
    [165, 80],
    [700, 333],
    [2, 900],
  ])('fills a thumbnail of %i×%i exactly', async (width, height) => {
    expect(await decode(await renderPreview(room, { thumbnail: { width, height } }))).toMatchObject({
      width,
      height,
    });
  });

  test('shrinks to the limit by whole pixels', async () => {
    const long = sceneOf('W'.repeat(1000));
    expect(previewSize(long.level, { tile: 64 })).toEqual({ width: 8000, height: 8 });
    expect(await decode(await renderPreview(long))).toMatchObject({ width: 8000, height: 8 });
    const thumbnail = { width: 40, height: 30 };
    expect(await decode(await renderPreview(long, { thumbnail }))).toMatchObject(thumbnail);
  });

  test('with wiring shows the link in its colour, and the route', async () => {
    const { colour } = circuitStyle(room.level, wiringOf(room.level).triggers[0].circuit);
    const between = { x: 48, y: 16, width: 48, height: 48 };
    const coloursOf = async (wiring: boolean) => {
      const part = crop(await decode(await renderPreview(room, { wiring })), between);
      return Array.from({ length: 48 * 48 }, (_, at) => colourAt(part, at % 48, Math.floor(at / 48)));
    };
    const plain = await coloursOf(false);
    const added = new Set((await coloursOf(true)).filter((found) => !plain.includes(found)));
    expect([...added]).toEqual(expect.arrayContaining([colour, PALETTE.w]));
  });

  test('without the route still shows the link', async () => {
    const { colour } = circuitStyle(room.level, wiringOf(room.level).triggers[0].circuit);
    const countsOf = async (options: object) => {
      const picture = await decode(await renderPreview(room, options));
      const colours = Array.from({ length: picture.width * picture.height }, (_, at) =>
        colourAt(picture, at % picture.width, Math.floor(at / picture.width)),
      );
      return [colour, PALETTE.w].map((wanted) => colours.filter((found) => found === wanted).length);
    };
    const [plain, links] = [await countsOf({}), await countsOf({ wiring: true, route: false })];
    expect(links[0]).toBeGreaterThan(plain[0]);
    expect(links[1]).toBeLessThanOrEqual(plain[1]);
  });

  test('has a key that changes with all that shows, and with nothing else', () => {
    const key = previewKey(art, room.level, details);
    expect(previewKey(art, readLevel(ROOM.replaceAll('\n', '\r\n')), details, { tile: 16 })).toBe(key);
    const others = [
      previewKey({ ...art, hash: 'redrawn' }, room.level, details),
      previewKey(art, readLevel(ROOM.replace('L.', '.L')), details),
      previewKey(art, room.level, { ...details, theme: 'frost' }),
      previewKey(art, room.level, details, { tile: 8 }),
      previewKey(art, room.level, details, { wiring: true }),
      previewKey(art, room.level, details, { thumbnail: previewSize(room.level) }),
      previewKey(art, room.level, details, { marks: [{ cell: 3, kind: 'bad' }] }),
    ];
    expect(new Set([key, ...others]).size).toBe(others.length + 1);
  });
});

describe('a card', () => {
  test('shows its title, however long', async () => {
    const titles = ['Keep', 'Keeps', 'Very '.repeat(5000)];
    const cards = await Promise.all(titles.map((title) => renderCard(room, { title, subtitle: title })));
    for (const card of cards) expect(await decode(card)).toMatchObject(CARD_SIZE);
    expect(same(cards[0], cards[1])).toBe(false);
  });

  test('shows a title in any script, and none that cannot be seen', async () => {
    const titles = ['', '地下', '地上', 'Пещера', 'متاهة', '미로', '🔥', '<b>&洞\0\ud800', '洞'.repeat(5000)];
    const cards = await Promise.all(titles.map((title) => renderCard(room, { title, subtitle: title })));
    expect(new Set(cards.map((card) => card.toString('base64'))).size).toBe(titles.length);
    expect(same(await renderCard(room, { title: '\u200b \u2060\n' }), cards[0])).toBe(true);
    expect(printable('Straße 🔥 “Café”')).toBe('STRASSE "CAFE\u0301"');
  });
});

describe("a tile's own image", () => {
  const files = {
    'wayout.config.json': '{"tiles": "tiles.json"}',
    'tiles.json': JSON.stringify({ tiles: [{ glyph: '%', role: 'prop', variants: 2, image: 'own.png' }] }),
    'a.txt': 'PX',
  };
  const pictureOf = (atlas, variant) =>
    paintFrame(atlas, ownFrame(BUILT_IN_REGISTRY.tiles.length, variant)).bitmap;
  const red = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: '#f00' } });
  const load = async (image: Uint8Array) => artOf(await loadPack(tempFolder({ ...files, 'own.png': image })));

  test.each([8, 16, 48])('of %i pixels is cut into variants', async (side) => {
    const image = red(side, side)
      .extend({ right: side, background: '#00f' })
      .png({ palette: side === 8 });
    const { atlas, hash } = await load(await image.toBuffer());
    const corners = [1, 2].map((variant) => pictureOf(atlas, variant));
    expect(
      corners.map((picture) => [colourAt(picture, 0, 0), colourAt(picture, side - 1, side - 1)]),
    ).toEqual([
      [0xff0000, 0xff0000],
      [0x0000ff, 0x0000ff],
    ]);
    expect(hash).not.toBe((await load(await red(32, 16).png().toBuffer())).hash);
  });

  test('may be grey, with 16 bits', async () => {
    const { atlas } = await load(await red(32, 16).linear(0, 255).toColourspace('grey16').png().toBuffer());
    expect(colourAt(pictureOf(atlas, 2), 15, 15)).toBe(0xffffff);
  });

  test.each([
    ['is not a PNG', () => red(32, 16).jpeg().toBuffer()],
    ['is damaged', async () => (await red(32, 16).png().toBuffer()).subarray(0, 70)],
    ['holds 1 square picture, but the tile has 2 variants', () => red(16, 16).png().toBuffer()],
    ['past the limit of 8192', () => red(8200, 2).png().toBuffer()],
  ])('is refused with "%s"', async (message, image) => {
    await expect(load(await image())).rejects.toThrow(message);
  });
});

test('says so when a route is too long to draw', () => {
  const corridor = (gates: number) => readLevel(`P${'YG'.repeat(gates)}X`);
  expect(routeCutShort(corridor(499))).toBeUndefined();
  expect(routeCutShort(corridor(505))).toContain('only 500 of its 506 steps');
  expect(wiringOverlay(corridor(499))).not.toContain('too long');
  expect(wiringOverlay(corridor(505))).toContain('This level has a route too long to draw');
});
