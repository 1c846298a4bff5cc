// The measures in a few plain sentences.
import { cellAt, cellsWithRole, NO_CELL, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { isPuzzle, placesToReach } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { gridPlaceOf } from '../../lint/level-rule.ts';
import type { Measures } from './analysis.ts';
import { NEAR, visitsOf } from './walk.ts';

const MOST_NAMED = 3;
/** Every room has corners that no route goes near. */
const SPARE_FLOOR_WORTH_A_WORD = 0.05;

/** Words some cells, such as "the lever at 2:4 and the gate at 2:9". */
type Namer = (cells: readonly Cell[]) => string;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function few(names: readonly string[], count: number): string {
  return listed(count > names.length ? [...names, `${count - names.length} more`] : names);
}

function lostSentence(level: Level, { beatable }: Measures, names: Namer): string {
  if (beatable === null)
    return 'The search ran out of budget, so it is not known whether the level can be won.';
  const cutOff = placesToReach(level).filter((cell) => !reachOf(level).reached[cell]);
  return cutOff.length > 0 && level.start !== NO_CELL
    ? `The level cannot be won, as ${names(cutOff)} cannot be reached. "wayout lint" says why.`
    : 'The level cannot be won. "wayout lint" says why.';
}

function routeSentence({ moves, pushes, exact, retraced }: Measures): string {
  if (moves === null) return 'The level can be won, but its route is too long to measure.';
  const unproved = exact ? '' : ' The search ran out of budget, so there may be a shorter one.';
  if (pushes !== null) {
    const count = plural(pushes, 'push');
    return exact
      ? `It takes ${count} at the fewest, and the solution found has ${plural(moves, 'move')}.`
      : `The best solution found takes ${count} and ${plural(moves, 'move')}.${unproved}`;
  }
  const again = retraced ? `, and ${percent(retraced)} of it goes over ground already walked` : '';
  return `The ${exact ? 'shortest route' : 'best route found'} takes ${plural(moves, 'move')}${again}.${unproved}`;
}

/** Such as "both gates" or "3 of its 6 triggers". */
function share(needed: number, spare: number, noun: string): string {
  const all = needed + spare;
  if (all < 2) return all === 0 ? '' : `${needed ? 'its one' : 'no'} ${noun}`;
  if (spare > 0) return `${needed || 'none'} of its ${plural(all, noun)}`;
  return all === 2 ? `both ${noun}s` : `all ${plural(all, noun)}`;
}

function needSentence(level: Level, measures: Measures): string {
  const { requiredTriggers, requiredGates, optionalTriggers, optionalGates, depth } = measures;
  const shares =
    requiredTriggers &&
    [
      share(requiredTriggers.length, optionalTriggers!.length, 'trigger'),
      share(requiredGates!.length, optionalGates!.length, 'gate'),
    ].filter(Boolean);
  const links = isPuzzle(level) ? 'steps' : 'triggers';
  return [
    !shares && 'There was too much to try to tell which triggers are required.',
    shares?.length && `It requires ${listed(shares)}.`,
    depth! > 1 && `The longest chain has ${depth} ${links}, each opening the way to the next.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A trigger whose gate must open all the same is a choice, and not a hole in a wall. */
function skipSentences(level: Level, names: Namer): string[] {
  const required = requiredOf(level);
  if (!required) return [];
  const isRequired = new Set(required.triggers);
  const mustOpen = new Set(required.gates.map(({ circuit }) => circuit));
  const [skipped, doubled]: Cell[][] = [[], []];
  for (const trigger of wiringOf(level).triggers)
    if (trigger.role !== 'socket' && !isRequired.has(trigger))
      (mustOpen.has(trigger.circuit) ? doubled : skipped).push(trigger.cell);
  const say = (cells: Cell[], why: string): string =>
    cells.length > 0
      ? `${capitalised(names(cells))} can ${cells.length > 1 ? 'each ' : ''}be skipped${why}.`
      : '';
  return [say(skipped, ''), say(doubled, ', but only by using another trigger of the same gate')];
}

function idleSentences(level: Level, names: Namer): string[] {
  const [taken, unused]: Cell[][] = [[], []];
  for (const { cells } of idleGatesOf(level) ?? [])
    (cells.some((cell) => visitsOf(level)[cell] > 0) ? taken : unused).push(cells[0]);
  const say = (cells: Cell[], one: string, many: string): string =>
    cells.length > 0 ? `${capitalised(names(cells))} ${cells.length > 1 ? many : one}.` : '';
  return [
    say(
      taken,
      'guards nothing, but is a shortcut that the route takes',
      'guard nothing, but are shortcuts that the route takes',
    ),
    say(
      unused,
      'guards nothing: all floor can be reached without it',
      'guard nothing: all floor can be reached without any one of them',
    ),
  ];
}

/** Such as "The route unlocks 2 doors". */
function puzzleSentence(level: Level, { canGetStuck }: Measures): string {
  const count = (kind: string): number => solutionOf(level).steps.filter((step) => step.kind === kind).length;
  const deeds = [
    ['takes', cellsWithRole(level, 'coin').length, 'coin'],
    ['unlocks', count('locked-door'), 'door'],
    ['crosses', count('one-way'), 'one-way'],
  ] as const;
  const done = deeds.flatMap(([verb, times, noun]) => (times > 0 ? `${verb} ${plural(times, noun)}` : []));
  const flips = count('switch');
  if (flips > 0) done.push(`flips a switch ${['once', 'twice'][flips - 1] ?? `${flips} times`}`);
  const stuck = canGetStuck ? 'A wrong move can leave the hero stuck.' : 'No move can leave the hero stuck.';
  return [done.length > 0 && `The route ${listed(done)}.`, canGetStuck !== null && stuck]
    .filter(Boolean)
    .join(' ');
}

function dangerSentence(level: Level, { met, danger }: Measures): string {
  if (!met || (danger === 0 && isPuzzle(level))) return '';
  const threats = [
    met.chasers > 0 && plural(met.chasers, 'chaser'),
    met.spikes > 0 && `${met.spikes} ${met.spikes === 1 ? 'stretch' : 'stretches'} of spikes`,
    met.boss && 'the boss',
  ].filter((threat) => threat !== false);
  return `On the way the hero meets ${listed(threats) || 'no enemy and no spikes'}.`;
}

/** `place` words a cell; by default as its row and column. */
export function sentencesOf(level: Level, measures: Measures, place?: (cell: Cell) => string): string[] {
  const { beatable, floor, sealedRooms } = measures;
  const where = (cell: Cell): string => {
    const { row, column } = gridPlaceOf(level, cell);
    return place?.(cell) ?? `row ${row}, column ${column}`;
  };
  const name = (cell: Cell): string => `the ${tileAt(level, cell).name} at ${where(cell)}`;
  const names: Namer = (cells) => few(cells.slice(0, MOST_NAMED).map(name), cells.length);
  const rooms = sealedRooms
    .slice(0, MOST_NAMED)
    .map(({ at, cells }) => `${cells} cells at ${where(cellAt(level, ...at))}`);
  const spare = floor ? floor.unneeded / floor.cells : 0;
  return [
    beatable ? routeSentence(measures) : lostSentence(level, measures, names),
    beatable && needSentence(level, measures),
    beatable && isPuzzle(level) && puzzleSentence(level, measures),
    ...skipSentences(level, names),
    ...idleSentences(level, names),
    dangerSentence(level, measures),
    spare >= SPARE_FLOOR_WORTH_A_WORD &&
      `${percent(spare)} of the floor is not needed: it lies over ${NEAR} moves from the route, or behind a gate that stays shut.`,
    rooms.length > 0 &&
      `${plural(sealedRooms.length, 'room')} ${rooms.length > 1 ? 'are' : 'is'} sealed: ${few(rooms, sealedRooms.length)}.`,
  ].filter((sentence): sentence is string => !!sentence);
}
