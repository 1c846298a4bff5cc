// From what the player presses to the simulation's inputs and turns.
import { isDirection } from '../../host/input/keys.ts';
import type { Action, Click, Controls } from '../../host/module.ts';
import { cellX, cellY, NO_CELL, type Level } from '../../level/level.ts';
import { canPush } from '../../mechanics/blocks/play.ts';
import { INPUT, SHOOT, type Input } from '../../sim/input.ts';
import { usableAround } from '../../sim/step.ts';
import type { World } from '../../sim/world.ts';
import { turnToward, type Turn } from '../../turn-dungeon/turn.ts';
import { demandsOf } from './demands.ts';
import type { Display } from './display.ts';

export function heldInput({ held }: Controls, level: Level): Input {
  const inputs: Partial<Record<Action, Input>> = INPUT;
  const input = [...held].reduce((bits, action) => bits | (inputs[action] ?? 0), 0);
  return demandsOf(level).shoots ? input : input & ~SHOOT;
}

/** The turn that a press asks for, if the level has any use for it. */
export function turnOfPress(world: World, press: Action): Turn | undefined {
  const { shoots, hasDanger } = demandsOf(world.level);
  if (isDirection(press)) return press;
  if (press === 'ability') return hasDanger ? press : undefined;
  if (press !== 'shoot' && press !== 'use') return undefined;
  return shoots || usableAround(world).length > 0 ? 'act' : undefined;
}

export function turnOfClick({ world, view }: Display, click: Click): Turn {
  const cell = view.cellAt(click);
  return cell === NO_CELL ? 'wait' : turnToward(world, cellX(world.level, cell), cellY(world.level, cell));
}

/** A key that stays down pushes only after it has repeated against the block this often. */
const REPEATS_TO_PUSH = 4;

/** Plays turns out a tick at a time, so that they can be watched. */
export class TurnPlayer {
  readonly #display: Display;
  readonly #ticksOf: (turn: Turn) => Iterator<unknown>;
  #ticks?: Iterator<unknown>;
  #repeats = 0;

  /** Each step of the iterator runs one tick of the turn. */
  constructor(display: Display, ticksOf: (turn: Turn) => Iterator<unknown>) {
    this.#display = display;
    this.#ticksOf = ticksOf;
  }

  get isBusy(): boolean {
    return this.#ticks !== undefined;
  }

  /**
   * The presses without the repeats that would do harm: whoever holds a key to walk stops at a block, and whoever
   * holds Use flips a switch once.
   */
  steadyPresses({ presses, repeated }: Controls): readonly Action[] {
    const { world } = this.#display;
    if (presses.length === 0) return presses;
    const fresh = presses.slice(0, -1);
    if (repeated && turnOfPress(world, repeated) === 'act')
      return usableAround(world).length > 0 ? fresh : presses;
    const isLeaning = repeated && isDirection(repeated) && (world.slide || canPush(world, repeated));
    if (isLeaning && ++this.#repeats < REPEATS_TO_PUSH) return fresh;
    // A block that is already on the move goes on a little sooner.
    this.#repeats = isLeaning ? 1 : 0;
    return presses;
  }

  /** A turn still under way is hurried to its end first, so that no press is lost or lags. */
  begin(choose: (world: World) => Turn | undefined): void {
    this.finish();
    const { world } = this.#display;
    const turn = world.status === 'playing' && choose(world);
    if (turn) this.#ticks = this.#ticksOf(turn);
  }

  /** False if no tick was left to run. */
  advance(): boolean {
    if (this.#ticks?.next().done) this.drop();
    if (!this.isBusy) return false;
    // The press has shown that a push is meant, so the lean is not waited for.
    if (this.#display.world.leaning > 0) this.advance();
    return true;
  }

  finish(): void {
    while (this.isBusy) this.advance();
  }

  drop(): void {
    this.#ticks = undefined;
  }
}
