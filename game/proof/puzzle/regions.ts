// Decides whether a puzzle can be won. A state is a board and a region: the cells that the hero can walk to and back
// from. All in a region that can only help is done at once, so the search branches only where there is a real choice.
import { boardKey, copyBoard, sizeOf, type Board, type Situation } from '../../level/board.ts';
import { NO_CELL, sideOf, type Cell, type Level } from '../../level/level.ts';
import {
  barredSidesOf,
  canStep,
  DEEDS,
  isWon,
  optionsOn,
  perform,
  performAll,
  twoWaySteps,
  type Option,
} from '../../level/moves.ts';
import { SOLID, wiringOf } from '../../level/wiring.ts';
import { distancesTo, isHopeless, socketsToFill } from '../../mechanics/blocks/prospects.ts';
import { cellBeyond, isSocket } from '../../mechanics/blocks/deeds.ts';
import { Flood } from '../flood.ts';
import { Search, UNREACHED, type Budget } from '../search.ts';
import { Trail } from './trail.ts';

const HELPING = DEEDS.filter(({ risk }) => risk === 'helps');
const RISKY = DEEDS.filter(({ risk }) => risk !== 'helps');

/** With the budget, this bounds the memory. */
const MOST_STATES = 400_000;
/** Keeping a state costs as much as looking at this many cells, and so does each number in its board. */
const WORK = { state: 40, number: 4 };
/** Fewest pushes come first and fewest other choices second, so that a solution flips no switch for nothing. */
const CHOICES_PER_PUSH = 4096;
/** The search's place for any state that is won. */
const WON = 0;

export interface Limits {
  readonly budget: Budget;
  /** A lever or plate that is never fired. */
  readonly deadTrigger?: Cell;
  /** The cells of a gate that never opens. */
  readonly deadPanel?: readonly Cell[];
  /** Without this, pushes toward a socket are tried first, which is far quicker. */
  readonly wantsFewestPushes?: boolean;
}

/** A step out of a region with no way back. */
interface Crossing {
  readonly deed?: undefined;
  readonly cell: Cell;
  readonly from: Cell;
}

/** Its board is that of its parent until it is looked at. */
interface State {
  readonly parent?: State;
  readonly choice?: Option | Crossing;
  board: Board;
  /** What helped, in rounds: each opens the way to the next. */
  helped?: Option[][];
  key?: string;
}

export class RegionSearch {
  /** The cells of every region that was looked at. */
  readonly visited: Uint8Array;
  /** The goals left in the state that had the fewest. */
  fewestGoals?: ReadonlySet<Cell>;
  /** Whether the way that was found is proved to have the fewest pushes. */
  hasFewestPushes: boolean;
  private readonly level: Level;
  private readonly limits: Limits;
  private readonly flood: Flood;
  private readonly search: Search;
  private readonly dead: ReadonlySet<Cell>;
  /** What earlier questions have settled, so that many on one level cost little more than one. */
  private readonly known = new Map<string, boolean>();
  private start!: Situation;
  private states: State[] = [];
  private seen = new Set<string>();
  private winner?: State;
  private ranOut = false;
  /** How far each cell is from a socket that the last board had yet to fill. */
  private aim?: { board: Board; sockets: string; distances: Int32Array };

  constructor(level: Level, limits: Limits) {
    this.level = level;
    this.limits = limits;
    this.flood = new Flood(level);
    this.visited = new Uint8Array(level.tiles.length);
    this.dead = new Set(limits.deadPanel);
    const expand = (place: number, cost: number): void => this.expand(place, cost);
    this.hasFewestPushes = limits.wantsFewestPushes ?? false;
    const dearestStep = limits.wantsFewestPushes ? CHOICES_PER_PUSH : 1;
    this.search = new Search({ places: MOST_STATES, dearestStep, expand }, limits.budget);
  }

  /** Null if the budget ran out. */
  canWin(start: Situation): boolean | null {
    this.start = start;
    this.states = [{ board: start.board }, { board: start.board }];
    this.seen = new Set();
    this.winner = undefined;
    this.ranOut = false;
    this.search.restart();
    this.search.offer(1, 0);
    if (this.search.costOf(WON) !== UNREACHED) {
      for (let state = this.winner as State | undefined; state; state = state.parent)
        this.known.set(state.key!, true);
      return true;
    }
    if (this.ranOut) return null;
    for (const key of this.seen) this.known.set(key, false);
    return false;
  }

  /** The way that the first question found, if its answer was yes. It leaves the triggers of `spare` circuits alone. */
  trail(spare: ReadonlySet<number> = new Set()): Trail {
    const { triggerAt } = wiringOf(this.level);
    const isWanted = ({ cell }: Option): boolean => !spare.has(triggerAt.get(cell)?.circuit ?? SOLID);
    const trail = new Trail(this.level, this.start);
    const line: State[] = [];
    for (let state = this.winner; state; state = state.parent) line.push(state);
    for (const { choice, helped = [] } of line.reverse()) {
      if (choice) trail.walkToNearest((cell) => cell === choice.from);
      if (choice?.deed) trail.perform(choice);
      else if (choice) trail.stepTo(choice.cell);
      for (const round of helped) trail.doNearestFirst(round.filter(isWanted));
    }
    return trail.leave();
  }

  private expand(place: number, cost: number): void {
    if (place === WON || this.winner) return;
    const { level, flood, limits } = this;
    const state = this.states[place];
    const { choice } = state;
    this.ranOut ||= limits.budget.left <= 0;
    if (this.ranOut) return;

    const board = (state.board = copyBoard(state.board));
    const at = choice?.deed ? perform(level, board, choice) : (choice?.cell ?? this.start.at);
    if (isHopeless(level, board)) return;
    const { first, crossings } = this.settle(state, at);
    if (this.ranOut) return;
    const key = (state.key = `${first};${boardKey(board)}`);
    if (this.known.get(key) || this.hasWon(board)) {
      this.winner = state;
      this.search.offer(WON, cost);
      return;
    }
    if (this.seen.has(key) || this.known.has(key)) return;
    this.seen.add(key);
    // One more choice would count as a push.
    if (cost % CHOICES_PER_PUSH === CHOICES_PER_PUSH - 1) this.hasFewestPushes = false;
    if (board.goalsLeft.size < (this.fewestGoals?.size ?? Infinity)) this.fewestGoals = board.goalsLeft;

    const options = optionsOn(level, board, (cell) => flood.reached[cell] > 0, RISKY);
    for (const next of [...crossings, ...options]) {
      // A block may not go onto a gate that is held shut.
      if (next.deed?.by === 'pushing' && this.dead.has(cellBeyond(level, next.cell, next.from))) continue;
      limits.budget.left -= WORK.state;
      this.ranOut ||= this.states.length === MOST_STATES;
      if (this.ranOut) return;
      this.search.offer(this.states.length, cost + this.costOf(board, next));
      this.states.push({ parent: state, choice: next, board });
    }
  }

  private hasWon(board: Board): boolean {
    const { exit } = this.level;
    return (exit === NO_CELL || this.flood.reached[exit] > 0) && isWon(this.level, board, exit);
  }

  private costOf(board: Board, { deed, cell, from }: Option | Crossing): number {
    const { level, limits } = this;
    if (limits.wantsFewestPushes) return deed?.by === 'pushing' ? CHOICES_PER_PUSH : 1;
    if (deed?.by !== 'pushing') return 0;
    if (this.aim?.board !== board) {
      const sockets = socketsToFill(level, board);
      const known = this.aim?.sockets === sockets.join() ? this.aim.distances : undefined;
      if (!known) limits.budget.left -= level.tiles.length;
      this.aim = { board, sockets: sockets.join(), distances: known ?? distancesTo(level, sockets) };
    }
    const { distances } = this.aim;
    const isSeated =
      isSocket(level, cell) && !board.open[wiringOf(level).triggerAt.get(cell)?.circuit ?? SOLID];
    return Number(isSeated || distances[cellBeyond(level, cell, from)] >= distances[cell]);
  }

  /** Floods the region and does all in it that helps, until that opens nothing more. */
  private settle(state: State, at: Cell): { first: Cell; crossings: Crossing[] } {
    const { level, flood, dead, visited } = this;
    const { budget, deadTrigger } = this.limits;
    const { board } = state;
    const { locks } = wiringOf(level);
    const isTwoWay = twoWaySteps(level, board);
    const refused: Crossing[] = [];
    const hasArrows = barredSidesOf(level) !== undefined;
    const passes = (cell: Cell, from: Cell): boolean => {
      if (dead.size > 0 && dead.has(cell)) return false;
      if (isTwoWay(cell, from)) return true;
      if (hasArrows ? locks[cell] !== SOLID : locks[cell] > SOLID) refused.push({ cell, from });
      return false;
    };
    let first = at;
    flood.restart(at);
    for (;;) {
      const cells = flood.spread(passes);
      for (const cell of cells) {
        visited[cell] = 1;
        if (cell < first) first = cell;
      }
      const round = optionsOn(level, board, (cell) => flood.reached[cell] > 0, HELPING).filter(
        ({ cell }) => cell !== deadTrigger,
      );
      budget.left -= cells.length + refused.length + WORK.number * (sizeOf(board) + round.length);
      this.ranOut ||= round.length > 0 && budget.left <= 0;
      if (round.length === 0 || this.ranOut) break;
      (state.helped ??= []).push(round);
      performAll(level, board, round);
      for (const { cell, from } of refused) if (isTwoWay(cell, from)) flood.enter(cell);
    }
    const crossings = refused.filter(
      ({ cell, from }) => !flood.reached[cell] && canStep(level, board, from, sideOf(level, from, cell)),
    );
    return { first, crossings };
  }
}
