import { createAudio, type Audio } from '../audio/audio.ts';
import { createLabels, type Labels } from './input/labels.ts';
import { openSaveSlot, type SaveSlot } from './save/slot.ts';
import { SAVE_EVENT, settingsOf, type Save, type Settings } from './save/save.ts';
import type { Store } from './storage.ts';
import { createMenus, type Menus } from './ui/menus.ts';
import { createNotices, type Notices } from './ui/notices.ts';

/** The parts of the host that its screens and sessions share. */
export interface Services {
  readonly audio: Audio;
  readonly labels: Labels;
  readonly menus: Menus;
  readonly notices: Notices;
  readonly slot: SaveSlot;
  readonly store: Store;
  settings(): Settings;
  /** Stores them and puts them into effect. */
  changeSettings(changes: Save['settings']): void;
}

export function createServices(store: Store, onMenuChange: () => void, signal: AbortSignal): Services {
  const audio = createAudio();
  const notices = createNotices();
  const saved = openSaveSlot(store, notices.notify);
  const slot: SaveSlot = {
    ...saved,
    update(change) {
      saved.update(change);
      dispatchEvent(new Event(SAVE_EVENT));
    },
  };
  let settings: Settings;

  const readSettings = (): void => {
    settings = settingsOf(slot.read());
    audio.setVolumes(settings);
  };
  readSettings();
  for (const type of [SAVE_EVENT, 'storage']) addEventListener(type, readSettings, { signal });
  signal.addEventListener('abort', () => audio.dispose());
  return {
    audio,
    notices,
    slot,
    store,
    labels: createLabels(() => settings.keys),
    menus: createMenus(audio, onMenuChange),
    settings: () => settings,
    changeSettings: (changes) =>
      slot.update((save) => ({ ...save, settings: { ...save.settings, ...changes } })),
  };
}
