import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadPack } from '../../../tools/pack/load.ts';
import { faultOfAccent } from '../../../tools/publish/brand/accent.ts';
import { safeBytesOf } from '../../../tools/publish/brand/image.ts';
import { tempFolder } from '../../support/cli.ts';
import { ROOT } from '../../support/paths.ts';

const blank = () => sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
const [PNG, JPEG] = [await blank().png().toBuffer(), await blank().jpeg().toBuffer()];
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"><script>alert(1)</script></svg>';

async function read(site, files = {}, prepare: (folder: string) => void = () => {}) {
  const folder = tempFolder({
    'club/wayout.config.json': JSON.stringify({ site }, null, 2),
    'club/levels/a.txt': 'WWWW\nWPXW\nWWWW\n',
    'secret.png': PNG,
    ...Object.fromEntries(Object.entries<string>(files).map(([name, file]) => [`club/${name}`, file])),
  });
  prepare(folder);
  const { reports, branding } = await loadPack(join(folder, 'club/levels'));
  const found = reports.flatMap(({ diagnostics }) => diagnostics);
  return {
    branding: branding!,
    said: found.map(({ line, severity, message }) => `${line} ${severity} ${message}`).join('\n'),
    html: branding?.about?.html(({ format }) => `/own.${format}`),
  };
}

describe('the accent', () => {
  test('is judged as WCAG has it, against the lightest panel', () => {
    expect(readFileSync(join(ROOT, 'site/styles/tokens.css'), 'utf8')).toContain('--raised: #1f1d2e');
    expect(faultOfAccent('#848484')?.message).toContain('4.4:1');
    expect(['#868686', '#FFF', '#ffd95a'].map(faultOfAccent)).toEqual([undefined, undefined, undefined]);
  });

  test('the colour that is suggested passes', () => {
    const passes = (rgb) => {
      const help = faultOfAccent(`#${rgb.toString(16).padStart(6, '0')}`)?.help;
      return !help || faultOfAccent(/#\w{6}/.exec(help)![0]) === undefined;
    };
    fc.assert(fc.property(fc.nat(0xffffff), passes), { seed: 14, examples: [[0], [0xff]] });
  });
});

test.each([
  [{ accent: '#003' }, {}, /^3 error The accent "#003" is too dark/],
  [{ language: 'en-a' }, {}, /^3 error "en-a" is not a language tag/],
  [{ links: [{ label: 'x', url: 'javascript:alert(1)' }] }, {}, /^6 error/],
  [{ logo: 'gone.png' }, {}, /^3 error There is no file "gone.png"/],
  [{ about: '../secret.png' }, {}, /^3 error .* not a relative path inside/],
  [{ logo: 'a.png' }, { 'a.png': '<html>' }, /^3 error .* not in a format/],
  [{ icon: 'a.jpg' }, { 'a.jpg': JPEG }, /^3 error .* not in a format/],
  [{ icon: 'a.png' }, { 'a.png': Buffer.from(PNG).fill(7, 60, 64) }, /^3 error .* is damaged/],
  [{ icon: 'a.svg' }, { 'a.svg': SVG.replace(/viewBox=".*?"/, '') }, /^3 error .* without a viewBox/],
  [{ logo: 'a.png', icon: 'b.svg' }, { 'a.png': JPEG, 'b.svg': `\ufeff${SVG}` }, /^$/],
])('%j is judged at its line', async (site, files, expected) => {
  expect((await read(site, files)).said).toMatch(expected);
});

test('an SVG is published as an image inside another, where its scripts cannot run', async () => {
  const published = safeBytesOf((await read({ logo: 'a.svg' }, { 'a.svg': SVG })).branding.logo!);
  expect(String(published)).not.toContain('script');
  expect(await sharp(published).metadata()).toMatchObject({ width: 4, height: 2 });
});

describe('the About page', () => {
  const about = (text, prepare?) =>
    read(
      { about: 'doc/about.md', tabs: { games: false } },
      { 'doc/about.md': text, 'é a.png': PNG },
      prepare,
    );

  test('is Markdown, with pictures from the project', async () => {
    const { said, html } = await about(
      '\ufeff# Us\r\n\r\n[![we][p]](https://a.example/?b&c) `<b>`\r\n\r\n[p]: <../é a.png>',
    );
    expect(said).toBe('');
    expect(html).toContain('<h1>Us</h1>');
    expect(html).toContain('<a href="https://a.example/?b&amp;c"><img src="/own.png" alt="we" /></a>');
  });

  test.each([
    ['<script>alert(1)</script>', 'warning Raw HTML'],
    ['a <img src=x onerror=alert(1)>', 'warning Raw HTML'],
    ['[a](javascript:alert(1))', 'not an http'],
    ['[a](JaVa&#83;cript:alert(1))', 'not an http'],
    ['[a](javascript\\:alert(1))', 'not an http'],
    ['<data:text/html,a>', 'not an http'],
    ['[a](../games/#maze)', 'switches off'],
    ['![a](https://a.example/a.png)', 'error The site shows no picture from elsewhere'],
    ['![a](../../secret.png)', 'error "../../secret.png" is not a relative path'],
    ['![a](%2e%2e/%2e%2e/secret.png)', 'is not a relative path'],
    ['![a](link.png)', 'leads out of the pack'],
    ['![a](../wayout.config.json)', 'not in a format'],
    ['![a](gone.png)', 'error There is no file'],
  ])('%s is reported at its line, and is not published', async (text, expected) => {
    const link = (folder) => symlinkSync(join(folder, 'secret.png'), join(folder, 'club/doc/link.png'));
    const { said, html } = await about(`Hello.\n\n${text}\n`, link);
    expect(said).toMatch(/^3 [^\n]*$/);
    expect(said).toContain(expected);
    expect(html!.replace(/<\/?p>/g, '')).not.toContain('<');
  });
});
