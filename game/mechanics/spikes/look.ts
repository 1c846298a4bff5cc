import { PALETTE } from '../../art/palette.ts';
import type { Cell, Level } from '../../level/level.ts';
import type { World } from '../../sim/state.ts';
import { fill, shape } from '../../turn-dungeon/shapes.ts';
import { COLOUR, type Frame, type Image } from '../../turn/index.ts';
import { SPENT, type Look, type ThingState } from '../look.ts';
import { SPIKE_CYCLE_TICKS, spikePhaseAt, type SpikePhase } from './play.ts';

const ALPHAS: Record<SpikePhase, number> = { safe: SPENT, warning: 0.65, deadly: 1 };

const COLOURS: Record<SpikePhase, number> = {
  safe: COLOUR.darkGrey,
  warning: COLOUR.orange,
  deadly: COLOUR.red,
};

const SHAPES: Record<SpikePhase, Image> = {
  safe: shape('#.#. .... #.#. ....', COLOURS.safe),
  warning: shape('#.#. .... #.#. ....', COLOURS.warning),
  deadly: shape('#.#. .#.# #.#. .#.#', COLOURS.deadly),
};

const CLOCK = { x: 33, y: 60, width: 30, height: 3 };

function thing(_level: Level, _cell: Cell, world?: World): ThingState {
  // The world's tick is that of the next step; what hurt in the last one is what must show.
  const phase = world ? spikePhaseAt(Math.max(0, world.tick - 1)) : 'deadly';
  return { frame: `spikes/${phase}`, alpha: ALPHAS[phase] };
}

/** The whole cycle from left to right, with a white hand at the present. */
function drawClock(frame: Frame, { tick }: World): void {
  const ticksPerPixel = SPIKE_CYCLE_TICKS / CLOCK.width;
  const hand = Math.floor((tick % SPIKE_CYCLE_TICKS) / ticksPerPixel);
  for (let column = 0; column < CLOCK.width; column++) {
    const colour = column === hand ? COLOUR.white : COLOURS[spikePhaseAt(column * ticksPerPixel)];
    fill(frame, { x: CLOCK.x + column, y: CLOCK.y, width: 1, height: CLOCK.height }, colour);
  }
}

export default {
  roles: {
    spikes: {
      thing,
      icon: 'spikes/deadly',
      help: 'Spikes give a warning before they strike. Cross while they are down.',
      hurts: true,
      turnShape: ({ tick }) => SHAPES[spikePhaseAt(tick)],
      minimapColour: () => PALETTE.m,
      stateInWords: ({ tick }) => spikePhaseAt(tick),
    },
  },
  drawStatus: drawClock,
} satisfies Look;
