// The screens that interrupt or end a level.
import type { GameModule, LevelEntry, Run } from '../module.ts';
import type { Standing } from '../save/scores.ts';
import type { Save } from '../save/save.ts';
import type { Services } from '../services.ts';
import type { MenuItem, Menus, Screen } from './menus.ts';
import { scoreFigures, tagline } from './screens.ts';
import { settingsItem } from './settings-screen.ts';

export type LevelScreenName = 'pause' | 'won' | 'lost';

/** Where the player is, and where they can go from there. */
export interface LevelContext {
  readonly module: GameModule;
  readonly level: LevelEntry;
  readonly services: Services;
  enter(level: LevelEntry): void;
  restart(): void;
  /** The buttons that end a screen's list. */
  lastItems(screen: LevelScreenName): MenuItem[];
}

function retryItem({ restart }: LevelContext, label: string): MenuItem {
  return { label, choose: restart };
}

function nextItems({ module, level, enter }: LevelContext): MenuItem[] {
  const levels = module.packs.flatMap((pack) => pack.levels);
  const next = levels.at(levels.indexOf(level) + 1);
  if (!next) return [];
  const nextPack = module.packs.find((pack) => pack.levels[0] === next);
  return [{ label: nextPack ? `Next: ${nextPack.title}` : 'Next level', choose: () => enter(next) }];
}

function wonTitle({ module, level }: LevelContext, save: Save): string {
  const ended = module.packs.find(({ levels }) => levels.length > 1 && levels.at(-1) === level);
  const completed = new Set(save.completed);
  return ended?.levels.every(({ id }) => completed.has(id)) ? `${ended.title} complete!` : 'Level complete';
}

export function wonScreen(context: LevelContext, run: Run, score: number, standing: Standing): Screen {
  const { module, level, services } = context;
  const figures = module.scoring ? scoreFigures(module.scoring, score, standing) : [];
  const body = [tagline(level.title), ...figures, run.results?.(standing.isBest)];
  const items = [...nextItems(context), retryItem(context, 'Play again'), ...context.lastItems('won')];
  return { name: 'won', title: wonTitle(context, services.slot.read()), body, items, final: true };
}

export function lostScreen(context: LevelContext, run: Run, undo: () => void): Screen {
  const label = context.module.actions.undo;
  const items = [
    retryItem(context, 'Retry'),
    ...(label ? [{ label, choose: undo }] : []),
    ...context.lastItems('lost'),
  ];
  const body = [tagline(context.level.title), run.results?.(false)];
  return { name: 'lost', title: 'Defeated', body, items, final: true };
}

export function pauseScreen(context: LevelContext, help: () => void): Screen {
  const { level, services } = context;
  const items = [
    { label: 'Resume', choose: services.menus.back },
    retryItem(context, 'Restart'),
    { label: 'Help', choose: help },
    settingsItem(services),
    ...context.lastItems('pause'),
  ];
  return { name: 'pause', title: 'Paused', body: [tagline(level.title)], items, music: 'stopped' };
}

/** The safe answer comes first, since that is the one that a stray press chooses. */
export function confirmScreen(menus: Menus, leave: MenuItem): Screen {
  const body = [tagline('You are in the middle of a run, and it will be lost.')];
  const items = [{ label: 'Keep playing', choose: menus.closeAll }, leave];
  return { name: 'confirm', title: 'End this run?', body, items };
}
