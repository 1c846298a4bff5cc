// The contract between the host and the games that it runs. docs/modules.md has a worked example.
import type { Audio } from '../audio/audio.ts';
import type { Action, Direction } from './input/keys.ts';
import type { Scoring } from './save/scores.ts';
import type { Settings } from './save/save.ts';

export type { Action, Direction };

/** A place on a run's surface, from 0 to 1 across and down. */
export interface Click {
  readonly x: number;
  readonly y: number;
}

/** What the player did since the last step, on any device. */
export interface Controls {
  /** Also holds what was pressed and let go between two steps. The left mouse button holds `shoot`. */
  readonly held: ReadonlySet<Action>;
  /** One entry for each press, in order, and more while a button stays down. The mouse adds none. */
  readonly presses: readonly Action[];
  /** The last of the presses, if that came from a button which stayed down. */
  readonly repeated?: Action;
  readonly clicks: readonly Click[];
}

export interface StepResult {
  /** `won` and `lost` end the level; `stop` leaves the module. */
  readonly status: 'continue' | 'won' | 'lost' | 'stop';
  /** So far, in seconds or moves. */
  readonly score: number;
  /** Asks for a hit-pause of this many ticks. */
  readonly freezeTicks?: number;
}

export interface LevelEntry {
  /** Names the level in the save. */
  readonly id: string;
  readonly title: string;
  readonly tagline?: string;
  /** Its wins stay out of the save, as for a draft. */
  readonly unsaved?: boolean;
}

export interface Pack<Entry extends LevelEntry = LevelEntry> {
  readonly title: string;
  /** Winning one leads on to the next. */
  readonly levels: readonly Entry[];
}

/** What the host lends to a run. */
export interface Stage {
  /** Fills the player. It starts empty, and is removed when the run ends. */
  readonly element: HTMLElement;
  /** Aborts when the run ends, or is given up while it loads. */
  readonly signal: AbortSignal;
  readonly audio: Audio;
  /** As they are now. */
  settings(): Settings;
  /** The key or button for an action, on the device in use. */
  labelOf(action: Action | 'move' | 'pause'): string;
  /** For the module's own buttons: the action reaches `step` as if its key had been tapped. */
  press(action: Action): void;
  /** Has screen readers say a line. */
  announce(text: string): void;
  /** Shows a passing notice. */
  notify(text: string): void;
}

/** What the help screen, the intro and the touch controls are made from. */
export interface Guide {
  readonly helpLines: readonly string[];
  /** What the game calls moving, and each other action that it uses. */
  readonly actions: { readonly [action in 'move' | Exclude<Action, Direction>]?: string };
  /** Sticks point four ways and not eight, as they always do where moves are counted. */
  readonly fourWay?: boolean;
}

/** One attempt at one level. */
export interface Run {
  /** Called 60 times a second, and never while a menu is open. */
  step(controls: Controls): StepResult;
  /** Called once a frame. `fraction` is how far time has gone from the last step to the next, from 0 to 1. */
  draw(fraction: number): void;
  /** For a game with undo: starts the level again in such a way that an undo brings the attempt back. */
  restart?(): void;
  /** The press of this action a moment ago turned out to be the Shift of Shift+Tab or of a question mark. */
  retract?(action: Action): void;
  dispose?(): void;
  /** For a level whose controls or help differ from the module's. */
  readonly guide?: Guide;
  /** What clicks are measured on; by default, the whole stage. */
  readonly surface?: HTMLElement;
  /** Names this version of the level, so that a best score on another version is marked as old. */
  readonly hash?: string;
  /** If given, it is shown with the level's title and the controls before the first attempt. */
  readonly intro?: Node;
  /** More to show on the won or lost screen. */
  results?(isBest: boolean): Node;
}

export interface GameModule<Entry extends LevelEntry = LevelEntry> extends Guide {
  readonly name: string;
  readonly helpTitle: string;
  /** False leaves out the touch controls, for a module whose own buttons do it all. */
  readonly touch?: boolean;
  /** Which best score a win counts towards; lower is better. Only `times` pauses when the focus leaves. */
  readonly scoring?: Scoring;
  readonly packs: readonly Pack<Entry>[];
  start(level: Entry, stage: Stage): Run | Promise<Run>;
  /** Frees what its runs shared. */
  dispose?(): void;
}
