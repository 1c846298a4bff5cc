import type { Level } from '../../level/level.ts';
import { isPuzzle } from '../../level/rules.ts';
import type { GameEvent } from '../../sim/events.ts';
import type { HeroId } from '../../sim/tuning.ts';
import { TurnRun } from '../../turn-dungeon/run.ts';
import type { Turn } from '../../turn-dungeon/turn.ts';
import { MoveHistory } from './history.ts';

export interface TurnListener {
  ticked(): void;
  /** A turn has played out. */
  settled(events: readonly GameEvent[]): void;
  /** After an undo or a restart, which `words` tell of. */
  rewound(words: string): void;
}

/** Plays turns out a tick at a time, so that they can be watched, and takes them back. */
export class TurnPlayer {
  run: TurnRun;
  readonly #listener: TurnListener;
  readonly #history = new MoveHistory<Turn>();
  #ticks: Iterator<readonly GameEvent[]> | undefined;
  #events: GameEvent[] = [];

  constructor(level: Level, hero: HeroId, listener: TurnListener) {
    this.run = new TurnRun(level, hero);
    this.#listener = listener;
  }

  /** A puzzle is scored as its par is, in steps from cell to cell. Elsewhere every turn counts. */
  get moves(): number {
    const { world } = this.run;
    return isPuzzle(world.level) ? world.moves : this.#history.moves.length;
  }

  get isBusy(): boolean {
    return this.#ticks !== undefined;
  }

  /** A turn still under way is hurried to its end first, so that no press is lost or lags. */
  begin(choose: () => Turn | undefined): void {
    this.finish();
    if (this.run.world.status !== 'playing') return;
    const turn = choose();
    if (!turn) return;
    this.#history.moves.push(turn);
    this.#ticks = this.run.ticksOf(turn);
  }

  advance(): void {
    const next = this.#ticks?.next();
    if (!next) return;
    if (next.done) {
      this.#ticks = undefined;
      this.#listener.settled(this.#events.splice(0));
    } else {
      this.#events.push(...next.value);
      this.#listener.ticked();
      // The press has shown that a push is meant, so the lean is not waited for.
      if (this.run.world.leaning > 0) this.advance();
    }
  }

  finish(): void {
    while (this.isBusy) this.advance();
  }

  undo(): void {
    this.#replay(this.#history.undo());
  }

  restart(): void {
    this.#replay(this.#history.restart());
  }

  #replay(words: string): void {
    const { level, hero } = this.run.world;
    this.#ticks = undefined;
    this.#events = [];
    this.run = new TurnRun(level, hero.id);
    for (const turn of this.#history.moves) this.run.take(turn);
    this.#listener.rewound(words);
  }
}
