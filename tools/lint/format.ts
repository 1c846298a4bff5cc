import type { Cell, Level } from '../../game/level/level.ts';
import { MAX_DIGITS } from '../../game/level/limits.ts';
import { parseMap } from '../../game/level/parse.ts';
import { PAIR_ORDER } from '../../game/level/registry.ts';
import { isMisread, misleadsTheEye, type ParsedMap, type Span } from '../../game/level/source.ts';
import { FIRST_CIRCUIT, wiringOf } from '../../game/level/wiring.ts';
import { writeLevel } from '../../game/level/write.ts';
import type { Diagnostic } from './diagnostic.ts';
import { textDiagnostics } from './lint-map.ts';

interface Numbering {
  /** The triggers of pairs for which no number was left. */
  readonly outOfNumbers: readonly Cell[];
  /** Bare triggers and gates that have no partner. */
  readonly unpaired: readonly Cell[];
}

type Formatted =
  | ({ readonly text: string } & Numbering)
  | { readonly text?: undefined; readonly refusal: string; readonly at?: Span };

/** Numbers the bare pairs from the first on. Taking both ends of a pair out of the order leaves the others as they were. */
function numberPairs(level: Level, digits: Uint16Array): Numbering {
  const { circuits, triggers, panels } = wiringOf(level);
  const wired = [...triggers.map(({ cell }) => cell), ...panels.flatMap(({ cells }) => cells)];
  const taken = new Set(wired.map((cell) => level.digits[cell]));
  const free = PAIR_ORDER.filter((pair) => !taken.has(pair));
  const [outOfNumbers, unpaired]: Cell[][] = [[], []];
  for (const circuit of circuits.slice(FIRST_CIRCUIT)) {
    const [trigger, panel] = [circuit.triggers.at(0), circuit.panels.at(0)];
    if (trigger?.pair || panel?.pair) continue;
    if (!trigger || !panel) unpaired.push(trigger?.cell ?? panel!.cells[0]);
    else if (free.length === 0) outOfNumbers.push(trigger.cell);
    else {
      const pair = free.shift()!;
      for (const cell of [trigger.cell, ...panel.cells]) digits[cell] = pair;
    }
  }
  return { outOfNumbers, unpaired };
}

/** Lint's words for the first thing that forbids a rewrite. */
function obstacleIn(map: ParsedMap): Diagnostic | undefined {
  const slip = map.slips.find(misleadsTheEye) ?? map.slips.find(isMisread);
  if (map.readable && !slip) return undefined;
  return textDiagnostics({ ...map, slips: slip ? [slip] : [] })[0];
}

/** The map in its standard form, or why rewriting it might change its meaning or lose something typed. */
export function formatMap(map: ParsedMap, options: { numberPairs?: boolean } = {}): Formatted {
  const { level, slips } = map;
  const obstacle = obstacleIn(map);
  if (obstacle) return { refusal: obstacle.message, at: obstacle };
  const huge = level.digits.indexOf(MAX_DIGITS);
  if (huge >= 0) return { refusal: 'This number is too long to keep.', at: map.spanOf(huge) };

  if (options.numberPairs && level.registry.literal)
    return {
      refusal: 'Pairs cannot be numbered where a space or a digit is a tile, as each character is one cell.',
    };

  const digits = level.digits.slice();
  const numbering = options.numberPairs ? numberPairs(level, digits) : { outOfNumbers: [], unpaired: [] };
  // The grid cannot tell `T0` from `T`.
  const outOfRange = new Set(slips.flatMap(({ kind, cells }) => (kind === 'no such variant' ? cells : [])));
  const digitsAt = (cell: Cell): string => (digits[cell] || outOfRange.has(cell) ? String(digits[cell]) : '');
  const text = writeLevel(level, map.layout, digitsAt);

  const again = obstacleIn(parseMap(text, level.registry));
  return again
    ? { refusal: `Formatted, it would not read the same: ${again.message}` }
    : { text, ...numbering };
}
