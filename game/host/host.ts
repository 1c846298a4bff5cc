import { Flow, type PlayOptions } from './flow.ts';
import { connectDevices, type Devices } from './input/devices.ts';
import type { Command } from './input/keys.ts';
import { startLoop } from './loop.ts';
import type { GameModule, LevelEntry } from './module.ts';
import { Services } from './services.ts';
import { disposeWith } from './session.ts';
import type { Store } from './storage.ts';
import { setAttributes } from './ui/dom.ts';
import { errorScreen } from './ui/screens.ts';

/** Under a menu the picture stands still, once it has had this long to catch up with a change. */
const SETTLING_FRAMES = 3;

/** The player, which runs one module at a time. */
export class Host {
  readonly services: Services;
  /** None while a module loads. */
  flow?: Flow;
  readonly #life = new AbortController();
  /** Ends with the module that is played or loaded. So of two that load at once, the later request wins. */
  #request = new AbortController();
  readonly #devices: Devices;
  #settlingFrames = 0;
  #isWindowAway = false;

  constructor(element: HTMLElement, store: Store) {
    const { signal } = this.#life;
    this.services = new Services(store, signal, () => this.#onMenuChange());
    this.#devices = connectDevices(this.services, this);
    const { shell } = this.services;
    const resizes = new ResizeObserver(() => (this.#settlingFrames = SETTLING_FRAMES));
    resizes.observe(shell.stage);
    signal.addEventListener('abort', () => resizes.disconnect());
    addEventListener('blur', () => this.setAway(true), { signal });
    addEventListener('focus', () => this.setAway(false), { signal });
    document.addEventListener('visibilitychange', () => this.setAway(document.hidden), { signal });
    // In fullscreen the browser keeps Esc to itself.
    shell.root.addEventListener('fullscreenchange', () => document.fullscreenElement ?? this.#letGo());
    element.replaceChildren(shell.root);
    this.services.reset();
    startLoop({ tick: () => this.#tick(), draw: (fraction) => this.#draw(fraction) }, signal);
  }

  /** Ends what is running and plays a module, which may be given as a function that loads it. */
  play<Entry extends LevelEntry>(
    source: GameModule<Entry> | (() => Promise<GameModule<Entry>>),
    options: PlayOptions<Entry> = {},
  ): void {
    const { menus, labels, shell } = this.services;
    this.services.reset();
    this.#endModule();
    const { signal } = (this.#request = new AbortController());
    const onStart = (guided: GameModule): void => {
      this.#devices.fit(guided);
      this.#showState();
    };
    const load = async (): Promise<void> => {
      const module = typeof source === 'function' ? await source() : source;
      disposeWith(signal, module);
      if (signal.aborted) return;
      this.#devices.fit(module);
      if (labels.device === 'touch') shell.coverOnce();
      this.flow = new Flow(module, options, this.services, onStart);
    };
    load().catch((error: unknown) => {
      const again = (): void => this.play(source, options);
      if (!signal.aborted) menus.open(errorScreen('This could not be loaded', error, again, options.quit));
    });
  }

  /** For a choice that ends the run: if one is under way, the player is asked first. `label` names the choice. */
  leaveRun(label: string, leave: () => void): void {
    if (this.flow) this.flow.leaveRun(label, leave);
    else leave();
  }

  command(name: Command): void {
    const { shell, menus } = this.services;
    if (name === 'fullscreen') shell.toggleFullscreen();
    else if (name === 'pause' && menus.top) menus.back();
    else this.flow?.command(name);
  }

  /** Says whether the window has gone to the back. */
  setAway(isAway: boolean): void {
    this.#isWindowAway = isAway;
    this.#holdIf(isAway);
  }

  /** Stops the game and empties its element. It is safe to call twice. */
  dispose(): void {
    this.#endModule();
    this.#life.abort();
    this.services.shell.root.remove();
  }

  #endModule(): void {
    this.flow?.session.dispose();
    this.flow = undefined;
    this.#request.abort();
    this.services.audio.music(null);
  }

  #showState(): void {
    const { menus, shell } = this.services;
    const cover = menus.top && (menus.isInIntro ? 'intro' : 'menu');
    setAttributes(shell.root, { 'data-state': cover ?? this.flow?.session.state ?? 'loading' });
  }

  #onMenuChange(): void {
    this.#settlingFrames = SETTLING_FRAMES;
    this.#showState();
  }

  #holdIf(isAway: boolean): void {
    this.services.audio.setPaused(isAway);
    if (isAway) this.#letGo();
  }

  #letGo(): void {
    const { flow, services } = this;
    services.input.releaseAll();
    if (flow?.module.scoring === 'times' && flow.session.state === 'playing' && !services.menus.top)
      flow.command('pause');
  }

  #tick(): void {
    const { menus, shell } = this.services;
    this.#devices.poll();
    this.#holdIf(this.#isWindowAway || !shell.hasFocus());
    if (!menus.top) this.flow?.session.tick();
  }

  #draw(fraction: number): void {
    const { menus } = this.services;
    if (!menus.top) this.flow?.session.draw(fraction);
    else if (menus.isInIntro || this.#settlingFrames-- > 0) this.flow?.session.draw(1);
    this.#showState();
  }
}

/** Fills an element with a player that runs modules, and gives it the focus. */
export function createHost(element: HTMLElement, { store }: { store: Store }): Host {
  return new Host(element, store);
}
