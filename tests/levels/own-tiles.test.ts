import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { tempFolder, wayout } from '../support/cli.ts';
import { ROGUELIKE, roguelikeTiles } from '../support/roguelike.ts';

const report = (cwd: string, ...args: string[]) =>
  JSON.parse(wayout([...args, '--format', 'json'], { cwd }).stdout);
const rulesBroken = (cwd: string) => report(cwd, 'lint').diagnostics.map(({ rule }) => rule);
const project = (map: string, files = {}) =>
  tempFolder({ ...roguelikeTiles(), 'levels/a.txt': map, ...files });

describe('a registry that replaces the tiles', () => {
  test('the example lints clean, is formatted and is won by the bot', () => {
    expect(rulesBroken(ROGUELIKE)).toEqual([]);
    expect(wayout(['fmt', '--check'], { cwd: ROGUELIKE }).status).toBe(0);
    const verdicts = report(ROGUELIKE, 'solve').levels.map(({ verdict }) => verdict);
    expect(verdicts).toEqual(['verified', 'verified', 'verified']);
  });

  test('fmt keeps its glyphs, and inspect reads their pairs', () => {
    const cwd = project('# # # # # #\n#  @   /2 +2 > #\n# # # # # #');
    wayout(['fmt'], { cwd });
    expect(readFileSync(join(cwd, 'levels/a.txt'), 'utf8')).toBe(
      '# # #  #  # #\n# @ /2 +2 > #\n# # #  #  # #\n',
    );
    expect(report(cwd, 'inspect').levels[0]).toMatchObject({
      start: [1, 1],
      exit: [4, 1],
      triggers: [{ at: [2, 1], opens: [[3, 1]] }],
    });
  });

  test('a built-in glyph is unknown', () => {
    expect(rulesBroken(project('#####\n#@W>#\n#####\n'))).toEqual(['unknown-tile']);
  });

  test('a solid prop blocks the proof, under its own name', () => {
    const { diagnostics } = report(project('#####\n#@|>#\n#####\n'), 'lint');
    expect(diagnostics).toMatchObject([
      { rule: 'unbeatable', message: expect.stringContaining('gravestone at 2:3') },
    ]);
  });

  test('a preview draws each variant from its own square of the PNG', async () => {
    const colours = [
      [255, 0, 0],
      [0, 255, 0],
      [0, 0, 255],
    ];
    const strip = sharp(Buffer.from(colours.flat()), { raw: { width: 3, height: 1, channels: 3 } });
    const cwd = project('# # # # #\n# |3 | |2 #\n# @ . > #\n# # # # #\n', {
      'gravestones.png': await strip.png().toBuffer(),
    });
    wayout(['preview', '--out', 'out', '--tile', '16'], { cwd });
    const strongestChannel = async (x: number) => {
      const middle = { left: x * 16 + 8, top: 16 + 4, width: 1, height: 1 };
      const pixel = await sharp(join(cwd, 'out/custom_a.png')).extract(middle).removeAlpha().raw().toBuffer();
      return pixel.indexOf(Math.max(...pixel));
    };
    expect(await Promise.all([1, 2, 3].map(strongestChannel))).toEqual([2, 0, 1]);
  });
});

describe('a registry that extends the tiles', () => {
  const extending = (...tiles) => ({ 'tiles.json': JSON.stringify({ tiles }) });

  test('its glyphs work beside the built-in ones', () => {
    const cwd = project('WWWWWW\nWP¬GXW\nWWWWWW\n', extending({ glyph: '¬', role: 'lever' }));
    expect(report(cwd, 'solve').levels[0].verdict).toBe('verified');
  });

  test('it can take over a built-in glyph', () => {
    const cwd = project('WWWWW\nWPCXW\nWWWWW\n', extending({ glyph: 'C', role: 'prop', solid: true }));
    expect(rulesBroken(cwd)).toEqual(['unbeatable']);
  });

  test('the rules about the desktop game are off', () => {
    const map = 'WWWWW\nWX.PW\nWWWWW\n';
    expect(rulesBroken(tempFolder({ 'levels/a.txt': map }))).toEqual(['desktop-spawn']);
    expect(rulesBroken(project(map, extending({ glyph: '^', role: 'spikes' })))).toEqual([]);
  });
});
