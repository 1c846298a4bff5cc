// From what the player presses to the simulation's inputs and turns.
import { isDirection } from '../../host/input/keys.ts';
import type { Action, Click, Controls } from '../../host/module.ts';
import { cellX, cellY, NO_CELL, type Level } from '../../level/level.ts';
import { canPush } from '../../mechanics/blocks/play.ts';
import { INPUT, SHOOT, type Input } from '../../sim/input.ts';
import { usableAround } from '../../sim/step.ts';
import type { World } from '../../sim/world.ts';
import { turnToward, type Turn } from '../../turn-dungeon/turn.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';
import { demandsOf } from './demands.ts';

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

export function turnOfClick(world: World, view: DungeonView, click: Click): Turn {
  const cell = view.cellAt(click);
  return cell === NO_CELL ? 'wait' : turnToward(world, cellX(world.level, cell), cellY(world.level, cell));
}

/** A key that stays down pushes only after it has repeated against the block this often. */
const REPEATS_TO_PUSH = 4;

/**
 * Gives a function that drops the repeats which would do harm: whoever holds a key to walk stops at a block, and
 * whoever holds Use flips a switch once.
 */
export function steadyPresses(): (controls: Controls, world: World) => readonly Action[] {
  let repeats = 0;
  return ({ presses, repeated }, world) => {
    if (presses.length === 0) return presses;
    const fresh = presses.slice(0, -1);
    if (repeated && !isDirection(repeated) && turnOfPress(world, repeated) === 'act')
      return usableAround(world).length > 0 ? fresh : presses;
    const isLeaning = repeated && isDirection(repeated) && (world.slide || canPush(world, repeated));
    if (isLeaning && ++repeats < REPEATS_TO_PUSH) return fresh;
    // A block that is already on the move goes on a little sooner.
    repeats = isLeaning ? 1 : 0;
    return presses;
  };
}
