// Plays a level with each hero in turn, away from the page so that it stays responsive.
import { readLevel } from '../../../game/level/parse.ts';
import { createRegistry, type RegistryData } from '../../../game/level/registry.ts';
import { HERO_IDS } from '../../../game/sim/tuning.ts';
import { solve } from '../../../tools/solve/bot/solve.ts';

export interface BotRequest {
  readonly text: string;
  readonly registry: RegistryData;
}

addEventListener('message', ({ data }: MessageEvent<BotRequest>) => {
  const level = readLevel(data.text, createRegistry(data.registry));
  for (const hero of HERO_IDS) postMessage(solve(level, hero));
});
