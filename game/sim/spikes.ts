import { touchedCells } from './contact.ts';
import { hurtByTouch } from './hero.ts';
import { SPIKES } from './tuning.ts';
import type { World } from './world.ts';

export type SpikePhase = 'safe' | 'warning' | 'deadly';

export const SPIKE_CYCLE_TICKS = SPIKES.safeTicks + SPIKES.warningTicks + SPIKES.deadlyTicks;

/** The phase of all spikes during the step that starts at this tick. */
export function spikePhaseAt(tick: number): SpikePhase {
  const inCycle = tick % SPIKE_CYCLE_TICKS;
  if (inCycle < SPIKES.safeTicks) return 'safe';
  return inCycle < SPIKES.safeTicks + SPIKES.warningTicks ? 'warning' : 'deadly';
}

export function runSpikes(world: World): void {
  if (spikePhaseAt(world.tick) !== 'deadly') return;
  if (touchedCells(world.level, world.hero, 'spikes', SPIKES.half).length > 0)
    hurtByTouch(world, SPIKES.damage);
}
