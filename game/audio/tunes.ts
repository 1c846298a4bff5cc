import type { TUNE_NAMES } from '../level/themes.ts';
import type { Tune } from './score.ts';

type TuneName = (typeof TUNE_NAMES)[number];

// prettier-ignore
export const TUNES: Record<TuneName, Tune> = {
  // A slow fanfare in D minor that ends on the question.
  title: {
    barSeconds: 2.3,
    chords: 'Dm Bb F C  Dm Bb Gm A  Bb C F Dm  Gm Dm Bb A',
    lead: ['horn', `
      d4 - - a4 d5 - e5 f5   | f5 - - e5 d5 - bb4 -  | c5 - - a4 f4 - a4 c5   | e5 - d5 - c5 - - .
      d4 - - a4 d5 - e5 f5   | bb5 - - a5 f5 - d5 -  | g5 - - f5 d5 - bb4 d5  | c#5 - e5 - a4 - - .
      d5 - f5 - bb5 - - a5   | g5 - e5 - c5 - d5 e5  | f5 - a5 - c6 - - bb5   | a5 - f5 - d5 - - .
      bb4 - d5 - g5 - f5 e5  | f5 - - e5 d5 - a4 -   | bb4 - d5 - f5 - e5 d5  | e5 - - - c#5 - a4 .`],
    bass: ['bass', '1 - - 1 5 - 1 -'],
    backing: ['harp', '1 5 8 10 8 5 8 5'],
    drums: 'k . h k s . h . | k . h k s . h h | k . h k s . h . | k . h k s t t t',
  },
  // A music-box waltz.
  menu: {
    barSeconds: 1.8,
    chords: 'F Am Bb F  Gm Dm Bb C  F Am Bb Gm  F C Bb C',
    lead: ['bell', `
      a4 - c5 - f5 -   | e5 - - - c5 -   | d5 - f5 - d5 -   | c5 - - - . .
      bb4 - d5 - g5 -  | f5 - - e5 d5 -  | d5 - c5 - bb4 -  | g4 - - - . .
      a4 - c5 - f5 -   | a5 - - g5 e5 -  | f5 - d5 - bb5 -  | g5 - - - d5 -
      c5 - f5 - a5 -   | g5 - - f5 e5 -  | d5 - - - f5 -    | e5 - - - . .`],
    bass: ['bass', '1 - - | 1 - 5'],
    backing: ['harp', '. . 5 8 10 8'],
    drums: '. h h | . h .',
  },
  // A brisk run in A minor.
  ingame: {
    barSeconds: 1.8,
    chords: 'Am Am F G  Am Am F E  C G Dm Am  F G E E',
    lead: ['chip', `
      a4 . a4 c5 e5 - d5 c5  | b4 c5 a4 - . . e4 g4   | a4 . a4 c5 f5 - e5 c5   | d5 - b4 - g4 - . .
      a4 . a4 c5 e5 - g5 e5  | a5 - e5 - c5 d5 e5 .   | f5 - e5 d5 c5 - a4 c5   | b4 - g#4 - e4 - . .
      g5 - - e5 c5 - e5 g5   | g5 - - d5 b4 - d5 g5   | f5 - e5 - d5 - f5 a5    | e5 - - - c5 - . .
      c5 d5 f5 - a5 - f5 .   | d5 e5 g5 - b5 - g5 .   | g#5 - e5 - b4 - e5 d5   | b4 - - - . . g#4 .`],
    bass: ['bass', '1 1 8 1 1 8 5 8'],
    backing: ['harp', '. 8 . 5 . 8 . 10'],
    drums: 'k h s h k k s h | k h s h k h s h | k h s h k k s h | k h s h k s s s',
  },
  // A walking tune in E minor.
  default: {
    barSeconds: 2.1,
    chords: 'Em Em C D  Em G Am B  C D G Em  Am C B B',
    lead: ['flute', `
      e5 - - f#5 g5 - e5 -   | b4 - - - . . b4 d5     | e5 - - g5 e5 - c5 -     | d5 - f#5 - a4 - . .
      e5 - - f#5 g5 - b5 -   | b5 - a5 g5 d5 - . .    | c5 - e5 - a5 - g5 e5    | f#5 - d#5 - b4 - . .
      g5 - - - e5 - g5 -     | a5 - - - f#5 - d5 -    | b5 - - a5 g5 - d5 -     | e5 - - - . . e5 d5
      c5 - - b4 a4 - c5 -    | e5 - - d5 c5 - e5 -    | f#5 - - - b5 - f#5 e5   | d#5 - - - . . . .`],
    bass: ['bass', '1 - . 1 5 - 8 5'],
    backing: ['harp', '8 5 10 5 8 5 3 5'],
    drums: 'k . h . s . h k | k . h . s . h h',
  },
  // A march in G, with the raised sixth of old modal music.
  keep: {
    barSeconds: 2.15,
    chords: 'Gm Gm F Gm  Bb C Dm D  Bb F C Gm  Eb F Gm D',
    lead: ['horn', `
      g4 - - g4 d5 - - c5    | bb4 c5 d5 - g4 - . .   | a4 - - a4 c5 - bb4 a4   | bb4 - a4 - g4 - . .
      bb4 - - bb4 f5 - - d5  | e5 - c5 - g5 - e5 -    | f5 - e5 - d5 - a4 -     | d5 - - - f#4 - a4 .
      f5 - - d5 bb4 - d5 f5  | f5 - - c5 a4 - c5 f5   | g5 - - e5 c5 - d5 e5    | d5 - - - . . bb4 d5
      eb5 - - d5 eb5 - g5 -  | f5 - - eb5 c5 - a4 -   | bb4 - d5 - g5 - d5 bb4  | a4 - - - d4 - . .`],
    bass: ['bass', '1 . 5 . 1 . 5 5'],
    backing: ['harp', '. 5 8 5 . 5 10 8'],
    drums: 'k . . . s . s s k . . . s . . . | k . . . s . s s k . s . s . t t',
  },
  // Hammers, over a riff that leans on the flat second.
  foundry: {
    barSeconds: 1.95,
    chords: 'Em Em F Em  Em Em F Dm  Am Am F Em  Am G F F',
    lead: ['chip', `
      e4 . e4 g4 . e4 b4 -   | a4 g4 e4 - . . . .     | f4 . f4 a4 . f4 c5 -    | b4 g4 e4 - . . . .
      e5 . e5 d5 . b4 d5 -   | e5 - b4 - g4 a4 b4 .   | c5 . c5 a4 . c5 f5 -    | d5 - a4 - f4 - . .
      a4 - - c5 e5 - - .     | e5 f5 e5 c5 a4 - . .   | a4 - - c5 f5 - - .      | g5 f5 e5 b4 g4 - . .
      a5 - e5 - c5 - e5 .    | g5 - d5 - b4 - d5 .    | f5 - c5 - a4 - c5 .     | f4 . f4 . a4 g4 f4 .`],
    bass: ['growl', '1 1 . 1 8 . 1 5'],
    backing: ['harp', '. . 8 . . 5 . 8'],
    drums: 'k h a h k k s h | k h a h k a s a',
  },
  // On tiptoe in C minor, with water dripping.
  cellar: {
    barSeconds: 2.6,
    chords: 'Cm Cm Fm G  Cm Ab Db G  Fm Cm Ab Eb  Fm Cm G G',
    lead: ['pluck', `
      c4 . eb4 . g4 . f#4 g4  | . . eb4 . c4 . . .    | f4 . ab4 . c5 . b4 c5   | . . b4 . g4 . . .
      c5 . g4 . eb5 . d5 c5   | . . ab4 . eb4 . ab4 . | f4 . ab4 . db5 . c5 ab4 | g4 - - - . . d4 .
      ab4 - - g4 f4 . c5 .    | g4 - - f4 eb4 . c4 .  | c5 - - bb4 ab4 . eb5 .  | bb4 - - - g4 . . .
      f5 . c5 . ab4 . f4 .    | eb5 . c5 . g4 . eb4 . | d4 . g4 . b4 . d5 .     | f5 . d5 . b4 . g4 .`],
    bass: ['bass', '1 . . 5 8 . 5 .'],
    backing: ['harp', '. . 10 . . . 8 .'],
    drums: 'k . . h t . . d | k . . h t . h . | k . d h t . . . | k . . h t d . d',
  },
  // A minuet round the circle of fifths.
  archive: {
    barSeconds: 1.65,
    chords: 'Bm Em A D  G Em F# F#  Bm Em A D  G Em F# Bm',
    lead: ['pluck', `
      f#5 - b4 c#5 d5 f#5    | g5 - e5 - b4 -         | e5 - a4 b4 c#5 e5       | f#5 - d5 - a4 -
      d5 - g4 a4 b4 d5       | e5 d5 c#5 b4 g5 -      | f#5 e5 c#5 a#4 c#5 e5   | f#5 - - - . .
      b5 f#5 d5 f#5 b5 a5    | g5 e5 b4 e5 g5 b5      | a5 e5 c#5 e5 a5 g5      | f#5 d5 a4 d5 f#5 a5
      g5 - f#5 e5 d5 b4      | e5 - g5 f#5 e5 d5      | c#5 - f#4 - a#4 -       | b4 - - - . .`],
    bass: ['bass', '1 5 3 | 1 3 5'],
    backing: ['harp', '. 5 8 5 3 5'],
    drums: 'k . h . h . | t . h . h h',
  },
  // Bells over snow.
  frost: {
    barSeconds: 2.8,
    chords: 'F#m D A E  F#m D Bm C#  D E C#m F#m  Bm D E C#',
    lead: ['bell', `
      c#6 - - a5 f#5 - - .   | a5 - - f#5 g#5 - a5 -  | e5 - - - c#6 - b5 a5    | b5 - - - g#5 - - .
      c#6 - - a5 f#6 - e6 -  | d6 - - c#6 a5 - f#5 -  | b5 - - d6 c#6 - b5 -    | g#5 - - - f5 - - .
      f#5 - a5 - d6 - - c#6  | b5 - g#5 - e6 - - .    | e6 - c#6 - g#5 - b5 -   | a5 - - - f#5 - - .
      d6 - - b5 f#5 - b5 -   | a5 - - f#5 d5 - f#5 -  | g#5 - b5 - e6 - b5 -    | c#6 - - - g#5 - - .`],
    bass: ['bass', '1 - - - - - 5 -'],
    backing: ['harp', '1 5 8 10 5 8 10 8'],
    drums: 'k . h h . . h . | . . h h t . h h',
  },
  // As fast as it goes, in the title's key.
  boss: {
    barSeconds: 1.45,
    chords: 'Dm Dm Eb Dm  Dm Dm Bb A  Gm Gm Dm Dm  Bb C A A',
    lead: ['horn', `
      d5 . d5 . f5 d5 g#5 a5    | . a5 g5 f5 d5 - . .    | eb5 . eb5 . g5 eb5 a5 bb5 | a5 - f5 - d5 - . .
      d5 . d5 . f5 d5 g#5 a5    | . a5 c6 a5 d6 - . .    | d6 - bb5 - f5 g5 a5 bb5   | a5 - e5 - c#5 - a4 .
      g5 - - bb5 - - d6 -       | c6 bb5 a5 g5 d5 - . .  | f5 - - a5 - - d6 -        | a5 g5 f5 e5 d5 - . .
      bb4 d5 f5 bb5 f5 d5 f5 .  | c5 e5 g5 c6 g5 e5 g5 . | c#6 - a5 - e5 - a5 -      | a4 a4 c#5 c#5 e5 e5 g5 e5`],
    bass: ['growl', '1 1 8 1 1 8 1 8'],
    backing: ['harp', '8 5 8 10 8 5 8 5'],
    drums: 'k h s k k h s h | k h s k k h s s | k h s k k h s h | k k s k s s t t',
  },
};

/** A level may name any music. What we do not have is played as `default`. */
export function tuneNamed(name: string): Tune {
  return Object.hasOwn(TUNES, name) ? TUNES[name as TuneName] : TUNES.default;
}
