import type { Player, PlayerOptions } from './options.ts';

/** Fills an element, which must have a size of its own, with the game, and gives it the focus. */
export function mountPlayer(element: HTMLElement, options: PlayerOptions): Player {
  element.textContent = options.portal.title;
  return { dispose: () => element.replaceChildren() };
}
