// The two clicks of the link tool, and what it says about them.
import { roleAt, type Cell, type Level } from '../../game/level/level.ts';
import { isTrigger, MAX_PAIR } from '../../game/level/registry.ts';
import { wiringOf, type Panel } from '../../game/level/wiring.ts';
import { capitalised, plural } from '../../game/level/words.ts';
import { link } from '../../tools/edit/link.ts';
import type { Editor } from './editor.ts';
import { thingAt } from './words.ts';

function panelsOpenedBy(level: Level, trigger: Cell): readonly Panel[] {
  const { circuits, triggerAt } = wiringOf(level);
  return circuits[triggerAt.get(trigger)?.circuit ?? 0].panels;
}

function outcome(before: Level, after: Level, trigger: Cell, gate: Cell): string {
  const opened = panelsOpenedBy(after, trigger);
  const firstCells = new Set(opened.map(({ cells }) => cells[0]));
  const left = panelsOpenedBy(before, trigger).find(({ cells }) => !firstCells.has(cells[0]));
  const others = opened.length > 1 ? ` and ${plural(opened.length - 1, 'other gate')}` : '';
  const pair = after.digits[trigger] ? `, as pair ${after.digits[trigger]}` : '';
  const loss = left ? ` It no longer opens ${thingAt(after, left.cells[0])}.` : '';
  const { circuits, locks } = wiringOf(after);
  const fellow = circuits[locks[gate]].triggers.find(({ cell }) => cell !== trigger);
  const also = fellow ? ` So does ${thingAt(after, fellow.cell)}.` : '';
  return `${capitalised(thingAt(after, trigger))} opens ${thingAt(after, gate)}${others}${pair}.${also}${loss}`;
}

function finishLink({ work, notices, linkFrom }: Editor, trigger: Cell, gate: Cell): void {
  const before = work.level.value;
  const after = link(before, trigger, gate);
  linkFrom.value = null;
  if (!after) {
    return notices.warn(
      `Nothing was linked: there are only ${MAX_PAIR} pair numbers, and too few are free. Let two gates share a number, or leave these two without one, so that they pair up in reading order.`,
    );
  }
  work.draw(after);
  notices.say(outcome(before, after, trigger, gate));
}

/** Takes the trigger and the gate in either order. */
export function linkAt(editor: Editor, cell: Cell): void {
  const { work, notices, linkFrom } = editor;
  const level = work.level.value;
  const [role, from] = [roleAt(level, cell), linkFrom.value];
  if (role !== 'gate' && !isTrigger(role)) {
    linkFrom.value = null;
    notices.say('To link, choose a lever or plate, and then a gate.');
  } else if (from === null || isTrigger(roleAt(level, from)) === isTrigger(role)) {
    linkFrom.value = cell;
    notices.say(
      `Now choose ${role === 'gate' ? 'the lever or plate for' : 'the gate for'} ${thingAt(level, cell)}.`,
    );
  } else if (role === 'gate') finishLink(editor, from, cell);
  else finishLink(editor, cell, from);
}
