import { pagePortal, PLAY_FRAGMENT } from '../page.ts';
import { holdUpdates } from '../offline/updates.ts';
import type { Player, PlayMode } from '../player/options.ts';
import { LEVEL_EVENT, SHARED_RUN_PREFIX, type PublishedLevel } from '../player/portal.ts';

const stage = document.querySelector<HTMLElement>('.stage')!;
const poster = document.getElementById('poster')!;
const screen = document.getElementById('player')!;

let levelId = poster.dataset.id;
let player: Player | undefined;

function explainFailure(): void {
  document.getElementById('stage-error')!.textContent = navigator.onLine
    ? 'The game could not be loaded, as the site cannot be reached or has changed. Reload the page.'
    : 'You are offline, and the game has not been loaded on this device yet.';
}

async function start(mode?: PlayMode): Promise<void> {
  const game = await import('../player/mount.ts').catch(explainFailure);
  if (!game) return;
  holdUpdates();
  player?.dispose();
  poster.hidden = true;
  screen.hidden = false;
  const followAddress = 'followAddress' in stage.dataset;
  player = game.mountPlayer(screen, { portal: pagePortal(), level: levelId, mode, followAddress });
  stage.scrollIntoView({ block: 'nearest' });
}

function chosenMode(button: HTMLElement): PlayMode {
  const turnBased = document.querySelector<HTMLInputElement>('#turn-based')?.checked;
  return button.dataset.start === 'live' && turnBased ? 'turns' : (button.dataset.start as PlayMode);
}

function startFromAddress(): void {
  if (location.hash === PLAY_FRAGMENT) history.replaceState(history.state, '', location.pathname);
  else if (!location.hash.startsWith(SHARED_RUN_PREFIX)) return;
  void start();
}

/** The game is fetched only when it is asked for: by a button, by a click on the poster, or by the address. */
export function setUpStage(): void {
  document.addEventListener('click', ({ target }) => {
    const onPoster = target === poster.querySelector('img');
    const button = onPoster
      ? poster.querySelector('button')
      : (target as Element).closest<HTMLElement>('[data-start]');
    if (button) void start(chosenMode(button));
  });
  document.addEventListener(LEVEL_EVENT, (event) => {
    levelId = (event as CustomEvent<PublishedLevel | null>).detail?.id;
  });
  addEventListener('hashchange', () => player ?? startFromAddress());
  startFromAddress();
}
