import { join, resolve } from 'node:path';
import sharp from 'sharp';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildAtlas } from '../../../game/art/atlas.ts';
import { colourAt, crop, partOf, type Bitmap } from '../../../game/art/bitmap.ts';
import { ART_CELL, VOID } from '../../../game/art/frames.ts';
import { bossIndexOf } from '../../../game/mechanics/boss/rules.ts';
import type { Area } from '../../../game/level/level.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY, createRegistry } from '../../../game/level/registry.ts';
import { THEMES, type Theme } from '../../../game/level/themes.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { paintScene, paintSceneOn, paintTile } from '../../../game/scene/picture.ts';
import { REACH_OF_CHANGE, wholeMap, type Scene } from '../../../game/scene/scene.ts';
import { paintStill } from '../../../game/scene/still.ts';
import { thingPlacements } from '../../../game/scene/things.ts';
import { unitPlacements, unitsAtRest } from '../../../game/scene/units.ts';
import { SPIKES } from '../../../game/mechanics/spikes/play.ts';
import { createWorld, type World } from '../../../game/sim/world.ts';
import type { TileSpec } from '../../../schema/generated/tiles.js';
import { memoryTree } from '../../../tools/files/memory.ts';
import { dress } from '../../../tools/skin/dress.ts';
import { PictureReader } from '../../../tools/skin/pictures.ts';
import { tilePictures } from '../../../tools/skin/tile-pictures.ts';

const atlas = buildAtlas();

const sceneOf = (text: string, theme: Theme = 'keep', registry = BUILT_IN_REGISTRY): Scene => ({
  atlas,
  level: readLevel(text, registry),
  details: { id: 'test', theme },
});
const paint = (scene: Scene) => paintScene(scene, wholeMap(scene.level));
const framesOf = (scene: Scene, world?: World) =>
  thingPlacements(scene, wholeMap(scene.level), world).map(({ frame }) => frame);
const fingerprint = ({ pixels }: Bitmap) => Buffer.from(pixels).toString('base64');
const cut = (picture: Bitmap, { x, y, width = 1, height = 1 }: Partial<Area> & { x: number; y: number }) =>
  crop(picture, { x: x * ART_CELL, y: y * ART_CELL, width: width * ART_CELL, height: height * ART_CELL });
const brightness = ({ pixels }: Bitmap) =>
  pixels.reduce((sum, value, at) => sum + value * [0.3, 0.6, 0.1, 0][at % 4], 0) / (pixels.length / 4);

const SIDE = 14;
const token = fc.constantFrom(...'W W W W . . . . . . T2 T6 F O3 S N B P X K'.split(' '));
const wired = fc.constantFrom('G', 'L', 'Y2');
const tokens = (cell = token) => fc.array(cell, { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
const textOf = (cells: string[]) =>
  cells.map((cell, at) => cell + (at % SIDE === SIDE - 1 ? '\n' : ' ')).join('');
const lane = fc.nat(SIDE - 1);

describe('the rasteriser', () => {
  test('paints the same on a part of a canvas without alpha, and nothing round it', () => {
    const UNTOUCHED = 0x070707;
    fc.assert(
      fc.property(tokens(token), fc.constantFrom(5, ART_CELL), (map, cell) => {
        const scene = sceneOf(textOf(map));
        const alone = paintScene(scene, wholeMap(scene.level), cell);
        const [width, height] = [alone.width + 2, alone.height + 2];
        const canvas = {
          width,
          height,
          channels: 3,
          pixels: new Uint8ClampedArray(width * height * 3).fill(7),
        };
        paintSceneOn(partOf(canvas, { ...alone, x: 1, y: 1 }), scene, wholeMap(scene.level));
        for (let y = 0; y < height; y++)
          for (let x = 0; x < width; x++) {
            const isRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
            if (colourAt(canvas, x, y) !== (isRim ? UNTOUCHED : colourAt(alone, x - 1, y - 1))) return false;
          }
        return true;
      }),
      { numRuns: 10 },
    );
  });

  test('paints any rectangle as that part of the whole', () => {
    const cells = tokens(fc.oneof({ arbitrary: token, weight: 6 }, wired) as typeof token);
    fc.assert(
      fc.property(cells, lane, lane, lane, lane, (map, x1, x2, y1, y2) => {
        const scene = sceneOf(textOf(map));
        const area = {
          x: Math.min(x1, x2),
          y: Math.min(y1, y2),
          width: Math.abs(x1 - x2) + 1,
          height: Math.abs(y1 - y2) + 1,
        };
        return fingerprint(paintScene(scene, area)) === fingerprint(cut(paint(scene), area));
      }),
      { numRuns: 40 },
    );
  });

  test('shows an edit no further away than REACH_OF_CHANGE', () => {
    const beyond = { x: REACH_OF_CHANGE + 1, y: 0, width: SIDE - REACH_OF_CHANGE - 1, height: SIDE };
    fc.assert(
      fc.property(tokens(), lane, fc.constantFrom('W', 'F', '.'), (map, row, edit) => {
        const [before, after] = [map, map.with(row * SIDE, edit)].map((cells) => sceneOf(textOf(cells)));
        return fingerprint(paintStill(before, beyond)) === fingerprint(paintStill(after, beyond));
      }),
      { numRuns: 25 },
    );
  });

  test.each(THEMES)('%s is opaque, and its deep wall matches the background', (theme) => {
    const picture = paint(sceneOf('WWWWWWWWW\n'.repeat(3) + 'W...W...W\n'.repeat(5) + 'WWWWWWWWW', theme));
    expect(colourAt(picture, 4 * ART_CELL, 0)).toBe(VOID);
    expect(picture.pixels.every((value, at) => at % 4 !== 3 || value === 255)).toBe(true);
  });

  test('lights the floor round a fire, but not behind a wall', () => {
    const [dark, lit] = ['.', 'F'].map((glyph) => paint(sceneOf(`...W..\n..${glyph}W..\n...W..`)));
    expect(brightness(cut(lit, { x: 1, y: 1 }))).toBeGreaterThan(brightness(cut(dark, { x: 1, y: 1 })) + 10);
    const behind = { x: 4, y: 0, width: 2, height: 3 };
    expect(fingerprint(cut(lit, behind))).toBe(fingerprint(cut(dark, behind)));
  });

  test('gives every tile and variant a picture of its own', () => {
    const pictures = BUILT_IN_REGISTRY.tiles.flatMap((tile) =>
      Array.from({ length: tile.variants }, (_, index) =>
        fingerprint(paintTile(atlas, BUILT_IN_REGISTRY, tile, index + 1, { theme: 'keep' })),
      ),
    );
    expect(new Set(pictures).size).toBe(pictures.length);
  });
});

describe('things', () => {
  test('a trigger shares colour and mark with its own panel and no other', () => {
    const { level } = sceneOf('L . Y . L1 . L2 . L9\nW W W W W W W W W\nG2 W G W G9 W G W G1');
    const { triggers, panels } = wiringOf(level);
    for (const trigger of triggers) {
      const own = circuitStyle(level, trigger.circuit);
      const alike = panels.filter(({ circuit }) => {
        const { ink, mark } = circuitStyle(level, circuit);
        return ink === own.ink || mark === own.mark;
      });
      expect(alike.map(({ circuit }) => circuit)).toEqual([trigger.circuit]);
    }
  });

  test.each([
    ['WGW\n...', 'across'],
    ['.W.\n.G.\n.W.', 'down'],
    ['G.\nG.', 'down'],
    ['GG\nGG', 'block'],
    ['...\n.G.\n...', 'block'],
  ])('the gate in %j is drawn %s', (map, shape) => {
    expect(framesOf(sceneOf(map))[0]).toMatch(`gate/${shape}/shut`);
  });

  test('follow the world', () => {
    const scene = sceneOf('P L Y G K X S');
    const world = createWorld(scene.level, 'elf', 1);
    const states = () =>
      framesOf(scene, world)
        .filter((frame) => !frame.startsWith('badge'))
        .join(' ');
    expect(states()).toBe('lever/up/pink plate/up/yellow gate/down/shut/pink key exit/shut spikes/safe');

    world.fired.add(1).add(2);
    world.open.fill(1);
    world.keyHeld = true;
    world.goalsLeft = new Set();
    world.tick = SPIKES.safeTicks + 1;
    expect(states()).toBe('lever/pulled/pink plate/down/yellow gate/down/open/pink exit/open spikes/warning');
    world.tick += SPIKES.warningTicks;
    expect(states()).toMatch('spikes/deadly');
  });

  test('a flame flickers', () => {
    const scene = sceneOf('P F X');
    const world = createWorld(scene.level, 'elf', 1);
    const frames = Array.from({ length: 60 }, (_, tick) => framesOf(scene, { ...world, tick })[0]);
    expect(new Set(frames).size).toBeGreaterThan(1);
  });
});

describe('units', () => {
  test.each(['level_1', 'level_2', 'custom_keep'])('%s shows its own boss', (id) => {
    const scene = { ...sceneOf('...\n.B.\n...'), details: { id, theme: 'keep' as const } };
    expect(unitsAtRest(scene, wholeMap(scene.level))).toMatchObject([
      { frame: `boss/${bossIndexOf({ id })}/down/0` },
    ]);
  });

  test('are drawn from back to front', () => {
    const scene = sceneOf('N..\n.P.\n..N');
    const ids = unitPlacements(scene, createWorld(scene.level, 'wolf', 1)).map(({ id }) => id);
    expect(ids).toEqual(['chaser/0', 'hero', 'chaser/8']);
  });
});

describe("a project's own tiles", () => {
  const withTile = (tile: Omit<TileSpec, 'glyph'>) =>
    createRegistry({ desktop: false, tiles: [...BUILT_IN_REGISTRY.data.tiles, { ...tile, glyph: '%' }] });
  const roles = [...new Set(BUILT_IN_REGISTRY.tiles.map(({ role }) => role))];
  const middle = (scene: Scene) => fingerprint(paintScene(scene, { x: 1, y: 1, width: 1, height: 1 }));

  test.each(roles)('the role %s can borrow every built-in sprite', (role) => {
    const pictures = BUILT_IN_REGISTRY.tiles.map(({ sprite }) =>
      middle(sceneOf('...\n.%.\n...', 'frost', withTile({ role, sprite }))),
    );
    // An enemy that looks like bare floor would be invisible, so it keeps its own look.
    expect(new Set(pictures).size).toBe(pictures.length - (['boss', 'chaser'].includes(role) ? 1 : 0));
  });

  const folder = resolve('/pack');
  const square = sharp({ create: { width: 16, height: 16, channels: 3, background: '#123456' } }).png();

  test.each(roles)('the role %s can bring its own picture', async (role) => {
    const registry = withTile({ role, image: 'own.png' });
    const tree = memoryTree({ [join(folder, 'own.png')]: await square.toBuffer() });
    const replacements = tilePictures(registry, new PictureReader(tree, folder, folder), () => []);
    const own = await dress(atlas, { replacements }, tree);
    const scene = { ...sceneOf('...\n.%.\n...', 'keep', registry), atlas: own };
    expect(colourAt(paint(scene), ART_CELL + 1, ART_CELL + 2)).toBe(0x123456);
  });

  test('variants past those of the sprite start over', () => {
    const registry = withTile({ role: 'prop', solid: true, sprite: 'chest', variants: 5 });
    const [third, first] = ['%3', 'H1'].map((cell) =>
      middle(sceneOf(`. . .\n. ${cell} .\n. . .`, 'keep', registry)),
    );
    expect(third).toBe(first);
  });
});
