// Sounds as source. `game/audio` plays them.

/** One oscillator or burst of noise under an envelope. Times are in seconds and pitches in hertz. */
export interface Voice {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** For noise, the middle of the band that is heard. */
  readonly pitch: number;
  readonly slideTo?: number;
  readonly length: number;
  readonly gain: number;
  readonly delay?: number;
  readonly attack?: number;
  /** The share of its length for which it stays loud. By default it dies away at once, like a plucked string. */
  readonly hold?: number;
  /** Softens it by cutting what lies above this pitch. */
  readonly cutoff?: number;
}

const SEMITONES: Record<string, number> = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };
const ACCIDENTALS: Record<string, number> = { '': 0, '#': 1, b: -1 };

/** The pitch in hertz of a note such as `a4`, `f#5` or `bb3`, raised by some semitones. */
export function pitchOf(note: string, raise = 0): number {
  const [, letter, accidental, octave] = /^([a-g])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note.`);
  const aboveA4 =
    SEMITONES[letter] + ACCIDENTALS[accidental] + raise - SEMITONES.a + 12 * (Number(octave) - 4);
  return 440 * 2 ** (aboveA4 / 12);
}

type Wave = Voice['wave'];

export function slide(wave: Wave, pitch: number, to: number, length: number, gain: number, delay = 0): Voice {
  return { wave, pitch, slideTo: to, length, gain, delay, cutoff: 4500 };
}

/** Like `slide`, but it grows louder for most of its length. */
export function swell(wave: Wave, pitch: number, to: number, length: number, gain: number): Voice {
  return { wave, pitch, slideTo: to, attack: length * 0.7, length: length * 0.4, gain, cutoff: 2500 };
}

/** Notes one after another, `gap` seconds apart. */
export function run(wave: Wave, notes: string, gap: number, length: number, gain: number, wait = 0): Voice[] {
  const pitches = notes.split(' ').map((note) => pitchOf(note));
  return pitches.map((pitch, nth) => ({ wave, pitch, length, gain, delay: wait + nth * gap, cutoff: 4500 }));
}
