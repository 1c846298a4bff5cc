import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { customDetails } from '../../../game/level/details.ts';
import { readLevel } from '../../../game/level/parse.ts';
import { BUILT_IN_REGISTRY } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { validateTiledMap } from '../../../schema/generated/tiled-map.js';
import { readMapDocument, TiledError } from '../../../tools/tiled/documents.ts';
import { toTiled } from '../../../tools/tiled/export.ts';
import { loadDecoder } from '../../../tools/tiled/layers.ts';
import { fromTiled } from '../../../tools/tiled/level.ts';
import { wiringCases } from '../../support/samples.ts';

const MAP = 'W W W W W\nW P L2 G2 X\nW T1 M44 . W\n';
const exported = (text = MAP) =>
  JSON.parse(toTiled(readLevel(text), customDetails('a', { theme: 'frost' }), 'a.png').text);
await loadDecoder();
const importedText = (text: string, linked = '') =>
  fromTiled(readMapDocument(text), BUILT_IN_REGISTRY, () => linked);
const imported = (map: object, linked = '') => importedText(JSON.stringify(map), linked);
const bytesOf = (numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer);

/** The export of MAP, altered. */
function altered(change: (map, layer) => unknown) {
  const map = exported();
  change(map, map.layers[0]);
  return map;
}

const packed = (compression: string, pack: (bytes: Buffer) => Buffer) => (_map, layer) =>
  Object.assign(layer, {
    encoding: 'base64',
    compression,
    data: pack(bytesOf(layer.data)).toString('base64'),
  });

/** One Zstandard frame that stores its bytes as they are, and asks for a window of 1 GiB. */
function zstdWithHugeWindow(bytes: Buffer) {
  const blockHeader = Buffer.alloc(3);
  blockHeader.writeUIntLE((bytes.length << 3) | 1, 0, 3);
  return Buffer.concat([Buffer.from('28b52ffd00a0', 'hex'), blockHeader, bytes]);
}

test('a Zstandard frame gets no more memory than its layer needs', () => {
  const before = process.memoryUsage().external;
  expect(imported(altered(packed('zstd', zstdWithHugeWindow))).level).toEqual(readLevel(MAP));
  expect(process.memoryUsage().external - before).toBeLessThan(100e6);
  const twice = (bytes) => zstdWithHugeWindow(Buffer.concat([bytes, bytes]));
  expect(() => imported(altered(packed('zstd', twice)))).toThrow('more tiles');
});

test.each([
  ['CSV', '<data encoding="csv">\n1,\n2\n</data>'],
  ['base64', `<data encoding="base64">\n  ${bytesOf([1, 2]).toString('base64')}\n</data>`],
  ['elements', '<data><tile gid="1"/><tile gid="2"/></data>'],
])('a TMX map is read with its tiles as %s', (_name, data) => {
  const tile = (id, token) =>
    `<tile id="${id}"><properties><property name="token" value="${token}"/></properties></tile>`;
  const { level, sidecar, notes } = importedText(`<?xml version="1.0"?>
    <map width="2" height="1" infinite="0">
      <properties><property name="tags">a\nb</property><property name="title" value="&amp; 7"/></properties>
      <tileset firstgid="1">${tile(0, 'P')}${tile(1, 'X')}</tileset>
      <group><layer name="Level">${data}</layer></group>
      <layer name="Ideas" visible="0"/>
    </map>`);
  expect([writeLevel(level), sidecar, notes]).toEqual([
    'P X\n',
    { title: '& 7', tags: ['a', 'b'] },
    ['The layer "Ideas" is hidden, and was left out.'],
  ]);
});

test('a round trip keeps every token of every sample', () => {
  for (const { text } of wiringCases)
    expect(writeLevel(imported(exported(text)).level)).toBe(writeLevel(readLevel(text)));
});

test('a round trip keeps the details', () => {
  const sidecar = {
    theme: 'cellar',
    title: '<b>"É"',
    tagline: 'a',
    author: 'b',
    tags: ['c, d', 'e'],
    music: 'menu',
    boss: 'Old Tom',
    hints: ['Look up.', 'Then down.'],
    hide: ['map'],
    deadEnds: 'meant',
  } as const;
  const { text } = toTiled(readLevel(MAP), customDetails('a', sidecar), 'a.png');
  expect(imported(JSON.parse(text)).sidecar).toEqual(sidecar);
});

test.each([
  ['plain base64', packed('', (bytes) => bytes)],
  ['zlib', packed('zlib', deflateSync)],
  ['gzip', packed('gzip', gzipSync)],
  [
    'every flip flag',
    (_map, layer) => (layer.data = layer.data.map((gid, index) => gid + index * 0x10000000)),
  ],
  ['a group', (map, layer) => (map.layers = [{ type: 'group', layers: [layer] }])],
  ['a floor layer beneath', (map, layer) => map.layers.unshift({ ...layer, data: layer.data.map(() => 2) })],
  [
    'another tileset first, which is missing and unused',
    (map, layer) => {
      map.tilesets = [
        { firstgid: 1, source: 'gone.tsx' },
        { ...map.tilesets[0], firstgid: 11 },
      ];
      layer.data = layer.data.map((gid) => gid + 10);
    },
  ],
  [
    'an infinite map',
    (map, layer) => {
      const chunks = [0, 1, 2].map((y) => ({
        x: -16,
        y: y - 1,
        width: 6,
        height: 1,
        data: [0, ...layer.data.slice(y * 5, y * 5 + 5)],
      }));
      Object.assign(map, { infinite: true, width: 30, layers: [{ type: 'tilelayer', chunks }] });
    },
  ],
])('%s makes no difference', (_name, change) => {
  expect(imported(altered(change))).toMatchObject({
    level: readLevel(MAP),
    notes: [],
    sidecar: { theme: 'frost' },
  });
});

test('an external tileset is read as JSON or as XML', () => {
  const map = altered((changed, layer) => {
    changed.tilesets = [{ firstgid: 5, source: 'set' }];
    layer.data.fill(6);
  });
  const json = JSON.stringify({ tiles: [{ id: 1, properties: [{ name: 'token', value: 'T3' }] }] });
  const xml =
    '<?xml version="1.0"?>\n<tileset><tile id="1"><properties><property name="token" value="T3"/></properties></tile></tileset>';
  for (const tileset of [json, xml])
    expect(writeLevel(imported(map, tileset).level)).toBe('T3 T3 T3 T3 T3\n'.repeat(3));
});

test('what is left out or filled in is named', () => {
  const map = altered(({ layers }, layer) => {
    layers.push(
      { ...layer, name: 'Ideas', visible: false },
      { type: 'objectgroup', name: 'Notes', objects: [{}] },
    );
    layers.push({ ...layer, data: layer.data.map((_, cell) => (cell === 1 ? 2 : 0)) });
    layer.data[7] = 0;
  });
  expect(imported(map).notes).toEqual([
    'The layer "Ideas" is hidden, and was left out.',
    'The layer "Notes" is an object layer, and was left out.',
    'In 1 cell, the first at 1, 0, one tile covers another, and the upper was taken.',
    'In 1 cell, the first at 2, 1, nothing is painted, and floor was put.',
  ]);
});

describe('what cannot be taken is named', () => {
  test.each([
    [(map) => (map.orientation = 'isometric'), '"isometric"'],
    [(map) => (map.width = 1025), 'at most 1024×1024'],
    [(map) => (map.layers = []), 'no tiles'],
    [(map) => (map.layers = 3), '/layers must be array'],
    [(map) => (map.properties = [{ name: 'theme', value: 'lava' }]), '"lava"'],
    [(map) => (map.properties = [{ name: 'wayout', value: 2 }]), 'newer'],
    [
      (map) => map.layers.push({ type: 'objectgroup', name: 'Things', objects: [{ gid: 3 }] }),
      '"Things" holds tiles as objects',
    ],
    [(map) => (map.tilesets[0].tiles[0].properties[0].value = '?'), 'stands for "?"'],
    [(_map, layer) => (layer.data[6] = 999), 'At 1, 1, tile 998 of the tileset "wayout" has no "token"'],
    [(_map, layer) => (layer.offsetx = 16), 'offset'],
    [(_map, layer) => layer.data.pop(), '14 tiles for 15 cells'],
    [packed('lzma', (bytes) => bytes), '"lzma"'],
    [packed('zlib', (bytes) => bytes), 'damaged'],
    [packed('zlib', () => deflateSync(Buffer.alloc(1 << 24))), 'more tiles than the map has cells'],
  ])('case %#', (change, message) => {
    expect(() => imported(altered(change))).toThrow(message);
  });

  test('too many parts are not read, and many bad ones cost one error', () => {
    expect(() => importedText(`<map>${'<a/>'.repeat(200_000)}</map>`)).toThrow('more than 200000');
    expect(() => imported(altered((map) => (map.layers = Array(1000).fill({}))))).toThrow('/layers/0 ');
    expect(validateTiledMap.errors).toHaveLength(1);
  });

  test('broken XML and JSON', () => {
    expect(() => importedText('<map>\n<layer></map>')).toThrow(/not valid XML.*line 2/);
    expect(() => importedText('<tileset/>')).toThrow('not a map');
    expect(() => importedText('{\n"a": }')).toThrow('2:6');
  });

  test('a tile placed from a template, though other templates are only left out', () => {
    const map = altered(({ layers }) =>
      layers.push({ type: 'objectgroup', name: 'Things', objects: [{ template: 'a.tx' }] }),
    );
    for (const template of ['<template><object gid="3"/></template>', '{"object": {"gid": 3}}'])
      expect(() => imported(map, template)).toThrow('"Things" holds tiles as objects');
    expect(() => imported(map, '<')).toThrow('Its template "a.tx" cannot be used');
    expect(imported(map, '<template><object name="note"/></template>').notes).toHaveLength(1);
  });
});

test('no damage makes an import crash', () => {
  const small = altered((map) => (map.tilesets[0].tiles = map.tilesets[0].tiles.slice(0, 3)));
  small.layers[0].data.fill(1);
  const paths = (value, path = []) =>
    value instanceof Object
      ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
      : [];
  const extra = [
    'infinite',
    'layers.0.chunks',
    'layers.0.layers',
    'layers.0.compression',
    'tilesets.0.source',
  ].map((path) => path.split('.'));
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer(),
    fc.constantFrom('zlib', 'gzip', 'zstd', 'group'),
    fc.base64String(),
  );
  const edit = fc.tuple(fc.constantFrom(...paths(small), ...extra), value);
  const layerBytes = fc.tuple(
    fc.constantFrom(['zlib', '789c'], ['gzip', '1f8b0800'], ['zstd', '28b52ffd']),
    fc.uint8Array({ maxLength: 80 }),
  );
  const property = fc.property(
    fc.array(edit, { maxLength: 3 }),
    fc.option(layerBytes, { freq: 2 }),
    fc.string(),
    (edits, bytes, tileset) => {
      const map = structuredClone(small);
      if (bytes)
        packed(bytes[0][0], () => Buffer.concat([Buffer.from(bytes[0][1], 'hex'), bytes[1]]))(
          map,
          map.layers[0],
        );
      for (const [path, replacement] of edits) {
        const parent = path.slice(0, -1).reduce((at, key) => at?.[key], map);
        if (parent instanceof Object) parent[path.at(-1)] = replacement;
      }
      try {
        expect(imported(map, tileset).level.tiles.length).toBeGreaterThan(0);
      } catch (error) {
        if (!(error instanceof TiledError)) throw error;
      }
    },
  );
  fc.assert(property, { numRuns: 1500 });
  const deep = `{"width":1,"height":1,"tilesets":[],"layers":${'[{"type":"group","layers":'.repeat(50_000)}[]${'}]'.repeat(50_000)}}`;
  expect(() => importedText(deep)).toThrow(TiledError);
});
