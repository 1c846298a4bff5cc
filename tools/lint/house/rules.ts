// A project's own rules. They are data in its config, and become ordinary rules here.
import { cellX, cellY, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import type { Tile } from '../../../game/level/registry.ts';
import { firstFew, START_OF_FILE, type Problem } from '../../../game/level/source.ts';
import { listed, plural, quoted } from '../../../game/level/words.ts';
import type { Bounds, Config, HouseRule, TileChoice } from '../../../schema/generated/config.js';
import type { LevelRule, Subject } from '../level-rule.ts';

/** One thing that a rule asks: in words, and as a check that tells what a map has instead. */
interface Demand {
  readonly words: string;
  check(subject: Subject): Omit<Problem, 'help'>[];
}

/** A house rule names a tile by any of these. */
export function wordsFor({ glyph, role, name, on }: Tile): string[] {
  return [role, name, glyph, ...(on ? [on] : [])];
}

/** In reading order. */
function cellsNamed({ registry, tiles }: Level, choice: TileChoice): Cell[] {
  const words = [choice].flat();
  const isNamed = registry.tiles.map(
    (tile) => tile !== registry.outside && wordsFor(tile).some((word) => words.includes(word)),
  );
  const cells: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (isNamed[tiles[cell]]) cells.push(cell);
  return cells;
}

/** `chaser or "^"`. */
function choiceInWords(choice: TileChoice): string {
  const words = [choice].flat().map((word) => (/^\p{L}[\p{L} -]+$/u.test(word) ? word : quoted(word)));
  return listed(words, 'or');
}

/** "at most 4", or "from 2 to 4". */
function boundsInWords({ min = 0, max }: Bounds): string {
  if (max === undefined) return `at least ${min}`;
  if (min === max) return max === 0 ? 'no' : `exactly ${max}`;
  return min === 0 ? `at most ${max}` : `from ${min} to ${max}`;
}

function countDemand(count: NonNullable<HouseRule['count']>): Demand {
  const { of, min = 0, max = Infinity } = count;
  const noun = `${choiceInWords(of)} tile`;
  return {
    words: `A map must have ${boundsInWords(count)} ${noun}${(count.max ?? min) === 1 ? '' : 's'}.`,
    check({ level, map, at }) {
      const cells = cellsNamed(level, of);
      const message = `This map has ${plural(cells.length, noun)}.`;
      if (cells.length > max) return [{ ...at(cells.slice(max)), message }];
      return cells.length < min ? [{ ...map.spanOf(0), message }] : [];
    },
  };
}

/** Counts the marked cells in the square round a cell, at one cost for any size of square. */
function squareCounter(level: Level, marked: Uint8Array, reach: number): (cell: Cell) => number {
  const { width, height } = level;
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      inRow += marked[y * width + x];
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1] + inRow;
    }
  }
  return (cell) => {
    const x = cellX(level, cell);
    const y = cellY(level, cell);
    const left = Math.max(0, x - reach);
    const right = Math.min(width, x + reach + 1);
    const top = Math.max(0, y - reach) * stride;
    const bottom = Math.min(height, y + reach + 1) * stride;
    return sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left];
  };
}

function apartDemand({ no, within, of }: NonNullable<HouseRule['apart']>): Demand {
  return {
    words: `No ${choiceInWords(no)} tile may be within ${plural(within, 'cell')} of any ${choiceInWords(of)} tile.`,
    check({ level, at, name, related }) {
      const others = cellsNamed(level, of);
      const marked = new Uint8Array(level.tiles.length);
      for (const cell of others) marked[cell] = 1;
      const countAround = squareCounter(level, marked, within);
      const tooNear = cellsNamed(level, no).filter((cell) => countAround(cell) > marked[cell]);
      return firstFew(tooNear, (cell) => {
        const [x, y] = [cellX(level, cell), cellY(level, cell)];
        const distance = (to: Cell): number =>
          to === cell ? Infinity : Math.max(Math.abs(cellX(level, to) - x), Math.abs(cellY(level, to) - y));
        const nearest = others.reduce((a, b) => (distance(b) < distance(a) ? b : a));
        return {
          ...at(cell),
          message: `This ${tileAt(level, cell).name} tile is ${plural(distance(nearest), 'cell')} from ${name(nearest)}.`,
          help: '',
          related: [related(nearest, 'too near')],
        };
      });
    },
  };
}

function sizeDemand(side: 'width' | 'height', bounds: Bounds): Demand {
  const { min = 0, max = Infinity } = bounds;
  const extent = side === 'width' ? 'wide' : 'tall';
  return {
    words: `A map must be ${boundsInWords(bounds)} cells ${extent}.`,
    check({ level, map, at }) {
      const message = `This map is ${plural(level[side], 'cell')} ${extent}.`;
      if (level[side] > max) return [{ ...at(side === 'width' ? max : max * level.width), message }];
      return level[side] < min ? [{ ...map.spanOf(0), message }] : [];
    },
  };
}

function detailsDemand(keys: NonNullable<HouseRule['require']>): Demand {
  return {
    words: `A level must give its ${listed(keys)}.`,
    check({ details }) {
      const missing = keys.filter((key) => details && String(details[key] ?? '').trim() === '');
      if (missing.length === 0) return [];
      const where = details!.custom ? "details (the .json file of the map's name)" : 'entry in the manifest';
      const message = `There is no ${listed(missing, 'or')} in this level's ${where}.`;
      return [{ ...START_OF_FILE, message }];
    },
  };
}

function asRule(name: string, spec: HouseRule): LevelRule {
  const { severity = 'error', message = '', count, apart, width, height, require } = spec;
  const demands = [
    count && countDemand(count),
    apart && apartDemand(apart),
    width && sizeDemand('width', width),
    height && sizeDemand('height', height),
    require && detailsDemand(require),
  ].filter((demand) => demand !== undefined);
  const words = demands.map((demand) => demand.words).join(' ');
  const own = message.trim().replace(/(?<=[\p{L}\p{N}])$/u, '.');
  return {
    name,
    severity,
    summary: own || words,
    explanation: own ? words : 'This is a house rule of the project.',
    check: (subject) =>
      demands.flatMap(({ words: help, check }) =>
        check(subject).map((found) => ({ ...found, message: `${own} ${found.message}`.trim(), help })),
      ),
  };
}

export function houseRulesOf(specs: Config['houseRules'] = {}): LevelRule[] {
  return Object.entries(specs).map(([name, spec]) => asRule(name, spec));
}
