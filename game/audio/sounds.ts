import { run, slide, swell, type Voice } from '../art/voices.ts';
import { EVENT_LOOKS } from '../scene/looks.ts';
import type { GameEvent } from '../sim/events.ts';

const OF_MECHANICS = Object.fromEntries(
  Object.entries(EVENT_LOOKS).map(([type, { sound }]) => [type, sound]),
) as Record<keyof typeof EVENT_LOOKS, Voice[]>;

// prettier-ignore
export const SOUNDS = {
  ...OF_MECHANICS,

  'shot':         [slide('square', 900, 240, 0.13, 0.13), slide('noise', 4000, 1500, 0.05, 0.14)],
  'shot-blocked': [slide('noise', 2200, 900, 0.06, 0.2), slide('triangle', 320, 180, 0.05, 0.1)],
  'hit':          [slide('sawtooth', 300, 60, 0.3, 0.35), slide('noise', 1400, 300, 0.2, 0.6), slide('sine', 130, 45, 0.22, 0.4)],
  'hero-died':    [...run('square', 'e4 d#4 d4 c#4', 0.15, 0.3, 0.2, 0.1), slide('sawtooth', 262, 50, 1.1, 0.28, 0.7)],

  'slow':         [slide('sine', 1100, 130, 1, 0.26), slide('triangle', 1112, 134, 1, 0.18), ...run('square', 'c6 g5', 0.3, 0.04, 0.1, 0.15)],
  'shield':       [swell('sine', 220, 660, 0.16, 0.24), ...run('triangle', 'e5 b5 e6', 0.02, 0.7, 0.15, 0.12)],
  'volley':       run('square', 'g4 b4 d5 g5 d5 g5 b5', 0.04, 0.1, 0.16),
  'dash':         [swell('noise', 500, 5000, 0.16, 0.55), slide('sine', 260, 1000, 0.14, 0.18)],
  'sprint':       [swell('triangle', 330, 700, 0.25, 0.26), slide('triangle', 700, 520, 0.5, 0.26, 0.2), swell('noise', 400, 1600, 0.35, 0.22)],

  'menu-move':    [slide('square', 660, 660, 0.06, 0.09)],
  'menu-confirm': run('square', 'e5 b5', 0.06, 0.14, 0.11),
} satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof SOUNDS;

export function soundOf(event: GameEvent): SoundName {
  if (event.type === 'ability') return event.ability;
  return event.type === 'hero-hit' ? 'hit' : event.type;
}
