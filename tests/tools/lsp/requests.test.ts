import sharp from 'sharp';
import { expect, test } from 'vitest';
import { decodeLevel } from '../../../tools/edit/share-link.ts';
import { CLEAN, editing, MAP, ownTiles } from './editing.ts';

const WIRED = `\
W W  W  W  W W W
W P  L2 G2 Y G W
W L2 .  G2 . W W
W W  W  W  X W W
W W  W  W  W W W
`;
const WHOLE = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
const starts = (places) => places.map(({ range: { start } }) => [start.line, start.character]);

test('hover names the tile, its place in the grid and its other end', async () => {
  const editor = await editing(WIRED);
  const hover = async (text) => (await editor.ask('hover', MAP, editor.find(MAP, text))).contents.value;
  expect(await hover('L2')).toMatch(
    /^Row 2, column 3: lever, pair 2\n\nIt opens the gate at row 2, column 4\./,
  );
  expect(await hover('G2')).toContain(
    'What opens it: the lever at row 2, column 3; the lever at row 3, column 2.',
  );
  expect(await hover('Y')).toMatch(/opens the gate at row 2, column 6\..*reading order/);
  expect(await hover('X')).toMatch(/^Row 4, column 5: exit\n\nThe way out/);
});

test('definition goes to the other end, and references give the circuit', async () => {
  const editor = await editing(WIRED);
  const ask = async (method, text, after = 0) =>
    starts(await editor.ask(method, MAP, editor.find(MAP, text, after)));
  expect(await ask('definition', 'L2', 1)).toEqual([[1, 8]]);
  expect(await ask('definition', 'G2')).toEqual([
    [1, 5],
    [2, 2],
  ]);
  expect(await ask('references', 'G2')).toEqual([
    [1, 5],
    [1, 8],
    [2, 2],
    [2, 8],
  ]);
  expect(await ask('references', 'P')).toEqual([]);
});

test.each([
  ['a numbered pair', WIRED, 'G2', 'G7', WIRED.replaceAll('2', '7')],
  ['a bare pair', WIRED, 'Y', '3', WIRED.replace('Y G W', 'Y3 G3 W')],
  ['a dense row', CLEAN, 'L', '2', CLEAN.replace('WP.L.GW', 'W P . L2 . G2 W')],
  [
    'with CRLF and a mark',
    '\ufeffWWLWW\r\nWP.GX\r\nWWWWW',
    'G',
    '4',
    '\ufeffW W L4 W W\r\nW P . G4 X\r\nWWWWW',
  ],
  [
    'into padding',
    WIRED.replaceAll('2', ' '),
    'L',
    '5',
    WIRED.replace('L2', 'L5').replaceAll('G2', 'G5').replace('L2', 'L '),
  ],
  ['between tabs', WIRED.replace(/ +/g, '\t'), 'L', '5', WIRED.replace(/ +/g, '\t').replaceAll('2', '5')],
])('rename renumbers %s', async (_, text, at, newName, expected) => {
  const editor = await editing(text);
  expect(editor.edited(MAP, await editor.ask('rename', MAP, { ...editor.find(MAP, at), newName }))).toBe(
    expected,
  );
});

test('rename offers a free number, and refuses what would rewire or break the map', async () => {
  const editor = await editing(WIRED);
  const rename = (at, newName) => editor.ask('rename', MAP, { ...editor.find(MAP, at), newName });
  expect((await editor.ask('prepareRename', MAP, editor.find(MAP, 'Y'))).placeholder).toBe('3');
  await expect(rename('Y', '2')).rejects.toThrow('Pair 2 is taken by the lever at row 2, column 3');
  for (const name of ['0', '10', 'door', '', 'W3'])
    await expect(rename('Y', name)).rejects.toThrow('from 1 to 9');
  await expect(rename('P', '3')).rejects.toThrow('no pair');
  await editor.change(MAP, [{ text: 'WWWWWWWW\nWPL G XW\nWWWWWWWW\n' }]);
  await expect(rename('L', '3')).rejects.toThrow('no longer read the same');
});

test("completion offers the pack's tiles, and the numbers that are free or waiting", async () => {
  const text = WIRED.replace('G2 .', 'G2 tre').replace('W W  W  W  X', 'W G6 W  W  X');
  const editor = await editing(text, ownTiles({ glyph: '🌲', role: 'prop', name: 'tree' }));
  const afterPlate = await editor.ask('completion', MAP, editor.find(MAP, 'Y', 1));
  expect(
    afterPlate
      .slice(0, 9)
      .map(({ label }) => label)
      .join(' '),
  ).toBe('Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y1 W');
  expect(afterPlate[3].detail).toBe('pairs with the gate at row 4, column 2');
  const tree = (await editor.ask('completion', MAP, editor.find(MAP, 'tre', 3))).at(-1);
  expect(editor.edited(MAP, [tree.textEdit])).toContain('G2 🌲 W');

  await editor.change(MAP, [{ text: CLEAN }]);
  const [{ textEdit, additionalTextEdits }] = await editor.ask('completion', MAP, editor.find(MAP, 'L', 1));
  expect(editor.edited(MAP, [textEdit, ...additionalTextEdits])).toContain('\nW P . L2 . G W\n');
});

test('switches have numbers of their own, and numbered sockets share those of the gates', async () => {
  const text =
    'W W W W W W W W\nW P I2 U2 =2 I U W\nW . Q @2 &2 G2 X W\nW . . @ L3 . G3 W\nW W W W W W W W\n';
  const editor = await editing(text, { 'wayout.config.json': '{ "tiles": "wayout:puzzle" }' });
  const ask = (method, at, more = {}) => editor.ask(method, MAP, { ...editor.find(MAP, at), ...more });
  const cells = async (method, at) => (await ask(method, at)).map(({ range }) => editor.textIn(MAP, range));
  expect(await cells('definition', 'I2')).toEqual(['U2', '=2']);
  expect(await cells('definition', 'U W')).toEqual(['I']);
  expect(await cells('references', 'G2')).toEqual(['@2', '&2', 'G2']);
  expect(await cells('references', '@ ')).toEqual([]);
  expect((await ask('hover', 'I2')).contents.value).toMatch(/It flips the .* at row 2, column 4; /);
  expect(editor.edited(MAP, await ask('rename', '=2', { newName: '3' }))).toBe(
    text.replace('I2 U2 =2', 'I3 U3 =3'),
  );
  await expect(ask('rename', '&2', { newName: '3' })).rejects.toThrow('taken by the lever');
});

test('where a space is a tile, indentation counts and nothing takes a number', async () => {
  const tiles = Object.entries({
    '#': 'wall',
    ' ': 'floor',
    '@': 'start',
    '>': 'exit',
    '/': 'lever',
    '+': 'gate',
  });
  const editor = await editing('  #####\n###@ /#\n#>+   #\n#######\n', {
    ...ownTiles(),
    'tiles.json': JSON.stringify({ mode: 'replace', tiles: tiles.map(([glyph, role]) => ({ glyph, role })) }),
  });
  expect(await editor.diagnostics(MAP)).toEqual([]);
  expect((await editor.ask('hover', MAP, editor.find(MAP, '#'))).contents.value).toBe(
    'Row 1, column 3: wall',
  );
  const offered = await editor.ask('completion', MAP, editor.find(MAP, '/', 1));
  expect(offered.map(({ label }) => label)).toEqual(tiles.map(([glyph]) => glyph));
  await expect(editor.ask('rename', MAP, { ...editor.find(MAP, '/'), newName: '2' })).rejects.toThrow(
    'no numbers',
  );
});

test('quick fixes mend one problem, and fix-all mends what is certain', async () => {
  const editor = await editing(`\ufeff${CLEAN.replace('P', 'p').replace('WXW', '#XW')}`);
  const actions = (only) =>
    editor.ask('codeAction', MAP, { range: WHOLE, context: { diagnostics: [], only } });
  const fixes = await actions(['quickfix']);
  expect(fixes.map(({ edit }) => editor.edited(MAP, edit))).toEqual([
    CLEAN.replace('P', 'p').replace('WXW', '#XW'),
    `\ufeff${CLEAN.replace('WXW', '#XW')}`,
    `\ufeff${CLEAN.replace('P', 'p')}`,
  ]);
  const [all] = await actions(['source.fixAll']);
  expect(editor.edited(MAP, all.edit)).toBe(CLEAN.replace('WXW', '#XW'));
});

test('formats as fmt does, and leaves alone what fmt would', async () => {
  const editor = await editing(`\ufeff${WIRED.replace(/ +/g, ' ').replaceAll('\n', '\r\n')}`);
  expect(editor.edited(MAP, await editor.ask('formatting', MAP))).toBe(WIRED);
  for (const text of [WIRED, `My notes\n${WIRED}`]) {
    await editor.change(MAP, [{ text }]);
    expect(await editor.ask('formatting', MAP)).toEqual([]);
  }
});

test('colours each cell by its role, and each pair alike', async () => {
  const editor = await editing(
    WIRED.replace('.', '🌲').replace('P', '?'),
    ownTiles({ glyph: '🌲', role: 'prop' }),
  );
  const { tokenTypes, tokenModifiers } = editor.server.capabilities.semanticTokensProvider.legend;
  const decode = ({ data }) => {
    let [line, character] = [0, 0];
    return Array.from({ length: data.length / 5 }, (_, index) => {
      const [down, right, length, type, modifiers] = data.slice(index * 5);
      [line, character] = [line + down, (down ? 0 : character) + right];
      const text = editor.textIn(MAP, {
        start: { line, character },
        end: { line, character: character + length },
      });
      return `${text} ${tokenTypes[type]} ${tokenModifiers[Math.log2(modifiers)]}`;
    });
  };
  const tokens = decode(await editor.ask('semanticTokens/full', MAP));
  expect(tokens).toHaveLength(7 * 5 - 1);
  expect([...new Set(tokens)]).toEqual([
    'W wall terrain',
    'L2 lever yellow',
    'G2 gate yellow',
    'Y plate pink',
    'G gate pink',
    '🌲 prop prop',
    '. floor terrain',
    'X exit special',
  ]);
  const range = { start: { line: 2, character: 0 }, end: { line: 2, character: 9 } };
  expect(decode(await editor.ask('semanticTokens/range', MAP, { range }))).toEqual(tokens.slice(13, 20));
});

test('draws the unsaved text, and finds its cells both ways', async () => {
  const editor = await editing(WIRED, { [MAP]: CLEAN });
  const ask = (name, params) =>
    editor.rpc.sendRequest(`wayout/${name}`, { uri: editor.uriOf(MAP), ...params });
  const { title, summary, picture } = await ask('preview', { wiring: false });
  expect([title, summary.slice(0, 5)]).toEqual(['Keep', '7 × 5']);
  expect(await sharp(Buffer.from(picture.png, 'base64')).metadata()).toMatchObject({
    width: 112,
    height: 80,
  });
  expect(await ask('cellAt', editor.find(MAP, 'G2'))).toBe(10);
  expect(editor.textIn(MAP, await ask('cellRange', { cell: 10 }))).toBe('G2');
  expect(await ask('cellRange', { cell: 35 })).toBeNull();
});

test('Play serves a page with the unsaved text in its link', async () => {
  const editor = await editing(WIRED, { [MAP]: CLEAN });
  const play = () => editor.rpc.sendRequest('workspace/executeCommand', { command: 'wayout.playMap' });
  const address = new URL(await play());
  expect(decodeLevel(address.hash.slice(1)).text).toBe(WIRED);
  expect([address.hostname, (await fetch(address)).status]).toEqual(['localhost', 200]);
  const root = 'http://localhost:1/proxy/2/';
  expect(await editor.rpc.sendRequest('wayout/play', { uri: editor.uriOf(MAP), root })).toBe(
    `${root}play/${address.hash}`,
  );
  expect(await (await fetch(address)).text()).toContain('href="/proxy/2/');
  await editor.change(MAP, [{ text: WIRED.replace('P', '.') }]);
  await expect(play()).rejects.toThrow('needs a start');
});
