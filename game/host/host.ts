import { TICKS_PER_SECOND } from '../sim/tuning.ts';
import { watchAttention } from './attention.ts';
import { obey } from './commands.ts';
import { createDirector, type ModuleSource } from './director.ts';
import type { PlayOptions } from './flow.ts';
import { createFullscreen } from './fullscreen.ts';
import { connectDevices } from './input/devices.ts';
import type { Command } from './input/keys.ts';
import { createLatch } from './input/latch.ts';
import { startLoop } from './loop.ts';
import type { GameModule, LevelEntry } from './module.ts';
import { createServices, type Services } from './services.ts';
import type { Store } from './storage.ts';
import { createFrame } from './ui/frame.ts';

const INTRO_TICKS = 3 * TICKS_PER_SECOND;

/** Under a menu the picture stands still, once it has had this long to catch up with a change. */
const SETTLING_FRAMES = 3;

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
  const fullscreen = createFullscreen(root);
  const attention = watchAttention(
    root,
    { target: () => menus.focusTarget() ?? stage, onWindow: onAttention },
    signal,
  );
  const director = createDirector(
    { services, stage, latch, introduced: new Set(), reset, showState },
    onModule,
  );
  const devices = connectDevices({ frame, services, latch, director, command, wake }, signal);
  const resizes = new ResizeObserver(() => (settlingFrames = SETTLING_FRAMES));
  let introTicks = 0;
  let settlingFrames = 0;

  function showState(): void {
    const cover = menus.top() && (menus.isInIntro() ? 'intro' : 'menu');
    const state = cover ?? director.flow?.session().state() ?? 'loading';
    frame.show(state, services.settings().reducedMotion);
  }

  function onMenuChange(): void {
    const hadFocus = attention.hasFocus();
    latch.releaseAll();
    introTicks = 0;
    settlingFrames = SETTLING_FRAMES;
    frame.setCovered(Boolean(menus.top()));
    // A player that has been tabbed away from must not take the focus back.
    if (hadFocus) attention.takeFocus();
    showState();
  }

  function onModule(module: GameModule): void {
    devices.fit(module);
    if (services.labels.device === 'touch') fullscreen.coverOnce();
  }

  function onAttention(away: boolean): void {
    services.audio.setPaused(away);
    if (away) letGo();
  }

  function letGo(): void {
    const { flow } = director;
    latch.releaseAll();
    if (flow?.module.scoring !== 'times' || flow.session().state() !== 'playing') return;
    if (menus.isInIntro()) menus.closeAll();
    if (!menus.top()) flow.pause();
  }

  function wake(): void {
    attention.regain();
    if (menus.isInIntro()) menus.closeAll();
  }

  function command(name: Command): void {
    if (name === 'fullscreen') fullscreen.toggle();
    else obey(name, menus, director.flow);
  }

  function reset(): void {
    menus.closeAll();
    attention.takeFocus();
    frame.show('loading', services.settings().reducedMotion);
  }

  function tick(): void {
    devices.poll();
    onAttention(attention.isAway());
    if (menus.isInIntro() && ++introTicks >= INTRO_TICKS) menus.closeAll();
    if (!menus.top()) director.flow?.session().tick(latch.take);
  }

  function draw(fraction: number): void {
    if (!menus.top()) director.flow?.session().draw(fraction);
    else if (menus.isInIntro() || settlingFrames-- > 0) director.flow?.session().draw(1);
    showState();
  }

  function dispose(): void {
    if (signal.aborted) return;
    director.end();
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
  return { services, play: director.play, retry: () => director.flow?.retry(), dispose };
}
