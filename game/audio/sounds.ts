import type { GameEvent } from '../sim/events.ts';
import { pitchOf } from './pitch.ts';
import type { Voice } from './synth.ts';

function slide(
  wave: Voice['wave'],
  pitch: number,
  slideTo: number,
  length: number,
  gain: number,
  delay = 0,
): Voice {
  return { wave, pitch, slideTo, length, gain, delay, cutoff: 4500 };
}

/** Like `slide`, but it grows louder for most of its length. */
function swell(wave: Voice['wave'], pitch: number, slideTo: number, length: number, gain: number): Voice {
  return { wave, pitch, slideTo, attack: length * 0.7, length: length * 0.4, gain, cutoff: 2500 };
}

/** Notes one after another, `gap` seconds apart. */
function run(
  wave: Voice['wave'],
  notes: string,
  gap: number,
  length: number,
  gain: number,
  delay = 0,
): Voice[] {
  return notes.split(' ').map((note, index) => ({
    wave,
    pitch: pitchOf(note),
    length,
    gain,
    delay: delay + index * gap,
    cutoff: 4500,
  }));
}

// prettier-ignore
export const SOUNDS = {
  'shot':         [slide('square', 900, 240, 0.13, 0.13), slide('noise', 4000, 1500, 0.05, 0.14)],
  'shot-blocked': [slide('noise', 2200, 900, 0.06, 0.2), slide('triangle', 320, 180, 0.05, 0.1)],
  'hit':          [slide('sawtooth', 300, 60, 0.3, 0.35), slide('noise', 1400, 300, 0.2, 0.6), slide('sine', 130, 45, 0.22, 0.4)],
  'hero-died':    [...run('square', 'e4 d#4 d4 c#4', 0.15, 0.3, 0.2, 0.1), slide('sawtooth', 262, 50, 1.1, 0.28, 0.7)],
  'chaser-hit':   [slide('square', 420, 170, 0.09, 0.2), slide('noise', 1800, 700, 0.07, 0.35)],
  'chaser-died':  [slide('square', 560, 70, 0.3, 0.22), slide('noise', 2600, 200, 0.35, 0.55), slide('sine', 200, 900, 0.1, 0.18, 0.05)],

  'boss-woke':    [swell('sawtooth', 55, 98, 0.7, 0.26), swell('sawtooth', 58, 104, 0.7, 0.2), swell('noise', 150, 700, 0.8, 0.6)],
  'boss-hit':     [slide('square', 170, 70, 0.16, 0.26), slide('noise', 900, 300, 0.12, 0.55), slide('triangle', 1250, 1100, 0.09, 0.1)],
  'boss-wind-up': [swell('sawtooth', 90, 380, 0.55, 0.22)],
  'boss-dash':    [slide('noise', 1800, 250, 0.5, 0.7), slide('sawtooth', 200, 70, 0.35, 0.2)],
  'boss-slam':    [slide('sine', 120, 32, 0.5, 0.6), slide('noise', 600, 90, 0.45, 0.9)],
  'boss-aim':     run('triangle', 'e5 g5 a#5 c#6 e6', 0.11, 0.14, 0.22),
  'boss-shot':    [0, 1, 2].map((shot) => slide('sawtooth', 760 - 90 * shot, 140, 0.22, 0.18, 0.035 * shot)),
  'boss-died':    [...[0, 0.2, 0.42].map((delay) => slide('noise', 1600, 150, 0.35, 0.7, delay)), slide('sawtooth', 240, 30, 1.5, 0.28), slide('noise', 900, 50, 1.5, 1, 0.65), slide('sine', 110, 28, 1.2, 0.55, 0.65)],

  'slow':         [slide('sine', 1100, 130, 1, 0.26), slide('triangle', 1112, 134, 1, 0.18), ...run('square', 'c6 g5', 0.3, 0.04, 0.1, 0.15)],
  'shield':       [swell('sine', 220, 660, 0.16, 0.24), ...run('triangle', 'e5 b5 e6', 0.02, 0.7, 0.15, 0.12)],
  'volley':       run('square', 'g4 b4 d5 g5 d5 g5 b5', 0.04, 0.1, 0.16),
  'dash':         [swell('noise', 500, 5000, 0.16, 0.55), slide('sine', 260, 1000, 0.14, 0.18)],
  'sprint':       [swell('triangle', 330, 700, 0.25, 0.26), slide('triangle', 700, 520, 0.5, 0.26, 0.2), swell('noise', 400, 1600, 0.35, 0.22)],

  'lever':        [slide('noise', 3000, 2000, 0.03, 0.5), slide('square', 210, 150, 0.05, 0.2), slide('noise', 1300, 700, 0.07, 0.6, 0.09), slide('square', 130, 80, 0.13, 0.26, 0.09)],
  'plate':        [slide('sine', 170, 60, 0.22, 0.5), slide('noise', 500, 250, 0.14, 0.55), ...run('triangle', 'g4 d5', 0.07, 0.2, 0.18, 0.06)],
  'gate':         [...run('square', 'a2 a#2 a2 b2 a#2 c3', 0.065, 0.08, 0.16, 0.16), swell('noise', 180, 420, 0.55, 0.6), slide('sine', 100, 45, 0.3, 0.45, 0.58)],
  'key':          [...run('square', 'b5 e6 g#6', 0.07, 0.2, 0.12), ...run('sine', 'b6 e7', 0.07, 0.6, 0.16, 0.21)],
  'exit-opened':  run('triangle', 'd5 f#5 a5 d6', 0.12, 0.8, 0.2, 0.45),
  'won':          [...run('square', 'g4 c5 e5 g5 e5 g5', 0.1, 0.25, 0.15), ...run('square', 'e5 g5 c6', 0, 1.4, 0.11, 0.65), ...run('triangle', 'c3 g3 c3', 0.32, 1, 0.32)],

  'menu-move':    [slide('square', 660, 660, 0.06, 0.09)],
  'menu-confirm': run('square', 'e5 b5', 0.06, 0.14, 0.11),
} satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof SOUNDS;

export function soundOf(event: GameEvent): SoundName {
  if (event.type === 'ability') return event.ability;
  if (event.type === 'hero-hit') return 'hit';
  return event.type === 'gates-opened' ? 'gate' : event.type;
}
