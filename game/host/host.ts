import { startFlow, type Flow, type PlayOptions } from './flow.ts';
import { coverWindow, toggleFullscreen } from './fullscreen.ts';
import { connectDevices } from './input/devices.ts';
import type { Command } from './input/keys.ts';
import { createLatch } from './input/latch.ts';
import { startLoop } from './loop.ts';
import type { GameModule, LevelEntry } from './module.ts';
import { createServices, type Services } from './services.ts';
import { guardDisposal } from './session.ts';
import type { Store } from './storage.ts';
import { createFrame } from './ui/frame.ts';
import { errorScreen } from './ui/screens.ts';
import { TICKS_PER_SECOND } from '../sim/tuning.ts';

const INTRO_TICKS = 3 * TICKS_PER_SECOND;

/** Under a menu the picture stands still, once it has had this long to catch up with a change. */
const SETTLING_FRAMES = 3;

type ModuleSource<Entry extends LevelEntry> = GameModule<Entry> | (() => Promise<GameModule<Entry>>);

export interface Host {
  readonly services: Services;
  /** Ends what is running and plays a module, which may be given as a function that loads it. */
  play<Entry extends LevelEntry>(source: ModuleSource<Entry>, options?: PlayOptions<Entry>): void;
  /** Starts the current level again. */
  retry(): void;
  dispose(): void;
}

/** Fills an element with a player that runs modules, and gives it the focus. */
export function createHost(element: HTMLElement, { store }: { store: Store }): Host {
  const life = new AbortController();
  const { signal } = life;
  const latch = createLatch();
  const services = createServices(store, onMenuChange, signal);
  const { menus, notices } = services;
  const frame = createFrame([menus.element, notices.element], command);
  const { root, stage } = frame;
  const surface = (): HTMLElement => flow?.session().surface() ?? stage;
  const devices = connectDevices({ frame, services, latch, surface, command, wake }, signal);
  const introduced = new Set<string>();
  let flow: Flow | undefined;
  let latestRequest = 0;
  let introTicks = 0;
  let settlingFrames = 0;
  let windowIsAway = false;
  let hasCovered = false;

  const hasFocus = (): boolean => root.contains(document.activeElement);
  const inIntro = (): boolean => menus.top()?.name === 'intro';
  const takeFocus = (): void =>
    (menus.focusTarget() ?? stage).focus({ preventScroll: !hasFocus() || !menus.top() });

  function onMenuChange(): void {
    const hadFocus = hasFocus();
    latch.releaseAll();
    introTicks = 0;
    settlingFrames = SETTLING_FRAMES;
    frame.setCovered(false);
    // A player that has been tabbed away from must not take the focus back.
    if (hadFocus) takeFocus();
    frame.setCovered(Boolean(menus.top()));
    showState();
  }

  function showState(): void {
    const state = inIntro() ? 'intro' : menus.top() ? 'menu' : (flow?.session().state() ?? 'loading');
    if (root.dataset.state !== state) root.dataset.state = state;
    root.classList.toggle('wo-still', services.settings().reducedMotion);
  }

  function wake(): void {
    if (windowIsAway) setAway(false);
    if (!hasFocus()) takeFocus();
    if (inIntro()) menus.closeAll();
  }

  function command(name: Command): void {
    const screen = menus.top()?.name;
    if (name === 'fullscreen') toggleFullscreen(root);
    else if (name === 'retry' && [undefined, 'pause', 'won', 'lost'].includes(screen)) flow?.retry();
    else if (name === 'help' && (screen === undefined || screen === 'pause')) flow?.help();
    else if (name === 'pause' && !screen) flow?.pause();
    else if (name === 'pause' || name === screen) menus.back();
  }

  function letGo(): void {
    latch.releaseAll();
    if (flow?.module.scoring !== 'times' || flow.session().state() !== 'playing') return;
    if (inIntro()) menus.closeAll();
    if (!menus.top()) flow.pause();
  }

  function reset(): void {
    menus.closeAll();
    latch.releaseAll();
    takeFocus();
    root.dataset.state = 'loading';
  }

  function undo(): void {
    menus.closeAll();
    flow?.session().reopen();
    latch.press('menu', 'undo');
    latch.release('menu');
  }

  function begin(module: GameModule, options: PlayOptions): void {
    devices.fit(module);
    flow = startFlow(module, options, { services, stage, introduced, reset, undo, showState });
    // A phone has no room for both the page and the game.
    if (!module.scoring || hasCovered || services.labels.device !== 'touch') return;
    coverWindow(root);
    hasCovered = true;
  }

  function end(): void {
    latestRequest++;
    flow?.dispose();
    flow = undefined;
    services.audio.music(null);
  }

  async function play(source: ModuleSource<LevelEntry>, options: PlayOptions = {}): Promise<void> {
    reset();
    end();
    const request = latestRequest;
    try {
      const module = typeof source === 'function' ? await source() : source;
      if (request === latestRequest) begin(module, options);
      else guardDisposal(module);
    } catch (error) {
      if (request !== latestRequest) return;
      const again = { label: 'Try again', choose: () => void play(source, options) };
      menus.open(
        errorScreen('This could not be loaded', error, options.quit ? [again, options.quit] : [again]),
      );
    }
  }

  function tick(): void {
    devices.poll();
    if (windowIsAway || !hasFocus()) letGo();
    if (inIntro() && ++introTicks >= INTRO_TICKS) menus.closeAll();
    if (!menus.top()) flow?.session().tick(latch.take);
  }

  function draw(fraction: number): void {
    if (!menus.top()) flow?.session().draw(fraction);
    else if (inIntro() || settlingFrames-- > 0) flow?.session().draw(1);
    showState();
  }

  function setAway(away: boolean): void {
    windowIsAway = away;
    services.audio.setPaused(away);
    if (away) letGo();
  }

  addEventListener('blur', () => setAway(true), { signal });
  addEventListener('focus', () => setAway(false), { signal });
  document.addEventListener('visibilitychange', () => setAway(document.hidden), { signal });
  root.addEventListener('focus', takeFocus);
  root.addEventListener(
    'wheel',
    (event) => !menus.top() && !event.ctrlKey && flow?.module.scoring && hasFocus() && event.preventDefault(),
  );
  const resizes = new ResizeObserver(() => (settlingFrames = SETTLING_FRAMES));
  resizes.observe(stage);
  element.replaceChildren(root);
  reset();
  startLoop({ tick, draw }, signal);

  return {
    services,
    play: (source, options) => void play(source, options),
    retry: () => flow?.retry(),
    dispose() {
      if (signal.aborted) return;
      end();
      life.abort();
      resizes.disconnect();
      root.remove();
    },
  };
}
