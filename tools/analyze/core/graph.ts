// Draws the progression graph.
import { Graph, layout } from '@dagrejs/dagre';
import { cssColour } from '../../../game/art/bitmap.ts';
import type { Colour } from '../../../game/art/palette.ts';
import { tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import type { Role } from '../../../game/level/registry.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised } from '../../../game/level/words.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { gridPlaceOf } from '../../lint/level-rule.ts';
import { progressionOf, type Place } from './progression.ts';
import { ink, sheet, shortened, text } from './svg.ts';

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
};

interface Spot {
  readonly x: number;
  readonly y: number;
}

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
  const required = requiredOf(level);
  const isOptional =
    required &&
    ['lever', 'plate', 'gate'].includes(role) &&
    !required.triggers.some((trigger) => trigger.cell === cell) &&
    !required.gates.some(({ cells }) => cells.includes(cell));
  const { row, column } = gridPlaceOf(level, cell);
  return `${words} ${row}:${column}${isOptional ? ' (optional)' : ''}`;
}

function linesOf(level: Level, { isArea, cells, things }: Place): Line[] {
  const counts = new Map<string, { cell: Cell; count: number }>();
  for (const cell of isArea ? things : [cells[0]]) {
    const name = nameOf(level, cell);
    counts.set(name, { cell, count: (counts.get(name)?.count ?? 0) + 1 });
  }
  const lines = Array.from(counts, ([name, { cell, count }]) => ({
    words: count > 1 ? `${name} × ${count}` : name,
    colour: colourOf(level, cell),
  }));
  if (lines.length <= MOST_LINES) return lines;
  return [
    ...lines.slice(0, MOST_LINES - 1),
    { words: `${lines.length - MOST_LINES + 1} more`, colour: ink('s') },
  ];
}

function sizeOf({ isArea }: Place, lines: readonly Line[]): { width: number; height: number } {
  const width = Math.max(8, ...lines.map(({ words }) => words.length)) * LETTER;
  return isArea ? { width: width + 44, height: LINE * lines.length + 32 } : { width: width + 22, height: 24 };
}

function drawPlace(place: Place, lines: readonly Line[], { x, y }: Spot): string {
  const { width, height } = sizeOf(place, lines);
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  const box = `<rect x="${left}" y="${top}" width="${Math.round(width)}" height="${height}"`;
  if (!place.isArea) {
    const [{ words, colour }] = lines;
    const [ground, letters] = place.isOnRoute ? [colour, ink('k')] : [ink('k'), colour];
    const style = `text-anchor="middle" font-size="12" font-weight="bold" fill="${letters}"`;
    return `${box} rx="12" fill="${ground}" stroke="${colour}"/>${text(x, y + 4, words, style)}`;
  }
  const count = place.cells.length;
  return [
    `${box} rx="8" fill="${ink('K')}" stroke="${ink(place.isOnRoute ? 'l' : 'D')}" stroke-width="1.5"/>`,
    text(
      left + 12,
      top + 20,
      `${count} ${count === 1 ? 'cell' : 'cells'}`,
      `font-size="11" fill="${ink('S')}"`,
    ),
    ...lines.map(({ words, colour }, index) => {
      const base = top + 20 + LINE * (index + 1);
      return `<circle cx="${left + 17}" cy="${base - 4.5}" r="5" fill="${colour}"/>${text(left + 29, base, words)}`;
    }),
  ].join('');
}

/** A smooth line that starts and ends at the first and last points, and bends at the others. */
function curve(points: readonly Spot[]): string {
  const at = ({ x, y }: Spot): string => `${Math.round(x)} ${Math.round(y)}`;
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    return `Q${at(point)} ${at(index === points.length - 3 ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `M${at(points[0])}${bends.join('')}L${at(points.at(-1)!)}`;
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
  const graph = new Graph({ multigraph: true }).setGraph({ nodesep: 28, ranksep: 34, edgesep: 16 });
  places.forEach((place, index) => graph.setNode(String(index), sizeOf(place, lines[index])));
  links.forEach(({ from, to, by }, index) =>
    graph.setEdge(String(from), String(to), { weight: by === undefined ? 4 : 1 }, String(index)),
  );
  layout(graph);

  const edges = links.map(({ from, to, by }, index) => {
    const path = curve(graph.edge(String(from), String(to), String(index)).points);
    if (by !== undefined)
      return `<path d="${path}" stroke="${colourOf(level, by)}" stroke-width="1.5" stroke-dasharray="5 4"/>`;
    const isWalked = places[from].isOnRoute && places[to].isOnRoute;
    return `<path d="${path}" stroke="${ink(isWalked ? 'l' : 'D')}" stroke-width="3"/>`;
  });
  const { width = 0, height = 0 } = graph.graph();
  const whole = Math.max(LEAST_WIDTH, width + 2 * MARGIN);
  return sheet(whole, TOP + height + MARGIN, title, [
    caption('Boxes are areas. Dashes show what opens what. The shortest route is lit.'),
    `<g transform="translate(${Math.round((whole - width) / 2)} ${TOP})"><g fill="none">${edges.join('')}</g>`,
    ...places.map((place, index) => drawPlace(place, lines[index], graph.node(String(index)))),
    '</g>',
  ]);
}
