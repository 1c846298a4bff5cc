import { FACINGS } from '../../sim/input.ts';
import type { Direction } from '../module.ts';

export const FOCUSABLE = ':is(button, a[href], input):not(:disabled, [hidden])';

/** Straying sideways costs this much more than going on, so that the focus keeps to its row or column. */
const SIDEWAYS_COST = 3;

function gapBetween(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startB - endA, startA - endB);
}

/** The control that lies nearest in a direction. Past the last one it wraps round to the first. */
export function controlToward(within: HTMLElement, direction: Direction): HTMLElement | undefined {
  const controls = [...within.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const current = controls.find((control) => control === document.activeElement);
  if (!current) return controls[0];
  const { x, y } = FACINGS[direction];
  const from = current.getBoundingClientRect();
  let nearest = y === 0 ? undefined : controls.at(y > 0 ? 0 : -1);
  let least = Infinity;
  for (const control of controls) {
    const to = control.getBoundingClientRect();
    const ahead =
      x * (to.left + to.right - from.left - from.right) + y * (to.top + to.bottom - from.top - from.bottom);
    const across = gapBetween(from.left, from.right, to.left, to.right);
    const down = gapBetween(from.top, from.bottom, to.top, to.bottom);
    const [forward, sideways] = y === 0 ? [across, down] : [down, across];
    const cost = forward + sideways * SIDEWAYS_COST;
    if (ahead <= 0 || forward === 0 || cost >= least) continue;
    nearest = control;
    least = cost;
  }
  return nearest;
}
