import type { Voice } from '../art/voices.ts';

/** The voices of one note, given its pitch and how long it is written. */
type Instrument = (pitch: number, length: number) => Voice[];

// prettier-ignore
export const INSTRUMENTS = {
  chip:  (pitch, length) => [{ wave: 'square', pitch, length, gain: 0.075, hold: 0.7, cutoff: 2800 }],
  horn:  (pitch, length) => [1, 1.006].map((spread) => ({ wave: 'sawtooth', pitch: pitch * spread, length, gain: 0.065, attack: 0.025, hold: 0.7, cutoff: 1900 })),
  flute: (pitch, length) => [{ wave: 'triangle', pitch, length, gain: 0.15, attack: 0.04, hold: 0.7 }],
  bell:  (pitch, length) => [{ wave: 'sine', pitch, length: length + 0.9, gain: 0.17 }, { wave: 'sine', pitch: pitch * 4, length: 0.3, gain: 0.03 }],
  pluck: (pitch, length) => [{ wave: 'sawtooth', pitch, length: length + 0.35, gain: 0.16, cutoff: 3000 }],
  harp:  (pitch, length) => [{ wave: 'triangle', pitch, length: length + 0.3, gain: 0.075 }],
  bass:  (pitch, length) => [{ wave: 'triangle', pitch, length, gain: 0.17, hold: 0.65 }, { wave: 'square', pitch, length, gain: 0.035, cutoff: 700 }],
  growl: (pitch, length) => [{ wave: 'sawtooth', pitch, length, gain: 0.14, hold: 0.5, cutoff: 650 }],
} satisfies Record<string, Instrument>;

export type InstrumentName = keyof typeof INSTRUMENTS;

/** Kick, snare, hi-hat, tom, anvil and a drip of water. */
// prettier-ignore
export const DRUMS: Record<string, readonly Voice[]> = {
  k: [{ wave: 'sine', pitch: 150, slideTo: 42, length: 0.18, gain: 0.32 }],
  s: [{ wave: 'noise', pitch: 2200, length: 0.15, gain: 0.24 }, { wave: 'triangle', pitch: 210, slideTo: 140, length: 0.08, gain: 0.11 }],
  h: [{ wave: 'noise', pitch: 8500, length: 0.045, gain: 0.08 }],
  t: [{ wave: 'sine', pitch: 190, slideTo: 95, length: 0.24, gain: 0.2 }],
  a: [1170, 1730, 2890].map((pitch) => ({ wave: 'triangle', pitch, length: 0.28, gain: 0.04 })),
  d: [{ wave: 'sine', pitch: 750, slideTo: 1900, length: 0.07, gain: 0.07 }],
};
