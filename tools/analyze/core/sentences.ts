// The measures in a few plain sentences.
import { cellsWithRole, NO_CELL, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { inOwnWords, tally } from '../../../game/level/own-words.ts';
import { isPuzzle, placesToReach } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised, firstNamed, listed, plural } from '../../../game/level/words.ts';
import { reachOf } from '../../../game/proof/reach.ts';
import { idleGatesOf, requiredOf } from '../../../game/proof/required.ts';
import { sealedRoomsOf } from '../../../game/proof/sealed.ts';
import { solutionOf } from '../../../game/proof/solution.ts';
import { gridPlaceOf, inWords } from '../../lint/level-rule.ts';
import { optionalTriggersOf, type Measures } from './analysis.ts';
import { NEAR, visitsOf } from './walk.ts';

const MOST_NAMED = 3;
/** Every room has corners that no route goes near. */
const SPARE_FLOOR_WORTH_A_WORD = 0.05;

/** Words some cells, such as "the lever at 2:4 and the gate at 2:9". */
type Namer = (cells: ArrayLike<Cell>) => string;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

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

function needSentence(level: Level, { depth }: Measures): string {
  const chain =
    depth! > 1
      ? ` The longest chain has ${depth} ${isPuzzle(level) ? 'steps' : 'triggers'}, each opening the way to the next.`
      : '';
  const required = requiredOf(level);
  if (!required) return `There was too much to try to tell which triggers are required.${chain}`;
  const { triggers, gates } = required;
  const shares = [
    share(triggers.length, optionalTriggersOf(level)!.length, 'trigger'),
    share(gates.length, wiringOf(level).panels.length - gates.length, 'gate'),
  ].filter(Boolean);
  return shares.length > 0 ? `It requires ${listed(shares)}.${chain}` : chain.trim();
}

/** What the level can do without. A trigger whose gate must open all the same is a choice, and not a hole in a wall. */
function spareSentences(level: Level, names: Namer): string[] {
  const mustOpen = new Set(requiredOf(level)?.gates.map(({ circuit }) => circuit));
  const skipped = optionalTriggersOf(level, (circuit) => !mustOpen.has(circuit)) ?? [];
  const doubled = optionalTriggersOf(level, (circuit) => mustOpen.has(circuit)) ?? [];
  const [taken, unused]: Cell[][] = [[], []];
  for (const { cells } of idleGatesOf(level) ?? [])
    (cells.some((cell) => visitsOf(level)[cell] > 0) ? taken : unused).push(cells[0]);
  const say = (cells: ArrayLike<Cell>, one: string, many: string, end: string): string =>
    cells.length > 0 ? `${capitalised(names(cells))} ${cells.length > 1 ? many : one} ${end}.` : '';
  const sameGate = inOwnWords('the same gate', level.registry);
  const reachable = 'nothing: all floor can be reached without';
  return [
    say(skipped, 'can', 'can each', 'be skipped'),
    say(doubled, 'can', 'can each', `be skipped, but only by using another trigger of ${sameGate}`),
    say(
      taken,
      'guards nothing, but is a shortcut',
      'guard nothing, but are shortcuts',
      'that the route takes',
    ),
    say(unused, 'guards', 'guard', `${reachable} ${unused.length > 1 ? 'any one of them' : 'it'}`),
  ];
}

/** Such as "The route unlocks 2 doors". */
function puzzleSentence(level: Level, { canGetStuck }: Measures): string {
  const count = (kind: string): number => solutionOf(level).steps.filter((step) => step.kind === kind).length;
  const { registry } = level;
  const deeds = [
    ['takes', 'coin', cellsWithRole(level, 'coin').length, 'coin'],
    ['unlocks', 'locked-door', count('locked-door'), 'door'],
    ['crosses', 'one-way', count('one-way'), 'one-way'],
  ] as const;
  const done = deeds.flatMap(([verb, role, times, noun]) =>
    times > 0 ? `${verb} ${tally(registry, role, times, noun)}` : [],
  );
  const flips = count('switch');
  if (flips > 0)
    done.push(
      `flips ${inOwnWords('a switch', registry)} ${['once', 'twice'][flips - 1] ?? `${flips} times`}`,
    );
  const stuck = canGetStuck ? 'A wrong move can leave the hero stuck.' : 'No move can leave the hero stuck.';
  const route = done.length > 0 ? `The route ${listed(done)}.` : '';
  return canGetStuck === null ? route : `${route} ${stuck}`.trim();
}

function dangerSentence(level: Level, { met, danger }: Measures): string {
  if (!met || (danger === 0 && isPuzzle(level))) return '';
  const spikes = inOwnWords('spikes', level.registry);
  const threats = [
    met.chasers > 0 && tally(level.registry, 'chaser', met.chasers),
    met.spikes > 0 && `${plural(met.spikes, 'stretch')} of ${spikes}`,
    met.boss && 'the boss',
  ].filter((threat) => threat !== false);
  return `On the way the hero meets ${listed(threats) || `no enemy and no ${spikes}`}.`;
}

/** `place` words a cell. */
export function sentencesOf(
  level: Level,
  measures: Measures,
  place = (cell: Cell): string => inWords(gridPlaceOf(level, cell)),
): string[] {
  const { beatable, floor } = measures;
  const names: Namer = (cells) =>
    listed(firstNamed(cells, MOST_NAMED, (cell) => `the ${tileAt(level, cell).name} at ${place(cell)}`));
  const sealed = sealedRoomsOf(level);
  const rooms = firstNamed(sealed, MOST_NAMED, (cells) => `${cells.length} cells at ${place(cells[0])}`);
  const spare = floor ? floor.unneeded / floor.cells : 0;
  return [
    beatable ? routeSentence(measures) : lostSentence(level, measures, names),
    beatable && needSentence(level, measures),
    beatable && isPuzzle(level) && puzzleSentence(level, measures),
    ...spareSentences(level, names),
    dangerSentence(level, measures),
    spare >= SPARE_FLOOR_WORTH_A_WORD &&
      `${percent(spare)} of the floor is not needed: it lies over ${NEAR} moves from the route, or behind ${inOwnWords('a gate', level.registry)} that stays shut.`,
    rooms.length > 0 &&
      `${plural(sealed.length, 'room')} ${rooms.length > 1 ? 'are' : 'is'} sealed: ${listed(rooms)}.`,
  ].filter((sentence): sentence is string => !!sentence);
}
