// Draws the progression graph.
import { Graph, layout } from '@dagrejs/dagre';
import { cssColour, type Rect, type Size } from '../../../game/art/bitmap.ts';
import type { Colour } from '../../../game/art/palette.ts';
import { groupedBy } from '../../../game/level/collections.ts';
import { tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import type { Role } from '../../../game/level/registry.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised, plural } from '../../../game/level/words.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { gridPlaceOf } from '../../lint/level-rule.ts';
import { progressionOf, type Link, type Place } from './progression.ts';
import { ink, sheet, shortened, text, widthOf } from './svg.ts';
import { walkOf } from './walk.ts';

const LINE = 19;
const LETTER = 7.2;
const MOST_LINES = 9;
const [TOP, MARGIN, LEAST_WIDTH] = [84, 24, 560];

const COLOURS: Partial<Record<Role, Colour>> = {
  start: 'w',
  exit: 'G',
  key: 'y',
  coin: 'y',
  'small-key': 'O',
  'locked-door': 'O',
  boss: 'R',
  chaser: 'R',
  switch: 'c',
  shutter: 'c',
  block: 'O',
  socket: 'G',
};

interface Line {
  readonly words: string;
  readonly colour: string;
}

function colourOf(level: Level, cell: Cell): string {
  const { triggerAt, locks } = wiringOf(level);
  const { role } = tileAt(level, cell);
  const circuit = role === 'gate' ? locks[cell] : triggerAt.get(cell)?.circuit;
  return circuit === undefined ? ink(COLOURS[role] ?? 'S') : cssColour(circuitStyle(level, circuit).colour);
}

/** What is wired is named with its row and column, and marked if the level can be won without it. */
function nameOf(level: Level, cell: Cell): string {
  const { name, role, digits } = tileAt(level, cell);
  const words = capitalised(shortened(name, 24));
  if (digits !== 'pair' || role === 'block' || (role === 'socket' && !level.digits[cell])) return words;
  const { triggers, gates } = requiredOf(level) ?? {};
  const isOptional =
    triggers?.every((trigger) => trigger.cell !== cell) &&
    gates?.every(({ cells }) => !cells.includes(cell)) &&
    ['lever', 'plate', 'gate'].includes(role);
  const { row, column } = gridPlaceOf(level, cell);
  return `${words} ${row}:${column}${isOptional ? ' (optional)' : ''}`;
}

function linesOf(level: Level, { isArea, cells, things }: Place): Line[] {
  const byName = groupedBy(isArea ? things : [cells[0]], (cell) => nameOf(level, cell));
  const lines = Array.from(byName, ([name, alike]) => ({
    words: alike.length > 1 ? `${name} × ${alike.length}` : name,
    colour: colourOf(level, alike.at(-1)!),
  }));
  const rest = { words: `${lines.length - MOST_LINES + 1} more`, colour: ink('s') };
  return lines.length <= MOST_LINES ? lines : [...lines.slice(0, MOST_LINES - 1), rest];
}

function sizeOf({ isArea }: Place, lines: readonly Line[]): Size {
  const width = Math.max(8, ...lines.map(({ words }) => widthOf(words))) * LETTER;
  return isArea ? { width: width + 44, height: LINE * lines.length + 32 } : { width: width + 28, height: 24 };
}

function drawPlace(place: Place, lines: readonly Line[], { x, y, width, height }: Rect): string {
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  const box = `<rect x="${left}" y="${top}" width="${Math.round(width)}" height="${height}"`;
  if (!place.isArea) {
    const [{ words, colour }] = lines;
    const [ground, letters] = place.isOnRoute ? [colour, ink('k')] : [ink('k'), colour];
    const style = `text-anchor="middle" font-size="12" font-weight="bold" fill="${letters}"`;
    return `${box} rx="12" fill="${ground}" stroke="${colour}"/>${text(x, y + 4, words, style)}`;
  }
  return [
    `${box} rx="8" fill="${ink('K')}" stroke="${ink(place.isOnRoute ? 'l' : 'D')}" stroke-width="1.5"/>`,
    text(left + 12, top + 20, plural(place.cells.length, 'cell'), `font-size="11" fill="${ink('S')}"`),
    ...lines.map(({ words, colour }, index) => {
      const base = top + 20 + LINE * (index + 1);
      return `<circle cx="${left + 17}" cy="${base - 4.5}" r="5" fill="${colour}"/>${text(left + 29, base, words)}`;
    }),
  ].join('');
}

/** Lines leave and enter a box at least this far from its corners. */
const INSET = 18;

type Point = Pick<Rect, 'x' | 'y'>;

/** Gives each box its middle, and each link an SVG path that bends only between the rows, where no box is. */
function layOut(sizes: readonly Size[], links: readonly Link[]): Size & { boxes: Rect[]; paths: string[] } {
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 28, ranksep: 50, edgesep: 14 });
  sizes.forEach((size, index) => graph.setNode(String(index), { ...size }));
  // A heavier line is kept straighter.
  links.forEach(({ from, to, touches }, index) =>
    graph.setEdge(String(from), String(to), { weight: touches ? 4 : 1 }, String(index)),
  );
  layout(graph);
  const boxes = sizes.map((_, index): Rect => graph.node(String(index)));
  /** For the middle of each row, half its height. */
  const rows = new Map<number, number>();
  for (const { y, height } of boxes) rows.set(y, Math.max(rows.get(y) ?? 0, height / 2));

  const paths = links.map(({ from, to }, index) => {
    const points: Point[] = graph.edge(String(from), String(to), String(index)).points;
    const [upper, lower] = [boxes[from], boxes[to]].sort((a, b) => a.y - b.y);
    const passed = points
      .slice(1, -1)
      .filter(({ y }) => rows.has(y))
      .sort((a, b) => a.y - b.y);
    // The further aside a line is bound, the nearer to that corner it leaves, so lines fan out without crossing.
    const port = ({ x, y, width }: Rect, towards: number): Point => ({
      x: x + (width / 2 - INSET) * Math.tanh((towards - x) / (1.5 * width)),
      y,
    });
    const stops = [port(upper, (passed[0] ?? lower).x), ...passed, port(lower, (passed.at(-1) ?? upper).x)];
    const bends = stops.slice(1).map(({ x, y }, nth) => {
      const last = stops[nth];
      const [top, bottom] = [last.y + rows.get(last.y)!, y - rows.get(y)!];
      const middle = (top + bottom) / 2;
      return `V${top}C${[last.x, middle, x, middle, x, bottom].map(Math.round).join(' ')}`;
    });
    return `M${Math.round(stops[0].x)} ${upper.y}${bends.join('')}V${lower.y}`;
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes, paths };
}

/** The progression graph, as SVG. */
export function graphSvg(level: Level, title: string): string {
  const caption = (words: string): string => text(MARGIN, 58, words, `font-size="12" fill="${ink('S')}"`);
  const progression = progressionOf(level);
  if (!progression?.places.length) {
    const why = progression
      ? 'It has no start, so there is nothing to draw.'
      : 'It has too many areas and gates to draw.';
    return sheet(LEAST_WIDTH, TOP, title, [caption(why)]);
  }
  const { places, links } = progression;
  const lines = places.map((place) => linesOf(level, place));
  const sizes = places.map((place, index) => sizeOf(place, lines[index]));
  const { width, height, boxes, paths } = layOut(sizes, links);
  const ways = links.map(({ from, to, touches }, index) => {
    const colour = ink(places[from].isOnRoute && places[to].isOnRoute ? 'l' : 'D');
    return touches ? `<path d="${paths[index]}" stroke="${colour}" stroke-width="3"/>` : '';
  });
  // Where a trigger is in the area before its gate, its dashes run beside the way.
  const wires = links.map(({ by, touches }, index) =>
    by === undefined
      ? ''
      : `<path d="${paths[index]}" stroke="${colourOf(level, by)}" stroke-width="1.5" stroke-dasharray="5 4"${touches ? ' transform="translate(7)"' : ''}/>`,
  );
  const whole = Math.max(LEAST_WIDTH, width + 2 * MARGIN);
  return sheet(whole, TOP + height + MARGIN, title, [
    caption(
      `Boxes are areas. Dashes show what opens what. ${walkOf(level) ? 'The route is lit.' : 'No route is known.'}`,
    ),
    `<g transform="translate(${Math.round((whole - width) / 2)} ${TOP})"><g fill="none">${ways.join('')}${wires.join('')}</g>`,
    ...places.map((place, index) => drawPlace(place, lines[index], boxes[index])),
    '</g>',
  ]);
}
