import type { Rgb } from '../art/bitmap.ts';
import { PALETTE } from '../art/palette.ts';
import { INKS, MARKS, type Ink, type Mark } from '../art/terrain/inks.ts';
import { oncePerLevel, type Level } from '../level/level.ts';
import { MAX_PAIR } from '../level/registry.ts';
import { FIRST_CIRCUIT, wiringOf } from '../level/wiring.ts';

/** What a trigger and its panel share. */
export interface CircuitStyle {
  readonly ink: Ink;
  readonly mark: Mark;
  readonly colour: Rgb;
  /** Such as "yellow ring". */
  readonly name: string;
}

const INK_NAMES = Object.keys(INKS) as Ink[];

/** Every colour with every mark. Any nine in a row, from the first on, share neither. */
const STYLES = MARKS.flatMap((_, round) =>
  INK_NAMES.map((ink, index): CircuitStyle => {
    const mark = MARKS[(index + round) % MARKS.length];
    return { ink, mark, colour: PALETTE[INKS[ink][0]], name: `${ink} ${mark}` };
  }),
);

/** A pair number has the same style in every map. */
export function styleOfPair(pair: number): CircuitStyle {
  return STYLES[(pair - 1) % MAX_PAIR];
}

/** Pairs by reading order take what the numbers leave. */
const stylesOf = oncePerLevel((level): CircuitStyle[] => {
  const pairs = wiringOf(level).circuits.map(({ triggers, panels }) => (triggers[0] ?? panels[0])?.pair ?? 0);
  const taken = new Set(pairs.filter(Boolean).map(styleOfPair));
  const free = STYLES.filter((style) => !taken.has(style));
  let dealt = 0;
  return pairs.map((pair, circuit) =>
    pair ? styleOfPair(pair) : free[circuit < FIRST_CIRCUIT ? 0 : dealt++ % free.length],
  );
});

export function circuitStyle(level: Level, circuit: number): CircuitStyle {
  return stylesOf(level)[circuit];
}
