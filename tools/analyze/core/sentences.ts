// The measures in a few plain sentences.
import { cellAt, cellsWithRole, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { isPuzzle } from '../../../game/level/rules.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import type { Coordinates } from '../../lint/facts.ts';
import { gridPlaceOf } from '../../lint/level-rule.ts';
import type { Measures } from './analysis.ts';
import { NEAR } from './walk.ts';

const MOST_NAMED = 3;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function few(names: readonly string[], count: number): string {
  return listed(count > names.length ? [...names, `${count - names.length} more`] : names);
}

function routeSentence({ beatable, moves, pushes, exact, retraced }: Measures): string {
  if (beatable === null)
    return 'The search ran out of budget, so it is not known whether the level can be won.';
  if (!beatable) return 'The level cannot be won; lint says why.';
  if (moves === null) return 'The level can be won, but its route is too long to measure.';
  const unproved = exact ? '' : ' The search ran out of budget, so there may be a shorter one.';
  if (pushes !== null) {
    const count = `${pushes} ${pushes === 1 ? 'push' : 'pushes'}`;
    return exact
      ? `It takes ${count} at the fewest, and the solution found has ${plural(moves, 'move')}.`
      : `The best solution found takes ${count} and ${plural(moves, 'move')}.${unproved}`;
  }
  const again = retraced ? `, and ${percent(retraced)} of it goes over ground already walked` : '';
  return `The ${exact ? 'shortest route' : 'best route found'} takes ${plural(moves, 'move')}${again}.${unproved}`;
}

function needSentence({
  requiredTriggers,
  requiredGates,
  optionalTriggers,
  optionalGates,
  depth,
}: Measures): string {
  if (!requiredTriggers || !requiredGates)
    return 'There was too much to try to tell which triggers are required.';
  const share = (
    needed: readonly Coordinates[],
    spare: readonly Coordinates[] | null,
    noun: string,
  ): string[] => {
    const all = needed.length + (spare?.length ?? 0);
    if (all === 0) return [];
    if (all === 1 && needed.length === 1) return [`its one ${noun}`];
    if (all === 2 && needed.length === 2) return [`both ${noun}s`];
    return [`${needed.length === all ? 'all' : `${needed.length} of its`} ${plural(all, noun)}`];
  };
  const parts = [
    ...share(requiredTriggers, optionalTriggers, 'trigger'),
    ...share(requiredGates, optionalGates, 'gate'),
  ];
  const chain =
    depth! > 1 ? ` The longest chain has ${depth} triggers, each opening the way to the next.` : '';
  return parts.length > 0 ? `It requires ${listed(parts)}.${chain}` : '';
}

/** Such as "spends 2 small keys". */
function puzzleSentence(level: Level, { canGetStuck }: Measures): string {
  const count = (kind: string): number => solutionOf(level).steps.filter((step) => step.kind === kind).length;
  const deeds = [
    ['takes', cellsWithRole(level, 'coin').length, 'coin'],
    ['unlocks', count('locked-door'), 'door'],
    ['flips a switch', count('switch'), 'time'],
    ['crosses', count('one-way'), 'one-way'],
  ] as const;
  const done = deeds.flatMap(([verb, times, noun]) => (times > 0 ? `${verb} ${plural(times, noun)}` : []));
  const stuck = canGetStuck ? 'A wrong move can leave the hero stuck.' : 'No move can leave the hero stuck.';
  return [done.length > 0 && `The route ${listed(done)}.`, canGetStuck !== null && stuck]
    .filter(Boolean)
    .join(' ');
}

function dangerSentence({ met }: Measures): string {
  if (!met) return '';
  const threats = [
    met.chasers > 0 && plural(met.chasers, 'chaser'),
    met.spikes > 0 && `${met.spikes} ${met.spikes === 1 ? 'stretch' : 'stretches'} of spikes`,
    met.boss && 'the boss',
  ].filter((threat) => threat !== false);
  return `On the way the hero meets ${listed(threats) || 'no enemy and no spikes'}.`;
}

/** `place` words a cell; by default as its row and column. */
export function sentencesOf(level: Level, measures: Measures, place?: (cell: Cell) => string): string[] {
  const { beatable, optionalTriggers, idleGates, floor, sealedRooms } = measures;
  const where = ([x, y]: Coordinates): string => {
    const { row, column } = gridPlaceOf(level, cellAt(level, x, y));
    return place?.(cellAt(level, x, y)) ?? `row ${row}, column ${column}`;
  };
  const name = (at: Coordinates): string => `the ${tileAt(level, cellAt(level, ...at)).name} at ${where(at)}`;
  const names = (points: readonly Coordinates[]): string =>
    capitalised(few(points.slice(0, MOST_NAMED).map(name), points.length));
  const rooms = sealedRooms.slice(0, MOST_NAMED).map(({ at, cells }) => `${cells} cells at ${where(at)}`);
  const spare = floor ? floor.unneeded / floor.cells : 0;
  return [
    routeSentence(measures),
    beatable && needSentence(measures),
    beatable && isPuzzle(level) && puzzleSentence(level, measures),
    optionalTriggers?.length &&
      `${names(optionalTriggers)} can ${optionalTriggers.length > 1 ? 'each ' : ''}be skipped.`,
    idleGates?.length &&
      `${names(idleGates)} ${idleGates.length > 1 ? 'guard' : 'guards'} nothing: at most, opening ${idleGates.length > 1 ? 'them' : 'it'} makes a shortcut.`,
    dangerSentence(measures),
    spare >= 0.01 &&
      `The route does not need ${percent(spare)} of the floor, which is shut off from it or over ${NEAR} moves away.`,
    rooms.length > 0 &&
      `${plural(sealedRooms.length, 'room')} ${rooms.length > 1 ? 'are' : 'is'} sealed: ${few(rooms, sealedRooms.length)}.`,
  ].filter((sentence): sentence is string => !!sentence);
}
