import { randomBetween } from '../../game/sim/random.ts';

type Cells = string[][];
type Between = (low: number, high: number) => number;

const solid = (width: number, height: number): Cells =>
  Array.from({ length: height }, () => Array(width).fill('W'));

function fill(cells: Cells, x: number, y: number, width: number, height: number, token = '.') {
  for (const row of cells.slice(y, y + height)) row.fill(token, x, x + width);
}

/** Puts each token on a random floor cell, right of column `from`. */
function scatter(cells: Cells, between: Between, tokens: string, from = 0) {
  const free = cells.flatMap((row, y) =>
    row.flatMap((token, x) => (token === '.' && x >= from ? [[x, y]] : [])),
  );
  for (const token of tokens.slice(0, free.length)) {
    const [[x, y]] = free.splice(between(0, free.length - 1), 1);
    cells[y][x] = token;
  }
}

/** Corridors one cell wide, with a few loops. */
function labyrinth(between: Between) {
  const cells = solid(2 * between(8, 16) + 1, 2 * between(6, 11) + 1);
  const carve = (x: number, y: number) => {
    cells[y][x] = '.';
    const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]]; // prettier-ignore
    while (sides.length > 0) {
      const [[dx, dy]] = sides.splice(between(0, sides.length - 1), 1);
      const beyond = cells[y + 2 * dy]?.[x + 2 * dx];
      if (!beyond || (beyond === '.' && between(0, 20) > 0)) continue;
      cells[y + dy][x + dx] = '.';
      if (beyond === 'W') carve(x + 2 * dx, y + 2 * dy);
    }
  };
  carve(1, 1);
  cells[1][1] = 'P';
  return cells;
}

/** A start room, a gate one or two cells wide, and a room of the given size from column 8 on. */
function twoRooms(between: Between, width: number, height: number) {
  const cells = solid(width + 9, Math.max(height, 5) + 2);
  fill(cells, 1, 1, 6, 5);
  fill(cells, 8, 1, width, height);
  fill(cells, 7, between(1, Math.min(height - 1, 4)), 1, between(1, 2), 'G');
  cells[3][1] = 'P';
  cells[5][between(2, 5)] = between(0, 1) ? 'L' : 'Y';
  return cells;
}

const inRoom = (size: [number, number], tokens: (between: Between) => string) => (between: Between) => {
  const cells = twoRooms(between, between(...size), between(...size));
  scatter(cells, between, tokens(between), 8);
  return cells;
};

const inLabyrinth = (tokens: (between: Between) => string) => (between: Between) => {
  const cells = labyrinth(between);
  scatter(cells, between, tokens(between), 4);
  return cells;
};

const KINDS = {
  maze: inLabyrinth((between) => `XK${'N'.repeat(between(2, 9))}${'S'.repeat(between(5, 50))}`),
  'boss in a maze': inLabyrinth((between) => `XKB${'N'.repeat(between(0, 3))}`),
  'chaser pack': inRoom([8, 20], (between) => `XK${'N'.repeat(between(5, 16))}${'W'.repeat(between(0, 14))}`),
  'small arena': inRoom([3, 7], () => 'XBK'),
  'cluttered arena': inRoom(
    [8, 16],
    (between) => `XBK${'N'.repeat(between(0, 5))}${'W'.repeat(between(3, 18))}${'S'.repeat(between(0, 25))}`,
  ),

  /** Up to 44 cells of spikes. The long ones have niches to wait in. */
  'spike corridor'(between: Between) {
    const length = between(8, 44);
    const cells = solid(length + 8, 5);
    fill(cells, 1, 2, length + 6, 1);
    fill(cells, 4, 2, length, 1, 'S');
    if (length > 22) for (let x = between(9, 14); x < length + 4; x += between(7, 12)) cells[1][x] = '.';
    cells[2][1] = 'P';
    cells[2][length + 6] = 'X';
    return cells;
  },

  /** A lever, a plate and the key lie among the spikes. */
  'spike field'(between: Between) {
    const [width, height] = [between(8, 16), between(6, 13)];
    const cells = solid(width + 10, height + 2);
    fill(cells, 1, 1, width + 3, height);
    scatter(cells, between, 'LYK', 4);
    for (const row of cells) for (let x = 4; x < width + 4; x++) if (row[x] === '.') row[x] = 'S';
    scatter(cells, between, `P${'N'.repeat(between(0, 1))}`);
    cells[1].splice(width + 4, 5, ...'G.G.X');
    return cells;
  },

  /** An L-shaped arena wraps the start room, so the boss wakes at once, behind a wall. */
  'early boss'(between: Between) {
    const cells = twoRooms(between, between(5, 12), between(11, 15));
    fill(cells, 1, 7, 7, cells.length - 8);
    scatter(cells, between, `XBK${'N'.repeat(between(0, 3))}`, 8);
    return cells;
  },
};

export const HARD_KINDS = Object.keys(KINDS) as (keyof typeof KINDS)[];

/** A map that is unkind in one way, different for each seed. A few are unbeatable by chance. */
export function hardMap(kind: keyof typeof KINDS, seed: number) {
  const generator = { random: Math.imul(seed, 7919) };
  const cells = KINDS[kind]((low, high) => randomBetween(generator, low, high));
  return cells.map((row) => `${row.join('')}\n`).join('');
}
