// The Link tool, used by a drag or by two clicks, and what it says.
import { cellAt, NO_CELL, roleAt, type Cell, type Level } from '../../../game/level/level.ts';
import { isTrigger, MAX_PAIR } from '../../../game/level/registry.ts';
import { wiringOf } from '../../../game/level/wiring.ts';
import { capitalised, plural } from '../../../game/level/words.ts';
import { link } from '../../../tools/edit/link.ts';
import type { GridPoint } from '../../../tools/edit/shapes.ts';
import { thingAt } from '../../../tools/edit/words.ts';
import { commit, type Editor } from '../state/editor.ts';
import type { Gesture } from '../state/gesture.ts';

function outcome(level: Level, trigger: Cell, gate: Cell): string {
  const { circuits, locks } = wiringOf(level);
  const { panels, triggers } = circuits[locks[gate]];
  const others = panels.length > 1 ? ` and ${plural(panels.length - 1, 'other gate')}` : '';
  const pair = level.digits[trigger] ? `, as pair ${level.digits[trigger]}` : '';
  const fellow = triggers.find(({ cell }) => cell !== trigger);
  const also = fellow ? ` So does ${thingAt(level, fellow.cell)}.` : '';
  return `${capitalised(thingAt(level, trigger))} opens ${thingAt(level, gate)}${others}${pair}.${also}`;
}

function finishLink(editor: Editor, trigger: Cell, gate: Cell): void {
  editor.linkFrom.value = null;
  if (editor.registry.literal)
    return editor.notices.warn(
      'Nothing was linked: these tiles take no pair numbers. The first lever or plate in reading order opens the first gate, and so on.',
    );
  const level = link(editor.work.level.value, trigger, gate);
  if (level) return commit(editor, { level }, outcome(level, trigger, gate));
  editor.notices.warn(
    `Nothing was linked: there are only ${MAX_PAIR} pair numbers, and too few are free. Let two gates share a number, or leave these two without one, so that they pair up in reading order.`,
  );
}

function endAt(level: Level, cell: Cell): 'trigger' | 'gate' | undefined {
  if (cell === NO_CELL) return undefined;
  const role = roleAt(level, cell);
  return role === 'gate' ? role : isTrigger(role) ? 'trigger' : undefined;
}

/** Takes the trigger and the gate in either order. */
function chooseEnd(editor: Editor, cell: Cell): void {
  const { work, notices, linkFrom } = editor;
  const [level, from] = [work.level.value, linkFrom.value];
  const end = endAt(level, cell);
  if (!end) {
    linkFrom.value = null;
    notices.say('To link, drag from a lever or plate to a gate.');
  } else if (from === null || endAt(level, from) === end) {
    linkFrom.value = cell;
    notices.say(`Now choose the ${end === 'gate' ? 'lever or plate' : 'gate'} for ${thingAt(level, cell)}.`);
  } else if (end === 'gate') finishLink(editor, from, cell);
  else finishLink(editor, cell, from);
}

export function beginLinking(editor: Editor, at: GridPoint): Gesture {
  const { linkFrom } = editor;
  const [level, clicked] = [editor.work.level.value, linkFrom.value];
  const first = cellAt(level, at.x, at.y);
  let last = first;
  return {
    move: ({ x, y }) => {
      last = cellAt(level, x, y);
      const ends = [endAt(level, first), endAt(level, last)];
      // A click that slides along one gate is still a click.
      linkFrom.value = ends[0] && ends[0] !== ends[1] ? first : clicked;
    },
    end: () => chooseEnd(editor, last),
    cancel: () => (linkFrom.value = clicked),
  };
}
