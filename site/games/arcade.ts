// The Games page: it plays the example games, and shows how far the player has come in each.
import { createHost, type Host } from '../../game/host/host.ts';
import { levelToContinue } from '../../game/host/save/save.ts';
import { openStore } from '../../game/host/storage.ts';
import { engineModule } from '../../game/modules/turns/engine-module.ts';
import { EXAMPLE_GAMES } from '../../game/turn-games/index.ts';
import { followMarks } from '../gallery/marks.ts';
import { onPageChange, pageBase, pageSave } from '../page.ts';

const screen = document.getElementById('arcade')!;
let host: Host | undefined;

/** Without a level, the game starts at its first. */
function play(gameId: string, chosen: HTMLElement, levelId?: string): void {
  const quit = (): void => {
    host?.dispose();
    screen.hidden = true;
    chosen.focus();
  };
  host?.dispose();
  screen.hidden = false;
  host = createHost(screen, { store: openStore(pageBase()) });
  const { slot } = host.services;
  host.play(engineModule(EXAMPLE_GAMES.find(({ id }) => id === gameId)!), {
    levelId,
    quit: { label: 'Back to the games', choose: quit },
    onLevel: ({ id }) =>
      slot.update((save) => ({ ...save, last_played_in: { ...save.last_played_in, [gameId]: id } })),
  });
  screen.scrollIntoView({ block: 'nearest' });
}

function setUpGame(panel: HTMLElement): void {
  const main = panel.querySelector<HTMLElement>('[data-game]')!;
  const gameId = main.dataset.game!;
  const buttons = [...panel.querySelectorAll<HTMLElement>('[data-level]')];
  const levels = buttons.map((button) => ({ id: button.dataset.level!, button }));
  let nextId: string | undefined;
  onPageChange(() => {
    const save = pageSave();
    const won = levels.filter(({ id }) => save.completed.includes(id)).length;
    const finished = won === levels.length;
    nextId = levelToContinue(levels, save, save.last_played_in?.[gameId])?.id;
    main.firstElementChild!.textContent = finished ? 'Play again' : nextId ? 'Continue' : 'Play';
    const tally = finished ? '✓ Finished' : `${won} of ${levels.length} won`;
    panel.querySelector('[data-tally]')!.textContent = won > 0 ? tally : '';
  });
  main.addEventListener('click', () => play(gameId, main, nextId));
  for (const { id, button } of levels) button.addEventListener('click', () => play(gameId, button, id));
}

export function setUpArcade(): void {
  document.querySelectorAll<HTMLElement>('.game').forEach(setUpGame);
  followMarks();
}
