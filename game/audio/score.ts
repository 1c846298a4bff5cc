import { DRUMS, INSTRUMENTS, type InstrumentName } from './instruments.ts';
import { pitchOf, type Voice } from '../art/voices.ts';

/**
 * Music as it is written. Bars are parted by `|` or a new line, and the steps of a bar share its time equally.
 * `.` is a rest and `-` holds the note before it. A part shorter than the chords repeats.
 */
export interface Tune {
  readonly barSeconds: number;
  /** One for each bar, such as `Bb` or `F#m`. */
  readonly chords: string;
  /** Its steps are notes, such as `c#5`. */
  readonly lead: Part;
  /** The steps of these two are degrees of the bar's chord: 1, 3, 5, 8 or 10. */
  readonly bass: Part;
  readonly backing: Part;
  /** Its steps are letters of `DRUMS`. */
  readonly drums: string;
}

type Part = readonly [InstrumentName, string];

/** A tune ready to play: its voices in the order of their `delay` from its start. */
export interface Score {
  readonly seconds: number;
  readonly voices: readonly (Voice & { readonly delay: number })[];
}

const BASS_OCTAVE = 2;
const BACKING_OCTAVE = 3;

export function barsOf(text: string): string[][] {
  return text
    .trim()
    .split(/[|\n]/)
    .map((bar) => bar.trim().split(/\s+/));
}

function chordTone(chord: string, degree: string, octave: number): number {
  const third = chord.endsWith('m') ? 3 : 4;
  const semitones: Record<string, number> = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third };
  return pitchOf(chord.replace(/m$/, '').toLowerCase() + octave, semitones[degree]);
}

export function scoreOf({ barSeconds, lead, bass, backing, drums, ...tune }: Tune): Score {
  const chords = barsOf(tune.chords).flat();
  const play = (
    text: string,
    sound: (step: string, length: number, chord: string) => readonly Voice[],
  ): Score['voices'] => {
    const bars = barsOf(text);
    return chords.flatMap((chord, bar) => {
      const steps = bars[bar % bars.length];
      const stepSeconds = barSeconds / steps.length;
      return steps.flatMap((step, index) => {
        if (step === '.' || step === '-') return [];
        let held = 1;
        while (steps[index + held] === '-') held++;
        const delay = bar * barSeconds + index * stepSeconds;
        return sound(step, held * stepSeconds, chord).map((voice) => ({ ...voice, delay }));
      });
    });
  };
  const accompany = ([instrument, text]: Part, octave: number): Score['voices'] =>
    play(text, (degree, length, chord) => INSTRUMENTS[instrument](chordTone(chord, degree, octave), length));

  const voices = [
    ...play(lead[1], (note, length) => INSTRUMENTS[lead[0]](pitchOf(note), length)),
    ...accompany(bass, BASS_OCTAVE),
    ...accompany(backing, BACKING_OCTAVE),
    ...play(drums, (letter) => DRUMS[letter]),
  ];
  return { seconds: chords.length * barSeconds, voices: voices.sort((a, b) => a.delay - b.delay) };
}
