// Puts a fault into words, by following the gates from what is shut off to the cell that needs mending.
import { NO_CELL, roleAt, type Cell } from '../../../game/level/level.ts';
import { firingCells } from '../../../game/level/rules.ts';
import type { Problem } from '../../../game/level/source.ts';
import { countBare, wiringOf } from '../../../game/level/wiring.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { flood } from '../../../game/proof/flood.ts';
import type { Subject } from '../level-rule.ts';
import { triggerMoved, type Fault, type Trial } from './trials.ts';

/** A gate in the way, and the trigger that would open it. */
interface Link {
  readonly gate: Cell;
  readonly trigger: Cell;
}

interface Explanation extends Pick<Problem, 'help' | 'related' | 'mend'> {
  /** A sentence without its capital and full stop. */
  readonly because: string;
}

/** Of a longer chain or opening, only so many are told. */
const MOST_TOLD = 3;

/** The first cell on the repaired map's way to a cell that could not be reached before, if there is such a way. */
export function obstacleTo({ before, after }: Trial, target: Cell): Cell {
  const { reached, cameFrom } = after.proof;
  const trigger = wiringOf(after.level).triggerAt.get(target);
  const places = (trigger ? firingCells(after.level, trigger) : [target]).filter((cell) => reached[cell]);
  let obstacle = NO_CELL;
  const [first = NO_CELL] = places.sort((a, b) => reached[a] - reached[b]);
  for (let cell = first; cell !== NO_CELL; cell = cameFrom[cell])
    if (!before.proof.reached[cell]) obstacle = cell;
  return obstacle;
}

/** The gates between a target and the cause, and what the last trigger, or else the target, is behind. */
function chainTo(trial: Trial, target: Cell): { links: Link[]; end: Cell } {
  const { level, proof } = trial.after;
  const { locks, circuits } = wiringOf(level);
  const links: Link[] = [];
  for (let obstacle = obstacleTo(trial, target); ; obstacle = obstacleTo(trial, links.at(-1)!.trigger)) {
    if (obstacle === NO_CELL || roleAt(level, obstacle) !== 'gate') return { links, end: obstacle };
    const circuit = locks[obstacle];
    const [gate] = circuits[circuit].panels.find(({ cells }) => cells.includes(obstacle))!.cells;
    const trigger = proof.openedBy[circuit]?.trigger.cell ?? triggerMoved(trial.after, circuit).cell;
    if (trigger === undefined || links.some((link) => link.trigger === trigger)) return { links, end: gate };
    links.push({ gate, trigger });
  }
}

/** The cells to change: those to clear, the trigger to move, or the gate that lacks one. */
export function cellsToMend({ repair, after }: Trial): readonly Cell[] {
  if (repair.kind !== 'trigger') return repair.cells;
  const { cell } = triggerMoved(after, repair.circuit);
  return cell === undefined ? wiringOf(after.level).circuits[repair.circuit].panels[0].cells : [cell];
}

function namesOf({ name }: Subject, cells: readonly Cell[]): string {
  if (cells.length <= MOST_TOLD) return listed(cells.map(name));
  return `${plural(cells.length, 'cell')} from ${name(cells[0])} to ${name(cells.at(-1)!)}`;
}

/** An instruction, without its capital and full stop. */
function adviceFor(subject: Subject, trial: Trial): string {
  const { repair, before } = trial;
  const cells = cellsToMend(trial);
  const names = namesOf(subject, cells);
  if (repair.kind === 'prop') return `move ${names}, which ${cells.length > 1 ? 'are' : 'is'} solid`;
  if (repair.kind !== 'trigger') return `open a way, for example through ${names}`;
  const { triggers, panels } = wiringOf(before.level).circuits[repair.circuit];
  if (triggers.length === 0) return `add a lever or plate for ${subject.name(cells[0])}`;
  const met = panels.find((panel) => panel.cells.some((cell) => before.proof.cameFrom[cell] !== NO_CELL))!;
  return `move ${names} to where the hero can get at it before ${subject.name(met.cells[0])}`;
}

function helpFor(subject: Subject, { best, second }: Fault): string {
  const { level, name } = subject;
  const other = second ? ` Or ${adviceFor(subject, second)}.` : '';
  const advice = `${capitalised(adviceFor(subject, best))}.${other}`;
  if (best.repair.kind === 'wall') return `${advice} Cells that meet only at a corner are not a way.`;
  const { triggers, panels, triggerAt } = wiringOf(level);
  const trigger = triggerAt.get(cellsToMend(best)[0]);
  if (!trigger || trigger.pair) return advice;
  // A pair that has slipped may be all that is wrong, and then nothing needs moving.
  if (countBare(triggers) !== countBare(panels))
    return `Give every gate and trigger a partner first. Without numbers they pair in reading order, so ${name(trigger.cell)} may be meant for another gate.`;
  const byOrder =
    ' If it was meant for another gate, number both: without numbers they pair in reading order.';
  return countBare(triggers) > 1 ? advice + byOrder : advice;
}

/** Whether one prop is all that joins the reached part of the map to a cell's. */
function isOnlyWay({ before: { level, proof } }: Trial, prop: Cell, target: Cell): boolean {
  const others = flood(level, target, (cell) => cell !== prop && roleAt(level, cell) !== 'wall');
  return !others.some((cell) => proof.reached[cell] > 0);
}

function ending({ level, name }: Subject, { repair }: Trial, links: readonly Link[], end: Cell): string {
  if (repair.kind === 'wall') return `walled off from ${name(level.start)}`;
  if (end === NO_CELL) return `shut off from ${name(level.start)}`;
  const { locks, circuits } = wiringOf(level);
  if (circuits[locks[end]].triggers.length === 0) return `behind ${name(end)}, which nothing opens`;
  if (end === links.at(-1)!.gate) return 'behind that same gate';
  return `behind ${name(end)}${links.some(({ gate }) => gate === end) ? ' again' : ', which has the same number'}`;
}

/** `targets` all lie behind the same obstacle, and `words` names them. */
export function explain(
  subject: Subject,
  fault: Fault,
  targets: readonly Cell[],
  words: string,
): Explanation {
  const { name, related } = subject;
  const { best } = fault;
  const { links, end } = chainTo(best, targets[0]);
  const cells = cellsToMend(best);
  const told = links.length > MOST_TOLD ? [...links.slice(0, MOST_TOLD - 1), links.at(-1)!] : links;
  const skipped = links.length - told.length;
  const are = targets.length > 1 ? 'are' : 'is';

  const blockedByProp = (): string => {
    const last = links.at(-1);
    const only = cells.length === 1 && isOnlyWay(best, cells[0], last?.trigger ?? targets[0]) ? 'only ' : '';
    const blocks = `${namesOf(subject, cells)} ${cells.length > 1 ? 'block' : 'blocks'} the ${only}way to`;
    if (!last) return `${blocks} ${words}`;
    return `${blocks} ${name(last.trigger)}, so ${name(last.gate)} stays shut and ${words} ${are} out of reach`;
  };
  const clauses = told.map(({ gate, trigger }, index) => {
    const via = skipped > 0 && index === told.length - 1 ? `, by way of ${skipped} more,` : '';
    return `${via} behind ${name(gate)}, whose ${name(trigger).replace('the ', '')} is`;
  });
  const because =
    best.repair.kind === 'prop'
      ? blockedByProp()
      : `${words} ${are}${clauses.join('')} ${ending(subject, best, links, end)}`;

  const inTheWay = best.repair.kind === 'trigger' ? [] : cells.slice(0, MOST_TOLD);
  const places = [
    ...inTheWay.map((cell) => related(cell, 'in the way')),
    ...told.flatMap(({ gate, trigger }) => [related(gate, 'stays shut'), related(trigger, 'would open it')]),
  ];
  if (places.length === 0) places.push(related(cells[0], 'stays shut'));
  return { because, help: helpFor(subject, fault), related: places, mend: { cells, affects: best.won } };
}
