import { startFlow, type Flow, type FlowParts, type PlayOptions } from './flow.ts';
import type { GameModule, LevelEntry } from './module.ts';
import { guardDisposal } from './session.ts';
import { errorScreen } from './ui/screens.ts';

export type ModuleSource<Entry extends LevelEntry = LevelEntry> =
  GameModule<Entry> | (() => Promise<GameModule<Entry>>);

/** Runs one module at a time. Of two that load at once, the later request wins. */
export interface ModuleLoader {
  /** None while a module loads. */
  flow?: Flow;
  play(source: ModuleSource, options?: PlayOptions): void;
  end(): void;
}

export function createModuleLoader(parts: FlowParts, onModule: (module: GameModule) => void): ModuleLoader {
  const { audio, menus } = parts.services;
  let latestRequest = 0;

  const load = async (source: ModuleSource, options: PlayOptions, request: number): Promise<void> => {
    const module = typeof source === 'function' ? await source() : source;
    if (request !== latestRequest) return guardDisposal(module);
    onModule(module);
    loader.flow = startFlow(module, options, parts);
  };
  const loader: ModuleLoader = {
    play(source, options = {}) {
      parts.reset();
      loader.end();
      const request = latestRequest;
      load(source, options, request).catch((error: unknown) => {
        if (request !== latestRequest) return;
        const again = { label: 'Try again', choose: () => loader.play(source, options) };
        menus.open(
          errorScreen('This could not be loaded', error, options.quit ? [again, options.quit] : [again]),
        );
      });
    },
    end() {
      latestRequest++;
      loader.flow?.dispose();
      loader.flow = undefined;
      audio.music(null);
    },
  };
  return loader;
}
