// Draws the progression graph.
import { cssColour } from '../../../game/art/bitmap.ts';
import type { Colour } from '../../../game/art/palette.ts';
import { tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import type { Role } from '../../../game/level/registry.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised } from '../../../game/level/words.ts';
import { requiredOf } from '../../../game/proof/required.ts';
import { circuitStyle } from '../../../game/scene/circuits.ts';
import { gridPlaceOf } from '../../lint/level-rule.ts';
import { layOut, type Box, type Size } from './layout.ts';
import { progressionOf, type Place } from './progression.ts';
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

function sizeOf({ isArea }: Place, lines: readonly Line[]): Size {
  const width = Math.max(8, ...lines.map(({ words }) => widthOf(words))) * LETTER;
  return isArea ? { width: width + 44, height: LINE * lines.length + 32 } : { width: width + 28, height: 24 };
}

function drawPlace(place: Place, lines: readonly Line[], { x, y, width, height }: Box): string {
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
  const { width, height, boxes, paths } = layOut(
    places.map((place, index) => sizeOf(place, lines[index])),
    links.map(({ from, to, touches }) => ({ from, to, weight: touches ? 4 : 1 })),
  );
  const ways = links.map(({ from, to, touches }, index) => {
    const isWalked = places[from].isOnRoute && places[to].isOnRoute;
    return touches
      ? `<path d="${paths[index]}" stroke="${ink(isWalked ? 'l' : 'D')}" stroke-width="3"/>`
      : '';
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
