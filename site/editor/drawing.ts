import type { Level } from '../../game/level/level.ts';
import { displacedTriggers } from '../../tools/edit/link.ts';
import type { Point } from '../../tools/edit/shapes.ts';
import type { Editor } from './editor.ts';
import type { Gesture } from './hand.ts';
import { offItsGate } from './words.ts';

/** Makes a change from the canvas one undo step, and says so if it shifted reading-order pairs. */
export function commit({ work, notices }: Editor, level: Level): void {
  const [displaced] = displacedTriggers(work.level.value, level);
  work.draw(level);
  if (!displaced || !work.drawable.value) return;
  notices.warn(`That took ${offItsGate(level, displaced.cell)}. Undo, or tie them with the Link tool.`);
}

/** Shows each state of a drag as a preview, and commits the last. */
export function drawing(editor: Editor, at: Point, drawTo: (to: Point) => Level): Gesture {
  const { preview } = editor.work;
  const move = (to: Point): void => void (preview.value = drawTo(to));
  move(at);
  return {
    move,
    end: () => preview.value && commit(editor, preview.value),
    cancel: () => (preview.value = null),
  };
}
