import type { Host } from '../../game/host/host.ts';
import { backItem, type MenuItem } from '../../game/host/ui/menus.ts';
import { chosenHero } from '../../game/modules/dungeon/context.ts';
import type { HeroId } from '../../game/sim/tuning.ts';
import { heroScreen } from './hero-screen.ts';
import { levelScreen } from './level-screen.ts';
import type { Resources } from './resources.ts';

/** Choosing a hero starts the level again, with that hero. */
export function heroItem({ services, retry }: Host, resources: () => Promise<Resources>): MenuItem {
  const { menus, settings, changeSettings, notices } = services;
  const current = (): HeroId => chosenHero(settings());
  const pick = (hero: HeroId): void => {
    if (hero === current()) return menus.back();
    changeSettings({ hero });
    retry();
  };
  const open = async (): Promise<void> =>
    menus.open(heroScreen(await (await resources()).atlas(), current(), pick, backItem(menus)));
  return {
    label: 'Heroes',
    choose: () => void open().catch((error: Error) => notices.notify(error.message)),
  };
}

export function levelsItem(
  { services }: Host,
  resources: () => Promise<Resources>,
  play: (id: string) => void,
): MenuItem {
  const { menus, slot } = services;
  const open = ({ packs }: Resources): void =>
    menus.open(levelScreen(packs, slot.read(), ({ id }) => play(id), backItem(menus)));
  return { label: 'Levels', choose: () => void resources().then(open) };
}
