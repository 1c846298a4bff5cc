// What a map means, as plain data.
import { remembered } from '../../game/level/collections.ts';
import { cellX, cellY, NO_CELL, type Cell, type Level } from '../../game/level/level.ts';
import { cellsOpenedBy, wiringOf } from '../../game/level/wiring.ts';
import { arenaOf, bossNameOf, type BossChoice } from '../../game/mechanics/boss/rules.ts';
import { prove, type Step } from '../../game/proof/proof.ts';
import { solutionOf } from '../../game/proof/solution.ts';

/** `[x, y]`, from 0. */
export type Coordinates = readonly [x: number, y: number];

export function coordinatesOf(level: Level, cell: Cell): Coordinates {
  return [cellX(level, cell), cellY(level, cell)];
}

export interface TriggerFacts {
  readonly at: Coordinates;
  /** In reading order. Null past `MOST_REPEATED_CELLS`, where `sameAs` names a trigger that opens the same cells. */
  readonly opens: readonly Coordinates[] | null;
  readonly sameAs?: Coordinates;
}

export interface Facts {
  readonly width: number;
  readonly height: number;
  readonly start: Coordinates | null;
  readonly exit: Coordinates | null;
  readonly key: Coordinates | null;
  readonly boss: Coordinates | null;
  readonly bossName: string | null;
  readonly arena: readonly [x: number, y: number, width: number, height: number] | null;
  readonly triggers: readonly TriggerFacts[];
  /** Null if the search of a puzzle ran out of budget. */
  readonly beatable: boolean | null;
  readonly steps: readonly { readonly kind: Step['kind']; readonly at: Coordinates }[];
}

/** Many triggers that share many gates would otherwise make an answer far larger than the map. */
const MOST_REPEATED_CELLS = 1_000_000;

function triggerFacts(level: Level, point: (cell: Cell) => Coordinates): TriggerFacts[] {
  const wiring = wiringOf(level);
  const firstOfCircuit = new Map<number, { at: Coordinates; opens: Coordinates[] }>();
  let repeated = 0;
  return wiring.triggers.map((trigger) => {
    const at = point(trigger.cell);
    const first = remembered(firstOfCircuit, trigger.circuit, () => ({
      at,
      opens: cellsOpenedBy(wiring, trigger).map(point),
    }));
    if (first.at === at) return first;
    repeated += first.opens.length;
    return repeated > MOST_REPEATED_CELLS
      ? { at, opens: null, sameAs: first.at }
      : { at, opens: first.opens };
  });
}

export function factsOf(level: Level, details: BossChoice): Facts {
  const point = (cell: Cell): Coordinates => coordinatesOf(level, cell);
  const optional = (cell: Cell): Coordinates | null => (cell === NO_CELL ? null : point(cell));
  const arena = arenaOf(level);
  return {
    width: level.width,
    height: level.height,
    start: optional(level.start),
    exit: optional(level.exit),
    key: optional(level.key),
    boss: optional(level.boss),
    bossName: arena && bossNameOf(details),
    arena: arena && [arena.x, arena.y, arena.width, arena.height],
    triggers: triggerFacts(level, point),
    beatable: prove(level).beatable,
    // The search is left until someone asks, as the API's `parse` does not.
    get steps(): Facts['steps'] {
      return solutionOf(level).steps.map(({ kind, cell }) => ({ kind, at: point(cell) }));
    },
  };
}
