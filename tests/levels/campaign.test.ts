import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BOSS_NAMES } from '../../game/mechanics/boss/rules.ts';
import { HERO_IDS } from '../../game/sim/tuning.ts';
import { wayout } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';

const PACK = join(ROOT, 'levels');

const report = (...args: string[]) => JSON.parse(wayout([...args, PACK, '--format', 'json']).stdout);

describe('the pack in levels/', () => {
  test('lints with no warning, and is formatted', () => {
    expect(report('lint').diagnostics).toEqual([]);
    expect(wayout(['fmt', '--check', PACK]).status).toBe(0);
  });

  // The id picks the boss, so renaming a level can make its tagline name the wrong one.
  test('has no tagline that names a boss who is not in the level', () => {
    for (const { id, tagline, bossName } of report('inspect').levels) {
      const strangers = BOSS_NAMES.filter((name) => name !== bossName && tagline.includes(name));
      expect(strangers, id).toEqual([]);
    }
  });

  test('can be won throughout, and its campaigns by every hero', () => {
    for (const { id, verdict, runs } of report('solve', '--hero', 'all').levels) {
      expect(verdict, id).toBe('verified');
      const winners = runs.filter(({ won }) => won).map(({ hero }) => hero);
      if (!id.startsWith('custom_')) expect(winners, id).toEqual(HERO_IDS);
    }
  });
});
