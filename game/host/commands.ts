import type { Flow } from './flow.ts';
import type { Command } from './input/keys.ts';
import type { Menus } from './ui/menus.ts';

const SCREENS_WITH_RETRY = ['pause', 'won', 'lost'];

/** What the pause, help and retry keys do depends on the screen that is open. */
export function obey(command: Exclude<Command, 'fullscreen'>, menus: Menus, flow?: Flow): void {
  const screen = menus.top()?.name;
  if (screen === undefined) flow?.[command]();
  else if (command === 'pause' || command === screen) menus.back();
  else if (command === 'retry' && SCREENS_WITH_RETRY.includes(screen)) flow?.retry();
  else if (command === 'help' && screen === 'pause') flow?.help();
}
