import { expect, test } from 'vitest';
import { addressFrom } from '../../../tools/pack/address.ts';

test.each([
  ['sub', '/sub/'],
  ['/sub', '/sub/'],
  ['./sub/', '/sub/'],
  [' //a//b// ', '/a/b/'],
  ['/~me/@a+b', '/~me/@a+b/'],
  ['', '/'],
  ['/', '/'],
  ['/mes niveaux/é', '/mes%20niveaux/%C3%A9/'],
  ['/mes%20niveaux/', '/mes%20niveaux/'],
  ['/a"<b>&$', '/a%22%3Cb%3E%26%24/'],
])('--base %j means %s', (base, expected) => {
  expect(addressFrom({ base })).toEqual({ base: expected });
});

test.each([
  [{ site: 'https://me.example.org/pack' }, '/pack/'],
  [{ site: 'me.example.org/pack/index.html' }, '/pack/'],
  [{ site: 'https://ME.example.org', base: 'pack' }, '/pack/'],
  [{ site: 'https://me.example.org/pack/', base: '/pack' }, '/pack/'],
  [{ base: 'https://me.example.org/pack' }, '/pack/'],
  [{ site: 'https://me.example.org' }, '/'],
])('%j is published at %s', (flags, base) => {
  expect(addressFrom(flags)).toEqual({ origin: 'https://me.example.org', base });
});

test('flags win over the config', () => {
  const configured = 'https://example.org/pack/';
  expect(addressFrom({}, configured)).toEqual({ origin: 'https://example.org', base: '/pack/' });
  expect(addressFrom({ base: '/' }, configured)).toEqual({ origin: 'https://example.org', base: '/' });
  expect(addressFrom({ site: 'http://localhost:8' }, configured)).toEqual({
    origin: 'http://localhost:8',
    base: '/',
  });
});

test.each([
  [{ base: '../up' }, /plain path/],
  [{ base: '/a/%2e%2e/' }, /plain path/],
  [{ base: '/a?b' }, /plain path/],
  [{ base: '/100%/' }, /stray %/],
  [{ base: 'C:/Program Files/Git/sub/' }, /Git Bash/],
  [{ site: 'ftp://example.org' }, /web address/],
  [{ site: '/sub/' }, /web address/],
  [{ site: 'not an address' }, /web address/],
  [{ site: 'https://me:secret@example.org' }, /web address/],
  [{ site: 'https://example.org/a/', base: '/b/' }, /agree/],
])('%j is refused', (flags, message) => {
  expect(() => addressFrom(flags)).toThrow(message);
});
