import { randomBetween } from '../../game/sim/random.ts';
import { repairMap } from '../../tools/lint/fix.ts';

const ROOM_WIDTH = 15;
const ROOM_HEIGHT = 13;
const PROPS = ['T3', 'C2', 'D17', 'M9', 'M31', 'F', 'J4', 'O5', 'O12', 'A2', 'E7', 'R3'];

/**
 * A furnished map that lints clean, different for each seed: a chain of rooms that winds down the map,
 * with levers, plates, gates, spikes and chasers on the way, and a key, a boss and the exit at the end.
 */
export function generateMap(width: number, height: number, seed: number) {
  const generator = { random: Math.imul(seed, 7919) };
  const between = (low: number, high: number) => randomBetween(generator, low, high);
  const cells = Array.from({ length: height }, () => Array<string>(width).fill('W'));
  const columns = Math.floor((width - 1) / ROOM_WIDTH);
  const count = columns * Math.floor((height - 1) / ROOM_HEIGHT);
  // Eight numbered pairs, then a bare one that shuts the boss in.
  const gateEvery = Math.ceil(count / 8);

  for (let index = 0; index < count; index++) {
    const row = Math.floor(index / columns);
    const column = row % 2 ? columns - 1 - (index % columns) : index % columns;
    const put = (x: number, y: number, token: string) => {
      cells[row * ROOM_HEIGHT + y][column * ROOM_WIDTH + x] = token;
    };
    for (let y = 1; y < ROOM_HEIGHT; y++) for (let x = 1; x < ROOM_WIDTH; x++) put(x, y, '.');
    for (let prop = 0; prop < 6; prop++)
      put(between(1, 5), between(10, 12), PROPS[between(0, PROPS.length - 1)]);
    if (index === 0) put(3, 3, 'P');
    if (index === count - 1) {
      put(8, 4, 'B');
      put(12, 11, 'X');
      break;
    }
    if (between(0, 2) === 0) for (let y = 1; y < ROOM_HEIGHT; y++) put(6, y, 'S');
    if (index > 0 && between(0, 3) === 0) put(between(8, 11), between(4, 8), 'N');
    const beforeBoss = index === count - 2;
    if (beforeBoss) put(12, 11, 'K');
    const pair = beforeBoss ? '' : String(2 + Math.floor(index / gateEvery));
    const gated = beforeBoss || index % gateEvery === 0;
    if (gated) put(between(9, 13), between(1, 2), (between(0, 1) ? 'L' : 'Y') + pair);
    for (const offset of [0, 1]) {
      const door = gated ? `G${pair}` : '.';
      if (index % columns === columns - 1) put(8 + offset, ROOM_HEIGHT, door);
      else put(row % 2 ? 0 : ROOM_WIDTH, 6 + offset, door);
    }
  }
  return cells.map((row) => `${row.join(' ')}\n`).join('');
}

export const fixMap = (text, options = {}) => repairMap(text, options).text;
