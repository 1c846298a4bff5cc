// Why a puzzle cannot be won although there is a way to everything: it is searched again without one thing at a time.
import { cellsWithRole, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { cellsBeside, startingBoard } from '../../../game/level/moves.ts';
import { bareSocketsOf, placesToReach } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { listed, plural } from '../../../game/level/words.ts';
import { isSocket } from '../../../game/mechanics/blocks/deeds.ts';
import { isHopeless, strandedBlocks } from '../../../game/mechanics/blocks/prospects.ts';
import { RegionSearch } from '../../../game/proof/puzzle/regions.ts';
import { isBeatable, SEARCH_WORK, startOf } from '../../../game/proof/puzzle/solve.ts';
import type { Subject } from '../level-rule.ts';
import type { Finding } from '../rule.ts';
import { withFloorAt } from './trials.ts';

const MOST_TRIALS = 24;
const MOST_NAMED = 3;

type Cause = Omit<Finding, 'message'> & { readonly because: string };

/** The things that may be in the way, first those at the edge of where the hero can get to. */
function suspects(level: Level, visited: Uint8Array): (readonly Cell[])[] {
  const doors = wiringOf(level).barriers.filter(({ role }) => role === 'locked-door');
  const others = cellsWithRole(level, 'one-way', 'shutter', 'block').filter((cell) => !isSocket(level, cell));
  const all = [...doors.map(({ cells }) => cells), ...Array.from(others, (cell) => [cell])];
  const met = all.filter((cells) =>
    cells.some((cell) => cellsBeside(level, cell).some((next) => visited[next])),
  );
  return [...met.filter(([cell]) => !visited[cell]), ...met.filter(([cell]) => visited[cell])];
}

function culpritOf(level: Level, visited: Uint8Array): readonly Cell[] | undefined {
  const budget = { left: SEARCH_WORK };
  return suspects(level, visited)
    .slice(0, MOST_TRIALS)
    .find((cells) => {
      if ((budget.left -= level.tiles.length) <= 0) return false;
      return isBeatable(withFloorAt(level, cells), { budget });
    });
}

function obstacleWords(
  { level, name, place }: Subject,
  cell: Cell,
  wasReached: boolean,
): { what: string; help: string } {
  const role = roleAt(level, cell);
  if (role === 'locked-door')
    return {
      what: `No small key is left for ${name(cell)}`,
      help: 'Put another small key before that door, or remove the door.',
    };
  if (role === 'one-way')
    return {
      what: `The one-way at ${place(cell)} ${wasReached ? 'leaves no way back' : 'points against the hero'}`,
      help: 'Turn or remove that one-way, or add a way round it.',
    };
  if (role === 'shutter')
    return {
      what: `The shutter at ${place(cell)} is always up when the hero needs it down`,
      help: 'Put a switch with its number on the near side, or start it in its other state.',
    };
  return {
    what: `The block at ${place(cell)} cannot be got out of the way`,
    help: 'Give that block room to move, or remove it.',
  };
}

function lackOfBlocks({ level, at, name, related }: Subject): Cause {
  const stranded = strandedBlocks(level);
  const sockets = bareSocketsOf(level);
  const because = 'there are more sockets than blocks';
  if (stranded.length === 0) return { ...at(sockets[0]), because, help: 'Add a block, or remove a socket.' };
  return {
    ...at(stranded[0]),
    because: `${listed(stranded.slice(0, MOST_NAMED).map(name))} can never be pushed to a socket, which leaves too few for ${plural(sockets.length, 'socket')}`,
    help: 'A block cannot leave a corner, nor a wall that the hero cannot get behind. Move it, or move the socket.',
    related: [related(sockets[0], 'needs a block')],
  };
}

/** For a puzzle that the search has found unbeatable. */
export function whyUnsolvable(subject: Subject): Cause {
  const { level, at, name, related } = subject;
  if (isHopeless(level, startingBoard(level))) return lackOfBlocks(subject);
  const regions = new RegionSearch(level, { budget: { left: SEARCH_WORK } });
  regions.canWin(startOf(level));
  const { visited, fewestGoals } = regions;
  const never = placesToReach(level).filter((cell) => !visited[cell] && !isSocket(level, cell));
  const missed = never.length > 0 ? never : fewestGoals?.size ? [...fewestGoals] : [level.exit];
  const names = listed(missed.slice(0, MOST_NAMED).map(name), never.length > 0 ? 'or' : 'and');
  const because =
    never.length > 0
      ? `no order of moves leads to ${names}`
      : missed[0] === level.exit
        ? 'once all else is done, the exit is out of reach'
        : isSocket(level, missed[0])
          ? `no order of pushes fills every socket, and the best leaves ${names} empty`
          : `no one run can do everything, and the best misses ${names}`;

  const culprit = culpritOf(level, visited);
  if (!culprit) {
    const help = isSocket(level, missed[0])
      ? 'Give the hero room to get behind the blocks, or move a socket.'
      : 'More than one thing is in the way. Follow the way from the start, and check each door, shutter, one-way and block.';
    return { ...at(missed[0]), because, help };
  }
  const { what, help } = obstacleWords(subject, culprit[0], visited[culprit[0]] === 1 && never.length === 0);
  return {
    ...at(missed[0]),
    because: `${because}. ${what}`,
    help,
    related: [related(culprit[0], 'without this, the level can be beaten')],
    mend: { cells: culprit, affects: missed },
  };
}
