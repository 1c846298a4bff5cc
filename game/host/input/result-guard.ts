import { TICKS_PER_SECOND } from '../../sim/tuning.ts';
import type { Services } from '../services.ts';
import { setAttributes } from '../ui/dom.ts';
import { dropTaps } from './pointer.ts';

/** Taps that come faster than this belong to the fight. */
const CALM_TICKS = 0.7 * TICKS_PER_SECOND;

/**
 * The buttons that shoot also work menus, and a result opens in the middle of a fight. So a result takes none
 * of them until the player has let up for a moment. Enter and the other keys work at once.
 */
interface ResultGuard {
  /** Call when a key or button that shoots is pressed. True if it must not work the menu. */
  holdsBackShot(): boolean;
  tick(): void;
}

export function guardResults({ shell, menus }: Services): ResultGuard {
  let calmFor = CALM_TICKS;
  let shownFor = 0;
  let isTapHeldBack = false;
  const isResult = (): boolean => ['won', 'lost'].includes(menus.top?.name ?? '');
  const holdsBack = (isEarly: boolean): boolean => {
    const isHeldBack = isResult() && (isEarly || calmFor < CALM_TICKS);
    if (isHeldBack || !menus.top) calmFor = 0;
    return isHeldBack;
  };
  // A tap that begins on the game may end on a result that has opened meanwhile.
  shell.root.addEventListener('pointerdown', () => (isTapHeldBack = holdsBack(false) || !menus.top), true);
  dropTaps(shell.menus, () => isTapHeldBack);
  return {
    holdsBackShot: () => holdsBack(shownFor < CALM_TICKS),
    tick() {
      calmFor++;
      shownFor = isResult() ? shownFor + 1 : 0;
      setAttributes(shell.menus, { 'data-waiting': isResult() && calmFor < CALM_TICKS });
    },
  };
}
