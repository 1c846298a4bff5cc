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
