import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { randomBetween } from '../../game/sim/random.ts';
import { REFERENCE_DATA } from './paths.ts';

/** David W. Skinner's Microban is not ours to ship. It is read in place, where it is there. */
export const MICROBAN = join(REFERENCE_DATA, 'sokoban/microban.xsb');
export const MICROBAN_PUSHES = join(REFERENCE_DATA, 'sokoban/least-pushes.json');
export const hasMicroban = existsSync(MICROBAN);

/** A board made by pulling blocks off their sockets, so that it can be solved. With no pulls, blocks lie anywhere. */
export function generateSokoban(side: number, blockCount: number, seed: number, pulls: number) {
  const generator = { random: seed };
  const below = (limit: number) => randomBetween(generator, 0, limit - 1);
  const isEdge = (lane: number) => lane === 0 || lane === side - 1;
  const walls = Array.from(
    { length: side * side },
    (_, cell) => isEdge(cell % side) || isEdge(Math.floor(cell / side)) || below(7) === 0,
  );
  const pick = (count: number) => {
    const free = walls.flatMap((isWall, cell) => (isWall ? [] : cell));
    return Array.from({ length: count }, () => free.splice(below(free.length), 1)[0]);
  };
  const [first, ...others] = pick(blockCount + 1);
  const sockets = pulls > 0 ? others : pick(blockCount);
  const blocks = new Set(others);
  let hero = first;
  for (let step = 0; step < pulls; step++) {
    const move = [1, -1, side, -side][below(4)];
    if (walls[hero + move] || blocks.has(hero + move)) continue;
    if (below(3) > 0 && blocks.delete(hero - move)) blocks.add(hero);
    hero += move;
  }
  const glyphs = walls.map((isWall, cell) =>
    isWall ? '#' : (cell === hero ? '@+' : blocks.has(cell) ? '$*' : ' .')[Number(sockets.includes(cell))],
  );
  return Array.from({ length: side }, (_, y) => glyphs.slice(y * side, (y + 1) * side).join('')).join('\n');
}
