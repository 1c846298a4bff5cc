import type { GameModule, LevelEntry, Run, StepResult } from './module.ts';
import { bestOf, isNewBest, withWin } from './save/scores.ts';
import type { Services } from './services.ts';
import { guardDisposal, startSession, type Session } from './session.ts';
import { h } from './ui/dom.ts';
import { backItem, type MenuItem } from './ui/menus.ts';
import { errorScreen, helpScreen, introScreen, scoreFigures } from './ui/screens.ts';
import { settingsScreen } from './ui/settings-screen.ts';

export interface PlayOptions<Entry extends LevelEntry = LevelEntry> {
  /** By default, the module's first level. */
  readonly levelId?: string;
  /** The last button of each screen, and what a module's `stop` leads to. */
  readonly quit?: MenuItem;
  /** More buttons for a screen. */
  extras?(level: Entry, screen: 'pause' | 'won' | 'lost'): MenuItem[];
  /** Called each time that a level starts to load. */
  onLevel?(level: Entry): void;
}

/** The way through one module's packs and levels, and the screens along it. */
export interface Flow {
  readonly module: GameModule;
  session(): Session;
  retry(): void;
  pause(): void;
  help(): void;
  dispose(): void;
}

interface FlowParts {
  readonly services: Services;
  readonly stage: HTMLElement;
  /** The ids of the levels whose intro has been shown. */
  readonly introduced: Set<string>;
  /** Clears the screens and held keys, and takes the focus. */
  reset(): void;
  undo(): void;
  showState(): void;
}

export function startFlow(module: GameModule, options: PlayOptions, parts: FlowParts): Flow {
  const { services, introduced } = parts;
  const { menus, progress, labels } = services;
  const levels = module.packs.flatMap((pack) => pack.levels);
  const first = levels.find(({ id }) => id === (options.levelId ?? id));
  if (!first) throw new Error(`${module.name} has no level "${options.levelId ?? ''}".`);
  let level = first;
  let session: Session;

  const quitItems = options.quit ? [options.quit] : [];
  const lastItems = (screen: 'pause' | 'won' | 'lost'): MenuItem[] => [
    ...(options.extras?.(level, screen) ?? []),
    ...quitItems,
  ];
  const retryItem = (label: string): MenuItem => ({ label, choose: () => enter(level) });

  function nextItems(): MenuItem[] {
    const next = levels[levels.indexOf(level) + 1];
    const nextPack = module.packs.find((pack) => next && pack.levels[0] === next);
    return next
      ? [{ label: nextPack ? `Next: ${nextPack.title}` : 'Next level', choose: () => enter(next) }]
      : [];
  }

  function won({ score }: StepResult, run: Run): () => void {
    const { scoring } = module;
    const win = scoring && { id: level.id, scoring, score, hash: run.hash };
    const save = win && !level.unsaved ? progress.read() : undefined;
    const isBest = Boolean(win && save && isNewBest(save, win));
    const before = win && save && bestOf(save, win.scoring, win.id, win.hash);
    if (win && save) progress.update((stored) => withWin(stored, win));
    const figures = scoring ? scoreFigures(scoring, score, isBest, before) : [];
    const body = [
      h('p', { class: 'wo-tagline', dir: 'auto' }, level.title),
      ...figures,
      run.results?.(isBest),
    ];
    const items = [...nextItems(), retryItem('Play again'), ...lastItems('won')];
    return () => menus.open({ name: 'won', title: 'Level complete', body, items, final: true });
  }

  function lost(run: Run): () => void {
    const undo = module.actions.undo ? [{ label: module.actions.undo, choose: parts.undo }] : [];
    const body = [run.results?.(false)];
    const items = [retryItem('Retry'), ...undo, ...lastItems('lost')];
    return () => menus.open({ name: 'lost', title: 'Defeated', body, items, final: true });
  }

  function ended(result: StepResult, run: Run): () => void {
    if (result.status === 'stop') return (options.quit ?? retryItem('')).choose;
    return result.status === 'won' ? won(result, run) : lost(run);
  }

  function started({ intro }: Run): void {
    if (intro && !introduced.has(level.id) && !menus.top())
      menus.open(introScreen(module, level, intro, labels));
    if (intro) introduced.add(level.id);
    parts.showState();
  }

  function failed(error: unknown): void {
    menus.closeAll();
    menus.open(errorScreen(`${module.name} has stopped`, error, [retryItem('Try again'), ...quitItems]));
  }

  function enter(next: LevelEntry): void {
    parts.reset();
    session?.dispose();
    level = next;
    session = startSession(module, level, parts.stage, services, { started, ended, failed });
    options.onLevel?.(level);
  }

  const help = (): void => menus.open(helpScreen(module, labels, backItem(menus)));

  function pause(): void {
    const items = [
      { label: 'Resume', choose: menus.back },
      retryItem('Restart'),
      { label: 'Help', choose: help },
      { label: 'Settings', choose: () => menus.open(settingsScreen(services)) },
      ...lastItems('pause'),
    ];
    menus.open({
      name: 'pause',
      title: 'Paused',
      body: [h('p', { class: 'wo-tagline', dir: 'auto' }, level.title)],
      items,
    });
  }

  function dispose(): void {
    session.dispose();
    guardDisposal(module);
  }

  enter(first);
  return { module, session: () => session, retry: () => enter(level), pause, help, dispose };
}
