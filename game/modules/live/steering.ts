// The two ways in which the player's presses drive a live run.
import type { Controls } from '../../host/module.ts';
import type { Input } from '../../sim/input.ts';
import type { World } from '../../sim/world.ts';
import { inputsOfTurn, type Turn } from '../../turn-dungeon/turn.ts';
import type { DungeonView } from '../../view/dungeon-view.ts';
import { heldInput, steadyPresses, turnOfClick, turnOfPress } from '../dungeon/controls.ts';
import { demandsOf } from '../dungeon/demands.ts';

/** Call once for each of the host's steps. */
export type Steering = (controls: Controls) => void;

/** Each press is a whole step or push, as in turn-based play, but the clock runs on between them. */
function steerByCells(world: World, view: DungeonView, tick: (input: Input) => void): Steering {
  const steady = steadyPresses();
  let inputs: Iterator<Input> = [].values();
  const advance = (): boolean => {
    const next = inputs.next();
    if (!next.done) tick(next.value);
    return !next.done;
  };
  /** What is under way is hurried to its end first, so that no press is lost or lags. */
  const begin = (choose: () => Turn | undefined): void => {
    while (advance());
    const turn = choose();
    if (turn) inputs = inputsOfTurn(world, turn);
  };
  return (controls) => {
    for (const press of steady(controls, world)) begin(() => turnOfPress(world, press));
    for (const click of controls.clicks) begin(() => turnOfClick(world, view, click));
    if (!advance()) tick(0);
    // The press has shown that the push is meant, so the lean need not be waited for.
    while (world.leaning > 0 && advance());
  };
}

export function steer(world: World, view: DungeonView, tick: (input: Input) => void): Steering {
  if (demandsOf(world.level).byCells) return steerByCells(world, view, tick);
  return (controls) => tick(heldInput(controls, world.level));
}
