import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { THEMES } from '../../game/level/themes.ts';
import { HERO_IDS } from '../../game/sim/tuning.ts';
import { wayout } from '../support/cli.ts';
import { ROOT } from '../support/paths.ts';

const PACK = join(ROOT, 'levels');

const report = (...args: string[]) => JSON.parse(wayout([...args, PACK, '--format', 'json']).stdout);

describe('the pack in levels/', () => {
  let levels, campaign;
  beforeAll(() => {
    levels = report('inspect').levels;
    campaign = levels.filter(({ custom }) => !custom);
  });

  test('lints with no warning, and is formatted', () => {
    expect(report('lint').diagnostics).toEqual([]);
    expect(wayout(['fmt', '--check', PACK]).status).toBe(0);
  });

  test('has two campaign levels in each theme, each with its tune, a tagline and tags', () => {
    expect(campaign.map(({ theme }) => theme).sort()).toEqual([...THEMES, ...THEMES].sort());
    for (const { id, theme, music, tagline, tags } of campaign) {
      expect(music, id).toBe(theme);
      expect(tagline, id).not.toBe('');
      expect(tags, id).not.toEqual([]);
    }
  });

  // The id picks the boss, so renaming a level can make its tagline name the wrong one.
  test('meets four different bosses, as the taglines say', () => {
    const fights = campaign.filter(({ boss }) => boss).map(({ id, bossName }) => [id, bossName]);
    expect(fights).toEqual([
      ['toad_hall', 'Mr. Green'],
      ['the_stacks', 'Mr. Shadow'],
      ['winter_chapel', 'The Archer'],
      ['north_gate', 'Gen. Frost'],
    ]);
  });

  test('the bot wins the campaign and both examples with every hero', () => {
    const solved = report('solve', '--hero', 'all').levels;
    for (const id of [...campaign.map(({ id }) => id), 'custom_counterweights', 'custom_rat_run']) {
      const { runs } = solved.find((level) => level.id === id);
      const winners = runs.filter(({ won }) => won).map(({ hero }) => hero);
      expect(winners, id).toEqual(HERO_IDS);
    }
  });
});
