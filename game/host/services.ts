import { Audio } from '../audio/audio.ts';
import { InputBuffer } from './input/buffer.ts';
import { Labels } from './input/labels.ts';
import { SAVE_EVENT, settingsOf, type Save, type Settings } from './save/save.ts';
import { openSaveSlot, type SaveSlot } from './save/slot.ts';
import type { Store } from './storage.ts';
import { setAttributes } from './ui/dom.ts';
import { Menus } from './ui/menus.ts';
import { Shell } from './ui/shell.ts';

/** The parts of the host that its devices, screens and sessions share. They last until the signal aborts. */
export class Services {
  readonly audio = new Audio();
  readonly input = new InputBuffer();
  readonly labels = new Labels(() => this.settings.keys);
  readonly shell = new Shell();
  /** The ids of the levels whose intro has been shown. */
  readonly introduced = new Set<string>();
  readonly menus: Menus;
  readonly slot: SaveSlot;
  readonly store: Store;
  readonly signal: AbortSignal;
  settings!: Settings;

  constructor(store: Store, signal: AbortSignal, onMenuChange: () => void) {
    const { shell, audio, input } = this;
    this.store = store;
    this.signal = signal;
    this.slot = openSaveSlot(store, shell.notify, () => dispatchEvent(new Event(SAVE_EVENT)));
    this.menus = new Menus(shell.menus, audio, () => {
      const hadFocus = shell.hasFocus();
      input.releaseAll();
      shell.game.inert = Boolean(this.menus.top);
      // A player that has been tabbed away from must not take the focus back.
      if (hadFocus) this.takeFocus();
      onMenuChange();
    });
    shell.root.addEventListener('focus', () => this.takeFocus());
    this.#readSettings();
    for (const type of [SAVE_EVENT, 'storage'])
      addEventListener(type, () => this.#readSettings(), { signal });
    signal.addEventListener('abort', () => audio.dispose());
  }

  /** Stores them and puts them into effect. */
  changeSettings(changes: Save['settings']): void {
    this.slot.update((save) => ({ ...save, settings: { ...save.settings, ...changes } }));
  }

  takeFocus(): void {
    (this.menus.top?.focus ?? this.shell.stage).focus({ preventScroll: true });
  }

  /** Clears the screens and takes the focus, for something new to load. */
  reset(): void {
    this.menus.closeAll();
    this.takeFocus();
    this.shell.root.dataset.state = 'loading';
  }

  #readSettings(): void {
    this.settings = settingsOf(this.slot.read());
    this.audio.setVolumes(this.settings);
    setAttributes(this.shell.root, { 'data-still': this.settings.reducedMotion });
  }
}
