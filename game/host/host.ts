import { watchFocus } from './focus-watch.ts';
import { createModuleLoader, type ModuleSource } from './loader.ts';
import type { PlayOptions } from './flow.ts';
import { connectDevices, type Devices } from './input/devices.ts';
import type { Command } from './input/keys.ts';
import { createInputBuffer } from './input/buffer.ts';
import { startLoop } from './loop.ts';
import type { GameModule, LevelEntry } from './module.ts';
import { createServices, type Services } from './services.ts';
import type { Store } from './storage.ts';
import { createFullscreen, createShell } from './ui/shell.ts';

/** Under a menu the picture stands still, once it has had this long to catch up with a change. */
const SETTLING_FRAMES = 3;

export interface Host {
  readonly services: Services;
  /** Ends what is running and plays a module, which may be given as a function that loads it. */
  play<Entry extends LevelEntry>(source: ModuleSource<Entry>, options?: PlayOptions<Entry>): void;
  /** Starts the current level afresh. */
  retry(): void;
  /** For a choice that ends the run: if one is under way, the player is asked first. `label` names the choice. */
  leaveRun(label: string, leave: () => void): void;
  dispose(): void;
}

/** Fills an element with a player that runs modules, and gives it the focus. */
export function createHost(element: HTMLElement, { store }: { store: Store }): Host {
  const life = new AbortController();
  const { signal } = life;
  const input = createInputBuffer();
  const services = createServices(store, onMenuChange, signal);
  const { menus, notices } = services;
  const shell = createShell(menus.element, notices.element, command);
  const { root, stage } = shell;
  const fullscreen = createFullscreen(root);
  const focus = watchFocus(root, { target: () => menus.focusTarget() ?? stage, onWindow: onAway }, signal);
  const loader = createModuleLoader(
    { services, stage, input, introduced: new Set(), reset, showState, fit: (module) => devices.fit(module) },
    onModule,
  );
  const devices: Devices = connectDevices({ shell, services, input, loader, command, wake }, signal);
  const resizes = new ResizeObserver(() => (settlingFrames = SETTLING_FRAMES));
  let settlingFrames = 0;

  function showState(): void {
    const cover = menus.top() && (menus.isInIntro() ? 'intro' : 'menu');
    const state = cover ?? loader.flow?.session().state() ?? 'loading';
    shell.show(state, services.settings().reducedMotion);
  }

  function onMenuChange(): void {
    const hadFocus = focus.hasFocus();
    input.releaseAll();
    settlingFrames = SETTLING_FRAMES;
    shell.setCovered(Boolean(menus.top()));
    // A player that has been tabbed away from must not take the focus back.
    if (hadFocus) focus.takeFocus();
    showState();
  }

  function onModule(module: GameModule): void {
    devices.fit(module);
    if (services.labels.device === 'touch') fullscreen.coverOnce();
  }

  function onAway(away: boolean): void {
    services.audio.setPaused(away);
    if (away) letGo();
  }

  function letGo(): void {
    const { flow } = loader;
    input.releaseAll();
    if (flow?.module.scoring !== 'times' || flow.session().state() !== 'playing') return;
    if (!menus.top()) flow.command('pause');
  }

  function wake(): void {
    focus.regain();
    if (menus.isInIntro()) menus.closeAll();
  }

  function command(name: Command): void {
    if (name === 'fullscreen') fullscreen.toggle();
    else if (name === 'pause' && menus.top()) menus.back();
    else loader.flow?.command(name);
  }

  function reset(): void {
    menus.closeAll();
    focus.takeFocus();
    shell.show('loading', services.settings().reducedMotion);
  }

  function tick(): void {
    devices.poll();
    onAway(focus.isAway());
    if (!menus.top()) loader.flow?.session().tick(input.take);
  }

  function draw(fraction: number): void {
    if (!menus.top()) loader.flow?.session().draw(fraction);
    else if (menus.isInIntro() || settlingFrames-- > 0) loader.flow?.session().draw(1);
    showState();
  }

  function dispose(): void {
    if (signal.aborted) return;
    loader.end();
    life.abort();
    resizes.disconnect();
    root.remove();
  }

  // In fullscreen the browser keeps Esc to itself.
  root.addEventListener('fullscreenchange', () => document.fullscreenElement ?? letGo());
  element.replaceChildren(root);
  resizes.observe(stage);
  reset();
  startLoop({ tick, draw }, signal);
  return {
    services,
    play: loader.play,
    retry: () => loader.flow?.retry(),
    leaveRun: (label, leave) => (loader.flow ? loader.flow.leaveRun(label, leave) : leave()),
    dispose,
  };
}
