import type { Level } from '../level/level.ts';
import type { HeroId } from '../sim/tuning.ts';
import { ACTION, TurnGame, TurnLevel, type Action, type Frame } from '../turn/index.ts';
import { TurnRun } from './run.ts';
import { DungeonScreen } from './screen.ts';

/** Dungeons, one after another, as the levels of a turn-based game. */
export class DungeonGame extends TurnGame {
  /** Told of each run that is won, lost or abandoned. */
  onRunOver?: (run: TurnRun, levelIndex: number) => void;
  readonly #dungeons: readonly Level[];
  readonly #hero: HeroId;
  readonly #screen: DungeonScreen;
  #run: TurnRun;

  constructor(dungeons: readonly Level[], hero: HeroId) {
    const screen = new DungeonScreen();
    super({ id: 'wayout', levels: dungeons.map(() => new TurnLevel()), camera: screen.camera });
    this.#dungeons = dungeons;
    this.#hero = hero;
    this.#screen = screen;
    this.#run = new TurnRun(dungeons[0], hero);
  }

  get run(): TurnRun {
    return this.#run;
  }

  override render(): Frame {
    return this.#screen.render(this.#run.world);
  }

  /** Tells of the present run, if it was begun and has not ended. */
  abandonRun(): void {
    const { status, tick } = this.#run.world;
    if (status === 'playing' && tick > 0) this.onRunOver?.(this.#run, this.levelIndex);
  }

  protected override levelReset(): void {
    this.abandonRun();
    super.levelReset();
  }

  protected override onEnterLevel(): void {
    this.#run = new TurnRun(this.#dungeons[this.levelIndex], this.#hero);
  }

  protected step(action: Action): void {
    const { world } = this.#run;
    if (action.id !== ACTION.reset) this.#run.take(this.#screen.turnOf(world, action));
    if (world.status !== 'playing') this.onRunOver?.(this.#run, this.levelIndex);
    if (world.status === 'won') this.nextLevel();
    if (world.status === 'lost') this.lose();
    this.completeAction();
  }
}
