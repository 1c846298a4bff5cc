import { gameCode } from '../../game/host/fetch.ts';
import type { Host } from '../../game/host/host.ts';
import type { GameModule } from '../../game/host/module.ts';
import type { MenuItem } from '../../game/host/ui/menus.ts';
import { settingsItem } from '../../game/host/ui/settings-screen.ts';
import { continueAmong } from './campaigns.ts';
import type { Library, LibraryEntry } from './library.ts';
import type { Resources } from './resources.ts';

interface TitleParts {
  readonly title: string;
  readonly choosers: MenuItem[];
  resources(): Promise<Resources>;
  /** With no id, it plays the first level. */
  playLevel(id?: string): void;
  onLevel(): void;
}

/** The way out of the title scene, by its first button or by its exit, is the level to go on with. */
export function playTitle(
  { play, services }: Host,
  { title, choosers, resources, playLevel, onLevel }: TitleParts,
): void {
  let library: Library = [];
  // Asked anew each time, as a save may be imported while the scene is open.
  const next = (): LibraryEntry | undefined => continueAmong(library, services.slot.read());
  const start = { label: 'Play', choose: () => playLevel(next()?.id) };
  const first = {
    choose: start.choose,
    get label() {
      const level = next();
      return level ? `Continue: ${level.title}` : start.label;
    },
  };

  const load = async (): Promise<GameModule> => {
    const [context, { titleModule }] = await Promise.all([
      resources(),
      gameCode(import('../../game/modules/title/title.ts')),
    ]);
    library = context.packs;
    return titleModule(context, title, [first, ...choosers, settingsItem(services)]);
  };
  play(load, { quit: start, extras: () => choosers, onLevel });
}
