// Finds why a part of a map is shut off: it tries repairs on copies, and keeps the smallest that skips nothing.
import { distinctBy } from '../../../game/level/collections.ts';
import { cellsWithRole, createLevel, NO_CELL, type Cell, type Level } from '../../../game/level/level.ts';
import { startingBoard } from '../../../game/level/moves.ts';
import { goalsOf, placesToReach, type OpenCircuits } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { canFire } from '../../../game/proof/explore.ts';
import { proveFrom, reachOf, type Reach } from '../../../game/proof/reach.ts';
import {
  byRank,
  CORRIDOR_WIDTH,
  straightOpenings,
  unlockings,
  windingOpenings,
  type Repair,
} from './repairs.ts';

/** A map with the repairs made so far. */
export interface Draft {
  readonly level: Level;
  /** The circuits that count as open from the start, since a repair gave them a trigger. */
  readonly unlocked: OpenCircuits;
  readonly proof: Reach;
}

export interface Trial {
  readonly repair: Repair;
  readonly before: Draft;
  readonly after: Draft;
  /** The goals, triggers and chasers that it wins back. */
  readonly won: readonly Cell[];
  /** How many are still out of reach. */
  readonly lost: number;
}

/** Each trial floods the map, so a larger map gets fewer. A trigger or a gate costs as much as `perWire` cells. */
const WORK = { cells: 8_000_000, perWire: 30, mostTrials: 40 };
/** Of a map with more faults, the rest are told once these are mended. */
const MOST_FAULTS = 4;

/** The lowest is the likeliest slip. A trigger that is merely out of the way is moved only as a last resort. */
const COST = {
  missingTrigger: 0,
  prop: 1,
  plug: 1,
  lockedInTrigger: 4,
  propRoundGate: 5,
  wall: 8,
  trigger: 12,
};
/** A gate is a shortcut if it saves more steps than this. */
const SHORTCUT_STEPS = 8;

function trialsAllowed(level: Level): number {
  const { triggers, panels } = wiringOf(level);
  const work = level.tiles.length + WORK.perWire * (triggers.length + panels.length);
  return Math.min(WORK.mostTrials, Math.floor(WORK.cells / work));
}

export function draftOf(level: Level): Draft {
  return { level, unlocked: startingBoard(level).open, proof: reachOf(level) };
}

/** Whether the hero can get to a cell, or fire the trigger on it. */
export function attains({ level, unlocked, proof }: Draft, cell: Cell): boolean {
  const trigger = wiringOf(level).triggerAt.get(cell);
  return trigger
    ? unlocked[trigger.circuit] === 1 || canFire(level, proof, trigger)
    : proof.reached[cell] > 0;
}

/** The goals, then the triggers that have a gate, then the chasers, that the hero cannot get to. */
export function lostIn(draft: Draft): Cell[] {
  const { level } = draft;
  const { triggers, circuits } = wiringOf(level);
  const wired = triggers.filter(({ circuit }) => circuits[circuit].panels.length > 0).map(({ cell }) => cell);
  return [...placesToReach(level), ...wired, ...cellsWithRole(level, 'chaser')].filter(
    (cell) => !attains(draft, cell),
  );
}

export function withFloorAt(level: Level, cells: readonly Cell[]): Level {
  const [tiles, digits] = [level.tiles.slice(), level.digits.slice()];
  for (const cell of cells) [tiles[cell], digits[cell]] = [level.registry.floor.index, 0];
  return createLevel({ ...level, tiles, digits });
}

function repaired(draft: Draft, repair: Repair): Draft {
  const level = repair.kind === 'trigger' ? draft.level : withFloorAt(draft.level, repair.cells);
  const unlocked = repair.kind === 'trigger' ? draft.unlocked.with(repair.circuit, 1) : draft.unlocked;
  const proof = proveFrom(level, { at: level.start, open: unlocked, goalsLeft: goalsOf(level) });
  return { level, unlocked, proof };
}

/** Takes from each kind in turn, so that a small allowance still tries every kind. */
function repairsToTry({ level, proof }: Draft, lost: readonly Cell[]): Repair[] {
  const allowed = trialsAllowed(level);
  const straight = straightOpenings(level, proof, lost);
  const winding = windingOpenings(level, proof, lost.slice(0, allowed));
  // A hole in the wall of a hall would lead round a gate, unless there is no other way in at all.
  const isWalledOff = winding.some(({ kind }) => kind === 'wall');
  const kinds: Repair[][] = [
    straight.filter(({ kind }) => kind === 'prop'),
    unlockings(level, proof),
    distinctBy(winding, ({ cells }) => String(cells)),
    straight.filter(
      ({ kind, width, isPlug }) => kind === 'wall' && (isPlug || isWalledOff || width <= CORRIDOR_WIDTH),
    ),
  ];
  return Array.from({ length: WORK.mostTrials }, (_, index) => kinds.flatMap((kind) => kind[index] ?? []))
    .flat()
    .slice(0, allowed);
}

/** The trigger that a repair moves: one that lies behind its own gate, if any does. None if the gate has none. */
export function triggerMoved({ level, proof }: Draft, circuit: number): { cell?: Cell; isLockedIn: boolean } {
  const { triggers } = wiringOf(level).circuits[circuit];
  const lockedIn = triggers.find((trigger) => canFire(level, proof, trigger));
  return { cell: (lockedIn ?? triggers.at(0))?.cell, isLockedIn: lockedIn !== undefined };
}

function stepsTo({ proof: { cameFrom } }: Draft, target: Cell): number {
  let steps = 0;
  for (let cell = target; cell !== NO_CELL; cell = cameFrom[cell]) steps++;
  return steps;
}

/**
 * A trigger behind its own gate is a fault, unless the gate is a shortcut back and the long way round is blocked.
 * An opening is that long way if it leaves more to do than moving the trigger would, or as much and further to walk.
 */
function leadsRoundGate(opened: Trial, trials: readonly Trial[]): boolean {
  return trials.some(({ repair, after, lost }) => {
    if (repair.kind !== 'trigger' || lost > opened.lost) return false;
    const { cell, isLockedIn } = triggerMoved(after, repair.circuit);
    if (!isLockedIn) return false;
    const moreToDo = opened.after.proof.steps.length - after.proof.steps.length;
    return (moreToDo || stepsTo(opened.after, cell!) - stepsTo(after, cell!) - SHORTCUT_STEPS) <= 0;
  });
}

function costOf(trial: Trial, trials: readonly Trial[]): number {
  const { repair, after } = trial;
  if (repair.kind === 'trigger') {
    const { cell, isLockedIn } = triggerMoved(after, repair.circuit);
    return cell === undefined ? COST.missingTrigger : isLockedIn ? COST.lockedInTrigger : COST.trigger;
  }
  if (repair.isPlug && !leadsRoundGate(trial, trials)) return COST.plug;
  if (repair.kind === 'wall') return COST.wall * repair.cells.length;
  return (leadsRoundGate(trial, trials) ? COST.propRoundGate : COST.prop) + repair.cells.length - 1;
}

/** Winning counts most, then leaving nothing shut off, then a small change, then a solution that keeps its steps, then the walls. */
function rankOf(trial: Trial, trials: readonly Trial[]): number[] {
  const { repair, after, lost } = trial;
  const { beatable, steps } = after.proof;
  const isWall = Number(repair.kind === 'wall');
  return [Number(!beatable), beatable ? lost : 0, costOf(trial, trials), lost, -steps.length, isWall];
}

/** The repairs that get the hero somewhere, best first. */
export function trialsOf(before: Draft): Trial[] {
  if (trialsAllowed(before.level) === 0) return [];
  const lost = lostIn(before);
  return repairsToTry(before, lost)
    .map((repair): Trial => {
      const after = repaired(before, repair);
      const won = lost.filter((cell) => attains(after, cell));
      return { repair, before, after, won, lost: lost.length - won.length };
    })
    .map((trial, _, trials) => ({ trial, rank: rankOf(trial, trials) }))
    .sort((a, b) => byRank(a.rank, b.rank))
    .map(({ trial }) => trial);
}

/** One fault of a map: its best repair, and the best of another kind if that does as much. */
export interface Fault {
  readonly best: Trial;
  readonly second?: Trial;
}

export function faultFrom([best, ...others]: readonly Trial[]): Fault {
  // A likely slip needs no second choice, which would only lead round a part of the level.
  if (best.repair.kind !== 'wall' && costOf(best, []) <= COST.lockedInTrigger) return { best };
  const isAsGood = ({ repair, after, lost }: Trial): boolean =>
    repair.kind !== best.repair.kind && lost <= best.lost && after.proof.beatable;
  return { best, second: others.find(isAsGood) };
}

/** What to repair, one fault after another, for a level to be beaten. */
export function faultsOf(level: Level): Fault[] {
  const faults: Fault[] = [];
  const most = trialsAllowed(level) < WORK.mostTrials ? 1 : MOST_FAULTS;
  for (let draft = draftOf(level); !draft.proof.beatable && faults.length < most;) {
    const trials = trialsOf(draft).filter(({ repair, won }) => won.length > 0 || repair.kind === 'trigger');
    if (trials.length === 0) break;
    faults.push(faultFrom(trials));
    draft = trials[0].after;
  }
  return faults;
}
