import { expect, test } from 'vitest';
import { didYouMean } from '../../../tools/lint/nearest.ts';

const KNOWN = ['theme', 'tiles', 'floor', 'plate', 'description'];

test.each([
  ['Theme', 'theme'],
  ['tehme', 'theme'],
  ['flor', 'floor'],
  ['desc', 'description'],
  ['discriptoin', 'description'],
])('%s is taken for %s', (typed, meant) => expect(didYouMean(typed, KNOWN)).toContain(meant));

test.each(['title', 'door', 'player'])('%s is another word, and gets no guess', (typed) =>
  expect(didYouMean(typed, KNOWN)).toBe(''),
);
