import type { Latch } from './input/latch.ts';
import type { GameModule, LevelEntry, Run, StepResult } from './module.ts';
import { recordWin } from './save/record-win.ts';
import type { Services } from './services.ts';
import { guardDisposal, startSession, type Session } from './session.ts';
import { backItem, type MenuItem, type Screen } from './ui/menus.ts';
import { errorScreen, helpScreen, introScreen, scoreFigures, tagline } from './ui/screens.ts';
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

export interface FlowParts {
  readonly services: Services;
  readonly stage: HTMLElement;
  readonly latch: Latch;
  /** The ids of the levels whose intro has been shown. */
  readonly introduced: Set<string>;
  /** Clears the screens and takes the focus. */
  reset(): void;
  showState(): void;
}

export function startFlow(module: GameModule, options: PlayOptions, parts: FlowParts): Flow {
  const { services, latch, introduced } = parts;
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

  function wonTitle(): string {
    const pack = module.packs.find(
      (candidate) => candidate.levels.length > 1 && candidate.levels.at(-1) === level,
    );
    const completed = new Set(progress.read().completed);
    return pack?.levels.every(({ id }) => completed.has(id)) ? `${pack.title} complete!` : 'Level complete';
  }

  function wonScreen({ score }: StepResult, run: Run): Screen {
    const { scoring } = module;
    const isSaved = scoring && !level.unsaved;
    const standing = isSaved
      ? recordWin(progress, { id: level.id, scoring, score, hash: run.hash })
      : { isBest: false };
    const figures = scoring ? scoreFigures(scoring, score, standing) : [];
    const body = [tagline(level.title), ...figures, run.results?.(standing.isBest)];
    const items = [...nextItems(), retryItem('Play again'), ...lastItems('won')];
    return { name: 'won', title: wonTitle(), body, items, final: true };
  }

  function undoLoss(): void {
    menus.closeAll();
    session.reopen();
    latch.press('menu', 'undo');
    latch.release('menu');
  }

  function lostScreen(run: Run): Screen {
    const undo = module.actions.undo ? [{ label: module.actions.undo, choose: undoLoss }] : [];
    const items = [retryItem('Retry'), ...undo, ...lastItems('lost')];
    return { name: 'lost', title: 'Defeated', body: [run.results?.(false)], items, final: true };
  }

  function ended(result: StepResult, run: Run): () => void {
    if (result.status === 'stop') return options.quit?.choose ?? (() => enter(level));
    const screen = result.status === 'won' ? wonScreen(result, run) : lostScreen(run);
    return () => menus.open(screen);
  }

  function started({ intro }: Run): void {
    // What was tapped while it loaded is dropped; what is still held goes on.
    latch.take();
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
      body: [tagline(level.title)],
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
