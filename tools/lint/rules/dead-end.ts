// What the search of a puzzle finds, short of a level that cannot be won.
import { NO_CELL, type Cell } from '../../../game/level/level.ts';
import { ROLES } from '../../../game/level/registry.ts';
import { placesToReach } from '../../../game/level/rules.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { listed, plural } from '../../../game/level/words.ts';
import { prove } from '../../../game/proof/proof.ts';
import { deadEndOf, isJudged, type DeadEnd } from '../../../game/proof/puzzle/dead-end.ts';
import { RegionSearch } from '../../../game/proof/puzzle/regions.ts';
import { SEARCH_WORK } from '../../../game/proof/puzzle/solve.ts';
import type { Step } from '../../../game/proof/reach.ts';
import type { LevelRule, Subject } from '../level-rule.ts';

/** Of a longer way, only the last steps are put into words. */
const MOST_STEPS_TOLD = 4;

const UNSETTLED = {
  message: 'The search ran out of its budget, so it is not known whether the hero can get stuck.',
  help: 'Give the level fewer doors and one-ways, or less room. To accept the risk, put "deadEnds": "meant" in its manifest entry or sidecar.',
};

function stepWords({ name, place }: Subject, { kind, cell }: Step): string {
  if (kind === 'locked-door') return `spend a key on the door at ${place(cell)}`;
  if (kind === 'one-way') return `cross the one-way at ${place(cell)}`;
  return `${ROLES[kind].verb} ${name(cell)}`;
}

/** What can no longer be had, and a lever or plate that was left behind. */
function lossesOf({ level }: Subject, { end }: DeadEnd): { goal?: Cell; trigger?: Cell } {
  const regions = new RegionSearch(level, { budget: { left: SEARCH_WORK } });
  regions.canWin(end);
  const isLost = (cell: Cell): boolean => !regions.visited[cell];
  const { triggers, circuits } = wiringOf(level);
  const needed = new Set(prove(level).steps.map(({ cell }) => cell));
  const left = triggers.find(
    ({ cell, circuit }) =>
      needed.has(cell) &&
      !end.board.open[circuit] &&
      circuits[circuit].panels.every(({ cells }) => cells.every(isLost)),
  );
  return { goal: placesToReach(level, end.board.goalsLeft).find(isLost), trigger: left?.cell };
}

export const deadEnd: LevelRule = {
  name: 'dead-end',
  severity: 'warning',
  puzzleOnly: true,
  summary: 'The hero can get stuck in a puzzle.',
  explanation:
    'The level can be won, but some moves leave no way to win. The message gives the shortest such way, and the editor plays it. Passing a lever or plate without firing it counts. If the search runs out of budget, the warning says so. Levels with blocks are not judged, since a wrong push is part of their game. If the trap is the point of the level, put "deadEnds": "meant" in its manifest entry or sidecar.',
  example: 'WWWWWWW\nW.+P+XW\nWWW!WWW\nWWWWWWW',
  check(subject) {
    const { level, at, name, related } = subject;
    if (subject.details?.deadEnds === 'meant') return [];
    const found = deadEndOf(level);
    if (found === null && isJudged(level)) return [{ ...at(level.start), ...UNSETTLED }];
    if (!found) return [];
    const { path, steps } = found;
    const chosen = steps.filter(({ kind }) => !ROLES[kind].goal && kind !== 'small-key');
    const told = chosen.slice(-MOST_STEPS_TOLD);
    const earlier =
      chosen.length > told.length ? `after ${plural(chosen.length - told.length, 'other step')}, ` : '';
    const { goal, trigger } = lossesOf(subject, found);
    const skipping = trigger === undefined ? '' : ` without firing ${name(trigger)}`;
    const loss =
      goal === undefined
        ? 'no one run can do all that is left'
        : `${goal === level.exit ? 'the exit' : name(goal)} can never be reached`;
    const last = told.at(-1)!;
    const remedy = last.kind === 'locked-door' ? 'Add a small key, or remove that door' : 'Add a way back';
    const words = told.map((step) => stepWords(subject, step));
    const message = `The hero can get stuck in ${plural(path.length - 1, 'move')}: ${earlier}${listed(words, 'and then')}${skipping}, and ${loss}.`;
    const help = `${remedy}. If the trap is meant, put "deadEnds": "meant" in the level's manifest entry or sidecar.`;
    const places = [
      ...(trigger === undefined ? [] : [related(trigger, 'left behind')]),
      ...(goal === undefined ? [] : [related(goal, 'out of reach from then on')]),
    ];
    return [{ ...at(last.cell), message, help, related: places, way: { path, steps } }];
  },
};

const UNPROVEN = {
  message: 'The search ran out of its budget, so it is not known whether this level can be beaten.',
  help: 'Win it in the player, download the run, and put it beside the map as <stem>.replay.json. Or give it fewer blocks, or less room.',
};

export const unproven: LevelRule = {
  name: 'unproven',
  severity: 'warning',
  puzzleOnly: true,
  summary: 'A puzzle has too many states for the search to settle.',
  explanation:
    'The search does a fixed amount of work, the same on every machine. If it finds no solution and cannot rule one out, the level is called neither beatable nor unbeatable. A winning replay beside the map settles it.',
  check({ level, at }) {
    return level.start !== NO_CELL && prove(level).beatable === null
      ? [{ ...at(level.start), ...UNPROVEN }]
      : [];
  },
};
