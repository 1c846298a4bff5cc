// The Link tool, used by a drag or by two clicks, and what it says.
import { cellAt, NO_CELL, tileAt, type Cell, type Level } from '../../../game/level/level.ts';
import { MAX_PAIR, ROLES, type Registry } from '../../../game/level/registry.ts';
import { capitalised, listed, plural } from '../../../game/level/words.ts';
import { link } from '../../../tools/edit/link.ts';
import { endOf, isControl, pairAt, wiredPanels, type End, type Pair } from '../../../tools/edit/pairs.ts';
import type { GridPoint } from '../../../tools/edit/shapes.ts';
import { thingAt } from '../../../tools/edit/words.ts';
import { commit, type Editor } from '../state/editor.ts';
import type { Gesture } from '../state/gesture.ts';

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

function finishLink(editor: Editor, control: Cell, panel: Cell): void {
  editor.linkFrom.value = null;
  if (editor.registry.literal)
    return editor.notices.warn(
      'Nothing was linked: these tiles take no pair numbers. The first lever or plate in reading order opens the first gate, and so on.',
    );
  const level = link(editor.work.level.value, control, panel);
  if (level) return commit(editor, { level }, outcome(level, control, panel));
  editor.notices.warn(
    `Nothing was linked: there are only ${MAX_PAIR} pair numbers, and too few are free. Let two pairs share a number, or leave these two without one.`,
  );
}

function endAt(level: Level, cell: Cell): End | undefined {
  return cell === NO_CELL ? undefined : endOf(tileAt(level, cell));
}

const fit = (a?: End, b?: End): boolean => !!a && a.family === b?.family && a.isControl !== b.isControl;

/** Such as "lever or plate": what an end can be linked to, among the pack's tiles. */
function partnersOf({ tiles }: Registry, end?: End): string {
  const fitting = tiles.filter((tile) => !tile.on && fit(end, endOf(tile)));
  const names = fitting.filter((tile) => tile === fitting.find(({ role }) => role === tile.role));
  return listed(
    names.map(({ name }) => name),
    'or',
  );
}

/** Such as "Drag from a lever or plate to its gate". */
export function howToLink(registry: Registry): string {
  const panels = registry.tiles.filter(({ role }) => ROLES[role].paired && !ROLES[role].verb);
  const ways = panels
    .filter((tile) => tile === panels.find(({ role }) => role === tile.role))
    .map((tile) => `from a ${partnersOf(registry, endOf(tile))} to its ${tile.name}`);
  return ways.length > 0 ? `Drag ${ways.join(', or ')}.` : 'This pack has no tiles to link.';
}

/** Takes the two ends in either order. */
function chooseEnd(editor: Editor, cell: Cell): void {
  const { work, notices, linkFrom, registry } = editor;
  const [level, from] = [work.level.value, linkFrom.value ?? NO_CELL];
  const [first, end] = [endAt(level, from), endAt(level, cell)];
  if (!end) {
    linkFrom.value = null;
    notices.say(`That cannot be linked. ${howToLink(registry)}`);
  } else if (fit(first, end)) {
    if (isControl(level, from)) finishLink(editor, from, cell);
    else finishLink(editor, cell, from);
  } else if (first && first.isControl !== end.isControl) {
    notices.warn(`Nothing was linked: ${thingAt(level, from)} needs a ${partnersOf(registry, first)}.`);
  } else {
    linkFrom.value = cell;
    notices.say(`Now choose the ${partnersOf(registry, end)} for ${thingAt(level, cell)}.`);
  }
}

export function beginLinking(editor: Editor, at: GridPoint): Gesture {
  const { linkFrom } = editor;
  const [level, clicked] = [editor.work.level.value, linkFrom.value];
  const first = cellAt(level, at.x, at.y);
  let last = first;
  return {
    move: ({ x, y }) => {
      last = cellAt(level, x, y);
      const [from, to] = [endAt(level, first), endAt(level, last)];
      // A click that slides along one gate is still a click.
      linkFrom.value = from && from.isControl !== to?.isControl ? first : clicked;
    },
    end: () => chooseEnd(editor, last),
    cancel: () => (linkFrom.value = clicked),
  };
}
