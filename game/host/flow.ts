import type { InputBuffer } from './input/buffer.ts';
import type { Command } from './input/keys.ts';
import type { Action, GameModule, LevelEntry, Run, StepResult } from './module.ts';
import { standingOf, withWin, type Standing } from './save/scores.ts';
import type { Services } from './services.ts';
import { guardDisposal, startSession, type Session } from './session.ts';
import {
  confirmScreen,
  lostScreen,
  pauseScreen,
  wonScreen,
  type LevelScreenName,
  type LevelContext,
} from './ui/level-screens.ts';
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
  /** Starts the level afresh. */
  retry(): void;
  /** What these keys do depends on the screen that is open. */
  command(command: Exclude<Command, 'fullscreen'>): void;
  leaveRun(label: string, leave: () => void): void;
  /** Call before an undo reaches the run: if that has just been lost, it goes on. */
  reopenLoss(): void;
  dispose(): void;
}

export interface FlowParts {
  readonly services: Services;
  readonly stage: HTMLElement;
  readonly input: InputBuffer;
  /** The ids of the levels whose intro has been shown. */
  readonly introduced: Set<string>;
  /** Clears the screens and takes the focus. */
  reset(): void;
  showState(): void;
  /** Sets the devices up for a level. */
  fit(module: GameModule): void;
}

/** In the first seconds of a timed run, the retry key does not ask. */
const SECONDS_NOT_WORTH_ASKING = 5;

const LEVEL_SCREENS: readonly string[] = ['pause', 'won', 'lost'] satisfies LevelScreenName[];

function findLevel({ name, packs }: GameModule, wanted?: string): LevelEntry {
  const level = packs.flatMap((pack) => pack.levels).find(({ id }) => id === (wanted ?? id));
  if (level) return level;
  throw new Error(
    wanted === undefined ? 'There are no levels to play.' : `${name} has no level "${wanted}".`,
  );
}

export function startFlow(module: GameModule, options: PlayOptions, parts: FlowParts): Flow {
  const { services, input, introduced } = parts;
  const { menus, slot, labels } = services;
  const quitItems = options.quit ? [options.quit] : [];
  let level = findLevel(module, options.levelId);
  let session: Session;
  /** The module, with the guide of the level that is being played. */
  let guided = module;
  let status: StepResult['status'] = 'continue';
  /** What the confirm screen asks about. */
  let asked: string | undefined;

  const lastItems = (screen: LevelScreenName): MenuItem[] => [
    ...(options.extras?.(level, screen) ?? []),
    ...quitItems,
  ];
  const here = (): LevelContext => ({ module: guided, level, services, enter, restart, lastItems });
  const retry = (): void => enter(level);
  const help = (): void => menus.open(helpScreen(guided, labels, backItem(menus)));

  function enter(next: LevelEntry): void {
    parts.reset();
    session?.dispose();
    level = next;
    status = 'continue';
    session = startSession(module, level, parts.stage, services, { started, ended, failed, pressed });
    options.onLevel?.(level);
  }

  function started({ intro, guide }: Run): void {
    guided = guide ? { ...module, ...guide } : module;
    parts.fit(guided);
    // What was tapped while it loaded is dropped; what is still held goes on.
    input.take();
    if (intro && !introduced.has(level.id) && !menus.top())
      menus.open(introScreen(guided, level, intro, labels));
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

  function playOn(): void {
    status = 'continue';
    menus.closeAll();
    // Moves made since must not count.
    input.releaseAll();
    session.reopen();
  }

  function reopenLoss(): void {
    if (status === 'lost' && guided.actions.undo && (menus.top()?.name ?? 'lost') === 'lost') playOn();
  }

  /** Where the run can restart itself, an undo brings the attempt back. */
  function restartInPlace(): boolean {
    if (status === 'won' || !session.restart()) return false;
    playOn();
    return true;
  }

  function restart(): void {
    if (!restartInPlace()) retry();
  }

  function leaveRun(label: string, leave: () => void): void {
    if (!module.scoring || session.state() !== 'playing' || session.score() === 0) return leave();
    asked = label;
    menus.open(confirmScreen(menus, { label, choose: leave }));
  }

  /** The retry key lies beside those that are used in play, so a slip of a finger must not end a run. */
  function retryByKey(): void {
    if (restartInPlace()) return;
    if (module.scoring === 'times' && session.score() < SECONDS_NOT_WORTH_ASKING) retry();
    else leaveRun('Restart', retry);
  }

  function command(name: Exclude<Command, 'fullscreen'>): void {
    const screen = menus.top()?.name;
    if (name === screen) menus.back();
    else if (name === 'pause') menus.open(pauseScreen(here(), help));
    else if (name === 'help') {
      if (!screen || screen === 'pause') help();
    } else if (!screen) retryByKey();
    else if (screen === 'confirm' ? asked === 'Restart' : LEVEL_SCREENS.includes(screen)) restart();
  }

  function pressed(action: Action): void {
    if (action === 'undo') reopenLoss();
    input.press('menu', action);
    input.release('menu');
  }

  function ended(result: StepResult, run: Run): () => void {
    const { score } = result;
    status = result.status;
    if (status === 'stop') return options.quit?.choose ?? retry;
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
  return { module, session: () => session, retry, command, leaveRun, reopenLoss, dispose };
}
