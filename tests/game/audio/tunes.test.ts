import { describe, expect, test } from 'vitest';
import { pitchOf } from '../../../game/art/voices.ts';
import { barsOf, scoreOf } from '../../../game/audio/score.ts';
import { soundOf, SOUNDS } from '../../../game/audio/sounds.ts';
import { tuneNamed, TUNES } from '../../../game/audio/tunes.ts';
import { HEROES } from '../../../game/sim/tuning.ts';

test('notes are tuned to a4 = 440', () => {
  expect(pitchOf('a4')).toBe(440);
  expect(pitchOf('c4')).toBeCloseTo(261.63, 2);
  expect(pitchOf('bb3')).toBe(pitchOf('a#3'));
  expect(pitchOf('b3')).toBe(pitchOf('bb3', 1));
  expect(() => pitchOf('h4')).toThrow('"h4" is not a note');
});

test('steps share their bar, a dash holds a note, and a short part follows the chords', () => {
  const { seconds, voices } = scoreOf({
    barSeconds: 2,
    chords: 'Am C',
    lead: ['flute', 'a4 - - c5 | . e5'],
    bass: ['growl', '3'],
    backing: ['harp', '.'],
    drums: '.',
  });
  expect(seconds).toBe(4);
  expect(voices.map(({ delay, pitch, length }) => [delay, pitch, length])).toEqual([
    [0, pitchOf('a4'), 1.5],
    [0, pitchOf('c3'), 2],
    [1.5, pitchOf('c5'), 0.5],
    [2, pitchOf('e2'), 2],
    [3, pitchOf('e5'), 1],
  ]);
});

describe.each(Object.entries(TUNES))('the tune %s', (_, tune) => {
  test('has a bar of melody for each chord, all of one length', () => {
    const bars = barsOf(tune.lead[1]);
    expect(bars).toHaveLength(barsOf(tune.chords).flat().length);
    expect(new Set(bars.map((bar) => bar.length)).size).toBe(1);
  });

  test('holds only notes that can be heard', () => {
    for (const { pitch } of scoreOf(tune).voices)
      expect(pitch).toSatisfy((hertz) => hertz > 50 && hertz < 10_000);
  });
});

test.each(['level_9_theme', '', '__proto__', 'constructor'])('the unknown music "%s" falls back', (name) => {
  expect(tuneNamed(name)).toBe(TUNES.default);
});

test('no two sounds are alike, and each ability has its own', () => {
  const sounds = Object.values(SOUNDS).map((voices) => JSON.stringify(voices));
  expect(new Set(sounds).size).toBe(sounds.length);
  const names = Object.values(HEROES).map(({ ability }) => soundOf({ type: 'ability', ability, x: 0, y: 0 }));
  expect(new Set(names).size).toBe(names.length);
});
