import { createHost, type Host } from '../../game/host/host.ts';
import { openStore } from '../../game/host/storage.ts';
import { engineModule } from '../../game/modules/turns/engine-module.ts';
import { EXAMPLE_GAMES } from '../../game/turn-games/index.ts';
import { pageBase } from '../page.ts';

let host: Host | undefined;

/** Plays the example game that a button names, from its first level not yet won. */
export function playExample(screen: HTMLElement, chosen: HTMLElement): void {
  const example = EXAMPLE_GAMES.find(({ id }) => id === chosen.dataset.game)!;
  const module = engineModule(example);
  const quit = (): void => {
    host?.dispose();
    screen.hidden = true;
    chosen.focus();
  };
  host?.dispose();
  screen.hidden = false;
  host = createHost(screen, { store: openStore(pageBase()) });
  const { completed } = host.services.slot.read();
  const levelId = module.packs[0].levels.find(({ id }) => !completed.includes(id))?.id;
  host.play(module, { levelId, quit: { label: 'Back to the games', choose: quit } });
  screen.scrollIntoView({ block: 'nearest' });
}
