// The Link tool, used by a drag or by two clicks, and what it says.
import { cellAt, NO_CELL, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { MAX_PAIR, ROLES, type Tile } from '../../../game/level/registry.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { link } from '../../../tools/edit/link.ts';
import { endOf, isControl, pairAt, wiredPanels, type End, type Pair } from '../../../tools/edit/pairs.ts';
import type { GridPoint } from '../../../tools/edit/shapes.ts';
import { thingAt } from '../../../tools/edit/words.ts';
import { commit, linkFrom, type Gesture } from '../state/editor.ts';
import { say, warn } from '../state/notices.ts';
import { registry } from '../state/pack.ts';
import { work } from '../state/workspace.ts';

function outcome(level: Level, control: Cell, panel: Cell): string {
  const pair = pairAt(level, control) as Pair;
  const rest = wiredPanels(level, pair).length - 1;
  const others = rest > 0 ? ` and ${plural(rest, `other ${tileAt(level, panel).role}`)}` : '';
  const number = pair.number ? `, as pair ${pair.number}` : '';
  const done = `${capitalised(thingAt(level, control))} ${pair.verb}s ${thingAt(level, panel)}${others}${number}.`;
  const isSocket = (cell: Cell): boolean => endOf(tileAt(level, cell))?.role === 'socket';
  const sockets = pair.controls.filter(isSocket).length;
  if (isSocket(control) && sockets > 1) return `${done} All ${sockets} of its sockets must hold a block.`;
  const fellow = pair.controls.find((cell) => cell !== control);
  return fellow === undefined ? done : `${done} So does ${thingAt(level, fellow)}.`;
}

function finishLink(control: Cell, panel: Cell): void {
  linkFrom.value = null;
  if (registry.literal)
    return warn(
      'Nothing was linked: these tiles take no pair numbers. The first lever or plate in reading order opens the first gate, and so on.',
    );
  const level = link(work.level.value, control, panel);
  if (level) return commit({ level }, outcome(level, control, panel));
  warn(
    `Nothing was linked: there are only ${MAX_PAIR} pair numbers, and too few are free. Let two pairs share a number, or leave these two without one.`,
  );
}

function endAt(level: Level, cell: Cell): End | undefined {
  return cell === NO_CELL ? undefined : endOf(tileAt(level, cell));
}

const fit = (a?: End, b?: End): boolean => !!a && a.family === b?.family && a.isControl !== b.isControl;

const firstOfEachRole = (tiles: readonly Tile[]): Tile[] =>
  tiles.filter((tile) => tile === tiles.find(({ role }) => role === tile.role));

/** Such as "lever or plate": what an end can be linked to, among the pack's tiles. */
function partnersOf(end?: End): string {
  const fitting = registry.tiles.filter((tile) => !tile.on && fit(end, endOf(tile)));
  const names = firstOfEachRole(fitting).map(({ name }) => name);
  return listed(names, 'or');
}

/** Such as "Drag from a lever or plate to its gate". */
export function howToLink(): string {
  const panels = registry.tiles.filter(({ role }) => ROLES[role].paired && !ROLES[role].verb);
  const ways = firstOfEachRole(panels).map((tile) => `from a ${partnersOf(endOf(tile))} to its ${tile.name}`);
  return ways.length > 0 ? `Drag ${ways.join(', or ')}.` : 'This pack has no tiles to link.';
}

/** Takes the two ends in either order. */
function chooseEnd(cell: Cell): void {
  const [level, from] = [work.level.value, linkFrom.value ?? NO_CELL];
  const [first, end] = [endAt(level, from), endAt(level, cell)];
  if (!end) {
    linkFrom.value = null;
    say(`That cannot be linked. ${howToLink()}`);
  } else if (fit(first, end)) {
    if (isControl(level, from)) finishLink(from, cell);
    else finishLink(cell, from);
  } else if (first && first.isControl !== end.isControl) {
    warn(`Nothing was linked: ${thingAt(level, from)} needs a ${partnersOf(first)}.`);
  } else {
    linkFrom.value = cell;
    say(`Now choose the ${partnersOf(end)} for ${thingAt(level, cell)}.`);
  }
}

export function beginLinking(at: GridPoint): Gesture {
  const [level, clicked] = [work.level.value, linkFrom.value];
  const first = cellAt(level, at.x, at.y);
  let last = first;
  return {
    move: ({ x, y }) => {
      last = cellAt(level, x, y);
      const [from, to] = [endAt(level, first), endAt(level, last)];
      // A click that slides along one gate is still a click.
      linkFrom.value = from && from.isControl !== to?.isControl ? first : clicked;
    },
    end: () => chooseEnd(last),
    cancel: () => (linkFrom.value = clicked),
  };
}
