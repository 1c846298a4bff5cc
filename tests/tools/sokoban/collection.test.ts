import { expect, test } from 'vitest';
import { readCollection } from '../../../tools/sokoban/collection.ts';

const [A, B] = ['#####\n#@$.#\n#####', '  ####\n###  #\n#+$*$.#\n#######'];
const titlesOf = (text: string) => readCollection(text).puzzles.map(({ title }) => title);

test.each([
  ['above, after a heading', `; Set\n; About it\n\n; One\n\n${A}\n\n; Two\n\n${B}\n`],
  ['touching from above', `One\n${A}\n\nTwo\n${B}`],
  ['touching from below', `${A}\n; One\n\n${B}\n; Two\n`],
  ['as keys below', `Title: Set\n\n1\n${A}\nTitle: One\nAuthor: Me\n\n2\n${B}\nTitle: Two\n`],
  ['as keys below, apart', `${A}\n\nTitle: One\n\n${B}\n\nTitle: Two\n`],
  ['as keys above', `Title: One\n\n${A}\n\nTitle: Two\n\n${B}\n`],
  ['above, with no blank line', `;One\n${A}\n;Two\n${B}\n`],
  ['below, with no blank line', `${A}\n;One\n${B}\n;Two\n`],
  ['among saved games', `:: notes ::\n\nOne\n\n${A}\n\nSolution/Moves\nRrrUlldddR\n\nTwo\n\n${B}\n`],
])('titles are found %s', (_, text) => {
  for (const ending of ['\n', '\r\n', '\r'])
    expect(titlesOf(text.replaceAll('\n', ending))).toEqual(['One', 'Two']);
});

test('saved games and dates are no part of a tagline, however short', () => {
  const text = `Set\nby Ann Lee\n\nDull\n\n${A}\nDate: 2010\n\nSolution/Moves\nR\n\nTwo\n\n${B}\n\nBest Solution 5/2\nRdrU\n\x1a`;
  expect(readCollection(text)).toMatchObject({
    author: 'Ann Lee',
    puzzles: [
      { title: 'Dull', notes: '' },
      { title: 'Two', notes: '' },
    ],
  });
});

test('a row of blocks on sockets is part of its board, and a longer line of stars is not', () => {
  const rowsOf = (text: string) => readCollection(text).puzzles.map(({ rows }) => rows.join('\n'));
  expect(rowsOf(` ***\n${A}\n* * *`)).toEqual([` ***\n${A}\n* * *`]);
  expect(rowsOf(`*********\n${A}\n*********\n\n*********\n`)).toEqual([A]);
});

test('a collection keeps its own credit, and a puzzle its number, name and author', () => {
  const text = `Collection: Set\nAuthor: All\nCopyright: 2001\n\n; 7\n'Duh'\n\n${A}\nAuthor: Me\n\n#8\n\n${B}`;
  expect(readCollection(text)).toMatchObject({
    title: 'Set',
    author: 'All',
    notes: 'Copyright: 2001',
    puzzles: [
      { title: '7: Duh', author: 'Me', line: 8 },
      { title: '#8', author: undefined },
    ],
  });
});

test.each([
  '--4#|3#2-#|#+$*$.#|7#',
  '__####\n###__#\n#PbBb.#\n#######',
  '2-2(2#)\n3#  #\n#+$*$.#\n7#',
  B.replace(/^/gm, '   '),
])('%j is the same board', (text) =>
  expect(readCollection(text).puzzles).toMatchObject([{ rows: B.split('\n') }]),
);

test.each([
  ['#####\n#@x.#\n#####', 2, /"x" is not part/],
  ['#####\n#@\t.#\n#####', 2, /A tab/],
  ['#####\n# $.#\n#####', 1, /no players/],
  [`${A}\n${A}`, 1, /2 players/],
  ['5#|#@$.#|9999(9999(9999#))', 1, /too long/],
  ['2000#|#@$.#|5#', 1, /1024 cells a side/],
])('%j is refused at its line', (text, line, message) => {
  expect(readCollection(text).puzzles).toMatchObject([
    { fault: { line, message: expect.stringMatching(message) } },
  ]);
});
