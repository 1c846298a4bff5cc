import { createHost } from '../../game/host/host.ts';
import { openStore } from '../../game/host/storage.ts';
import { navigate } from './navigate.ts';
import type { Player, PlayerOptions } from './options.ts';
import { resourceLoader } from './resources.ts';
import './screens.css';

/** Fills an element, which must have a size of its own, with the game, and gives it the focus. */
export function mountPlayer(element: HTMLElement, options: PlayerOptions): Player {
  const life = new AbortController();
  const store = openStore(options.portal.base);
  const host = createHost(element, { store });
  const dispose = (): void => {
    life.abort();
    host.dispose();
  };
  const { onExit } = options;
  const exit = onExit && ((): void => (dispose(), onExit()));
  const resources = resourceLoader(options, store, life.signal);
  navigate({ element, host, resources, options, exit, signal: life.signal });
  return { dispose };
}
