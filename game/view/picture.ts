import type { Scene } from '../scene/scene.ts';
import type { Effects } from './effects.ts';
import type { Cast } from './motion.ts';
import type { Pen } from './pen.ts';

/** All that a layer needs to draw its part of one frame. The cast is as it stands between two ticks. */
export interface Picture extends Cast {
  readonly pen: Pen;
  readonly scene: Scene;
  readonly effects: Effects;
}

/** Swings between -1 and 1, or stays at 0 when motion is reduced. */
export function sway({ effects }: Picture, perSecond: number, phase = 0): number {
  return effects.isCalm() ? 0 : Math.sin(2 * Math.PI * perSecond * effects.now() + phase);
}
