// What a mechanic's `play.ts` gives: what it does in a run, and how a replay tells that nothing has changed.
import type { Cell, Level } from '../level/level.ts';
import type { Role } from '../level/tile.ts';
import { eventAt, type Events } from '../sim/events.ts';
import { centreOf } from '../sim/geometry.ts';
import type { Input } from '../sim/input.ts';
import type { Shot, World } from '../sim/state.ts';

/** Whole numbers and words, which are hashed as text. */
export type Hashed = number | string | boolean | null | Int32Array | readonly Hashed[];

/** `Fields` are those that the mechanic adds to the world. */
export interface Play<Fields extends keyof World = never> {
  readonly state?: {
    start(level: Level): Pick<World, Fields>;
    /** It may share only what is never changed in place. */
    copy(world: World): Pick<World, Fields>;
  };
  /** What the Use button works. One press works one thing: that of the first mechanic with any in reach. */
  readonly use?: {
    /** What can be worked from the middle of the hero's cell. */
    around(world: World): Cell[];
    /** The one to work from where the hero really stands, or `NO_CELL`. */
    inReach(world: World): Cell;
    /** The one to work if no mechanic has any in reach. */
    otherwise?(world: World): Cell;
    work(world: World, cell: Cell): void;
    /** Holding the button works it only once. */
    readonly needsPress?: true;
  };
  /** Whether something that the hero began is still under way. A turn lasts until it is over. */
  isBusy?(world: World): boolean;
  /** Moves the hero for a tick, and says whether it did. The hero then neither walks nor uses anything. */
  carry?(world: World, input: Input): boolean;
  /** Its part of a tick once the hero has moved, which is where the hero acts on things. */
  beforeShots?(world: World, input: Input): void;
  /** Takes one of the hero's shots, if it touches something of this mechanic's. */
  stopShot?(world: World, shot: Shot, damage: number): boolean;
  /** Its part of a tick once the shots have flown, which is where things act on the hero. */
  afterShots?(world: World): void;
  /** For each of its roles, all that a run can tell of its cells. Null if that is only whether they block the way. */
  readonly hashLevel: Partial<Record<Role, ((level: Level) => Hashed) | null>>;
  /** All of a run that it goes by. Null if it remembers nothing. */
  readonly hashState: ((world: World) => Hashed) | null;
}

/** Sends an event from the middle of a cell. */
export function sendFrom(world: World, cell: Cell, event: Events[keyof Events]): void {
  world.events.push(eventAt(centreOf(world.level, cell), event));
}
