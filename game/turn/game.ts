import { Camera } from './camera.ts';
import type { Frame } from './frame.ts';
import type { TurnLevel } from './level.ts';
import { ACTION, type Action, type GameState, type TurnResponse } from './messages.ts';

/** The convention's cap is 1,000, but its engine lets one more through, and games may lean on that. */
const MAX_FRAMES = 1001;

export interface TurnGameOptions {
  readonly id: string;
  readonly levels: readonly TurnLevel[];
  readonly camera?: Camera;
  /** Left out, it is the number of levels. */
  readonly winLevels?: number;
  /** Told to agents, not enforced. */
  readonly availableActions?: readonly number[];
}

/** A game is a subclass with a `step`. Time passes only in `perform`, which it must leave as it is. */
export abstract class TurnGame {
  readonly id: string;
  readonly camera: Camera;
  /** When set, RESET restarts the whole game only after a win. */
  onlyResetLevels = false;
  readonly #options: TurnGameOptions;
  /** Copied from the pristine ones as they are first needed. */
  #levels: TurnLevel[] = [];
  #levelIndex = 0;
  #state: GameState = 'NOT_PLAYED';
  #score = 0;
  #actionCount = 0;
  #isActionComplete = false;
  #isLevelChangePending = false;
  #hasEntered = false;

  constructor(options: TurnGameOptions) {
    if (options.levels.length === 0) throw new RangeError('A game needs at least one level.');
    this.id = options.id;
    this.camera = options.camera ?? new Camera();
    this.#options = options;
  }

  get level(): TurnLevel {
    return (this.#levels[this.#levelIndex] ??= this.#options.levels[this.#levelIndex].clone());
  }

  get levelIndex(): number {
    return this.#levelIndex;
  }

  get levelNames(): string[] {
    return this.#options.levels.map(({ name }) => name);
  }

  get availableActions(): readonly number[] {
    return this.#options.availableActions ?? [1, 2, 3, 4, 5, 6];
  }

  get state(): GameState {
    return this.#state;
  }

  /** The levels completed. */
  get score(): number {
    return this.#score;
  }

  /** Actions taken since the level was entered, RESET aside. */
  get actionCount(): number {
    return this.#actionCount;
  }

  perform(action: Action): TurnResponse {
    // Not done in the constructor, where a subclass's own fields do not exist yet.
    if (!this.#hasEntered) this.enterLevel(0);
    const isReset = action.id === ACTION.reset;
    const isFullReset =
      isReset && (this.#state === 'WIN' || (this.#actionCount === 0 && !this.onlyResetLevels));
    if (isFullReset) this.fullReset();
    else if (isReset) this.levelReset();
    else if (this.#state === 'WIN' || this.#state === 'GAME_OVER') return this.#respond(action, [], false);
    else this.#actionCount++;

    this.#state = 'NOT_FINISHED';
    this.#isActionComplete = false;
    const frames: Frame[] = [];
    while (!this.#isActionComplete || this.#isLevelChangePending) {
      if (frames.length === MAX_FRAMES) throw new Error(`Action ${action.id} was never completed.`);
      if (this.#isLevelChangePending) this.enterLevel(this.#levelIndex + 1);
      else this.step(action);
      frames.push(this.render());
    }
    return this.#respond(action, frames, isFullReset);
  }

  render(): Frame {
    return this.camera.render(this.level.sprites);
  }

  enterLevel(index: number): void {
    if (!(index in this.#options.levels)) throw new RangeError(`The game has no level ${index}.`);
    this.#hasEntered = true;
    this.#isLevelChangePending = false;
    this.#levelIndex = index;
    this.#actionCount = 0;
    if (this.level.gridSize) this.camera.resize(this.level.gridSize);
    this.onEnterLevel?.();
  }

  /** Runs once for each frame of an action, RESET too, until it calls `completeAction`. */
  protected abstract step(action: Action): void;

  protected onEnterLevel?(): void;

  protected completeAction(): void {
    this.#isActionComplete = true;
  }

  /** Scores at once. The change of level takes a frame of its own; after the last level the game is won. */
  protected nextLevel(): void {
    this.#score++;
    if (this.#levelIndex === this.#options.levels.length - 1) this.win();
    else this.#isLevelChangePending = true;
  }

  protected win(): void {
    this.#state = 'WIN';
  }

  protected lose(): void {
    this.#state = 'GAME_OVER';
  }

  protected levelReset(): void {
    this.#levels[this.#levelIndex] = this.#options.levels[this.#levelIndex].clone();
    this.enterLevel(this.#levelIndex);
  }

  protected fullReset(): void {
    this.#levels = [];
    this.#score = 0;
    this.enterLevel(0);
  }

  #respond(action: Action, frames: Frame[], isFullReset: boolean): TurnResponse {
    const { levels, winLevels } = this.#options;
    return {
      game_id: this.id,
      frame: frames,
      state: this.#state,
      levels_completed: this.#score,
      win_levels: winLevels ?? levels.length,
      action_input: action,
      guid: null,
      full_reset: isFullReset,
      available_actions: this.availableActions,
    };
  }
}
