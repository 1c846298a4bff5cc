import type { PublicLevel, PublicLevelList } from '../../tools/publish/catalog.ts';

export async function fetchLevels(levelListUrl: string): Promise<readonly PublicLevel[]> {
  const response = await fetch(levelListUrl);
  if (!response.ok) throw new Error(`The list of levels could not be loaded (status ${response.status}).`);
  return ((await response.json()) as PublicLevelList).levels;
}
