import { cellsWithRole } from '../../level/level.ts';
import { touchedCells } from '../../sim/contact.ts';
import { hurtByTouch } from '../../sim/hero.ts';
import { half, ticks } from '../../sim/tuning.ts';
import type { World } from '../../sim/state.ts';
import type { Play } from '../play.ts';

export const SPIKES = {
  safeTicks: ticks(1.4),
  warningTicks: ticks(0.5),
  deadlyTicks: ticks(1.1),
  half: half(48),
  damage: 16,
} as const;

export type SpikePhase = 'safe' | 'warning' | 'deadly';

export const SPIKE_CYCLE_TICKS = SPIKES.safeTicks + SPIKES.warningTicks + SPIKES.deadlyTicks;

/** The phase of all spikes during the step that starts at this tick. */
export function spikePhaseAt(tick: number): SpikePhase {
  const inCycle = tick % SPIKE_CYCLE_TICKS;
  if (inCycle < SPIKES.safeTicks) return 'safe';
  return inCycle < SPIKES.safeTicks + SPIKES.warningTicks ? 'warning' : 'deadly';
}

function hurtOnSpikes(world: World): void {
  if (spikePhaseAt(world.tick) !== 'deadly') return;
  if (touchedCells(world.level, world.hero, 'spikes', SPIKES.half).length > 0)
    hurtByTouch(world, SPIKES.damage, 'spikes');
}

export default {
  afterShots: hurtOnSpikes,
  hashLevel: { spikes: (level) => cellsWithRole(level, 'spikes') },
  hashState: null,
} satisfies Play;
