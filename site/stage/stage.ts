import { gameCode } from '../../game/host/fetch.ts';
import { openSaveSlot } from '../../game/host/save/slot.ts';
import { openStore } from '../../game/host/storage.ts';
import { onPageChange, pageBase, pagePortal, pageSave, PLAY_FRAGMENT } from '../page.ts';
import { holdUpdates } from '../offline/updates.ts';
import type { Player, PlayMode } from '../player/options.ts';
import { LEVEL_EVENT, SHARED_RUN_PREFIX, type PublishedLevel } from '../player/portal.ts';

const stage = document.querySelector<HTMLElement>('.stage')!;
const poster = document.getElementById('poster')!;
const screen = document.getElementById('player')!;
const turnBased = document.querySelector<HTMLInputElement>('#turn-based');

let levelId = poster.dataset.id;
let player: Player | undefined;

function say(text: string): void {
  document.getElementById('stage-error')!.textContent = text;
}

function showPoster(): void {
  player = undefined;
  screen.hidden = true;
  poster.hidden = false;
  poster.querySelector('button')!.focus();
}

async function start(mode?: PlayMode): Promise<void> {
  say('');
  const game = await gameCode(import('../player/mount.ts')).catch((error: Error) => say(error.message));
  if (!game) return;
  holdUpdates();
  player?.dispose();
  poster.hidden = true;
  screen.hidden = false;
  const followAddress = 'followAddress' in stage.dataset;
  // An embed has no home page, and so no title scene to quit to.
  const onExit = followAddress ? undefined : showPoster;
  player = game.mountPlayer(screen, { portal: pagePortal(), level: levelId, mode, followAddress, onExit });
  stage.scrollIntoView({ block: 'nearest' });
}

function chosenMode(button: HTMLElement): PlayMode {
  return button.dataset.start === 'live' && turnBased?.checked ? 'turns' : (button.dataset.start as PlayMode);
}

/** The switch shows the save's `last_mode`, which the game's own menus change too. */
function rememberMode(toggle: HTMLInputElement): void {
  onPageChange(() => (toggle.checked = pageSave().last_mode === 'turns'));
  toggle.onchange = () => {
    const mode = toggle.checked ? 'turns' : 'live';
    openSaveSlot(openStore(pageBase()), say).update((save) => ({ ...save, last_mode: mode }));
  };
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
  if (turnBased) rememberMode(turnBased);
  // Until now, a click on them would have been lost.
  for (const control of poster.querySelectorAll(':disabled')) control.removeAttribute('disabled');
  addEventListener('hashchange', () => player ?? startFromAddress());
  startFromAddress();
}
