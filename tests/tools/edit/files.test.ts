import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../game/level/parse.ts';
import { PUZZLE_REGISTRY } from '../../../game/level/registry.ts';
import { writeLevel } from '../../../game/level/write.ts';
import { copyOf, fileDetails, levelName, sidecarText } from '../../../tools/edit/level-file.ts';
import { propose } from '../../../tools/edit/propose.ts';
import { lintMap } from '../../../tools/lint/lint-map.ts';

const LEVELS = join(import.meta.dirname, '../../../levels');
const file = (text, sidecar = {}) => ({ name: 'ice_cave', text, sidecar });

describe('level files', () => {
  it.each([
    ['Höhle des Bären', 'Hohle_des_Baren'],
    ["../King's Hall", 'Kings_Hall'],
    ['洞窟', 'my_level'],
    ['Manifest', 'Manifest_level'],
    ['package', 'package_level'],
  ])('names %s as %s', (wanted, name) => expect(levelName(wanted)).toBe(name));

  it('always have a name that the desktop game takes', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 80 }), (text) =>
        /^[\w-]{1,32}$/.test(levelName(text)),
      ),
    );
  });

  it('have a sidecar with the theme, and only such details as were given', () => {
    expect(JSON.parse(sidecarText(file('', { title: '', tags: [] })))).toEqual({ theme: 'keep' });
    const sidecar = { theme: 'frost', title: 'Brr', tags: ['short'] };
    expect(JSON.parse(sidecarText(file('', sidecar)))).toEqual(sidecar);
  });

  it('come back the same from their details', () => {
    const original = file('PX', { theme: 'cellar', author: 'Ada' });
    expect(copyOf('PX', fileDetails(original))).toEqual(original);
  });
});

describe('a proposal', () => {
  const repository = { url: 'https://github.com/ada/rooms', branch: 'next/#1', folder: 'my levels' };

  it("fills in GitHub's new-file page for the pack's custom folder", () => {
    const text = '# + & %\n@ . >\n';
    const { map, sidecar } = propose(repository, file(text));
    const url = new URL(map.url);
    expect(url.pathname).toBe('/ada/rooms/new/next/%231');
    expect(Object.fromEntries(url.searchParams)).toEqual({
      filename: 'my levels/custom/ice_cave.txt',
      value: text,
    });
    expect(sidecar).toBeNull();
  });

  const signIn = (url) => `https://github.com/login?return_to=${encodeURIComponent(url)}`;

  it('leaves the text out of an address that a visitor who is signed out could not open', () => {
    const room = 8191 - signIn(propose(repository, file('')).map.url).length;
    expect(propose(repository, file('W'.repeat(room))).map.filledIn).toBe(true);
    const { map } = propose(repository, file('W'.repeat(room + 1)));
    expect(map.filledIn).toBe(false);
    expect([...new URL(map.url).searchParams.keys()]).toEqual(['filename']);
  });

  it('writes the map as fmt would, or else with every row dense that can be', () => {
    const proposed = (text) => propose(repository, file(text), readLevel(text)).map.text;
    expect(proposed('W W\nP X\n')).toBe('WW\nPX\n');
    expect(proposed('L2 G2\nPX\n')).toBe('L2 G2\nP  X\n');
    const large = `L2 G2${' W'.repeat(58)}\n${`${'W'.repeat(60)}\n`.repeat(60)}`;
    expect(proposed(writeLevel(readLevel(large)))).toBe(large);
  });

  it.each(readdirSync(LEVELS, { recursive: true }).filter((name) => name.endsWith('.txt')))(
    'of %s can be opened signed out, and is the same level',
    (name) => {
      const text = readFileSync(join(LEVELS, name), 'utf8');
      const level = readLevel(text, PUZZLE_REGISTRY);
      const { url, text: proposed } = propose(repository, file(text), level).map;
      // Only the manifest says which dead ends are meant.
      const { map, diagnostics } = lintMap(proposed, {
        registry: PUZZLE_REGISTRY,
        rules: { 'dead-end': 'off' },
      });
      expect(signIn(url).length).toBeLessThanOrEqual(8191);
      expect(writeLevel(map.level)).toBe(writeLevel(level));
      expect(diagnostics).toEqual([]);
    },
  );

  it('has a second file for a theme or title', () => {
    const { sidecar } = propose({ ...repository, folder: '' }, file('PX', { theme: 'frost' }));
    expect(sidecar).toEqual({
      name: 'ice_cave.json',
      path: 'custom/ice_cave.json',
      text: '{\n  "theme": "frost"\n}\n',
    });
  });
});
