import { randomBetween } from '../../game/sim/random.ts';

export const TRIGGER_LAYOUTS = ['open', 'cluttered', 'maze', 'shortcuts', 'open shortcuts'] as const;

/**
 * A map whose triggers can be fired in any order, with a key and a boss: the worst case for the shortest route.
 * Their gates stand in a row before the exit, or as `shortcuts` in the walls of a maze.
 */
export function manyTriggers(
  layout: (typeof TRIGGER_LAYOUTS)[number],
  triggers: number,
  seed = 1,
  [width, height] = [80, 55],
) {
  const generator = { random: Math.imul(seed, 7919) };
  const between = (low: number, high: number) => randomBetween(generator, low, high);
  const cells = Array.from({ length: height }, () => Array<string>(width).fill('W'));
  const put = (token: string, fits: (x: number, y: number) => boolean) => {
    for (;;) {
      const [x, y] = [between(1, width - 2), between(1, height - 4)];
      if (fits(x, y)) return void (cells[y][x] = token);
    }
  };
  if (layout === 'open' || layout === 'cluttered') {
    for (let y = 1; y < height - 3; y++)
      for (let x = 1; x < width - 1; x++)
        cells[y][x] = layout === 'cluttered' && x > 1 && y % 2 && between(0, 2) === 0 ? 'W' : '.';
  } else {
    cells[1][1] = '.';
    for (const trail = [[1, 1]]; trail.length > 0;) {
      const [x, y] = trail.at(-1)!;
      const ways = [[2, 0], [-2, 0], [0, 2], [0, -2]] // prettier-ignore
        .filter(([dx, dy]) => x + dx < width - 1 && y + dy < height - 3 && cells[y + dy]?.[x + dx] === 'W');
      if (ways.length === 0) trail.pop();
      else {
        const [dx, dy] = ways[between(0, ways.length - 1)];
        cells[y + dy / 2][x + dx / 2] = cells[y + dy][x + dx] = '.';
        trail.push([x + dx, y + dy]);
      }
    }
  }
  const hall = layout === 'open shortcuts' ? 16 : Infinity;
  if (hall < Infinity) for (let y = 1; y < hall; y++) cells[y].fill('.', 1, hall);
  cells[1][1] = 'P';
  cells[height - 3][1] = cells[height - 4][1] = '.';
  cells[height - 2].fill('.', 1, width - 1);
  cells[height - 2][width - 2] = 'X';
  const isLoneWall = (x: number, y: number) =>
    cells[y][x] === 'W' && y % 2 === 1 && cells[y][x - 1] === '.' && cells[y][x + 1] === '.';
  for (let index = 0; index < triggers; index++) {
    put('L', (x, y) => cells[y][x] === '.' && x < hall && y < hall);
    if (layout.endsWith('shortcuts')) put('G', isLoneWall);
    else cells[height - 2][3 + 2 * index] = 'G';
  }
  for (const token of 'KB') put(token, (x, y) => cells[y][x] === '.');
  return cells.map((row) => `${row.join('')}\n`).join('');
}
