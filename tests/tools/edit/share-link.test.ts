import { createHash } from 'node:crypto';
import crc32 from 'crc-32';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../../game/level/limits.ts';
import { THEMES } from '../../../game/level/themes.ts';
import { LinkError, packFragment } from '../../../tools/edit/fragment.ts';
import { fileDetails } from '../../../tools/edit/level-file.ts';
import { decodeLevel, encodeLevel } from '../../../tools/edit/share-link.ts';

const shared = (text, sidecar = {}, name = 'vault') => ({
  text,
  details: fileDetails({ name, text, sidecar }),
});
const LEVEL = shared('WWWWW\nWP.XW\nWWWWW\n', { title: 'Die Höhle <b>', theme: 'frost' });

function faultOf(run) {
  try {
    run();
    return 'none';
  } catch (error) {
    expect(error).toBeInstanceOf(LinkError);
    return error.fault;
  }
}
const faultOfLink = (fragment) => faultOf(() => decodeLevel(fragment));

function sealed(bytes) {
  const data = Buffer.from(bytes).toString('base64url');
  return `1.${data}.${(crc32.bstr(data) >>> 0).toString(16).padStart(8, '0')}`;
}

describe('share links', () => {
  it('carry any text and details unchanged, in characters that need no escaping', () => {
    const text = fc.string({ unit: 'binary' });
    const sidecar = fc.record({
      title: text,
      author: text,
      tags: fc.array(text),
      theme: fc.constantFrom(...THEMES),
    });
    fc.assert(
      fc.property(text, sidecar, text, (map, fields, name) => {
        const fragment = encodeLevel(shared(map, fields, name));
        expect(fragment).toMatch(/^[\w.-]+$/);
        expect(decodeLevel(`#${fragment}`)).toEqual(shared(map, fields, name));
      }),
    );
  });

  it('still reads a link of version 1', () => {
    expect(
      decodeLevel(
        '1.i1ZKLi0uyc-NL0sszSlR0qlWKslIzU1VslJKK8ovBgoolWSW5ID4LpmpCh6Ht2XkpCrYJNkp1cZyhYMAV3iAXgSQBLMB.2ca57824',
      ),
    ).toEqual(LEVEL);
  });

  it('knows a link that is cut short anywhere', () => {
    const fragment = encodeLevel(LEVEL);
    for (let length = 1; length < fragment.length; length++) {
      expect(faultOfLink(fragment.slice(0, length))).toBe('cut-short');
      expect(faultOfLink(`${fragment.slice(0, length)}%E2%80%A6`)).toBe('cut-short');
    }
    expect(faultOfLink('#')).toBe('empty');
  });

  it('forgives the punctuation of a sentence around it', () => {
    expect(decodeLevel(`${encodeLevel(LEVEL)}).`)).toEqual(LEVEL);
  });

  it('notices any changed character, and a newer version', () => {
    const fragment = encodeLevel(LEVEL);
    for (let at = 2; at < fragment.length; at++) {
      const changed = fragment.slice(0, at) + (fragment[at] === 'a' ? 'b' : 'a') + fragment.slice(at + 1);
      expect(faultOfLink(changed)).not.toBe('none');
    }
    expect(faultOfLink(`2${fragment.slice(1)}`)).toBe('newer');
  });

  it('refuses a map past the limit, in both directions', () => {
    const header = '["a",{}]\n';
    expect(faultOfLink(packFragment(1, header + 'W'.repeat(MAX_FILE_BYTES)))).toBe('none');
    expect(faultOfLink(packFragment(1, header + 'W'.repeat(MAX_FILE_BYTES + 1)))).toBe('too-large');
    expect(faultOf(() => encodeLevel(shared('W'.repeat(MAX_FILE_BYTES + 1))))).toBe('too-large');
    const noise = createHash('shake256', { outputLength: 800_000 }).digest('base64');
    expect(faultOf(() => encodeLevel(shared(noise)))).toBe('too-large');
  });

  it('stops decompressing at the limit, before it meets damage further on', () => {
    const data = Buffer.from(packFragment(1, 'W'.repeat(MAX_FILE_BYTES * 1.5)).split('.')[1], 'base64url');
    expect(faultOfLink(sealed(data.subarray(0, -50)))).toBe('too-large');
  });

  it('meets any other input with a link error', () => {
    const headers = fc.oneof(
      fc.json(),
      fc.json().map((json) => `["id",${json}]`),
      fc.string(),
    );
    const inputs = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array({ minLength: 1, maxLength: 200 }).map(sealed),
      headers.filter((header) => !header.endsWith('{}]')).map((header) => packFragment(1, `${header}\nW`)),
    );
    fc.assert(
      fc.property(inputs, (fragment) => faultOfLink(fragment) !== 'none'),
      { numRuns: 1500 },
    );
  });
});
