// The screens that interrupt or end a level.
import type { GameModule, LevelEntry, Run } from '../module.ts';
import type { Standing } from '../save/scores.ts';
import type { Save } from '../save/save.ts';
import type { Services } from '../services.ts';
import type { MenuItem, Screen } from './menus.ts';
import { scoreFigures, tagline } from './screens.ts';
import { settingsItem } from './settings-screen.ts';

export type LevelScreenName = 'pause' | 'won' | 'lost';

/** Where the player is, and where they can go from there. */
export interface Place {
  readonly module: GameModule;
  readonly level: LevelEntry;
  readonly services: Services;
  enter(level: LevelEntry): void;
  /** The buttons that end a screen's list. */
  lastItems(screen: LevelScreenName): MenuItem[];
}

function retryItem({ level, enter }: Place, label: string): MenuItem {
  return { label, choose: () => enter(level) };
}

function nextItems({ module, level, enter }: Place): MenuItem[] {
  const levels = module.packs.flatMap((pack) => pack.levels);
  const next = levels.at(levels.indexOf(level) + 1);
  if (!next) return [];
  const nextPack = module.packs.find((pack) => pack.levels[0] === next);
  return [{ label: nextPack ? `Next: ${nextPack.title}` : 'Next level', choose: () => enter(next) }];
}

function wonTitle({ module, level }: Place, save: Save): string {
  const ended = module.packs.find(({ levels }) => levels.length > 1 && levels.at(-1) === level);
  const completed = new Set(save.completed);
  return ended?.levels.every(({ id }) => completed.has(id)) ? `${ended.title} complete!` : 'Level complete';
}

export function wonScreen(place: Place, run: Run, score: number, standing: Standing): Screen {
  const { module, level, services } = place;
  const figures = module.scoring ? scoreFigures(module.scoring, score, standing) : [];
  const body = [tagline(level.title), ...figures, run.results?.(standing.isBest)];
  const items = [...nextItems(place), retryItem(place, 'Play again'), ...place.lastItems('won')];
  return { name: 'won', title: wonTitle(place, services.slot.read()), body, items, final: true };
}

export function lostScreen(place: Place, run: Run, undo: () => void): Screen {
  const label = place.module.actions.undo;
  const items = [
    retryItem(place, 'Retry'),
    ...(label ? [{ label, choose: undo }] : []),
    ...place.lastItems('lost'),
  ];
  return { name: 'lost', title: 'Defeated', body: [run.results?.(false)], items, final: true };
}

export function pauseScreen(place: Place, help: () => void): Screen {
  const { level, services } = place;
  const items = [
    { label: 'Resume', choose: services.menus.back },
    retryItem(place, 'Restart'),
    { label: 'Help', choose: help },
    settingsItem(services),
    ...place.lastItems('pause'),
  ];
  return { name: 'pause', title: 'Paused', body: [tagline(level.title)], items };
}
