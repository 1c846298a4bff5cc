import { h } from '../../game/host/ui/dom.ts';
import { backItem, type MenuItem, type Menus } from '../../game/host/ui/menus.ts';
import type { LibraryEntry } from './library.ts';

/** How many of each level's hints the player has asked for in this visit. */
const asked = new WeakMap<LibraryEntry, number>();

function openHints(level: LibraryEntry, hints: readonly string[], menus: Menus): void {
  const count = asked.get(level) ?? 1;
  const next = (): void => {
    asked.set(level, count + 1);
    menus.back();
    openHints(level, hints, menus);
  };
  const lines = hints
    .slice(0, count)
    .map((hint, index) =>
      h('li', { dir: 'auto' }, h('span', { role: index === count - 1 && 'alert' }, hint)),
    );
  menus.open({
    name: 'hints',
    title: `Hint ${count} of ${hints.length}`,
    body: [h('ol', { class: 'wo-lines' }, ...lines)],
    items: [...(count < hints.length ? [{ label: 'Next hint', choose: next }] : []), backItem(menus)],
  });
  lines.at(-1)!.scrollIntoView({ block: 'nearest' });
}

/** The button that shows a level's hints one by one, if it has any. */
export function hintItems(level: LibraryEntry, menus: Menus): MenuItem[] {
  const { hints = [] } = level.details;
  return hints.length > 0 ? [{ label: 'Hint', choose: () => openHints(level, hints, menus) }] : [];
}
