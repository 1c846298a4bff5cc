import type { Latch } from './input/latch.ts';
import type { Action, GameModule, LevelEntry, Run, StepResult } from './module.ts';
import { standingOf, withWin, type Standing } from './save/scores.ts';
import type { Services } from './services.ts';
import { guardDisposal, startSession, type Session } from './session.ts';
import { lostScreen, pauseScreen, wonScreen, type LevelScreenName, type Place } from './ui/level-screens.ts';
import { backItem, type MenuItem } from './ui/menus.ts';
import { errorScreen, helpScreen, introScreen } from './ui/screens.ts';

export interface PlayOptions<Entry extends LevelEntry = LevelEntry> {
  /** By default, the module's first level. */
  readonly levelId?: string;
  /** The last button of each screen, and what a module's `stop` leads to. */
  readonly quit?: MenuItem;
  /** More buttons for a screen. */
  extras?(level: Entry, screen: LevelScreenName): MenuItem[];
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
  /** Call before an undo reaches the run: if that has just been lost, it goes on. */
  reopenLoss(): void;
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

function findLevel({ name, packs }: GameModule, wanted?: string): LevelEntry {
  const level = packs.flatMap((pack) => pack.levels).find(({ id }) => id === (wanted ?? id));
  if (level) return level;
  throw new Error(
    wanted === undefined ? 'There are no levels to play.' : `${name} has no level "${wanted}".`,
  );
}

export function startFlow(module: GameModule, options: PlayOptions, parts: FlowParts): Flow {
  const { services, latch, introduced } = parts;
  const { menus, slot, labels } = services;
  const quitItems = options.quit ? [options.quit] : [];
  let level = findLevel(module, options.levelId);
  let session: Session;
  let isLost = false;

  const lastItems = (screen: LevelScreenName): MenuItem[] => [
    ...(options.extras?.(level, screen) ?? []),
    ...quitItems,
  ];
  const here = (): Place => ({ module, level, services, enter, lastItems });
  const retry = (): void => enter(level);
  const help = (): void => menus.open(helpScreen(module, labels, backItem(menus)));
  const pause = (): void => menus.open(pauseScreen(here(), help));

  function enter(next: LevelEntry): void {
    parts.reset();
    session?.dispose();
    level = next;
    isLost = false;
    session = startSession(module, level, parts.stage, services, { started, ended, failed, pressed });
    options.onLevel?.(level);
  }

  function started({ intro }: Run): void {
    // What was tapped while it loaded is dropped; what is still held goes on.
    latch.take();
    if (intro && !introduced.has(level.id) && !menus.top())
      menus.open(introScreen(module, level, intro, labels));
    if (intro) introduced.add(level.id);
    parts.showState();
  }

  function saveWin(score: number, { hash }: Run): Standing {
    const { scoring } = module;
    if (!scoring || level.unsaved) return { isBest: false };
    const win = { id: level.id, scoring, score, hash };
    const standing = standingOf(slot.read(), win);
    slot.update((save) => withWin(save, win));
    return standing;
  }

  function reopenLoss(): void {
    if (!isLost || !module.actions.undo || (menus.top()?.name ?? 'lost') !== 'lost') return;
    isLost = false;
    menus.closeAll();
    // Moves made after the loss must not count.
    latch.releaseAll();
    session.reopen();
  }

  function pressed(action: Action): void {
    if (action === 'undo') reopenLoss();
    latch.press('menu', action);
    latch.release('menu');
  }

  function ended({ status, score }: StepResult, run: Run): () => void {
    if (status === 'stop') return options.quit?.choose ?? retry;
    isLost = status === 'lost';
    const screen =
      status === 'won'
        ? wonScreen(here(), run, score, saveWin(score, run))
        : lostScreen(here(), run, () => pressed('undo'));
    return () => menus.open(screen);
  }

  function failed(error: unknown): void {
    menus.closeAll();
    menus.open(
      errorScreen(`${module.name} has stopped`, error, [{ label: 'Try again', choose: retry }, ...quitItems]),
    );
  }

  function dispose(): void {
    session.dispose();
    guardDisposal(module);
  }

  enter(level);
  return { module, session: () => session, retry, pause, help, reopenLoss, dispose };
}
