import type { Host } from '../../game/host/host.ts';
import type { GameModule } from '../../game/host/module.ts';
import { levelToContinue } from '../../game/host/save/continue.ts';
import type { MenuItem } from '../../game/host/ui/menus.ts';
import { settingsItem } from '../../game/host/ui/settings-screen.ts';
import { entriesOf } from './library.ts';
import type { Resources } from './resources.ts';

interface TitleParts {
  readonly title: string;
  readonly choosers: MenuItem[];
  resources(): Promise<Resources>;
  /** With no id, it plays the first level. */
  playLevel(id?: string): void;
}

/** The way out of the title scene, by its first button or by its exit, is the level to go on with. */
export function playTitle(
  { play, services }: Host,
  { title, choosers, resources, playLevel }: TitleParts,
): void {
  let nextId: string | undefined;
  const start = { label: 'Play', choose: () => playLevel(nextId) };

  const load = async (): Promise<GameModule> => {
    const [context, { titleModule }] = await Promise.all([
      resources(),
      import('../../game/modules/title/title.ts'),
    ]);
    const next = levelToContinue(entriesOf(context.packs), services.progress.read());
    nextId = next?.id;
    const first = next ? { ...start, label: `Continue: ${next.title}` } : start;
    return titleModule(context, title, [first, ...choosers, settingsItem(services)]);
  };
  play(load, { quit: start, extras: () => choosers });
}
