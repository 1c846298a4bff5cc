import crc32 from 'crc-32';

export const BOSS_NAMES = ['Mr. Green', 'Mr. Orange', 'Gen. Frost', 'The Archer', 'Mr. Shadow'] as const;

/** Which boss a level gets, as an index into `BOSS_NAMES`. They differ only in name and look. */
export function bossIndexOf(levelId: string): number {
  return (crc32.str(levelId) >>> 0) % BOSS_NAMES.length;
}
