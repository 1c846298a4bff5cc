import { cssColour } from '../../../game/art/bitmap.ts';
import { ART_CELL, VOID } from '../../../game/art/frames.ts';
import { cellX, cellY, type Level } from '../../../game/level/level.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import type { Stroke } from '../../preview/strokes.ts';
import { linkStrokes, routeCutShort, routeStrokes } from '../../preview/wiring.ts';

/** A map may need thousands, which nobody would read. */
export const MOST_STEPS_LISTED = 50;

const OUTLINE = cssColour(VOID);

/** On a map with more cells to a side, lines and numbers grow, so that they show when it is fitted to a page. */
const CELLS_AT_PLAIN_SIZE = 40;
const LARGEST_SCALE = 3;

/** One path for each colour, over an outline. */
function layer(strokes: readonly Stroke[], scale: number): string {
  const paths = new Map<string, string>();
  for (const { from, to, colour, dashed } of strokes) {
    const pen = `color="${cssColour(colour)}"${dashed ? ` stroke-dasharray="${4 * scale} ${5 * scale}"` : ''}`;
    paths.set(pen, `${paths.get(pen) ?? ''}M${from.x} ${from.y}L${to.x} ${to.y}`);
  }
  return [
    `stroke="${OUTLINE}" stroke-width="${4 * scale}"`,
    `stroke="currentColor" stroke-width="${2 * scale}"`,
  ]
    .flatMap((stroke) => [...paths].map(([pen, path]) => `<path ${pen} ${stroke} d="${path}"/>`))
    .join('');
}

/** Along the top of the picture, and as wide, if the route stops before the exit. */
function note(level: Level): string {
  const cutShort = routeCutShort(level);
  if (!cutShort) return '';
  const size = (level.width * ART_CELL) / 48;
  return `<text x="50%" y="${1.5 * size}" font-size="${size}" stroke-width="${size / 3}">This level ${cutShort}</text>`;
}

/** The links, the route and its numbered steps, to lay over the preview. It is far smaller than a second picture. */
export function wiringOverlay(level: Level): string {
  const scale = Math.min(
    LARGEST_SCALE,
    Math.max(1, level.width / CELLS_AT_PLAIN_SIZE, level.height / CELLS_AT_PLAIN_SIZE),
  );
  const margin = scale / 2;
  const numbers = solutionOf(level)
    .steps.slice(0, MOST_STEPS_LISTED)
    .map(({ cell }, index) => {
      const x = Math.min(cellX(level, cell) + 1, level.width - margin) * ART_CELL;
      return `<text x="${x}" y="${Math.max(cellY(level, cell), margin) * ART_CELL + 4 * scale}">${index + 1}</text>`;
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${level.width * ART_CELL} ${level.height * ART_CELL}">`,
    `<g fill="none" stroke-linecap="round">${[routeStrokes(level), linkStrokes(level)]
      .map((strokes) => layer(strokes, scale))
      .join('')}</g>`,
    `<g font-family="sans-serif" font-size="${14 * scale}" font-weight="bold" text-anchor="middle" fill="white" stroke="${OUTLINE}" stroke-width="${4 * scale}" stroke-linejoin="round" paint-order="stroke">`,
    `${numbers.join('')}${note(level)}</g></svg>\n`,
  ].join('');
}
